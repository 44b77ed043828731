//! Which language the shell speaks.

use super::Shell;
use coilfire_locale::{Language, language, set_language, t};

/// The language in Settings wins over the system's, if the front end can show it.
pub struct Languages {
    system: Language,
    can_show: fn(Language) -> bool,
    /// The one that was last asked for.
    wanted: Option<Language>,
}

impl Languages {
    /// Speaks the first of these locales that it knows, until the settings are read.
    pub fn new(locales: &[String]) -> Self {
        let system = locales.iter().find_map(|it| Language::for_locale(it)).unwrap_or_default();
        set_language(system);
        Self { system, can_show: |_| true, wanted: None }
    }

    /// Speaks the language that is due. False if that is new, and cannot be shown.
    pub fn apply(&mut self, setting: Option<Language>) -> bool {
        let wanted = setting.unwrap_or(self.system);
        if self.wanted.replace(wanted) == Some(wanted) {
            return true;
        }
        let can_show = wanted == Language::ENGLISH || (self.can_show)(wanted);
        set_language(if can_show { wanted } else { Language::ENGLISH });
        can_show
    }
}

impl Shell {
    /// For a front end that may lack the letters of a language. English then takes its place.
    pub fn limit_languages(&mut self, can_show: fn(Language) -> bool) {
        self.languages.can_show = can_show;
        self.languages.wanted = None;
        self.apply_language();
    }

    pub(super) fn apply_language(&mut self) {
        let before = language();
        if !self.languages.apply(self.context.settings.language) {
            self.context.announce(t!("file-no-font"));
        }
        if language() != before {
            let (page, context) = self.top_mut();
            page.uncovered(context);
        }
    }
}
