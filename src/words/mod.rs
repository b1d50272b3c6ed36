//! Every word that the window shows. The sentences are Fluent messages in `assets/locales`.

mod bots;
mod errors;
mod language;

pub use language::{attribute, message};

/// A whole sentence or label by its id, with any arguments: `text!("games", count = 3)`.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use text;

/// Something from below the window, such as an error, put into the player's language.
pub trait InWords {
    fn in_words(&self) -> String;
}
