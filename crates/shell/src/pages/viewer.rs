//! The replay viewer.

use super::{Outcome, Page, Purpose, Shared, Transition, challenge::SendPage};
use crate::{
    Command, Key, KeyEvent, ReplayPlayer, Screen, Stroke,
    context::Context,
    screen::{Board, Button, Hint, Overlay, SEEK_STEPS},
    selection::people,
};
use coilfire_core::Status;
use coilfire_locale::t;
use coilfire_scene::{FrameParams, clock};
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
    /// The tick that a seek is on its way to.
    target: Option<u64>,
}

impl ViewerPage {
    pub fn new(player: ReplayPlayer) -> Self {
        Self { player, speed: NORMAL_SPEED, paused: false, target: None }
    }

    fn skip(&mut self, direction: isize) {
        let ticks = SKIP.div_duration_f32(self.player.session.game().tick_length()) as i64;
        self.seek_by(ticks.max(1) * direction as i64);
    }

    fn seek_by(&mut self, ticks: i64) {
        let from = self.target.unwrap_or(self.player.tick());
        self.target = Some(from.saturating_add_signed(ticks).min(self.player.last_tick()));
    }

    fn seek(&mut self, steps: u16) {
        self.target = Some(self.player.last_tick() * u64::from(steps) / u64::from(SEEK_STEPS));
    }

    fn is_stopped(&self) -> bool {
        self.paused || self.player.is_at_end()
    }
}

impl Page for ViewerPage {
    fn title(&self) -> String {
        t!("viewer-replay").into()
    }

    fn screen(&self, context: &Context) -> Screen<'_> {
        let (player, game) = (&self.player, self.player.session.game());
        let state = match self.target {
            Some(_) => t!("viewer-seeking").into(),
            None if player.is_at_end() => t!("viewer-end").into(),
            None => format!("{}×", SPEEDS[self.speed]),
        };
        let mut buttons = vec![
            Button::new(
                if self.is_stopped() { t!("viewer-play") } else { t!("viewer-pause") },
                Command::Resume,
            ),
            Button::new(t!("viewer-slower"), Command::Speed(-1)),
            Button::new(t!("viewer-faster"), Command::Speed(1)),
        ];
        if game.status() == Status::Playing {
            buttons.push(Button::new(t!("viewer-play-on-from-here"), Command::Accept));
        }
        if !people(player.session.players()).is_empty() {
            buttons.push(Button::new(t!("viewer-send"), Command::Challenge));
        }
        buttons.push(Button::new(t!("back"), Command::Back));
        let [time, length] = [game.time(), player.length].map(clock);
        let overlay = Overlay::Watching {
            progress: player.tick() as f32 / player.last_tick().max(1) as f32,
            status: t!("viewer-tick", time, length, state, tick = player.tick()),
            stopped: self.is_stopped(),
            captions: player.captions(),
            buttons,
            hints: vec![
                Hint::new([Key::Space], t!("hint-pause")),
                Hint::new(["←", "→"], t!("hint-seek")),
                Hint::new([",", "."], t!("hint-step")),
                Hint::new(["↑", "↓"], t!("hint-speed")),
                Hint::new([Key::Enter], t!("hint-play-on")),
                Hint::new(["S"], t!("hint-send")),
            ],
        };
        let (view, overlay) = (player.board(), Some(overlay));
        let params = FrameParams {
            key_names: player.names(),
            ..context.frame_params(player.session.entry, player.since_tick)
        };
        Screen::Board(Board {
            title: t!("viewer-replay"),
            view,
            params,
            overlay,
            has_stick: false,
            status: Default::default(),
        })
    }

    fn key(&mut self, event: KeyEvent, _: &mut Context) -> Option<Command> {
        match event.command_key() {
            Key::Left => self.skip(-1),
            Key::Right => self.skip(1),
            Key::Char(step @ (',' | '.')) => {
                self.paused = true;
                let step = if step == ',' { -1 } else { 1 };
                self.seek_by(step);
            }
            _ if event.stroke != Stroke::Press => {}
            Key::Char(digit @ '0'..='9') => {
                return Some(Command::Seek((digit as u16 - u16::from(b'0')) * (SEEK_STEPS / 10)));
            }
            Key::Up => return Some(Command::Speed(1)),
            Key::Down => return Some(Command::Speed(-1)),
            Key::Space | Key::Char('p') => return Some(Command::Resume),
            Key::Char('s') => return Some(Command::Challenge),
            Key::Enter => return Some(Command::Accept),
            Key::Escape => return Some(Command::Back),
            _ => {}
        }
        None
    }

    fn run(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {
            Command::Resume if self.target.is_some() => self.target = None,
            Command::Resume if self.player.is_at_end() => {
                self.player.seek(0);
                self.paused = false;
            }
            Command::Resume => self.paused ^= true,
            Command::Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1)
            }
            Command::Seek(steps) => self.seek(steps),
            Command::Challenge if !people(self.player.session.players()).is_empty() => {
                let ReplayPlayer { session, result, .. } = &self.player;
                return Transition::push(SendPage::new(
                    session.log().clone(),
                    session,
                    *result,
                    false,
                ));
            }
            Command::Accept if self.player.session.game().status() == Status::Playing => {
                let game = self.player.session.recording();
                return Ok(Transition::Load(game.into(), Purpose::Practise));
            }
            _ => {}
        }
        Transition::pop_on_back(command)
    }

    fn advance(&mut self, passed: Duration, context: &mut Context) {
        if let Some(target) = self.target {
            self.player.seek_while(target, context.clock.budget());
            self.target.take_if(|target| *target == self.player.tick());
            return;
        }
        if !self.is_animating() {
            return;
        }
        let speed = SPEEDS[self.speed];
        let cues = self.player.advance(
            passed.mul_f64(speed.into()),
            self.player.last_tick(),
            context.clock.budget(),
        );
        if speed <= FASTEST_HEARD {
            context.cues.extend(cues.into_iter().take(16));
        }
    }

    fn is_animating(&self) -> bool {
        self.target.is_some() || !(self.paused || self.player.is_finished())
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
