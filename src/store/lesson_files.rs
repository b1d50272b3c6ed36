//! The player's own lessons, openers and puzzles, each kind in a folder beside the settings.

use super::{Store, StoreError, files};
use crate::coach::opener::{self, Opener, OpenerFault};
use crate::learn::lesson::{self, Lesson};
use crate::learn::{Puzzle, openers, own_puzzle};
use crate::reading::DataFile;
use crate::rules::{BadRulesName, check_name, default_rules, same_name};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const EXTENSION: &str = "toml";
const LARGEST_FILE: u64 = 64 << 10;
const LESSONS: &str = "lessons";
const OPENERS: &str = "openers";
const PUZZLES: &str = "puzzles";

/// What has been read, and an error for each file that can't be used.
type Loaded<T> = (Vec<Arc<T>>, Vec<StoreError>);

/// Why a puzzle can't be saved under a name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PuzzleNameError {
    /// Its file has the name, so the same goes as for a rule file.
    #[error(transparent)]
    Invalid(#[from] BadRulesName),
    #[error("there is already a puzzle called {name}; choose another name")]
    Taken { name: String },
}

impl Store {
    pub(super) fn puzzles_folder(&self) -> PathBuf {
        self.config.join(PUZZLES)
    }

    /// Ours, and then the player's.
    pub fn load_lessons(&self) -> Loaded<Lesson> {
        self.load_folder(LESSONS, lesson::shipped(), |id, path| self.read_lesson(id, path))
    }

    /// Ours, and then the player's.
    pub fn load_openers(&self) -> Loaded<Opener> {
        self.load_folder(OPENERS, opener::shipped(), read_opener)
    }

    pub fn load_puzzles(&self) -> Loaded<Lesson> {
        self.load_folder(PUZZLES, &[], |id, path| self.read_lesson(id, path))
    }

    /// Under a name that no puzzle has yet.
    pub fn add_puzzle(&self, puzzle: &Puzzle, name: &str) -> Result<(), StoreError> {
        check_name(name).map_err(PuzzleNameError::Invalid)?;
        let folder = self.puzzles_folder();
        if files::list(&folder, EXTENSION).iter().any(|path| same_name(&files::stem(path), name)) {
            return Err(PuzzleNameError::Taken { name: name.into() }.into());
        }
        files::replace(&folder.join(format!("{name}.{EXTENSION}")), own_puzzle::to_toml(puzzle, name)?.as_bytes())
    }

    /// An own file's id has its folder in it, so that it never takes one of ours.
    fn load_folder<T>(
        &self,
        folder: &str,
        shipped: &[Arc<T>],
        read: impl Fn(&str, &Path) -> Result<T, StoreError>,
    ) -> Loaded<T> {
        let mut found = shipped.to_vec();
        let mut errors = Vec::new();
        for path in files::list(&self.config.join(folder), EXTENSION) {
            match read(&format!("{folder}/{}", files::stem(&path)), &path) {
                Ok(own) => found.push(Arc::new(own)),
                Err(error) => errors.push(error),
            }
        }
        (found, errors)
    }

    fn read_lesson(&self, id: &str, path: &Path) -> Result<Lesson, StoreError> {
        let text = files::read_text(path, LARGEST_FILE)?;
        let find_rules = |name: &str| check_name(name).ok().and_then(|()| self.find_rules(name).ok());
        Lesson::from_toml(id, &text, &find_rules).map_err(|cause| StoreError::Lesson { path: path.into(), cause })
    }
}

fn read_opener(id: &str, path: &Path) -> Result<Opener, StoreError> {
    let text = files::read_text(path, LARGEST_FILE)?;
    let at_fault = |cause| StoreError::Opener { path: path.into(), cause };
    let opener = Opener::from_toml(id, &text).map_err(at_fault)?;
    if !openers::can_ever_be_built(&default_rules(), &opener) {
        return Err(at_fault(DataFile::new(&text).fault("bags.0.diagrams", OpenerFault::CannotBeBuilt)));
    }
    Ok(opener)
}
