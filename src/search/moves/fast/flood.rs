//! Floods all four orientations at once, a bit for each place, over the `N` words that the stack needs.
//!
//! Plain loops, not closures or iterator chains: all of it must inline into the function built for AVX2.

use super::tables::{Kick, Table};
use crate::search::moves::lanes::Lanes;
use crate::search::moves::packed::{LEFT_COLUMN, Packed, RIGHT_COLUMN, ROWS_PER_WORD, WIDTH, WORD, WORD_BITS};

/// Places for each orientation.
#[derive(Clone, Copy)]
pub struct Places<L, const N: usize>(pub [L; N]);

macro_rules! by_word {
    ($word:ident => $value:expr) => {{
        let mut words = [L::all(0); N];
        let mut $word = 0;
        while $word < N {
            words[$word] = $value;
            $word += 1;
        }
        Places(words)
    }};
}

impl<L: Lanes, const N: usize> Places<L, N> {
    #[inline(always)]
    fn none() -> Self {
        Self([L::all(0); N])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        by_word!(w => self.0[w] | other.0[w])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        by_word!(w => self.0[w] & other.0[w])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        by_word!(w => self.0[w].without(other.0[w]))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for word in self.0 {
            any = any | word;
        }
        any.is_zero()
    }

    #[inline(always)]
    fn above(self, word: usize) -> L {
        if word + 1 < N { self.0[word + 1] } else { L::all(0) }
    }

    #[inline(always)]
    fn below(self, word: usize) -> L {
        if word > 0 { self.0[word - 1] } else { L::all(0) }
    }

    /// Leaves stray bits above each word's rows, which the caller must mask.
    #[inline(always)]
    fn shifted(self, [up, carry_up, down, carry_down]: [L; 4]) -> Self {
        by_word!(w => {
            let mut word = self.0[w].up(up) | self.0[w].down(down);
            if w > 0 {
                word = word | self.0[w - 1].down(carry_up);
            }
            if w + 1 < N {
                word = word | self.0[w + 1].up(carry_down);
            }
            word
        })
    }

    #[inline(always)]
    fn with_twins(self, table: &Table) -> Self {
        by_word!(w => self.0[w] | self.0[w].turned::<2>() & L::load(table.twins))
    }
}

pub struct Landings<L, const N: usize> {
    /// Each distinct set of cells once.
    pub places: Places<L, N>,
    /// Where a turn can put the piece, and where the last kick can. Only filled in when spins are asked for.
    pub spun: Places<L, N>,
    pub spun_by_last_kick: Places<L, N>,
}

#[inline(always)]
fn rows<L: Lanes>(count: u64) -> L {
    L::all(count * WIDTH as u64)
}

/// `from_spawn` is for a stack so high that the piece may not get above all of it.
#[inline(always)]
pub fn flood<L: Lanes, const N: usize, const SPINS: bool>(
    table: &Table,
    stack: &Packed,
    from_spawn: bool,
) -> Landings<L, N> {
    let blocked: Places<L, N> = by_word!(w => {
        let (here, above) = (L::all(stack.words[w]), L::all(stack.words[w + 1]));
        let mut blocked = L::all(0);
        for cell in 0..4 {
            blocked = blocked | here.down(L::load(table.cell_bits[cell]));
            if w + 1 < N {
                blocked = blocked | above.up(L::load(table.cell_carries[cell]));
            }
        }
        blocked & L::all(WORD)
    });
    let free: Places<L, N> = by_word!(w => L::load(table.inside).without(blocked.0[w]));
    let resting: Places<L, N> = by_word!(w => free.0[w].without(free.0[w].up(rows(1)) | free.below(w).down(rows(5))));

    let mut reached = if from_spawn { spawn_place(table, free) } else { open_sky(blocked, free) };
    let (mut tried, mut spun, mut spun_by_last_kick) = (Places::none(), Places::none(), Places::none());
    let (free_from_left, free_from_right): (Places<L, N>, Places<L, N>) =
        (by_word!(w => free.0[w].without(L::all(LEFT_COLUMN))), by_word!(w => free.0[w].without(L::all(RIGHT_COLUMN))));
    loop {
        loop {
            let mut before = reached;
            // Several steps to a check: a wrongly guessed branch costs more than a spare step.
            for _ in 0..3 {
                before = reached;
                reached = by_word!(w => {
                    let here = reached.0[w];
                    let fallen = here.down(rows(1)) | reached.above(w).up(rows(5));
                    here | here.up(L::all(1)) & free_from_left.0[w] | here.down(L::all(1)) & free_from_right.0[w] | fallen & free.0[w]
                });
            }
            if reached.without(before).is_empty() {
                break;
            }
        }
        if !SPINS && resting.without(reached.with_twins(table)).is_empty() {
            break;
        }
        let sources = reached.without(tried);
        tried = reached;
        let [right, last_right] = turn::<L, N, 1, 3>(&table.kicks[0], sources, blocked);
        let [left, last_left] = turn::<L, N, 3, 1>(&table.kicks[2], sources, blocked);
        let [half, _] = turn::<L, N, 2, 2>(&table.kicks[1], sources, blocked);
        let turned = right.or(left).or(half).and(free);
        if SPINS {
            spun = spun.or(turned);
            spun_by_last_kick = spun_by_last_kick.or(last_right).or(last_left);
        }
        if turned.without(reached).is_empty() {
            break;
        }
        reached = reached.or(turned);
    }
    let landed = reached.and(resting).with_twins(table);
    Landings { places: by_word!(w => landed.0[w] & L::load(table.distinct)), spun, spun_by_last_kick }
}

/// The places with nothing in the way above them.
#[inline(always)]
fn open_sky<L: Lanes, const N: usize>(blocked: Places<L, N>, free: Places<L, N>) -> Places<L, N> {
    let (mut sky, mut shadow) = (free, L::all(0));
    for w in (0..N).rev() {
        shadow = blocked.0[w] | shadow.up(rows(5)) & L::all(WORD);
        for count in [1, 2, 4] {
            shadow = shadow | shadow.down(rows(count));
        }
        sky.0[w] = free.0[w].without(shadow);
    }
    sky
}

#[inline(always)]
fn spawn_place<L: Lanes, const N: usize>(table: &Table, free: Places<L, N>) -> Places<L, N> {
    let place = |y: usize| -> Places<L, N> {
        let bit = 1 << ((y * WIDTH + table.spawn.x as usize) as u64 % WORD_BITS);
        by_word!(w => free.0[w] & L::load([if w == y / ROWS_PER_WORD { bit } else { 0 }, 0, 0, 0]))
    };
    let (spawn, stepped) = (place(table.spawn.y as usize), place(table.spawn.y as usize - 1));
    if spawn.is_empty() || stepped.is_empty() { spawn } else { stepped }
}

/// Where the sources end up after a turn, and which of those the last kick gave. `BACK` undoes `QUARTERS`.
#[inline(always)]
fn turn<L: Lanes, const N: usize, const QUARTERS: usize, const BACK: usize>(
    kicks: &[Kick],
    mut sources: Places<L, N>,
    blocked: Places<L, N>,
) -> [Places<L, N>; 2] {
    let blocked: Places<L, N> = by_word!(w => blocked.0[w].turned::<BACK>());
    let (mut arrived, mut last) = (Places::none(), Places::none());
    for kick in kicks {
        let (up, carry_up) = (L::load(kick.up), L::load(kick.carry_up));
        let (down, carry_down) = (L::load(kick.down), L::load(kick.carry_down));
        let in_the_way = blocked.shifted([down, carry_down, up, carry_up]);
        let fitting: Places<L, N> = by_word!(w => (sources.0[w] & L::load(if w == 0 { kick.above_floor } else { kick.inside })).without(in_the_way.0[w]));
        sources = sources.without(fitting);
        last = fitting.shifted([up, carry_up, down, carry_down]);
        arrived = arrived.or(last);
    }
    [by_word!(w => arrived.0[w].turned::<QUARTERS>()), by_word!(w => last.0[w].turned::<QUARTERS>())]
}
