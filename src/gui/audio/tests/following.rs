//! How the music follows menus, games, pauses and the focus. Pieces are told apart by their keys.

use super::*;
use crate::gui::audio::music::Outcome;
use crate::gui::audio::music::tests::{FOR_GAMES, FOR_MENUS, seconds_of};
use crate::gui::audio::pitch::Key;

/// For tests that only count time.
const LOWEST_RATE: u32 = 1000;

fn key_of_piece(index: usize) -> Key {
    FOR_GAMES[index].piece().key
}

fn playing(rate: u32, seconds: f32) -> Listener {
    let mut listener = Listener::new(0, rate);
    listener.hear_in(game(Phase::Playing), seconds);
    listener
}

#[test]
fn the_menus_piece_fades_in_the_countdown_and_the_games_starts_with_play() {
    let mut listener = Listener::new(0, LOW_RATE);
    assert!(decibels(&listener.hear(2.0)) > -40.0);
    assert_eq!(listener.mixer.key(), FOR_MENUS.piece().key);
    assert!(peak(&listener.hear_in(game(Phase::CountingDown), 0.8)) > 0.01);
    assert_eq!(peak(&listener.hear(0.7)), 0.0);
    assert!(decibels(&listener.hear_in(game(Phase::Playing), 0.1)) > -40.0);
    assert_eq!(listener.mixer.key(), key_of_piece(0));
}

#[test]
fn an_ending_resolves_before_the_menus_piece_returns_and_each_game_has_the_next_piece() {
    let mut listener = Listener::new(FOR_GAMES.len() - 1, LOWEST_RATE);
    for piece in [FOR_GAMES.len() - 1, 0, 1] {
        listener.hear_in(game(Phase::Playing), 1.0);
        assert_eq!(listener.mixer.key(), key_of_piece(piece));
        listener.hear_in(game(Phase::Over(Outcome::Won)), 1.2);
        assert!(decibels(&listener.hear_in(Occasion::Menus, 2.0)) > -40.0);
        assert_eq!(listener.mixer.key(), key_of_piece(piece));
        listener.hear(4.0);
        assert_eq!(listener.mixer.key(), FOR_MENUS.piece().key);
    }
}

#[test]
fn a_game_that_is_left_resolves_as_a_lost_one_does_and_rings_out_into_silence() {
    let [left, lost, won] = [Occasion::Menus, game(Phase::Over(Outcome::Lost)), game(Phase::Over(Outcome::Won))]
        .map(|occasion| playing(LOWEST_RATE, 1.0).hear_in(occasion, 12.0));
    let ending = ..4 * LOWEST_RATE as usize;
    assert!(left[ending] == lost[ending] && lost[ending] != won[ending]);
    assert_eq!(peak(&won[11 * LOWEST_RATE as usize..]), 0.0);
}

#[test]
fn a_restart_leaves_the_music_as_it_was() {
    let mut restarted = playing(LOWEST_RATE, 2.0);
    let mut heard = restarted.hear_in(game(Phase::CountingDown), 1.0);
    heard.extend(restarted.hear_in(game(Phase::Playing), 2.0));
    assert!(heard == playing(LOWEST_RATE, 2.0).hear(3.0));
}

#[test]
fn a_long_game_moves_on_to_the_next_piece_without_a_silence() {
    let mut listener = playing(LOWEST_RATE, 2.0 * seconds_of(&FOR_GAMES[0].piece()));
    assert_eq!(listener.mixer.key(), key_of_piece(0));
    for _ in 0..16 {
        assert!(decibels(&listener.hear(0.5)) > -55.0);
    }
    assert_eq!(listener.mixer.key(), key_of_piece(1));
}

#[test]
fn a_pause_ducks_and_muffles_the_music_except_while_its_volume_is_set() {
    let mut paused = playing(LOW_RATE, 4.0);
    let mut unpaused = playing(LOW_RATE, 4.0);
    paused.wish.occasion = game(Phase::Paused);
    let mut compare = |volume| {
        [&mut paused, &mut unpaused].map(|listener| {
            listener.wish.volume = percent(volume);
            listener.hear(0.5);
            listener.hear(1.5)
        })
    };
    let [ducked, full] = compare(100);
    assert!((8.0..14.0).contains(&(decibels(&full) - decibels(&ducked))));
    assert!(centre_hertz(&ducked, LOW_RATE) < 0.9 * centre_hertz(&full, LOW_RATE));
    let [being_set, full] = compare(90);
    assert!(being_set == full);
    compare(90);
    let [ducked_again, full] = compare(90);
    assert!(decibels(&full) - decibels(&ducked_again) > 8.0);
}

#[test]
fn music_that_is_switched_on_in_a_pause_is_heard_at_once() {
    let mut listener = Listener::new(0, LOWEST_RATE);
    listener.wish.volume = percent(0);
    assert_eq!(peak(&listener.hear_in(game(Phase::Paused), 2.0)), 0.0);
    listener.wish.volume = percent(100);
    assert!(peak(&listener.hear(1.0)) > 0.01);
}

#[test]
fn without_the_focus_the_music_fades_and_waits_where_it_was() {
    let [after_a_while, after_longer] = [2.0, 10.0].map(|seconds| {
        let mut listener = playing(LOWEST_RATE, 1.0);
        listener.wish.is_away = true;
        assert!(peak(&listener.hear(1.5)) > 0.01);
        assert_eq!(peak(&listener.hear(seconds)), 0.0);
        listener.wish.is_away = false;
        listener.hear(1.0)
    });
    assert!(after_a_while == after_longer && peak(&after_longer) > 0.01);
}

#[test]
fn the_music_has_a_volume_of_its_own_and_at_zero_the_effects_are_in_the_plain_key() {
    let [full, half, none] = [100, 50, 0].map(|volume| {
        let mut listener = Listener::new(1, LOWEST_RATE);
        listener.wish.volume = percent(volume);
        listener.hear_in(game(Phase::Playing), 0.5);
        (listener.hear(1.0), listener.mixer.key())
    });
    assert!((decibels(&full.0) - decibels(&half.0) - 12.04).abs() < 0.1);
    assert_eq!((peak(&none.0), none.1), (0.0, Key::PLAIN));
}

#[test]
fn after_a_change_of_sample_rate_the_music_is_at_the_same_place_and_pitch() {
    let mut changed = playing(LOW_RATE, 2.0);
    changed.rate = 2 * LOW_RATE;
    changed.renderer.on_change_sample_rate(changed.rate);
    // The piece's second bar, which starts after 2.3 s, has G in the bass. Its first has D.
    changed.hear(0.4);
    let second_bar = changed.hear(1.0);
    let strength = |hertz| strength_at(hertz, &second_bar, changed.rate);
    assert!(strength(98.0) > 10.0 * strength(73.4), "{} {}", strength(98.0), strength(73.4));
}

#[test]
fn the_pieces_are_about_equally_loud_in_stereo_and_leave_room_for_the_effects() {
    let mut loudness = Vec::new();
    for piece in 0..FOR_GAMES.len() {
        let mut listener = Listener::new(piece, LOW_RATE / 2);
        listener.wish.occasion = Occasion::Game(Phase::Playing, EVERY_LAYER);
        let stereo = listener.hear_channels(30.0, 2);
        let sides: Vec<f32> = stereo.chunks(2).map(|frame| (frame[0] - frame[1]) / 2.0).collect();
        assert!(peak(&stereo) < 0.4, "piece {piece} peaks at {}", peak(&stereo));
        assert!((5.0..20.0).contains(&(decibels(&stereo) - decibels(&sides))), "piece {piece}");
        loudness.push(decibels(&stereo));
    }
    loudness.sort_by(f32::total_cmp);
    assert!(loudness[loudness.len() - 1] - loudness[0] < 2.0, "{loudness:?}");
}
