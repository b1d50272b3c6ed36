//! Walks through a piece step by step, and says which notes are due. Layers change at the bar, and endings at the beat.

use super::layers::Layers;
use super::piece::{Note, Outcome, Piece};

/// A chain or a danger can be over within a bar. Its layer stays for so many, to be heard as a phrase.
const FEWEST_BARS: u32 = 2;
/// A piece that has an ending takes it after so many times through, to make way for another.
const MOST_PASSES: usize = 2;

/// What is being played.
#[derive(Clone, Copy, PartialEq)]
enum Passage {
    /// With the count of sections that have been played before it.
    Form(usize),
    /// With its section.
    Ending(usize),
    Done,
}

/// A layer that stays in for some bars after it was last called for.
#[derive(Default)]
struct Lingering {
    bars_left: u32,
}

impl Lingering {
    fn call(&mut self, is_wanted: bool) {
        if is_wanted {
            self.bars_left = FEWEST_BARS;
        }
    }

    /// Whether it plays in the bar that now begins.
    fn take_bar(&mut self) -> bool {
        let plays = self.bars_left > 0;
        self.bars_left = self.bars_left.saturating_sub(1);
        plays
    }
}

/// What happens at one step, besides its notes.
pub struct Step {
    /// Until the next.
    pub seconds: f32,
    /// An ending breaks in here, so notes that are still held must make way.
    pub breaks_in: bool,
}

/// A place in a piece, with the layers that are in.
pub struct Sequencer {
    piece: Piece,
    passage: Passage,
    /// Within the section.
    step: usize,
    wanted: Layers,
    heard: Layers,
    chain: Lingering,
    danger: Lingering,
    outcome: Option<Outcome>,
}

impl Sequencer {
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            passage: Passage::Form(0),
            step: 0,
            wanted: Layers::default(),
            heard: Layers::default(),
            chain: Lingering::default(),
            danger: Lingering::default(),
            outcome: None,
        }
    }

    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    pub fn want(&mut self, layers: Layers) {
        self.wanted = layers;
        self.chain.call(layers.chain);
        self.danger.call(layers.danger);
    }

    pub fn resolve(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    pub fn is_done(&self) -> bool {
        self.passage == Passage::Done
    }

    /// Adds the next step's notes to `due`.
    pub fn advance(&mut self, due: &mut Vec<Note>) -> Step {
        let time = self.piece.time;
        let mut breaks_in = false;
        if let (Passage::Form(_), Some(outcome)) = (self.passage, self.outcome)
            && self.step.is_multiple_of(time.steps)
        {
            self.passage = self.piece.ending(outcome).map_or(Passage::Done, Passage::Ending);
            self.step = 0;
            breaks_in = true;
        }
        if self.step.is_multiple_of(time.steps_in_bar()) {
            self.begin_bar();
        }
        let swing = if self.step.is_multiple_of(2) { time.swing } else { -time.swing };
        self.take_notes(due);
        Step { seconds: time.step_seconds() * (1.0 + swing), breaks_in }
    }

    fn begin_bar(&mut self) {
        self.want(self.wanted);
        self.heard = Layers { chain: self.chain.take_bar(), danger: self.danger.take_bar(), ..self.wanted };
    }

    fn take_notes(&mut self, due: &mut Vec<Note>) {
        let piece = &self.piece;
        let section = match self.passage {
            Passage::Form(played) => &piece.sections[piece.form[played % piece.form.len()]],
            Passage::Ending(section) => &piece.sections[section],
            Passage::Done => return,
        };
        let is_heard = |note: &&Note| self.heard.has(piece.parts[note.part].settings.layer);
        due.extend(section.notes_at(self.step).iter().filter(is_heard));
        self.step += 1;
        if self.step == section.steps {
            self.step = 0;
            self.passage = self.next_passage();
        }
    }

    fn next_passage(&self) -> Passage {
        let Passage::Form(played) = self.passage else { return Passage::Done };
        match self.piece.ending(Outcome::Lost) {
            Some(ending) if played + 1 == MOST_PASSES * self.piece.form.len() => Passage::Ending(ending),
            _ => Passage::Form(played + 1),
        }
    }
}
