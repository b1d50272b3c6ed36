//! The shortcuts that work on every screen.

use super::{ChordReader, StampedSignal};
use crate::store::{Bindings, Chord, Shortcut};

#[derive(Default)]
pub struct WindowKeys {
    chords: ChordReader,
}

impl WindowKeys {
    /// Those that were pressed in a frame. While the player `is_typing`, a letter is only a letter.
    pub fn pressed(
        &mut self,
        signals: &[StampedSignal],
        shortcuts: &Bindings<Chord, Shortcut>,
        is_typing: bool,
    ) -> Vec<Shortcut> {
        let chords = signals.iter().filter_map(|stamped| self.chords.read(stamped.signal));
        let meant = chords.filter(|chord| !is_typing || chord.command || chord.key.character().is_none());
        // Ctrl and Shift are play keys too, so one that happens to be down doesn't stop a plain shortcut.
        let bound = |chord: Chord| shortcuts.controls(chord).chain(shortcuts.controls(Chord::bare(chord.key))).next();
        meant.filter_map(bound).filter(|shortcut| shortcut.works_everywhere()).collect()
    }
}
