//! Everything that is kept on disk: settings, scores, rule files, replays and suspended games.
//!
//! Nothing that couldn't be read, or that a newer version wrote, is ever lost to a write.

mod bindings;
pub mod files;
mod record;
mod replays;
mod rule_files;
mod score_file;
mod scores;
mod settings;
mod settings_file;
#[cfg(test)]
pub mod tests;

use std::path::{Path, PathBuf};

pub use bindings::{Bindings, Control, Key, KeyPreset, PadInput};
pub use record::{Record, VersusResult, new_label};
pub use replays::{GameLock, Suspended, read_replay};
pub use rule_files::read_rules;
pub use scores::{ScoreTable, Scores};
pub use settings::{
    Coaching, LookSettings, Name, Opponent, Pacing, Palette, Settings, SoundSettings, Theme, VersusSettings,
};

/// Where this player's files are.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// The system's usual folders, or else `chosen` for everything.
    pub fn locate(chosen: Option<&Path>) -> Result<Self, String> {
        if let Some(folder) = chosen {
            let folder = std::path::absolute(folder).map_err(|error| files::about(folder, error))?;
            if folder.is_file() {
                return Err(files::about(&folder, "--home needs a folder, and this is a file"));
            }
            // A folder that can't be made is reported by whatever first needs to save in it.
            _ = std::fs::create_dir_all(&folder);
            return Ok(Self { config: folder.clone(), data: folder });
        }
        let folders = directories::ProjectDirs::from("", "", "Tuckspin")
            .ok_or("no home folder was found; name one with --home DIR")?;
        Ok(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    pub fn config_folder(&self) -> &Path {
        &self.config
    }
}

/// The files in a folder that have this extension, sorted by name. A missing folder has none.
fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> =
        entries.filter(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))).collect();
    paths.sort();
    paths
}

/// Opens a file that is only there to be locked.
fn lock_file(path: &Path) -> std::io::Result<std::fs::File> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    std::fs::File::options().create(true).append(true).read(true).open(path)
}
