use super::*;
use crate::bot::selfplay;
use crate::bot::{STRENGTHS, Strength};
use crate::engine::{Button, Garbage};
use crate::matrix::{Cell, Piece};
use crate::rules::{Level, default_rules, shipped_named};

pub fn tap(live: &mut LiveRound, button: Button) {
    live.act(Seat::FIRST, Action::Press(button));
    live.act(Seat::FIRST, Action::Release(button));
}

fn drop_pieces(live: &mut LiveRound, count: usize) {
    for _ in 0..count {
        tap(live, Button::Drop);
    }
}

/// Sound play that costs little thought.
pub fn quick() -> Strength {
    Strength { width: 2, pieces_seen: 2, ambition: STRENGTHS[0].ambition, ..Strength::SOLO }
}

fn setup(mode: Mode) -> Setup {
    Setup::new(default_rules(), mode, 1)
}

fn played_out(setup: Setup) -> Round {
    selfplay::play(setup, quick(), |round| round.tally(Seat::FIRST).pieces > 1500).round().clone()
}

#[test]
fn a_sprint_and_a_marathon_end_at_their_lines() {
    for (mode, lines) in [(Mode::Sprint20, 20), (Mode::Sprint40, 40), (Mode::Sprint100, 100), (Mode::Marathon, 150)] {
        let round = played_out(setup(mode));
        assert_eq!(round.ending(), Some(Ending::Completed));
        assert!((lines..lines + 4).contains(&round.tally(Seat::FIRST).lines));
    }
    assert_eq!(Mode::Endless.resolve(&default_rules()).goal, Goal::None);
}

#[test]
fn gravity_stays_as_it_began_in_every_race() {
    for mode in [Mode::Sprint40, Mode::Dig18] {
        let round = played_out(Setup { level: Level(2), ..setup(mode) });
        assert!(round.tally(Seat::FIRST).lines >= 20);
        assert_eq!(round.tally(Seat::FIRST).level, Level(2));
    }
}

#[test]
fn the_arcade_marathon_ends_at_level_999() {
    let round =
        played_out(Setup { level: Level(900), ..Setup::new(shipped_named("arcade").unwrap(), Mode::Marathon, 1) });
    assert_eq!((round.ending(), round.tally(Seat::FIRST).level), (Some(Ending::Completed), Level(999)));
}

#[test]
fn dig_ends_when_exactly_its_garbage_is_gone() {
    for (mode, rows) in [(Mode::Dig10, 10), (Mode::Dig18, 18), (Mode::Dig100, 100)] {
        let round = played_out(setup(mode));
        assert_eq!((round.ending(), round.tally(Seat::FIRST).dug), (Some(Ending::Completed), rows));
        assert!(!round.game(Seat::FIRST).position().board().to_rows().concat().contains('X'));
    }
}

#[test]
fn ultra_and_daily_stop_at_two_minutes() {
    for mode in [Mode::Ultra, Mode::Daily] {
        let mut live = LiveRound::new(Setup { gravity: false, ..setup(mode) });
        live.run_to(Ticks(500_000));
        tap(&mut live, Button::Drop);
        assert_eq!(
            (live.round().ending(), live.round().time(), live.round().tally(Seat::FIRST).pieces),
            (Some(Ending::TimeUp), Millis(120_000), 0)
        );
    }
}

#[test]
fn a_days_pieces_do_not_depend_on_the_players_timing() {
    let pieces = |day, wait| {
        let mut live = LiveRound::new(Setup::new(shipped_named("nes").unwrap(), Mode::Daily, Setup::daily_seed(day)));
        live.run_to(Ticks(wait));
        live.round().game(Seat::FIRST).position().upcoming(30)
    };
    assert_eq!(pieces(20_000, 0), pieces(20_000, 37));
    assert_ne!(pieces(20_000, 0), pieces(20_001, 0));
}

#[test]
fn survival_garbage_comes_ever_faster_until_it_buries_the_player() {
    let mut live = LiveRound::new(Setup { gravity: false, ..setup(Mode::Survival) });
    let [first, second] = [60_000, 120_000].map(|tick| {
        live.run_to(Ticks(tick));
        live.round().game(Seat::FIRST).position().incoming_rows()
    });
    assert!(first >= 8 && second - first > first, "{first} {second}");
    drop_pieces(&mut live, 4);
    assert!(matches!(live.round().ending(), Some(Ending::ToppedOut(_))));
}

#[test]
fn garbage_stops_gathering_for_a_player_who_never_locks() {
    let mut live = LiveRound::new(Setup { gravity: false, ..setup(Mode::Survival) });
    live.run_to(Ticks(3_600_000));
    assert_eq!(live.round().game(Seat::FIRST).position().incoming_rows(), 1000);
}

#[test]
fn every_mode_is_read_back_from_its_word_and_the_released_words_stand() {
    for &mode in Mode::ALL {
        assert_eq!(Mode::parse(mode.word()), Ok(mode));
        assert_eq!(Mode::parse(mode.definition().title), Ok(mode));
    }
    let released = "marathon endless sprint20 sprint sprint100 ultra dig10 dig18 dig100 survival zen daily practice finesse versus";
    for word in released.split(' ') {
        assert_eq!(Mode::parse(word).map(Mode::word), Ok(word));
    }
    assert_eq!(Mode::parse(" Dig "), Ok(Mode::Dig18));
}

#[test]
fn zen_never_ends() {
    let mut live = LiveRound::new(setup(Mode::Zen));
    drop_pieces(&mut live, 100);
    assert_eq!((live.round().ending(), live.round().tally(Seat::FIRST).pieces), (None, 100));
}

#[test]
fn in_versus_a_clear_reaches_the_other_board_and_topping_out_loses() {
    let start = Start { rows: vec!["XXXX..XXXX".into(); 3], ..Start::default() }.with_queue(&[Piece::O]);
    let mut live = LiveRound::new(Setup { start: Some(start), ..setup(Mode::Versus) });
    tap(&mut live, Button::Drop);
    assert_eq!(live.round().game(Seat::SECOND).position().incoming_rows(), 1);
    drop_pieces(&mut live, 30);
    assert_eq!(live.round().ending(), Some(Ending::WonBy(Seat::SECOND)));
}

#[test]
fn undo_and_redo_go_by_piece_and_a_stroke_of_paint_is_one_step() {
    let mut live = LiveRound::new(setup(Mode::Practice));
    let mut positions = vec![live.round().game(Seat::FIRST).position().clone()];
    for _ in 0..3 {
        tap(&mut live, Button::Drop);
        positions.push(live.round().game(Seat::FIRST).position().clone());
    }
    for x in 0..3 {
        live.act(Seat::FIRST, Edit::Paint { cell: Cell::new(x, 0), filled: true, piece: None }.into());
    }
    for position in positions.iter().rev() {
        live.undo();
        assert_eq!(live.round().game(Seat::FIRST).position(), position);
    }
    assert!(!live.can_undo());
    for _ in 0..2 {
        live.redo();
    }
    assert_eq!(live.round().game(Seat::FIRST).position(), &positions[2]);
    tap(&mut live, Button::Drop);
    assert!(!live.can_redo());
    let rebuilt = LiveRound::rebuilt(setup(Mode::Practice), &live.log().inputs, live.round().now(), |_, _| {});
    assert_eq!(rebuilt.round().game(Seat::FIRST).position(), live.round().game(Seat::FIRST).position());
}

#[test]
fn undoing_paint_keeps_the_queue_that_was_loaded_before_it() {
    let mut live = LiveRound::new(setup(Mode::Practice));
    live.act(Seat::FIRST, Edit::Load(Start::default().with_queue(&[Piece::I, Piece::I])).into());
    let loaded = live.round().game(Seat::FIRST).position().clone();
    live.act(Seat::FIRST, Edit::Paint { cell: Cell::new(0, 0), filled: true, piece: None }.into());
    live.undo();
    assert_eq!(live.round().game(Seat::FIRST).position(), &loaded);
}

/// Both seats drop pieces in turn, on boards that are ready to attack.
fn traded_attacks() -> LiveRound {
    let rules = shipped_named("league").unwrap();
    let start = Start { rows: vec!["OOOO..OOOO".into(); 8], ..Start::default() }.with_queue(&[Piece::O; 4]);
    let mut live = LiveRound::new(Setup { start: Some(start), ..Setup::new(rules, Mode::Versus, 1) });
    for (tick, seat) in
        [(0, 0), (100, 0), (200, 1), (900, 0), (1000, 0), (1100, 1), (1150, 1), (1200, 1), (1250, 1), (1800, 1)]
    {
        live.run_to(Ticks(tick));
        for action in [Action::Press(Button::Drop), Action::Release(Button::Drop)] {
            live.act(Seat::BOTH[seat], action);
        }
    }
    live
}

#[test]
fn in_the_league_an_attack_is_in_flight_for_a_third_of_a_second() {
    let start = Start { rows: vec!["OOOO..OOOO".into(); 3], ..Start::default() }.with_queue(&[Piece::O]);
    let mut live =
        LiveRound::new(Setup { start: Some(start), ..Setup::new(shipped_named("league").unwrap(), Mode::Versus, 1) });
    live.run_to(Ticks(50));
    tap(&mut live, Button::Drop);
    let landings = live.round().game(Seat::SECOND).position().incoming_attacks().map(|attack| attack.lands);
    assert_eq!(landings.collect::<Vec<_>>(), [Ticks(383)]);
}

/// Play between machines will need this.
#[test]
fn a_board_plays_the_same_alone_from_its_own_presses_and_its_logged_garbage() {
    let together = traded_attacks();
    let mut setup = Setup::clone(together.round().setup());
    let mut own_inputs = Vec::new();
    let mut again = LiveRound::new(setup.clone());
    for input in &together.log().inputs {
        again.run_to(input.tick);
        let attacks_before = again.round().game(Seat::SECOND).position().incoming_attacks().count();
        again.act(input.seat, input.action.clone());
        if input.seat == Seat::SECOND {
            own_inputs.push(input.clone());
        }
        for attack in again.round().game(Seat::SECOND).position().incoming_attacks().skip(attacks_before) {
            let Garbage { rows, hole } = attack.garbage;
            let edit = Edit::Receive { rows: rows as u16, hole: hole as u8, flight: attack.lands - input.tick };
            own_inputs.push(Input { tick: input.tick, seat: Seat::SECOND, action: edit.into() });
        }
    }

    setup.mode_rules.garbage = GarbageSource::Logged;
    let alone = LiveRound::rebuilt(setup, &own_inputs, together.round().now(), |_, _| {});
    assert!(together.round().tally(Seat::SECOND).received > 0);
    assert_eq!(alone.round().tally(Seat::FIRST).pieces, 0);
    assert_eq!(alone.round().game(Seat::SECOND), together.round().game(Seat::SECOND));
}

#[test]
fn a_score_match_has_the_same_pieces_and_goes_on_until_the_score_to_beat_is_passed() {
    let rules = shipped_named("nes").unwrap();
    let mut live = LiveRound::new(Setup::new(rules.clone(), Mode::ScoreMatch, 5));
    let upcoming = |seat| live.round().game(seat).position().upcoming(50);
    assert_eq!(upcoming(Seat::FIRST), upcoming(Seat::SECOND));

    // Pushing a piece down earns points, and the first seat does so until it tops out.
    let push_down = |live: &mut LiveRound, seat| {
        live.act(seat, Action::Press(Button::Soft));
        live.run_to(live.round().now() + Ticks(60));
        live.act(seat, Action::Release(Button::Soft));
        live.run_to(live.round().now() + Ticks::ONE);
    };
    while live.round().game(Seat::FIRST).position().top_out().is_none() {
        push_down(&mut live, Seat::FIRST);
    }
    assert!(live.round().tally(Seat::FIRST).score > 0);
    assert_eq!(live.round().ending(), None);

    let mut falls_short = live.clone();
    falls_short.run_to(Ticks(100_000));
    assert_eq!(falls_short.round().ending(), Some(Ending::WonBy(Seat::FIRST)));

    let almost_a_line = Start { rows: vec!["XXX....XXX".into(); 4], ..Start::default() }.with_queue(&[Piece::I; 4]);
    live.act(Seat::SECOND, Edit::Load(almost_a_line).into());
    live.run_to(Ticks(100_000));
    assert_eq!(live.round().ending(), Some(Ending::WonBy(Seat::SECOND)));
    assert_eq!(live.round().game(Seat::SECOND).position().top_out(), None);
}

#[test]
fn the_tap_rate_is_that_of_the_last_run_in_one_direction() {
    let mut live = LiveRound::new(Setup::new(shipped_named("nes").unwrap(), Mode::Marathon, 1));
    let mut rate_after = |tick, button| {
        live.run_to(Ticks(tick));
        tap(&mut live, button);
        live.round().game(Seat::FIRST).tap_interval().map(|interval| interval.as_secs_f32().recip().round())
    };
    assert_eq!(rate_after(10, Button::Left), None);
    assert_eq!(rate_after(16, Button::Left), Some(10.0));
    assert_eq!(rate_after(20, Button::Left), Some(12.0));
    assert_eq!(rate_after(60, Button::Right), Some(12.0));
    assert_eq!(rate_after(63, Button::Right), Some(20.0));
}
