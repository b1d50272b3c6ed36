//! The finesse drill: a target on an empty board, repeated until it is hit with the fewest presses.

use super::guide::{advise, show_keys};
use crate::coach::drill::Drill;
use crate::gui::audio::Cue;
use crate::gui::desk::Desk;
use crate::gui::play::{Session, fresh_seed};
use crate::gui::scene::{Grid, Well};
use crate::round::{Edit, Start};
use crate::rules::Deal;
use crate::search::finesse::{Spot, Stroke, fewest};
use crate::search::moves::Placement;
use eframe::egui::{Rect, Ui};
use std::collections::VecDeque;

/// Older faults have probably been mended.
const GAMES_REMEMBERED: usize = 30;
/// The active piece and every preview.
const TARGETS_AHEAD: usize = 7;

pub struct Drilling {
    drill: Drill,
    targets: VecDeque<Placement>,
    /// The keys for the present target, once it has been missed.
    answer: Option<Vec<Stroke>>,
    streak: u32,
}

impl Drilling {
    pub fn new(desk: &Desk, session: &mut Session) -> Self {
        let rules = session.round().rules();
        let (fingerprint, records) = (rules.fingerprint(), desk.scores().map_or(&[][..], |scores| scores.records()));
        let recent = records.iter().rev().filter(|record| record.fingerprint == fingerprint).take(GAMES_REMEMBERED);
        let drill = Drill::new(rules, recent.flat_map(|record| record.misses()), fresh_seed());
        let mut drilling = Self { drill, targets: VecDeque::new(), answer: None, streak: 0 };
        drilling.deal(session);
        drilling
    }

    fn deal(&mut self, session: &mut Session) {
        let wanted = TARGETS_AHEAD - self.targets.len();
        self.targets.extend((0..wanted).filter_map(|_| self.drill.pick()));
        let pieces: Vec<_> = self.targets.iter().map(|target| target.pose.piece).collect();
        session.edit(Edit::Load(Start::default().with_queue(&pieces)));
    }

    pub fn update(&mut self, desk: &Desk, session: &mut Session) {
        let (Some((lock, fault)), Some(&target)) = (session.locks.first(), self.targets.front()) else { return };
        let rules = session.round().rules();
        let clean = lock.cells == target.cells(rules) && fault.is_none();
        self.drill.note(Spot::of(rules, target.pose), clean);
        if clean {
            self.targets.pop_front();
            (self.answer, self.streak) = (None, self.streak + 1);
        } else {
            let (rotation, stack) = (&rules.rotation, lock.before.stack());
            let entry = rotation.stepped_in(stack, rotation.spawn(rules.board, Deal::of(target.pose.piece)));
            (self.answer, self.streak) = (fewest(rules, stack, entry, target), 0);
            desk.sound(Cue::Fault);
        }
        self.deal(session);
    }

    pub fn draw(&self, ui: &Ui, desk: &mut Desk, session: &Session, grid: Grid, foot: Rect) {
        let (rules, paint) =
            (session.round().rules(), &desk.paint(session.round().rules(), session.round().tally().level));
        if let Some(target) = self.targets.front() {
            Well { canvas: &mut desk.canvas, grid, paint }.target(target.cells(rules), paint.colours.text);
        }
        match (&self.answer, self.streak) {
            (Some(answer), _) => show_keys(ui, desk, rules, foot, "Try", answer),
            (None, 0) => advise(ui, foot, "Put the piece on the dots, with as few presses as you can."),
            (None, streak) => advise(ui, foot, &format!("{streak} in a row")),
        }
    }
}
