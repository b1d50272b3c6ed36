//! The rule sets as cards, each with a picture of its own face.

use super::emblems;
use super::sample::Sample;
use crate::gui::scene::Canvas;
use crate::gui::theme::{self, Font, GAP, HALF_GAP, SMALL_RADIUS, THIN_LINE};
use crate::gui::widgets::{ChoiceGrid, GridCell, GridResponse, GridWords, Text, centred};
use crate::gui::words::{self, label, text};
use crate::rules::{Rules, shipped_named};
use crate::store::{LookSettings, Settings};
use eframe::egui::{Rect, Response, Ui, Vec2, vec2};
use std::sync::Arc;

const SMALLEST_CARD: Vec2 = vec2(62.0, 52.0);
/// With more cards than this across and down, the pictures say too little, and the gallery scrolls instead.
const MOST_IN_VIEW: Vec2 = vec2(7.9, 3.5);
/// Width over height.
const BEST_SHAPE: f32 = 0.85;
const COLUMNS_WHEN_SCROLLING: usize = 5;
/// The top of another row shows that there are more.
const ROWS_WHEN_SCROLLING: f32 = 2.5;
/// The name's share of a card's height, and the limits on that.
const NAME_SHARE: f32 = 0.21;
const LOWEST_NAME: f32 = 18.0;
const LOWEST_TWO_LINES: f32 = 26.0;
const TALLEST_NAME: f32 = 32.0;
/// Clear of the cursor's ring.
const PICTURE_INSET: f32 = 6.0;
const PLUS_SHARE: f32 = 0.4;
const NAME: Font = Font::display(18.0);

/// Keeps the boards in the pictures, each of which the bot plays when its card first comes into view.
#[derive(Default)]
pub struct RuleGallery {
    samples: Vec<Sample>,
}

/// What a gallery offers.
pub struct Offer<'a> {
    pub rule_sets: Vec<Arc<Rules>>,
    pub chosen: &'a Rules,
    /// Whether a last card leads to the editor.
    pub has_own_card: bool,
}

/// What the player did in a gallery. A choice of rules is already in the settings.
pub struct GalleryResponse {
    pub response: Response,
    /// Enter was pressed on the card that was chosen already.
    pub confirmed: bool,
    pub wants_own_rules: bool,
}

impl RuleGallery {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        space: Rect,
        offer: &Offer,
        settings: &mut Settings,
    ) -> GalleryResponse {
        let rule_sets = &offer.rule_sets;
        self.samples.retain(|sample| rule_sets.contains(sample.rules()));
        let chosen = rule_sets.iter().position(|rules| rules.name == offer.chosen.name).unwrap_or(0);
        let grid = grid_for(space, rule_sets.len() + usize::from(offer.has_own_card), chosen);
        let words = |index: usize| card_words(rule_sets.get(index));
        let look = settings.look;
        let GridResponse { response, picked, confirmed } = grid.show(ui, space, words, |ui, cell| {
            self.draw_card(ui, canvas, cell, rule_sets.get(cell.index), look);
        });
        if let Some(rules) = picked.and_then(|index| rule_sets.get(index)) {
            settings.choose_rules(rules.name.clone());
        }
        GalleryResponse { response, confirmed, wants_own_rules: picked == Some(rule_sets.len()) }
    }

    /// Without rules, it is the card for making one's own.
    fn draw_card(
        &mut self,
        ui: &Ui,
        canvas: &mut Canvas,
        cell: &GridCell,
        rules: Option<&Arc<Rules>>,
        look: LookSettings,
    ) {
        let colours = theme::colours(ui);
        cell.draw_background(ui);
        let name_height = (cell.rect.height() * NAME_SHARE).clamp(LOWEST_NAME, TALLEST_NAME);
        let inner = cell.rect.shrink(PICTURE_INSET).with_max_y(cell.rect.bottom() - HALF_GAP);
        let (picture, name) = inner.split_top_bottom_at_y(inner.bottom() - name_height);
        let ink = if cell.is_chosen { colours.on_accent } else { colours.text };
        let Some(rules) = rules else { return draw_own_card(ui, inner, name_height, look) };
        let font = NAME.within_height(name_height - THIN_LINE);
        let title = words::rules_title(&rules.name);
        let is_own = shipped_named(&rules.name).is_none();
        let title = if is_own { Text::players(&title, font) } else { Text::line(&title, font) };
        title.centred().colour(ink).draw(ui, name.expand2(vec2(HALF_GAP, 0.0)));
        let sample = self.sample_of(rules);
        canvas
            .in_front(|canvas| canvas.clipped_to(ui.clip_rect(), |canvas| sample.draw_picture(canvas, picture, look)));
    }

    fn sample_of(&mut self, rules: &Arc<Rules>) -> &Sample {
        let index = self.samples.iter().position(|sample| sample.rules() == rules).unwrap_or_else(|| {
            self.samples.push(Sample::preview(rules));
            self.samples.len() - 1
        });
        &self.samples[index]
    }
}

fn card_words(rules: Option<&Arc<Rules>>) -> GridWords {
    match rules {
        Some(rules) => GridWords { name: words::rules_title(&rules.name), about: Some(words::rules_about(rules)) },
        None => {
            let label = label!("modes-own-rules");
            GridWords { name: label.text, about: Some(label.about) }
        }
    }
}

/// Its words are longer than a name, so they always have room for two lines.
fn draw_own_card(ui: &Ui, inner: Rect, name_height: f32, look: LookSettings) {
    let (picture, words) = inner.split_top_bottom_at_y(inner.bottom() - name_height.max(LOWEST_TWO_LINES));
    ui.painter().rect_filled(picture, SMALL_RADIUS, theme::colours(ui).hovered());
    let side = (picture.size().min_elem() * PLUS_SHARE).max(LOWEST_NAME);
    emblems::NEW_RULES.draw(ui, centred(picture, Vec2::splat(side)), look);
    Text::paragraph(&text!("modes-own-rules"), Font::TAB).centred().draw(ui, words.expand2(vec2(HALF_GAP, 0.0)));
}

/// The columns that make the cards largest with all of them in view, if any do.
fn grid_for(space: Rect, count: usize, chosen: usize) -> ChoiceGrid {
    let card_in = |columns: usize| {
        let across_and_down = vec2(columns as f32, count.div_ceil(columns) as f32);
        (space.size() + Vec2::splat(GAP)) / across_and_down - Vec2::splat(GAP)
    };
    let smallest = SMALLEST_CARD.max(space.size() / MOST_IN_VIEW);
    let fits = |&columns: &usize| card_in(columns).max(smallest) == card_in(columns);
    let size = |columns: usize| card_in(columns).x.min(card_in(columns).y * BEST_SHAPE);
    let best = (1..=count).rev().filter(fits).max_by(|&one, &other| size(one).total_cmp(&size(other)));
    let cell_height = match best {
        Some(columns) => card_in(columns).y,
        None => (space.height() / ROWS_WHEN_SCROLLING - GAP).max(SMALLEST_CARD.y),
    };
    let columns = best.unwrap_or(COLUMNS_WHEN_SCROLLING);
    ChoiceGrid { label: label!("choose-rules"), count, chosen, columns, cell_height, gap: GAP }
}
