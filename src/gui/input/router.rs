//! From keys and pad inputs to each person's buttons. A button is down while any of its sources is.

use super::{PadId, Signal};
use crate::engine::Button;
use crate::round::Seat;
use crate::store::{Bindings, Control, Key, PadInput, Settings};

/// What a signal means under the player's bindings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Press(Seat, Button),
    Release(Seat, Button),
    Pause,
    Restart,
    Shortcut(Shortcut),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    /// A letter that no play key claims, in lower case.
    Letter(char),
    Undo,
    Redo,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(Key),
    Pad(PadId, PadInput),
}

#[derive(Clone, Copy)]
struct Held {
    source: Source,
    seat: Seat,
    button: Button,
}

pub struct Router {
    /// The seats that people are in, from the left. With none, only pause and restart get through.
    people: Vec<Seat>,
    /// Whether Ctrl+Z and Ctrl+Y are undo and redo. Otherwise Ctrl is a key like any other.
    has_undo: bool,
    held: Vec<Held>,
    ctrl_keys_down: Vec<Key>,
    first_pad: Option<PadId>,
}

impl Router {
    pub fn new(people: Vec<Seat>) -> Self {
        Self { people, has_undo: false, held: Vec::new(), ctrl_keys_down: Vec::new(), first_pad: None }
    }

    pub fn with_undo(self) -> Self {
        Self { has_undo: true, ..self }
    }

    /// The keys of the person in a seat. Two people share the keyboard, each with half of it.
    pub fn keys_of<'a>(&self, seat: Seat, settings: &'a Settings) -> &'a Bindings<Key> {
        match self.people[..] {
            [left, _] if seat == left => &settings.left_keys,
            [_, _] => &settings.right_keys,
            _ => &settings.keys,
        }
    }

    pub fn route(&mut self, signal: Signal, settings: &Settings) -> Option<Command> {
        match signal {
            Signal::Key { key, down: true, letter } => {
                self.key_down(key, letter.map(|letter| letter.to_ascii_lowercase()), settings)
            }
            Signal::Key { key, down: false, .. } => {
                self.ctrl_keys_down.retain(|&held| held != key);
                self.release(Source::Key(key))
            }
            Signal::Pad { pad, input, down: true, diagonal } => {
                let seat = self.seat_of_pad(pad);
                let control = settings.pad.controls(input).next()?;
                // A rocking D-pad must not drop the piece.
                if diagonal && control == Control::Play(Button::Drop) {
                    return None;
                }
                self.press(Source::Pad(pad, input), seat, control)
            }
            Signal::Pad { pad, input, down: false, .. } => self.release(Source::Pad(pad, input)),
            _ => None,
        }
    }

    /// For when releases may go unseen.
    pub fn forget(&mut self) {
        self.held.clear();
        self.ctrl_keys_down.clear();
    }

    pub fn held(&self) -> impl Iterator<Item = (Seat, Button)> {
        self.held.iter().map(|held| (held.seat, held.button))
    }

    /// The first pad plays on the right, as the keyboard's player is likely to be on the left.
    fn seat_of_pad(&mut self, pad: PadId) -> Seat {
        let is_first = *self.first_pad.get_or_insert(pad) == pad;
        let seat = if is_first { self.people.last() } else { self.people.first() };
        seat.copied().unwrap_or_default()
    }

    fn key_down(&mut self, key: Key, letter: Option<char>, settings: &Settings) -> Option<Command> {
        if self.has_undo && !self.ctrl_keys_down.is_empty() {
            match letter {
                Some('z') => return Some(Command::Shortcut(Shortcut::Undo)),
                Some('y') => return Some(Command::Shortcut(Shortcut::Redo)),
                _ => {}
            }
        }
        if matches!(key, Key::ControlLeft | Key::ControlRight) {
            self.ctrl_keys_down.push(key);
        }
        let bound = |seat: Seat| Some((seat, self.keys_of(seat, settings).controls(key).next()?));
        let binding = match self.people[..] {
            [] => bound(Seat::default()),
            _ => self.people.iter().copied().find_map(bound),
        };
        match binding {
            Some((seat, control)) => self.press(Source::Key(key), seat, control),
            // However the keys are bound, there is a way out.
            None if key == Key::Escape => Some(Command::Pause),
            None => letter.map(|letter| Command::Shortcut(Shortcut::Letter(letter))),
        }
    }

    fn press(&mut self, source: Source, seat: Seat, control: Control) -> Option<Command> {
        match control {
            Control::Pause => Some(Command::Pause),
            Control::Restart => Some(Command::Restart),
            Control::Play(_) if !self.people.contains(&seat) => None,
            Control::Play(button) => {
                let was_down = self.is_down(seat, button);
                self.held.retain(|held| held.source != source);
                self.held.push(Held { source, seat, button });
                (!was_down).then_some(Command::Press(seat, button))
            }
        }
    }

    fn release(&mut self, source: Source) -> Option<Command> {
        let index = self.held.iter().position(|held| held.source == source)?;
        let Held { seat, button, .. } = self.held.remove(index);
        (!self.is_down(seat, button)).then_some(Command::Release(seat, button))
    }

    fn is_down(&self, seat: Seat, button: Button) -> bool {
        self.held.iter().any(|held| held.seat == seat && held.button == button)
    }
}

#[cfg(test)]
mod tests {
    use super::Command::{Press, Release};
    use super::*;

    const LEFT: Seat = Seat::FIRST;
    const RIGHT: Seat = Seat::SECOND;

    fn down(key: Key) -> Signal {
        Signal::Key { key, down: true, letter: None }
    }

    fn up(key: Key) -> Signal {
        Signal::Key { key, down: false, letter: None }
    }

    fn typing(key: Key, letter: char) -> Signal {
        Signal::Key { key, down: true, letter: Some(letter) }
    }

    fn alone() -> Router {
        Router::new(vec![LEFT])
    }

    fn routed(mut router: Router, signals: &[Signal]) -> Vec<Command> {
        signals.iter().filter_map(|&signal| router.route(signal, &Settings::default())).collect()
    }

    #[test]
    fn a_button_is_down_while_any_of_its_keys_is() {
        let both = [down(Key::ArrowUp), down(Key::KeyX), up(Key::ArrowUp), up(Key::KeyX)];
        assert_eq!(routed(alone(), &both[..3]), [Press(LEFT, Button::Clockwise)]);
        assert_eq!(routed(alone(), &both)[1], Release(LEFT, Button::Clockwise));
    }

    #[test]
    fn ctrl_is_an_ordinary_key_in_play() {
        let commands = routed(alone().with_undo(), &[down(Key::ControlLeft), typing(Key::KeyC, 'c')]);
        assert_eq!(commands, [Press(LEFT, Button::Anticlockwise), Press(LEFT, Button::Hold)]);
    }

    #[test]
    fn on_azerty_play_keys_go_by_place_and_the_undo_chord_by_letter_and_fires_nothing_else() {
        assert_eq!(routed(alone(), &[typing(Key::KeyZ, 'w')]), [Press(LEFT, Button::Anticlockwise)]);
        for place in [Key::KeyW, Key::KeyZ] {
            let chord = [down(Key::ControlRight), typing(place, 'z'), up(place)];
            assert_eq!(routed(alone().with_undo(), &chord), [Command::Shortcut(Shortcut::Undo)]);
        }
    }

    #[test]
    fn a_diagonal_shifts_but_never_hard_drops() {
        let pad = |input| Signal::Pad { pad: 0, input, down: true, diagonal: true };
        assert_eq!(routed(alone(), &[pad(PadInput::DpadLeft), pad(PadInput::DpadUp)]), [Press(LEFT, Button::Left)]);
    }

    #[test]
    fn two_people_have_their_own_keys_and_pads() {
        let pad = |pad| Signal::Pad { pad, input: PadInput::East, down: true, diagonal: false };
        let commands = routed(Router::new(vec![LEFT, RIGHT]), &[down(Key::KeyA), down(Key::ArrowLeft), pad(7), pad(3)]);
        let turn = Button::Clockwise;
        assert_eq!(
            commands,
            [Press(LEFT, Button::Left), Press(RIGHT, Button::Left), Press(RIGHT, turn), Press(LEFT, turn)]
        );
    }

    #[test]
    fn with_nobody_seated_play_keys_do_nothing_and_pause_still_works() {
        assert_eq!(routed(Router::new(Vec::new()), &[down(Key::Space), down(Key::KeyP)]), [Command::Pause]);
    }
}
