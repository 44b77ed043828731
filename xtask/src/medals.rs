//! Sets the medal times, with a computer player that has a person's reaction time.

use crate::cargo;
use anyhow::{Context, Result};
use coilfire_core::{Game, Input, Rng, Status};
use coilfire_games::{Bot, Catalogue, Mode, Skill};
use coilfire_replay::Replay;
use coilfire_session::Session;
use std::{collections::VecDeque, fs, time::Duration};

const REACTION_TIME: Duration = Duration::from_millis(250);
/// Half are `hard`'s and half `normal`'s, since `hard` can be too careful to be quick.
const TRIES: u64 = 40;
/// A try that takes longer has failed.
const TIME_LIMIT: Duration = Duration::from_secs(600);

/// It sees the game as it was a reaction time ago, and guesses the rest from its own keys since.
/// So a new apple or shot takes that long to change what it does.
struct SlowBot {
    bot: Box<dyn Bot>,
    guesses: Rng,
    /// What it has not yet taken in, each with the keys that it pressed then.
    unseen: VecDeque<(Box<dyn Game>, Input)>,
}

impl Bot for SlowBot {
    fn input(&mut self, game: &dyn Game) -> Input {
        self.unseen.retain(|(earlier, _)| earlier.time() + REACTION_TIME >= game.time());
        let seen = self.unseen.front().map_or(game, |(earlier, _)| &**earlier);
        let mut guess = seen.fork(self.guesses.next_u32().into());
        for &(_, input) in &self.unseen {
            guess.tick(&[input]);
        }
        let input = self.bot.input(&*guess);
        self.unseen.push_back((game.fork(0), input));
        input
    }
}

/// One try at a level's time trial. None unless it is cleared.
fn attempt(mode: &Mode, level: u32, seed: u64) -> Result<Option<(Duration, Replay)>> {
    let mut session = Session::new(Catalogue::default(), mode.time_trial(level), &[])?;
    let skill = [Skill::Hard, Skill::Normal][seed as usize % 2];
    let bot = session.entry.bot(skill, 0, seed);
    let mut player = SlowBot { bot, guesses: Rng::new(seed), unseen: VecDeque::new() };
    let mut time = None;
    while session.game().status() == Status::Playing && session.game().time() < TIME_LIMIT {
        session.set_input(0, player.input(session.game()));
        session.tick(&mut ());
        time = time.or(session.game().cleared_level().map(|cleared| cleared.time));
    }
    session.about_mut().bots = vec![Some(skill.name().into())];
    Ok(time.map(|time| (time, session.recording().shortened(mode))))
}

pub fn write_all() -> Result<()> {
    let modes = Catalogue::default().games().iter().flat_map(|game| game.modes);
    for mode @ Mode { game, id, .. } in modes.filter(|mode| mode.campaign.is_some()) {
        let replays = cargo::workspace().join("crates/shell/tests/gold");
        fs::create_dir_all(&replays)?;
        let mut times = String::new();
        for level in 1..=mode.levels.len() as u32 {
            let mut clears = Vec::new();
            for seed in 0..TRIES {
                clears.extend(attempt(mode, level, seed)?);
            }
            clears.sort_by_key(|&(time, _)| time);
            let (time, replay) = clears
                .get(clears.len() / 4)
                .with_context(|| format!("{id} {level} was never cleared"))?;
            // The quickest quarter earn gold. Rounded up to half a second.
            let tenths = time.as_millis().div_ceil(500) * 5;
            println!("{game} {id} {level}: {} of {TRIES} cleared, gold {tenths}", clears.len());
            times += &format!("{tenths}\n");
            fs::write(replays.join(format!("{game}-{id}-{level:02}.replay")), replay.to_bytes()?)?;
        }
        fs::write(
            cargo::workspace().join(format!("crates/games/src/{game}/levels/gold-times.txt")),
            times,
        )?;
    }
    Ok(())
}
