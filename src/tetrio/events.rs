//! What a TETR.IO replay logs: keys, and word of the opponent's attacks.

use crate::engine::Button;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::borrow::Cow;

/// An event as the file has it.
#[derive(Deserialize)]
pub struct RawEvent<'a> {
    frame: u32,
    #[serde(rename = "type", borrow)]
    pub kind: Cow<'a, str>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

impl RawEvent<'_> {
    pub fn data<T: for<'de> Deserialize<'de>>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.data.map_or("{}", RawValue::get))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// Sixty to the second.
    pub frame: u32,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug)]
pub enum Happening {
    Press(Key),
    Release(Key),
    Attack(Attack),
    /// The server has confirmed the attack with this number, which starts its flight.
    Confirmed(u32),
    End,
    /// Something that has no bearing on the board.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub button: Button,
    /// How far into its frame, from 0 to 1.
    pub subframe: f64,
    /// Whether it was down before the game began.
    pub hoisted: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub number: u32,
    pub rows: u32,
    /// The number of the last attack from this board that its sender had seen.
    pub seen: Option<u32>,
    /// Only older files give it.
    pub hole: Option<usize>,
}

#[derive(Deserialize)]
struct KeyData {
    key: String,
    #[serde(default)]
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

/// A message from the server. Older files wrap it in one more of these, and number attacks here.
#[derive(Deserialize)]
struct Message {
    #[serde(rename = "type", default)]
    kind: String,
    data: Option<Box<Message>>,
    cid: Option<u32>,
    iid: Option<u32>,
    ackiid: Option<u32>,
    amt: Option<u32>,
    column: Option<usize>,
}

impl Event {
    pub fn read(raw: &RawEvent) -> serde_json::Result<Self> {
        let what = match &*raw.kind {
            "keydown" => key(raw.data()?).map_or(Happening::Other, Happening::Press),
            "keyup" => key(raw.data()?).map_or(Happening::Other, Happening::Release),
            "ige" => message(raw.data()?),
            "end" => Happening::End,
            _ => Happening::Other,
        };
        Ok(Self { frame: raw.frame, what })
    }
}

fn key(KeyData { key, subframe, hoisted }: KeyData) -> Option<Key> {
    let button = match key.as_str() {
        "moveLeft" => Button::Left,
        "moveRight" => Button::Right,
        "softDrop" => Button::Soft,
        "hardDrop" => Button::Drop,
        "rotateCW" => Button::Clockwise,
        "rotateCCW" => Button::Anticlockwise,
        "rotate180" => Button::Flip,
        "hold" => Button::Hold,
        _ => return None,
    };
    Some(Key { button, subframe: subframe.clamp(0.0, 1.0), hoisted })
}

fn message(Message { kind, data, cid, .. }: Message) -> Happening {
    let Some(inner) = data else { return Happening::Other };
    let number = inner.iid.or(cid).unwrap_or_default();
    match (kind.as_str(), inner.kind.as_str()) {
        ("ige", _) => message(*inner),
        ("interaction", "garbage") => {
            Happening::Attack(Attack { number, rows: inner.amt.unwrap_or(0), seen: inner.ackiid, hole: inner.column })
        }
        ("interaction_confirm", "garbage") => Happening::Confirmed(number),
        _ => Happening::Other,
    }
}
