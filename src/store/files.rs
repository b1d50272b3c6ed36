//! Reading with a limit, and replacing a file so that a crash leaves either the old one or the new.

use super::{ReadError, Size, StoreError, WriteError};
use crate::reading::decode_text;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Reads to the end, unless there is more than `limit`.
pub fn read_limited(source: impl Read, limit: u64) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}

fn check_size(size: u64, limit: u64) -> Result<(), ReadError> {
    if size > limit { Err(ReadError::TooLarge { limit: Size::of(limit) }) } else { Ok(()) }
}

/// As [`read`], for a caller that names the file itself.
pub(super) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len(), limit)?;
    read_limited(file, limit)
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, StoreError> {
    read_bytes(path, limit).map_err(|cause| StoreError::unreadable(path, cause))
}

/// `None` if there is no such file.
pub(super) fn read_if_there(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, StoreError> {
    match read_bytes(path, limit) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(ReadError::Missing) => Ok(None),
        Err(cause) => Err(StoreError::unreadable(path, cause)),
    }
}

pub fn read_text(path: &Path, limit: u64) -> Result<String, StoreError> {
    decode_text(&read(path, limit)?).map_err(|cause| StoreError::unreadable(path, cause))
}

/// Writes a sibling, syncs it and renames it over the file.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    replace_with(path, |file| file.write_all(bytes)).map_err(|cause| StoreError::not_saved(path, cause))
}

fn replace_with(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<(), WriteError> {
    // Following a link keeps a file that lives in someone's dotfiles where they put it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(WriteError::NotAFile)?;
    fs::create_dir_all(folder)?;
    // We create it ourselves, because tempfile would put its random name into any error.
    let mut sibling = tempfile::Builder::new().prefix(".saving-").make_in(folder, |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(&path) {
        if !old.is_file() {
            return Err(WriteError::NotAFile);
        }
        if old.permissions().readonly() {
            return Err(WriteError::ReadOnly);
        }
        sibling.as_file().set_permissions(old.permissions())?;
    }
    write(sibling.as_file_mut())?;
    sibling.as_file().sync_all()?;
    sibling.persist(&path).map_err(|failure| failure.error)?;
    // Not every system can sync a folder, and the file is whole either way.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Saves a damaged file's bytes beside it, before it is replaced. The same bytes always get the same name.
pub(super) fn keep_copy(path: &Path, bytes: &[u8]) -> Result<PathBuf, StoreError> {
    let extension = path.extension().unwrap_or_default().display();
    let copy = path.with_extension(format!("damaged-{:08x}.{extension}", crc32fast::hash(bytes)));
    replace(&copy, bytes)?;
    Ok(copy)
}

/// Creates the file and its folder if need be.
pub(super) fn open_to_append(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::options().create(true).append(true).read(true).open(path)
}

/// The files in a folder that have this extension, sorted by name. A missing folder has none.
pub(super) fn list(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)));
    paths.sort();
    paths
}

/// A file's name without its extension.
pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_part_way_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        replace(&path, b"old").unwrap();
        let full_disk = |file: &mut File| file.write_all(b"ne").and(Err(io::ErrorKind::StorageFull.into()));
        assert!(matches!(replace_with(&path, full_disk), Err(WriteError::DiskFull)));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_failure_that_recurs_has_the_same_message_each_time() {
        // Linux allows a path 4,095 bytes, so this folder has room for a short name and none for the sibling's.
        let root = tempfile::tempdir().unwrap();
        let mut folder = root.path().to_owned();
        while folder.as_os_str().len() < 4085 {
            folder.push("deep");
        }
        fs::create_dir_all(&folder).unwrap();
        let message = || replace(&folder.join("a"), b"new").unwrap_err().to_string();
        assert_eq!(message(), message());
    }

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        assert!(read_limited(io::repeat(0), 4096).unwrap_err().to_string().contains("4 KiB"));
    }
}
