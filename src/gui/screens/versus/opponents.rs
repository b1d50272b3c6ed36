//! The list of opponents: the bot's strengths, and then the others.

use crate::bot::{STRENGTHS, Strength};
use crate::gui::parts::emblems;
use crate::gui::theme::TITLED_ROW_HEIGHT;
use crate::gui::widgets::{Emblem, List, ListResponse, TitledRow, first_focus};
use crate::gui::words::{self, label, text};
use crate::reading::Within;
use crate::round::Mode;
use crate::store::{LookSettings, Opponent, VersusSettings};
use eframe::egui::{Rect, Ui};

/// In a narrower list, what is said of an opponent takes two lines.
const NARROWEST_FOR_ONE_LINE: f32 = 380.0;
const TWO_LINE_ROW_HEIGHT: f32 = 64.0;

pub fn show(ui: &mut Ui, space: Rect, mode: Mode, terms: &mut VersusSettings, look: LookSettings) -> ListResponse {
    let others: &[Opponent] = match mode {
        Mode::ScoreMatch => &[Opponent::Friend],
        _ => &[Opponent::Rival, Opponent::Custom, Opponent::Friend, Opponent::Program],
    };
    let opponent_at = |index: usize| index.checked_sub(STRENGTHS.len()).map_or(Opponent::Bot, |place| others[place]);
    let mut chosen = match others.iter().position(|&other| other == terms.opponent_in(mode)) {
        Some(place) => STRENGTHS.len() + place,
        None => terms.strength.get() as usize - 1,
    };
    let length = STRENGTHS.len() + others.len();
    let lowest_row = if space.width() < NARROWEST_FOR_ONE_LINE { TWO_LINE_ROW_HEIGHT } else { TITLED_ROW_HEIGHT };
    let row_height = ((space.height() - List::MARGINS) / length as f32).max(lowest_row);
    let list = List { label: label!("versus-opponents"), length, row_height, chosen: &mut chosen };
    let shown = list.show_emblems(
        ui,
        space,
        look,
        |index| emblem(opponent_at(index), index),
        |index| row(opponent_at(index), index as u32 + 1, mode),
    );
    first_focus(&shown.response);
    if shown.response.changed() {
        terms.opponent = opponent_at(chosen);
        if terms.opponent == Opponent::Bot {
            terms.strength = Within::new(chosen as u32 + 1);
        }
    }
    shown
}

fn emblem(opponent: Opponent, index: usize) -> Emblem {
    match opponent {
        Opponent::Bot => emblems::FACES[index],
        Opponent::Rival => emblems::RIVAL,
        Opponent::Custom => emblems::SLIDERS,
        Opponent::Friend => emblems::PEOPLE,
        Opponent::Program => emblems::PROMPT,
    }
}

fn row(opponent: Opponent, strength: u32, mode: Mode) -> TitledRow {
    let label = match opponent {
        Opponent::Rival => label!("versus-rival"),
        Opponent::Custom => label!("versus-custom"),
        Opponent::Friend => label!("versus-friend"),
        Opponent::Program => label!("versus-program"),
        Opponent::Bot => {
            let title = text!("versus-bot", strength = strength, name = words::strength_name(strength));
            let detail = match mode {
                Mode::ScoreMatch => text!("versus-taps-about", taps = Strength::tap_rate(strength)),
                _ => words::strength_about(strength),
            };
            return TitledRow { title, detail };
        }
    };
    TitledRow { title: label.text, detail: label.about }
}
