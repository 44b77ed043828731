//! What the arcade says, in each language. A language is one Fluent file in `languages/`.
//!
//! This crate is internal to the `coilfire` binary: its API may change in any release.

mod language;
mod measure;
mod messages;

pub use language::Language;
pub use measure::{centred, columns, cut, is_wide, padded, wrap};

use std::{cell::Cell, fmt::Display};

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// The language of this thread. It is English until it is set, so commands and files stay so.
pub fn language() -> Language {
    CURRENT.get()
}

pub fn set_language(language: Language) {
    CURRENT.set(language);
}

/// Does `work` in another language, such as English for a file.
pub fn in_language<T>(language: Language, work: impl FnOnce() -> T) -> T {
    let before = CURRENT.replace(language);
    let result = work();
    CURRENT.set(before);
    result
}

/// A message by its id: `t!("back")` is a `&'static str`, and `t!("saved-as", name = file)` a
/// `String`. An argument whose variable has its name can be given as that name alone.
#[macro_export]
macro_rules! t {
    ($id:literal) => { $crate::text($id) };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::format($id, &[$((stringify!($name), &$crate::t!(@value $name $(, $value)?))),+])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident, $value:expr) => { $value };
}

/// A message that has no arguments. One that is missing or broken is taken from English.
pub fn text(id: &'static str) -> &'static str {
    let find = |language: Language| language.messages().text(id);
    find(language()).or_else(|| find(Language::ENGLISH)).unwrap_or(id)
}

/// What [`t!`] calls for a message with arguments.
pub fn format(id: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let find = |language: Language| language.messages().format(id, arguments);
    find(language()).or_else(|| find(Language::ENGLISH)).unwrap_or_else(|| id.into())
}

/// Such as `a or b or c`.
pub fn either<T: Display>(choices: impl IntoIterator<Item = T>) -> String {
    let choices = choices.into_iter().map(|choice| choice.to_string());
    choices.reduce(|first, second| t!("or", first, second)).unwrap_or_default()
}

/// The message whose English is this text, or else the text itself.
///
/// It is for words that must be English where they are declared: a catalogue's titles and labels,
/// which programs read, and the names in level files. A game from outside keeps its own words.
pub fn translate(english: &str) -> &str {
    if language() == Language::ENGLISH {
        return english;
    }
    messages::id_of(english).map_or(english, |id| text(id))
}
