//! What saving costs, which must not grow with a game's length or with the number of scores.

use super::{AN_HOUR, home_with_games, id_of_game, sprint, timed};
use crate::bot::selfplay::SOLO_SEAT;
use crate::cli::output::{Outcome, print};
use crate::coach::stats::Faults;
use crate::engine::Button;
use crate::replay::Replay;
use crate::round::{Action, LiveRound, Mode, Setup};
use crate::rules::{Millis, Random, Stream, default_rules};
use crate::store::{Autosave, Change, Record, Saver, ScoreChange, ScoreNews, Store, files, new_label};
use std::fs;

const SAVES_MEASURED: u64 = 20;
const A_SECOND: Millis = Millis(1000);
/// With four keys for each, that is three pieces a second.
const BETWEEN_KEYS: Millis = Millis(83);
const REPLAYS_KEPT: usize = 500;

pub fn time_autosave() -> Outcome {
    let folder = tempfile::tempdir()?;
    let mut saver = Saver::new(Store::locate(Some(folder.path()))?);
    let mut live = LiveRound::new(Setup::new(default_rules(), Mode::Zen, 1));
    let mut random = Random::new(1, Stream::Unrecorded);
    for length in [Millis(60_000), AN_HOUR, Millis(10 * AN_HOUR.0)] {
        play_until(&mut live, length, &mut random);
        let label = new_label(SOLO_SEAT);
        let autosave = Autosave::new(label.id.clone(), None);
        autosave.follow(&live, label.clone());
        saver.save(Change::Suspend(autosave.clone()));
        let path = saver.store().suspended_path(&label.id);
        let whole = fs::metadata(&path)?.len();

        let mut frame_ms = 0.0;
        let mut disk_ms = 0.0;
        for second in 1..=SAVES_MEASURED {
            play_until(&mut live, Millis(length.0 + second * A_SECOND.0), &mut random);
            frame_ms += timed(|| autosave.follow(&live, label.clone())).1 / SAVES_MEASURED as f64;
            disk_ms += timed(|| saver.save(Change::Suspend(autosave.clone()))).1 / SAVES_MEASURED as f64;
        }
        check_saved(&saver)?;
        let bytes = (fs::metadata(&path)?.len() - whole) / SAVES_MEASURED;
        print(format!(
            "An autosave after {length:.0} of play: {bytes} bytes, {frame_ms:.3} ms of a frame and {disk_ms:.1} ms \
             off it (the whole game is {whole} bytes)"
        ))?;
    }
    Ok(())
}

/// At random, which Zen forgives.
fn play_until(live: &mut LiveRound, time: Millis, random: &mut Random) {
    const MOVES: [Button; 3] = [Button::Left, Button::Right, Button::Clockwise];
    let between_keys = live.round().rules().time.ticks(BETWEEN_KEYS);
    while live.round().time() < time {
        let [first, second, third] = [(); 3].map(|()| MOVES[random.below(MOVES.len())]);
        for button in [first, second, third, Button::Drop] {
            live.act(SOLO_SEAT, Action::Press(button));
            live.run_to(live.round().now() + between_keys);
            live.act(SOLO_SEAT, Action::Release(button));
        }
        live.take_events();
    }
}

pub fn time_game_ends() -> Outcome {
    let sprint = sprint();
    for count in [1000, 1_000_000] {
        time_game_end(&sprint, count)?;
    }
    Ok(())
}

/// With all that the window does: the score, the replay, a look for other windows' scores, pruning, and a name.
fn time_game_end(sprint: &LiveRound, count: usize) -> Outcome {
    let (_folder, store) = home_with_games(sprint, count)?;
    for game in count - REPLAYS_KEPT - 1..count {
        files::replace(&store.replay_path(&id_of_game(game)), b"")?;
    }
    let mut saver = Saver::new(store);
    let ScoreNews::Everything { mut scores, .. } = saver.score_news()? else {
        unreachable!("the first news is everything");
    };

    let label = new_label(SOLO_SEAT);
    let rename = ScoreChange::Rename { id: label.id.clone(), name: "Maria".into() };
    let add = ScoreChange::Add(Record::new(&label, sprint, &Faults::default()).into());
    let replay = Replay::of(sprint, label);
    let ((), frame_ms) = timed(|| add.apply(&mut scores));
    let (news, disk_ms) = timed(|| {
        saver.save(Change::Score(add));
        saver.save(Change::Replay(replay.into()));
        let news = saver.score_news();
        saver.prune_replays(REPLAYS_KEPT);
        saver.save(Change::Score(rename));
        news
    });
    news?;
    check_saved(&saver)?;
    print(format!("Recording and naming a game among {count}: {frame_ms:.2} ms of a frame and {disk_ms:.1} ms off it"))
}

fn check_saved(saver: &Saver) -> Outcome {
    match saver.unsaved() {
        Some(unsaved) => Err(unsaved.cause.into()),
        None => Ok(()),
    }
}
