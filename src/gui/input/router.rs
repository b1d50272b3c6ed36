//! From keys and pad inputs to each person's buttons. A button is down while any of its sources is.

use super::{ChordReader, PadId, Signal};
use crate::engine::Button;
use crate::round::Seat;
use crate::rules::Handling;
use crate::store::{Bindings, Chord, Control, Key, PadInput, Settings, Shortcut, Tool};

/// What a signal means under the player's bindings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// The button may be down already, by another of its keys.
    Press(Seat, Button),
    Release(Seat, Button),
    Pause,
    Restart,
    /// A pad's Restart is easily brushed, so the session is told both when it goes down and when it comes up.
    PadRestart {
        down: bool,
    },
    /// With the chord that it is bound to.
    Tool(Tool, Chord),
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
    /// The name of the rule set, which may have keys of its own.
    rules: String,
    /// Without practice's tools, Ctrl and Shift are keys like any other.
    has_tools: bool,
    held: Vec<Held>,
    chords: ChordReader,
    first_pad: Option<PadId>,
    /// For each seat, the pad that made its last move, unless a key did.
    pads_in_hand: [Option<PadId>; 2],
}

impl Router {
    pub fn new(people: Vec<Seat>, rules: &str) -> Self {
        Self {
            people,
            rules: rules.into(),
            has_tools: false,
            held: Vec::new(),
            chords: ChordReader::default(),
            first_pad: None,
            pads_in_hand: [None; 2],
        }
    }

    /// With the keys of another rule set.
    pub fn under(self, rules: &str) -> Self {
        Self { rules: rules.into(), ..self }
    }

    pub fn with_tools(self) -> Self {
        Self { has_tools: true, ..self }
    }

    /// The keys of the person in a seat. Two people share the keyboard, each with half of it.
    pub fn keys_of<'a>(&self, seat: Seat, settings: &'a Settings) -> &'a Bindings<Key> {
        match self.people[..] {
            [left, _] if seat == left => &settings.left_keys,
            [_, _] => &settings.right_keys,
            _ => settings.keys_under(&self.rules),
        }
    }

    pub fn handling_of(&self, seat: Seat, settings: &Settings) -> Handling {
        match self.people[..] {
            [_, right] if seat == right => settings.right_handling,
            _ => settings.handling,
        }
    }

    pub fn plays_by_pad(&self, seat: Seat) -> bool {
        self.pads_in_hand[seat.index()].is_some()
    }

    /// Whether someone has just lost the means to play. A pad that lies idle may go to sleep as it likes.
    pub fn is_interrupted_by(&self, signal: Signal) -> bool {
        match signal {
            Signal::Focus(has_focus) => !has_focus && !self.people.is_empty(),
            Signal::Unplugged(gone) => {
                let is_on_it = |held: &Held| matches!(held.source, Source::Pad(pad, _) if pad == gone);
                self.pads_in_hand.contains(&Some(gone)) || self.held.iter().any(is_on_it)
            }
            _ => false,
        }
    }

    pub fn route(&mut self, signal: Signal, settings: &Settings) -> Option<Command> {
        let chord = self.chords.read(signal);
        match signal {
            Signal::Key { key, down: true, .. } => self.key_down(key, chord, settings),
            Signal::Key { key, down: false, .. } => self.release(Source::Key(key)),
            Signal::Pad { input, down, .. } if settings.pad.controls(input).next() == Some(Control::Restart) => {
                Some(Command::PadRestart { down })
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
        self.chords = ChordReader::default();
    }

    /// In the order of their presses.
    pub fn held(&self) -> impl Iterator<Item = (Seat, Button)> {
        self.held.iter().map(|held| (held.seat, held.button))
    }

    /// The first pad plays on the right, as the keyboard's player is likely to be on the left.
    fn seat_of_pad(&mut self, pad: PadId) -> Seat {
        let is_first = *self.first_pad.get_or_insert(pad) == pad;
        let seat = if is_first { self.people.last() } else { self.people.first() };
        seat.copied().unwrap_or_default()
    }

    /// A whole chord comes before the play key in it, and a play key before a shortcut of that key alone.
    fn key_down(&mut self, key: Key, chord: Option<Chord>, settings: &Settings) -> Option<Command> {
        if let Some(chord) = chord
            && !chord.is_bare()
        {
            match settings.shortcuts.controls(chord).next() {
                Some(Shortcut::Tool(tool)) if self.has_tools => return Some(Command::Tool(tool, chord)),
                Some(shortcut) if shortcut.works_everywhere() => return None,
                _ => {}
            }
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
            None => self.tool_for(Chord::bare(chord?.key), settings),
        }
    }

    fn tool_for(&self, chord: Chord, settings: &Settings) -> Option<Command> {
        match settings.shortcuts.controls(chord).next()? {
            Shortcut::Tool(tool) if self.has_tools => Some(Command::Tool(tool, chord)),
            _ => None,
        }
    }

    fn press(&mut self, source: Source, seat: Seat, control: Control) -> Option<Command> {
        let button = match control {
            Control::Pause => return Some(Command::Pause),
            Control::Restart => return Some(Command::Restart),
            Control::Play(_) if !self.people.contains(&seat) => return None,
            Control::Play(button) => button,
        };
        self.pads_in_hand[seat.index()] = match source {
            Source::Key(_) => None,
            Source::Pad(pad, _) => Some(pad),
        };
        // A second key must not restart a held direction's charge, but it does turn or hold again.
        let acts = !self.is_down(seat, button) || button.turn().is_some() || button == Button::Hold;
        self.held.retain(|held| held.source != source);
        self.held.push(Held { source, seat, button });
        acts.then_some(Command::Press(seat, button))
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
    use crate::store::KeyPreset;

    const COMMAND: Key = if cfg!(target_os = "macos") { Key::SuperRight } else { Key::ControlRight };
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
        Router::new(vec![LEFT], "modern")
    }

    fn routed(mut router: Router, signals: &[Signal]) -> Vec<Command> {
        signals.iter().filter_map(|&signal| router.route(signal, &Settings::default())).collect()
    }

    #[test]
    fn a_direction_is_down_while_any_of_its_inputs_is() {
        let dpad = |down| Signal::Pad { pad: 0, input: PadInput::DpadLeft, down, diagonal: false };
        let both = [down(Key::ArrowLeft), dpad(true), up(Key::ArrowLeft), dpad(false)];
        assert_eq!(routed(alone(), &both[..3]), [Press(LEFT, Button::Left)]);
        assert_eq!(routed(alone(), &both)[1], Release(LEFT, Button::Left));
    }

    #[test]
    fn a_rule_set_with_keys_of_its_own_leaves_the_others_theirs() {
        let mut settings = Settings::default();
        settings.keys_for.set("tall", KeyPreset::Classic.keys());
        let escape = |rules| Router::new(vec![LEFT], rules).route(down(Key::Escape), &settings);
        assert_eq!(escape("tall"), Some(Command::Restart));
        assert_eq!(escape("modern"), Some(Command::Pause));
    }

    /// The tool that the last of these presses works.
    fn tool(presses: &[Signal]) -> Option<Tool> {
        match routed(alone().with_tools(), presses).pop()? {
            Command::Tool(tool, _) => Some(tool),
            _ => None,
        }
    }

    #[test]
    fn on_a_russian_layout_shortcuts_go_by_place() {
        assert_eq!(tool(&[typing(Key::KeyH, 'р')]), Some(Tool::Hint));
        assert_eq!(tool(&[down(COMMAND), typing(Key::KeyZ, 'я')]), Some(Tool::Undo));
        assert_eq!(tool(&[down(COMMAND), down(Key::ShiftLeft), typing(Key::KeyZ, 'я')]), Some(Tool::Redo));
    }

    #[test]
    fn ctrl_is_an_ordinary_key_in_play() {
        let commands = routed(alone().with_tools(), &[down(Key::ControlLeft), typing(Key::KeyC, 'c')]);
        assert_eq!(commands, [Press(LEFT, Button::Anticlockwise), Press(LEFT, Button::Hold)]);
    }

    #[test]
    fn on_azerty_play_keys_go_by_place_and_the_undo_chord_by_letter_and_fires_nothing_else() {
        assert_eq!(routed(alone(), &[typing(Key::KeyZ, 'w')]), [Press(LEFT, Button::Anticlockwise)]);
        for place in [Key::KeyW, Key::KeyZ] {
            let chord = [down(COMMAND), typing(place, 'z'), up(place)];
            assert!(matches!(routed(alone().with_tools(), &chord)[..], [Command::Tool(Tool::Undo, _)]));
        }
        assert_eq!(tool(&[typing(Key::Semicolon, 'm')]), Some(Tool::Finesse));
        assert_eq!(tool(&[typing(Key::KeyM, ',')]), None);
    }

    #[test]
    fn a_diagonal_shifts_but_never_hard_drops() {
        let pad = |input| Signal::Pad { pad: 0, input, down: true, diagonal: true };
        assert_eq!(routed(alone(), &[pad(PadInput::DpadLeft), pad(PadInput::DpadUp)]), [Press(LEFT, Button::Left)]);
    }

    #[test]
    fn two_people_have_their_own_keys_and_pads() {
        let pad = |pad| Signal::Pad { pad, input: PadInput::East, down: true, diagonal: false };
        let commands =
            routed(Router::new(vec![LEFT, RIGHT], "modern"), &[down(Key::KeyA), down(Key::ArrowLeft), pad(7), pad(3)]);
        let turn = Button::Clockwise;
        assert_eq!(
            commands,
            [Press(LEFT, Button::Left), Press(RIGHT, Button::Left), Press(RIGHT, turn), Press(LEFT, turn)]
        );
    }

    #[test]
    fn with_nobody_seated_play_keys_do_nothing_and_pause_still_works() {
        assert_eq!(routed(Router::new(Vec::new(), "modern"), &[down(Key::Space), down(Key::KeyP)]), [Command::Pause]);
    }
}
