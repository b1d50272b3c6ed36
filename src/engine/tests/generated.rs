//! Rule sets, games and key presses made from a seed, for the tests that must hold whatever happens.

use crate::engine::{Button, Game, Position, StartingPosition};
use crate::reading::Within;
use crate::rules::{Dealing, Handling, Millis, Random, Rules, SoftDrop, Stream, Ticks, shipped, shipped_named};
use serde_json::{Value, json};
use std::sync::Arc;

/// A button going down or coming up.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub tick: Ticks,
    pub button: Button,
    pub down: bool,
}

impl Key {
    /// Runs the game up to this key's tick, and strikes it.
    pub fn play(self, game: &mut Game) {
        game.run_to(self.tick);
        self.strike(game);
    }

    pub fn strike(self, game: &mut Game) {
        if self.down { game.press(self.button) } else { game.release(self.button) }
    }
}

/// Presses and releases at random, some of them in the same tick.
pub fn random_keys(rules: &Rules, seed: u64, count: usize) -> Vec<Key> {
    let mut random = Random::new(seed, Stream::Unrecorded);
    let mut tick = Ticks::ZERO;
    let mut keys = Vec::new();
    for _ in 0..count {
        tick += rules.time.ticks(Millis(random.pick(&[0, 0, 1, 20, 70, 200])));
        keys.push(Key { tick, button: random.pick(&Button::ALL), down: random.percent(55) });
    }
    keys
}

/// [`random_keys`], each as its tick, its button and whether it goes down.
pub fn mashing(rules: &Rules, seed: u64, count: usize) -> Vec<(Ticks, Button, bool)> {
    random_keys(rules, seed, count).into_iter().map(|key| (key.tick, key.button, key.down)).collect()
}

/// Each part comes from any shipped rule set, and the numbers from the ends of their ranges.
pub fn generated_rules(seed: u64) -> Arc<Rules> {
    let mut random = Random::new(seed, Stream::Unrecorded);
    let mut value = any_shipped(&mut random);
    for part in ["time", "queue", "rotation", "controls", "gravity", "lock", "delays", "levels", "scoring"] {
        value[part] = any_shipped(&mut random)[part].take();
    }
    value["board"] = any_board(&mut random);
    vary_the_moves(&mut value, &mut random);
    vary_the_league_parts(&mut value, &mut random);
    if random.percent(30) {
        let column = random.pick(&[-16, 16]);
        let row = random.pick(&[-8, 8]);
        value["rotation"]["spawn"] = json!({ "corner": { "column": column, "row": row, "step_down": true } });
        value["rotation"]["shapes"]["T"] = json!(["...../...../...../....X/..XXX", "X.X/.../X.X"]);
    }
    if random.percent(20) {
        value["lock"] = json!({ "move_reset": { "delay": 0, "resets": 1 } });
        value["gravity"]["instant_from"] = 0.into();
    }
    // By way of a rule file, so that only what a player could load is tested.
    let rules: Rules = serde_json::from_value(value).unwrap();
    Arc::new(Rules::from_toml(&rules.to_toml().unwrap()).unwrap())
}

fn any_shipped(random: &mut Random) -> Value {
    serde_json::to_value(&*shipped()[random.below(shipped().len())]).unwrap()
}

fn any_board(random: &mut Random) -> Value {
    json!({
        "game_over": random.pick(&["block_out", "lock_out", "top_row", "overlap_lock"]),
        "width": random.pick(&[4, 5, 10, 10, 31, 32]),
        "height": random.pick(&[4, 5, 20, 20, 40]),
        "hidden": random.pick(&[0, 1, 24]),
    })
}

fn vary_the_moves(rules: &mut Value, random: &mut Random) {
    rules["rotation"]["kicks"] = random.pick(&["none", "box_inside_walls", "srs", "srs_plus", "ars"]).into();
    rules["queue"]["previews"] = random.pick(&[0, 1, 6]).into();
    for switch in ["hold", "hard_drop"] {
        rules["queue"][switch] = random.percent(50).into();
    }
    for switch in ["flip", "spins", "random_orientation"] {
        rules["rotation"][switch] = random.percent(50).into();
    }
}

fn vary_the_league_parts(rules: &mut Value, random: &mut Random) {
    let spins = ["none", "mini", "full"];
    rules["rotation"]["immobile"] = json!({ "t": random.pick(&spins), "others": random.pick(&spins) });
    rules["board"]["clutch"] = random.percent(50).into();
    let rising = json!({ "after": random.pick(&[0, 500]), "per_second": random.pick(&[1, 900_000, 100_000_000]) });
    if random.percent(30) {
        rules["gravity"]["rising"] = rising.clone();
    }
    if random.percent(30) {
        rules["attack"] = json!(shipped_named("league").unwrap().attack);
        rules["attack"]["rising"] = rising;
        rules["attack"]["cap"] = random.pick(&[1, 100]).into();
    }
}

/// A game to play, and the keys to play it with.
pub struct Trial {
    rules: Arc<Rules>,
    seed: u64,
}

impl Trial {
    /// Every shipped rule set six times over, and then generated ones.
    pub fn all() -> impl Iterator<Item = Self> {
        let shipped = shipped().iter().cycle().take(6 * shipped().len()).cloned();
        let generated = (0..150).map(generated_rules);
        shipped.chain(generated).zip(0..).map(|(rules, seed)| Self { rules, seed })
    }

    /// The same game each time, built afresh.
    pub fn new_game(&self) -> Game {
        let mut random = Random::new(self.seed, Stream::Unrecorded);
        let levels = self.rules.levels;
        let level = random.pick(&[levels.first, levels.first, levels.highest_start]);
        let das = random.pick(&[0, 60, 167]);
        let arr = random.pick(&[0, 33]);
        let sdf = random.pick(&[SoftDrop::Instant, SoftDrop::times(20)]);
        let start = StartingPosition::empty(&self.rules);
        let position = Position::new(self.rules.clone(), level, self.seed, Dealing::ByFrame, start);
        let drop_guard = Within::new(random.pick(&[0, 120]));
        let held = random.percent(50);
        Game::new(position, Handling { drop_guard, irs_held: held, ihs_held: held, ..Handling::new(das, arr, sdf) })
    }

    pub fn keys(&self) -> Vec<Key> {
        random_keys(&self.rules, self.seed, 300)
    }
}
