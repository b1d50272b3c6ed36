//! From keys and pad inputs to each seat's buttons. A button is down while any of its sources is.

use super::{PadId, Signal};
use crate::engine::Button;
use crate::round::Seat;
use crate::store::{Control, Key, PadInput, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Press(Seat, Button),
    Release(Seat, Button),
    Pause,
    Restart,
    /// A letter that no play key claims, or one typed with Ctrl where chords are on.
    Shortcut {
        letter: char,
        chord: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(Key),
    Pad(PadId, PadInput),
}

#[derive(Default)]
pub struct Router {
    pub two_players: bool,
    /// Whether Ctrl+Z and Ctrl+Y are undo and redo. Otherwise Ctrl is a key like any other.
    pub chords: bool,
    held: Vec<(Source, Seat, Button)>,
    controls_down: Vec<Key>,
    /// In the order of first use. The first pad plays on the right, as the keyboard's player is likely to be on the left.
    pads: Vec<PadId>,
}

impl Router {
    pub fn new(two_players: bool, chords: bool) -> Self {
        Self { two_players, chords, ..Self::default() }
    }

    pub fn route(&mut self, signal: Signal, settings: &Settings) -> Option<Command> {
        match signal {
            Signal::Key { key, down: false, .. } => {
                self.controls_down.retain(|&held| held != key);
                self.release(Source::Key(key))
            }
            Signal::Key { key, letter, .. } => {
                self.key_down(key, letter.map(|letter| letter.to_ascii_lowercase()), settings)
            }
            Signal::Pad { pad, input, down: false, .. } => self.release(Source::Pad(pad, input)),
            Signal::Pad { pad, input, diagonal, .. } => {
                self.pads.extend(Some(pad).filter(|pad| !self.pads.contains(pad)));
                let control = settings
                    .pad
                    .controls(input)
                    .next()
                    .filter(|&control| !diagonal || control != Control::Play(Button::Drop))?;
                self.press(Source::Pad(pad, input), usize::from(self.two_players && self.pads[0] == pad), control)
            }
            Signal::Focus(false) | Signal::Unplugged(_) => Some(Command::Pause),
            _ => None,
        }
    }

    pub fn forget(&mut self) {
        self.held.clear();
        self.controls_down.clear();
    }

    pub fn held(&self) -> impl Iterator<Item = (Seat, Button)> + '_ {
        self.held.iter().map(|&(_, seat, button)| (seat, button))
    }

    fn key_down(&mut self, key: Key, letter: Option<char>, settings: &Settings) -> Option<Command> {
        if let Some(letter @ ('z' | 'y')) = letter.filter(|_| self.chords && !self.controls_down.is_empty()) {
            return Some(Command::Shortcut { letter, chord: true });
        }
        self.controls_down.extend(Some(key).filter(|key| key.name().starts_with("Control")));
        let seats =
            if self.two_players { vec![&settings.left_keys, &settings.right_keys] } else { vec![&settings.keys] };
        match seats.into_iter().enumerate().find_map(|(seat, keys)| Some((seat, keys.controls(key).next()?))) {
            Some((seat, control)) => self.press(Source::Key(key), seat, control),
            // However the keys are bound, there is a way out.
            None if key.name() == "Escape" => Some(Command::Pause),
            None => letter.map(|letter| Command::Shortcut { letter, chord: false }),
        }
    }

    fn press(&mut self, source: Source, seat: Seat, control: Control) -> Option<Command> {
        match control {
            Control::Pause => Some(Command::Pause),
            Control::Restart => Some(Command::Restart),
            Control::Play(button) => {
                let already = self.held().any(|held| held == (seat, button));
                self.held.retain(|held| held.0 != source);
                self.held.push((source, seat, button));
                (!already).then_some(Command::Press(seat, button))
            }
        }
    }

    fn release(&mut self, source: Source) -> Option<Command> {
        let (_, seat, button) = self.held.remove(self.held.iter().position(|held| held.0 == source)?);
        self.held().all(|held| held != (seat, button)).then_some(Command::Release(seat, button))
    }
}

#[cfg(test)]
mod tests {
    use super::Command::*;
    use super::*;

    fn key(name: &str, down: bool, letter: Option<char>) -> Signal {
        Signal::Key { key: Key::named(name).unwrap(), down, letter }
    }

    fn routed(mut router: Router, signals: &[Signal]) -> Vec<Command> {
        signals.iter().filter_map(|&signal| router.route(signal, &Settings::default())).collect()
    }

    #[test]
    fn a_button_is_down_while_any_of_its_keys_is() {
        let both = [
            key("ArrowUp", true, None),
            key("KeyX", true, None),
            key("ArrowUp", false, None),
            key("KeyX", false, None),
        ];
        assert_eq!(routed(Router::default(), &both[..3]), [Press(0, Button::Clockwise)]);
        assert_eq!(routed(Router::default(), &both)[1], Release(0, Button::Clockwise));
    }

    #[test]
    fn ctrl_is_an_ordinary_key_in_play() {
        let commands =
            routed(Router::new(false, true), &[key("ControlLeft", true, None), key("KeyC", true, Some('c'))]);
        assert_eq!(commands, [Press(0, Button::Anticlockwise), Press(0, Button::Hold)]);
    }

    #[test]
    fn on_azerty_play_keys_go_by_place_and_the_undo_chord_by_letter_and_fires_nothing_else() {
        assert_eq!(routed(Router::default(), &[key("KeyZ", true, Some('w'))]), [Press(0, Button::Anticlockwise)]);
        for place in ["KeyW", "KeyZ"] {
            let chord = [key("ControlRight", true, None), key(place, true, Some('z')), key(place, false, Some('z'))];
            assert_eq!(routed(Router::new(false, true), &chord), [Shortcut { letter: 'z', chord: true }]);
        }
    }

    #[test]
    fn a_diagonal_shifts_but_never_hard_drops() {
        let pad = |input| Signal::Pad { pad: 0, input, down: true, diagonal: true };
        assert_eq!(
            routed(Router::default(), &[pad(PadInput::DpadLeft), pad(PadInput::DpadUp)]),
            [Press(0, Button::Left)]
        );
    }

    #[test]
    fn two_players_have_their_own_keys_and_pads() {
        let pad = |pad| Signal::Pad { pad, input: PadInput::East, down: true, diagonal: false };
        let commands =
            routed(Router::new(true, false), &[key("KeyA", true, None), key("ArrowLeft", true, None), pad(7), pad(3)]);
        assert_eq!(
            commands,
            [Press(0, Button::Left), Press(1, Button::Left), Press(1, Button::Clockwise), Press(0, Button::Clockwise)]
        );
    }
}
