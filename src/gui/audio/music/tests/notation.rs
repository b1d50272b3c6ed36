//! What each sign means, and what a writer is told of a slip.

use super::sketch;
use crate::gui::audio::pitch::Pitch;

/// Holds a melody over the chords against notes that are written as `pitch@start+length`.
#[track_caller]
fn assert_plays(chords: &str, melody: &str, expected: &str) {
    let piece = sketch(&format!("[sections.A]\nchords = '{chords}'\nmelody = \"{melody}\"")).unwrap();
    let played: Vec<_> = piece.sections[0].notes.iter().map(|note| (note.pitch, note.start, note.length)).collect();
    let read = |note: &str| {
        let [pitch, start, length] = note.split(['@', '+']).collect::<Vec<_>>()[..] else { panic!("{note}") };
        (pitch.parse::<Pitch>().unwrap(), start.parse().unwrap(), length.parse().unwrap())
    };
    assert_eq!(played, expected.split(' ').map(read).collect::<Vec<_>>());
}

#[test]
fn a_bar_is_shared_among_its_signs_and_a_hold_crosses_the_bar_line() {
    assert_plays("C | G/B", "C5 . E5 G5 | - D5", "C5@0+2 E5@4+2 G5@6+6 D5@12+4");
}

#[test]
fn a_short_line_and_a_percent_sign_repeat() {
    assert_plays("C | % | % | %", "C5 . | %", "C5@0+4 C5@8+4 C5@16+4 C5@24+4");
}

#[test]
fn figures_and_letters_take_their_pitch_from_the_chord() {
    assert_plays("C | G/B", "1 5 8 c'", "C2@0+2 G2@2+2 C3@4+2 E5@6+2 B1@8+2 G2@10+2 B2@12+2 D5@14+2");
    assert_plays("C", "*", "G3@0+8 C4@0+8 E4@0+8 G4@0+8");
}

#[test]
fn a_tone_of_the_chord_is_struck_again_when_the_chord_changes() {
    assert_plays("C G/B", "1", "C2@0+4 B1@4+4");
}

#[test]
fn marks_and_drum_letters_set_the_force() {
    for line in ["melody = 'C5! C5 C5? .'", "kick = 'Xxo.'"] {
        let piece = sketch(&format!("[sections.A]\nchords = 'C'\n{line}")).unwrap();
        let [loud, plain, soft] = piece.sections[0].notes[..] else { panic!("{line}") };
        assert!(loud.force > plain.force && plain.force > soft.force, "{line}");
    }
}

#[test]
fn a_section_takes_the_lines_that_it_lacks_from_the_one_that_it_is_like() {
    let text = "[sections.A]\nlike = 'B'\nkick = '.'\n[sections.B]\nchords = 'C'\nmelody = 'E5'\nkick = 'x'";
    let piece = sketch(text).unwrap();
    let pitches: Vec<Pitch> = piece.sections[0].notes.iter().map(|note| note.pitch).collect();
    assert_eq!(pitches, ["E5".parse().unwrap()]);
}

#[test]
fn a_slip_is_named_with_its_section_and_line() {
    let slips = [
        ("chords = 'C | C'\nmelody = 'C5 | C5 D5 E5'", "section A, melody: bar 2 has 3 signs"),
        ("chords = 'C | C'\nmelody = 'C5 |'", "section A, melody: bar 2 has 0 signs"),
        ("chords = 'C | C | C'\nkick = 'x | o'", "section A, kick: its 2 bars don't repeat evenly"),
        ("chords = 'C'\nmelody = 'H5'", "`H5` is not a sign"),
        ("chords = 'C'\nkick = 'xé'", "`é` is not a sign"),
        ("chords = 'C'\nmelody = '. -'", "`-` has nothing before it"),
        ("chords = '%'", "`%` has nothing before it"),
        ("chords = 'F'", "`F` is not among the piece's chords"),
        ("chords = 'C .'", "needs a chord at every step"),
        ("chords = 'C'\ntuba = '1'", "there is no part `tuba`"),
        ("like = 'Z'", "there is no section `Z`"),
        ("like = 'A'", "section A is like itself"),
    ];
    for (lines, expected) in slips {
        let said = sketch(&format!("[sections.A]\n{lines}")).err().expect(lines).to_string();
        assert!(said.contains(expected), "{lines}: {said}");
    }
}
