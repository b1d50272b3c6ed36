//! Floods all four orientations at once, a bit for each place, over the `N` words that the stack needs.
//!
//! Plain loops, not closures or iterator chains: all of it must inline into the function built for AVX2.

use super::masks::{Kick, PieceMasks, Shift};
use crate::search::moves::lanes::Lanes;
use crate::search::moves::packed::{LEFT_COLUMN, Packed, RIGHT_COLUMN, ROWS_PER_WORD, WIDTH, WORD, WORD_BITS};

/// Whether the flood should also find where turns end, which only a T needs.
pub const WITH_SPINS: bool = true;
pub const WITHOUT_SPINS: bool = false;

/// Between a word's bottom row and its top row.
const ACROSS_WORD: u64 = ROWS_PER_WORD as u64 - 1;

/// Where the flood starts.
#[derive(Clone, Copy)]
pub enum Origin {
    /// Everywhere with nothing above it, which saves most of the steps.
    OpenSky,
    /// For a stack so high that the piece may not get above all of it.
    Spawn,
}

/// Places for each orientation, from the lowest word up.
#[derive(Clone, Copy)]
pub struct Places<L, const N: usize>(pub [L; N]);

/// Builds `Places` from an expression for each word.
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

    /// Moves each lane up or down the bits. Leaves stray bits above each word's rows, which the caller must mask.
    #[inline(always)]
    fn shifted(self, up: &Shift, down: &Shift) -> Self {
        by_word!(w => {
            let mut word = self.0[w].up(L::load(up.within_word)) | self.0[w].down(L::load(down.within_word));
            if w > 0 {
                word = word | self.0[w - 1].down(L::load(up.carry));
            }
            if w + 1 < N {
                word = word | self.0[w + 1].up(L::load(down.carry));
            }
            word
        })
    }

    /// Moves each lane to the orientation so many clockwise quarter turns on.
    #[inline(always)]
    fn turned<const QUARTERS: usize>(self) -> Self {
        by_word!(w => self.0[w].turned::<QUARTERS>())
    }

    /// Adds the places at which the other orientation of the same shape has the same cells.
    #[inline(always)]
    fn with_twins(self, masks: &PieceMasks) -> Self {
        by_word!(w => self.0[w] | self.0[w].turned::<2>() & L::load(masks.twins))
    }
}

/// What a flood found.
pub struct Landings<L, const N: usize> {
    /// Each distinct set of cells once.
    pub places: Places<L, N>,
    /// The places with no room to the left, to the right or above. Only a turn leads to one.
    pub wedged: Places<L, N>,
    /// Empty unless spins are asked for.
    pub turns: TurnEnds<L, N>,
}

/// Where turns can put the piece.
#[derive(Clone, Copy)]
pub struct TurnEnds<L, const N: usize> {
    pub by_any_kick: Places<L, N>,
    pub by_last_kick: Places<L, N>,
}

/// The count that shifts by so many rows.
#[inline(always)]
fn rows<L: Lanes>(count: u64) -> L {
    L::all(count * WIDTH as u64)
}

/// Shifts and falls until nothing new is reached, then turns, and so on until a turn reaches nothing new.
#[inline(always)]
pub fn flood<L: Lanes, const N: usize, const SPINS: bool>(
    masks: &PieceMasks,
    stack: &Packed,
    origin: Origin,
) -> Landings<L, N> {
    let blocked = blocked_places::<L, N>(masks, stack);
    let free: Places<L, N> = by_word!(w => L::load(masks.inside).without(blocked.0[w]));
    let resting = resting_places(free);
    let room = Room::of(free);

    let mut reached = match origin {
        Origin::OpenSky => open_sky(blocked, free),
        Origin::Spawn => spawn_place(masks, free),
    };
    let mut turned_from = Places::none();
    let mut turns = TurnEnds { by_any_kick: Places::none(), by_last_kick: Places::none() };
    loop {
        // A wrongly guessed branch costs more than a spare step.
        let before = room.step(reached);
        reached = room.step(before);
        if !SPINS && resting.without(reached.with_twins(masks)).is_empty() {
            break;
        }
        if !reached.without(before).is_empty() {
            continue;
        }
        let ends = turn_every_way(masks, reached.without(turned_from), blocked);
        let turned = ends.by_any_kick.and(free);
        turned_from = reached;
        if SPINS {
            turns.by_any_kick = turns.by_any_kick.or(turned);
            turns.by_last_kick = turns.by_last_kick.or(ends.by_last_kick);
        }
        if turned.without(reached).is_empty() {
            break;
        }
        reached = reached.or(turned);
    }
    let landed = reached.and(resting).with_twins(masks);
    Landings {
        places: by_word!(w => landed.0[w] & L::load(masks.distinct)),
        wedged: wedged_places(blocked, free),
        turns,
    }
}

#[inline(always)]
fn wedged_places<L: Lanes, const N: usize>(blocked: Places<L, N>, free: Places<L, N>) -> Places<L, N> {
    by_word!(w => {
        let blocked_above = blocked.0[w].down(rows(1)) | blocked.above(w).up(rows(ACROSS_WORD));
        let free_to_the_left = free.0[w].up(L::all(1)).without(L::all(LEFT_COLUMN));
        let free_to_the_right = free.0[w].down(L::all(1)).without(L::all(RIGHT_COLUMN));
        blocked_above.without(free_to_the_left | free_to_the_right)
    })
}

/// The places at which one of the piece's cells is in the stack.
#[inline(always)]
fn blocked_places<L: Lanes, const N: usize>(masks: &PieceMasks, stack: &Packed) -> Places<L, N> {
    by_word!(w => {
        let here = L::all(stack.words[w]);
        let above = L::all(stack.words[w + 1]);
        let mut blocked = L::all(0);
        for cell in &masks.cells {
            blocked = blocked | here.down(L::load(cell.within_word));
            if w + 1 < N {
                blocked = blocked | above.up(L::load(cell.carry));
            }
        }
        blocked & L::all(WORD)
    })
}

/// The free places with no free place just below.
#[inline(always)]
fn resting_places<L: Lanes, const N: usize>(free: Places<L, N>) -> Places<L, N> {
    by_word!(w => free.0[w].without(free.0[w].up(rows(1)) | free.below(w).down(rows(ACROSS_WORD))))
}

/// The places with nothing in the way above them.
#[inline(always)]
fn open_sky<L: Lanes, const N: usize>(blocked: Places<L, N>, free: Places<L, N>) -> Places<L, N> {
    let mut sky = free;
    let mut shadow = L::all(0);
    for w in (0..N).rev() {
        shadow = blocked.0[w] | shadow.up(rows(ACROSS_WORD)) & L::all(WORD);
        // Doubling covers a word's rows in three steps.
        for count in [1, 2, 4] {
            shadow = shadow | shadow.down(rows(count));
        }
        sky.0[w] = free.0[w].without(shadow);
    }
    sky
}

/// The spawn, or the row below it if the piece can step down. Nothing if it blocks out.
#[inline(always)]
fn spawn_place<L: Lanes, const N: usize>(masks: &PieceMasks, free: Places<L, N>) -> Places<L, N> {
    let place = |y: usize| -> Places<L, N> {
        let bit = 1 << ((y * WIDTH + masks.spawn.x as usize) as u64 % WORD_BITS);
        by_word!(w => free.0[w] & L::load([if w == y / ROWS_PER_WORD { bit } else { 0 }, 0, 0, 0]))
    };
    let spawn = place(masks.spawn.y as usize);
    let stepped = place(masks.spawn.y as usize - 1);
    if masks.steps_in && !spawn.is_empty() && !stepped.is_empty() { stepped } else { spawn }
}

/// The free places, by the move that may enter them.
#[derive(Clone, Copy)]
struct Room<L, const N: usize> {
    from_above: Places<L, N>,
    from_left: Places<L, N>,
    from_right: Places<L, N>,
}

impl<L: Lanes, const N: usize> Room<L, N> {
    /// A bit that is shifted off the end of a row must not come in at the other end of the next.
    #[inline(always)]
    fn of(free: Places<L, N>) -> Self {
        Self {
            from_above: free,
            from_left: by_word!(w => free.0[w].without(L::all(LEFT_COLUMN))),
            from_right: by_word!(w => free.0[w].without(L::all(RIGHT_COLUMN))),
        }
    }

    /// Adds the places that are one shift away, and then those a row below.
    #[inline(always)]
    fn step(self, reached: Places<L, N>) -> Places<L, N> {
        let shifted: Places<L, N> = by_word!(w => {
            let here = reached.0[w];
            here | here.up(L::all(1)) & self.from_left.0[w] | here.down(L::all(1)) & self.from_right.0[w]
        });
        by_word!(w => {
            let fallen = shifted.0[w].down(rows(1)) | shifted.above(w).up(rows(ACROSS_WORD));
            shifted.0[w] | fallen & self.from_above.0[w]
        })
    }
}

#[inline(always)]
fn turn_every_way<L: Lanes, const N: usize>(
    masks: &PieceMasks,
    sources: Places<L, N>,
    blocked: Places<L, N>,
) -> TurnEnds<L, N> {
    let right = turn::<L, N, 1, 3>(&masks.clockwise, sources, blocked);
    let left = turn::<L, N, 3, 1>(&masks.anticlockwise, sources, blocked);
    let half = turn::<L, N, 2, 2>(&masks.flip, sources, blocked);
    TurnEnds {
        by_any_kick: right.by_any_kick.or(left.by_any_kick).or(half.by_any_kick),
        // A half turn's last kick is nothing special.
        by_last_kick: right.by_last_kick.or(left.by_last_kick),
    }
}

/// Gives each source the first kick that fits. `BACK` is the quarter turns that undo `QUARTERS`.
#[inline(always)]
fn turn<L: Lanes, const N: usize, const QUARTERS: usize, const BACK: usize>(
    kicks: &[Kick],
    mut sources: Places<L, N>,
    blocked: Places<L, N>,
) -> TurnEnds<L, N> {
    // Each lane now holds what blocks the orientation that it turns into.
    let blocked = blocked.turned::<BACK>();
    let mut arrived = Places::none();
    let mut by_this_kick = Places::none();
    for kick in kicks {
        // Shifting the other way gives the sources that this kick would put into the stack.
        let in_the_way = blocked.shifted(&kick.down, &kick.up);
        let fitting: Places<L, N> = by_word!(w => {
            let on_the_board = L::load(if w == 0 { kick.above_floor } else { kick.inside });
            (sources.0[w] & on_the_board).without(in_the_way.0[w])
        });
        sources = sources.without(fitting);
        by_this_kick = fitting.shifted(&kick.up, &kick.down);
        arrived = arrived.or(by_this_kick);
    }
    TurnEnds { by_any_kick: arrived.turned::<QUARTERS>(), by_last_kick: by_this_kick.turned::<QUARTERS>() }
}
