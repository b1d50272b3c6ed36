//! A game's options. A file lists only those that differ from TETR.IO's defaults.

use super::RoundError;
use crate::reading::excerpt;
use serde::Deserialize;
use serde_json::{Map, Value, json};

/// The fields' names are TETR.IO's. Times are in frames, and gravity is in rows a frame.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct Options {
    pub seed: u64,
    pub no_szo: bool,
    pub handling: Handling,

    pub kickset: String,
    pub allow180: bool,
    pub allow_harddrop: bool,
    pub display_hold: bool,
    pub nextcount: u32,
    pub spinbonuses: String,
    pub clutch: bool,
    pub nolockout: bool,
    pub locktime: f64,
    pub lockresets: u32,

    pub g: f64,
    pub gincrease: f64,
    pub gmargin: u32,
    pub gravitymay20g: bool,
    pub levels: bool,
    pub levelspeed: f64,
    pub gbase: f64,
    pub gspeed: f64,

    pub combotable: String,
    pub b2bchaining: bool,
    pub b2bcharging: bool,
    pub b2bcharge_at: u32,
    pub b2bcharge_base: u32,
    pub allclears: bool,
    pub allclear_garbage: u32,
    pub allclear_b2b: u32,
    pub garbagespecialbonus: bool,
    pub openerphase: u32,
    pub garbageincrease: f64,
    pub garbagemargin: u32,
    pub garbagespeed: u32,
    pub garbagecap: u32,
    /// A word, or in older files `true` or `false`.
    pub passthrough: Value,
    pub messiness_change: f64,
    pub messiness_inner: f64,
    pub messiness_nosame: bool,

    #[serde(flatten)]
    others: Map<String, Value>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            no_szo: false,
            handling: Handling::default(),
            kickset: "SRS+".into(),
            allow180: false,
            allow_harddrop: true,
            display_hold: true,
            nextcount: 5,
            spinbonuses: "T-spins".into(),
            clutch: true,
            nolockout: false,
            locktime: 30.0,
            lockresets: 15,
            g: 0.02,
            gincrease: 0.0,
            gmargin: 0,
            gravitymay20g: true,
            levels: false,
            levelspeed: 1.0,
            gbase: 0.8,
            gspeed: 0.007,
            combotable: "multiplier".into(),
            b2bchaining: false,
            b2bcharging: false,
            b2bcharge_at: 4,
            b2bcharge_base: 0,
            allclears: true,
            allclear_garbage: 10,
            allclear_b2b: 0,
            garbagespecialbonus: false,
            openerphase: 0,
            garbageincrease: 0.0,
            garbagemargin: 0,
            garbagespeed: 20,
            garbagecap: 8,
            passthrough: "zero".into(),
            messiness_change: 1.0,
            messiness_inner: 0.0,
            messiness_nosame: false,
            others: Map::new(),
        }
    }
}

/// The player's own settings, in frames.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct Handling {
    pub das: f64,
    pub arr: f64,
    pub dcd: f64,
    pub sdf: f64,
    /// Whether a hard drop is ignored just after a piece has locked by itself.
    pub safelock: bool,
    /// Whether letting go of one direction empties the other's charge.
    pub cancel: bool,
    /// Whether an instant soft drop goes before a shift.
    pub may20g: bool,
    pub irs: Ahead,
    pub ihs: Ahead,
}

impl Default for Handling {
    fn default() -> Self {
        let ahead = Ahead::Tap;
        Self {
            das: 10.0,
            arr: 2.0,
            dcd: 0.0,
            sdf: 6.0,
            safelock: true,
            cancel: false,
            may20g: false,
            irs: ahead,
            ihs: ahead,
        }
    }
}

impl Handling {
    pub fn has_instant_soft_drop(&self) -> bool {
        const INSTANT: f64 = 41.0;
        self.sdf >= INSTANT
    }
}

/// What turns or holds a piece as it comes. With no delay between pieces, only a key that is held can.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ahead {
    Off,
    Tap,
    Hold,
}

impl Options {
    /// Refuses the options that change play in a way that our rules can't. Any that we don't know are left to the
    /// totals to catch.
    pub fn check(&self) -> Result<(), RoundError> {
        let supported = [
            ("boardwidth", json!([10])),
            ("boardheight", json!([20])),
            ("bagtype", json!(["7-bag", "7bag"])),
            ("are", json!([0])),
            ("lineclear_are", json!([0])),
            ("stock", json!([0])),
            ("infinitemovement", json!([false])),
            ("infinite_movement", json!([false])),
            ("infinite_hold", json!([false])),
            ("masterlevels", json!([false])),
            ("survivalmode", json!(["none"])),
            ("map", json!([""])),
            ("usebombs", json!([false])),
            ("roundmode", json!(["down"])),
            ("garbageblocking", json!(["combo blocking"])),
            ("garbagemultiplier", json!([1])),
            ("receivemultiplier", json!([1])),
            ("cancelmultiplier", json!([1])),
            ("garbageentry", json!(["instant"])),
            ("garbagequeue", json!([false])),
            ("garbagephase", json!([0])),
            ("garbageholesize", json!([1])),
            ("garbagecapincrease", json!([0])),
            ("garbageabsolutecap", json!([0])),
            ("garbageattackcap", json!([0])),
            ("messiness_timeout", json!([0])),
            ("messiness_center", json!([false])),
        ];
        for (name, values) in supported {
            let is_supported = |value: &Value| values.as_array().is_some_and(|values| values.contains(value));
            if let Some(value) = self.others.get(name)
                && !value.is_null()
                && !is_supported(value)
            {
                return Err(unsupported(name, value));
            }
        }
        self.check_ranges()
    }

    fn check_ranges(&self) -> Result<(), RoundError> {
        let ranges = [
            ("handling.das", self.handling.das, 0.0..=300.0),
            ("handling.arr", self.handling.arr, 0.0..=300.0),
            ("handling.dcd", self.handling.dcd, 0.0..=300.0),
            ("handling.sdf", self.handling.sdf, 1.0..=41.0),
            ("g", self.g, 0.0..=100.0),
            ("gincrease", self.gincrease, 0.0..=1.0),
            ("gbase", self.gbase, 0.1..=1.0),
            ("gspeed", self.gspeed, 0.0..=0.1),
            ("levelspeed", self.levelspeed, 0.2..=100.0),
            ("locktime", self.locktime, 0.0..=6000.0),
            ("garbageincrease", self.garbageincrease, 0.0..=100.0),
            ("garbagespeed", self.garbagespeed.into(), 0.0..=6000.0),
            ("garbagecap", self.garbagecap.into(), 1.0..=40.0),
            ("allclear_garbage", self.allclear_garbage.into(), 0.0..=100.0),
            ("allclear_b2b", self.allclear_b2b.into(), 0.0..=1.0),
        ];
        match ranges.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((name, value, _)) => Err(unsupported(name, value)),
            None => Ok(()),
        }
    }

    /// Whether attacks that cross on the wire cancel each other.
    pub fn cancels_on_the_wire(&self) -> bool {
        self.passthrough == "zero" || self.passthrough == "consistent"
    }

    /// The gravity of a level, where gravity goes by levels.
    pub fn gravity_of_level(&self, level: u32) -> f64 {
        const FASTEST: f64 = 100.0;
        let above_first = f64::from(level - 1);
        let seconds_a_row = (self.gbase - above_first * self.gspeed).max(0.0).powf(above_first);
        (1.0 / 60.0 / seconds_a_row).min(FASTEST)
    }
}

pub fn unsupported(name: &'static str, value: impl ToString) -> RoundError {
    RoundError::Option { name, value: excerpt(&value.to_string()) }
}
