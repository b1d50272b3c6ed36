//! Buttons and tabs.

use super::{
    across, card, explain, focus_ring, focused, interact, keycap, line, plate, pressed, sideways, stepped, strip,
};
use crate::gui::theme::{self, BODY, GAP, RADIUS, ROW_HEIGHT, SMALL};
use eframe::egui::{Align2, Key, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

pub struct Button<'a> {
    label: &'a str,
    /// Stays the same when the label changes, so that the focus does too.
    name: &'a str,
    about: &'a str,
    detail: Option<Detail<'a>>,
    primary: bool,
    enabled: bool,
}

enum Detail<'a> {
    Text(&'a str),
    Key(&'a str),
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { label, name: label, about: "", detail: None, primary: false, enabled: true }
    }

    pub fn name(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn about(self, about: &'a str) -> Self {
        Self { about, ..self }
    }

    /// Quiet words at the right. The label then goes to the left.
    pub fn detail(self, text: &'a str) -> Self {
        Self { detail: Some(Detail::Text(text)), ..self }
    }

    pub fn key(self, key: &'a str) -> Self {
        Self { detail: Some(Detail::Key(key)), ..self }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let rect = strip(ui, ROW_HEIGHT);
        self.show_at(ui, rect)
    }

    pub fn show_at(self, ui: &Ui, rect: Rect) -> Response {
        let (colours, painter) = (theme::colours(ui.ctx()), ui.painter());
        let response = interact(
            ui,
            rect,
            ui.scope_id().with(self.name),
            if self.enabled { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, self.label));
        explain(&response, self.about);
        let [ink, quiet] = if !self.enabled {
            painter.rect_stroke(rect, RADIUS, Stroke::new(1.0, colours.raised), StrokeKind::Inside);
            [colours.quiet.gamma_multiply(0.55); 2]
        } else if self.primary {
            let glow = if response.hovered() { 0.15 } else { 0.0 };
            painter.rect_filled(rect, RADIUS, colours.accent.lerp_to_gamma(colours.text, glow));
            if focused(&response) {
                painter.rect_stroke(
                    rect.expand(2.0),
                    RADIUS + 2.0,
                    Stroke::new(2.0, colours.text),
                    StrokeKind::Outside,
                );
            }
            [colours.on_accent; 2]
        } else {
            plate(ui, &response);
            [colours.text, colours.quiet]
        };
        let size = if rect.height() < ROW_HEIGHT { SMALL + 1.0 } else { BODY + (rect.height() - ROW_HEIGHT) / 4.0 };
        let font = if self.primary { theme::bold(size) } else { theme::regular(size) };
        let inner = rect.shrink2(vec2(if self.detail.is_some() { 1.75 * GAP } else { GAP / 2.0 }, 0.0));
        let align = if self.detail.is_some() { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        let rest = inner.with_min_x(line(painter, inner, align, self.label, font, ink).right() + GAP);
        match self.detail {
            Some(Detail::Text(text)) => line(painter, rest, Align2::RIGHT_CENTER, text, theme::regular(SMALL), quiet),
            Some(Detail::Key(key)) => keycap(
                painter,
                rest.right_center() + vec2(GAP, 0.0),
                Align2::RIGHT_CENTER,
                key,
                [quiet, colours.surface],
            ),
            None => rest,
        };
        response
    }
}

/// One stop for the focus, in which left and right change the tab. So do Page Up and Page Down, from anywhere.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, name: &str, chosen: &mut T, options: &[(T, &str)]) -> Response {
    let (rect, colours) = (strip(ui, ROW_HEIGHT), theme::colours(ui.ctx()));
    let mut response = interact(ui, rect, ui.scope_id().with(name), Sense::focusable_noninteractive());
    let old = options.iter().position(|(option, _)| option == chosen).unwrap_or(0);
    let pages = i32::from(pressed(ui, Key::PageDown)) - i32::from(pressed(ui, Key::PageUp));
    let mut index = stepped(old, sideways(ui, &response) + pages, options.len());
    card(ui, rect);
    for (place, (&(_, title), part)) in options.iter().zip(across(rect.shrink(4.0), options.len())).enumerate() {
        let tab = ui.interact(part, response.id.with(place), Sense::CLICK);
        tab.widget_info(|| WidgetInfo::selected(Role::Tab, true, place == index, title));
        index = if tab.clicked() { place } else { index };
        if place == index {
            ui.painter().rect_filled(part, RADIUS - 3.0, colours.accent.gamma_multiply(0.2));
        }
        let ink = if place == index || tab.hovered() { colours.text } else { colours.quiet };
        line(ui.painter(), part, Align2::CENTER_CENTER, title, theme::bold(SMALL + 1.0), ink);
    }
    if focused(&response) {
        focus_ring(ui, rect);
    }
    if index != old {
        *chosen = options[index].0;
        response.request_focus();
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::labeled(Role::TabList, true, format!("{name}: {}", options[index].1)));
    response
}
