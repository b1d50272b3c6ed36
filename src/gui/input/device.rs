//! Whether the player has a pad in their hands, so that hints can name its buttons instead of keys.

use super::{Signal, StampedSignal};
use eframe::egui::{Context, Id};

#[derive(Clone, Copy)]
struct UsesPad(bool);

/// Whatever was pressed last decides.
pub fn note_device(context: &Context, signals: &[StampedSignal]) {
    let last_press = signals.iter().rfind(|stamped| stamped.signal.is_press());
    let is_pad = match last_press {
        Some(stamped) => matches!(stamped.signal, Signal::Pad { .. }),
        None if context.input(|input| input.pointer.any_pressed()) => false,
        None => return,
    };
    context.data_mut(|data| data.insert_temp(Id::NULL, UsesPad(is_pad)));
}

pub fn uses_pad(context: &Context) -> bool {
    context.data(|data| data.get_temp(Id::NULL)).is_some_and(|UsesPad(is_pad)| is_pad)
}
