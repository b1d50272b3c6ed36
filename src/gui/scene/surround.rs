//! What stands around a well in each arrangement: its frame, its trays and its meters.

use super::bezel::{Bezel, Filling, Gauge};
use super::console::draw_box;
use super::meter::MeterSegment;
use super::{BoardView, Finish, Layout, Well};
use crate::engine::DasCharge;
use crate::gui::theme::{Character, FrameColours};
use crate::rules::Arrangement;
use eframe::egui::Rect;

/// The hold tray while a hold would end the game. Its outline is in the layout's units.
const WARNING_OUTLINE: f32 = 0.12;
const WARNING_OPACITY: f32 = 0.3;
/// In points.
const DIVIDER_WIDTH: f32 = 4.0;

// The meters lie just outside the well. These are their edges, in cells from it.
const METER_NEAR: f32 = 0.04;
const METER_FAR: f32 = 0.3;
/// Between two attacks.
const METER_GAP: f32 = 0.15;
const DAS_METER_NEAR: f32 = 0.45;
const DAS_METER_FAR: f32 = 0.7;

impl BoardView<'_> {
    pub(super) fn frame_colours(&self) -> FrameColours {
        let paint = self.paint;
        let colours = match paint.character() {
            _ if self.is_in_danger() => FrameColours::plain(paint.colours.danger),
            Character::Classic | Character::Console => return paint.frame(),
            Character::Modern if self.progress.last_few.is_some() => FrameColours::plain(paint.colours.gold()),
            Character::Modern => paint.frame(),
        };
        let changed = |colour| self.effects.frame_colour(colour, paint, self.now);
        FrameColours { top: changed(colours.top), foot: changed(colours.foot) }
    }

    pub(super) fn draw_surround(
        &self,
        well: &mut Well,
        layout: &Layout,
        left_tray: Option<Rect>,
        right_tray: Option<Rect>,
    ) {
        let trays = [left_tray, right_tray].into_iter().flatten();
        match layout.arrangement {
            _ if self.has_bezel(layout) => {
                let links = self.game.position().tally().chain.difficult.into();
                let chain = self.game.rules().scoring.rewards_chains().then_some(links);
                let flare = if self.paint.moves() { self.effects.swell(self.now) } else { 0.0 };
                Bezel { colours: self.frame_colours(), gauge: self.gauge(), chain, flare, left_tray, right_tray }
                    .draw(well, layout);
            }
            Arrangement::Boxes => {
                draw_box(well.canvas, well.grid.rect, layout.unit, self.frame_colours().top, self.paint);
                for tray in trays {
                    draw_box(well.canvas, tray, layout.unit, self.paint.frame().top, self.paint);
                }
                well.grid_lines();
            }
            Arrangement::SidePanel => {
                well.frame(self.paint.colours.disabled());
                let divider = well.grid.rect.right()..=well.grid.rect.right() + DIVIDER_WIDTH;
                well.canvas.fill(Rect::from_x_y_ranges(divider, layout.right.y_range()), self.frame_colours().top);
            }
            Arrangement::Framed | Arrangement::NextAbove | Arrangement::Bare => {
                well.frame(self.frame_colours().top);
                for tray in trays {
                    well.canvas.fill(tray, self.paint.colours.surface);
                }
            }
        }
        if !self.has_bezel(layout) {
            self.draw_garbage_meter(well);
        }
        if self.warns_against_hold() {
            let danger = self.paint.colours.danger;
            let tray = layout.inside_tray(layout.hold_tray());
            well.canvas.fill(tray, danger.gamma_multiply(WARNING_OPACITY));
            well.canvas.add(tray, danger, Finish { outline: layout.unit * WARNING_OUTLINE, ..Finish::default() });
        }
    }

    /// Garbage on its way outranks progress.
    fn gauge(&self) -> Gauge {
        let rows = self.game.rules().board.rows() as u32;
        let filling = |segment: MeterSegment| Filling {
            from: segment.bottom as f32 / rows as f32,
            to: segment.top as f32 / rows as f32,
            colour: Some(self.meter_colour(segment)),
        };
        let attacks: Vec<Filling> = self.meter().into_iter().map(filling).collect();
        if attacks.is_empty() {
            let progress = Filling { from: 0.0, to: self.progress.share.min(1.0), colour: None };
            return Gauge { fillings: vec![progress], parts: self.progress.parts };
        }
        Gauge { fillings: attacks, parts: rows }
    }

    fn draw_garbage_meter(&self, well: &mut Well) {
        let grid = well.grid;
        for segment in self.meter() {
            let foot = grid.point(-METER_FAR, segment.bottom as f32);
            let bar = Rect::from_two_pos(foot, grid.point(-METER_NEAR, segment.top as f32 - METER_GAP));
            well.canvas.fill(bar, self.meter_colour(segment));
        }
    }

    pub(super) fn draw_das_meter(&self, well: &mut Well) {
        let Some(DasCharge { count, full }) = self.game.das_charge() else { return };
        let grid = well.grid;
        let colours = self.paint.colours;
        let bar = |share: f32| {
            let length = f32::from(grid.columns) * share;
            Rect::from_two_pos(grid.point(0.0, -DAS_METER_NEAR), grid.point(length, -DAS_METER_FAR))
        };
        // The NES's counter falls back to 10 of 16 after each repeat, so from there up the charge has been kept.
        let is_charged = count * 16 >= full * 10;
        well.canvas.fill(bar(1.0), colours.raised);
        well.canvas.fill(bar(count as f32 / full as f32), if is_charged { colours.good } else { colours.danger });
    }
}
