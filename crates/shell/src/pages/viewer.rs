//! The replay viewer.

use super::{Outcome, Page, Shared, Transition};
use crate::{
    Command, Key, KeyEvent, ReplayPlayer, Screen, Stroke,
    context::Context,
    screen::{Board, Button, Hint, Overlay, SEEK_STEPS},
};
use coilfire_core::Status;
use coilfire_scene::clock;
use std::time::Duration;

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
/// Any faster, and sounds are only noise.
const FASTEST_HEARD: f32 = 2.0;
const SKIP: Duration = Duration::from_secs(5);

pub struct ViewerPage {
    player: ReplayPlayer,
    speed: usize,
    paused: bool,
}

impl ViewerPage {
    pub fn new(player: ReplayPlayer) -> Self {
        Self { player, speed: NORMAL_SPEED, paused: false }
    }

    fn skip(&mut self, direction: isize) {
        let ticks = SKIP.div_duration_f32(self.player.session.game().tick_length()) as i64;
        self.player.seek(self.player.tick().saturating_add_signed(ticks.max(1) * direction as i64));
    }

    fn seek(&mut self, steps: u16) {
        self.player.seek(self.player.last_tick() * u64::from(steps) / u64::from(SEEK_STEPS));
    }

    fn is_stopped(&self) -> bool {
        self.paused || self.player.is_at_end()
    }
}

impl Page for ViewerPage {
    fn title(&self) -> String {
        "Replay".into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let (player, game) = (&self.player, self.player.session.game());
        let state =
            if player.is_at_end() { "End".into() } else { format!("{}×", SPEEDS[self.speed]) };
        let mut buttons = vec![
            Button::new(if self.is_stopped() { "Play" } else { "Pause" }, Command::Resume),
            Button::new("Slower", Command::Speed(-1)),
            Button::new("Faster", Command::Speed(1)),
        ];
        buttons.extend(
            (game.status() == Status::Playing)
                .then(|| Button::new("Play on from here", Command::Accept)),
        );
        buttons.push(Button::new("Back", Command::Back));
        let overlay = Overlay::Watching {
            progress: player.tick() as f32 / player.last_tick().max(1) as f32,
            status: format!(
                "{} / {}  {state}  tick {}",
                clock(game.time()),
                clock(player.length),
                player.tick()
            ),
            stopped: self.is_stopped(),
            buttons,
            hints: vec![
                Hint::new([Key::Space], "pause"),
                Hint::new(["←", "→"], "seek"),
                Hint::new([",", "."], "step"),
                Hint::new(["↑", "↓"], "speed"),
                Hint::new([Key::Enter], "play on"),
                Hint::new([Key::Escape], "back"),
            ],
        };
        Screen::Board(Board {
            title: "Replay",
            view: player.board(),
            params: context.frame_params(player.session.entry, player.since_tick),
            overlay: Some(overlay),
            has_stick: false,
        })
    }

    fn key(&mut self, event: KeyEvent, _: &mut Context) -> Option<Command> {
        match event.meaning {
            Key::Left => self.skip(-1),
            Key::Right => self.skip(1),
            Key::Char(step @ (',' | '.')) => {
                self.paused = true;
                let step = if step == ',' { -1 } else { 1 };
                self.player.seek(self.player.tick().saturating_add_signed(step));
            }
            _ if event.stroke != Stroke::Press => {}
            Key::Char(digit @ '0'..='9') => {
                return Some(Command::Seek((digit as u16 - u16::from(b'0')) * (SEEK_STEPS / 10)));
            }
            Key::Up => return Some(Command::Speed(1)),
            Key::Down => return Some(Command::Speed(-1)),
            Key::Space | Key::Char('p') => return Some(Command::Resume),
            Key::Enter => return Some(Command::Accept),
            Key::Escape => return Some(Command::Back),
            _ => {}
        }
        None
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {
            Command::Resume if self.player.is_at_end() => {
                self.player.seek(0);
                self.paused = false;
            }
            Command::Resume => self.paused ^= true,
            Command::Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1)
            }
            Command::Seek(steps) => self.seek(steps),
            Command::Accept if self.player.session.game().status() == Status::Playing => {
                return Ok(Transition::Practise(self.player.session.recording().into()));
            }
            _ => {}
        }
        Transition::pop_on_back(command)
    }

    fn advance(&mut self, passed: Duration, context: &mut Context) {
        if !self.is_animating() {
            return;
        }
        let speed = SPEEDS[self.speed];
        let cues = self.player.advance(passed.mul_f64(speed.into()), self.player.last_tick());
        if speed <= FASTEST_HEARD {
            context.cues.extend(cues.into_iter().take(16));
        }
    }

    fn is_animating(&self) -> bool {
        !self.paused && !self.player.is_finished()
    }

    fn drag(&mut self, over: Command, _: &mut Context) {
        if let Command::Seek(steps) = over {
            self.seek(steps);
        }
    }

    fn shareable(&self) -> Vec<Shared> {
        vec![Shared::Replay(self.player.session.log().clone().into())]
    }
}
