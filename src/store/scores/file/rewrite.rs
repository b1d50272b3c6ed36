//! Changing or deleting one game's line. For a game that has just ended, that costs no more in a long history.

use crate::store::json_lines::LONGEST_LINE;
use crate::store::scores::lines::fields_if_line_of;
use crate::store::{WriteError, files};
use serde_json::Value;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// The end of the file that counts as recent, which holds some hundreds of games.
const RECENT_BYTES: u64 = 256 << 10;

/// Replaces the game's line by what `change` makes of it, or by nothing.
pub fn rewrite(path: &Path, id: &str, change: impl Fn(Value) -> Option<Value>) -> Result<(), WriteError> {
    let mut file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        opened => opened?,
    };
    let length = file.metadata()?.len();
    if length > RECENT_BYTES
        && let Some(start) = find_recent(&file, id)?
    {
        let mut new_end = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        copy_changed(&file, &mut new_end, id, change)?;
        return Ok(replace_end(path, start, length, &new_end)?);
    }
    let Some(start) = find(&file, 0, id)? else { return Ok(()) };
    // The closure owns the old file, as Windows won't rename over one that is open.
    files::replace_with(path, move |sibling| {
        file.rewind()?;
        io::copy(&mut (&file).take(start), sibling)?;
        copy_changed(&file, BufWriter::new(sibling), id, change)
    })
}

/// Where the game's line begins, if that is near the end.
pub fn find_recent(file: &File, id: &str) -> io::Result<Option<u64>> {
    find(file, file.metadata()?.len().saturating_sub(RECENT_BYTES), id)
}

fn find(mut file: &File, from: u64, id: &str) -> io::Result<Option<u64>> {
    let mut start = file.seek(SeekFrom::Start(from))?;
    let mut reader = BufReader::new(file);
    let mut line = Vec::new();
    while next_line(&mut reader, &mut line)? {
        if fields_if_line_of(id, &line).is_some() {
            return Ok(Some(start));
        }
        start += line.len() as u64;
    }
    Ok(None)
}

/// Copies from where the file stands to its end.
fn copy_changed(file: &File, mut to: impl Write, id: &str, change: impl Fn(Value) -> Option<Value>) -> io::Result<()> {
    let mut reader = BufReader::new(file);
    let mut line = Vec::new();
    while next_line(&mut reader, &mut line)? {
        let Some(fields) = fields_if_line_of(id, &line) else {
            to.write_all(&line)?;
            continue;
        };
        if let Some(changed) = change(fields) {
            writeln!(to, "{changed}")?;
        }
    }
    to.flush()
}

/// False at the end. A line that is too long to be a game's comes in parts.
fn next_line(reader: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(reader.take(2 * LONGEST_LINE).read_until(b'\n', line)? > 0)
}

/// Puts `new_end` in the place of everything from `start`, with a whole copy of each line in the file throughout.
///
/// What a crash can leave over is blank lines and repeated games, which are both passed over in reading.
fn replace_end(path: &Path, start: u64, length: u64, new_end: &[u8]) -> io::Result<()> {
    let old_size = (length - start) as usize;
    let line_ends = |count| vec![b'\n'; count];
    let mut file = File::options().write(true).open(path)?;

    // The spare copy goes beyond all that is to be overwritten.
    let room = line_ends(1 + new_end.len().saturating_sub(old_size));
    files::append(path, &[&room, new_end].concat())?;

    let blanks = line_ends(old_size.saturating_sub(new_end.len()));
    file.seek(SeekFrom::Start(start))?;
    file.write_all(&[new_end, &blanks].concat())?;
    file.sync_data()?;

    file.set_len(start + new_end.len() as u64)?;
    file.sync_data()
}
