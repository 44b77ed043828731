//! Fingers: taps on buttons, swipes on a board, and the stick.

use crate::picture::Picture;
use coilfire_core::{
    Direction, Game, Point, Status,
    controls::{Action, Steering},
};
use coilfire_scene::Vec2;
use coilfire_shell::{Command, Device, Event, Screen, Shell, Stroke, screen::List};
use std::time::Duration;

/// A finger that has gone this many points has swiped.
const SWIPE: f32 = 18.0;
/// A finger that has gone fewer points than this may still become half of a pinch.
const STEADY: f32 = 6.0;
/// A list moves by one row for this many points.
const ROW: f32 = 44.0;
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
    let along = if offset.x.abs() > offset.y.abs() {
        Point::new(offset.x as i32, 0)
    } else {
        Point::new(0, offset.y as i32)
    };
    Direction::toward(along).filter(|_| offset.length() >= SWIPE)
}

/// The stick's push as one of eight equal sectors, split into its two axes.
fn sector(push: Vec2) -> [Option<Direction>; 2] {
    const SINE_OF_HALF_A_SECTOR: f32 = 0.3827;
    let sign = |part: f32| {
        if push.length() > DEAD_ZONE && part.abs() > push.length() * SINE_OF_HALF_A_SECTOR {
            part.signum() as i32
        } else {
            0
        }
    };
    [Point::new(sign(push.x), 0), Point::new(0, sign(push.y))].map(Direction::toward)
}

fn has_ended(game: &dyn Game) -> bool {
    game.status() != Status::Playing
}

fn has_pages(screen: &Screen) -> bool {
    matches!(screen, Screen::Gallery(_) | Screen::Help(_) | Screen::List(List { tab: Some(_), .. }))
}

impl Fingers {
    pub fn down(
        &mut self,
        id: i32,
        at: Vec2,
        shell: &mut Shell,
        picture: &mut Picture,
        now: Duration,
    ) {
        let joins_a_pinch =
            matches!(self.down[..], [Finger { role: Role::Aiming(_) | Role::Pinching, .. }]);
        let role = match picture.command_at(Some(at)) {
            _ if now < self.firing_until && shell.game().is_some_and(has_ended) => {
                self.firing_until = now + STILL_FIRING;
                Role::Tapping(None)
            }
            _ if joins_a_pinch => {
                self.down[0].role = Role::Pinching;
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
        if self.down.len() < MAX_FINGERS {
            self.down.push(Finger {
                id,
                anchor: at,
                side: usize::from(at.x * 2.0 > picture.size.0 as f32),
                role,
            });
        }
    }

    pub fn moved(
        &mut self,
        id: i32,
        to: Vec2,
        shell: &mut Shell,
        picture: &mut Picture,
        now: Duration,
    ) {
        if let [one @ Finger { role: Role::Pinching, .. }, other] = &mut self.down[..] {
            let from = [one.anchor, other.anchor];
            (if one.id == id { &mut *one } else { &mut *other }).anchor = to;
            return picture.pinch(from, [one.anchor, other.anchor]);
        }
        let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) else { return };
        let offset = (to - finger.anchor) * picture.density.recip();
        if let Role::Aiming(cell) = finger.role
            && offset.length() >= STEADY
        {
            shell.handle(Event::Click(cell), now);
            finger.role = Role::Dragging;
        }
        match finger.role {
            Role::Tapping(_) | Role::Swiping => {}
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
        let Some(way) = swipe(offset) else { return };
        let first_swipe =
            matches!(std::mem::replace(&mut finger.role, Role::Swiping), Role::Tapping(_));
        match (shell.live_controls(), way) {
            (Some((controls, _)), _) if controls.steering == Steering::Tapped => {
                let device = Device::Touch(finger.side);
                shell.handle(Event::Action(device, Action::Steer(way), Stroke::Press), now);
            }
            (None, Direction::Up | Direction::Down) if offset.length() >= ROW => {
                shell.handle(Event::Scroll { down: way == Direction::Up }, now)
            }
            (None, Direction::Left | Direction::Right)
                if first_swipe && has_pages(&shell.screen()) =>
            {
                shell.handle(Event::Click(Command::Turn(-way.step().x as isize)), now);
            }
            _ => return,
        }
        // The next turn is measured from here, so that one stroke can go round a corner.
        finger.anchor = to;
    }

    pub fn up(&mut self, id: i32, cancelled: bool, shell: &mut Shell, now: Duration) {
        let Some(index) = self.down.iter().position(|finger| finger.id == id) else { return };
        match self.down.swap_remove(index).role {
            Role::Tapping(Some(command)) if !cancelled => shell.handle(Event::Click(command), now),
            Role::Aiming(cell) if !cancelled => {
                shell.handle(Event::Click(cell), now);
                shell.handle(Event::PointerUp, now);
            }
            Role::Dragging => shell.handle(Event::PointerUp, now),
            _ => shell.handle(Event::Wake, now),
        }
    }

    pub fn trigger(&mut self, action: Action, down: bool, shell: &mut Shell, now: Duration) {
        self.firing_until = now + STILL_FIRING;
        if down {
            shell.handle(Event::Click(Command::Start), now);
        }
        let stroke = if down { Stroke::Press } else { Stroke::Release };
        shell.handle(Event::Action(STICK, action, stroke), now);
    }

    pub fn push_stick(&mut self, push: Vec2, shell: &mut Shell, now: Duration) {
        let wanted = sector(push);
        if wanted != [None; 2] {
            shell.handle(Event::Click(Command::Start), now);
        }
        for (held, wanted) in self.stick.iter_mut().zip(wanted) {
            if let Some(way) = std::mem::replace(held, wanted).filter(|&way| Some(way) != wanted) {
                shell.handle(Event::Action(STICK, Action::Steer(way), Stroke::Release), now);
            }
            // Said again each time, since a new round forgets what was held.
            if let Some(way) = wanted {
                shell.handle(Event::Action(STICK, Action::Steer(way), Stroke::Repeat), now);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coilfire_scene::vec2;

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
