//! Text from right to left. egui shapes each word of Arabic or Hebrew rightly, but sets the words from the left.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Galley, Ui};
use std::borrow::Cow;
use std::sync::Arc;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// For text in one style. It is wrapped and cut short in the order of reading, and only then is each row turned.
pub fn with_rows_in_visual_order(ui: &Ui, galley: Arc<Galley>) -> Arc<Galley> {
    if in_visual_order(galley.text()) == galley.text() {
        return galley;
    }
    let mut letters = galley.text().chars();
    let mut rows: Vec<String> = Vec::new();
    for row in &galley.rows {
        rows.push(letters.by_ref().take(row.char_count_including_newline().0).collect());
    }
    if galley.elided
        && let Some(last) = rows.last_mut()
    {
        last.pop();
        last.push('…');
    }
    let rows: Vec<_> = rows.iter().map(|row| in_visual_order(row.trim_end())).collect();
    let format = galley.job.sections[0].format.clone();
    let job = LayoutJob::single_section(rows.join("\n"), format);
    ui.painter().layout_job(LayoutJob { halign: galley.job.halign, wrap: TextWrapping::no_max_width(), ..job })
}

/// One line with its words in the order in which they are seen. The letters within a word stay as they are.
pub fn in_visual_order(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    // The sentences around a name run from the left.
    let paragraph = ParagraphBidiInfo::new(line, Some(Level::ltr()));
    if !paragraph.has_rtl() {
        return line.into();
    }
    let (levels, runs) = paragraph.visual_runs(0..line.len());
    let mut seen = String::new();
    for run in runs {
        let is_from_the_right = levels[run.start].is_rtl();
        seen += &if is_from_the_right { with_words_reversed(&line[run]) } else { line[run].into() };
    }
    seen.into()
}

fn with_words_reversed(run: &str) -> String {
    let is_in_word =
        |letter: char| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL | BidiClass::NSM | BidiClass::BN);
    let letters: Vec<char> = run.chars().collect();
    let words = letters.chunk_by(|&one, &next| is_in_word(one) && is_in_word(next));
    words.rev().flatten().map(|&letter| mirrored(letter)).collect()
}

fn mirrored(letter: char) -> char {
    const PAIRS: [[char; 2]; 4] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>']];
    match PAIRS.into_iter().find(|pair| pair.contains(&letter)) {
        Some([opening, closing]) if letter == opening => closing,
        Some([opening, _]) => opening,
        None => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAVID: &str = "דוד";
    const LEVI: &str = "לוי";
    const MUHAMMAD: &str = "مُحَمَّد";
    const ALI: &str = "علي";

    #[test]
    fn the_first_word_of_a_hebrew_or_arabic_name_stands_on_the_right() {
        assert_eq!(in_visual_order(&format!("{DAVID} {LEVI}")), format!("{LEVI} {DAVID}"));
        assert_eq!(in_visual_order(&format!("{MUHAMMAD} {ALI} wins")), format!("{ALI} {MUHAMMAD} wins"));
        assert_eq!(in_visual_order(&format!("By {DAVID} ({LEVI}) {ALI}.")), format!("By {ALI} ({LEVI}) {DAVID}."));
    }

    #[test]
    fn a_name_that_wraps_begins_on_the_first_row() {
        eframe::egui::__run_test_ui(|ui| {
            let job = LayoutJob::single_section(format!("{DAVID} {LEVI}\n{ALI}"), Default::default());
            let seen = with_rows_in_visual_order(ui, ui.painter().layout_job(job));
            assert_eq!(seen.text(), format!("{LEVI} {DAVID}\n{ALI}"));
        });
    }

    #[test]
    fn other_scripts_are_left_alone() {
        for line in ["Zoë Smith", "Зоя Иванова", "山田 太郎", ""] {
            assert_eq!(in_visual_order(line), line);
        }
    }
}
