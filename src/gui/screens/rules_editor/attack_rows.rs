//! The rows for what clears send. Each of the league's parts can be turned on by itself.

use super::rows::{borrowed, delay_slider, league, rising_rows};
use crate::gui::widgets::{Row, Track, Unit, caption};
use crate::gui::words::{Label, label, text};
use crate::reading::Within;
use crate::rules::{Attack, Rules, Time, default_rules};
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, rules: &mut Rules, base: &Rules) {
    caption(ui, &text!("editor-versus"));
    let time = rules.time;
    let mut tables = borrowed(base, |from| from.attack.as_ref().map(|attack| converted(attack, from.time, time)));
    for (table, name) in &mut tables {
        if table.is_none() {
            *name = text!("editor-no-attack");
        }
    }
    Row::new(label!("editor-attack")).choice(ui, &mut rules.attack, &tables);
    let (Some(attack), Some(in_league)) = (&mut rules.attack, &league().attack) else { return };
    let in_league = converted(in_league, league().time, time);

    combos(ui, attack, &in_league);
    let mut has_surge = attack.surge.is_some();
    if Row::new(label!("editor-surge")).toggle(ui, &mut has_surge).changed() {
        attack.surge = if has_surge { in_league.surge } else { None };
    }
    if let Some(surge) = &mut attack.surge {
        Row::new(label!("editor-surge-at")).number(ui, &mut surge.at, Track::new(1..=12, 1), Unit::None);
        Row::new(label!("editor-surge-base")).number(ui, &mut surge.base, Track::new(0..=12, 1), Unit::None);
    }
    Row::new(label!("editor-perfect")).number(ui, &mut attack.perfect, Track::new(0..=20, 1), Unit::None);
    Row::new(label!("editor-perfect-adds")).toggle(ui, &mut attack.perfect_adds);
    Row::new(label!("editor-perfect-chains")).toggle(ui, &mut attack.perfect_chains);
    count_or_none(ui, label!("editor-garbage-bonus"), &mut attack.garbage_bonus, 4);
    count_or_none(ui, label!("editor-opener"), &mut attack.opener_pieces, 35);
    let mut cap = Attack::cap_of(Some(attack));
    if Row::new(label!("editor-cap")).slider(ui, &mut cap, Track::new(1..=20, 1), Unit::None).changed() {
        attack.cap = (cap != Attack::cap_of(None)).then_some(Within::new(cap));
    }
    let mut flight = attack.flight.unwrap_or(Within::new(0));
    if delay_slider(ui, Row::new(label!("editor-flight")), &mut flight, time).changed() {
        attack.flight = (flight.get() > 0).then_some(flight);
    }
    let labels = [label!("editor-rising-attack"), label!("editor-rising-attack-after")];
    rising_rows(ui, labels, &mut attack.rising, in_league.rising, time);
}

/// The multiplier takes the table's place, and gives it back.
fn combos(ui: &mut Ui, attack: &mut Attack, in_league: &Attack) {
    let mut multiplies = attack.combo_multiplier.is_some();
    if Row::new(label!("editor-combo-multiplier")).toggle(ui, &mut multiplies).changed()
        && let Some(usual) = &default_rules().attack
    {
        let from = if multiplies { in_league } else { usual };
        attack.combo.clone_from(&from.combo);
        attack.combo_multiplier.clone_from(&from.combo_multiplier);
    }
}

/// A slider whose 0 leaves the part out.
fn count_or_none<const MAX: u32>(ui: &mut Ui, label: Label, count: &mut Option<Within<1, MAX>>, most: u32) {
    let mut number = count.map_or(0, Within::get);
    if Row::new(label).slider(ui, &mut number, Track::new(0..=most, 1), Unit::None).changed() {
        *count = (number > 0).then_some(Within::new(number));
    }
}

/// With its times counted in other ticks.
fn converted(attack: &Attack, from: Time, to: Time) -> Attack {
    Attack {
        flight: attack.flight.map(|flight| to.converted(flight, from)),
        rising: attack.rising.map(|rising| rising.converted(from, to)),
        ..attack.clone()
    }
}
