use super::{
    Frame,
    widgets::{centred, heading, hints, ink, row},
};
use coilfire_core::Point;
use coilfire_scene::{TextScreen, palette};
use coilfire_shell::screen::{Card, Menu};
use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::BorderType,
};

/// The name in dots. Letters after the fourth are gold.
const LOGO: [&str; 6] = [
    ".####..###..###.#.....#####.###.####..#####",
    "#.....#...#..#..#.....#......#..#...#.#....",
    "#.....#...#..#..#.....####...#..#...#.####.",
    "#.....#...#..#..#.....#......#..####..#....",
    "#.....#...#..#..#.....#......#..#..#..#....",
    ".####..###..###.#####.#.....###.#...#.#####",
];
const FIRE_STARTS_AT: i32 = 22;

pub fn draw(frame: &mut Frame, menu: &Menu, page: Rect, unicode: bool) {
    let rows = [Constraint::Length(4), Constraint::Fill(1), Constraint::Length(8)];
    let [logo, cards, below] = Layout::vertical(rows).areas(page);
    if unicode {
        frame.picture(logo, &dotted_logo());
    } else {
        frame.text(row(logo, 1), heading("C O I L F I R E", palette::GOLD).centered());
    }
    let width = page.width / menu.games.len() as u16;
    let cards = centred(cards, width * menu.games.len() as u16, cards.height);
    for (index, card) in (0..).zip(&menu.games) {
        draw_card(frame, card, Rect { x: cards.x + index * width, width, ..cards });
    }
    frame.button_row(row(below, 0), &menu.modes);
    frame.text(row(below, 1), Line::styled(menu.about_mode, ink(palette::MUTED)).centered());
    frame.button_row(row(below, 3), &menu.seats);
    frame.button_row(row(below, 5), &menu.buttons);
    frame.text(row(below, 7), hints(&menu.hints));
}

fn dotted_logo() -> TextScreen {
    let mut screen = TextScreen::new(Point::new(LOGO[0].len() as i32, 4), palette::NIGHT);
    for (y, line) in (1..).zip(LOGO) {
        for (x, _) in (0..).zip(line.chars()).filter(|&(_, dot)| dot == '#') {
            screen.dot(
                Point::new(x, y),
                if x < FIRE_STARTS_AT { palette::TEXT } else { palette::GOLD },
            );
        }
    }
    screen
}

fn draw_card(frame: &mut Frame, card: &Card, area: Rect) {
    let button = &card.button;
    let (edge, border) = match button.chosen {
        true => (palette::GOLD, BorderType::Double),
        false => (palette::EDGE, BorderType::Rounded),
    };
    let inside = frame.panel(area, "", edge, border);
    frame.buttons.push((area, button.command));
    let picture = Rect { height: inside.height - 2, ..inside };
    if let Some((view, _)) = &card.preview {
        frame.picture(
            picture,
            &view.sketch().in_dots(Point::new(picture.width.into(), picture.height.into())),
        );
    }
    let title =
        if button.focused { format!("► {} ◄", button.label) } else { button.label.clone() };
    let color = if button.chosen { palette::GOLD } else { palette::TEXT };
    frame.text(row(inside, picture.height), heading(&title, color).centered());
    frame.text(
        row(inside, picture.height + 1),
        Line::styled(card.tagline, ink(palette::MUTED)).centered(),
    );
}
