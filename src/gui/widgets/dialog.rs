//! Questions that take the whole window until they are answered.

use super::{Button, Page, Row, above, across, first_focus, note, within};
use crate::gui::theme::{self, ROW_HEIGHT, SMALL};
use eframe::egui::{Event, Key, RichText, Ui, vec2};

pub enum Answer<T> {
    Given(T),
    Cancelled,
}

/// Keeping has the focus, so that a press too many destroys nothing.
pub fn confirm(ui: &mut Ui, title: &str, consequence: &str) -> Option<Answer<()>> {
    let page = Page::open(ui, title, "", vec2(460.0, 110.0));
    let [words, buttons] = above(page.body, ROW_HEIGHT);
    note(&mut within(ui, words), consequence);
    let places: Vec<_> = across(buttons, 2).collect();
    let keep = Button::new("Keep it").show_at(ui, places[0]);
    first_focus(&keep);
    if Button::new("Delete it").show_at(ui, places[1]).clicked() {
        return Some(Answer::Given(()));
    }
    (page.close(ui) || keep.clicked()).then_some(Answer::Cancelled)
}

/// Asks for a line of text.
pub struct Prompt {
    title: &'static str,
    about: &'static str,
    longest: usize,
    text: String,
    error: String,
}

impl Prompt {
    pub fn new(title: &'static str, about: &'static str, longest: usize, text: &str) -> Self {
        Self { title, about, longest, text: text.into(), error: String::new() }
    }

    /// `read` makes sense of the text, or says what is wrong with it, and then the question stays.
    pub fn show<T>(&mut self, ui: &mut Ui, read: impl Fn(&str) -> Result<T, String>) -> Option<Answer<T>> {
        let page = Page::open(ui, self.title, "", vec2(520.0, 180.0));
        let [top, buttons] = above(page.body, ROW_HEIGHT);
        // A paste too long for the field is taken as the whole answer.
        let is_long = |event: &mut Event| matches!(event, Event::Paste(text) if text.len() > self.longest);
        let pasted = ui.input_mut(|input| input.events.extract_if(.., is_long).last());
        let form = &mut within(ui, top);
        note(form, self.about);
        let field = Row::new(self.title, "").field(form, &mut self.text, self.longest);
        let entered = field.lost_focus() && form.input(|input| input.key_pressed(Key::Enter));
        first_focus(&field);
        form.label(RichText::new(&self.error).size(SMALL).color(theme::colours(form.ctx()).danger));
        let places: Vec<_> = across(buttons, 2).collect();
        let accepted = Button::new("OK").primary().show_at(ui, places[0]).clicked() || entered;
        let answer = match pasted {
            Some(Event::Paste(text)) => Some(read(&text)),
            _ => accepted.then(|| read(&self.text)),
        };
        match answer {
            Some(Ok(value)) => return Some(Answer::Given(value)),
            Some(Err(cause)) => self.error = cause,
            None => {}
        }
        (Button::new("Cancel").show_at(ui, places[1]).clicked() || page.close(ui)).then_some(Answer::Cancelled)
    }
}
