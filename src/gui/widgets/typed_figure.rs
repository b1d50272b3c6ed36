//! Typing a number over a slider's figure.

use super::{Text, has_focus, pressed};
use crate::gui::theme::{self, Font, HALF_GAP, MEDIUM_LINE, SMALL_RADIUS, THIN_LINE};
use eframe::egui::{Align2, Event, EventFilter, Key, Rect, Response, Stroke, StrokeKind, Ui};

/// In characters: room for "10.5 frames".
const LONGEST: usize = 11;

/// What has been typed so far. It lives in egui's memory, under its row's id.
#[derive(Clone, Default)]
pub struct TypedFigure {
    pub text: String,
    /// Whether Enter was pressed on this text, and it made no sense.
    pub was_refused: bool,
}

pub enum Typing {
    Idle,
    Going(TypedFigure),
    /// By Enter, which may be refused, or by leaving the row.
    Done(String),
}

impl TypedFigure {
    /// Takes this frame's keys. Typing begins with a digit, or with an empty figure when the row `is_asked` to.
    pub fn follow(ui: &Ui, row: &Response, is_asked: bool) -> Typing {
        let earlier: Option<Self> = ui.data_mut(|data| data.remove_temp(row.id));
        if !has_focus(row) {
            return earlier.map_or(Typing::Idle, |typed| Typing::Done(typed.text));
        }
        let letters = letters_typed(ui);
        let mut typed = match earlier {
            Some(typed) if pressed(ui, Key::Enter) => return Typing::Done(typed.text + &letters),
            Some(_) if pressed(ui, Key::Escape) => return Typing::Idle,
            Some(typed) => typed,
            None if is_asked || letters.starts_with(|letter: char| letter.is_ascii_digit()) => Self::default(),
            None => return Typing::Idle,
        };
        if pressed(ui, Key::Backspace) {
            typed.text.pop();
            typed.was_refused = false;
        }
        for letter in letters.chars().take(LONGEST - typed.text.chars().count().min(LONGEST)) {
            typed.text.push(letter);
            typed.was_refused = false;
        }
        Typing::Going(typed)
    }

    /// Goes on with it in the next frame. Escape then ends the typing, and not the page.
    pub fn keep(self, ui: &Ui, row: &Response) {
        let filter = EventFilter { horizontal_arrows: true, escape: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(row.id, filter));
        ui.data_mut(|data| data.insert_temp(row.id, self));
    }

    pub fn draw(&self, ui: &Ui, space: Rect) {
        let colours = theme::colours(ui);
        let edge = Stroke::new(MEDIUM_LINE, if self.was_refused { colours.danger } else { colours.accent });
        ui.painter().rect(space, SMALL_RADIUS, colours.background, edge, StrokeKind::Inside);
        let inner = space.shrink(HALF_GAP);
        let text = Text::line(&self.text, Font::TAB)
            .align(Align2::LEFT_CENTER)
            .draw(ui, inner.shrink2([HALF_GAP, 0.0].into()));
        ui.painter().vline(text.right() + THIN_LINE, inner.y_range(), Stroke::new(THIN_LINE, colours.text));
    }
}

pub fn is_typing_a_figure(ui: &Ui) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    focused.is_some_and(|row| ui.data(|data| data.get_temp::<TypedFigure>(row).is_some()))
}

fn letters_typed(ui: &Ui) -> String {
    let text =
        |event: &Event| if let Event::Text(text) | Event::Paste(text) = event { Some(text.clone()) } else { None };
    ui.input(|input| input.events.iter().filter_map(text).collect())
}
