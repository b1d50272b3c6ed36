//! The games imported from TETR.IO, by match and round, to review or to watch.

mod picker;
mod rows;

use crate::gui::jobs::{Job, take_finished};
use crate::gui::parts::emblems;
use crate::gui::parts::round_chart::ChosenRound;
use crate::gui::profile::{Imports, Profile};
use crate::gui::route::{Navigate, Route};
use crate::gui::services::{Disk, Services};
use crate::gui::theme::{self, Font, GUTTER, MAIN_BUTTON_HEIGHT, ROW_HEIGHT, TITLED_ROW_HEIGHT};
use crate::gui::widgets::{
    Answer, Button, Chart, List, ListResponse, Page, Text, centred, choose, clear_focus, columns, confirm, explain,
    first_focus, lead_right, lead_to, pressed, split_bottom, split_left, split_top,
};
use crate::gui::words::{InWords, label, metric_value, text};
use crate::replay::Replay;
use crate::round::Seat;
use crate::store::{ImportedMatch, LookSettings, Metric, StoreError, seat_named};
use crate::tetrio::replay_id;
use eframe::egui::{Align2, Key, Rect, Ui, Vec2, vec2};
use picker::Picker;
use std::sync::Arc;

const MATCHES_SHARE: f32 = 0.44;
const CHART_SHARE: f32 = 0.36;
const ACCURACY_WIDTH: f32 = 56.0;
const INVITATION_SIZE: Vec2 = vec2(520.0, 300.0);
const INVITATION_EMBLEM: f32 = 72.0;

#[derive(Default)]
pub struct ImportsScreen {
    /// By its id, so that it stays chosen as others come in.
    chosen_match: String,
    chosen_round: usize,
    charted: ChosenRound,
    /// Whether the list of rounds is to take the focus, as after an import.
    enters_rounds: bool,
    question: Option<Question>,
    picker: Option<Picker>,
    /// The round that is being read, and the screen that is to show it.
    opening: Option<Job<Result<Replay, StoreError>>>,
    opens_in: OpensIn,
}

#[derive(Clone, Copy, Default)]
enum OpensIn {
    #[default]
    Review,
    Replay,
}

#[derive(Clone, Copy)]
enum Question {
    OwnName,
    Delete,
}

impl ImportsScreen {
    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, services: &mut Services) -> Option<Navigate> {
        if self.picker.is_some() {
            self.show_picker(ui, &mut profile.imports, services);
            return None;
        }
        self.go_to_newest(profile);
        self.ask(ui, profile);

        let own_name = profile.settings.tetrio_name.as_str();
        let subtitle = match own_name {
            _ if profile.imports.is_busy() && !profile.imports.all().is_empty() => text!("imports-working"),
            "" => String::new(),
            name => text!("imports-subtitle", name = name),
        };
        let page = Page::open(ui, &text!("imports-title"), &subtitle, Page::WHOLE);
        let wants_a_file = if profile.imports.all().is_empty() {
            !profile.imports.is_busy() && invite(ui, page.body, profile.settings.look)
        } else {
            self.show_lists(ui, page.body, &profile.imports, own_name, &services.disk)
        };
        if wants_a_file {
            self.picker = Some(Picker::new(profile.imports.folder.clone(), services));
            clear_focus(ui);
        }
        let goes_back = page.close(ui);
        match take_finished(&mut self.opening) {
            Some(Ok(Ok(replay))) => {
                return Some(Navigate::Open(match self.opens_in {
                    OpensIn::Review => Route::Review(Arc::new(replay)),
                    OpensIn::Replay => Route::Replay(Arc::new(replay)),
                }));
            }
            Some(Ok(Err(error))) => services.notices.warn(error.in_words()),
            Some(Err(_)) | None => {}
        }
        goes_back.then_some(Navigate::Back)
    }

    /// A file that is dropped on the window takes the place of one that was being looked for.
    pub fn close_picker(&mut self) {
        self.picker = None;
    }

    fn show_picker(&mut self, ui: &mut Ui, imports: &mut Imports, services: &mut Services) {
        let Some(picker) = &mut self.picker else { return };
        let Some(answer) = picker.show(ui, services) else { return };
        if let Answer::Given(files) = answer {
            imports.folder = Some(picker.folder().into());
            for file in files {
                imports.import(file);
            }
        }
        self.picker = None;
        clear_focus(ui);
        ui.request_repaint();
    }

    fn go_to_newest(&mut self, profile: &mut Profile) {
        if profile.imports.is_busy() {
            return;
        }
        let Some(id) = profile.imports.take_newest() else { return };
        self.chosen_match = id;
        self.chosen_round = 0;
        self.enters_rounds = true;
        if profile.settings.tetrio_name.is_empty() {
            self.question = Some(Question::OwnName);
        }
    }

    /// Shows the question that is open, and acts on its answer.
    fn ask(&mut self, ui: &mut Ui, profile: &mut Profile) {
        let Some(question) = self.question else { return };
        let Some(listing) = profile.imports.all().iter().find(|listing| listing.id == self.chosen_match) else {
            self.question = None;
            return;
        };
        match question {
            Question::OwnName => {
                let Some(answer) = ask_own_name(ui, listing) else { return };
                match answer {
                    Answer::Given(Some(name)) => profile.settings.tetrio_name = name,
                    Answer::Given(None)
                        if seat_named(&listing.rounds[0].summary, &profile.settings.tetrio_name).is_some() =>
                    {
                        profile.settings.tetrio_name.clear();
                    }
                    Answer::Given(None) | Answer::Cancelled => {}
                }
            }
            Question::Delete => {
                let game = rows::title(listing, &profile.settings.tetrio_name);
                let consequence = text!("imports-delete-consequence", game = game);
                let Some(answer) = confirm(ui, &text!("imports-delete-question"), &consequence) else { return };
                if let Answer::Given(()) = answer {
                    profile.imports.delete(self.chosen_match.clone());
                }
            }
        }
        self.question = None;
    }

    /// Says whether the player wants to choose a file.
    fn show_lists(&mut self, ui: &mut Ui, body: Rect, imports: &Imports, own_name: &str, disk: &Disk) -> bool {
        let (lists, buttons) = split_bottom(body, ROW_HEIGHT);
        let places = columns(buttons, 5);
        let (left, right) = split_left(lists, lists.width() * MATCHES_SHARE);
        let (right, chart) = split_bottom(right, (right.height() * CHART_SHARE).max(Chart::LOWEST));
        let (listing, matches) = self.show_matches(ui, left, imports.all(), own_name);
        let wants_a_file = Button::new(label!("imports-choose")).show_at(ui, places[0]).clicked();
        let rounds = self.show_rounds(ui, right, listing, own_name);
        lead_right(ui, &matches.response, &rounds.response);
        let may_move_focus = self.question.is_none() && ui.memory(|memory| memory.top_modal_layer().is_none());
        if matches.opened || (self.enters_rounds && may_move_focus) {
            self.enters_rounds = false;
            lead_to(&rounds.response);
        }

        let review = Button::new(label!("imports-review")).primary().show_at(ui, places[2]);
        let watch = Button::new(label!("imports-watch")).show_at(ui, places[3]);
        let own = Button::new(label!("imports-own-name")).show_at(ui, places[1]);
        let delete = Button::new(label!("imports-delete")).show_at(ui, places[4]);
        let round = &listing.rounds[self.chosen_round];
        let seat = rows::seat_to_show(listing, round, own_name);
        self.show_chart(ui, chart, listing, seat, disk);
        if review.clicked() || rounds.opened || watch.clicked() {
            self.opens_in = if watch.clicked() { OpensIn::Replay } else { OpensIn::Review };
            self.opening = Some(imports.load_replay(listing.id.clone(), round.number, seat));
        } else if own.clicked() {
            self.question = Some(Question::OwnName);
        } else if delete.clicked() || (self.question.is_none() && pressed(ui, Key::Delete)) {
            self.question = Some(Question::Delete);
        }
        wants_a_file
    }

    fn show_chart(&mut self, ui: &mut Ui, space: Rect, listing: &ImportedMatch, seat: Seat, disk: &Disk) {
        let number = listing.rounds[self.chosen_round].number;
        let id = listing.id.clone();
        self.charted.follow(&replay_id(&id, number, seat), disk, move |saver| {
            saver.store().load_imported_replay(&id, number, seat).map(Arc::new)
        });
        if let Some(replay) = self.charted.replay() {
            self.charted.draw_chart(ui, space, number, |seat| replay.setup.players[seat.index()].name.clone());
        }
    }

    fn show_matches<'a>(
        &mut self,
        ui: &mut Ui,
        space: Rect,
        matches: &'a [ImportedMatch],
        own_name: &str,
    ) -> (&'a ImportedMatch, ListResponse) {
        let mut chosen = matches.iter().position(|listing| listing.id == self.chosen_match).unwrap_or(0);
        let length = matches.len();
        let list =
            List { label: label!("imports-matches"), length, row_height: TITLED_ROW_HEIGHT, chosen: &mut chosen };
        let list =
            list.show(ui, space, |ui, index, rect| rows::of_match(&matches[index], own_name).draw_stacked(ui, rect));
        first_focus(&list.response);
        let listing = &matches[chosen];
        if listing.id != self.chosen_match {
            self.chosen_match.clone_from(&listing.id);
            self.chosen_round = 0;
        }
        (listing, list)
    }

    fn show_rounds(&mut self, ui: &mut Ui, space: Rect, listing: &ImportedMatch, own_name: &str) -> ListResponse {
        let length = listing.rounds.len();
        let chosen = &mut self.chosen_round;
        let label = label!("imports-rounds");
        let list = List { label: label.clone(), length, row_height: TITLED_ROW_HEIGHT, chosen }.show(
            ui,
            space,
            |ui, index, rect| {
                let round = &listing.rounds[index];
                let row = rows::of_round(listing, round, own_name);
                let seat = rows::seat_to_show(listing, round, own_name);
                let Some(accuracy) = round.accuracies[seat.index()] else {
                    return row.draw_stacked(ui, rect);
                };
                let (words, figure) = rect.split_left_right_at_x(rect.right() - ACCURACY_WIDTH);
                let percent = metric_value(Metric::ReviewAccuracy, accuracy);
                Text::line(&percent, Font::STRONG).align(Align2::RIGHT_CENTER).draw(ui, figure);
                text!("imports-row-spoken", row = row.draw_stacked(ui, words), accuracy = percent)
            },
        );
        explain(&list.response, &label.about);
        list
    }
}

/// `None` is for a game of other people.
fn ask_own_name(ui: &mut Ui, listing: &ImportedMatch) -> Option<Answer<Option<String>>> {
    let mut choices = Vec::new();
    for (index, name) in listing.names().enumerate() {
        let label = if index == 0 {
            label!("imports-first-name", name = name)
        } else {
            label!("imports-second-name", name = name)
        };
        choices.push((label, Answer::Given(Some(name.to_owned()))));
    }
    choices.push((label!("imports-neither"), Answer::Given(None)));
    choose(ui, &text!("imports-ask-name"), &text!("imports-ask-name-why"), choices)
}

/// For while there is nothing to list. Says whether the player wants to choose a file.
fn invite(ui: &mut Ui, body: Rect, look: LookSettings) -> bool {
    let (words, button) = split_bottom(centred(body, INVITATION_SIZE), MAIN_BUTTON_HEIGHT);
    let (emblem, words) = split_top(words, INVITATION_EMBLEM);
    let (headline, how) = split_top(words, ROW_HEIGHT);
    emblems::INBOX.draw(ui, centred(emblem, Vec2::splat(INVITATION_EMBLEM)), look);
    Text::line(&text!("imports-empty"), Font::HEADING).centred().show(ui, headline);
    let quiet = theme::colours(ui).quiet;
    Text::paragraph(&text!("imports-how"), Font::BODY)
        .centred()
        .colour(quiet)
        .show(ui, how.with_max_y(how.bottom() - GUTTER / 2.0));
    let button = Button::new(label!("imports-choose")).primary().show_at(ui, button);
    first_focus(&button);
    button.clicked()
}
