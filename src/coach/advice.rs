//! The coach's word on one placement: its grade, and if it fell short, what was better and why.

use super::book::{self, BookSteps};
use super::grade::{Grade, Loss};
use super::judge::{Judge, Weighed, Weighing};
use super::line::{LineStep, play_out};
use super::reason::{Case, Explanation, Gain, Slip, is_a_big_spin, new_holes, rows_cleared};
use crate::bot::Aim;
use crate::engine::{Game, Position, Side};
use crate::rules::{Deal, Pose, QUAD_ROWS, Spin, Turn};
use crate::search::finesse::{Stroke, fewest};
use crate::search::moves::Placement;

pub const MOST_ALTERNATIVES: usize = 3;
/// A plain drop that loses less than this is advised before a tuck or a spin.
const NEAR_ENOUGH: Loss = Loss(8.0);
/// Whatever a move that loses less than this does as well cannot be what was wrong.
const NEARLY_BEST: Loss = Loss(12.0);
/// What was played next says something of a placement's purpose only if there is so much of it.
const SHORTEST_PLAN: usize = 3;
/// A fault that pays only later must lose this much within the short look too.
const PLAIN_ENOUGH: Loss = Loss(35.0);

/// How far ahead a player can be asked to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Experience {
    Learning,
    Practised,
}

impl Experience {
    /// A better line must begin to pay within so many pieces.
    pub fn sight(self) -> usize {
        match self {
            Self::Learning => 3,
            Self::Practised => 5,
        }
    }
}

/// How a piece gets to its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    Drop,
    /// Lowered, and then shifted under something.
    Tuck,
    /// Lowered, and then turned.
    Spin,
}

/// The keys to a placement.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub needs_hold: bool,
    /// Before the final drop.
    pub strokes: Vec<Stroke>,
}

impl Way {
    pub fn to(position: &Position, placement: Placement) -> Self {
        let rules = position.rules();
        let piece = placement.pose.piece;
        let in_hand = position.active_deal().filter(|deal| deal.piece == piece);
        let spawn = rules.rotation.spawn(rules.board, in_hand.unwrap_or(Deal::of(piece)));
        let entry = rules.rotation.stepped_in(position.stack(), spawn);
        let strokes = fewest(rules, position.stack(), entry, placement).unwrap_or_default();
        Self { needs_hold: in_hand.is_none(), strokes }
    }

    pub fn manner(&self) -> Manner {
        let is_lowered = self.strokes.iter().any(|stroke| matches!(stroke, Stroke::Sink | Stroke::Lower));
        match self.strokes.last() {
            Some(Stroke::Turn(_)) if is_lowered => Manner::Spin,
            _ if is_lowered => Manner::Tuck,
            _ => Manner::Drop,
        }
    }
}

/// What should have been played.
#[derive(Clone, Debug)]
pub struct Advice {
    pub better: Weighed,
    pub way: Way,
    /// `None` if the coach can point to nothing on the boards.
    pub explanation: Option<Explanation>,
    /// Over the assessment's own line.
    pub gain: Gain,
    /// Whether the boards make the explanation plain enough for a remark.
    pub is_borne_out: bool,
}

impl Advice {
    /// The bot's opinion goes only as far as a player could follow it on the boards.
    fn worst_grade(&self, judge: &Judge, played: &Weighed) -> Grade {
        let is_far_off = self.explanation.as_ref().is_some_and(|why| why.reason.is_far_off());
        if !self.is_borne_out {
            Grade::Inaccuracy
        } else if !is_far_off {
            Grade::Blunder
        } else if judge.plain_loss(played, &self.better) < PLAIN_ENOUGH {
            Grade::Inaccuracy
        } else {
            Grade::Mistake
        }
    }
}

/// One placement, weighed in its position.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// What was played, and the best that could have followed.
    pub played: Weighed,
    pub loss: Loss,
    /// What was played and really came after it, for as long as that is known, and then the best.
    pub own_line: Vec<Placement>,
    /// How much of that line was really played.
    pub really_played: usize,
    /// The best of the other placements, best first.
    pub alternatives: Vec<Weighed>,
    /// There is some whenever the placement is not sound.
    pub advice: Option<Advice>,
    pub book: BookSteps,
    /// Whether the coach's model of the hands has a way to it.
    pub is_within_reach: bool,
}

impl Assessment {
    /// `line` begins with the placement, and goes on with whatever is known to have followed on the same board.
    pub fn of(judge: &Judge, game: &Game, line: &[Placement], experience: Experience) -> Self {
        let placement = line[0];
        let book = book::look_up(game.rules(), game.position().stack(), placement);
        let mut weighing = judge.begin(game);
        let mut played = weighing.weigh(placement);
        if played.loss.grade() >= Grade::Inaccuracy {
            played = weighing.look_closely_at(placement);
        }
        let slip = if played.loss.grade().is_sound() {
            None
        } else {
            find_slip(&mut weighing, game, placement, judge.bot().aim())
        };

        let mut loss = weighing.weigh(placement).loss;
        let mut own_line = line[..line.len().min(played.line.len())].to_vec();
        let really_played = own_line.len();
        if slip.is_none() && mends_its_holes(game, &own_line) {
            loss = loss.excused_by(weighing.loss_to_an_expert(placement));
        }
        match weighing.with_hindsight(line) {
            Some(hindsight) => {
                let is_a_plan = line.len() >= SHORTEST_PLAN && slip.is_none() && !only_mends(game, line);
                if is_a_plan && hindsight.loss < loss {
                    loss = if hindsight.loss.grade().is_sound() {
                        loss.excused_by(hindsight.loss)
                    } else {
                        hindsight.loss
                    };
                }
                own_line = hindsight.line;
            }
            None if really_played == 1 => own_line.clone_from(&played.line),
            None => {}
        }

        let mut alternatives = weighing.ranked();
        alternatives.retain(|other| !other.placement().same_as(placement, game.rules()));
        let mut advice = None;
        if !loss.grade().is_sound()
            && let Some(better) =
                slip.as_ref().map(|(_, meant)| meant).or_else(|| to_advise(game, placement, &alternatives))
        {
            let nearly_best = alternatives.iter().filter(|other| other.loss < NEARLY_BEST).map(Weighed::placement);
            let case = Case::new(judge, game, &own_line, &played.line, &better.line, &Vec::from_iter(nearly_best));
            let way = Way::to(game.position(), better.placement());
            let explanation = case.explain(slip.as_ref().map(|&(slip, _)| slip), way.manner(), experience);
            let is_borne_out = explanation.as_ref().is_some_and(|why| case.bears_out(why, really_played));
            advice = Some(Advice { better: better.clone(), way, explanation, gain: case.gain(), is_borne_out });
        }
        if let Some(advice) = &advice {
            loss = loss.at_worst(advice.worst_grade(judge, &played));
            alternatives.sort_by_key(|other| other.placement() != advice.better.placement());
        }
        alternatives.truncate(MOST_ALTERNATIVES);
        let is_within_reach =
            weighing.options().iter().any(|option| option.cells(game.rules()) == placement.cells(game.rules()));
        Self {
            really_played: really_played.min(own_line.len()),
            is_within_reach,
            played,
            loss,
            own_line,
            alternatives,
            advice,
            book,
        }
    }

    /// With nothing known of the pieces around it.
    pub fn grade(&self) -> Grade {
        if self.book.opener().is_none() { self.loss.grade() } else { Grade::Book }
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.advice.as_ref()?.explanation.as_ref()
    }
}

/// Whether the line's first placement makes holes, and a later one leaves no more than there were before.
fn mends_its_holes(game: &Game, line: &[Placement]) -> bool {
    let before = game.position().stack().holes();
    let holes: Vec<u32> = play_out(game.position(), line).iter().map(|step| step.after.stack().holes()).collect();
    holes[0] > before && holes.iter().any(|&later| later <= before)
}

/// Whether the line makes several holes, and then gets rid of them by plain clears.
fn only_mends(game: &Game, line: &[Placement]) -> bool {
    let steps = play_out(game.position(), line);
    let first_clear = steps.iter().map(|step| step.clear).find(|clear| clear.rows > 0);
    let pays_off =
        first_clear.is_some_and(|clear| clear.spin != Spin::None) || steps.iter().any(|step| step.clear.perfect);
    !pays_off && new_holes(game.position().stack(), line[0].cells(game.rules())).len() > 1
}

fn is_a_plain_drop(game: &Game, placement: Placement) -> bool {
    Way::to(game.position(), placement).manner() == Manner::Drop
}

/// Someone who made a hole learns most from a sound, plain drop that makes none.
fn to_advise<'a>(game: &Game, played: Placement, ranked: &'a [Weighed]) -> Option<&'a Weighed> {
    let is_clean = |placement: Placement| new_holes(game.position().stack(), placement.cells(game.rules())).is_empty();
    let easiest = easiest(game, ranked)?;
    if is_clean(played) || is_clean(easiest.placement()) {
        return Some(easiest);
    }
    let mut sound = ranked.iter().take_while(|weighed| weighed.loss.grade().is_sound());
    sound.find(|weighed| is_clean(weighed.placement()) && is_a_plain_drop(game, weighed.placement())).or(Some(easiest))
}

/// Of those that are nearly the best, a big clear is the easiest to learn from, and after that a plain drop.
pub(super) fn easiest<'a>(game: &Game, ranked: &'a [Weighed]) -> Option<&'a Weighed> {
    let clears_big = |weighed: &&Weighed| {
        let clear = LineStep::new(game.position(), weighed.placement()).clear;
        clear.rows >= QUAD_ROWS || is_a_big_spin(game.rules(), clear)
    };
    let is_plain = |weighed: &&Weighed| is_a_plain_drop(game, weighed.placement());
    let near = |limit: Loss| ranked.iter().take_while(move |weighed| weighed.loss < limit);
    near(Grade::Good.limit()).find(clears_big).or_else(|| near(NEAR_ENOUGH).find(is_plain)).or(ranked.first())
}

/// A sound placement one key away was plainly meant if it makes no hole where the played one does.
///
/// So was one that clears rows where the played one clears none, except where rows are saved up for big clears.
fn find_slip(weighing: &mut Weighing, game: &Game, played: Placement, aim: Aim) -> Option<(Slip, Weighed)> {
    let rules = game.rules();
    let stack = game.position().stack();
    let makes_holes = |placement: Placement| !new_holes(stack, placement.cells(rules)).is_empty();
    let rows = |placement: Placement| rows_cleared(stack, placement.cells(rules));
    let fits_better = |meant: Placement| {
        let takes_a_clear = aim <= Aim::Lines && rows(played) == 0 && (1..QUAD_ROWS).contains(&rows(meant));
        takes_a_clear || (makes_holes(played) && !makes_holes(meant))
    };
    let shape_at = |pose: Pose| {
        let cells = rules.rotation.cells(pose);
        (cells.at_origin(), cells.left())
    };
    let mut neighbours = Side::BOTH.map(|side| (Slip::TooFar(side.other()), played.pose.moved(side.step()))).to_vec();
    // Only a quarter turn can have gone the wrong way, and only a T, a J or an L shows it.
    let other_way_up = rules.rotation.turned_in_place(played.pose, Turn::Flip);
    if played.pose.orientation % 2 == 1 && shape_at(other_way_up).0 != shape_at(played.pose).0 {
        neighbours.push((Slip::WrongTurn, other_way_up));
    }

    let mut found: Vec<(Slip, Weighed)> = Vec::new();
    for (slip, pose) in neighbours {
        let is_there = |option: &&Placement| option.spin == Spin::None && shape_at(option.pose) == shape_at(pose);
        let highest = weighing.options().iter().filter(is_there).max_by_key(|option| option.cells(rules).bottom());
        if let Some(&meant) = highest
            && fits_better(meant)
            && is_a_plain_drop(game, meant)
        {
            found.push((slip, weighing.weigh(meant)));
        }
    }
    found.retain(|(_, meant)| meant.loss.grade().is_sound());
    found.into_iter().max_by(|(_, a), (_, b)| a.worth.total_cmp(&b.worth))
}
