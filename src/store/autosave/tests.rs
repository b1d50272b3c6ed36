use super::*;
use crate::engine::Button;
use crate::replay::Replay;
use crate::round::tests::tap;
use crate::round::{Mode, Seat, Setup};
use crate::rules::default_rules;
use crate::store::tests::home;
use crate::store::{new_label, read_replay};

struct Playing {
    live: LiveRound,
    label: GameLabel,
    autosave: Autosave,
}

impl Playing {
    fn new() -> Self {
        let label = new_label(Seat::FIRST);
        let live = LiveRound::new(Setup::new(default_rules(), Mode::Zen, 1));
        Self { live, autosave: Autosave::new(label.id.clone(), None), label }
    }

    fn drop_and_save(&mut self, store: &Store) -> Result<(), StoreError> {
        tap(&mut self.live, Button::Drop);
        assert!(self.autosave.follow(&self.live, self.label.clone()));
        self.autosave.write(store)
    }

    fn bytes(&self, store: &Store) -> Vec<u8> {
        fs::read(store.suspended_path(&self.label.id)).unwrap()
    }

    fn is_on_disk(&self, store: &Store) -> bool {
        read_replay(&store.suspended_path(&self.label.id)).unwrap() == Replay::of(&self.live, self.label.clone())
    }
}

#[test]
fn each_save_only_adds_to_the_file_and_the_game_is_not_offered_until_it_is_let_go() {
    let (_folder, store) = home();
    let mut playing = Playing::new();
    playing.drop_and_save(&store).unwrap();
    for _ in 0..5 {
        let before = playing.bytes(&store);
        playing.drop_and_save(&store).unwrap();
        assert!(playing.bytes(&store).starts_with(&before) && playing.is_on_disk(&store));
    }
    assert!(store.saved_games(&[]).is_empty());
    drop(playing);
    assert_eq!(store.saved_games(&[])[0].take_up().unwrap().replay.summary.pieces, 6);
}

#[test]
fn saves_that_failed_go_out_with_the_first_that_succeeds() {
    let (_folder, store) = home();
    let mut playing = Playing::new();
    fs::write(store.suspended_folder(), "").unwrap();
    for _ in 0..3 {
        playing.drop_and_save(&store).unwrap_err();
    }
    fs::remove_file(store.suspended_folder()).unwrap();
    playing.autosave.write(&store).unwrap();
    assert!(playing.is_on_disk(&store) && store.saved_games(&[]).is_empty());
}

#[test]
fn a_file_that_was_deleted_or_changed_under_us_is_written_afresh() {
    let (_folder, store) = home();
    let mut playing = Playing::new();
    let path = store.suspended_path(&playing.label.id);
    playing.drop_and_save(&store).unwrap();
    fs::remove_file(&path).unwrap();
    playing.drop_and_save(&store).unwrap();
    assert!(playing.is_on_disk(&store));

    files::append(&path, b"half an ent").unwrap();
    playing.drop_and_save(&store).unwrap();
    assert!(playing.is_on_disk(&store));
}

#[test]
fn a_journal_of_many_hours_is_folded_into_its_opening() {
    let (_folder, store) = home();
    let mut playing = Playing::new();
    for _ in 0..20 {
        playing.drop_and_save(&store).unwrap();
    }
    let unfolded = playing.bytes(&store).len();
    locked(&playing.autosave.file).entry_bytes = MOST_ENTRY_BYTES + 1;
    playing.drop_and_save(&store).unwrap();
    assert!(playing.bytes(&store).len() < unfolded && playing.is_on_disk(&store));
}

#[test]
fn a_game_that_cannot_be_locked_is_still_saved_and_continued() {
    let (_folder, store) = home();
    let mut playing = Playing::new();
    fs::create_dir_all(store.suspended_path(&playing.label.id).with_extension("lock")).unwrap();
    playing.drop_and_save(&store).unwrap();
    assert_eq!(store.saved_games(&[])[0].take_up().unwrap().replay.summary.pieces, 1);
}
