use super::*;
use crate::engine::Button;
use crate::matrix::Cell;
use crate::reading::tests::mutations;
use crate::round::tests::tap;
use crate::round::{Edit, Mode, Seat, Setup, Start};
use crate::rules::{Random, Stream, Ticks, default_rules};

/// A round, with the file that saving it has made so far.
struct Saving {
    live: LiveRound,
    label: GameLabel,
    journal: Journal,
    file: Vec<u8>,
}

impl Saving {
    fn new(mode: Mode) -> Self {
        let live = LiveRound::new(Setup::new(default_rules(), mode, 1));
        let mut journal = Journal::of(&live, GameLabel::default());
        Self { file: journal.opening(), live, label: GameLabel::default(), journal }
    }

    fn drop_piece(&mut self) {
        self.live.run_to(self.live.round().now() + Ticks(300));
        tap(&mut self.live, Button::Drop);
    }

    /// Returns how many bytes it added.
    fn save(&mut self) -> usize {
        self.journal.follow(&self.live, self.label.clone());
        let entry = self.journal.next_entry();
        self.file.extend(&entry);
        entry.len()
    }

    fn game(&self) -> Replay {
        Replay::of(&self.live, self.label.clone())
    }

    fn read(&self) -> Replay {
        Replay::from_bytes(&self.file).unwrap()
    }
}

#[test]
fn a_journal_reads_back_as_the_game_through_undos_redos_and_edits() {
    let mut saving = Saving::new(Mode::Practice);
    let mut random = Random::new(1, Stream::Unrecorded);
    for save in 0..200 {
        for _ in 0..random.below(12) {
            let live = &mut saving.live;
            match random.below(9) {
                0 => live.undo(),
                1 => live.redo(),
                2 => {
                    let cell = Cell::new(random.below(3) as i8, 0);
                    live.act(Seat::FIRST, Edit::Paint { cell, filled: true, piece: None }.into());
                }
                3 => live.act(Seat::FIRST, Edit::Load(Start::default()).into()),
                4 => tap(live, Button::Left),
                _ => saving.drop_piece(),
            }
        }
        saving.label.paused = save >= 100;
        saving.save();
        if save % 10 == 0 {
            assert!(saving.read() == saving.game(), "save {save}");
        }
    }
    assert!(saving.live.log().placements.len() > 2 * PIECES_COMPARED);

    while saving.live.can_undo() {
        saving.live.undo();
    }
    saving.save();
    assert!(saving.read() == saving.game() && saving.read().verify().is_ok());
}

#[test]
fn a_piece_that_is_undone_and_placed_the_same_by_other_keys_is_saved_with_its_new_keys() {
    let mut saving = Saving::new(Mode::Practice);
    for keys in [[Button::Left, Button::Right], [Button::Right, Button::Left]] {
        saving.live.undo();
        for key in keys {
            tap(&mut saving.live, key);
        }
        saving.drop_piece();
        saving.save();
    }
    assert_eq!(saving.live.log().placements.len(), 1);
    assert!(saving.read() == saving.game());
}

#[test]
fn a_save_is_no_larger_late_in_a_game_and_is_nothing_if_nothing_has_changed() {
    let mut saving = Saving::new(Mode::Zen);
    let mut sizes = Vec::new();
    for _ in 0..2000 {
        saving.drop_piece();
        sizes.push(saving.save());
    }
    assert!(sizes.iter().all(|size| (100..300).contains(size)), "{:?}", sizes.iter().max());
    assert!(!saving.journal.follow(&saving.live, GameLabel::default()));
    assert_eq!(saving.save(), 0);
}

#[test]
fn a_save_that_is_torn_at_any_byte_costs_only_itself() {
    let mut saving = Saving::new(Mode::Marathon);
    saving.drop_piece();
    saving.save();
    let before = saving.game();
    saving.drop_piece();
    let added = saving.save();
    for lost in 1..=added {
        let mut torn = saving.file[..saving.file.len() - lost].to_vec();
        assert!(Replay::from_bytes(&torn).unwrap() == before, "{lost}");
        // After a power cut, some file systems show zeros for what never arrived.
        torn.resize(saving.file.len(), 0);
        assert!(Replay::from_bytes(&torn).unwrap() == before, "{lost}");
    }
}

#[test]
fn damage_before_the_last_entry_and_a_newer_version_are_refused() {
    let mut saving = Saving::new(Mode::Marathon);
    let first_entry = saving.file.len();
    for _ in 0..2 {
        saving.drop_piece();
        saving.save();
    }
    let mut damaged = saving.file.clone();
    damaged[first_entry + 20] ^= 1;
    assert!(matches!(Replay::from_bytes(&damaged), Err(ReplayError::Altered)));
    assert!(matches!(Replay::from_bytes(&saving.file[..first_entry - 1]), Err(ReplayError::CutShort)));
    assert!(matches!(Replay::from_bytes(b"tuckspin-journal 2 0\n"), Err(ReplayError::Newer { found: 2, newest: 1 })));
}

#[test]
fn a_mangled_entry_with_a_true_checksum_is_refused_or_plays_without_a_panic() {
    let mut saving = Saving::new(Mode::Marathon);
    saving.drop_piece();
    saving.save();
    let sound = saving.file.clone();
    saving.drop_piece();
    saving.save();
    let json = checked_json(&saving.file[sound.len()..]).unwrap();
    let with_entry = |json: &str| [&sound[..], format!("{} {json}\n", checksum(json)).as_bytes()].concat();

    let keeps_too_much = with_entry(&json.replace("\"kept\":{\"inputs\":2", "\"kept\":{\"inputs\":3"));
    assert!(matches!(Replay::from_bytes(&keeps_too_much), Err(ReplayError::Damaged(Damage::EntryOutsideGame))));
    for mangled in mutations(json.as_bytes(), 200) {
        if let Ok(replay) = Replay::from_bytes(&with_entry(&String::from_utf8_lossy(&mangled))) {
            assert!(replay.log.inputs.is_sorted_by_key(|input| input.tick));
            _ = replay.verify();
        }
    }
}
