//! Buttons.

use super::surface::{is_pointed_at, slab_with_cursor};
use super::{Emblem, Text, describe, explain, has_focus, interact, keycap, plate, slab, take_row};
use crate::gui::theme::{self, Font, GAP, HALF_GAP, MAIN_BUTTON_HEIGHT, PADDING, RADIUS, ROW_HEIGHT, THIN_LINE};
use crate::gui::words::Label;
use crate::store::LookSettings;
use eframe::egui::{Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

const MAIN_LABEL: Font = Font::display(22.0);
const EMBLEM_WIDTH: f32 = 28.0;

pub struct Button {
    label: Label,
    aside: Aside,
    emblem: Option<(Emblem, LookSettings)>,
    primary: bool,
    enabled: bool,
}

/// What stands at the right. With any but `None`, the label goes to the left.
enum Aside {
    None,
    Detail(String),
    Key(Option<String>),
}

impl Button {
    pub fn new(label: Label) -> Self {
        Self { label, aside: Aside::None, emblem: None, primary: false, enabled: true }
    }

    /// Quiet words at the right.
    pub fn detail(self, text: String) -> Self {
        Self { aside: Aside::Detail(text), ..self }
    }

    /// Before the label of a button that has something at its right.
    pub fn emblem(self, emblem: Emblem, look: LookSettings) -> Self {
        Self { emblem: Some((emblem, look)), ..self }
    }

    /// The key that does the same. Without one, it still lines up with the buttons that have one.
    pub fn shortcut(self, key: Option<String>) -> Self {
        Self { aside: Aside::Key(key), ..self }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// As the next row of a column.
    pub fn show(self, ui: &mut Ui) -> Response {
        let rect = take_row(ui, ROW_HEIGHT);
        self.show_at(ui, rect)
    }

    pub fn show_at(self, ui: &Ui, rect: Rect) -> Response {
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let response = interact(ui, rect, ui.scope_id().with(self.label.id), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, &self.label.text));
        explain(&response, &self.label.about);
        if let Aside::Detail(detail) = &self.aside
            && *detail != self.label.about
        {
            describe(&response, |node| node.set_description(format!("{detail} {}", self.label.about).trim_end()));
        }
        let ink = self.draw_background(ui, &response);
        self.draw_text(ui, rect, ink);
        response
    }

    /// Returns the colour for text on it.
    fn draw_background(&self, ui: &Ui, response: &Response) -> Color32 {
        let colours = theme::colours(ui);
        let rect = response.rect;
        if !self.enabled {
            ui.painter().rect_stroke(rect, RADIUS, Stroke::new(THIN_LINE, colours.edge()), StrokeKind::Inside);
            return colours.disabled();
        }
        if !self.primary {
            plate(ui, response);
            return colours.text;
        }
        let fill = if is_pointed_at(response) { colours.accent_hovered() } else { colours.accent };
        if has_focus(response) {
            slab_with_cursor(ui, rect, fill, 0);
        } else {
            slab(ui, rect, RADIUS, fill);
        }
        colours.on_accent
    }

    fn draw_text(&self, ui: &Ui, rect: Rect, ink: Color32) {
        let font = match rect.height() {
            height if self.primary && height >= MAIN_BUTTON_HEIGHT => MAIN_LABEL,
            _ if self.primary => Font::STRONG,
            height if height < ROW_HEIGHT => Font::TAB,
            _ => Font::STRONG,
        };
        let label = Text::line(&self.label.text, font).colour(ink);
        let quiet = if self.enabled { theme::colours(ui).quiet } else { ink };
        let mut inner = rect.shrink2(vec2(PADDING, 0.0));
        if let Some((emblem, look)) = self.emblem {
            emblem.draw(ui, inner.with_max_x(inner.left() + EMBLEM_WIDTH), look);
            inner.min.x += EMBLEM_WIDTH + PADDING;
        }
        match &self.aside {
            Aside::None => {
                label.centred().draw(ui, rect.shrink2(vec2(GAP, 0.0)));
            }
            Aside::Detail(detail) => {
                let rest = inner.with_min_x(label.draw(ui, inner).right() + GAP);
                Text::paragraph(detail, Font::SMALL).align(Align2::RIGHT_CENTER).colour(quiet).draw(ui, rest);
            }
            Aside::Key(None) => {
                label.draw(ui, inner);
            }
            Aside::Key(Some(name)) => {
                let key = keycap(ui, rect.shrink(HALF_GAP), Align2::RIGHT_CENTER, name, quiet);
                label.draw(ui, inner.with_max_x(key.left() - HALF_GAP));
            }
        }
    }
}
