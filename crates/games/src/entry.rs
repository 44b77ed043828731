//! What a game tells the catalogue about itself.

#[cfg(feature = "view")]
use crate::Presentation;
use crate::{Bot, Mode, Rewards, RuleOption, Skill, Tricks, ViewOption};
use coilfire_core::level::{LevelError, LevelText};
use coilfire_core::{Direction, Playable, Rng, Setup, SetupError, controls::Controls};

/// A game in the catalogue.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its name in commands and files.
    pub id: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Its modes, the default first.
    pub modes: &'static [Mode],
    /// The headings that an input may hold.
    pub moves: &'static [Direction],
    /// How it is played.
    pub controls: &'static Controls,
    /// The rule that Settings offers a choice of, if any.
    pub rule_option: Option<&'static RuleOption>,
    /// What Settings can show or hide on its board.
    pub view_options: &'static [ViewOption],
    /// How it is offered, explained and shown.
    #[cfg(feature = "view")]
    pub presentation: Presentation,
    #[doc(hidden)]
    pub rewards: Option<&'static Rewards>,
    pub(crate) start: fn(&Setup) -> Result<Box<dyn Playable>, SetupError>,
    pub(crate) bot: fn(Skill, usize, Rng) -> Box<dyn Bot>,
    /// Whether `bot` knows [`Skill::Expert`]. An older game may have a table of three skills.
    pub(crate) has_expert: bool,
    pub(crate) ignored_rules: fn(&Setup) -> Result<Vec<&'static str>, SetupError>,
    /// None for a game that has no level files.
    pub(crate) level_format: Option<LevelFormat>,
}

/// What a game makes of a level's text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelFormat {
    /// Everything that is wrong with it, the gravest first. With none it must be playable.
    pub problems: fn(&LevelText) -> Vec<LevelError>,
    /// The rules that a sound level is played by: those of the mode that was asked for, or of the
    /// one that suits it, with what the level itself decides, such as its size.
    pub rules: fn(&LevelText, Option<&'static Mode>) -> Setup,
}

impl Entry {
    /// The entry of the game `G`. Its id is lower-case letters, digits and `_`. `bot` makes a
    /// computer player of a skill, for a seat, with random numbers of its own.
    #[cfg(feature = "view")]
    pub const fn new<G: Playable>(
        id: &'static str,
        title: &'static str,
        modes: &'static [Mode],
        controls: &'static Controls,
        bot: fn(Skill, usize, Rng) -> Box<dyn Bot>,
        presentation: Presentation,
    ) -> Self {
        assert!(!modes.is_empty(), "a game needs a mode");
        Self {
            id,
            title,
            modes,
            moves: controls.directions,
            controls,
            rule_option: None,
            view_options: &[],
            presentation,
            rewards: None,
            start: start::<G>,
            bot,
            has_expert: false,
            ignored_rules: |_| Ok(Vec::new()),
            level_format: None,
        }
    }

    /// This entry with its [`rule_option`](Self::rule_option) and
    /// [`view_options`](Self::view_options).
    pub const fn with_options(
        self,
        rule_option: Option<&'static RuleOption>,
        view_options: &'static [ViewOption],
    ) -> Self {
        Self { rule_option, view_options, ..self }
    }

    /// This entry, for a game whose `bot` also takes [`Skill::Expert`]. Any other game is asked
    /// for [`Skill::Hard`] in its place.
    pub const fn with_expert(self) -> Self {
        Self { has_expert: true, ..self }
    }

    /// The mode that is played when none is named.
    pub fn default_mode(&self) -> &'static Mode {
        &self.modes[0]
    }

    /// How one of its modes is played. A mode may have other buttons than its game.
    pub fn controls_in(&self, mode: &Mode) -> &'static Controls {
        mode.controls.unwrap_or(self.controls)
    }

    /// Its own controls, and then those of the modes that differ.
    #[doc(hidden)]
    pub fn all_controls(&self) -> impl Iterator<Item = &'static Controls> + use<> {
        [self.controls].into_iter().chain(self.modes.iter().filter_map(|mode| mode.controls))
    }

    /// A computer player for the seat `player`. `seed` decides its whims and its mistakes.
    pub fn bot(&self, skill: Skill, player: usize, seed: u64) -> Box<dyn Bot> {
        self.bot_with(skill, Tricks::Used, player, seed)
    }

    /// The same player, with or without its mode's trick.
    #[doc(hidden)]
    pub fn bot_with(&self, skill: Skill, tricks: Tricks, player: usize, seed: u64) -> Box<dyn Bot> {
        let skill = if self.has_expert { skill } else { skill.at_most_hard() };
        // Not the game's own numbers, even if it is given the game's seed.
        let mut bot = (self.bot)(skill, player, Rng::new(!seed.rotate_left(17) ^ player as u64));
        bot.set_tricks(tricks);
        bot
    }

    /// The rules that make no difference to this setup's game, given its mode, its levels and its
    /// other rules. None if the setup makes no game.
    pub fn ignored_rules(&self, setup: &Setup) -> Vec<&'static str> {
        (self.ignored_rules)(setup).unwrap_or_default()
    }

    /// The mode with this id.
    pub fn mode(&self, id: &str) -> Result<&'static Mode, SetupError> {
        pick("mode", id, self.modes.iter(), |mode| mode.id)
    }
}

pub(crate) fn start<G: Playable>(setup: &Setup) -> Result<Box<dyn Playable>, SetupError> {
    Ok(Box::new(G::new(setup)?))
}

pub(crate) fn pick<T: Copy>(
    what: &'static str,
    name: &str,
    choices: impl Iterator<Item = T> + Clone,
    id: fn(T) -> &'static str,
) -> Result<T, SetupError> {
    let found = choices.clone().find(|&choice| id(choice) == name);
    found.ok_or_else(|| SetupError::Unknown {
        what,
        name: name.into(),
        known: choices.map(id).collect(),
    })
}
