//! The bot's eight strengths. The weak ones are slow, short-sighted and fallible, as people are.

use super::Aim;
use crate::reading::Within;
use crate::rules::{Millis, Rules, Ticks};
use crate::search::moves::{Hands, Technique};

/// How well and how quickly the bot plays.
#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// As scores store it. The window has its own words.
    pub name: &'static str,
    /// The most ambitious aim that it knows.
    pub ambition: Aim,
    /// How long it looks at a piece before the first press.
    pub pause: Millis,
    /// A speed to keep to, which then decides each pause.
    pub speed: Option<Speed>,
    pub hands: Hands,
    pub pieces_seen: usize,
    /// The positions that its search expands for each piece.
    pub width: usize,
    /// The percentage of pieces that it puts somewhere worse than it could.
    pub slips: usize,
}

/// In tenths of a piece a second.
pub type Speed = Within<3, 40>;

/// Taps a second in a score match, for each strength. There gravity sets the pace, and the hands set the limit.
const TAP_RATES: [u32; STRENGTHS.len()] = [6, 7, 8, 9, 10, 12, 15, 20];

/// From the weakest, which is level 1.
pub const STRENGTHS: [Strength; 8] = [
    Strength {
        name: "Sleepy",
        ambition: Aim::Lines,
        pause: Millis(1700),
        speed: None,
        hands: Hands::dropping(Millis(330)),
        pieces_seen: 1,
        width: 1,
        slips: 42,
    },
    Strength {
        name: "Casual",
        ambition: Aim::Lines,
        pause: Millis(1050),
        speed: None,
        hands: Hands::dropping(Millis(230)),
        pieces_seen: 1,
        width: 1,
        slips: 18,
    },
    Strength {
        name: "Steady",
        ambition: Aim::Quads,
        pause: Millis(700),
        speed: None,
        hands: Hands::dropping(Millis(170)),
        pieces_seen: 2,
        width: 4,
        slips: 11,
    },
    Strength {
        name: "Keen",
        ambition: Aim::Quads,
        pause: Millis(480),
        speed: None,
        hands: Hands::dropping(Millis(130)),
        pieces_seen: 3,
        width: 8,
        slips: 6,
    },
    Strength {
        name: "Sharp",
        ambition: Aim::Attack,
        pause: Millis(330),
        speed: None,
        hands: Hands::tucking(Millis(95)),
        pieces_seen: 4,
        width: 10,
        slips: 4,
    },
    Strength {
        name: "Expert",
        ambition: Aim::Attack,
        pause: Millis(210),
        speed: None,
        hands: Hands::tucking(Millis(60)),
        pieces_seen: 5,
        width: 16,
        slips: 3,
    },
    Strength {
        name: "Master",
        ambition: Aim::Attack,
        pause: Millis(130),
        speed: None,
        hands: Hands::tucking(Millis(35)),
        pieces_seen: 6,
        width: 60,
        slips: 2,
    },
    Strength {
        name: "Machine",
        ambition: Aim::Attack,
        pause: Millis(60),
        speed: None,
        hands: Hands::tucking(Millis(10)),
        pieces_seen: 7,
        width: 300,
        slips: 0,
    },
];

impl Strength {
    /// For a bot that plays alone and should keep up with any gravity.
    pub const SOLO: Self =
        Self { pause: Millis(0), hands: Hands::tucking(Millis(50)), width: 24, ..STRENGTHS[STRENGTHS.len() - 1] };

    /// As well as the bot can play with these hands.
    pub fn best_with(technique: Technique) -> Self {
        Self { hands: technique.hands(), width: 100, ..Self::SOLO }
    }

    /// With the judgement of one level, at any speed.
    pub fn tuned(skill: u32, speed: Speed, rules: &Rules) -> Self {
        /// A piece takes about four presses, so this leaves time to look at it, and to catch up.
        const PRESSES_A_PIECE: u64 = 8;
        /// About one piece in four clears.
        const PIECES_A_CLEAR: u64 = 4;
        const QUICKEST_PRESS: Millis = Millis(10);
        let waits = rules.delays.shortest_entry() + Ticks(u64::from(rules.delays.clear.get()) / PIECES_A_CLEAR);
        let in_hand = time_for(1, speed).0.saturating_sub(rules.time.millis(waits).0);
        let level = Self::at_level(skill);
        let per_press = Millis(in_hand / PRESSES_A_PIECE).max(QUICKEST_PRESS);
        Self { speed: Some(speed), hands: Hands { per_press, ..level.hands }, ..level }
    }

    pub fn tap_rate(level: u32) -> u32 {
        TAP_RATES[(level as usize).clamp(1, STRENGTHS.len()) - 1]
    }

    /// A level as it plays a score match. A slip costs far more under those rules, so it makes a quarter as many.
    pub fn for_score_match(level: u32) -> Self {
        let hands = Technique::Tapping { per_second: Self::tap_rate(level) }.hands();
        let usual = Self::at_level(level);
        Self { pause: Millis(0), hands, slips: usual.slips / 4, width: usual.width.min(Self::SOLO.width), ..usual }
    }

    /// A level that there isn't gives the nearest one.
    pub fn at_level(level: u32) -> Self {
        STRENGTHS[(level as usize).clamp(1, STRENGTHS.len()) - 1]
    }
}

/// How long so many pieces take.
pub(super) fn time_for(pieces: u32, speed: Speed) -> Millis {
    Millis(u64::from(pieces) * 10_000 / u64::from(speed.get()))
}
