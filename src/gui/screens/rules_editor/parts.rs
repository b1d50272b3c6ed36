//! A row for each part of a rule set that the editor can change. The choices are taken from the shipped rule sets.

use crate::gui::widgets::Row;
use crate::gui::words::rules_title;
use crate::reading::Within;
use crate::rules::{
    EntryDelay, Gravity, GravityStep, Level, LockRule, Millis, Randomizer, Rules, Ticks, Time, shipped,
};
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, rules: &mut Rules, base: &Rules) {
    Row::new("Width", "The columns of the well.").number(ui, &mut rules.board.width, [32, 1], "");
    Row::new("Height", "The rows of the well.").number(ui, &mut rules.board.height, [40, 1], "");
    let rotations = borrowed(base, |from| from.rotation.clone());
    if Row::new("Rotation", "The shapes, where they appear, and how they kick.")
        .choice(ui, &mut rules.rotation, &rotations)
        .changed()
    {
        rules.board.hidden = Within::new(base.board.hidden.get().max(rules.rotation.headroom()));
    }
    let randomizers = [
        (Randomizer::Bag, "Bag of seven"),
        (Randomizer::Uniform, "Pure chance"),
        (Randomizer::History { draws: Within::new(4) }, "Avoids the last four"),
        (Randomizer::ShiftRegister, "As NES"),
    ];
    Row::new("Randomizer", "Which piece comes next.").choice(ui, &mut rules.queue.randomizer, &randomizers);
    Row::new("Previews", "The pieces shown in the queue.").number(ui, &mut rules.queue.previews, [6, 1], "");
    Row::new("Hold", "Whether a piece can be put by for later.").toggle(ui, &mut rules.queue.hold);
    Row::new("Hard drop", "Whether a piece can be dropped and locked at once.").toggle(ui, &mut rules.queue.hard_drop);
    Row::new("Ghost", "Whether an outline shows where the piece will land.").toggle(ui, &mut rules.queue.ghost);
    gravity(ui, rules, base);
    lock(ui, rules, base);
    let mut entry = if let EntryDelay::Fixed(delay) = rules.delays.entry { delay } else { Within::new(10) };
    if delay(ui, Row::new("Entry delay", "The wait before the next piece."), &mut entry, rules.time) {
        rules.delays.entry = EntryDelay::Fixed(entry);
    }
    delay(ui, Row::new("Clear delay", "The extra wait after rows clear."), &mut rules.delays.clear, rules.time);
    Row::new("Scoring", "The points for clears.").choice(
        ui,
        &mut rules.scoring,
        &borrowed(base, |from| from.scoring.clone()),
    );
}

/// Each different form of a part, named for the first rule set that has it.
fn borrowed<T: PartialEq>(base: &Rules, part: impl Fn(&Rules) -> T) -> Vec<(T, String)> {
    let mut forms: Vec<(T, String)> = Vec::new();
    for rules in [base].into_iter().chain(shipped().iter().map(|rules| &**rules)) {
        let form = part(rules);
        if forms.iter().all(|(known, _)| *known != form) {
            forms.push((form, format!("As {}", rules_title(&rules.name))));
        }
    }
    forms
}

/// A curve goes together with its levels, and is converted to these rules' ticks.
fn gravity(ui: &mut Ui, rules: &mut Rules, base: &Rules) {
    let rate = |time: Time| time.ticks(Millis(1_000_000)).0;
    let converted = |from: &Rules| {
        let ticks =
            |step: &GravityStep| (u64::from(step.2.get()) * rate(base.time) + rate(from.time) / 2) / rate(from.time);
        let steps = from
            .gravity
            .steps
            .iter()
            .map(|step| GravityStep(step.0, step.1, Within::new(ticks(step).min(u32::MAX.into()) as u32)));
        (Gravity { steps: steps.collect(), ..from.gravity }, from.levels)
    };
    let steady = |rows: u32, instant_from| {
        let step = GravityStep(Level(0), Within::new(rows), Within::new(base.time.ticks(Millis(1000)).0 as u32));
        (Gravity { instant_from, steps: vec![step] }, base.levels)
    };
    let mut curves = borrowed(base, converted);
    curves.extend([1, 3, 10, 30].map(|rows| (steady(rows, None), format!("Always {rows} a second"))));
    curves.push((steady(1, Some(Level(0))), "Always instant".into()));
    let mut chosen = (rules.gravity.clone(), rules.levels);
    Row::new("Gravity", "How fast pieces fall, and how levels rise.").choice(ui, &mut chosen, &curves);
    (rules.gravity, rules.levels) = chosen;
}

fn lock(ui: &mut Ui, rules: &mut Rules, base: &Rules) {
    let wait = match rules.lock {
        LockRule::StepReset { delay } | LockRule::MoveReset { delay, .. } => delay,
        LockRule::BlockedFall { .. } => Within::new(base.time.ticks(Millis(500)).0 as u32),
    };
    let resets = if let LockRule::MoveReset { resets, .. } = base.lock { resets } else { Within::new(15) };
    let kinds = [
        (LockRule::MoveReset { delay: wait, resets }, "Moves delay it"),
        (LockRule::StepReset { delay: wait }, "After a delay"),
        (LockRule::BlockedFall { soft_drop_locks: false }, "At the next fall"),
        (LockRule::BlockedFall { soft_drop_locks: true }, "At a fall or soft drop"),
    ];
    Row::new("Lock", "When a piece that has landed locks.").choice(ui, &mut rules.lock, &kinds);
    if let LockRule::StepReset { delay: wait } | LockRule::MoveReset { delay: wait, .. } = &mut rules.lock {
        delay(ui, Row::new("Lock delay", "How long a piece can rest before it locks."), wait, rules.time);
    }
}

/// A slider over ticks that shows milliseconds. Says whether it was moved.
fn delay(ui: &mut Ui, row: Row, delay: &mut Within<0, 60_000>, time: Time) -> bool {
    let [most, step] = [2000, 10].map(|millis| time.ticks(Millis(millis)).0 as u32);
    let mut ticks = delay.get();
    let response =
        row.slider(ui, &mut ticks, 0..=most, step, |ticks| format!("{} ms", time.millis(Ticks(ticks.into())).0));
    *delay = Within::new(ticks);
    response.changed()
}
