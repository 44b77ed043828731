//! The replay viewer.

use super::{Next, Page};
use crate::{
    Command, Key, KeyEvent, Screen, Stroke,
    desk::Desk,
    reel::Reel,
    screen::{Board, Button, Hint, Overlay, SEEK_STEPS},
};
use coilfire_core::Status;
use coilfire_scene::clock;
use std::time::Duration;

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
/// Any faster, and sounds are only a din.
const FASTEST_HEARD: f32 = 2.0;
const SKIP: Duration = Duration::from_secs(5);

pub struct Watch {
    reel: Reel,
    speed: usize,
    paused: bool,
}

impl Watch {
    pub fn new(reel: Reel) -> Self {
        Self { reel, speed: NORMAL_SPEED, paused: false }
    }

    fn skip(&mut self, direction: isize) {
        let ticks = SKIP.div_duration_f32(self.reel.view.game().tick_length()) as i64;
        self.reel.seek(self.reel.tick().saturating_add_signed(ticks.max(1) * direction as i64));
    }

    fn is_stopped(&self) -> bool {
        self.paused || self.reel.is_at_end()
    }
}

impl Page for Watch {
    fn title(&self) -> String {
        "Replay".into()
    }

    fn screen(&self, desk: &Desk) -> Screen<'_> {
        let (reel, game) = (&self.reel, self.reel.view.game());
        let state =
            if reel.is_at_end() { "End".into() } else { format!("{}×", SPEEDS[self.speed]) };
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
            progress: reel.tick() as f32 / reel.replay.inputs.ticks().max(1) as f32,
            status: format!(
                "{} / {}  {state}  tick {}",
                clock(game.time()),
                clock(reel.length),
                reel.tick()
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
            view: &*reel.view,
            moment: desk.moment(reel.since_tick),
            overlay: Some(overlay),
            has_stick: false,
        })
    }

    fn key(&mut self, event: KeyEvent, _: &mut Desk) -> Option<Command> {
        match event.meaning {
            Key::Left => self.skip(-1),
            Key::Right => self.skip(1),
            Key::Char(step @ (',' | '.')) => {
                self.paused = true;
                self.reel.seek(self.reel.tick().saturating_add_signed(if step == ',' {
                    -1
                } else {
                    1
                }));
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

    fn run(&mut self, command: Command, _: &mut Desk) -> Next {
        match command {
            Command::Resume if self.reel.is_at_end() => {
                self.reel.seek(0);
                self.paused = false;
            }
            Command::Resume => self.paused ^= true,
            Command::Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1)
            }
            Command::Seek(steps) => self
                .reel
                .seek(self.reel.replay.inputs.ticks() * u64::from(steps) / u64::from(SEEK_STEPS)),
            Command::Accept if self.reel.view.game().status() == Status::Playing => {
                let mut replay = self.reel.replay.clone();
                replay.inputs.truncate(self.reel.tick());
                replay.seal(self.reel.view.game());
                return Next::Practise(replay.into());
            }
            _ => {}
        }
        Next::closing_on(command)
    }

    fn advance(&mut self, passed: Duration, desk: &mut Desk) {
        if !self.is_animating() {
            return;
        }
        let (speed, mut cues) = (SPEEDS[self.speed], Vec::new());
        self.reel.roll(passed.mul_f64(speed.into()), self.reel.replay.inputs.ticks(), &mut cues);
        desk.cues.extend(cues.into_iter().take(if speed <= FASTEST_HEARD { 16 } else { 0 }));
    }

    fn is_animating(&self) -> bool {
        !self.paused && !self.reel.is_spent()
    }

    fn drag(&mut self, over: Command, desk: &mut Desk) {
        if matches!(over, Command::Seek(_)) {
            self.run(over, desk);
        }
    }
    fn shareable(&self) -> Option<crate::Shared> {
        Some(crate::Shared::Replay(self.reel.replay.clone().into()))
    }
}
