//! TOML as a tree of values, and the way back from a field to its line.

use super::fold;
use serde_json::Value;
use toml_edit::{Document, Item};

/// Text pasted from a web page has no-break spaces, which look like spaces but which TOML refuses.
pub fn plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// Parses TOML. A syntax error comes with its line.
pub fn parse_toml(text: &str) -> Result<Value, (usize, String)> {
    let fault = |span: Option<std::ops::Range<usize>>, message: &str| {
        (line_at(text, span.map_or(0, |span| span.start)), message.trim().replace('\n', "; "))
    };
    // A file that is read must also be editable, and the editor refuses numbers that the reader lets by.
    Document::parse(text).map_err(|error| fault(error.span(), error.message()))?;
    toml::from_str(text).map_err(|error| fault(error.span(), error.message()))
}

/// The line on which `path` stands, or else that of the nearest table around it.
pub fn line_of(text: &str, path: &[String]) -> usize {
    let Ok(document) = Document::parse(text) else { return 1 };
    let mut item = document.as_item();
    let mut offset = 0;
    for step in path {
        let Some(inner) = child(item, step) else { break };
        item = inner;
        offset = item.span().map_or(offset, |span| span.start);
    }
    line_at(text, offset)
}

fn child<'a>(item: &'a Item, step: &str) -> Option<&'a Item> {
    match item.as_table_like() {
        Some(table) => table.iter().find(|(key, _)| fold(key) == fold(step)).map(|(_, item)| item),
        None => item.get(step.parse::<usize>().ok()?),
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
