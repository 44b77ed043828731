//! The card at the end of a game.

use super::{GamePage, stakes::DailyTry};
use crate::{
    Command,
    context::Context,
    play::{self, INPUT_LOCKOUT},
    run_result::{RunResult, clean_name},
    screen::{Button, Overlay},
    store::game_id,
    text,
};
use coilfire_core::{Status, level::LevelText};
use coilfire_locale::{t, translate};
use coilfire_scene::{Verdict, stopwatch};
use std::{cmp::Ordering, time::Duration};

impl GamePage {
    /// Whether the game has cleared its campaign's last level.
    pub(super) fn ends_campaign(&self) -> bool {
        let mode = self.play.session.mode;
        let is_last =
            self.play.cleared.last().is_some_and(|it| it.level as usize == mode.levels.len());
        is_last && mode.campaign.is_some() && self.stakes.uncounted.is_none()
    }

    pub(super) fn result_buttons(&self) -> Vec<(&'static str, Command)> {
        let is_cleared = self.play.session.game().status() == Status::Won;
        let has_next = is_cleared && self.stakes.trial.is_some() && self.rival.is_none();
        let has_share = matches!(self.stakes.daily, Some(DailyTry::Official | DailyTry::Extra));
        let buttons = [
            (self.ends_campaign(), t!("result-ending"), Command::Next),
            (
                has_next && !self.ends_campaign() && self.stakes.uncounted.is_none(),
                t!("result-next"),
                Command::Next,
            ),
            (
                true,
                if self.is_race() { t!("result-retry") } else { t!("play-again") },
                Command::Restart,
            ),
            (true, t!("menu"), Command::Menu),
            (true, t!("watch"), Command::Watch),
            (has_share, t!("share"), Command::Share),
            (
                !self.play.people.is_empty(),
                if self.rival.is_some() { t!("result-answer") } else { t!("challenge") },
                Command::Challenge,
            ),
            (self.autosave.place().is_some(), t!("name"), Command::Name),
        ];
        buttons.into_iter().filter(|it| it.0).map(|(_, label, command)| (label, command)).collect()
    }

    pub(super) fn result(&self, buttons: Vec<Button>, context: &Context) -> Overlay {
        let mut verdict = match self.stakes.trial.zip(self.play.result().time) {
            Some((level, time)) => self.clear_verdict(level, time),
            None if self.stakes.trial.is_some() || self.stakes.daily.is_some() => {
                self.play.verdict()
            }
            None => self.play.verdict().with_figure(t!("seed"), self.log().setup.seed),
        };
        self.add_rival(&mut verdict);
        verdict.notes.extend(self.standing());
        let prompt = match context.platform.touch {
            true => "",
            false if self.is_race() => t!("result-press-r-or-f2"),
            false => t!("result-press-f2-to-restart"),
        };
        let since_end = self.play.since_tick;
        Overlay::Result {
            verdict,
            honour: self.honour(context),
            medal: self.medal(),
            confetti: play::confetti(since_end, context).filter(|_| self.is_triumph()),
            prompt,
            buttons,
            shown: since_end.div_duration_f32(INPUT_LOCKOUT).min(1.0),
        }
    }

    /// That of a time trial that was cleared.
    fn clear_verdict(&self, level: u32, time: Duration) -> Verdict {
        let text = self.log().setup.levels.get(level as usize - 1);
        let name = text.and_then(|text| LevelText::parse(text).ok()).map(|text| text.name);
        let reason = t!("result-level", level, name = translate(&name.unwrap_or_default()));
        let title = self.medal().map_or(t!("result-level-cleared").into(), |medal| {
            t!("result-medal", medal = medal.label().to_uppercase())
        });
        let mut verdict =
            Verdict::new(title, reason, true).with_figure(t!("time"), stopwatch(time));
        if let Some(best) = self.best_time() {
            let sign = ["-", "", "+"][(time.cmp(&best) as i8 + 1) as usize];
            verdict = verdict.with_figure(
                t!("result-to-best"),
                format!("{sign}{}", text::seconds(time.abs_diff(best))),
            );
        }
        if let Some((medal, limit)) = self.target() {
            let name = [t!("result-for-bronze"), t!("result-for-silver"), t!("result-for-gold")]
                [medal as usize];
            let name = if self.medal() == Some(medal) { t!("result-gold-time") } else { name };
            verdict = verdict.with_figure(name, stopwatch(limit));
        }
        verdict.with_figure(t!("score"), self.play.result().score)
    }

    /// Who won a challenge is what matters most.
    fn add_rival(&self, verdict: &mut Verdict) {
        let Some((rival, order)) = self.log().about.rival.as_ref().zip(self.against_rival()) else {
            return;
        };
        let name = clean_name(&rival.name);
        let title = match order {
            Ordering::Greater => t!("result-you-beat", name),
            Ordering::Equal => t!("result-tie-with", name),
            Ordering::Less => t!("result-wins", name),
        };
        let (own, theirs) = (self.play.result(), RunResult::of_rival(rival));
        let own = if own.time.is_none() && theirs.time.is_some() {
            t!("result-no-time").into()
        } else {
            own.to_string()
        };
        *verdict = Verdict::new(title, verdict.reason.clone(), order.is_ge())
            .with_figure(t!("you"), own)
            .with_figure(t!("result-to-beat"), theirs);
    }

    /// What the game counted for, where that is not plain.
    fn standing(&self) -> Option<String> {
        match (self.autosave.streak(), self.stakes.daily) {
            (Some(days), _) => {
                Some(t!("result-your-official-try-streak", days = t!("count-days", count = days)))
            }
            // Another copy of the game may have got there first.
            (_, Some(DailyTry::Official | DailyTry::Extra)) => {
                Some(t!("result-day-first-try-is").into())
            }
            _ => self.uncounted_note(),
        }
    }

    fn honour(&self, context: &Context) -> Option<String> {
        let name = &context.settings.name;
        let is_best_time =
            self.play.result().time.zip(self.best_time()).is_some_and(|(time, best)| time < best);
        match self.autosave.place() {
            Some(1) if self.stakes.daily.is_some() => Some(t!("result-day-best-for", name)),
            Some(1) => Some(t!("result-new-record-for", name)),
            Some(place) if self.stakes.daily.is_some() => {
                Some(t!("result-number-of-day-for", place, name))
            }
            Some(place) => Some(t!("result-number-in-high-scores", place, name)),
            None if context.io.has_failed(&game_id(self.log())) => {
                Some(t!("result-this-game-is-not").into())
            }
            None => is_best_time.then(|| t!("result-new-best-time").into()),
        }
    }
}
