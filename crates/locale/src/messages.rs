//! One language's messages, over `fluent-bundle`.

use crate::Language;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;
use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{borrow::Cow, fmt::Display};

pub struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// The texts that had to be put together, which then last as long as the program.
    joined: Mutex<BTreeMap<&'static str, &'static str>>,
}

/// What does not parse is left out, and the rest is kept.
fn parse(source: &str) -> FluentResource {
    FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest)
}

impl Messages {
    pub fn new(tag: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The marks that keep right-to-left text apart would show in a terminal.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(parse(source));
        Self { bundle, joined: Mutex::default() }
    }

    pub fn stretched(mut self) -> Self {
        self.bundle.set_transform(Some(stretch));
        self
    }

    fn resolve(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<Cow<'_, str>> {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(id)?.value()?;
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then_some(text)
    }

    pub fn text(&'static self, id: &'static str) -> Option<&'static str> {
        match self.resolve(id, None)? {
            Cow::Borrowed(text) => Some(text),
            Cow::Owned(text) => {
                let mut joined = self.joined.lock().unwrap_or_else(PoisonError::into_inner);
                Some(joined.entry(id).or_insert_with(|| text.leak()))
            }
        }
    }

    pub fn format(&self, id: &str, arguments: &[(&str, &dyn Display)]) -> Option<String> {
        let arguments = arguments.iter().map(|&(name, value)| (name, argument(value.to_string())));
        self.resolve(id, Some(&arguments.collect())).map(Cow::into_owned)
    }
}

/// A count must be a number to choose a plural. Text that only looks like one, as `007`, stays text.
fn argument(text: String) -> FluentValue<'static> {
    let count = text.parse::<u32>().ok().filter(|count| count.to_string() == text);
    count.map_or_else(|| text.into(), FluentValue::from)
}

/// Doubles every third letter, which is about as much longer as Spanish or German gets.
fn stretch(text: &str) -> Cow<'_, str> {
    let mut stretched = String::new();
    let mut letters = 0_usize;
    for character in text.chars() {
        letters += usize::from(character.is_alphabetic());
        let is_doubled = character.is_alphabetic() && letters.is_multiple_of(3);
        stretched.extend(std::iter::repeat_n(character, 1 + usize::from(is_doubled)));
    }
    stretched.into()
}

/// The first message that has this English text.
pub fn id_of(english: &str) -> Option<&'static str> {
    static FILE: LazyLock<FluentResource> = LazyLock::new(|| parse(Language::ENGLISH.source()));
    static IDS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
        let mut ids = BTreeMap::new();
        for entry in FILE.entries() {
            if let Entry::Message(message) = entry
                && let Some(text) = Language::ENGLISH.messages().text(message.id.name)
            {
                ids.entry(text).or_insert(message.id.name);
            }
        }
        ids
    });
    IDS.get(english).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_message_is_left_out_and_the_rest_are_kept() {
        let messages =
            Messages::new("es", "a = { $n\nb = { $missing }\nc = { c }\nd = Hola { $n }");
        let format = |id| messages.format(id, &[("n", &"007")]);
        assert_eq!(["a", "b", "c", "d"].map(format), [None, None, None, Some("Hola 007".into())]);
    }

    #[test]
    fn a_count_chooses_its_plural() {
        let messages = Messages::new("en", "a = { $n ->\n [one] a day\n *[other] { $n } days\n }");
        let format = |count: u32| messages.format("a", &[("n", &count)]).unwrap();
        assert_eq!([1, 4_000_000_000].map(format), ["a day", "4000000000 days"]);
    }

    #[test]
    fn a_locale_finds_its_language() {
        let tag = |locale| Language::for_locale(locale).map(Language::tag);
        let locales = ["es_MX.UTF-8", "zh-CN", "EN", "C", "", "de-DE"];
        assert_eq!(locales.map(tag), [Some("es"), Some("zh-Hans"), Some("en"), None, None, None]);
    }
}
