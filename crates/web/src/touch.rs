//! Fingers: taps on buttons, swipes on a board, and the stick.

use crate::{Arcade, time};
use coilfire_core::controls::{Action, Steering};
use coilfire_core::{Direction, Game, Point, Status};
use coilfire_scene::{Vec2, vec2};
use coilfire_shell::{Command, Device, Event, Screen, Stroke, screen::List};
use std::time::Duration;
use wasm_bindgen::prelude::*;

/// A finger that has gone this many points has swiped.
const SWIPE_DISTANCE: f32 = 18.0;
/// A finger that has gone fewer points than this may still become half of a pinch.
const TOUCH_SLOP: f32 = 6.0;
/// A list moves by one row for this many points.
const ROW_HEIGHT: f32 = 44.0;
/// The share of the stick's reach in which it does nothing.
const DEAD_ZONE: f32 = 0.28;
/// A tap this soon after a shot is another shot, though the game has ended and a button is there.
const STILL_FIRING: Duration = Duration::from_millis(500);
const MAX_FINGERS: usize = 10;
const STICK: Device = Device::Touch(0);

struct Finger {
    id: i32,
    /// Where it came down, or last swiped.
    anchor: Vec2,
    /// Which of two people at one screen it belongs to.
    side: usize,
    role: Role,
}

enum Role {
    /// It presses this button when it lifts, unless it moves first.
    Tapping(Option<Command>),
    Swiping,
    /// A list follows it.
    Scrolling,
    /// It is on this cell of the editor's map, and paints unless a second finger joins it.
    Aiming(Command),
    Pinching,
    /// It paints, or winds a replay.
    Dragging,
}

#[derive(Default)]
pub struct Fingers {
    down: Vec<Finger>,
    /// The headings that the stick holds on each axis.
    stick: [Option<Direction>; 2],
    firing_until: Duration,
}

/// The way that a finger has gone, once that is clear.
fn swipe(offset: Vec2) -> Option<Direction> {
    let Vec2 { x, y } = offset;
    let along = if x.abs() > y.abs() { Point::new(x as i32, 0) } else { Point::new(0, y as i32) };
    Direction::toward(along).filter(|_| offset.length() >= SWIPE_DISTANCE)
}

/// The stick's push as one of eight equal sectors, split into its two axes.
fn sector(push: Vec2) -> [Option<Direction>; 2] {
    const SINE_OF_HALF_A_SECTOR: f32 = 0.3827;
    let is_pushed = push.length() > DEAD_ZONE;
    let threshold = push.length() * SINE_OF_HALF_A_SECTOR;
    let sign =
        |part: f32| if is_pushed && part.abs() > threshold { part.signum() as i32 } else { 0 };
    [Point::new(sign(push.x), 0), Point::new(0, sign(push.y))].map(Direction::toward)
}

fn has_ended(game: &dyn Game) -> bool {
    game.status() != Status::Playing
}

fn has_rows(screen: &Screen) -> bool {
    matches!(screen, Screen::List(_) | Screen::Lobby(_))
}

fn has_pages(screen: &Screen) -> bool {
    matches!(
        screen,
        Screen::Gallery(_)
            | Screen::Help(_)
            | Screen::Calendar(_)
            | Screen::List(List { tab: Some(_), .. })
    )
}

#[wasm_bindgen]
impl Arcade {
    pub fn finger_down(&mut self, id: i32, x: f32, y: f32, now: f64) {
        let Self { fingers, shell, picture, .. } = self;
        let (anchor, now) = (vec2(x, y), time(now));
        let joins_a_pinch =
            matches!(fingers.down[..], [Finger { role: Role::Aiming(_) | Role::Pinching, .. }]);
        let role = match picture.command_at(Some(anchor)) {
            _ if now < fingers.firing_until && shell.game().is_some_and(has_ended) => {
                fingers.firing_until = now + STILL_FIRING;
                Role::Tapping(None)
            }
            _ if joins_a_pinch => {
                fingers.down[0].role = Role::Pinching;
                Role::Pinching
            }
            Some(command @ Command::Cell(_)) => Role::Aiming(command),
            Some(command @ Command::Seek(_)) => {
                shell.handle(Event::Click(command), now);
                Role::Dragging
            }
            command => Role::Tapping(command),
        };
        picture.command_at(None);
        if fingers.down.len() < MAX_FINGERS {
            let side = usize::from(x * 2.0 > picture.size.0 as f32);
            fingers.down.push(Finger { id, anchor, side, role });
        }
    }

    pub fn finger_move(&mut self, id: i32, x: f32, y: f32, now: f64) {
        let Self { fingers, shell, picture, .. } = self;
        let (to, now) = (vec2(x, y), time(now));
        if let [one @ Finger { role: Role::Pinching, .. }, other] = &mut fingers.down[..] {
            let from = [one.anchor, other.anchor];
            let moved = if one.id == id { &mut *one } else { &mut *other };
            moved.anchor = to;
            return picture.painter.pinch(from, [one.anchor, other.anchor]);
        }
        let Some(finger) = fingers.down.iter_mut().find(|finger| finger.id == id) else { return };
        let offset = (to - finger.anchor) * picture.density.recip();
        if let Role::Aiming(cell) = finger.role
            && offset.length() >= TOUCH_SLOP
        {
            shell.handle(Event::Click(cell), now);
            finger.role = Role::Dragging;
        }
        match finger.role {
            Role::Tapping(_) | Role::Swiping => {}
            Role::Scrolling => {
                picture.painter.scroll_by(to.y - finger.anchor.y);
                return finger.anchor = to;
            }
            Role::Aiming(_) => return,
            Role::Pinching => return finger.anchor = to,
            Role::Dragging => {
                if let Some(command) = picture.command_at(Some(to)) {
                    shell.handle(Event::Drag(command), now);
                }
                picture.command_at(None);
                return;
            }
        }
        let Some(direction) = swipe(offset) else { return };
        let first_swipe = matches!(finger.role, Role::Tapping(_));
        finger.role = Role::Swiping;
        let step = direction.step();
        let event = match shell.live_controls() {
            Some((controls, _)) if controls.steering == Steering::Tapped => {
                Event::Action(Device::Touch(finger.side), Action::Steer(direction), Stroke::Press)
            }
            None if step.y != 0
                && picture.painter.compact.is_some()
                && has_rows(&shell.screen()) =>
            {
                picture.painter.scroll_by(to.y - finger.anchor.y);
                finger.role = Role::Scrolling;
                return finger.anchor = to;
            }
            None if step.y != 0 && offset.length() >= ROW_HEIGHT => {
                Event::Scroll { down: step.y < 0 }
            }
            None if step.x != 0 && first_swipe && has_pages(&shell.screen()) => {
                Event::Click(Command::Turn(-step.x as isize))
            }
            _ => return,
        };
        shell.handle(event, now);
        // The next turn is measured from here, so that one stroke can go round a corner.
        finger.anchor = to;
    }

    /// A touch that was `cancelled` is no tap.
    pub fn finger_up(&mut self, id: i32, cancelled: bool, now: f64) {
        let down = &mut self.fingers.down;
        let Some(index) = down.iter().position(|finger| finger.id == id) else { return };
        let Finger { role, anchor, .. } = down.swap_remove(index);
        match role {
            Role::Tapping(Some(command)) if !cancelled => {
                self.shell.click(command, anchor * self.picture.density.recip(), time(now));
            }
            Role::Aiming(cell) if !cancelled => {
                self.send(Event::Click(cell), now);
                self.send(Event::PointerUp, now);
            }
            Role::Dragging => self.send(Event::PointerUp, now),
            _ => self.send(Event::Wake, now),
        }
    }

    /// The stick and the triggers appear under a finger that has just tapped a button.
    fn start(&mut self, now: f64) {
        if !self.shell.has_just_opened(time(now)) {
            self.send(Event::Click(Command::Start), now);
        }
    }

    pub fn trigger(&mut self, is_super: bool, down: bool, now: f64) {
        self.fingers.firing_until = time(now) + STILL_FIRING;
        if down {
            self.start(now);
        }
        let action = if is_super { Action::SuperFire } else { Action::Fire };
        let stroke = if down { Stroke::Press } else { Stroke::Release };
        self.send(Event::Action(STICK, action, stroke), now);
    }

    /// How far the stick is pushed on each axis, from -1 to 1.
    pub fn stick(&mut self, x: f32, y: f32, now: f64) {
        let wanted = sector(vec2(x, y));
        if wanted != [None; 2] {
            self.start(now);
        }
        let held = std::mem::replace(&mut self.fingers.stick, wanted);
        for (held, wanted) in held.into_iter().zip(wanted) {
            if let Some(direction) = held.filter(|_| held != wanted) {
                self.send(Event::Action(STICK, Action::Steer(direction), Stroke::Release), now);
            }
            if let Some(direction) = wanted {
                self.send(Event::Action(STICK, Action::Steer(direction), Stroke::Repeat), now);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swipe_goes_by_its_longer_axis_once_it_is_long_enough() {
        assert_eq!(swipe(vec2(10.0, -8.0)), None);
        assert_eq!(swipe(vec2(10.0, -16.0)), Some(Direction::Up));
        assert_eq!(swipe(vec2(-20.0, 3.0)), Some(Direction::Left));
    }

    #[test]
    fn the_stick_reaches_all_eight_headings_and_rests_near_its_middle() {
        for heading in Direction::ALL {
            let step = sector(heading.into())
                .into_iter()
                .flatten()
                .fold(Point::default(), |sum, way| sum + way.step());
            assert_eq!(step, heading.step());
        }
        assert_eq!(sector(vec2(0.1, 0.2)), [None; 2]);
    }
}
