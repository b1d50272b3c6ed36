//! Which figures stand beside a board.

use super::Hud;
use crate::coach::stats::{Pace, finesse_applies};
use crate::engine::Game;
use crate::gui::words::{difference, grouped};
use crate::round::{Goal, Measure, Mode, Seat};
use crate::rules::{Panel, Ticks};

pub struct Figure {
    pub caption: String,
    pub value: String,
    pub large: bool,
    /// Whether it is good or bad news, if it is either.
    pub good: Option<bool>,
}

fn small(caption: &str, value: impl ToString) -> Figure {
    Figure { caption: caption.into(), value: value.to_string(), large: false, good: None }
}

/// What the mode is about, the main figure first.
pub fn main(hud: &Hud, seat: Seat) -> Vec<Figure> {
    let (round, setup) = (hud.round, hud.round.setup());
    let (tally, rules) = (round.games()[seat].position().tally(), &setup.rules);
    let score = small("Score", grouped(tally.score));
    let lines = match setup.goal() {
        Goal::Lines(goal) => small("Lines", format!("{}/{goal}", tally.lines)),
        Goal::Garbage(goal) => small("Garbage left", goal.saturating_sub(tally.dug)),
        _ => small("Lines", tally.lines),
    };
    let time = match setup.goal() {
        Goal::Time(length) => {
            let left = crate::rules::Millis(length.0.saturating_sub(round.time().0));
            Figure { good: (left.0 < 10_000).then_some(false), ..small("Time left", format!("{left:.1}")) }
        }
        _ => small("Time", format!("{:.2}", round.time())),
    };
    let level = match rules.levels.sections() {
        Some((length, last)) => {
            small("Level", format!("{}/{}", tally.level, ((tally.level.0 / length + 1) * length).min(last.0)))
        }
        None => small(if rules.look.panel == Panel::Speed { "Speed" } else { "Level" }, tally.level),
    };
    let mut figures = match setup.mode.measure() {
        Some(Measure::Score) => vec![score, level, lines, time],
        Some(Measure::Fastest | Measure::Longest) => vec![time, lines, small("Pieces", tally.pieces)],
        Some(Measure::Lines) => vec![lines, score, time],
        None if setup.mode == Mode::Versus => vec![small("Sent", tally.attack), lines, time],
        None if setup.mode == Mode::Finesse => vec![small("Pieces", tally.pieces), time],
        None => vec![lines, score, small("Pieces", tally.pieces)],
    };
    figures[0].large = true;
    if let Some((count, (&own, &best))) = hud.race.and_then(|[own, best]| own.iter().zip(best).enumerate().next_back())
    {
        figures.insert(
            2,
            Figure {
                good: Some(own <= best),
                ..small(&format!("At {} lines", 10 * count + 10), difference(own, best))
            },
        );
    }
    figures
}

/// What this rule set's players watch.
pub fn extra(hud: &Hud, seat: Seat) -> Vec<Figure> {
    let game = &hud.round.games()[seat];
    let (tally, pace) = (game.position().tally(), Pace::of(game));
    match game.rules().look.panel {
        Panel::Plain | Panel::Speed => Vec::new(),
        Panel::Grade => grade(game),
        Panel::Counts => vec![
            small("Quad rate", format!("{}%", tally.quad_rate())),
            Figure { good: (tally.drought >= 13).then_some(false), ..small("Drought", tally.drought) },
            small("Burn", tally.burn),
        ],
        Panel::Pace => {
            let mut figures = vec![
                small("Pieces/s", format!("{:.2}", pace.pieces_per_second)),
                small("Attack/min", format!("{:.1}", pace.attack_per_minute)),
                small("Keys/piece", format!("{:.2}", pace.keys_per_piece)),
            ];
            figures.extend(
                hud.faults
                    .filter(|&faults| seat == 0 && (faults > 0 || finesse_applies(game)))
                    .map(|faults| small("Finesse faults", faults)),
            );
            figures
        }
    }
}

fn grade(game: &Game) -> Vec<Figure> {
    const SECTIONS_SHOWN: usize = 5;
    let (rules, ends) = (game.rules(), game.sections());
    let next = rules.grades.as_ref().and_then(|grades| grades.next_threshold(game.position().tally().score));
    let mut figures: Vec<Figure> =
        game.grade().map(|grade| Figure { large: true, ..small("Grade", grade) }).into_iter().collect();
    figures.extend(next.map(|score| small("Next grade at", grouped(score))));
    let starts = std::iter::once(Ticks::ZERO).chain(ends.iter().copied());
    let finished = rules.levels.sections().is_some_and(|(_, last)| game.position().tally().level >= last);
    let sections = starts.zip(ends.iter().copied().chain((!finished).then_some(game.now()))).enumerate();
    let length = rules.levels.sections().map_or(100, |(length, _)| length as usize);
    let first = (game.position().tally().level.0 as usize + usize::from(finished)) / length;
    let section = |(index, (start, end)): (usize, (Ticks, Ticks))| {
        let from = (first + index).saturating_sub(ends.len()) * length;
        small(&format!("Levels {from}–{}", from + length - 1), format!("{:.2}", rules.time.millis(end - start)))
    };
    figures.extend(sections.skip((ends.len() + 1).saturating_sub(SECTIONS_SHOWN)).map(section));
    figures
}
