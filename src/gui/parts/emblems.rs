//! The pictures that stand for modes, opponents, the parts of Home and a triumph.

use crate::bot::STRENGTHS;
use crate::gui::widgets::Emblem;
use crate::learn::generate::Theme;
use crate::matrix::Piece;
use crate::round::Mode;

/// A mode that has no picture of its own has Marathon's.
pub fn of_mode(mode: Mode) -> Emblem {
    match mode.usual_length() {
        Mode::Sprint40 => BOLT,
        Mode::Ultra => HOURGLASS,
        Mode::Dig18 => SHAFT,
        Mode::Survival => HEART,
        Mode::Zen => MOON,
        Mode::Daily => SUN,
        Mode::Practice => UNDO,
        Mode::Finesse => TARGET,
        Mode::Versus | Mode::ScoreMatch => SWORDS,
        _ => STAIRS,
    }
}

/// `None` is the mix of themes.
pub fn of_theme(theme: Option<Theme>) -> Emblem {
    match theme {
        None => BULB,
        Some(Theme::TSpin) => SLOT,
        Some(Theme::PerfectClear) => SPARKLE,
        Some(Theme::Dig) => SHAFT,
        Some(Theme::Combo) => BARS,
        Some(Theme::BestMove) => TARGET,
        Some(Theme::Nes) => STAIRS,
    }
}

#[rustfmt::skip]
pub const BULB: Emblem = Emblem::new(Piece::O, &[
    "+..###..+",
    "..#####..",
    ".#######.",
    ".#######.",
    "+.#####.+",
    "...###...",
    "...+++...",
    "...+++...",
    "....+....",
]);

#[rustfmt::skip]
const SLOT: Emblem = Emblem::new(Piece::T, &[
    ".........",
    "+++......",
    "++++.....",
    "+++###+++",
    "++++#++++",
    "+++++++++",
]);

#[rustfmt::skip]
const SPARKLE: Emblem = Emblem::new(Piece::I, &[
    "....#....",
    ".+..#..+.",
    "...###...",
    "..#####..",
    "#########",
    "..#####..",
    "...###...",
    ".+..#..+.",
    "....#....",
]);

#[rustfmt::skip]
pub const SPROUT: Emblem = Emblem::new(Piece::S, &[
    "......###",
    "###..####",
    "####.###.",
    ".######..",
    "...##....",
    "....#....",
    "....#....",
    "..+++++..",
    "+++++++++",
]);

#[rustfmt::skip]
const STAIRS: Emblem = Emblem::new(Piece::T, &[
    "......###",
    "......###",
    "......###",
    "...######",
    "...######",
    "...######",
    "#########",
    "#########",
    "+++++++++",
]);

#[rustfmt::skip]
const BOLT: Emblem = Emblem::new(Piece::I, &[
    ".....###.",
    "....###..",
    "...###...",
    "..###....",
    ".#######.",
    "....###..",
    "...###...",
    "...##....",
    "..##.....",
]);

#[rustfmt::skip]
const HOURGLASS: Emblem = Emblem::new(Piece::L, &[
    "#########",
    ".+.....+.",
    ".+#####+.",
    "..+###+..",
    "...+#+...",
    "..+...+..",
    ".+..#..+.",
    ".+.###.+.",
    "#########",
]);

#[rustfmt::skip]
const SHAFT: Emblem = Emblem::new(Piece::S, &[
    "...###...",
    "...###...",
    ".#######.",
    "..#####..",
    "...###...",
    "+...#...+",
    "++.....++",
    "+++...+++",
    "++++.++++",
]);

#[rustfmt::skip]
const HEART: Emblem = Emblem::new(Piece::Z, &[
    ".........",
    ".###.###.",
    "#########",
    "#########",
    "#########",
    ".#######.",
    "..#####..",
    "...###...",
    "....#....",
]);

#[rustfmt::skip]
const MOON: Emblem = Emblem::new(Piece::J, &[
    "..###....",
    ".###...+.",
    "###...+++",
    "###....+.",
    "###......",
    "####....#",
    "#####..##",
    ".#######.",
    "..#####..",
]);

#[rustfmt::skip]
const SUN: Emblem = Emblem::new(Piece::O, &[
    "....+....",
    ".+.....+.",
    "...###...",
    "..#####..",
    "+.#####.+",
    "..#####..",
    "...###...",
    ".+.....+.",
    "....+....",
]);

#[rustfmt::skip]
const UNDO: Emblem = Emblem::new(Piece::I, &[
    "..#......",
    ".##......",
    "#######..",
    "########.",
    ".##...###",
    "..#....##",
    "......###",
    ".+++####.",
    ".+++###..",
]);

#[rustfmt::skip]
const TARGET: Emblem = Emblem::new(Piece::Z, &[
    "..#####..",
    ".#.....#.",
    "#..+++..#",
    "#.+...+.#",
    "#.+.#.+.#",
    "#.+...+.#",
    "#..+++..#",
    ".#.....#.",
    "..#####..",
]);

#[rustfmt::skip]
const SWORDS: Emblem = Emblem::new(Piece::L, &[
    "##.....##",
    "###...###",
    ".###.###.",
    "..#####..",
    "...###...",
    "+.#####.+",
    ".+##.##+.",
    ".++...++.",
    "+..+.+..+",
]);

#[rustfmt::skip]
pub const TROPHY: Emblem = Emblem::new(Piece::O, &[
    "..#########..",
    "++#########++",
    "+.#########.+",
    "+.#########.+",
    ".+#########+.",
    "...#######...",
    "....#####....",
    "......#......",
    "......#......",
    "....#####....",
    "...+++++++...",
]);

#[rustfmt::skip]
pub const ONWARDS: Emblem = Emblem::new(Piece::T, &[
    "..#......",
    "..##.....",
    "..###....",
    "..####...",
    "..#####..",
    "..####...",
    "..###....",
    "..##.....",
    "..#......",
]);

#[rustfmt::skip]
pub const SHELF: Emblem = Emblem::new(Piece::J, &[
    "#######..",
    "#+++++#..",
    "#+++++###",
    "#+++++#+#",
    "#######+#",
    "..#+++++#",
    "..#+++++#",
    "..#######",
    ".........",
]);

#[rustfmt::skip]
pub const CUP: Emblem = Emblem::new(Piece::O, &[
    ".#######.",
    "+#######+",
    "+#######+",
    ".#######.",
    "..#####..",
    "...###...",
    "....#....",
    "...###...",
    "..+++++..",
]);

#[rustfmt::skip]
pub const BARS: Emblem = Emblem::new(Piece::S, &[
    ".......##",
    ".......##",
    "....##.##",
    "....##.##",
    ".##.##.##",
    ".##.##.##",
    ".##.##.##",
    ".##.##.##",
    "+++++++++",
]);

#[rustfmt::skip]
pub const SLIDERS: Emblem = Emblem::new(Piece::I, &[
    ".....##..",
    "+++++##++",
    ".....##..",
    ".##......",
    "+##++++++",
    ".##......",
    "....##...",
    "++++##+++",
    "....##...",
]);

#[rustfmt::skip]
pub const PEOPLE: Emblem = Emblem::new(Piece::T, &[
    ".##...++.",
    ".##...++.",
    ".........",
    "####.++++",
    "####.++++",
    "####.++++",
    ".##...++.",
    ".##...++.",
]);

#[rustfmt::skip]
pub const PROMPT: Emblem = Emblem::new(Piece::J, &[
    "#########",
    "#+++++++#",
    "#+#+++++#",
    "#++#++++#",
    "#+#++##+#",
    "#+++++++#",
    "#########",
    "...###...",
]);

#[rustfmt::skip]
pub const INBOX: Emblem = Emblem::new(Piece::I, &[
    "...###...",
    "...###...",
    ".#######.",
    "..#####..",
    "+..###..+",
    "+...#...+",
    "+.......+",
    "+++++++++",
]);

/// Two that keep pace with each other.
#[rustfmt::skip]
pub const RIVAL: Emblem = Emblem::new(Piece::L, &[
    "##..++...",
    ".##..++..",
    "..##..++.",
    "...##..++",
    "...##..++",
    "..##..++.",
    ".##..++..",
    "##..++...",
]);

#[rustfmt::skip]
pub const NEW_RULES: Emblem = Emblem::new(Piece::T, &[
    ".#.",
    "###",
    ".#.",
]);

#[rustfmt::skip]
pub const QUESTION: Emblem = Emblem::new(Piece::Z, &[
    "..#####..",
    ".###.###.",
    ".##...##.",
    ".....###.",
    "....###..",
    "...###...",
    ".........",
    "...###...",
    "...###...",
]);

/// The bot at each of its strengths, from the weakest.
#[rustfmt::skip]
pub const FACES: [Emblem; STRENGTHS.len()] = [
    Emblem::new(Piece::J, &[
        ".........",
        ".#######.",
        "#########",
        "#########",
        "#...#...#",
        "#########",
        "####.####",
        ".#######.",
    ]),
    Emblem::new(Piece::J, &[
        ".........",
        ".#######.",
        "#########",
        "##.###.##",
        "#########",
        "######.##",
        "###...###",
        ".#######.",
    ]),
    Emblem::new(Piece::I, &[
        "....+....",
        ".#######.",
        "##.###.##",
        "##.###.##",
        "#########",
        "##.....##",
        "#########",
        ".#######.",
    ]),
    Emblem::new(Piece::S, &[
        "....+....",
        ".#######.",
        "#..###..#",
        "#..###..#",
        "#########",
        "##.....##",
        "###...###",
        ".#######.",
    ]),
    Emblem::new(Piece::O, &[
        "+.......+",
        "+#######+",
        "#.#####.#",
        "##..#..##",
        "#########",
        "###....##",
        "#########",
        ".#######.",
    ]),
    Emblem::new(Piece::L, &[
        ".+++++++.",
        "#########",
        ".........",
        "#...#...#",
        "#########",
        "##.###.##",
        "###...###",
        ".#######.",
    ]),
    Emblem::new(Piece::Z, &[
        "+...+...+",
        "+++++++++",
        "#########",
        "#..###..#",
        "##..#..##",
        "#########",
        "##.....##",
        ".#######.",
    ]),
    Emblem::new(Piece::T, &[
        ".#######.",
        "#########",
        "#...#...#",
        "#.+.#.+.#",
        "#########",
        ".###.###.",
        "..#####..",
        "..#.#.#..",
    ]),
];
