//! Decides whether the fast path finds exactly the placements that a rule set allows.

use crate::matrix::{Cell, Cells, Piece};
use crate::rules::{Deal, Field, GameOver, Queue, Rotation, Rules, default_rules};
use crate::search::moves::packed::WIDTH;

const VISIBLE_ROWS: u32 = 20;
/// The flood knows no ceiling, so the real one must be beyond the reach of any kick.
const FEWEST_HIDDEN_ROWS: u32 = 16;

/// Every field is named, here and in the parts, so that a new one doesn't compile until it has been decided on.
pub fn suits(rules: &Rules) -> bool {
    let Rules {
        board,
        rotation,
        queue,
        // These don't bear on play.
        version: _,
        name: _,
        about: _,
        look: _,
        // A placement is where a piece can get with all the time in the world. Routes are what deal with time.
        time: _,
        controls: _,
        gravity: _,
        lock: _,
        delays: _,
        // These only come into it after the lock.
        levels: _,
        scoring: _,
        attack: _,
        grades: _,
    } = rules;
    let Queue {
        // The caller says which piece to place.
        randomizer: _,
        previews: _,
        hold: _,
        // These save time, but reach nowhere new.
        hard_drop: _,
        ghost: _,
        ghost_ends: _,
    } = queue;
    board_suits(*board) && rotation_suits(rotation, *board)
}

fn board_suits(board: Field) -> bool {
    let Field {
        width,
        height,
        hidden,
        game_over,
        // It depends on the lock before. Both searches take a piece that is blocked at its spawn to have no placement.
        clutch: _,
    } = board;
    let spawns_clear_of_the_stack = match game_over {
        GameOver::BlockOut | GameOver::LockOut | GameOver::TopRow => true,
        GameOver::OverlapLock => false,
    };
    width.get() as usize == WIDTH
        && height.get() == VISIBLE_ROWS
        && hidden.get() >= FEWEST_HIDDEN_ROWS
        && spawns_clear_of_the_stack
}

fn rotation_suits(rotation: &Rotation, board: Field) -> bool {
    let Rotation {
        kicks,
        random_orientation,
        // These two are compared by what they give, in `Geometry`.
        spawn: _,
        shapes: _,
        // The masks are made for whichever turns there are.
        flip: _,
        // The rules themselves say what each spin counts as.
        spins: _,
        immobile: _,
        upgrading_kick: _,
    } = rotation;
    let usual = default_rules();
    let is_usual =
        |piece| Geometry::of(rotation, board, piece).serves_as(&Geometry::of(&usual.rotation, usual.board, piece));
    kicks.are_tables() && !random_orientation && Piece::ALL.into_iter().all(is_usual)
}

/// A piece's shapes, and where it appears.
struct Geometry {
    shapes: [Cells; 4],
    spawn: Cell,
}

impl Geometry {
    fn of(rotation: &Rotation, board: Field, piece: Piece) -> Self {
        Self {
            shapes: [0, 1, 2, 3].map(|orientation| rotation.shape(piece, orientation)),
            spawn: rotation.spawn(board, Deal::of(piece)).at,
        }
    }

    /// The flood has room for a spawn that is a row higher, as the league's is.
    fn serves_as(&self, usual: &Self) -> bool {
        self.shapes == usual.shapes && [usual.spawn, usual.spawn + Cell::new(0, 1)].contains(&self.spawn)
    }
}
