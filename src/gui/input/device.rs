//! What the player has in their hands, so that hints can name a pad's buttons instead of keys.

use super::{Signal, StampedSignal};
use crate::store::{MenuButtons, PadInput};
use eframe::egui::{Context, Id, Vec2};

#[derive(Clone, Copy, PartialEq)]
enum Device {
    Mouse,
    Keyboard,
    Pad { buttons: MenuButtons, last_press: PadInput },
}

/// Whatever was pressed or moved last decides.
pub fn note_device(context: &Context, signals: &[StampedSignal], buttons: MenuButtons) {
    let pointer_is_used = context.input(|input| input.pointer.any_pressed() || input.pointer.delta() != Vec2::ZERO);
    let last_press = signals.iter().map(|stamped| stamped.signal).rfind(|signal| signal.is_press());
    let device = match (last_press, device(context)) {
        (Some(Signal::Pad { input, .. }), _) => Device::Pad { buttons, last_press: input },
        (Some(_), _) => Device::Keyboard,
        (None, _) if pointer_is_used => Device::Mouse,
        (None, Device::Pad { last_press, .. }) => Device::Pad { buttons, last_press },
        (None, unchanged) => unchanged,
    };
    context.data_mut(|data| data.insert_temp(Id::NULL, device));
}

fn device(context: &Context) -> Device {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or(Device::Mouse)
}

/// Its buttons for menus, while a pad is in use.
pub fn pad_in_hand(context: &Context) -> Option<MenuButtons> {
    if let Device::Pad { buttons, .. } = device(context) { Some(buttons) } else { None }
}

pub fn uses_pad(context: &Context) -> bool {
    pad_in_hand(context).is_some()
}

pub fn uses_mouse(context: &Context) -> bool {
    device(context) == Device::Mouse
}

/// Menus get Start as Enter, like the button that chooses. This tells the two apart.
pub fn last_press_was_start(context: &Context) -> bool {
    matches!(device(context), Device::Pad { last_press: PadInput::Start, .. })
}
