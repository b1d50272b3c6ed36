//! Reading with a limit, and changing a file so that a crash leaves either the old contents or the new.

use super::{ReadError, Size, StoreError, WriteError};
use crate::reading::decode_text;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Begins the name of a file that is being written, until it takes another's place.
const SIBLING_PREFIX: &str = ".saving-";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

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

pub(super) fn replace_with(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<(), WriteError> {
    let path = link_target(path)?;
    let folder = path.parent().ok_or(WriteError::NotAFile)?;
    fs::create_dir_all(folder)?;
    // We create it ourselves, because tempfile would ignore the umask, and put its random name into any error.
    let mut sibling = tempfile::Builder::new().prefix(SIBLING_PREFIX).make_in(folder, |name| File::create_new(name))?;
    // The lock tells another window that it is no stray.
    _ = sibling.as_file().try_lock();
    if let Ok(old) = fs::metadata(&path) {
        if !old.is_file() {
            return Err(WriteError::NotAFile);
        }
        if old.permissions().readonly() {
            return Err(WriteError::ReadOnly);
        }
        // Some file systems have no permissions to set.
        _ = sibling.as_file().set_permissions(old.permissions());
    }
    write(sibling.as_file_mut())?;
    sibling.as_file().sync_all()?;
    sibling.persist(&path).map_err(|failure| failure.error)?;
    // Not every system can sync a folder, and the file is whole either way.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Where a path leads, even if nothing is there yet. Writing there keeps a link into someone's dotfiles.
pub(super) fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    // The links go round in a circle, which the system has its own words for.
    fs::canonicalize(path)
}

/// Adds all of the bytes or none. The file and its folder are made if need be.
pub(super) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = create(path, File::options().append(true))?;
    let old_length = file.metadata()?.len();
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    if written.is_err() {
        // Windows won't shorten a file that was opened to append.
        _ = File::options().write(true).open(path).and_then(|file| file.set_len(old_length));
    }
    written
}

/// A file that is only there to be locked.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    create(path, File::options().read(true).write(true))
}

fn create(path: &Path, options: &mut fs::OpenOptions) -> io::Result<File> {
    if let Some(folder) = link_target(path)?.parent() {
        fs::create_dir_all(folder)?;
    }
    options.create(true).open(path)
}

/// Whether a lock was refused because someone holds it. Where there are no locks, nobody does.
pub(super) fn is_held(attempt: Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

pub(super) fn is_locked(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| is_held(file.try_lock_shared()))
}

/// A file that isn't there is as good as deleted.
pub(super) fn delete(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(error) if fs::symlink_metadata(path).is_ok() => {
            Err(StoreError::NotDeleted { path: path.into(), cause: error.into() })
        }
        _ => Ok(()),
    }
}

/// Deletes the half-written siblings that a crash left in a folder.
pub(super) fn clear_strays(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let is_sibling = entry.file_name().to_string_lossy().starts_with(SIBLING_PREFIX);
        let path = entry.path();
        if is_sibling && path.is_file() && !is_locked(&path) {
            _ = fs::remove_file(path);
        }
    }
}

/// Saves a damaged file's bytes beside it, before it is replaced. The same bytes always get the same name.
pub(super) fn keep_copy(path: &Path, bytes: &[u8]) -> Result<PathBuf, StoreError> {
    let extension = path.extension().unwrap_or_default().display();
    let copy = path.with_extension(format!("damaged-{:08x}.{extension}", crc32fast::hash(bytes)));
    replace(&copy, bytes)?;
    Ok(copy)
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

    #[cfg(unix)]
    #[test]
    fn a_new_file_has_the_permissions_of_any_other_and_a_replaced_one_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [plain, replaced, appended] = ["plain", "replaced", "appended"].map(|name| folder.path().join(name));
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        replace(&replaced, b"").unwrap();
        append(&appended, b"").unwrap();
        assert_eq!([mode(&replaced), mode(&appended)], [mode(&plain); 2]);

        fs::set_permissions(&replaced, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&replaced, b"new").unwrap();
        assert_eq!(mode(&replaced), 0o640);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_kept_and_written_through_even_if_it_leads_to_nothing_yet() {
        use std::os::unix::fs::symlink;
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        symlink("middle", at("settings.toml")).unwrap();
        symlink("dotfiles/settings.toml", at("middle")).unwrap();
        symlink("synced/scores.jsonl", at("scores.jsonl")).unwrap();
        symlink("circle", at("circle")).unwrap();

        replace(&at("settings.toml"), b"replaced").unwrap();
        append(&at("scores.jsonl"), b"appended").unwrap();
        replace(&at("circle"), b"lost").unwrap_err();
        assert_eq!(fs::read(at("dotfiles/settings.toml")).unwrap(), b"replaced");
        assert_eq!(fs::read(at("synced/scores.jsonl")).unwrap(), b"appended");
        assert!(["settings.toml", "middle", "scores.jsonl", "circle"].iter().all(|name| at(name).is_symlink()));
    }

    #[test]
    fn where_locks_are_unsupported_nothing_counts_as_held() {
        assert!(is_held(Err(TryLockError::WouldBlock)));
        assert!(!is_held(Err(TryLockError::Error(io::ErrorKind::Unsupported.into()))));
    }

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        assert!(read_limited(io::repeat(0), 4096).unwrap_err().to_string().contains("4 KiB"));
    }
}
