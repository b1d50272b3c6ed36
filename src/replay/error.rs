//! Why a file can't be read as a replay.

use crate::round::{SetupError, StartError};

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a Tuckspin replay")]
    NotAReplay,
    #[error("the replay is cut short; copy the whole file again")]
    CutShort,
    #[error("the replay was altered or damaged: its checksum doesn't match")]
    Altered,
    #[error("the replay is from a newer Tuckspin (format {found}; this one reads {newest})")]
    Newer { found: u32, newest: u32 },
    #[error("the replay is damaged: {0}")]
    Damaged(#[from] Damage),
    #[error("the replay {0}")]
    OverLimit(#[from] Limit),
}

/// What is wrong inside a replay whose checksum is right.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("an edit can't be made: {0}")]
    Edit(#[from] StartError),
    #[error("an entry lies outside the game")]
    EntryOutsideGame,
    #[error("an edit is missing")]
    MissingEdit,
    #[error("an input has an unknown code")]
    UnknownInput,
    #[error("a placement lies outside the board")]
    PlacementOutsideBoard,
}

/// The limit that a replay is past. Together they keep a small file from unfolding to fill the memory.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Limit {
    #[error("unpacks to more than the limit of {mebibytes} MiB")]
    Unpacked { mebibytes: usize },
    #[error("is longer than the limit of {hours} hours")]
    Length { hours: u64 },
    #[error("has more than the limit of {most} inputs")]
    Inputs { most: usize },
    #[error("has rules or a starting position larger than the limit of {kibibytes} KiB")]
    Setup { kibibytes: usize },
    #[error("has an edit larger than the limit of {kibibytes} KiB")]
    OneEdit { kibibytes: usize },
    #[error("has edits larger than the limit of {mebibytes} MiB in all")]
    AllEdits { mebibytes: usize },
}
