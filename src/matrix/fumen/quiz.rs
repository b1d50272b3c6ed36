//! Quizzes: comments of the form `#Q=[hold](current)queue`, which advance as pages lock pieces.

use crate::matrix::Piece;

/// The pieces that a quiz gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub hold: Option<Piece>,
    /// The current piece first.
    pub queue: Vec<Piece>,
}

impl Quiz {
    /// `None` if the comment is not a quiz.
    pub(super) fn parse(comment: &str) -> Option<Self> {
        let QuizComment { hold, current, queue, .. } = QuizComment::parse(comment)?;
        let queue = current.into_iter().chain(queue.chars()).filter_map(Piece::from_letter).collect();
        Some(Self { hold: hold.and_then(Piece::from_letter), queue })
    }
}

/// A quiz as it is written. Its pieces stay letters, so that the comment carries on in the author's letter case.
struct QuizComment<'a> {
    hold: Option<char>,
    current: Option<char>,
    queue: String,
    /// What follows a `;`, to be shown once the queue is used up.
    sequel: Option<&'a str>,
}

impl<'a> QuizComment<'a> {
    fn parse(comment: &'a str) -> Option<Self> {
        let (head, sequel) = match comment.split_once(';') {
            Some((head, sequel)) => (head, Some(sequel)),
            None => (comment, None),
        };
        let head: String = head.strip_prefix("#Q=")?.chars().filter(|c| !c.is_whitespace()).collect();
        let (hold, rest) = head.strip_prefix('[')?.split_once("](")?;
        let (current, queue) = rest.split_once(')')?;
        let are_pieces = |letters: &str| letters.chars().all(|letter| Piece::from_letter(letter).is_some());
        if hold.len() > 1 || current.len() > 1 || ![hold, current, queue].into_iter().all(are_pieces) {
            return None;
        }
        Some(Self { hold: hold.chars().next(), current: current.chars().next(), queue: queue.to_owned(), sequel })
    }

    fn take_next(&mut self) -> Option<char> {
        if self.queue.is_empty() { None } else { Some(self.queue.remove(0)) }
    }

    /// Uses up a piece, by way of the hold if need be. One that is out of reach changes nothing.
    fn play(&mut self, letter: char) {
        let heads_queue = self.queue.starts_with(letter);
        if self.current == Some(letter) {
            self.current = self.take_next();
        } else if self.hold == Some(letter) {
            self.hold = self.current;
            self.current = self.take_next();
        } else if heads_queue && (self.hold.is_none() || self.current.is_none()) {
            self.hold = self.hold.or(self.current);
            self.take_next();
            self.current = self.take_next();
        }
    }

    fn into_text(mut self) -> String {
        if self.current.is_none() {
            self.current = self.hold.take().or_else(|| self.take_next());
        }
        let Some(current) = self.current else { return self.sequel.unwrap_or_default().to_owned() };
        let sequel = self.sequel.map(|sequel| format!(";{sequel}")).unwrap_or_default();
        format!("#Q=[{}]({current}){}{sequel}", String::from_iter(self.hold), self.queue)
    }
}

/// The comment that the next page shows if it has none of its own.
pub fn carried(comment: &str, locked: Option<Piece>) -> String {
    let Some(mut quiz) = QuizComment::parse(comment) else { return comment.to_owned() };
    if let Some(piece) = locked {
        quiz.play(piece.letter());
    }
    quiz.into_text()
}

/// A quiz for this hold and queue, the current piece first. Empty if there are no pieces.
pub fn comment(hold: Option<Piece>, queue: &[Piece]) -> String {
    let queue = queue.iter().map(|piece| piece.letter()).collect();
    let mut quiz = QuizComment { hold: hold.map(Piece::letter), current: None, queue, sequel: None };
    quiz.current = quiz.take_next();
    quiz.into_text()
}
