//! Makes TOML of a damaged settings file, by turning the lines that can't be parsed into comments.

use super::SettingsProblem;
use crate::reading::{Decoded, TomlError, decode_text, excerpt, parse_toml, plain_spaces};
use serde_json::Value;

/// With more than this, the file is taken to be something other than TOML.
const MOST_BAD_LINES: usize = 20;
/// How far above a syntax error its cause is looked for.
const LONGEST_ENTRY: usize = 20;

/// What could be read of a file. The text always parses, to the tree.
pub struct Repaired {
    pub text: String,
    pub tree: Value,
    /// Empty if the file needed no repair.
    pub damage: Vec<SettingsProblem>,
}

pub fn repair(bytes: &[u8]) -> Repaired {
    let mut damage = Vec::new();
    if let Err(error) = decode_text(bytes) {
        damage.push(SettingsProblem::NotText(error));
    }
    let mut lines = readable_lines(bytes);
    let mut bad_lines = 0;
    loop {
        let text = lines.join("\n") + "\n";
        let error = match parse_toml(&text) {
            Ok(tree) => return Repaired { text, tree, damage },
            Err(error) => error,
        };
        bad_lines += 1;
        if bad_lines <= MOST_BAD_LINES
            && let Some(index) = line_at_fault(&lines, &error)
        {
            let text = excerpt(lines[index].trim());
            damage.push(SettingsProblem::SkippedLine { line: index + 1, text, detail: error.detail });
            comment_out(&mut lines[index..]);
        } else {
            damage = vec![SettingsProblem::NotToml(error)];
            lines.clear();
        }
    }
}

/// The others are left blank, so that every line keeps its number.
fn readable_lines(bytes: &[u8]) -> Vec<String> {
    let decoded = Decoded::new(bytes);
    let readable_or_blank = |line| if decoded.is_readable(line) { plain_spaces(line) } else { String::new() };
    let text = decoded.with_plain_line_ends();
    text.lines().map(readable_or_blank).collect()
}

/// An unclosed list or string is only noticed on a later line, so this is the line after the last whole entry.
fn line_at_fault(lines: &[String], error: &TomlError) -> Option<usize> {
    let noticed = error.line.min(lines.len());
    (noticed.saturating_sub(LONGEST_ENTRY)..noticed).rfind(|&index| parse_toml(&lines[..index].join("\n")).is_ok())
}

/// Comments out the first line. A heading takes its entries with it, or they would land in the table before it.
fn comment_out(lines: &mut [String]) {
    let is_heading = |line: &str| line.trim_start().starts_with('[');
    let mut count = 1;
    if is_heading(&lines[0]) {
        count += lines[1..].iter().take_while(|line| !is_heading(line)).count();
    }
    for line in &mut lines[..count] {
        *line = format!("# {}", line.replace(char::is_control, " "));
    }
}
