//! A row for each part of a rule set that the editor can change. The choices are taken from the shipped rule sets.

use crate::gui::widgets::{Row, Track, Unit};
use crate::gui::words::{Label, label, rules_title, text};
use crate::reading::Within;
use crate::rules::{
    Delay, EntryDelay, Gravity, GravityStep, ImmobileSpins, Level, Levels, LockRule, Millis, Randomizer, Rising,
    Rotation, Rules, Spin, Ticks, Time, shipped, shipped_named,
};
use eframe::egui::{Response, Ui};
use std::sync::Arc;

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
    spins(ui, &mut rules.rotation);
    queue(ui, rules);
    gravity(ui, rules, base);
    lock(ui, rules, base);
    delays(ui, rules);
    let scorings = borrowed(base, |from| from.scoring.clone());
    Row::new(label!("editor-scoring")).choice(ui, &mut rules.scoring, &scorings);
    Row::new(label!("editor-clutch")).toggle(ui, &mut rules.board.clutch);
}

/// Each different form of a part, named for the first rule set that has it. The player's own name says least.
pub(super) fn borrowed<T: PartialEq>(base: &Rules, part: impl Fn(&Rules) -> T) -> Vec<(T, String)> {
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
        let convert = |step: &GravityStep| GravityStep { ticks: time.converted(step.ticks, from.time), ..*step };
        let steps = from.gravity.steps.iter().map(convert).collect();
        let rising = from.gravity.rising.map(|rising| rising.converted(from.time, time));
        Self { gravity: Gravity { steps, instant_from: from.gravity.instant_from, rising }, levels: from.levels }
    }

    fn steady(rows_a_second: u32, base: &Rules) -> Self {
        let step = GravityStep {
            level: Level(0),
            rows: Within::new(rows_a_second),
            ticks: Within::new(ticks_in(Millis(1000), base.time)),
        };
        Self { gravity: Gravity { steps: vec![step], instant_from: None, rising: None }, levels: base.levels }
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
    let in_league = league().gravity.rising.map(|rising| rising.converted(league().time, rules.time));
    let labels = [label!("editor-rising-gravity"), label!("editor-rising-gravity-after")];
    rising_rows(ui, labels, &mut rules.gravity.rising, in_league, rules.time);
}

/// A part that is turned on begins as the league has it.
pub(super) fn league() -> Arc<Rules> {
    shipped_named("league").expect("it is shipped")
}

/// A switch, and while it is on, when the rise begins.
pub(super) fn rising_rows(
    ui: &mut Ui,
    labels: [Label; 2],
    rising: &mut Option<Rising>,
    usual: Option<Rising>,
    time: Time,
) {
    let [switch, start] = labels;
    let mut rises = rising.is_some();
    if Row::new(switch).toggle(ui, &mut rises).changed() {
        *rising = if rises { usual } else { None };
    }
    let Some(Rising { after, .. }) = rising else { return };
    let mut seconds = (time.millis((*after).into()).0 / 1000) as u32;
    if Row::new(start).slider(ui, &mut seconds, Track::new(0..=600, 10), Unit::Seconds).changed() {
        *after = Within::new(ticks_in(Millis(u64::from(seconds) * 1000), time));
    }
}

/// By the names that TETR.IO gives them. `None` is for no spins at all.
fn spins(ui: &mut Ui, rotation: &mut Rotation) {
    let kind = |t, others| Some(ImmobileSpins { t, others });
    let kinds = [
        (None, text!("editor-no-spins")),
        (kind(Spin::None, Spin::None), text!("editor-t-spins")),
        (kind(Spin::Mini, Spin::None), text!("editor-t-spins-plus")),
        (kind(Spin::None, Spin::Mini), text!("editor-all-mini")),
        (kind(Spin::Mini, Spin::Mini), text!("editor-all-mini-plus")),
        (kind(Spin::None, Spin::Full), text!("editor-all-full")),
        (kind(Spin::Mini, Spin::Full), text!("editor-all-full-plus")),
    ];
    let mut chosen = rotation.spins.then_some(rotation.immobile);
    if Row::new(label!("editor-spins")).choice(ui, &mut chosen, &kinds).changed() {
        rotation.spins = chosen.is_some();
        rotation.immobile = chosen.unwrap_or_default();
    }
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
pub(super) fn delay_slider(ui: &mut Ui, row: Row, delay: &mut Delay, time: Time) -> Response {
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
