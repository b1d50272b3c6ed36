//! From what the player asks for, and their settings, to the setup of a round.

use crate::launch::Request;
use crate::round::{Mode, Player, Setup, Unranked};
use crate::rules::Dealing;
use crate::store::Settings;
use std::hash::BuildHasher;

pub fn fresh_seed() -> u64 {
    // Few enough bits for JSON's numbers to hold exactly.
    std::hash::RandomState::new().hash_one(0) >> 16
}

pub fn setup_for(request: &Request, settings: &Settings) -> Setup {
    let today = || Setup::daily_seed(jiff::Timestamp::now().as_second().max(0) as u64 / 86_400);
    let seed = request.seed.unwrap_or_else(|| if request.mode == Mode::Daily { today() } else { fresh_seed() });
    let mut setup = Setup::new(request.rules.clone(), request.mode, seed);
    if request.mode.takes_level() {
        setup.level = request.level;
    }
    if request.mode == Mode::Zen {
        setup.gravity = settings.play.zen_gravity;
    }
    if request.seed.is_some() {
        (setup.dealing, setup.unranked) = (Dealing::Steady, Some(Unranked::ChosenSeed));
    } else if settings.play.speed.get() < 100 {
        setup.unranked = Some(Unranked::SlowMotion);
    }
    setup.players[0] = match request.autoplay {
        true => Player { name: "Tuckspin".into(), ..Player::default() },
        false => Player { name: settings.name.as_str().into(), handling: settings.handling },
    };
    Setup { start: request.start.clone(), ..setup }
}

/// Asks for another game of the same kind.
pub fn request_like(setup: &Setup) -> Request {
    let seed = (setup.unranked == Some(Unranked::ChosenSeed)).then_some(setup.seed);
    Request { level: setup.level, seed, start: setup.start.clone(), ..Request::new(setup.rules.clone(), setup.mode) }
}
