//! The list of languages.

use crate::messages::Messages;
use std::{fmt, sync::OnceLock};

/// Each one's tag, its name in itself, and its file. To add a language, add a line.
const FILES: &[(&str, &str, &str)] = &[
    ("en", "English", include_str!("../languages/en.ftl")),
    ("es", "Español", include_str!("../languages/es.ftl")),
    ("zh-Hans", "简体中文", include_str!("../languages/zh-Hans.ftl")),
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// English with every word longer, for tests that look for clipped text.
    pub const STRETCHED: Self = Self(FILES.len());

    /// Those that a player can choose.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(Self)
    }

    /// The one for a locale such as `es-MX` or `zh_CN.UTF-8`. Only its language counts.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let first = |tag: &str| tag.split(['-', '_', '.', '@']).next().map(str::to_lowercase);
        let mut known = Self::all().chain([Self::STRETCHED]);
        known.find(|language| first(language.tag()) == first(locale.trim()))
    }

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        // The tag by which Windows, too, knows a pseudo-language.
        FILES.get(self.0).map_or("qps", |file| file.0)
    }

    /// Its name in itself, so that its readers can find it.
    pub fn name(self) -> &'static str {
        FILES.get(self.0).map_or("Stretched", |file| file.1)
    }

    /// Its Fluent file.
    pub fn source(self) -> &'static str {
        FILES.get(self.0).unwrap_or(&FILES[0]).2
    }

    /// A file is parsed when it is first needed.
    pub(crate) fn messages(self) -> &'static Messages {
        static LOADED: [OnceLock<Messages>; FILES.len() + 1] = [const { OnceLock::new() }; _];
        LOADED[self.0].get_or_init(|| match self {
            Self::STRETCHED => Messages::new("en", self.source()).stretched(),
            _ => Messages::new(self.tag(), self.source()),
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.tag())
    }
}
