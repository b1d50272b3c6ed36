//! A fault in a lesson's or an opener's file is told with its line.

use crate::coach::opener::Opener;
use crate::learn::lesson::Lesson;
use crate::reading::tests::mutations;
use crate::rules::shipped_named;

const LESSON: &str = r#"name = "Mine"
rules = "standard"

[[steps]]
say = "Press {drop}."
board = """
XXXX..XXXX
XXXXooXXXX
"""
queue = "O"
goal = { rows = 2 }
"#;

const OPENER: &str = r#"name = "Mine"

[[bags]]
diagrams = ["""
OO........
OOIIII....
"""]

[[bags]]
diagrams = ["""
XX....JJJ.
XXXXXX..J.
"""]
"#;

#[test]
fn a_lesson_names_the_line_at_fault() {
    let lesson = LESSON.replace("XXXX..XXXX", "XXXXooXXXX");
    assert!(Lesson::from_toml("own", &lesson, &shipped_named).is_ok());
    let faults = [
        ("standard", "stranded", "line 2: there is no rule set called \"stranded\""),
        ("{drop}", "{jump}", "line 5: say: {jump} is not one of left, right,"),
        ("XXXXooXXXX", "XXXXooXXX", "line 8: board: row 2 has 9 cells"),
        ("\"O\"", "\"OQ\"", "line 10: queue: 'Q' is not a piece"),
        ("\"O\"", "\"I\"", "line 11: the goal can't be reached"),
        ("rows = 2", "rows = 0", "line 11: steps.0.goal.rows: 0 is not between 1 and 100"),
        ("queue", "pieces", "line 10: steps.0.pieces: no such field"),
        ("name = \"Mine\"", "version = 2", "line 1: the file is from a newer Tuckspin"),
        ("[[steps]]", "[[steps]", "line 4: "),
    ];
    for (good, bad, message) in faults {
        let error = Lesson::from_toml("own", &LESSON.replace(good, bad), &shipped_named).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn an_opener_names_the_line_at_fault() {
    assert_eq!(Opener::from_toml("own", OPENER).unwrap().bags[1].len(), 2);
    let faults = [
        ("OOIIII....", "OOIII.I...", "line 6: the cells marked I are not one such piece"),
        ("OO........", "OO.......", "line 5: the diagram row 1 has 9 cells"),
        ("XX....JJJ.", "X.....JJJ.", "line 10: the X cells are not what the bag before leaves"),
    ];
    for (good, bad, message) in faults {
        let error = Opener::from_toml("own", &OPENER.replace(good, bad)).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn a_mangled_lesson_or_opener_is_refused_with_a_line_or_can_be_played() {
    for mangled in mutations(LESSON.as_bytes(), 400) {
        match Lesson::from_toml("own", &String::from_utf8_lossy(&mangled), &shipped_named) {
            Ok(lesson) => assert!(lesson.steps.iter().all(|step| step.puzzle.pieces_to_solve().is_some())),
            Err(error) => assert!(error.to_string().starts_with("line ")),
        }
    }
    for mangled in mutations(OPENER.as_bytes(), 400) {
        match Opener::from_toml("own", &String::from_utf8_lossy(&mangled)) {
            Ok(opener) => assert!(opener.bags.iter().flatten().all(|diagram| !diagram.outline().is_built())),
            Err(error) => assert!(error.to_string().starts_with("line ")),
        }
    }
}
