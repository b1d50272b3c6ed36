//! Holds each of the search's worlds against `Position`, over games of random placements under garbage.

use crate::bot::attack::{AttackState, AttackWorld, Holes, MOST_INCOMING};
use crate::bot::beam::World;
use crate::bot::columns::ROWS;
use crate::bot::stacking::StackingWorld;
use crate::bot::{Aim, AttackStyle, View};
use crate::engine::tests::generated_rules;
use crate::engine::{Garbage, GarbageQueue, Lock, Position, StartingPosition, lock_piece};
use crate::rules::{Dealing, GameOver, Random, Rules, Spin, Stream, TopOut, default_rules, shipped, shipped_named};
use crate::search::moves::{Descent, FastMoves, MoveGenerator, Placement, legal_placements};
use crate::search::surface::holes_after;
use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

const PIECES_PER_GAME: usize = 50;

/// The hole of each row of garbage that waits, oldest first.
#[derive(Clone, Default)]
struct KnownHoles(VecDeque<usize>);

impl GarbageQueue for KnownHoles {
    fn rows(&self) -> u32 {
        self.0.len() as u32
    }

    fn take_row(&mut self) -> Option<usize> {
        self.0.pop_front()
    }
}

impl KnownHoles {
    fn by_rows_waiting(&self) -> Holes {
        let mut holes = Holes::default();
        for (index, &hole) in self.0.iter().rev().enumerate() {
            holes[index + 1] = hole as u8;
        }
        holes
    }
}

/// One placement as `Position` played it.
struct Sample {
    before: Position,
    holes: KnownHoles,
    placement: Placement,
    lock: Lock,
    /// Before the next piece spawns.
    after: Position,
}

/// What the samples held, so that a test can tell that it met the cases that matter.
#[derive(Debug, Default)]
struct Coverage {
    clears: u32,
    spins: u32,
    cancels: u32,
    rises: u32,
    top_outs: HashSet<TopOut>,
}

impl Coverage {
    fn note(&mut self, Sample { lock, after, .. }: &Sample) {
        self.clears += u32::from(lock.clear.rows > 0);
        self.spins += u32::from(lock.clear.spin != Spin::None);
        self.cancels += u32::from(lock.cancelled > 0);
        self.rises += u32::from(lock.risen > 0);
        self.top_outs.extend(after.top_out());
    }
}

/// The shipped rule sets, generated ones, and more of the league and of the default with each kind of game over,
/// which the attack world suits.
fn rule_sets() -> impl Iterator<Item = Arc<Rules>> {
    let with_game_over = |game_over| {
        let mut rules = Rules::clone(&default_rules());
        rules.board.game_over = game_over;
        Arc::new(rules)
    };
    let variants = [GameOver::BlockOut, GameOver::LockOut, GameOver::TopRow].map(with_game_over);
    let variants = variants.into_iter().chain(shipped_named("league")).cycle().take(40);
    shipped().iter().cloned().chain((0..40).map(generated_rules)).chain(variants)
}

/// Plays tidily enough to clear rows and carelessly enough to lose, and tries a few other placements at each piece.
fn play_game(rules: &Arc<Rules>, seed: u64, mut check: impl FnMut(&Sample)) {
    let mut random = Random::new(seed, Stream::Unrecorded);
    let start = StartingPosition::empty(rules);
    let mut position = Position::new(rules.clone(), rules.levels.first, seed, Dealing::Steady, start);
    let mut holes = KnownHoles::default();
    for _ in 0..PIECES_PER_GAME {
        if random.percent(20) {
            send_garbage(&mut position, &mut holes, &mut random);
        }
        let legal = legal_placements(&position);
        let Some(tidiest) = tidiest(&position, &legal) else { return };
        let spins = legal.iter().copied().filter(|placement| placement.spin != Spin::None);
        for placement in spins.chain([tidiest, random.pick(&legal), random.pick(&legal)]) {
            let mut after = position.clone();
            let lock = after.place(placement.pose, placement.spin).unwrap();
            check(&Sample { before: position.clone(), holes: holes.clone(), placement, lock, after });
        }
        tidiest.play(&mut position);
        holes.0.drain(..holes.0.len() - position.incoming_rows() as usize);
    }
}

fn send_garbage(position: &mut Position, holes: &mut KnownHoles, random: &mut Random) {
    let rows = random.pick(&[1, 1, 2, 2, 4, 10]);
    let hole = random.below(position.stack().width());
    if position.incoming_rows() + rows <= MOST_INCOMING.into() {
        position.receive(Garbage { rows, hole });
        holes.0.extend(std::iter::repeat_n(hole, rows as usize));
    }
}

fn tidiest(position: &Position, legal: &[Placement]) -> Option<Placement> {
    legal.iter().copied().min_by_key(|placement| {
        let cells = placement.cells(position.rules());
        (holes_after(position.stack(), cells), cells.top())
    })
}

#[test]
fn the_attack_world_plays_as_the_position_does() {
    let net = AttackStyle::Textbook.shipped_net();
    let mut coverage = Coverage::default();
    for (rules, seed) in rule_sets().filter(|rules| AttackWorld::suits(rules)).zip(0..) {
        let moves = FastMoves::new(&rules).unwrap();
        play_game(&rules, seed, |sample| {
            let Sample { before, after, .. } = sample;
            if before.stack().height() > ROWS {
                return;
            }
            let view = View::of(before);
            let world = AttackWorld::new(&rules, &moves, &*net, &view).with_holes(sample.holes.by_rows_waiting());
            let played = world.play(&AttackState::of(&view), sample.placement, 0);

            let too_high_for_the_world = sample.lock.cells.top() >= ROWS as i8;
            assert_eq!(played.is_none(), after.top_out().is_some() || too_high_for_the_world, "{:?}", sample.lock);
            if let Some(played) = played {
                assert_eq!(played.state, AttackState::of(&View::of(after)), "{:?}", sample.lock);
                assert_eq!(played.reward, (after.tally().attack - before.tally().attack) as f32);
            }
            coverage.note(sample);
        });
    }
    assert!(coverage.clears > 100 && coverage.spins > 10 && coverage.cancels > 5, "{coverage:?}");
    assert!(coverage.rises > 100 && coverage.top_outs.len() >= 2, "{coverage:?}");
}

/// This world leaves garbage out, so it is held against the same position with none on its way.
#[test]
fn the_stacking_world_plays_as_the_position_does() {
    let mut coverage = Coverage::default();
    for (rules, seed) in rule_sets().zip(0..) {
        let moves = MoveGenerator::new(&rules, Descent::Free);
        play_game(&rules, seed, |sample| {
            let mut position = sample.before.clone();
            position.forget_garbage();
            let view = View::of(&position);
            let played = StackingWorld::new(&rules, &moves, Aim::Lines, &view).play(&view.stack, sample.placement, 0);

            position.place(sample.placement.pose, sample.placement.spin);
            let expected = if position.top_out().is_none() { Some(*position.stack()) } else { None };
            assert_eq!(played.map(|played| played.state), expected, "{:?} under {rules:?}", sample.lock);
            coverage.note(sample);
        });
    }
    assert!(coverage.clears > 100 && coverage.top_outs.len() >= 3, "{coverage:?}");
}

#[test]
fn a_bare_stack_locks_as_the_position_does_garbage_and_all() {
    let mut coverage = Coverage::default();
    for (rules, seed) in rule_sets().zip(0..) {
        play_game(&rules, seed, |sample| {
            let Sample { before, lock, after, .. } = sample;
            let mut stack = *before.stack();
            let mut chain = before.tally().chain;
            let mut holes = sample.holes.clone();
            let outcome = lock_piece(
                &rules,
                sample.placement.locking(&rules),
                &mut stack,
                &mut chain,
                &mut holes,
                before.round_so_far(),
            );

            assert_eq!(stack, *after.stack(), "{lock:?} under {rules:?}");
            assert_eq!(chain, after.tally().chain);
            assert_eq!(outcome.top_out, after.top_out());
            // A bare stack doesn't know its garbage, and so earns no bonus for it.
            if !lock.clear.has_garbage || rules.attack.as_ref().is_none_or(|attack| attack.garbage_bonus.is_none()) {
                assert_eq!(outcome.sent, lock.sent);
                assert_eq!(holes.0.len() as u32, after.incoming_rows());
            }
            coverage.note(sample);
        });
    }
    assert!(coverage.cancels > 5 && coverage.rises > 100 && coverage.top_outs.len() >= 3, "{coverage:?}");
}
