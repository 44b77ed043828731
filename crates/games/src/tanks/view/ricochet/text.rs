//! Ricochet in a terminal.

use super::{slow_motion, words};
use crate::tanks::{
    Ricochet,
    view::{
        art::{SOIL, centre},
        frame::Frame,
        messages::player_name,
        stage, styles,
        text::TextField,
    },
};
use coilfire_core::{Point, Rect};
use coilfire_locale::{columns, padded, t};
use coilfire_scene::{Align, Color, TextRoom, TextScreen, Token, palette};

pub fn screen(frame: &Frame, mode: &Ricochet, room: TextRoom) -> TextScreen {
    let mut field = TextField::new(frame.rules, room);
    slow_motion::show(frame, mode, |shown, path| draw_field(&mut field, shown, mode, path));
    let mut screen = field.into_screen(None);
    draw_panel(&mut screen, frame, mode);
    screen
}

fn draw_field(field: &mut TextField, frame: &Frame, mode: &Ricochet, path: &[Point]) {
    if let Some(safe) = mode.safe_area {
        let size = field.screen.size();
        for cell in Rect::new(0, 0, size.x, size.y).points() {
            let pixel = |dot: f32| (dot / field.scale) as i32;
            let middle = Point::new(pixel(cell.x as f32 + 0.5), pixel(2.0 * cell.y as f32 + 1.0));
            if !safe.contains(middle) {
                field.screen.token(cell, words::FIRE_TOKEN);
            }
        }
    }
    stage::text::draw_terrain(field, &mode.stage.terrain);
    let cell = |field: &TextField, at| field.cell(centre(at, frame.rules.missile_size));
    for &at in path {
        field.screen.print(cell(field, at), "·", palette::GOLD, SOIL);
    }
    field.draw_mines(frame);
    frame.game.explosions().iter().for_each(|blast| field.draw_explosion(frame.rules, blast));
    frame.tanks_in_drawing_order().for_each(|tank| field.draw_tank(frame, tank, false));
    for shell in frame.game.missiles().iter().filter(|shell| shell.leaving.is_none()) {
        let ink = styles::PLAYERS[shell.owner as usize].paper.mixed(Color::WHITE, 0.3);
        field.screen.token(cell(field, shell.at), Token { ink, ..words::SHELL_TOKEN });
    }
    for (seat, tank) in frame.game.world.players().iter().enumerate() {
        let Some(tag) = frame.tag(seat) else { continue };
        let (at, last) =
            (field.cell(centre(tank.at, frame.rules.tank_size)), field.screen.size().y - 1);
        let start =
            Point::new(at.x - columns(&tag) as i32 / 2 - 1, if at.y * 2 < last { 0 } else { last });
        field.screen.print(start, &format!(" {tag} "), Color::WHITE, palette::NIGHT);
    }
}

fn draw_panel(screen: &mut TextScreen, frame: &Frame, mode: &Ricochet) {
    let (caption, news, color) = words::status(frame, mode);
    let mut lines = vec![(caption, palette::MUTED), (news, color)];
    for (seat, tank) in frame.game.world.players().iter().enumerate() {
        let ink = if tank.hp > 0 { styles::PLAYERS[seat].paper } else { palette::MUTED };
        let (won, goal) = (frame.game.world.scores[seat], mode.rules.rounds_to_win);
        let (shells, mines) =
            (mode.shells_left(&frame.game.world, seat), mode.stage.crews[seat].charges);
        let holder = frame.params.key_names.get(seat).map_or("", String::as_str);
        lines.extend([
            (String::new(), ink),
            (
                format!(
                    "{} {}{won}/{goal}",
                    styles::PLAYERS[seat].text,
                    padded(player_name(seat), 6)
                ),
                ink,
            ),
            (format!("{holder:.14}"), palette::MUTED),
            (
                if tank.hp > 0 {
                    t!("ricochet-shots-mine", shells, mines)
                } else {
                    t!("result-out").into()
                },
                palette::TEXT,
            ),
        ]);
    }
    for (y, (line, ink)) in (0..).zip(lines) {
        screen.write(Point::new(1, y), Align::Left, &line, ink);
    }
}
