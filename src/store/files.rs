//! Reading with a limit, and replacing a file so that a crash leaves either the old one or the new.

use crate::reading::decode_text;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// An error with the file that it is about.
pub fn about(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}

pub fn size_in_words(bytes: u64) -> String {
    if bytes >= 1 << 20 { format!("{} MiB", bytes >> 20) } else { format!("{} KiB", bytes >> 10) }
}

/// Reads to the end, unless there is more than `limit`.
pub fn read_limited(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

fn too_large(limit: u64) -> io::Error {
    io::Error::other(format!("is larger than the limit of {}", size_in_words(limit)))
}

/// `None` if there is no such file.
pub fn read_if_there(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, String> {
    let read = File::open(path).and_then(|file| {
        if file.metadata()?.len() > limit { Err(too_large(limit)) } else { read_limited(file, limit) }
    });
    match read {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(about(path, error)),
    }
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, String> {
    read_if_there(path, limit)?.ok_or_else(|| about(path, "no such file"))
}

pub fn read_text(path: &Path, limit: u64) -> Result<String, String> {
    decode_text(&read(path, limit)?).map_err(|cause| about(path, cause))
}

/// Writes a sibling, syncs it and renames it over the file.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    replace_with(path, |file| file.write_all(bytes))
        .map_err(|error| about(path, format!("could not be saved: {error}")))
}

pub(super) fn replace_with(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    // Following a link keeps a file that lives in someone's dotfiles where they put it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or_else(|| io::Error::other("it is not a file"))?;
    fs::create_dir_all(folder)?;
    let mut sibling = tempfile::Builder::new().prefix(".saving-").tempfile_in(folder)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() || !old.is_file() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only or not a plain file"));
        }
        sibling.as_file().set_permissions(old.permissions())?;
    }
    write(sibling.as_file_mut())?;
    sibling.as_file().sync_all()?;
    sibling.persist(&path).map_err(|error| error.error)?;
    // Not every system can sync a folder, and the file is whole either way.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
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
        assert!(replace_with(&path, full_disk).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        assert!(read_limited(io::repeat(0), 4096).unwrap_err().to_string().contains("4 KiB"));
    }
}
