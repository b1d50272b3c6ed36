//! The bot's eight strengths. The weak ones are slow, short-sighted and fallible, as people are.

use super::Aim;
use crate::rules::Millis;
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
    pub hands: Hands,
    pub pieces_seen: usize,
    /// The positions that its search expands for each piece.
    pub width: usize,
    /// The percentage of pieces that it puts somewhere worse than it could.
    pub slips: usize,
}

/// From the weakest, which is level 1.
pub const STRENGTHS: [Strength; 8] = [
    Strength {
        name: "Sleepy",
        ambition: Aim::Lines,
        pause: Millis(1700),
        hands: Hands::dropping(Millis(330)),
        pieces_seen: 1,
        width: 1,
        slips: 42,
    },
    Strength {
        name: "Casual",
        ambition: Aim::Lines,
        pause: Millis(1050),
        hands: Hands::dropping(Millis(230)),
        pieces_seen: 1,
        width: 1,
        slips: 18,
    },
    Strength {
        name: "Steady",
        ambition: Aim::Quads,
        pause: Millis(700),
        hands: Hands::dropping(Millis(170)),
        pieces_seen: 2,
        width: 4,
        slips: 11,
    },
    Strength {
        name: "Keen",
        ambition: Aim::Quads,
        pause: Millis(480),
        hands: Hands::dropping(Millis(130)),
        pieces_seen: 3,
        width: 8,
        slips: 6,
    },
    Strength {
        name: "Sharp",
        ambition: Aim::Attack,
        pause: Millis(330),
        hands: Hands::tucking(Millis(95)),
        pieces_seen: 4,
        width: 10,
        slips: 4,
    },
    Strength {
        name: "Expert",
        ambition: Aim::Attack,
        pause: Millis(210),
        hands: Hands::tucking(Millis(60)),
        pieces_seen: 5,
        width: 16,
        slips: 3,
    },
    Strength {
        name: "Master",
        ambition: Aim::Attack,
        pause: Millis(130),
        hands: Hands::tucking(Millis(35)),
        pieces_seen: 6,
        width: 60,
        slips: 2,
    },
    Strength {
        name: "Machine",
        ambition: Aim::Attack,
        pause: Millis(60),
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

    /// A level that there isn't gives the nearest one.
    pub fn at_level(level: u32) -> Self {
        STRENGTHS[(level as usize).clamp(1, STRENGTHS.len()) - 1]
    }
}
