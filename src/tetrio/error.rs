//! Why a TETR.IO file, or one round of it, can't be imported.

use std::fmt;

/// What is wrong with a whole file.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("this TETR.IO replay is cut short; download it again")]
    CutShort,
    #[error("this is not a TETR.IO replay: {0}")]
    NotAReplay(serde_json::Error),
    #[error("this is not a TETR.IO replay: it holds no game")]
    NoGame,
    #[error("this TETR.IO replay has format {0}, and only format 1 and older ones can be read")]
    Newer(u32),
    #[error("TETR.IO's mode \"{0}\" is not supported; 40 Lines, Blitz and matches of two players are")]
    Mode(String),
    #[error("this match has more than the limit of {most} rounds")]
    TooManyRounds { most: usize },
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))]
    NoRoundLeft(Vec<RefusedRound>),
}

/// A round that was left out.
#[derive(Debug, thiserror::Error)]
#[error("round {number} was not imported: {cause}")]
pub struct RefusedRound {
    /// From 1.
    pub number: usize,
    pub cause: RoundError,
}

/// What is wrong with one round.
#[derive(Debug, thiserror::Error)]
pub enum RoundError {
    #[error("it is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("it has {0} players, and only two are supported")]
    PlayerCount(usize),
    #[error("its option {name} = {value} is not supported")]
    Option { name: &'static str, value: String },
    #[error("its players have different pieces or rules, which is not supported")]
    Uneven,
    #[error("it is longer than the limit of {minutes} minutes")]
    TooLong { minutes: u32 },
    #[error("it doesn't reproduce: the file gives {player} {claimed} {total}, but the keys give {played}")]
    Differs { player: String, total: Total, claimed: u32, played: u32 },
}

/// A count by which a file tells whether it was read correctly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Total {
    Pieces,
    Lines,
    Attack,
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Pieces => "pieces",
            Self::Lines => "lines",
            Self::Attack => "rows of attack",
        })
    }
}
