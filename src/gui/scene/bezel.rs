//! The frame that makes one object of well, hold and queue, with gauges sunk into its walls and its floor.
//!
//! Lengths are in the layout's units.

use super::layout::WALL;
use super::{Finish, Layout, Well};
use crate::gui::theme::FrameColours;
use eframe::egui::{Color32, Rect, Vec2, remap_clamp, vec2};

/// On each side of a gauge.
const LIP: f32 = 0.11;
const TRAY_BORDER: f32 = 0.13;
const TRAY_RADIUS: f32 = 0.42;
const HALO: f32 = 0.9;
const HALO_STRENGTH: f32 = 0.36;
/// The bright head of a gauge, and the reach of its light.
const HEAD: f32 = 0.3;
const HEAD_GLOW: f32 = 0.9;
const BETWEEN_FILLINGS: f32 = 0.22;

/// What a wall's gauge shows.
pub struct Gauge {
    /// From the floor up.
    pub fillings: Vec<Filling>,
    /// It is notched into so many parts.
    pub parts: u32,
}

/// A stretch of a gauge, between two shares of its height.
#[derive(Clone, Copy)]
pub struct Filling {
    pub from: f32,
    pub to: f32,
    /// `None` for the frame's own.
    pub colour: Option<Color32>,
}

pub struct Bezel {
    pub colours: FrameColours,
    pub gauge: Gauge,
    /// Quads and spins in a row, under rules that pay for that.
    pub chain: Option<u32>,
    /// From 0 to 1, while the frame flares.
    pub flare: f32,
    pub left_tray: Option<Rect>,
    pub right_tray: Option<Rect>,
}

impl Bezel {
    pub fn draw(&self, well: &mut Well, layout: &Layout) {
        let trays = [self.left_tray, self.right_tray];
        let wall = well.canvas.whole(WALL * layout.unit);
        let inside = well.grid.rect;
        let body = inside.expand(wall).with_min_y(inside.top());
        if well.paint.glows() {
            self.draw_halo(well, layout, body);
        }
        well.pane(inside.expand(wall / 2.0).with_min_y(inside.top()));
        well.grid_lines();
        for tray in trays.into_iter().flatten() {
            self.draw_tray(well, layout, tray);
        }
        if let Some(marquee) = layout.marquee() {
            self.draw_marquee(well, layout, Rect::from_x_y_ranges(body.x_range(), marquee.y_range()));
        }
        // The well is open at the top, so the outline's own top is cut away.
        let outline = Finish { outline: wall, ..Finish::rounded(wall * 1.2) };
        self.draw_part(well, body.with_min_y(body.top() - 2.0 * wall), body, outline);
        self.draw_gauges(well, layout, wall);
        self.draw_chain(well, layout, wall);
    }

    fn colour_at(&self, well: &Well, y: f32) -> Color32 {
        let FrameColours { top, foot } = self.colours;
        top.lerp_to_gamma(foot, remap_clamp(y, well.grid.rect.y_range(), 0.0..=1.0))
    }

    /// As much of a shape as lies within `shown`, in the frame's colours.
    fn draw_part(&self, well: &mut Well, shape: Rect, shown: Rect, finish: Finish) {
        let top = Some(self.colour_at(well, shape.top()));
        let foot = self.colour_at(well, shape.bottom());
        well.canvas.clipped_to(shown, |canvas| canvas.add(shape, foot, Finish { top, ..finish }));
    }

    /// It rises from the floor, and is gone by the top.
    fn draw_halo(&self, well: &mut Well, layout: &Layout, body: Rect) {
        let reach = HALO * layout.unit * (1.0 + self.flare);
        let foot = self.colours.foot;
        let light = well.paint.light(foot, (HALO_STRENGTH * (1.0 + 1.6 * self.flare)).min(1.0));
        let finish = Finish {
            outline: reach + WALL * layout.unit / 2.0,
            softness: reach,
            top: Some(Color32::TRANSPARENT),
            ..Finish::rounded(reach + WALL * layout.unit)
        };
        well.canvas.add(body.expand(reach), light, finish);
    }

    /// It grows out of the wall, so its corners on that side are cut away.
    fn draw_tray(&self, well: &mut Well, layout: &Layout, tray: Rect) {
        let radius = TRAY_RADIUS * layout.unit;
        let border = well.canvas.whole(TRAY_BORDER * layout.unit);
        let is_on_left = tray.center().x < well.grid.rect.center().x;
        let shape =
            if is_on_left { tray.with_max_x(tray.right() + radius) } else { tray.with_min_x(tray.left() - radius) };
        let shown = tray.expand2(vec2(well.canvas.pixel(), 0.0));
        let title = layout.title_of(tray);
        well.pane(shape.shrink(border).intersect(shown).with_min_y(title.bottom()));
        self.draw_part(well, shape, shown, Finish { outline: border, ..Finish::rounded(radius) });
        self.draw_part(well, shape, shown.with_max_y(title.bottom()), Finish::rounded(radius));
    }

    /// It stands on the walls, and closes the well.
    fn draw_marquee(&self, well: &mut Well, layout: &Layout, marquee: Rect) {
        let radius = TRAY_RADIUS * layout.unit;
        let border = well.canvas.whole(TRAY_BORDER * layout.unit);
        let shape = marquee.with_max_y(marquee.bottom() + radius);
        well.pane(shape.shrink(border).intersect(marquee));
        self.draw_part(well, shape, marquee, Finish { outline: border, ..Finish::rounded(radius) });
        self.draw_part(well, marquee.with_min_y(marquee.bottom() - border), marquee, Finish::default());
    }

    fn draw_gauges(&self, well: &mut Well, layout: &Layout, wall: f32) {
        let inside = well.grid.rect;
        let lip = well.canvas.whole(LIP * layout.unit);
        let round = Finish::rounded(wall);
        let pixel = well.canvas.pixel();
        for left in [inside.left() - wall, inside.right()] {
            let groove = Rect::from_x_y_ranges(left + lip..=left + wall - lip, inside.top() + lip..=inside.bottom());
            let height_at = |share: f32| groove.bottom() - groove.height() * share;
            well.canvas.add(groove, self.groove_colour(well), round);
            let mut surface = groove.bottom();
            let mut surface_colour = Color32::TRANSPARENT;
            for filling in &self.gauge.fillings {
                let gap = if filling.from > 0.0 { BETWEEN_FILLINGS * layout.unit } else { 0.0 };
                let filled = groove.with_min_y(height_at(filling.to)).with_max_y(height_at(filling.from) - gap);
                let liquid = |y| filling.colour.unwrap_or(well.paint.at_its_purest(self.colour_at(well, y)));
                let foot = liquid(filled.bottom());
                surface = filled.top();
                surface_colour = liquid(surface);
                well.canvas.add(filled, foot, Finish { top: Some(surface_colour), ..round });
            }
            for part in 1..self.gauge.parts {
                let y = height_at(part as f32 / self.gauge.parts as f32);
                let ink =
                    if y > surface { self.groove_colour(well) } else { self.colour_at(well, y).gamma_multiply(0.45) };
                well.canvas.add(groove.with_min_y(y - pixel).with_max_y(y + pixel), ink, Finish::rounded(pixel));
            }
            if surface < groove.bottom() && well.paint.glows() {
                let head = groove.with_min_y(surface).with_max_y(groove.bottom().min(surface + HEAD * layout.unit));
                well.canvas.add(head, Color32::WHITE, round);
                well.canvas.glow(head.expand(HEAD_GLOW * layout.unit), well.paint.light(surface_colour, 0.6));
            }
        }
    }

    /// A lamp for each link, along the floor.
    fn draw_chain(&self, well: &mut Well, layout: &Layout, wall: f32) {
        const LAMPS: u32 = 5;
        let Some(chain) = self.chain else { return };
        let inside = well.grid.rect;
        let lip = well.canvas.whole(LIP * layout.unit);
        let step = inside.width() / LAMPS as f32;
        for lamp in 0..LAMPS {
            let corner = inside.left_bottom() + vec2(step * lamp as f32, 0.0);
            let groove = Rect::from_min_size(corner, vec2(step, wall)).shrink2(vec2(lip / 2.0, lip));
            well.canvas.add(groove, self.groove_colour(well), Finish::rounded(wall));
            if lamp < chain {
                let gold = well.paint.colours.gold();
                well.canvas.add(groove.shrink2(Vec2::splat(well.canvas.pixel())), gold, Finish::rounded(wall));
            }
        }
    }

    fn groove_colour(&self, well: &Well) -> Color32 {
        let foot = self.colours.foot;
        well.paint.colours.well.lerp_to_gamma(foot, 0.1)
    }
}
