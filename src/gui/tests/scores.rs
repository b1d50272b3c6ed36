//! The results, the high scores and progress.

mod celebration;
mod name;
mod results;

use super::gallery::samples;
use super::*;
use eframe::egui::Role;

const NARROW: Vec2 = vec2(640.0, 480.0);

fn home_with(records: &[Record]) -> (TempDir, Store) {
    let (folder, store) = home();
    for record in records {
        store.add_score(record).unwrap();
    }
    (folder, store)
}

fn high_scores(store: &Store) -> Window {
    let mut window = Window::at_home(store);
    window.click("High scores");
    window
}

fn assert_shows(window: &Window, all: &[&str]) {
    for words in all {
        assert!(window.shows(words), "{words}");
    }
}

impl Window {
    /// The rows of a list that are in view, as a screen reader says them.
    fn rows_of(&self, list: &str) -> Vec<String> {
        let list = self.harness.get_by_role_and_label(Role::ListBox, list);
        list.query_all_by_role(Role::ListBoxOption).map(|row| row.accesskit_node().label().unwrap()).collect()
    }

    fn column_titles(&self) -> Vec<String> {
        let titles = self.harness.query_all_by_role(Role::ColumnHeader);
        titles.map(|title| title.accesskit_node().label().unwrap()).collect()
    }

    /// What a screen reader takes to have the focus.
    fn spoken_focus(&self) -> String {
        self.harness.query_all_by(|node| node.is_focused()).last().unwrap().accesskit_node().label().unwrap()
    }

    fn pick(&mut self, picker: &str, option: &str) {
        self.harness.get_by(|node| node.role() == Role::Button && node.label().unwrap().starts_with(picker)).click();
        self.settle();
        self.click(option);
    }
}

#[test]
fn scores_are_sorted_renamed_and_deleted_only_when_confirmed() {
    let (_folder, store) = home_with_games();
    let mut window = high_scores(&store);
    assert_shows(&window, &["Rank: 1, Name: Player 30", "Rank: 3, Name: Player 10"]);
    window.tap("ArrowUp ArrowRight");
    window.click("Rename");
    window.type_text("Maria");
    window.tap("Enter");
    assert_eq!(window.records()[2].name, "Maria");
    window.adjust("Games", "Delete Enter");
    assert_eq!(window.records().len(), 3);
    window.tap("Delete ArrowRight Enter");
    assert_eq!(window.records().iter().map(|record| record.score).collect::<Vec<_>>(), [20, 30]);
}

#[test]
fn the_way_to_the_buttons_and_back_keeps_the_chosen_game_and_ends_at_the_harmless_one() {
    let (_folder, store) = home_with_games();
    let mut window = high_scores(&store);
    window.tap("ArrowDown ArrowRight");
    assert_eq!(window.focus(), "Details");
    window.tap("ArrowDown ArrowLeft");
    assert!(window.spoken_focus().starts_with("Rank: 2, Name: Player 20, Score: 20"), "{}", window.spoken_focus());
    window.tap("ArrowDown ArrowDown ArrowDown");
    assert_eq!(window.focus(), "Games");
}

#[test]
fn a_screen_reader_is_told_which_row_of_a_list_is_selected() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.tap("Enter ArrowDown");
    let selected = window.harness.get_by(|node| node.is_selected() == Some(true));
    assert!(selected.accesskit_node().label().unwrap().starts_with("Sprint"));
    assert!(window.spoken_focus().starts_with("Sprint"));
}

#[test]
fn each_table_has_its_own_title_and_the_columns_that_its_players_use() {
    let (_folder, store) = home_with(&samples::of_every_kind());
    let mut window = high_scores(&store);
    for (table, figures) in [
        ("Modern · Sprint 40. 3 games · 1 attempt", "Time, Pieces a second, Keys a piece, Finesse faults"),
        ("NES · Marathon. 3 games", "Score, Starting level, Lines, Quad rate"),
        ("Arcade · Marathon from 900. 1 game", "Grade, Time, Level"),
        ("Arcade · Marathon. 2 games", "Grade, Time, Level"),
    ] {
        window.click(table);
        let titles = window.column_titles().join(", ");
        assert!(titles.starts_with(&format!("Rank, Name, {figures}")), "{titles}");
    }
    assert!(window.rows_of("Games")[0].starts_with("Rank: 1, Name: Zoë, Grade: GM, Time: 11:10.20, Level: 999"));
}

#[test]
fn a_narrow_window_picks_its_table_from_the_pad() {
    let (_folder, store) = home_with(&samples::of_every_kind());
    let mut window = Window::built(Harness::builder().with_size(NARROW), &store, FirstScreen::Menu);
    window.open(Route::HighScores { new_entry: None });
    window.adjust("Table", "Enter");
    for input in [PadInput::DpadDown, PadInput::East, PadInput::South, PadInput::DpadDown, PadInput::South] {
        window.pad(input);
    }
    assert_eq!(window.focus(), "Table");
    assert_eq!(window.value_of("Table"), "Modern · Finesse");
    assert!(window.rows_of("Games")[0].contains("Accuracy: 87%"));
}

#[test]
fn the_games_are_filtered_by_player_start_and_date_and_keep_their_ranks() {
    let mut records = samples::of_every_kind();
    for record in &mut records {
        record.date = jiff::Timestamp::UNIX_EPOCH;
    }
    records[0].date = jiff::Timestamp::now();
    let (_folder, store) = home_with(&records);
    let mut window = high_scores(&store);
    let ranks = |window: &Window| -> Vec<String> {
        window.rows_of("Games").iter().map(|row| row["Rank: ".len()..][..1].to_owned()).collect()
    };
    assert_eq!(ranks(&window), ["1", "2", "3"]);
    window.pick("Show", "Each one’s best");
    assert_eq!(ranks(&window), ["1", "3"]);
    window.pick("Show", "Attempts");
    assert!(window.rows_of("Games")[0].starts_with("Name: Zoë, Lines: 10"));
    window.pick("Player", "Sam");
    assert!(window.shows("Nothing here fits"));
    window.pick("Show", "Games");
    assert_eq!(ranks(&window), ["3"]);

    // Sam never played here, so that filter goes.
    window.click("NES · Marathon. 3 games");
    window.pick("Start", "18");
    assert_eq!(ranks(&window), ["1", "2"]);
    window.pick("Start", "Any level");
    window.pick("When", "Last 7 days");
    assert_eq!(ranks(&window), ["3"]);
}

#[test]
fn restarts_are_counted_as_attempts_and_stay_out_of_the_table_and_the_average() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, Request::new(default_rules(), Mode::Marathon));
    window.tap("Space KeyR");
    window.wait(PAST_COUNTDOWN);
    window.tap("Space Escape");
    window.click("Restart");
    window.wait(PAST_COUNTDOWN);
    window.tap("Space Space Space");
    let (ended, _) = window.end();
    assert_eq!(window.records().iter().map(Record::has_rank).collect::<Vec<_>>(), [false, false, true]);
    window.click("High scores");
    assert_eq!(window.rows_of("Games").len(), 1);
    window.open(Route::Progress);
    assert_shows(&window, &["Games: 1", "Attempts: 2", "Pieces: 5", &format!("Average: {}", ended.score)]);
}

#[test]
fn restarts_of_practice_and_of_a_drill_add_no_game() {
    for mode in [Mode::Practice, Mode::Finesse] {
        let (_folder, store) = home();
        let mut window = Window::playing(&store, seeded(mode));
        window.tap("Space KeyR");
        window.open(Route::HighScores { new_entry: None });
        assert!(window.shows("No finished game yet"), "{mode:?}");
    }
}

#[test]
fn progress_gives_the_best_the_average_and_the_totals() {
    let (_folder, store) = home_with_games();
    let mut window = Window::at_home(&store);
    window.click("Progress");
    assert_shows(&window, &["Best: 30", "Average: 20", "Latest: 10", "Pieces: 9"]);
}

#[test]
fn progress_follows_the_grade_in_the_arcade_and_the_quad_rate_on_the_console() {
    let (_folder, store) = home_with(&[samples::console_games(), samples::arcade_games()].concat());
    let mut window = Window::at_home(&store);
    window.click("Progress");
    assert!(window.shows("Best: GM") && window.shows("Average: S7") && !window.shows("Attack"));
    window.click("NES · Marathon. 3 games");
    window.click("Quad rate");
    assert_shows(&window, &["Best: 58.3%", "Latest: 50.0%"]);
}

#[test]
fn a_dialog_lies_over_its_screen_and_gives_the_focus_back() {
    let (_folder, store) = home_with_games();
    let mut window = high_scores(&store);
    window.adjust("Delete", "Enter");
    assert!(window.shows("Name: Player 30"));
    assert_eq!(window.focus(), "Keep it");
    window.tap("Escape");
    assert_eq!(window.focus(), "Delete");
}
