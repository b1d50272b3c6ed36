//! The garbage meter: a segment for each attack, from the floor up in the order in which they will rise.

use super::BoardView;
use eframe::egui::Color32;

/// One attack, in rows above the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeterSegment {
    pub bottom: u32,
    /// It is cut off at the top of the well.
    pub top: u32,
    pub rows: u32,
    /// It can be cancelled, but can't rise yet.
    pub is_in_flight: bool,
}

impl BoardView<'_> {
    /// Those that begin above the well are left out.
    pub fn meter(&self) -> Vec<MeterSegment> {
        let well_rows = self.game.rules().board.rows() as u32;
        let mut segments = Vec::new();
        let mut bottom = 0;
        for attack in self.game.position().incoming_attacks() {
            if bottom >= well_rows {
                break;
            }
            let rows = attack.garbage.rows;
            let top = (bottom + rows).min(well_rows);
            segments.push(MeterSegment { bottom, top, rows, is_in_flight: attack.lands > self.game.now() });
            bottom = top;
        }
        segments
    }

    pub fn meter_colour(&self, segment: MeterSegment) -> Color32 {
        if segment.is_in_flight { self.paint.colours.gold() } else { self.paint.alarm() }
    }
}
