//! The ways in which a game can begin, and which kind of game each leads to.

use super::GameKind;
use super::demo::Demo;
use super::drill::FinesseDrill;
use super::practice::Practice;
use super::recorder::Recorder;
use super::retry::{Item, Retry};
use super::solo::Solo;
use super::trainer::{Trainer, Training};
use super::versus::VersusMatch;
use crate::bot::Aim;
use crate::engine::Game;
use crate::gui::parts::game_options::chosen_level;
use crate::gui::profile::Profile;
use crate::gui::services::Services;
use crate::gui::session::{Clock, Session, Wait};
use crate::launch::Request;
use crate::matrix::fumen::{self, Page};
use crate::replay::Replay;
use crate::round::{Editing, GravityChoice, Mode, Player, Setup, Start, Unranked};
use crate::rules::{Dealing, Random, Stream, Ticks, default_rules, same_name};
use crate::store::{Settings, Suspended};
use std::sync::Arc;
use std::time::Instant;

const SECONDS_A_DAY: u64 = 86_400;
/// Few enough for JSON's numbers to hold a seed exactly.
const SEED_BITS: u32 = 48;

pub enum GameStart {
    New(Request),
    /// As `New`, but the countdown waits until the window has the focus.
    FromCommandLine(Request),
    Continue(Box<Suspended>),
    /// A verified solo replay, played on from this tick.
    TakeOver {
        replay: Arc<Replay>,
        tick: Ticks,
    },
    /// Practice from a position, with the coach playing for this aim.
    FromPosition {
        game: Box<Game>,
        aim: Aim,
    },
    /// Mistakes to play again.
    Retry(Box<Retry>),
    Learn(Training),
    /// Practice through the pages of a fumen.
    Fumen(Vec<Page>),
}

type Begun = (Box<dyn GameKind>, Session);

impl GameStart {
    /// Exercises, or cards of the deck. `None` if there are none.
    pub fn retrying(mistakes: Vec<impl Into<Item>>) -> Option<Self> {
        Some(Self::Retry(Retry::new(mistakes.into_iter().map(Into::into).collect())?.into()))
    }

    /// The session is counting down.
    pub fn begin(self, profile: &Profile, services: &Services, now: Instant) -> Begun {
        let awaits_focus = matches!(self, Self::FromCommandLine(_));
        let (kind, mut session) = match self {
            Self::New(request) | Self::FromCommandLine(request) => {
                first_round(kind_for(request, profile), profile, services, now)
            }
            Self::Continue(suspended) => {
                let Suspended { replay, lock } = *suspended;
                let session = Session::continuing(replay.setup.clone(), &replay, replay.summary.tick, now);
                going_on(session, Recorder::resumed(replay.label, lock), profile)
            }
            Self::TakeOver { replay, tick } => {
                let players = vec![Player {
                    name: profile.settings.name.as_str().into(),
                    ..replay.setup.player(replay.label.seat).clone()
                }];
                let setup = Setup { players, unranked: Some(Unranked::FromReplay), ..replay.setup.clone() };
                going_on(Session::continuing(setup, &replay, tick, now), Recorder::default(), profile)
            }
            Self::Learn(training) => first_round(Box::new(Trainer::new(training, profile)), profile, services, now),
            Self::Retry(retry) => first_round(retry, profile, services, now),
            Self::FromPosition { game, aim } => {
                let start = Some(Start::of(game.position()));
                let request = Request { start, ..Request::new(game.position().rules().clone(), Mode::Practice) };
                first_round(Box::new(Practice::with_aim(request, aim)), profile, services, now)
            }
            Self::Fumen(pages) => {
                let chosen = profile.chosen_rules();
                let fits = chosen.board.columns() == fumen::WIDTH && chosen.board.kept_rows() >= fumen::HEIGHT;
                let request = Request::new(if fits { chosen } else { default_rules() }, Mode::Practice);
                first_round(Box::new(Practice::with_fumen(request, pages)), profile, services, now)
            }
        };
        if awaits_focus {
            session.await_focus(now);
        } else {
            session.count_down(Wait::Full, now);
        }
        (kind, session)
    }
}

fn first_round(mut kind: Box<dyn GameKind>, profile: &Profile, services: &Services, now: Instant) -> Begun {
    let session = kind.next_round(profile, services, now);
    (kind, session)
}

fn kind_for(request: Request, profile: &Profile) -> Box<dyn GameKind> {
    let mode_rules = request.mode.resolve(&request.rules);
    if request.autoplay {
        Box::new(Demo::new(request))
    } else if mode_rules.seat_count() > 1 {
        Box::new(VersusMatch::new(request, &profile.settings))
    } else {
        solo_kind(request, mode_rules.editing, Recorder::default(), profile)
    }
}

/// For a solo game that is under way already.
fn going_on(session: Session, recorder: Recorder, profile: &Profile) -> Begun {
    let setup = session.round().setup();
    let request = Request { follows_chosen_level: true, ..request_like(setup) };
    (solo_kind(request, setup.mode_rules.editing, recorder, profile), session)
}

fn solo_kind(request: Request, editing: Editing, recorder: Recorder, profile: &Profile) -> Box<dyn GameKind> {
    match editing {
        Editing::Never => Box::new(Solo::new(request, recorder)),
        Editing::ByPlayer => Box::new(Practice::new(request, recorder)),
        Editing::ByDrill => Box::new(FinesseDrill::new(request, recorder, &profile.scores)),
    }
}

/// Counted in UTC from 1970.
pub fn today() -> u64 {
    jiff::Timestamp::now().as_second().max(0) as u64 / SECONDS_A_DAY
}

pub fn fresh_seed() -> u64 {
    fastrand::u64(..1 << SEED_BITS)
}

pub(super) fn fresh_random() -> Random {
    Random::new(fresh_seed(), Stream::Unrecorded)
}

/// The round that a request comes to under the player's settings, with every seat still anonymous.
pub(super) fn setup_for(request: &Request, settings: &Settings) -> Setup {
    let definition = request.mode.definition();
    let seed = match request.seed {
        Some(chosen) => chosen,
        None if definition.seeded_by_day => Setup::daily_seed(today()),
        None => fresh_seed(),
    };
    let mut setup = Setup { start: request.start.clone(), ..Setup::new(request.rules.clone(), request.mode, seed) };
    if definition.takes_level {
        let is_chosen = request.follows_chosen_level && same_name(&request.rules.name, &settings.play.rules);
        setup.level = if is_chosen { chosen_level(&settings.play, &request.rules) } else { request.level };
    }
    if definition.gravity == GravityChoice::UpToThePlayer {
        setup.gravity = settings.play.zen_gravity;
    }
    if request.seed.is_some() {
        setup.dealing = Dealing::Steady;
        setup.unranked = Some(Unranked::ChosenSeed);
    } else if settings.play.speed.get() < Clock::FULL_SPEED {
        setup.unranked = Some(Unranked::SlowMotion);
    }
    setup
}

pub(super) fn the_player(settings: &Settings) -> Player {
    Player { name: settings.name.as_str().into(), handling: settings.handling }
}

/// A new round with the player in its only seat.
pub(super) fn solo_session(request: &Request, settings: &Settings, now: Instant) -> Session {
    Session::solo(Setup { players: vec![the_player(settings)], ..setup_for(request, settings) }, now)
}

/// Asks for another game of the same kind.
pub fn request_like(setup: &Setup) -> Request {
    let seed = (setup.unranked == Some(Unranked::ChosenSeed)).then_some(setup.seed);
    Request { level: setup.level, seed, start: setup.start.clone(), ..Request::new(setup.rules.clone(), setup.mode) }
}
