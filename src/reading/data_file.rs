//! Lessons, openers and puzzles: TOML files whose every fault is told with its line.

use super::{FieldError, TomlError, from_loose, line_of, parse_toml, plain_spaces, version_of};
use include_dir::Dir;
use serde::de::DeserializeOwned;

/// Of all three formats. A file that gives none has this one.
pub const DATA_VERSION: u32 = 1;

/// `F` is what can be wrong in a file whose fields are all in order.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DataError<F> {
    #[error(transparent)]
    Syntax(#[from] TomlError),
    #[error("line {line}: the file is from a newer Tuckspin")]
    Newer { line: usize },
    #[error("line {line}: {error}")]
    Field { line: usize, error: FieldError },
    #[error("line {line}: {fault}")]
    Content { line: usize, fault: F },
}

/// A file's text, for reading its fields and for finding their lines.
pub struct DataFile {
    text: String,
}

impl DataFile {
    pub fn new(text: &str) -> Self {
        Self { text: plain_spaces(text) }
    }

    pub fn read<T: DeserializeOwned, F>(&self) -> Result<T, DataError<F>> {
        let tree = parse_toml(&self.text)?;
        if version_of(&tree) > Some(DATA_VERSION.into()) {
            return Err(DataError::Newer { line: line_of(&self.text, ["version"]) });
        }
        from_loose(&tree).map_err(|error| DataError::Field { line: line_of(&self.text, &error.path), error })
    }

    /// `field` is a path such as `steps.2.queue`.
    pub fn fault<F>(&self, field: &str, fault: F) -> DataError<F> {
        self.fault_in_row(field, "", fault)
    }

    /// In a field that is drawn over several lines, on the line that has this row.
    pub fn fault_in_row<F>(&self, field: &str, row: &str, fault: F) -> DataError<F> {
        let first = line_of(&self.text, field.split('.'));
        let has_row = |line: &str| line.split([' ', '\t', '"', '\'']).any(|word| word == row);
        let further = self.text.lines().skip(first - 1).position(|line| row.is_empty() || has_row(line));
        DataError::Content { line: first + further.unwrap_or(0), fault }
    }
}

/// A folder's files in order, each with its name. The number before a name only orders them, and is left off.
pub fn shipped_files(folder: &'static Dir) -> impl Iterator<Item = (&'static str, &'static str)> {
    folder.files().filter_map(|file| {
        let (_, name) = file.path().file_name()?.to_str()?.strip_suffix(".toml")?.split_once('-')?;
        Some((name, file.contents_utf8()?))
    })
}
