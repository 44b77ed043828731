//! How ricochet looks: a concrete maze, glowing shells, and the fire.

mod hud;
mod slow_motion;
pub mod sounds;
mod text;
mod words;

pub use slow_motion::History;
pub use words::{FIRE, MINE, SHELL, about, goal};

use super::{
    art::centre,
    frame::{Frame, ModeView},
    messages, pieces, stage, styles,
};
use crate::tanks::{Ricochet, TILE, Tank, TankWar, Tile};
use coilfire_core::{Point, Rect};
use coilfire_locale::{columns, t};
use coilfire_scene::{
    Area, Art, Color, Label, Scene, TextRoom, TextScreen, Vec2, Verdict, palette, vec2,
};

const FLOOR: Color = Color::hex(0x232b38);
const CONCRETE: Color = Color::hex(0x9fadc2);
const EMBER: Color = Color::hex(0xf0602c);
const AIM_TICKS: usize = 20;
const FLAME_SPACING: i32 = 26;
static FLAME: Art = Art::new(include_str!("../art/flame.svg"));

impl ModeView for Ricochet {
    fn scene(&self, frame: &Frame) -> Scene {
        let field = slow_motion::show(frame, self, |shown, path| draw_field(shown, self, path));
        let mut scene = stage::under_hud(field, hud::HEIGHT);
        hud::draw(&mut scene, frame, self);
        scene
    }

    fn text(&self, frame: &Frame, room: TextRoom) -> TextScreen {
        text::screen(frame, self, room)
    }

    fn headline(&self, _: &TankWar) -> String {
        t!("ricochet-round-first-to", round = self.round, rounds = self.rules.rounds_to_win)
    }

    fn verdict(&self, game: &TankWar) -> Verdict {
        messages::versus_verdict(game)
    }
}

fn draw_field(frame: &Frame, mode: &Ricochet, path: &[Point]) -> Scene {
    let field = frame.rules.field();
    let mut scene = Scene::new(Area::from(field).size(), palette::NIGHT);
    scene.fill(Area::from(field).grown(-2.0), 0.0, FLOOR);
    let (rules, pitch) = (&mode.rules, (mode.rules.room_tiles + 1) * TILE);
    let rooms = Rect::new(0, 0, rules.rooms_across, rules.rooms_down).points();
    for room in rooms.filter(|room| (room.x + room.y) % 2 == 0) {
        let square = Rect::square(room * pitch + Point::new(TILE / 2, TILE / 2), pitch);
        scene.fill(square.into(), 0.0, Color::hex(0x283141));
    }
    frame.round.marks.draw(&mut scene, frame.rules.tank_size, frame.now);
    if let Some(safe) = mode.safe_area {
        draw_fire(&mut scene, field, safe);
    }
    draw_walls(&mut scene, mode);
    for mine in frame.game.mines() {
        scene.disc(mine.centre.into(), rules.mine_reach as f32, EMBER.faded(0.13));
    }
    pieces::draw_mines(&mut scene, frame, rules.mine_trigger);
    if mode.stage.ends_in.is_none() {
        let is_own = |tank: &&Tank| frame.params.own_seats.contains(&(tank.id as usize));
        for tank in frame.game.world.living_players().filter(is_own) {
            draw_aim(&mut scene, frame, mode, tank);
        }
    }
    for &at in path {
        scene.disc(centre(at, frame.rules.missile_size), 2.6, palette::GOLD);
    }
    draw_shells(&mut scene, frame);
    for tank in frame.tanks_in_drawing_order() {
        pieces::draw_tank(&mut scene, frame, tank, false);
    }
    pieces::draw_explosions(&mut scene, frame);
    if mode.stage.ends_in.is_none() {
        (0..frame.game.world.seats()).for_each(|seat| draw_marks(&mut scene, frame, mode, seat));
    }
    scene
}

/// A shadow, a dark rim, a shaded face and a top. Each layer joins up before the next.
fn draw_walls(scene: &mut Scene, mode: &Ricochet) {
    let runs: Vec<Area> = stage::runs(&mode.stage.terrain, Tile::Steel).map(Area::from).collect();
    let layers = [
        (vec2(3.0, 5.0), 0.0, Color::hex(0x181e28)),
        (vec2(0.0, 0.0), 1.5, Color::hex(0x11151d)),
        (vec2(0.0, 0.0), 0.3, CONCRETE.mixed(palette::NIGHT, 0.5)),
        (vec2(0.0, -3.5), 0.3, CONCRETE),
    ];
    for (shift, margin, color) in layers {
        runs.iter().for_each(|run| scene.fill(run.grown(margin).moved(shift), 0.0, color));
    }
}

fn draw_fire(scene: &mut Scene, field: Rect, safe: Rect) {
    let (right, bottom) = (safe.x + safe.w, safe.y + safe.h);
    let strips = [
        Rect::new(0, 0, field.w, safe.y),
        Rect::new(0, bottom, field.w, field.h - bottom),
        Rect::new(0, safe.y, safe.x, safe.h),
        Rect::new(right, safe.y, field.w - right, safe.h),
    ];
    strips.into_iter().for_each(|strip| scene.fill(strip.into(), 0.0, EMBER.faded(0.38)));
    scene.outline(Area::from(safe).grown(4.0), 0.0, 4.0, EMBER);
    let spots = |from: i32, to: i32| (from..=to).filter(|at| at % FLAME_SPACING == 0);
    let across = spots(safe.x, right).flat_map(|x| [(x, safe.y - 14), (x, bottom + 12)]);
    let down = spots(safe.y, bottom).flat_map(|y| [(safe.x - 12, y), (right + 12, y)]);
    for (x, y) in across.chain(down) {
        scene.add(FLAME.at(Point::new(x, y).into(), 26.0));
    }
}

/// The first ticks of the flight that a shot would have.
fn draw_aim(scene: &mut Scene, frame: &Frame, mode: &Ricochet, tank: &Tank) {
    let (world, color) = (&frame.game.world, styles::PLAYERS[tank.id as usize].paper);
    let shift = frame.centre_of(tank) - centre(tank.at, frame.rules.tank_size);
    let flight = mode.trace(world, world.missile_of(tank, frame.heading_of(tank)));
    for (tick, shell) in flight.enumerate().take(AIM_TICKS).step_by(2) {
        let opacity = 0.7 * (1.0 - tick as f32 / AIM_TICKS as f32);
        scene.disc(centre(shell.at, frame.rules.missile_size) + shift, 2.4, color.faded(opacity));
    }
}

/// Every shell is a danger to all, so each is a bright ball. Its tail has its owner's colour.
fn draw_shells(scene: &mut Scene, frame: &Frame) {
    let size = frame.rules.missile_size;
    let behind = frame.rules.missile_speed as f32 * (1.0 - frame.progress);
    for shell in frame.game.missiles() {
        let at = centre(shell.at, size) - Vec2::from(shell.heading.step()) * behind;
        draw_shell(scene, at, shell.heading.into(), styles::PLAYERS[shell.owner as usize].paper);
    }
}

fn draw_shell(scene: &mut Scene, at: Vec2, heading: Vec2, color: Color) {
    for (behind, radius, opacity) in [(15.0, 3.0, 0.25), (8.0, 4.5, 0.5), (0.0, 7.5, 1.0)] {
        scene.disc(at - heading * behind, radius, color.faded(opacity));
    }
    scene.disc(at, 4.5, Color::WHITE);
}

/// Under a tank, a dot for each shell that it can still fire, and at first its player's name.
fn draw_marks(scene: &mut Scene, frame: &Frame, mode: &Ricochet, seat: usize) {
    let tank = &frame.game.tanks()[seat];
    if tank.hp == 0 {
        return;
    }
    let (at, shells) = (frame.centre_of(tank), mode.rules.shells.min(6));
    for shell in 0..shells {
        let dot = at + vec2(9.0 * (shell as f32 - (shells - 1) as f32 / 2.0), 31.0);
        scene.disc(dot, 4.2, palette::NIGHT);
        if !mode.is_before_first_shot() && shell < mode.shells_left(&frame.game.world, seat) {
            scene.disc(dot, 2.8, styles::PLAYERS[seat].paper);
        }
    }
    if let Some(tag) = frame.tag(seat) {
        let size = 13.0 * frame.params.text_scale();
        let plate = vec2(size * (0.75 * columns(&tag) as f32 + 1.0), size * 1.45);
        // On the outer wall, where it hides nothing.
        let y =
            if at.y * 2.0 < scene.size.y { plate.y / 2.0 } else { scene.size.y - plate.y / 2.0 };
        scene.ring(at, 36.0, 2.5, palette::TEXT);
        scene.fill(Area::around(vec2(at.x, y), plate), plate.y / 2.0, palette::NIGHT);
        scene.add(Label::new(tag, vec2(at.x, y), size, palette::TEXT).bold().centred());
    }
}
