//! Questions in one layer over the screen that asks them. Show a dialog before the screen's own controls.

use super::{
    Button, Text, clear_focus, columns, describe, first_focus, floating_frame, lead_to, letters, pressed, split_bottom,
    split_top, text_field,
};
use crate::gui::input::{last_press_was_start, pad_in_hand, pad_input_name, uses_pad};
use crate::gui::theme::{self, Font, GAP, ROW_HEIGHT};
use crate::gui::words::{InWords, Label, label, text};
use eframe::egui::{Align2, Event, Id, Key, Modal, Rect, Ui, Vec2, vec2};

const CONFIRM_SIZE: Vec2 = vec2(440.0, 150.0);
const PROMPT_SIZE: Vec2 = vec2(500.0, 220.0);
const TITLE: Font = Font::display(26.0);
const TITLE_HEIGHT: f32 = 34.0;
const ABOUT_HEIGHT: f32 = 22.0;

pub enum Answer<T> {
    Given(T),
    Cancelled,
}

impl<T> Answer<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Answer<U> {
        match self {
            Self::Given(value) => Answer::Given(convert(value)),
            Self::Cancelled => Answer::Cancelled,
        }
    }
}

/// Disables the screen under a card with a title. `contents` gets the rest of the card, and Escape cancels.
pub fn dialog<T>(
    screen: &mut Ui,
    title: &str,
    size: Vec2,
    contents: impl FnOnce(&mut Ui, Rect) -> Option<Answer<T>>,
) -> Option<Answer<T>> {
    // A question about quitting may stand over a screen that has one of its own. That one waits.
    if !screen.is_enabled() {
        return None;
    }
    let is_opening = screen.memory(|memory| memory.top_modal_layer().is_none());
    if is_opening {
        clear_focus(screen);
    }
    let id = Id::unique("dialog");
    let modal = Modal::new(id).backdrop_color(theme::colours(screen).dimming()).frame(floating_frame(screen));
    screen.disable();
    let shown = modal.show(screen, |ui| {
        let (_, card) = ui.allocate_space(size);
        let (heading, body) = split_top(card, TITLE_HEIGHT);
        Text::line(title, TITLE).show(ui, heading);
        let answer = contents(ui, body);
        if answer.is_none() && pressed(ui, Key::Escape) { Some(Answer::Cancelled) } else { answer }
    });
    if is_opening || shown.inner.is_some() {
        screen.request_repaint();
    }
    shown.inner
}

/// Offers a button for each answer. The first has the focus, so it must be one that destroys nothing.
pub fn choose<T>(screen: &mut Ui, title: &str, words: &str, choices: Vec<(Label, Answer<T>)>) -> Option<Answer<T>> {
    dialog(screen, title, CONFIRM_SIZE, |ui, body| {
        let (space, buttons) = split_bottom(body, ROW_HEIGHT);
        Text::paragraph(words, Font::NOTE).align(Align2::LEFT_TOP).colour(theme::colours(ui).quiet).show(ui, space);
        let places = columns(buttons, choices.len());
        let mut chosen = None;
        for ((label, answer), place) in choices.into_iter().zip(places) {
            let button = Button::new(label).show_at(ui, place);
            // A screen reader says only what gets the focus, and the question would go unheard.
            describe(&button, |node| node.set_description(format!("{title} {words}")));
            first_focus(&button);
            if button.clicked() {
                chosen = Some(answer);
            }
        }
        chosen
    })
}

/// Asks before something is deleted.
pub fn confirm(screen: &mut Ui, title: &str, consequence: &str) -> Option<Answer<()>> {
    let choices = vec![(label!("dialog-keep"), Answer::Cancelled), (label!("dialog-delete"), Answer::Given(()))];
    choose(screen, title, consequence, choices)
}

/// Asks for a line of text. With a pad in hand, it can be spelled from a grid of letters.
pub struct Prompt {
    text: String,
    /// In characters.
    longest: usize,
    error: String,
    /// Whether it has letters to pick, which is settled when it is first shown.
    is_for_pad: Option<bool>,
}

impl Prompt {
    pub fn new(text: &str, longest: usize) -> Self {
        Self { text: text.into(), longest, error: String::new(), is_for_pad: None }
    }

    /// `read` makes sense of the text, or says what is wrong with it, and then the question stays.
    pub fn show<T, E: InWords>(
        &mut self,
        screen: &mut Ui,
        question: Label,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Option<Answer<T>> {
        let is_for_pad = *self.is_for_pad.get_or_insert(uses_pad(screen));
        let size = if is_for_pad { PROMPT_SIZE + vec2(0.0, letters::HEIGHT + GAP) } else { PROMPT_SIZE };
        dialog(screen, &question.text, size, |ui, body| {
            let colours = theme::colours(ui);
            let (about, rest) = split_top(body, ABOUT_HEIGHT);
            let (field, mut rest) = split_top(rest, ROW_HEIGHT);
            let is_finished_by_start = is_for_pad && last_press_was_start(ui) && pressed(ui, Key::Enter);
            let mut has_left_letters = false;
            if is_for_pad {
                let (grid, under) = split_top(rest, letters::HEIGHT);
                rest = under;
                has_left_letters = letters::spell(ui, grid, &mut self.text, self.longest);
            }
            if is_for_pad && uses_pad(ui) && !self.text.is_empty() && pressed(ui, Key::Escape) {
                self.text.pop();
            }
            let (error, buttons) = split_bottom(rest, ROW_HEIGHT);
            let how = match pad_in_hand(ui) {
                Some(buttons) if is_for_pad => text!("letters-how", button = pad_input_name(buttons.back())),
                _ => question.about.clone(),
            };
            Text::line(&how, Font::NOTE).colour(colours.quiet).show(ui, about);
            Text::paragraph(&self.error, Font::SMALL).align(Align2::LEFT_TOP).colour(colours.danger).show(ui, error);

            let long_paste = self.take_long_paste(ui);
            let field = text_field::whole_row(ui, field, &question, &mut self.text, self.longest);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            first_focus(&field);
            let places = columns(buttons, 2);
            let ok = Button::new(label!("dialog-ok")).primary().show_at(ui, places[0]);
            if has_left_letters {
                lead_to(&ok);
            }
            if Button::new(label!("cancel")).show_at(ui, places[1]).clicked() {
                return Some(Answer::Cancelled);
            }

            let given = match &long_paste {
                Some(pasted) => pasted,
                None if entered || is_finished_by_start || ok.clicked() => &self.text,
                None => return None,
            };
            match read(given) {
                Ok(value) => Some(Answer::Given(value)),
                Err(error) => {
                    self.error = error.in_words();
                    ui.request_repaint();
                    None
                }
            }
        })
    }

    /// A paste too long for the field is taken as the whole answer.
    fn take_long_paste(&self, ui: &Ui) -> Option<String> {
        let is_long = |event: &mut Event| matches!(event, Event::Paste(text) if text.len() > self.longest);
        match ui.input_mut(|input| input.events.extract_if(.., is_long).last()) {
            Some(Event::Paste(text)) => Some(text),
            _ => None,
        }
    }
}
