//! Reads from a game's keys how its player gets a piece across.

use crate::engine::{Button, Event};
use crate::replay::Playback;
use crate::round::{Action, Seat};
use crate::rules::Millis;
use crate::search::moves::Technique;

/// Someone who leaves this share of their shifts to auto-repeat plays by DAS.
const REPEATS_OF_A_DAS_PLAYER_PERCENT: usize = 25;
/// Taps further apart than this are not a run.
const LONGEST_GAP_IN_A_RUN: Millis = Millis(500);
/// Fewer than this say too little.
const FEWEST_SAMPLES: usize = 6;

/// [`Technique::USUAL`] if the keys don't say.
pub fn read_technique(playback: &Playback, seat: Seat) -> Technique {
    let replay = playback.replay();
    let mut shifts: usize = 0;
    playback.scan(|_, event| shifts += usize::from(event.seat == seat && event.event == Event::Shifted));

    let mut presses: Vec<(Millis, Button)> = Vec::new();
    for input in replay.log.inputs.iter().filter(|input| input.seat == seat) {
        if let Action::Press(button @ (Button::Left | Button::Right)) = input.action {
            presses.push((replay.setup.rules.time.millis(input.tick), button));
        }
    }
    let repeats = shifts.saturating_sub(presses.len());
    if repeats >= FEWEST_SAMPLES && repeats * 100 >= shifts * REPEATS_OF_A_DAS_PLAYER_PERCENT {
        return Technique::Das;
    }
    tap_rate(&presses).map_or(Technique::USUAL, |per_second| Technique::Tapping { per_second })
}

/// What they manage when they hurry: the quickest quarter of their taps in a run are at least this quick.
fn tap_rate(presses: &[(Millis, Button)]) -> Option<u32> {
    let same_way = presses.array_windows().filter(|[(_, first), (_, second)]| first == second);
    let gaps = same_way.map(|[(earlier, _), (later, _)]| later.0 - earlier.0);
    let mut gaps: Vec<u64> = gaps.filter(|&gap| gap <= LONGEST_GAP_IN_A_RUN.0).collect();
    if gaps.len() < FEWEST_SAMPLES {
        return None;
    }
    gaps.sort();
    let per_second = (1000.0 / gaps[gaps.len() / 4].max(1) as f32).round() as u32;
    Some(per_second.clamp(*Technique::TAP_RATES.start(), *Technique::TAP_RATES.end()))
}
