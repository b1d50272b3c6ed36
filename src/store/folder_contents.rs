//! One of the player's own folders, as it is shown when they look for a TETR.IO file.

use super::{StoreError, is_from_tetrio};
use jiff::Timestamp;
use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

#[derive(Default)]
pub struct FolderContents {
    pub path: PathBuf,
    /// The latest first.
    pub replays: Vec<SavedFile>,
    /// By name, without hidden ones.
    pub folders: Vec<PathBuf>,
}

pub struct SavedFile {
    pub path: PathBuf,
    pub saved: Timestamp,
}

impl FolderContents {
    /// Where browsers save, or else the home folder.
    pub fn downloads() -> PathBuf {
        let Some(folders) = directories::UserDirs::new() else { return PathBuf::from(".") };
        let downloads = folders.download_dir().map_or_else(|| folders.home_dir().join("Downloads"), PathBuf::from);
        if downloads.is_dir() { downloads } else { folders.home_dir().into() }
    }

    pub fn read(path: PathBuf) -> Result<Self, StoreError> {
        let path = std::path::absolute(&path).map_err(|error| StoreError::unreadable(&path, error))?;
        let entries = fs::read_dir(&path).map_err(|error| StoreError::unreadable(&path, error))?;
        let mut contents = Self { path, ..Self::default() };
        for entry in entries.flatten() {
            let path = entry.path();
            if path.is_dir() && !entry.file_name().to_string_lossy().starts_with('.') {
                contents.folders.push(path);
            } else if path.is_file() && is_from_tetrio(&path) {
                let modified = fs::metadata(&path).and_then(|metadata| metadata.modified()).ok();
                let saved = modified.and_then(|time| Timestamp::try_from(time).ok()).unwrap_or_default();
                contents.replays.push(SavedFile { path, saved });
            }
        }
        contents.replays.sort_by_key(|file| (Reverse(file.saved), file.path.clone()));
        contents.folders.sort_by_key(|path| path.to_string_lossy().to_lowercase());
        Ok(contents)
    }
}
