//! When layers enter and leave, and when a piece ends.

use super::{FOR_GAMES, FOR_MENUS, seconds_of, sketch};
use crate::gui::audio::music::sequencer::Sequencer;
use crate::gui::audio::music::{Intensity, Layers, Outcome};

/// Every part plays on each of a bar's eight steps, and the endings have one note each.
fn busy() -> Sequencer {
    let eighths = "'a a a a a a a a'";
    let sections = format!(
        "[sections.A]\nchords = 'C | C | C | C'\narpeggio = {eighths}\nsparkle = {eighths}\nthrob = {eighths}\n\
         [sections.won]\nchords = 'C'\nmelody = 'C6'\n[sections.lost]\nchords = 'C'\nmelody = 'C4'"
    );
    Sequencer::new(sketch(&sections).unwrap())
}

/// The first letter of each instrument that plays in each of the next steps, or a dot.
fn hear(sequencer: &mut Sequencer, steps: usize) -> String {
    let mut heard = String::new();
    for _ in 0..steps {
        let mut due = Vec::new();
        sequencer.advance(&mut due);
        if due.is_empty() {
            heard.push('.');
        }
        heard.extend(due.iter().map(|note| &sequencer.piece().parts[note.part].settings.instrument[..1]));
    }
    heard
}

#[test]
fn a_layer_enters_and_leaves_at_the_bar() {
    let mut sequencer = busy();
    sequencer.want(Layers { intensity: Intensity::Lift, ..Layers::default() });
    assert_eq!(hear(&mut sequencer, 3), "...");
    sequencer.want(Layers { intensity: Intensity::Peak, ..Layers::default() });
    assert_eq!(hear(&mut sequencer, 7), ".....hh");
    sequencer.want(Layers::default());
    assert_eq!(hear(&mut sequencer, 8), "hhhhhh..");
}

#[test]
fn a_chain_that_is_over_within_a_bar_is_still_heard_for_two() {
    let mut sequencer = busy();
    hear(&mut sequencer, 5);
    sequencer.want(Layers { chain: true, ..Layers::default() });
    assert_eq!(hear(&mut sequencer, 1), ".");
    sequencer.want(Layers::default());
    assert_eq!(hear(&mut sequencer, 20), format!("..{}..", "c".repeat(16)));
}

#[test]
fn danger_is_heard_for_as_long_as_it_lasts() {
    let mut sequencer = busy();
    sequencer.want(Layers { danger: true, ..Layers::default() });
    assert_eq!(hear(&mut sequencer, 40), "p".repeat(40));
    sequencer.want(Layers::default());
    assert_eq!(hear(&mut sequencer, 10), "pppppppp..");
}

#[test]
fn the_ending_for_the_outcome_breaks_in_at_the_next_beat() {
    for (outcome, pitch) in [(Outcome::Won, "C6"), (Outcome::Lost, "C4")] {
        let mut sequencer = busy();
        hear(&mut sequencer, 3);
        sequencer.resolve(outcome);
        let mut due = Vec::new();
        assert!(!sequencer.advance(&mut due).breaks_in);
        assert!(sequencer.advance(&mut due).breaks_in);
        assert_eq!(due.iter().map(|note| note.pitch).collect::<Vec<_>>(), [pitch.parse().unwrap()]);
        hear(&mut sequencer, 6);
        assert!(!sequencer.is_done());
        hear(&mut sequencer, 1);
        assert!(sequencer.is_done());
    }
}

/// Up to an hour.
fn seconds_until_done(mut sequencer: Sequencer) -> Option<f32> {
    let mut seconds = 0.0;
    while !sequencer.is_done() && seconds < 3600.0 {
        seconds += sequencer.advance(&mut Vec::new()).seconds;
    }
    sequencer.is_done().then_some(seconds)
}

#[test]
fn a_piece_for_games_ends_after_twice_through_and_that_for_menus_never() {
    for shipped in FOR_GAMES {
        let twice = 2.0 * seconds_of(&shipped.piece());
        let seconds = seconds_until_done(Sequencer::new(shipped.piece())).unwrap();
        assert!((twice + 2.0..twice + 7.0).contains(&seconds), "{}: {seconds}", shipped.name);
    }
    assert_eq!(seconds_until_done(Sequencer::new(FOR_MENUS.piece())), None);
}

#[test]
fn swing_delays_every_second_step_and_keeps_the_tempo() {
    let mut piece = sketch("[sections.A]\nchords = 'C'").unwrap();
    piece.time.swing = 0.25;
    let mut sequencer = Sequencer::new(piece);
    assert_eq!([(); 4].map(|()| sequencer.advance(&mut Vec::new()).seconds), [0.3125, 0.1875, 0.3125, 0.1875]);
}
