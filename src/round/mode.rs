//! The modes that come with the game. [`Mode::definition`] is the only place that tells them apart.

use super::{Editing, GarbageSource, Goal, Measure, ModeRules, OnTopOut};
use crate::reading::{Within, excerpt, fold};
use crate::rules::{Controls, Dealing, Millis, Rules};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Flags and stored files spell a mode by its word, which never changes. That is the variant in lower case, unless
/// `to_string` gives another.
///
/// Menus list them in this order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(try_from = "String", into = "&str")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Marathon,
    Endless,
    Sprint20,
    #[strum(to_string = "sprint", serialize = "sprint40")]
    Sprint40,
    Sprint100,
    Ultra,
    Dig10,
    #[strum(to_string = "dig18", serialize = "dig")]
    Dig18,
    Dig100,
    Survival,
    Zen,
    Daily,
    Practice,
    Finesse,
    Versus,
    ScoreMatch,
}

/// Everything that sets a mode apart. The first six fields resolve into its [`ModeRules`].
#[derive(Clone, Copy)]
pub struct ModeDefinition {
    goal: fn(&Rules) -> Goal,
    on_top_out: OnTopOut,
    garbage: GarbageSource,
    measure: Option<Measure>,
    levels_rise: bool,
    editing: Editing,
    /// As the command line prints it. It must read back as the mode, so it is the word with capitals and spaces.
    ///
    /// The window's words are in `assets/locales`.
    pub title: &'static str,
    pub menu: Menu,
    /// The usual length of the same mode, under which menus list this one.
    pub length_of: Option<Mode>,
    /// Whether a rule set has what the mode needs.
    pub suits: fn(&Rules) -> bool,
    /// Whether the player may choose the starting level.
    pub takes_level: bool,
    pub gravity: GravityChoice,
    pub dealing: Dealing,
    /// Whether the date decides the seed, so that everyone plays the same game.
    pub seeded_by_day: bool,
}

/// The menu that offers a mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    Play,
    Practice,
    Versus,
}

/// Whether pieces fall by themselves when a game begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GravityChoice {
    On,
    Off,
    UpToThePlayer,
}

const TWO_MINUTES: Millis = Millis(120_000);

/// Play for points until the stack reaches the top. Every other mode says how it differs from this one.
const ENDLESS: ModeDefinition = ModeDefinition {
    goal: |_| Goal::None,
    on_top_out: OnTopOut::Loses,
    garbage: GarbageSource::None,
    measure: Some(Measure::Score),
    levels_rise: true,
    editing: Editing::Never,
    title: "Endless",
    menu: Menu::Play,
    length_of: None,
    suits: |_| true,
    takes_level: true,
    gravity: GravityChoice::On,
    dealing: Dealing::ByFrame,
    seeded_by_day: false,
};

/// Gravity stays as it began, since a race is against the clock alone.
const RACE: ModeDefinition = ModeDefinition { measure: Some(Measure::Fastest), levels_rise: false, ..ENDLESS };

const TRAINING: ModeDefinition = ModeDefinition {
    on_top_out: OnTopOut::Waits,
    measure: None,
    levels_rise: false,
    menu: Menu::Practice,
    gravity: GravityChoice::Off,
    ..ENDLESS
};

impl Mode {
    pub const ALL: &[Self] = Self::VARIANTS;

    #[inline]
    pub fn definition(self) -> ModeDefinition {
        match self {
            Self::Marathon => ModeDefinition { title: "Marathon", goal: Goal::finish_line, ..ENDLESS },
            Self::Endless => ModeDefinition {
                length_of: Some(Self::Marathon),
                // Elsewhere a marathon is endless already.
                suits: |rules| rules.levels.marathon_lines.is_some(),
                ..ENDLESS
            },
            Self::Sprint20 => ModeDefinition {
                title: "Sprint 20",
                length_of: Some(Self::Sprint40),
                goal: |_| Goal::Lines(20),
                ..RACE
            },
            Self::Sprint40 => ModeDefinition { title: "Sprint 40", goal: |_| Goal::Lines(40), ..RACE },
            Self::Sprint100 => ModeDefinition {
                title: "Sprint 100",
                length_of: Some(Self::Sprint40),
                goal: |_| Goal::Lines(100),
                ..RACE
            },
            Self::Ultra => ModeDefinition { title: "Ultra", goal: |_| Goal::Time(TWO_MINUTES), ..ENDLESS },
            Self::Dig10 => ModeDefinition {
                title: "Dig 10",
                length_of: Some(Self::Dig18),
                goal: |_| Goal::Garbage(10),
                garbage: GarbageSource::Dig { rows: 10 },
                ..RACE
            },
            Self::Dig18 => ModeDefinition {
                title: "Dig 18",
                goal: |_| Goal::Garbage(18),
                garbage: GarbageSource::Dig { rows: 18 },
                ..RACE
            },
            Self::Dig100 => ModeDefinition {
                title: "Dig 100",
                length_of: Some(Self::Dig18),
                goal: |_| Goal::Garbage(100),
                garbage: GarbageSource::Dig { rows: 100 },
                ..RACE
            },
            Self::Survival => ModeDefinition {
                title: "Survival",
                garbage: GarbageSource::Timed {
                    first_wait_ms: Within::new(7000),
                    shortest_wait_ms: Within::new(400),
                    next_wait_percent: Within::new(97),
                },
                measure: Some(Measure::Longest),
                levels_rise: false,
                ..ENDLESS
            },
            Self::Zen => ModeDefinition {
                title: "Zen",
                on_top_out: OnTopOut::EmptiesTheBoard,
                measure: Some(Measure::Lines),
                levels_rise: false,
                gravity: GravityChoice::UpToThePlayer,
                ..ENDLESS
            },
            Self::Daily => ModeDefinition {
                title: "Daily",
                goal: |_| Goal::Time(TWO_MINUTES),
                takes_level: false,
                dealing: Dealing::Steady,
                seeded_by_day: true,
                ..ENDLESS
            },
            Self::Practice => {
                ModeDefinition { title: "Practice", editing: Editing::ByPlayer, dealing: Dealing::Steady, ..TRAINING }
            }
            Self::Finesse => {
                ModeDefinition { title: "Finesse", editing: Editing::ByDrill, takes_level: false, ..TRAINING }
            }
            Self::Versus => ModeDefinition {
                title: "Versus",
                garbage: GarbageSource::Opponent,
                measure: None,
                levels_rise: false,
                menu: Menu::Versus,
                suits: |rules| rules.attack.is_some(),
                dealing: Dealing::Steady,
                ..ENDLESS
            },
            Self::ScoreMatch => ModeDefinition {
                title: "Score match",
                on_top_out: OnTopOut::SetsTheScoreToBeat,
                measure: None,
                menu: Menu::Versus,
                suits: |rules| matches!(rules.controls, Controls::Nes(_)),
                dealing: Dealing::Steady,
                ..ENDLESS
            },
        }
    }

    /// The mode as it is played today under these rules.
    pub fn resolve(self, rules: &Rules) -> ModeRules {
        let ModeDefinition { goal, on_top_out, garbage, measure, levels_rise, editing, .. } = self.definition();
        ModeRules { goal: goal(rules), on_top_out, garbage, measure, levels_rise, editing }
    }

    /// What its table is ordered by. `None` for the modes whose games are not ranked.
    #[inline]
    pub fn measure(self) -> Option<Measure> {
        self.definition().measure
    }

    pub fn editing(self) -> Editing {
        self.definition().editing
    }

    pub fn suits(self, rules: &Rules) -> bool {
        (self.definition().suits)(rules)
    }

    /// How two play each other under these rules, if they can.
    pub fn for_two(rules: &Rules) -> Option<Self> {
        [Self::Versus, Self::ScoreMatch].into_iter().find(|mode| mode.suits(rules))
    }

    /// The mode that stands in menus for all of this one's lengths.
    pub fn usual_length(self) -> Self {
        self.definition().length_of.unwrap_or(self)
    }

    /// As flags and stored files spell it.
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// Reads [`Self::word`], in any letter case and with any spaces.
    pub fn parse(word: &str) -> Result<Self, UnknownMode> {
        // Every line of the scores comes through here, so the exact spelling is tried before any folding.
        word.parse().or_else(|_| fold(word).parse()).map_err(|_| UnknownMode { word: excerpt(word) })
    }

    /// Every mode's word, separated by commas.
    pub fn listed() -> String {
        let words: Vec<&str> = Self::ALL.iter().map(|mode| mode.word()).collect();
        words.join(", ")
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("\"{word}\" is not a mode; the modes are {}", Mode::listed())]
pub struct UnknownMode {
    pub word: String,
}

impl TryFrom<String> for Mode {
    type Error = UnknownMode;

    fn try_from(word: String) -> Result<Self, UnknownMode> {
        Self::parse(&word)
    }
}
