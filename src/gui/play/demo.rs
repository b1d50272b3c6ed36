//! Bots playing round after round, to be watched. Nothing is recorded.

use super::bots::our_bot;
use super::opponents::Opponents;
use super::start::setup_for;
use super::{AfterRound, GameKind, Needs};
use crate::bot::Strength;
use crate::gui::profile::Profile;
use crate::gui::services::Services;
use crate::gui::session::{Session, SessionEvent};
use crate::launch::Request;
use crate::round::Player;
use crate::store::Opponent;
use std::time::Instant;

const BOT_NAME: &str = "Tuckspin";

pub struct Demo {
    request: Request,
    opponents: Opponents,
}

impl Demo {
    pub fn new(request: Request) -> Self {
        Self { request, opponents: Opponents::default() }
    }
}

impl GameKind for Demo {
    fn needs(&self) -> Needs {
        Needs::default()
    }

    fn update(&mut self, _: &mut Session, _: &[SessionEvent], _: &mut Profile, _: &mut Services) {}

    fn after_round(&self, session: &Session) -> AfterRound {
        if session.quitter().is_some() { AfterRound::Leave } else { AfterRound::NextRound }
    }

    fn next_round(&mut self, profile: &Profile, services: &Services, now: Instant) -> Session {
        let settings = &profile.settings;
        let mut setup = setup_for(&self.request, settings);
        setup.players = vec![Player { name: BOT_NAME.into(), ..Player::default() }];
        let mut controllers = vec![our_bot(&setup, Strength::SOLO, services)];
        if setup.mode_rules.seat_count() > 1 {
            // The opponent is the one last chosen for versus, as long as that is no person.
            let mut terms = settings.versus.clone();
            if terms.opponent == Opponent::Friend {
                terms.opponent = Opponent::Bot;
            }
            let (player, controller) = self.opponents.seat(&terms, &setup, settings.right_handling, services);
            setup.players.push(player);
            controllers.push(controller);
        }
        Session::new(setup, controllers, now)
    }
}
