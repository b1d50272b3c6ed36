//! The player's own keys, shown where they are needed.

use crate::engine::{Button, Game};
use crate::gui::desk::Desk;
use crate::gui::theme::{self, GAP};
use crate::gui::widgets::{across, line};
use crate::rules::Rules;
use crate::search::finesse::Stroke;
use crate::store::{Bindings, Control, Key};
use eframe::egui::{Align2, Painter, Rect, vec2};

/// The label of the control's first key.
pub fn key_of(desk: &Desk, keys: &Bindings<Key>, control: Control) -> String {
    keys.of(control).first().map_or("?".into(), |&key| desk.labels.of(key))
}

/// The keys that do something under these rules, the most needed first.
pub fn key_hints(desk: &Desk, keys: &Bindings<Key>, rules: &Rules) -> Vec<(String, &'static str)> {
    let key = |button| key_of(desk, keys, Control::Play(button));
    let hints = [
        (format!("{} {}", key(Button::Left), key(Button::Right)), "Move", true),
        (format!("{} {}", key(Button::Clockwise), key(Button::Anticlockwise)), "Turn", true),
        (key(Button::Drop), "Drop", rules.queue.hard_drop),
        (key(Button::Soft), "Lower", true),
        (key(Button::Hold), "Hold", rules.queue.hold),
        (key_of(desk, keys, Control::Pause), "Pause", !keys.of(Control::Pause).is_empty()),
        (key_of(desk, keys, Control::Restart), "Restart", !keys.of(Control::Restart).is_empty()),
        (key(Button::Flip), "Half turn", rules.rotation.flip),
    ];
    hints.into_iter().filter(|hint| hint.2).map(|(key, meaning, _)| (key, meaning)).collect()
}

/// A way to place a piece, as keys to press.
pub fn strokes(desk: &Desk, rules: &Rules, strokes: &[Stroke]) -> Vec<(String, &'static str)> {
    let key = |button| key_of(desk, &desk.settings.keys, Control::Play(button));
    let stroke = |&stroke: &Stroke| match stroke {
        Stroke::Tap(side) => (key(side.into()), "tap"),
        Stroke::Slide(side) => (key(side.into()), "to the wall"),
        Stroke::Turn(turn) => (key(turn.into()), "turn"),
        Stroke::Sink => (key(Button::Soft), "until it lands"),
        Stroke::Lower => (key(Button::Soft), "one row"),
    };
    let last = (key(if rules.queue.hard_drop { Button::Drop } else { Button::Soft }), "drop");
    strokes.iter().map(stroke).chain([last]).collect()
}

/// Every button, lit if it is down or in `lately`.
pub fn keys_down(painter: &Painter, space: Rect, game: &Game, lately: impl Fn(Button) -> bool) {
    let colours = theme::colours(painter.ctx());
    let row = Rect::from_center_size(space.center(), vec2(space.width().min(420.0) - GAP, 22.0));
    let names = ["←", "→", "↓", "Drop", "CW", "CCW", "180", "Hold"];
    for ((button, name), rect) in Button::ALL.into_iter().zip(names).zip(across(row, names.len())) {
        let lit = game.down().has(button) || lately(button);
        let [ink, paper] = if lit { [colours.on_accent, colours.accent] } else { [colours.quiet, colours.surface] };
        painter.rect_filled(rect.expand2(vec2(2.0, 0.0)), 5.0, paper);
        line(painter, rect.expand(2.0), Align2::CENTER_CENTER, name, theme::bold(theme::SMALL - 1.0), ink);
    }
}
