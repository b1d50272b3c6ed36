//! Queue patterns, as solution-finder writes them: `*p7`, `[IJLO]p2,T`, `[^T]!`.

use crate::matrix::{NotAPiece, Piece};
use crate::rules::Random;
use std::fmt;
use std::iter::Peekable;
use std::str::FromStr;

/// Every queue that its parts can make, one part after another. It is never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    parts: Vec<Part>,
}

/// So many different pieces out of a set, in any order.
#[derive(Clone, Debug, PartialEq)]
struct Part {
    set: Vec<Piece>,
    taken: usize,
}

/// Why some text is no pattern.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PatternError {
    #[error(transparent)]
    NotAPiece(#[from] NotAPiece),
    #[error("a queue has 1 to {} pieces", Pattern::LONGEST)]
    Length,
    #[error("a [ has no ]")]
    Unclosed,
    #[error("{} stands twice between [ and ]", .0.letter())]
    Repeated(Piece),
    #[error("no piece is left between [ and ]")]
    EmptySet,
    #[error("p needs a number from 1 to {most}, which is how many pieces it chooses from")]
    Count { most: usize },
}

impl Pattern {
    /// In pieces.
    pub const LONGEST: usize = 300;

    /// The `known` pieces in order, and then so many of each set. `None` if that comes to no piece.
    pub fn new(known: &[Piece], sets: impl IntoIterator<Item = (Vec<Piece>, usize)>) -> Option<Self> {
        let singles = known.iter().map(|&piece| Part { set: vec![piece], taken: 1 });
        let chosen = sets.into_iter().map(|(set, taken)| Part { taken: taken.min(set.len()), set });
        let parts: Vec<Part> = singles.chain(chosen).filter(|part| part.taken > 0).collect();
        (!parts.is_empty()).then_some(Self { parts })
    }

    /// The pieces in each of its queues.
    pub fn length(&self) -> usize {
        self.parts.iter().map(|part| part.taken).sum()
    }

    /// Of its queues. It stops at `u64::MAX`.
    pub fn count(&self) -> u64 {
        let choices = self.parts.iter().flat_map(|part| (0..part.taken).map(|gone| part.set.len() - gone));
        choices.fold(1, |count, choices| count.saturating_mul(choices as u64))
    }

    pub fn queues(&self) -> impl Iterator<Item = Vec<Piece>> {
        (0..self.count()).map(|mut number| {
            self.queue_by(|choices| {
                let choice = number % choices as u64;
                number /= choices as u64;
                choice as usize
            })
        })
    }

    pub fn draw(&self, random: &mut Random) -> Vec<Piece> {
        self.queue_by(|choices| random.below(choices))
    }

    /// `choose` picks a number below the one that it is given.
    fn queue_by(&self, mut choose: impl FnMut(usize) -> usize) -> Vec<Piece> {
        let mut queue = Vec::with_capacity(self.length());
        for part in &self.parts {
            let mut set = part.set.clone();
            for _ in 0..part.taken {
                queue.push(set.remove(choose(set.len())));
            }
        }
        queue
    }

    /// With this piece before all the others.
    pub fn after(&self, first: Option<Piece>) -> Self {
        let first = first.map(|piece| Part { set: vec![piece], taken: 1 });
        Self { parts: first.into_iter().chain(self.parts.iter().cloned()).collect() }
    }

    pub fn mirrored(&self) -> Self {
        let mirrored = |part: &Part| Part { set: part.set.iter().map(|piece| piece.mirrored()).collect(), ..*part };
        Self { parts: self.parts.iter().map(mirrored).collect() }
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    /// Letter case, spaces and commas make no difference.
    fn from_str(text: &str) -> Result<Self, PatternError> {
        let mut letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',').peekable();
        let mut parts = Vec::new();
        let mut length = 0;
        while let Some(letter) = letters.next() {
            let part = match letter {
                '*' => read_count(Piece::ALL.into(), &mut letters)?,
                '[' => read_count(read_set(&mut letters)?, &mut letters)?,
                _ => Part { set: vec![read_piece(letter)?], taken: 1 },
            };
            length += part.taken;
            if length > Self::LONGEST {
                return Err(PatternError::Length);
            }
            parts.push(part);
        }
        if parts.is_empty() { Err(PatternError::Length) } else { Ok(Self { parts }) }
    }
}

fn read_piece(letter: char) -> Result<Piece, NotAPiece> {
    Piece::from_letter(letter).ok_or(NotAPiece { letter })
}

/// From after a `[` to its `]`.
fn read_set(letters: &mut Peekable<impl Iterator<Item = char>>) -> Result<Vec<Piece>, PatternError> {
    let is_inverted = letters.next_if_eq(&'^').is_some();
    let mut set = Vec::new();
    loop {
        let piece = match letters.next() {
            None | Some('[' | 'p' | 'P' | '!') => return Err(PatternError::Unclosed),
            Some(']') => break,
            Some(letter) => read_piece(letter)?,
        };
        if set.contains(&piece) {
            return Err(PatternError::Repeated(piece));
        }
        set.push(piece);
    }
    if is_inverted {
        set = Piece::ALL.into_iter().filter(|piece| !set.contains(piece)).collect();
    }
    if set.is_empty() { Err(PatternError::EmptySet) } else { Ok(set) }
}

/// What follows a set: `!` for all of it, `p3` or `3` for three, and otherwise one.
fn read_count(set: Vec<Piece>, letters: &mut Peekable<impl Iterator<Item = char>>) -> Result<Part, PatternError> {
    if letters.next_if_eq(&'!').is_some() {
        return Ok(Part { taken: set.len(), set });
    }
    let has_p = letters.next_if(|letter| letter.eq_ignore_ascii_case(&'p')).is_some();
    let digits: String = std::iter::from_fn(|| letters.next_if(char::is_ascii_digit)).collect();
    match digits.parse() {
        Ok(taken) if (1..=set.len()).contains(&taken) => Ok(Part { set, taken }),
        _ if digits.is_empty() && !has_p => Ok(Part { set, taken: 1 }),
        _ => Err(PatternError::Count { most: set.len() }),
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut last_set_length = None;
        for Part { set, taken } in &self.parts {
            let is_in_a_run_of_letters = set.len() == 1 && last_set_length == Some(1);
            if last_set_length.replace(set.len()).is_some() && !is_in_a_run_of_letters {
                f.write_str(",")?;
            }
            let letters: String = set.iter().map(|piece| piece.letter()).collect();
            match set.len() {
                1 => f.write_str(&letters)?,
                all if all == Piece::ALL.len() => write!(f, "*p{taken}")?,
                _ => write!(f, "[{letters}]p{taken}")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    fn queues(text: &str) -> Vec<String> {
        let pattern: Pattern = text.parse().unwrap();
        assert_eq!(pattern.to_string().parse::<Pattern>().unwrap().count(), pattern.count());
        pattern.queues().map(|queue| queue.iter().map(|piece| piece.letter()).collect()).collect()
    }

    #[test]
    fn a_pattern_gives_each_of_its_queues_once() {
        let counts = [("*p7", 5040), ("*!", 5040), ("I,*p4", 840), ("[IJLO]p2,T", 12), ("[^T]", 6), ("**", 49)];
        for (text, count) in counts {
            assert_eq!(queues(text).len(), count, "{text}");
            assert_eq!(BTreeSet::from_iter(queues(text)).len(), count, "{text}");
        }
        assert_eq!(queues(" t, [s z]P2 io"), ["TSZIO", "TZSIO"]);
    }

    #[test]
    fn a_bad_pattern_is_refused_by_its_cause() {
        let faults = [
            ("", PatternError::Length),
            (&"*!".repeat(43), PatternError::Length),
            ("[IJp2", PatternError::Unclosed),
            ("[II]", PatternError::Repeated(Piece::I)),
            ("[^IOTSZJL]", PatternError::EmptySet),
            ("*p8", PatternError::Count { most: 7 }),
            ("[SZ]p", PatternError::Count { most: 2 }),
            ("*p0", PatternError::Count { most: 7 }),
            ("IQ", NotAPiece { letter: 'Q' }.into()),
        ];
        for (text, fault) in faults {
            assert_eq!(text.parse::<Pattern>(), Err(fault), "{text}");
        }
    }
}
