//! The notation, the rules that every shipped piece keeps, and how a piece is walked through.

mod notation;
mod sequence;
mod writing;

use super::piece::Piece;
use super::score::{Score, ScoreError};
pub use super::shipped::{FOR_GAMES, FOR_MENUS, Shipped, instruments};

pub fn every_piece() -> impl Iterator<Item = Shipped> {
    FOR_GAMES.iter().copied().chain([FOR_MENUS])
}

/// Once through its form.
pub fn seconds_of(piece: &Piece) -> f32 {
    let steps: usize = piece.form.iter().map(|&section| piece.sections[section].steps).sum();
    steps as f32 * piece.time.step_seconds()
}

/// A piece in C with eight steps to the bar, whose form is its section `A`.
fn sketch(sections: &str) -> Result<Piece, ScoreError> {
    let head = r#"
        key = "C major"
        time = { tempo = 120, beats = 4, steps = 2 }
        echo_beats = 1
        form = ["A"]
        [parts]
        melody = { instrument = "flute", level = 0 }
        kick = { instrument = "kick", level = 0 }
        arpeggio = { instrument = "harp", level = 0, layer = "drive" }
        sparkle = { instrument = "celesta", level = 0, layer = "chain" }
        throb = { instrument = "pulse", level = 0, layer = "danger" }
        [chords]
        C = "C2 G3 C4 E4 G4"
        "G/B" = "B1 G3 B3 D4 G4"
    "#;
    Score::read(&format!("{head}\n{sections}"))?.arrange(&instruments())
}
