//! Each kind of pad, from its readings. `tests/product/window/pads.rs` takes the cheap ones through gilrs itself.

use super::*;
use crate::store::PadInput::{self, *};
use Change::*;
use gilrs::{Axis, Button};

const DEAD_ZONE: f32 = 0.5;
/// Where gilrs puts an axis that it takes for a button, at rest.
const MIDDLE: f32 = 127.0 / 255.0;

/// What a signal says of one input.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Press(PadInput),
    DiagonalPress(PadInput),
    Release(PadInput),
}

fn modern() -> Mapping {
    let trigger = (Named::Button(Button::RightTrigger2), PadPart::OtherAxis);
    Mapping { is_listed: true, parts: vec![(Named::Axis(Axis::DPadX), PadPart::OtherAxis), trigger] }
}

fn listed_with_half_axes() -> Mapping {
    let right = (Named::Button(Button::DPadRight), PadPart::XAxis);
    Mapping { is_listed: true, parts: vec![right, (Named::Button(Button::DPadUp), PadPart::YAxis)] }
}

fn unlisted() -> Mapping {
    Mapping { is_listed: false, parts: Vec::new() }
}

fn button(button: Button, part: PadPart, level: f32) -> Reading {
    Reading { named: Named::Button(button), part, level }
}

fn axis(axis: Axis, level: f32) -> Reading {
    Reading { named: Named::Axis(axis), part: PadPart::OtherAxis, level }
}

fn changes(mapping: Mapping, readings: &[Reading]) -> Vec<Change> {
    let mut pad = Pad::new(0, mapping);
    let change = |signal| match signal {
        Signal::Pad { input, down: false, .. } => Release(input),
        Signal::Pad { input, diagonal: true, .. } => DiagonalPress(input),
        Signal::Pad { input, .. } => Press(input),
        other => panic!("{other:?}"),
    };
    readings.iter().flat_map(|&reading| pad.take(reading, DEAD_ZONE)).map(change).collect()
}

#[test]
fn a_wavering_trigger_presses_once_though_it_has_a_switch_too() {
    let mut pull = vec![button(Button::Unknown, PadPart::Button(7), 1.0)];
    pull.extend([0.2, 0.55, 0.45, 0.6, 0.4, 1.0, 0.1].map(|to| button(Button::RightTrigger2, PadPart::OtherAxis, to)));
    assert_eq!(changes(modern(), &pull), [Press(RightTrigger), Release(RightTrigger)]);
}

#[test]
fn brushing_the_stick_leaves_the_dpad_held() {
    let readings = [axis(Axis::DPadX, -1.0), axis(Axis::LeftStickX, 0.3), axis(Axis::LeftStickX, 0.0)];
    assert_eq!(changes(modern(), &readings), [Press(DpadLeft)]);
}

#[test]
fn brushing_an_unlisted_pads_stick_leaves_its_hat_held() {
    let readings = [axis(Axis::DPadX, -1.0), axis(Axis::LeftStickX, 0.02), axis(Axis::LeftStickX, 0.3)];
    assert_eq!(changes(unlisted(), &readings), [Press(DpadLeft)]);
}

#[test]
fn a_hats_directions_are_separate_and_the_release_comes_first() {
    let readings = [axis(Axis::DPadX, 1.0), axis(Axis::DPadX, -1.0)];
    assert_eq!(changes(modern(), &readings), [Press(DpadRight), Release(DpadRight), Press(DpadLeft)]);
}

#[test]
fn a_rocking_dpad_and_a_slanted_stick_are_diagonals() {
    assert_eq!(changes(modern(), &[axis(Axis::DPadX, -1.0), axis(Axis::DPadY, 1.0)])[1], DiagonalPress(DpadUp));
    let slant = [axis(Axis::LeftStickX, 0.45), axis(Axis::LeftStickY, 0.6)];
    assert_eq!(changes(modern(), &slant), [DiagonalPress(StickUp)]);
}

#[test]
fn a_dpad_on_half_axes_has_four_directions_and_rests_in_the_middle() {
    let swing = |name, part| {
        changes(listed_with_half_axes(), &[MIDDLE, 0.0, MIDDLE, 1.0, MIDDLE].map(|level| button(name, part, level)))
    };
    let sideways = [Press(DpadLeft), Release(DpadLeft), Press(DpadRight), Release(DpadRight)];
    let upright = [Press(DpadUp), Release(DpadUp), Press(DpadDown), Release(DpadDown)];
    assert_eq!(swing(Button::DPadRight, PadPart::XAxis), sideways);
    assert_eq!(swing(Button::DPadRight, PadPart::OtherAxis), sideways);
    assert_eq!(swing(Button::DPadUp, PadPart::YAxis), upright);
    assert_eq!(swing(Button::DPadUp, PadPart::OtherAxis), upright);
}

#[test]
fn a_stick_with_only_a_middle_and_ends_is_a_dpad_until_it_stops_half_way() {
    let readings = [1.0, 0.0, 1.0, 0.7, 0.0, 1.0].map(|level| axis(Axis::LeftStickY, level));
    let as_dpad = [Press(DpadUp), Release(DpadUp), Press(DpadUp), Release(DpadUp)];
    let as_stick = [Press(StickUp), Release(StickUp), Press(StickUp)];
    assert_eq!(changes(unlisted(), &readings), [&as_dpad[..], &as_stick].concat());
    assert_eq!(changes(modern(), &readings[..1]), [Press(StickUp)]);
}

#[test]
fn an_unlisted_pads_buttons_go_by_their_numbers_whatever_gilrs_guesses() {
    let presses = [0, 1, 2, 3, 8, 9, 12, 31, 32].map(|index| button(Button::C, PadPart::Button(index), 1.0));
    assert_eq!(changes(unlisted(), &presses), [South, East, West, North, Select, Start, Button13, Button32].map(Press));
}

#[test]
fn an_unlisted_pad_that_its_driver_knows_keeps_its_names_and_has_triggers() {
    let names = [Named::Button(Button::Start), Named::Button(Button::DPadUp), Named::Axis(Axis::RightStickY)];
    let mapping = Mapping { is_listed: false, parts: names.map(|named| (named, PadPart::Other)).into() };
    let readings = [button(Button::Start, PadPart::Button(11), 1.0), axis(Axis::LeftZ, -1.0), axis(Axis::RightZ, 1.0)];
    assert_eq!(changes(mapping, &readings), [Press(Start), Press(RightTrigger)]);
}

#[test]
fn a_listed_pads_spare_buttons_can_be_bound() {
    assert_eq!(changes(modern(), &[button(Button::Unknown, PadPart::Button(17), 1.0)]), [Press(Button18)]);
    assert_eq!(changes(listed_with_half_axes(), &[button(Button::Unknown, PadPart::Button(6), 1.0)]), [Press(Button7)]);
}

#[test]
fn an_nes_pad_listed_as_an_snes_pad_has_south_and_a_true_snes_pad_has_north() {
    let first = [1.0, 0.0].map(|level| button(Button::North, PadPart::Button(0), level));
    let third = [1.0, 0.0].map(|level| button(Button::South, PadPart::Button(2), level));
    assert_eq!(changes(listed_with_half_axes(), &first), [Press(South), Release(South)]);
    assert_eq!(changes(listed_with_half_axes(), &[third, first].concat())[2..], [Press(North), Release(North)]);
}

#[test]
fn an_event_with_no_time_of_its_own_is_stamped_as_it_is_read() {
    let before = Instant::now();
    assert!(instant_of(SystemTime::UNIX_EPOCH) >= before);
}
