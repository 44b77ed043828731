//! Survival in a terminal.

use super::{style, words};
use crate::tanks::{
    Survival, Upgrade,
    view::{
        art::{SOIL, centre},
        frame::Frame,
        messages::player_name,
        stage, styles,
        text::{PANEL_WIDTH, TextField, bar, hp_bar},
    },
};
use coilfire_core::{Point, Rect};
use coilfire_locale::{centred, cut, padded, t, translate};
use coilfire_scene::{Align, TextRoom, TextScreen, palette};

const UPGRADES_PER_LINE: usize = 4;

pub fn screen(frame: &Frame, mode: &Survival, room: TextRoom) -> TextScreen {
    let mut field = TextField::new(frame.rules, room);
    stage::text::draw_terrain(&mut field, &mode.stage.terrain);
    stage::text::draw_items(&mut field, &mode.stage, stage::opening_gates(&mode.stage));
    field.draw_mines(frame);
    let living = frame.game.tanks().iter().zip(&mode.gear).filter(|(tank, _)| tank.hp > 0);
    for at in living.filter_map(|(_, gear)| gear.camel()) {
        field.screen.token(field.cell(centre(at, frame.rules.tank_size)), styles::CAMEL);
    }
    field.draw_pieces(frame, false);
    if let Some(prompt) = words::prompt(frame.game, mode) {
        draw_offers(&mut field, mode, &prompt);
        frame.tanks_in_drawing_order().for_each(|tank| field.draw_tank(frame, tank, false));
    }
    let mut screen = field.into_screen(None);
    draw_panel(&mut screen, frame, mode);
    screen
}

/// The offers, and over them a line for each. No shell may hide those.
fn draw_offers(field: &mut TextField, mode: &Survival, prompt: &str) {
    let (mut offers, left) = (mode.offers.clone(), field.screen.size().x / 2 - 26);
    offers.sort_by_key(|offer| offer.at.x);
    field.screen.print(Point::new(left, 1), &centred(prompt, 52), palette::GOLD, palette::NIGHT);
    for (y, offer) in (2..).zip(&offers) {
        let (style, title) = (style(offer.upgrade), words::title(mode, offer.upgrade));
        let line = t!("labelled", label = title, text = translate(style.about));
        let line = format!("     {}", padded(cut(&line, 47), 47));
        field.screen.print(Point::new(left, y), &line, palette::TEXT, palette::NIGHT);
        field.screen.token(Point::new(left, y), style.token);
        let square = field.square_at(offer.at, offer.area().w);
        let square = Rect { w: square.w.max(style.token.text.len() as i32), ..square };
        if mode.are_offers_open() {
            field.screen.dots(square, style.token.paper);
            field.label(square, style.token);
        } else {
            field.print(square, style.token.text, style.token.paper, SOIL);
        }
    }
}

fn draw_panel(screen: &mut TextScreen, frame: &Frame, mode: &Survival) {
    let game = frame.game;
    let count = |name: &str, value: u32| (format!("{}{value}", padded(name, 8)), palette::TEXT);
    let streak = bar(mode.streak_ticks as f32 / mode.rules.streak_ticks as f32, PANEL_WIDTH - 7);
    let color = if mode.multiplier > 1 { palette::GOLD } else { palette::MUTED };
    let mut lines = vec![
        (words::wave(game, mode), palette::TEXT),
        count(t!("tank-enemies"), game.enemies_left()),
        (format!("x{:<4}{streak}", mode.multiplier), color),
    ];
    for (seat, (tank, gear)) in game.tanks().iter().zip(&mode.gear).enumerate() {
        let is_shielded = gear.level(Upgrade::Shield) > 0 && gear.shield_in == 0;
        let (charges, shield) =
            (mode.stage.crews[seat].charges, if is_shielded { " (+)" } else { "" });
        lines.extend([
            (String::new(), palette::TEXT),
            (
                format!("{}{}", padded(player_name(seat), 5), hp_bar(tank, PANEL_WIDTH - 7)),
                styles::PLAYERS[seat].paper,
            ),
            count(t!("score"), game.world.scores[seat]),
            (format!("{}{charges}{shield}", padded(t!("tank-super"), 8)), palette::TEXT),
        ]);
        let code = |(upgrade, level)| format!("{}{level}", &style(upgrade).token.text[1..3]);
        let codes: Vec<_> = gear.upgrades().map(code).collect();
        lines.extend(codes.chunks(UPGRADES_PER_LINE).map(|line| (line.join(" "), palette::MUTED)));
    }
    for (y, (line, ink)) in (0..).zip(lines) {
        screen.write(Point::new(0, y), Align::Left, &line, ink);
    }
}
