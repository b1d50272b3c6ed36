//! TETR.IO's JSON, in its present form and in that of 2022 and 2023.
//!
//! Rounds are left as text until their turn comes, so that a damaged one costs only itself.

use super::events::{Event, RawEvent};
use super::options::Options;
use super::{ImportError, RoundError, TetrioMode};
use crate::reading::excerpt;
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::Error;
use serde_json::value::RawValue;

const NEWEST_FORMAT: u32 = 1;
const MOST_ROUNDS: usize = 100;
/// TETR.IO has no player with a longer one.
const LONGEST_NAME: usize = 40;

/// A file whose rounds have yet to be read.
pub struct File<'a> {
    pub mode: TetrioMode,
    pub date: Timestamp,
    pub rounds: Vec<&'a RawValue>,
    form: Form,
    /// Who played, if it is a game alone.
    soloist: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Present,
    Older,
}

/// One player's part in a round.
pub struct Recording {
    pub name: String,
    pub options: Options,
    pub events: Vec<Event>,
    pub claims: Stats,
    pub won: bool,
}

/// The totals that the file gives.
#[derive(Clone, Copy, Deserialize)]
pub struct Stats {
    #[serde(rename = "piecesplaced")]
    pub pieces: u32,
    pub lines: u32,
    #[serde(default)]
    pub garbage: GarbageStats,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct GarbageStats {
    pub attack: u32,
}

#[derive(Deserialize)]
struct Outermost<'a> {
    version: Option<u32>,
    ts: Option<Timestamp>,
    #[serde(alias = "gametype")]
    gamemode: Option<String>,
    #[serde(default)]
    users: Vec<User>,
    #[serde(borrow)]
    replay: Option<&'a RawValue>,
    // The older form has these two instead.
    user: Option<User>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct User {
    username: String,
}

#[derive(Deserialize)]
struct Rounds<'a> {
    #[serde(borrow)]
    rounds: Option<Vec<&'a RawValue>>,
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Result<Self, ImportError> {
        let file: Outermost = parse_whole(text)?;
        if let Some(version) = file.version.filter(|&version| version > NEWEST_FORMAT) {
            return Err(ImportError::Newer(version));
        }
        let (form, body) = match (file.replay, file.data) {
            (Some(replay), _) => (Form::Present, replay),
            (None, Some(data)) => (Form::Older, data),
            (None, None) => return Err(ImportError::NoGame),
        };
        let match_rounds = match form {
            Form::Present => parse_whole::<Rounds>(body.get())?.rounds,
            Form::Older => serde_json::from_str(body.get()).ok(),
        };
        let mode = match file.gamemode.as_deref() {
            _ if match_rounds.is_some() => TetrioMode::Match,
            Some("40l") => TetrioMode::FortyLines,
            Some("blitz") => TetrioMode::Blitz,
            other => return Err(ImportError::Mode(excerpt(other.unwrap_or("custom")))),
        };
        let rounds = match_rounds.unwrap_or_else(|| vec![body]);
        if rounds.is_empty() {
            return Err(ImportError::NoGame);
        }
        if rounds.len() > MOST_ROUNDS {
            return Err(ImportError::TooManyRounds { most: MOST_ROUNDS });
        }
        let soloist = file.users.into_iter().chain(file.user).next().map(|user| user.username).unwrap_or_default();
        Ok(Self { mode, date: file.ts.unwrap_or_default(), rounds, form, soloist })
    }

    /// A recording for each player, in the file's order.
    pub fn recordings(&self, round: &RawValue) -> Result<Vec<Recording>, RoundError> {
        let text = round.get();
        if self.mode != TetrioMode::Match {
            return Ok(vec![serde_json::from_str::<Game>(text)?.recording(&self.soloist, false)?]);
        }
        let seats: Vec<(Entrant, Game)> = match self.form {
            Form::Present => {
                let seats: Vec<PresentSeat> = serde_json::from_str(text)?;
                let split = |PresentSeat { username, alive, replay }| {
                    (Entrant { user: User { username }, success: alive }, replay)
                };
                seats.into_iter().map(split).collect()
            }
            Form::Older => {
                let OlderRound { board, replays } = serde_json::from_str(text)?;
                board.into_iter().zip(replays).collect()
            }
        };
        if seats.len() != 2 {
            return Err(RoundError::PlayerCount(seats.len()));
        }
        seats.into_iter().map(|(entrant, game)| game.recording(&entrant.user.username, entrant.success)).collect()
    }
}

fn parse_whole<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ImportError> {
    serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { ImportError::CutShort } else { ImportError::NotAReplay(error) })
}

#[derive(Deserialize)]
struct PresentSeat<'a> {
    username: String,
    alive: bool,
    #[serde(borrow)]
    replay: Game<'a>,
}

#[derive(Deserialize)]
struct OlderRound<'a> {
    board: Vec<Entrant>,
    #[serde(borrow)]
    replays: Vec<Game<'a>>,
}

#[derive(Deserialize)]
struct Entrant {
    user: User,
    /// Whether they won the round.
    success: bool,
}

/// The older form keeps its options in the first `full` event, and its results in the `end` event.
#[derive(Deserialize)]
struct Game<'a> {
    #[serde(borrow)]
    events: Vec<RawEvent<'a>>,
    options: Option<Options>,
    results: Option<Results>,
}

#[derive(Deserialize)]
struct Results {
    stats: Stats,
}

#[derive(Deserialize)]
struct FullEvent {
    options: Options,
}

#[derive(Deserialize)]
struct EndEvent {
    export: Results,
}

impl Game<'_> {
    fn recording(mut self, name: &str, won: bool) -> Result<Recording, RoundError> {
        let options = match self.options.take() {
            Some(options) => options,
            None => self.first_event::<FullEvent>("full", "options")?.options,
        };
        let results = match self.results.take() {
            Some(results) => results,
            None => self.first_event::<EndEvent>("end", "results")?.export,
        };
        let events = self.events.iter().map(Event::read).collect::<Result<_, _>>()?;
        let name = name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
        Ok(Recording { name, options, events, claims: results.stats, won })
    }

    fn first_event<T: for<'de> Deserialize<'de>>(&self, kind: &str, field: &'static str) -> serde_json::Result<T> {
        let event = self.events.iter().find(|event| event.kind == kind);
        event.ok_or_else(|| serde_json::Error::missing_field(field))?.data()
    }
}
