//! Positions in which one placement is far ahead of every other, both at a short look and at a long one.

use super::difficulty::Sight;
use super::play::{Manner, Play};
use super::{RatedPuzzle, Rating, Theme, difficulty};
use crate::bot::{Aim, Effort, Line};
use crate::coach::grade::{Loss, Scale};
use crate::coach::hint::{Hint, Purpose};
use crate::coach::judge::{Judge, Weighed};
use crate::coach::line::LineStep;
use crate::coach::reason::new_holes;
use crate::engine::{Game, Position};
use crate::learn::{Puzzle, outline_of};
use crate::matrix::Piece;
use crate::round::{Challenge, Feat, Start};
use crate::rules::{Dealing, Handling, Level, QUAD_ROWS, Random, Rules, Spin, default_rules, shipped_named};
use crate::search::moves::{Placement, Technique, legal_placements};
use crate::search::surface::Surface;
use std::sync::Arc;

const ATTACKER: Manner =
    Manner { aim: Aim::Attack, pieces_seen: 2, width: 2, slips: 20, attacks: 11, most_rows_in_an_attack: 3 };
const NES_PLAYER: Manner =
    Manner { aim: Aim::Quads, pieces_seen: 2, width: 1, slips: 4, attacks: 0, most_rows_in_an_attack: 1 };
const NES_LEVEL: Level = Level(18);
const OPENING_PIECES: usize = 12;
/// The quick searches that a position must pass before it gets a full one, from the quickest.
const SCOUTS: [Scout; 3] = [
    Scout { pieces: 2, width: 3, lead: Loss(22.0) },
    Scout { pieces: 3, width: 5, lead: Loss(33.0) },
    Scout { pieces: 6, width: 10, lead: Loss(37.0) },
];
const SNUG_FITS: usize = 3;
/// The solution shows so many pieces, so that the point of the first can be seen.
const PIECES_SHOWN: usize = 4;

/// The next best must lose this much on the coach's scale, which is nearly a mistake.
const WIDE_LEAD: Loss = Loss(35.0);

struct Scout {
    pieces: usize,
    width: usize,
    lead: Loss,
}

/// A line whose first placement leads, and by how much.
struct Lead {
    line: Vec<Placement>,
    /// The line's second placement, if hold lets it be played first and it is as good then.
    twin: Option<Placement>,
    lead: Loss,
    purpose: Option<Purpose>,
}

pub fn modern(wanted: Rating, random: &mut Random) -> RatedPuzzle {
    let rules = default_rules();
    let play = Play::new(&rules, rules.levels.first, ATTACKER, random);
    let judge = Judge::new(play.position().rules(), Aim::Attack, Technique::USUAL);
    search(Theme::BestMove, &rules, play, wanted, random, |play, is_wanted| {
        let rivals = scouted_rivals(play, is_wanted)?;
        // What is left in the bag can't be seen in a puzzle, so the coach isn't told.
        let seen = play.position();
        let seen =
            Position::new(seen.rules().clone(), seen.tally().level, 0, Dealing::Steady, seen.starting_position());
        lead_by_the_coach(&judge, &Game::without_gravity(seen, Handling::default()), &rivals)
    })
}

pub fn nes(wanted: Rating, random: &mut Random) -> RatedPuzzle {
    let rules = shipped_named("nes").expect("it comes with the game");
    let play = Play::new(&rules, NES_LEVEL, NES_PLAYER, random);
    search(Theme::Nes, &rules, play, wanted, random, |play, is_wanted| {
        let (view, options) = play.outlook();
        let shallow = play.bot().think(&view, &options, Effort::Width(1));
        if lead_of(play, &shallow) < WIDE_LEAD || !is_wanted(shallow[0].first()) {
            return None;
        }
        // The puzzle has no gravity, so the hands must not have ruled anything out.
        if legal_placements(play.position()).len() > options.len() {
            return None;
        }
        let mut deep = play.bot().think(&view, &options, Effort::DEEPEST_EXPECTATION);
        let lead = lead_of(play, &deep);
        let agree = deep[0].first() == shallow[0].first();
        (agree && lead >= WIDE_LEAD).then(|| Lead {
            line: deep.swap_remove(0).placements,
            twin: None,
            lead,
            purpose: None,
        })
    })
}

/// Plays on until `find_lead` finds one. It is told which placements would make a puzzle of the wanted kind.
fn search(
    theme: Theme,
    rules: &Arc<Rules>,
    mut play: Play,
    wanted: Rating,
    random: &mut Random,
    find_lead: impl Fn(&Play, &dyn Fn(Placement) -> bool) -> Option<Lead>,
) -> RatedPuzzle {
    let shuns_snug_fits = difficulty::is_above_a_snug_fit(wanted);
    play.play_pieces(OPENING_PIECES + random.below(OPENING_PIECES), random);
    loop {
        play.play_a_piece(random);
        play.forget_the_chain();
        let position = play.position();
        if position.incoming_rows() > 0 || position.stack().height() < 3 {
            continue;
        }
        let snug = snug_fits(&play);
        let is_wanted = |placement| !(is_obvious(position, placement) || shuns_snug_fits && snug.contains(&placement));
        if let Some(Lead { line, twin, lead, purpose }) = find_lead(&play, &is_wanted)
            && [line[0]].into_iter().chain(twin).all(is_wanted)
        {
            let sight = match snug.contains(&line[0]) {
                true => Sight::Snug,
                false if is_best_at_first_sight(&play, line[0]) => Sight::Trained,
                false => Sight::Hidden,
            };
            let rating = difficulty::of_best_move(LineStep::new(position, line[0]), lead, sight);
            if let Some(puzzle) = puzzle_of(rules, position, &line[..line.len().min(PIECES_SHOWN)], twin) {
                return RatedPuzzle { theme, rating, puzzle, purpose };
            }
        }
    }
}

/// The runner-up of each, if the same placements lead in them all.
fn scouted_rivals(play: &Play, is_wanted: &dyn Fn(Placement) -> bool) -> Option<Vec<Placement>> {
    let (view, options) = play.outlook();
    let best_of = |options: &[Placement], scout: &Scout| {
        play.bot().best_line(&view.clone().limited_to(scout.pieces), options, Effort::Width(scout.width))
    };
    let first_sight = best_of(&options, &SCOUTS[0]).filter(|line| is_wanted(line.first()))?;
    let (favourites, others): (Vec<Placement>, _) =
        options.iter().partition(|option| first_sight.placements.contains(option));
    let rival_of = |scout: &Scout| {
        let lines = [best_of(&favourites, scout)?, best_of(&others, scout)?];
        (lead_of(play, &lines) >= scout.lead).then(|| lines[1].first())
    };
    SCOUTS.iter().map(rival_of).collect()
}

fn lead_of(play: &Play, lines: &[Line]) -> Loss {
    match lines {
        [best, second, ..] => Scale::of(play.bot()).loss(best.worth, second.worth),
        _ => Loss::NONE,
    }
}

/// The narrowest lead over any other placement, at either of the coach's two depths.
fn lead_by_the_coach(judge: &Judge, game: &Game, rivals: &[Placement]) -> Option<Lead> {
    let rules = game.rules();
    let mut weighing = judge.begin(game);
    for &rival in rivals {
        weighing.weigh(rival);
    }
    if narrowest_lead(judge, rules, &weighing.ranked()).0 < WIDE_LEAD {
        return None;
    }
    // The same pieces in another order may be as good, and the favourites may lack that.
    for later in weighing.ranked().swap_remove(0).line {
        if weighing.options().iter().any(|option| option.same_as(later, rules)) {
            weighing.weigh(later);
        }
    }
    weighing.look_closely_at_the_best();
    let ranked = weighing.ranked();
    let (lead, twin) = narrowest_lead(judge, rules, &ranked);
    let Weighed { line, .. } = ranked.into_iter().next()?;
    let purpose = Hint::of_line(game, &line).purpose;
    // A hole needs a reason that a person can see.
    let makes_a_hole = !new_holes(game.position().stack(), line[0].cells(game.rules())).is_empty();
    let is_sound = !makes_a_hole || matches!(purpose, Purpose::TSpin { .. } | Purpose::PerfectClear { .. });
    (lead >= WIDE_LEAD && is_sound).then_some(Lead { line, twin, lead, purpose: Some(purpose) })
}

/// With the twin, which it leaves out.
fn narrowest_lead(judge: &Judge, rules: &Rules, ranked: &[Weighed]) -> (Loss, Option<Placement>) {
    let best = &ranked[0];
    let is_twin = |other: &&Weighed| {
        other.loss.grade().is_sound() && best.line.get(1).is_some_and(|second| second.same_as(other.placement(), rules))
    };
    let others = ranked[1..].iter().filter(|other| !is_twin(other));
    let leads = others.flat_map(|other| [judge.plain_loss(other, best), judge.far_loss(other, best)]);
    (Loss(leads.map(|lead| lead.0).fold(100.0, f32::min)), ranked[1..].iter().find(is_twin).map(Weighed::placement))
}

/// Nobody needs to be asked whether to take a quad or a spin that is ready.
fn is_obvious(position: &Position, placement: Placement) -> bool {
    let clear = LineStep::new(position, placement).clear;
    clear.rows >= QUAD_ROWS || clear.spin != Spin::None || clear.perfect
}

/// What anyone would try first: the few placements that cover nothing, and leave the lowest and flattest stack.
fn snug_fits(play: &Play) -> Vec<Placement> {
    let position = play.position();
    let (_, mut options) = play.outlook();
    options.sort_by_cached_key(|placement| {
        let cells = placement.cells(position.rules());
        let mut stack = *position.stack();
        stack.place(cells);
        let surface = Surface::of(&stack);
        (surface.holes, surface.roughness() + cells.bottom() as u32)
    });
    options.truncate(SNUG_FITS);
    options
}

fn is_best_at_first_sight(play: &Play, placement: Placement) -> bool {
    let (view, options) = play.outlook();
    let best = play.bot().best_line(&view.limited_to(1), &options, Effort::Width(1));
    best.is_some_and(|line| line.first().same_as(placement, play.position().rules()))
}

fn puzzle_of(rules: &Arc<Rules>, position: &Position, line: &[Placement], twin: Option<Placement>) -> Option<Puzzle> {
    let queue: Vec<Piece> = position.starting_position().queue.iter().map(|deal| deal.piece).collect();
    let hold = position.held().map(|deal| deal.piece);
    let start = Start { rows: position.board().to_rows(), hold, ..Start::default() }.with_queue(&queue);
    let answers = [line[0]].into_iter().chain(twin).map(|answer| outline_of(position, &[answer]));
    let mut puzzle =
        Puzzle::unsolved(rules, start, Challenge { outlines: answers.collect(), ..Challenge::of(Feat::BestMove) });
    puzzle.level = position.tally().level;
    puzzle.solved_by(line.into())
}
