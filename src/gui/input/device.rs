//! Whether the player has a pad in their hands, so that hints can name its buttons instead of keys.

use super::{Signal, StampedSignal};
use crate::store::MenuButtons;
use eframe::egui::{Context, Id, Vec2};

#[derive(Clone, Copy)]
struct InHand {
    pad: Option<MenuButtons>,
}

/// Whatever was pressed or moved last decides.
pub fn note_device(context: &Context, signals: &[StampedSignal], buttons: MenuButtons) {
    let pointer_is_used = context.input(|input| input.pointer.any_pressed() || input.pointer.delta() != Vec2::ZERO);
    let is_pad = match signals.iter().rfind(|stamped| stamped.signal.is_press()) {
        Some(stamped) => matches!(stamped.signal, Signal::Pad { .. }),
        None => uses_pad(context) && !pointer_is_used,
    };
    context.data_mut(|data| data.insert_temp(Id::NULL, InHand { pad: is_pad.then_some(buttons) }));
}

/// Its buttons for menus, while a pad is in use.
pub fn pad_in_hand(context: &Context) -> Option<MenuButtons> {
    context.data(|data| data.get_temp::<InHand>(Id::NULL))?.pad
}

pub fn uses_pad(context: &Context) -> bool {
    pad_in_hand(context).is_some()
}
