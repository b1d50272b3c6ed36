//! `tuckspin lessons`, `openers` and `puzzle`. The last two print scenarios whose moves are a solution.

use super::output::{Outcome, plain, print, print_json, warn_of_each};
use crate::coach::advice::Way;
use crate::cores;
use crate::engine::{Button, Position, Sequel};
use crate::learn::generate::{Rating, Theme, generate};
use crate::learn::{Puzzle, openers};
use crate::matrix::{NotAPiece, Piece};
use crate::reading::{excerpt, fold};
use crate::round::Start;
use crate::rules::{Dealing, Random, Stream};
use crate::search::finesse::Stroke;
use crate::search::moves::Placement;
use crate::store::Store;
use serde_json::{Value, json};
use std::ops::{ControlFlow, Range};
use strum::VariantArray;

const MOST_PUZZLES: i64 = 1_000_000;
/// Where no rating is asked for, each puzzle aims at one of these.
const USUAL_RATINGS: Range<usize> = 700..2100;

/// Why some text is no first bag.
#[derive(Debug, thiserror::Error)]
enum BagError {
    #[error("the queue: {0}")]
    Letter(#[from] NotAPiece),
    #[error("the queue must be a bag: each of I O T S Z J L once, in any order")]
    NotABag,
}

#[derive(Debug, thiserror::Error)]
#[error("{count} of the player's own files could not be used")]
struct BadFiles {
    count: usize,
}

#[derive(clap::Args)]
pub struct PuzzleOptions {
    /// t_spin, perfect_clear, dig, combo, best_move or nes [default: each in turn]
    #[arg(long, value_name = "T", value_parser = theme_called)]
    theme: Option<Theme>,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(..=MOST_PUZZLES))]
    count: u32,
    /// The difficulty to aim at, from about 500 to 2500 [default: any from 700 to 2100]
    #[arg(long, value_name = "N")]
    rating: Option<u16>,
}

fn theme_called(word: &str) -> Result<Theme, String> {
    let theme = Theme::VARIANTS.iter().copied().find(|theme| fold(theme.word()) == fold(word));
    theme.ok_or_else(|| {
        let words: Vec<&str> = Theme::VARIANTS.iter().map(|theme| theme.word()).collect();
        format!("\"{}\" is not one of {}", excerpt(word), words.join(", "))
    })
}

/// It is also how someone who writes a lesson, an opener or a puzzle checks the file.
pub fn list_lessons(store: &Store) -> Outcome {
    let (learned, warnings) = store.load_learning()?;
    warn_of_each(&warnings);
    let (lessons, lesson_errors) = store.load_lessons();
    let (openers, opener_errors) = store.load_openers();
    let (puzzles, puzzle_errors) = store.load_puzzles();
    let row = |kind: &str, is_done: bool, name: &str| {
        print(format!("{kind:<8}{:<6}{}", if is_done { "done" } else { "" }, plain(name)))
    };
    for lesson in lessons {
        row("lesson", learned.has_done(&lesson.id), &lesson.name)?;
    }
    for opener in openers {
        row("opener", learned.opener(&opener.id).builds_to_go() == 0, &opener.name)?;
    }
    for puzzle in puzzles {
        row("puzzle", learned.has_done(&puzzle.id), &puzzle.name)?;
    }
    let errors: Vec<_> = [lesson_errors, opener_errors, puzzle_errors].into_iter().flatten().collect();
    warn_of_each(&errors);
    if errors.is_empty() { Ok(()) } else { Err(BadFiles { count: errors.len() }.into()) }
}

pub fn list_openers(store: &Store, queue: &str) -> Outcome {
    let bag = Piece::parse_all(queue).map_err(BagError::Letter)?;
    if bag.len() != Piece::ALL.len() || !Piece::ALL.iter().all(|piece| bag.contains(piece)) {
        return Err(BagError::NotABag.into());
    }
    let rules = store.find_rules("standard")?;
    let (all, warnings) = store.load_openers();
    warn_of_each(&warnings);
    let built = all.iter().filter_map(|opener| Some((opener, openers::build(&rules, opener, &bag)?)));
    print_json(&Value::from_iter(
        built.map(|(opener, puzzle)| json!({ "name": opener.name, "scenario": scenario_of(&puzzle) })),
    ))
}

pub fn print_puzzles(options: &PuzzleOptions) -> Outcome {
    let first_seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
    let line = |index: usize| {
        let seed = seed_of(first_seed, index);
        let theme = options.theme.unwrap_or(Theme::VARIANTS[index % Theme::VARIANTS.len()]);
        let any_rating = USUAL_RATINGS.start + Random::new(seed, Stream::Pieces).below(USUAL_RATINGS.len());
        let rated = generate(theme, Rating(options.rating.unwrap_or(any_rating as u16)), seed);
        let puzzle = &rated.puzzle;
        let mut line = json!({ "theme": theme, "rating": rated.rating, "goal": puzzle.challenge.feat });
        if let Some(aim) = puzzle.aim {
            line["aim"] = json!(aim);
        }
        line["scenario"] = scenario_of(puzzle);
        line
    };
    let mut outcome = Ok(());
    cores::in_order(options.count as usize, line, |line| {
        outcome = print_json(&line);
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome
}

/// Far apart for neighbouring first seeds, so that those share no puzzle.
fn seed_of(first_seed: u64, index: usize) -> u64 {
    first_seed.wrapping_mul(MOST_PUZZLES as u64 + 1).wrapping_add(index as u64)
}

/// A scenario's queue never runs out, so its last piece has to be called out of hold.
fn scenario_of(puzzle: &Puzzle) -> Value {
    let start = Start { sequel: Sequel::Randomizer, ..puzzle.start.clone() };
    let rules = puzzle.position().rules().clone();
    let pieces = start.starting_position(&rules).expect("a puzzle fits its rules");
    let mut position = Position::new(rules, puzzle.level, 0, Dealing::Steady, pieces);
    let mut moves = Vec::new();
    for &placement in &puzzle.solution[..puzzle.pieces_to_solve().unwrap_or(0)] {
        moves.extend(moves_to(&position, placement));
        placement.play(&mut position);
    }
    let queue: Vec<String> = start.queue.iter().map(|(piece, _)| piece.letter().into()).collect();
    let mut scenario = json!({
        "rules": puzzle.rules.name,
        "level": puzzle.level,
        "board": start.rows,
        "queue": queue.join(" "),
        "moves": moves.join(" "),
    });
    if let Some(hold) = start.hold {
        scenario["hold"] = json!(hold);
    }
    scenario
}

fn moves_to(position: &Position, placement: Placement) -> Vec<&'static str> {
    let way = Way::to(position, placement);
    let mut position = position.clone();
    let mut moves = Vec::new();
    if way.needs_hold {
        position.hold();
        moves.push("hold");
    }
    for stroke in way.strokes {
        match stroke {
            Stroke::Tap(side) | Stroke::Slide(side) => {
                while position.step(side.step()) {
                    moves.push(Button::from(side).word());
                    if stroke == Stroke::Tap(side) {
                        break;
                    }
                }
            }
            Stroke::Turn(turn) => {
                position.turn(turn);
                moves.push(Button::from(turn).word());
            }
            Stroke::Sink | Stroke::Lower => {
                position.sink(if stroke == Stroke::Sink { u64::MAX } else { 1 }, None);
                moves.push(if stroke == Stroke::Sink { "sink" } else { "fall" });
            }
        }
    }
    moves.extend_from_slice(if position.rules().queue.hard_drop { &["drop"] } else { &["sink", "fall"] });
    moves
}
