//! The bot's eight strengths. The weak ones are slow, short-sighted and fallible, as people are.

use super::Aim;
use crate::rules::Millis;
use crate::search::moves::Hands;

#[derive(Clone, Copy, Debug)]
pub struct Strength {
    pub name: &'static str,
    pub about: &'static str,
    /// The most ambitious aim that it knows.
    pub ambition: Aim,
    /// How long it looks at a piece before the first press.
    pub pause: Millis,
    pub hands: Hands,
    pub pieces_seen: usize,
    pub width: usize,
    /// The percentage of pieces that it puts somewhere worse than it could.
    pub slips: usize,
}

const fn strength(
    name: &'static str,
    about: &'static str,
    ambition: Aim,
    [pause, press]: [u64; 2],
    [pieces_seen, width, slips]: [usize; 3],
) -> Strength {
    let hands = Hands { per_press: Millis(press), tucks: matches!(ambition, Aim::Attack) };
    Strength { name, about, ambition, pause: Millis(pause), hands, pieces_seen, width, slips }
}

pub const STRENGTHS: [Strength; 8] = [
    strength("Sleepy", "Slow, and makes a mess. Your first win.", Aim::Lines, [1700, 330], [1, 1, 42]),
    strength("Casual", "Clears rows as they come, with the odd slip.", Aim::Lines, [1050, 230], [1, 1, 18]),
    strength("Steady", "Stacks for quads at a gentle pace.", Aim::Quads, [700, 170], [2, 4, 9]),
    strength("Keen", "Sends quads at a piece a second.", Aim::Quads, [480, 130], [3, 8, 4]),
    strength("Sharp", "Knows its T-spins, and still slips now and then.", Aim::Attack, [330, 95], [3, 8, 3]),
    strength("Expert", "Spins and combos at two pieces a second.", Aim::Attack, [210, 60], [4, 30, 1]),
    strength("Master", "Reads the whole queue, and doesn't slip.", Aim::Attack, [130, 35], [6, 100, 0]),
    strength("Machine", "Everything we know, faster than any hands.", Aim::Attack, [60, 10], [7, 300, 0]),
];

impl Strength {
    /// For a bot that plays alone and should keep up with any gravity.
    pub const SOLO: Self =
        Self { pause: Millis(0), hands: Hands { per_press: Millis(50), tucks: true }, width: 24, ..STRENGTHS[7] };

    /// The plainer of its ambition and what the game rewards.
    pub fn aim(&self, best: Aim) -> Aim {
        if self.ambition as u8 > best as u8 { self.ambition } else { best }
    }
}
