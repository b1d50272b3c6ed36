//! Looks messages up in the language that is in force.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::RefCell;

pub(super) const ENGLISH: &[&str] = &[
    include_str!("../../../assets/locales/en/bots.ftl"),
    include_str!("../../../assets/locales/en/coach.ftl"),
    include_str!("../../../assets/locales/en/common.ftl"),
    include_str!("../../../assets/locales/en/errors.ftl"),
    include_str!("../../../assets/locales/en/game.ftl"),
    include_str!("../../../assets/locales/en/imports.ftl"),
    include_str!("../../../assets/locales/en/keys.ftl"),
    include_str!("../../../assets/locales/en/learn.ftl"),
    include_str!("../../../assets/locales/en/look.ftl"),
    include_str!("../../../assets/locales/en/menus.ftl"),
    include_str!("../../../assets/locales/en/modes.ftl"),
    include_str!("../../../assets/locales/en/replay.ftl"),
    include_str!("../../../assets/locales/en/rule-sets.ftl"),
    include_str!("../../../assets/locales/en/rules-editor.ftl"),
    include_str!("../../../assets/locales/en/scores.ftl"),
    include_str!("../../../assets/locales/en/settings.ftl"),
    include_str!("../../../assets/locales/en/sound.ftl"),
];

thread_local! {
    // Only the window's thread makes words. Jobs hand back values and errors instead.
    static LANGUAGE: RefCell<FluentBundle<FluentResource>> = RefCell::new(english());
}

pub type Arguments<'a> = &'a [(&'static str, FluentValue<'a>)];

fn english() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("it is a language tag")]);
    // egui would draw the marks that isolate an argument's direction.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.value >= 0.0 && number.value.fract() == 0.0 => {
            Some(grouped(number.value as u64))
        }
        _ => None,
    }));
    for file in ENGLISH {
        let resource = FluentResource::try_new((*file).to_owned()).expect("a test parses every file");
        bundle.add_resource(resource).expect("a test checks that no id stands twice");
    }
    bundle
}

/// With a comma between thousands.
pub fn grouped(number: impl Into<u64>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

/// A message that is missing shows as its id. The tests see that none is.
pub fn message(id: &str, arguments: Arguments) -> String {
    format(id, None, arguments).unwrap_or_else(|| id.to_owned())
}

pub fn attribute(id: &str, name: &str, arguments: Arguments) -> Option<String> {
    format(id, Some(name), arguments)
}

fn format(id: &str, attribute: Option<&str>, arguments: Arguments) -> Option<String> {
    LANGUAGE.with_borrow(|bundle| {
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    })
}

/// Makes every word on this thread two fifths longer, as some languages are, by doubling letters.
#[cfg(test)]
pub fn use_pseudo_language() {
    fn lengthen(text: &str) -> std::borrow::Cow<'_, str> {
        let mut longer = String::new();
        let mut owed = 0.0;
        for letter in text.chars() {
            longer.push(letter);
            owed += 0.4;
            while owed > 0.0 && letter.is_alphabetic() {
                longer.push(letter);
                owed -= 1.0;
            }
        }
        longer.into()
    }
    LANGUAGE.with_borrow_mut(|bundle| bundle.set_transform(Some(lengthen)));
}
