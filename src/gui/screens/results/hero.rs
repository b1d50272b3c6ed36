//! Draws the headline: as a poster where there is room, and otherwise as a strip.

use super::headline::Headline;
use super::reveal::Reveal;
use crate::gui::parts::emblems;
use crate::gui::scene::Canvas;
use crate::gui::theme::{self, Font, GAP, GUTTER, HALF_GAP, LINE_HEIGHT, RADIUS};
use crate::gui::widgets::{Text, announce, centred, faded, glow, slab, split_bottom, split_left, split_top};
use crate::store::LookSettings;
use eframe::egui::{Align, Align2, Color32, Mesh, Rect, Ui, Vec2, lerp, vec2};
use std::f32::consts::TAU;

const FIGURE: Font = Font::display(88.0);
const FIGURE_HEIGHT: f32 = 100.0;
const BADGE: Font = Font::shout(32.0);
const BADGE_HEIGHT: f32 = 54.0;
/// A badge lands from this much larger than it ends.
const BADGE_SWELL: f32 = 14.0;
const REMARKS_HEIGHT: f32 = 44.0;
const TALLEST_POSTER: f32 = 500.0;
/// An emblem's share of the space over the badge, and a trophy's.
const EMBLEM_SHARE: f32 = 0.62;
const TROPHY_SHARE: f32 = 0.78;
/// How far the light behind an emblem reaches, as a multiple of the height of its space.
const LIGHT_REACH: f32 = 1.5;
const LIGHT_OPACITY: f32 = 0.3;
const RAY_COUNT: usize = 12;
const RAY_REACH: f32 = 0.85;
const RAY_OPACITY: f32 = 0.42;
/// How far the rays turn before they rest, in whole turns.
const RAY_TURNS: f32 = 0.125;
/// Of a strip's width, for the main figure.
const MAIN_SHARE: f32 = 0.46;
/// Of a strip's height, for the verdict.
const VERDICT_SHARE: f32 = 0.56;

/// A headline at one moment of its reveal.
pub struct Hero<'a> {
    pub headline: &'a Headline,
    /// The main figure, as far as it has been counted.
    pub counted: &'a str,
    pub reveal: Reveal,
    pub look: LookSettings,
}

impl Hero<'_> {
    pub fn draw_poster(&self, ui: &mut Ui, canvas: &mut Canvas, space: Rect) {
        let space = centred(space, vec2(space.width(), TALLEST_POSTER));
        let (rest, remarks) = split_bottom(space, REMARKS_HEIGHT);
        let (rest, verdict) = split_bottom(rest, BADGE_HEIGHT);
        let (rest, figure) = split_bottom(rest, FIGURE_HEIGHT + LINE_HEIGHT);
        self.draw_emblem(ui, canvas, rest);
        self.draw_figure(ui, figure, Align::Center);
        self.draw_verdict(ui, verdict, Align::Center);
        self.draw_remarks(ui, if self.headline.verdict.is_empty() { verdict } else { remarks }, Align::Center);
    }

    pub fn draw_strip(&self, ui: &mut Ui, canvas: &mut Canvas, space: Rect) {
        let (emblem, space) = split_left(space, space.height());
        self.draw_emblem(ui, canvas, emblem);
        let (left, right) = space.split_left_right_at_fraction(MAIN_SHARE);
        let (verdict, remarks) = right.with_min_x(right.left() + GUTTER).split_top_bottom_at_fraction(VERDICT_SHARE);
        self.draw_figure(ui, left, Align::Min);
        self.draw_verdict(ui, verdict, Align::Max);
        self.draw_remarks(ui, remarks.with_min_y(remarks.top() + 1.0), Align::Max);
    }

    /// How much of a triumph shows yet. It is kept back until the count is over.
    fn triumph(&self) -> f32 {
        if self.headline.is_triumph { self.reveal.verdict() } else { 0.0 }
    }

    /// The mode's own, which a triumph turns into a trophy.
    fn draw_emblem(&self, ui: &mut Ui, canvas: &mut Canvas, space: Rect) {
        let colours = theme::colours(ui);
        let triumph = self.triumph();
        let side = space.size().min_elem();
        let gold_light = emblems::TROPHY.colour(self.look);
        if !colours.is_plain() {
            let light =
                self.headline.emblem.colour(self.look).lerp_to_gamma(gold_light, triumph).gamma_multiply(LIGHT_OPACITY);
            canvas.glow(Rect::from_center_size(space.center(), Vec2::splat(side * LIGHT_REACH)), light);
        }
        if triumph < 1.0 {
            let place = centred(space, Vec2::splat(side * EMBLEM_SHARE));
            self.headline.emblem.draw(&faded(ui, 1.0 - triumph), place, self.look);
        }
        if triumph > 0.0 {
            if !colours.is_plain() {
                draw_rays(ui, space, self.reveal.rays(), gold_light);
            }
            let share = lerp(EMBLEM_SHARE..=TROPHY_SHARE, triumph);
            emblems::TROPHY.draw(&faded(ui, triumph), centred(space, Vec2::splat(side * share)), self.look);
        }
    }

    /// It counts in the place and type of its final value, from the right, so that no digit moves until it is over.
    fn draw_figure(&self, ui: &Ui, space: Rect, align: Align) {
        let colours = theme::colours(ui);
        let main = &self.headline.main;
        let (caption, figure) = space.split_top_bottom_at_y(space.top() + Font::TAB.line_height());
        let caption_text = Text::players(&main.caption, Font::TAB).align(Align2([align, Align::Min]));
        caption_text.colour(colours.quiet).draw(ui, caption);

        let font = Text::figure(&main.value, FIGURE).font_in(ui, figure);
        let snugness = self.reveal.verdict();
        let size = vec2(Text::settling_figure(&main.value, font, snugness).width(ui).ceil(), figure.height());
        let place = Align2([align, Align::Center]).align_size_within_rect(size, figure);
        let ink = colours.text.lerp_to_gamma(colours.gold(), self.triumph());
        Text::settling_figure(self.counted, font, snugness).align(Align2::RIGHT_CENTER).colour(ink).draw(ui, place);
        announce(ui, space, &main.in_a_sentence());
    }

    fn draw_verdict(&self, ui: &mut Ui, space: Rect, align: Align) {
        let words = &self.headline.verdict;
        let align = Align2([align, Align::Center]);
        announce(ui, space, words);
        let arrived = self.reveal.verdict();
        let ui = &faded(ui, arrived);
        if !self.headline.is_triumph {
            Text::paragraph(words, Font::HEADING).align(align).draw(ui, space);
            return;
        }
        let padding = vec2(space.height().min(BADGE_HEIGHT) / 2.0, HALF_GAP / 2.0);
        let font = Text::line(words, BADGE).font_in(ui, space.shrink2(padding));
        let size = vec2(Text::line(words, font).width(ui).ceil() + 2.0 * padding.x, space.height());
        let badge = align.align_size_within_rect(size.min(space.size()), space);
        let landing = badge.expand(BADGE_SWELL * (1.0 - arrived));
        // The badge is as bright in every theme.
        let colours = theme::Colours::DARK;
        glow(ui, landing, colours.gold().gamma_multiply(LIGHT_OPACITY));
        slab(ui, landing, RADIUS, colours.gold());
        Text::line(words, font).centred().colour(colours.on_accent).draw(ui, badge.shrink2(vec2(GAP, 0.0)));
    }

    /// The later ones give way in a low space.
    fn draw_remarks(&self, ui: &mut Ui, space: Rect, align: Align) {
        let quiet = theme::colours(ui).quiet;
        let arriving = faded(ui, self.reveal.verdict());
        let mut rest = space;
        for remark in self.headline.remarks.iter().take(Font::CELL.lines_within(space.height())) {
            let (line, _) = split_top(rest, Font::CELL.line_height().min(rest.height()));
            Text::line(remark, Font::CELL).align(Align2([align, Align::Min])).colour(quiet).draw(&arriving, line);
            announce(ui, line, remark);
            rest = rest.with_min_y(line.bottom());
        }
    }
}

/// Spokes of light that grow out from the middle of `space` as `share` goes to 1, turning as they do.
fn draw_rays(ui: &Ui, space: Rect, share: f32, colour: Color32) {
    let reach = (space.height() * RAY_REACH).min(space.width() / 2.0) * share;
    let half_step = TAU / RAY_COUNT as f32 / 2.0;
    let mut mesh = Mesh::default();
    for ray in 0..RAY_COUNT {
        let angle = (2 * ray) as f32 * half_step + share * RAY_TURNS * TAU - half_step / 2.0;
        let first = mesh.vertices.len() as u32;
        mesh.colored_vertex(space.center(), colour.gamma_multiply(RAY_OPACITY));
        for edge in [angle, angle + half_step] {
            mesh.colored_vertex(space.center() + Vec2::angled(edge) * reach, Color32::TRANSPARENT);
        }
        mesh.add_triangle(first, first + 1, first + 2);
    }
    ui.painter().add(mesh);
}
