//! Quizzes: comments of the form `#Q=[hold](current)queue`, which advance as pages lock pieces.

use crate::matrix::Piece;

pub struct Quiz<'a> {
    hold: Option<char>,
    current: Option<char>,
    queue: String,
    /// What follows a `;`, to be shown once the queue is used up.
    sequel: Option<&'a str>,
}

impl<'a> Quiz<'a> {
    pub fn parse(comment: &'a str) -> Option<Self> {
        let (head, sequel) = comment.split_once(';').map_or((comment, None), |(head, sequel)| (head, Some(sequel)));
        let head: String = head.strip_prefix("#Q=")?.chars().filter(|c| !c.is_whitespace()).collect();
        let (hold, rest) = head.strip_prefix('[')?.split_once("](")?;
        let (current, queue) = rest.split_once(')')?;
        let pieces = [hold, current, queue].iter().all(|part| part.chars().all(|c| Piece::from_letter(c).is_some()));
        (pieces && hold.len() <= 1 && current.len() <= 1).then(|| Self {
            hold: hold.chars().next(),
            current: current.chars().next(),
            queue: queue.to_owned(),
            sequel,
        })
    }

    pub fn pieces(self) -> (Option<Piece>, Vec<Piece>) {
        let queue = self.current.into_iter().chain(self.queue.chars());
        (self.hold.and_then(Piece::from_letter), queue.filter_map(Piece::from_letter).collect())
    }

    fn take(&mut self) -> Option<char> {
        (!self.queue.is_empty()).then(|| self.queue.remove(0))
    }

    fn play(&mut self, letter: char) {
        let heads_queue = self.queue.starts_with(letter);
        if self.current == Some(letter) {
            self.current = self.take();
        } else if self.hold == Some(letter) {
            self.hold = self.current;
            self.current = self.take();
        } else if heads_queue && (self.hold.is_none() || self.current.is_none()) {
            self.hold = self.hold.or(self.current);
            self.take();
            self.current = self.take();
        }
    }

    fn display(mut self) -> String {
        if self.current.is_none() {
            self.current = self.hold.take().or_else(|| self.take());
        }
        let Some(current) = self.current else { return self.sequel.unwrap_or_default().to_owned() };
        let sequel = self.sequel.map(|sequel| format!(";{sequel}")).unwrap_or_default();
        format!("#Q=[{}]({current}){}{sequel}", String::from_iter(self.hold), self.queue)
    }
}

/// The comment that the next page shows if it has none of its own.
pub fn carried(comment: &str, locked: Option<Piece>) -> String {
    let Some(mut quiz) = Quiz::parse(comment) else { return comment.to_owned() };
    if let Some(piece) = locked {
        quiz.play(piece.letter());
    }
    quiz.display()
}

/// A quiz for this hold and queue, the current piece first. Empty if there are no pieces.
pub fn comment(hold: Option<Piece>, queue: &[Piece]) -> String {
    let queue = queue.iter().map(|piece| piece.letter()).collect();
    let mut quiz = Quiz { hold: hold.map(Piece::letter), current: None, queue, sequel: None };
    quiz.current = quiz.take();
    quiz.display()
}
