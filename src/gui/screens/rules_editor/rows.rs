//! A row for each part of a rule set that the editor can change. The choices are taken from the shipped rule sets.

use crate::gui::widgets::{Row, Track, Unit};
use crate::gui::words::{label, rules_title, text};
use crate::reading::Within;
use crate::rules::{
    Delay, EntryDelay, Gravity, GravityStep, Level, Levels, LockRule, Millis, Randomizer, Rules, Ticks, Time, shipped,
    shipped_named,
};
use eframe::egui::{Response, Ui};

const LONGEST_DELAY: Millis = Millis(2000);
const DELAY_STEP: Millis = Millis(10);
/// What a rule set gets when the player turns on something that its base lacks.
const USUAL_LOCK_DELAY: Millis = Millis(500);
const USUAL_RESETS: u32 = 15;
const USUAL_HISTORY_DRAWS: u32 = 4;
/// The NES's shortest, which stands on the slider for a delay that depends on the height.
const SHORTEST_DELAY_BY_HEIGHT: u32 = 10;
const STEADY_ROWS_A_SECOND: [u32; 4] = [1, 3, 10, 30];

pub fn show(ui: &mut Ui, rules: &mut Rules, base: &Rules) {
    let board = &mut rules.board;
    Row::new(label!("editor-width")).number(ui, &mut board.width, Track::new(4..=32, 1), Unit::None);
    Row::new(label!("editor-height")).number(ui, &mut board.height, Track::new(4..=40, 1), Unit::None);
    rotation(ui, rules, base);
    queue(ui, rules);
    gravity(ui, rules, base);
    lock(ui, rules, base);
    delays(ui, rules);
    let scorings = borrowed(base, |from| from.scoring.clone());
    Row::new(label!("editor-scoring")).choice(ui, &mut rules.scoring, &scorings);
}

/// Each different form of a part, named for the first rule set that has it. The player's own name says least.
fn borrowed<T: PartialEq>(base: &Rules, part: impl Fn(&Rules) -> T) -> Vec<(T, String)> {
    let mut forms: Vec<(T, String)> = Vec::new();
    let first = shipped_named(&base.name);
    for rules in first.iter().chain(shipped()).map(|rules| &**rules).chain([base]) {
        let form = part(rules);
        if forms.iter().all(|(known, _)| *known != form) {
            forms.push((form, text!("editor-as", rules = rules_title(&rules.name))));
        }
    }
    forms
}

fn rotation(ui: &mut Ui, rules: &mut Rules, base: &Rules) {
    let row = Row::new(label!("editor-rotation"));
    if row.choice(ui, &mut rules.rotation, &borrowed(base, |from| from.rotation.clone())).changed() {
        rules.board.hidden = Within::new(base.board.hidden.get().max(rules.rotation.headroom()));
    }
}

fn queue(ui: &mut Ui, Rules { queue, .. }: &mut Rules) {
    let randomizers = [
        (Randomizer::Bag, text!("editor-bag")),
        (Randomizer::Uniform, text!("editor-uniform")),
        (Randomizer::History { draws: Within::new(USUAL_HISTORY_DRAWS) }, text!("editor-history")),
        (Randomizer::ShiftRegister, text!("editor-shift-register")),
    ];
    Row::new(label!("editor-randomizer")).choice(ui, &mut queue.randomizer, &randomizers);
    let previews = Row::new(label!("editor-previews"));
    previews.number(ui, &mut queue.previews, Track::new(0..=6, 1), Unit::None);
    Row::new(label!("editor-hold")).toggle(ui, &mut queue.hold);
    Row::new(label!("editor-hard-drop")).toggle(ui, &mut queue.hard_drop);
    Row::new(label!("editor-ghost")).toggle(ui, &mut queue.ghost);
}

/// A gravity curve means nothing without the levels that it is drawn over, so the two are chosen together.
#[derive(Clone, PartialEq)]
struct Curve {
    gravity: Gravity,
    levels: Levels,
}

impl Curve {
    /// Another rule set's curve, counted in the ticks of `time`.
    fn converted(from: &Rules, time: Time) -> Self {
        // Long enough that rounding a tick rate loses nothing.
        let rate = |time: Time| time.ticks(Millis(1_000_000)).0;
        let convert = |&GravityStep { level, rows, ticks }: &GravityStep| {
            let ticks = (u64::from(ticks.get()) * rate(time) + rate(from.time) / 2) / rate(from.time);
            GravityStep { level, rows, ticks: Within::new(u32::try_from(ticks).unwrap_or(u32::MAX)) }
        };
        let steps = from.gravity.steps.iter().map(convert).collect();
        Self { gravity: Gravity { steps, instant_from: from.gravity.instant_from }, levels: from.levels }
    }

    fn steady(rows_a_second: u32, base: &Rules) -> Self {
        let step = GravityStep {
            level: Level(0),
            rows: Within::new(rows_a_second),
            ticks: Within::new(ticks_in(Millis(1000), base.time)),
        };
        Self { gravity: Gravity { steps: vec![step], instant_from: None }, levels: base.levels }
    }

    fn instant(base: &Rules) -> Self {
        let mut curve = Self::steady(1, base);
        curve.gravity.instant_from = Some(Level(0));
        curve
    }
}

fn gravity(ui: &mut Ui, rules: &mut Rules, base: &Rules) {
    let mut plain =
        Vec::from(STEADY_ROWS_A_SECOND.map(|rows| (Curve::steady(rows, base), text!("editor-steady", rows = rows))));
    plain.push((Curve::instant(base), text!("editor-instant")));
    let mut curves = borrowed(base, |from| Curve::converted(from, base.time));
    curves.retain(|(curve, _)| plain.iter().all(|(known, _)| known != curve));
    curves.extend(plain);
    let mut curve = Curve { gravity: rules.gravity.clone(), levels: rules.levels };
    Row::new(label!("editor-gravity")).choice(ui, &mut curve, &curves);
    rules.gravity = curve.gravity;
    rules.levels = curve.levels;
}

fn lock(ui: &mut Ui, rules: &mut Rules, base: &Rules) {
    let delay = match rules.lock {
        LockRule::StepReset { delay } | LockRule::MoveReset { delay, .. } => delay,
        LockRule::BlockedFall { .. } => Within::new(ticks_in(USUAL_LOCK_DELAY, base.time)),
    };
    let resets = match base.lock {
        LockRule::MoveReset { resets, .. } => resets,
        _ => Within::new(USUAL_RESETS),
    };
    let kinds = [
        (LockRule::MoveReset { delay, resets }, text!("editor-move-reset")),
        (LockRule::StepReset { delay }, text!("editor-step-reset")),
        (LockRule::BlockedFall { soft_drop_locks: false }, text!("editor-blocked-fall")),
        (LockRule::BlockedFall { soft_drop_locks: true }, text!("editor-blocked-soft-drop")),
    ];
    Row::new(label!("editor-lock")).choice(ui, &mut rules.lock, &kinds);
    if let LockRule::StepReset { delay } | LockRule::MoveReset { delay, .. } = &mut rules.lock {
        let row = Row::new(label!("editor-lock-delay"));
        delay_slider(ui, row, delay, rules.time);
    }
}

fn delays(ui: &mut Ui, rules: &mut Rules) {
    let mut entry = match rules.delays.entry {
        EntryDelay::Fixed(delay) => delay,
        EntryDelay::ByHeight => Within::new(SHORTEST_DELAY_BY_HEIGHT),
    };
    let row = Row::new(label!("editor-entry-delay"));
    if delay_slider(ui, row, &mut entry, rules.time).changed() {
        rules.delays.entry = EntryDelay::Fixed(entry);
    }
    let row = Row::new(label!("editor-clear-delay"));
    delay_slider(ui, row, &mut rules.delays.clear, rules.time);
}

/// It shows milliseconds, and stops only at whole ticks.
fn delay_slider(ui: &mut Ui, row: Row, delay: &mut Delay, time: Time) -> Response {
    let millis_a_tick = time.millis(Ticks(1000)).0 as f32 / 1000.0;
    let step = ticks_in(DELAY_STEP, time) as f32 * millis_a_tick;
    let mut millis = (delay.get() as f32 * millis_a_tick).round() as u32;
    let response =
        row.slider(ui, &mut millis, Track::in_steps_of(0..=LONGEST_DELAY.0 as u32, step), Unit::Milliseconds);
    if response.changed() {
        *delay = Within::new((millis as f32 / millis_a_tick).round() as u32);
    }
    response
}

fn ticks_in(length: Millis, time: Time) -> u32 {
    time.ticks(length).0 as u32
}
