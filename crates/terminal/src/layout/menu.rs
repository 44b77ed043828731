use super::widgets::{Frame, centred, heading, hints, muted, row, wrap_buttons, wrapped_height};
use coilfire_core::Point;
use coilfire_locale::columns;
use coilfire_scene::{TextScreen, palette::*};
use coilfire_shell::screen::{Card, Menu, Today};
use ratatui::{
    layout::{Constraint::*, Layout, Rect},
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
/// A narrower card shows only its title.
const MIN_TAGLINE_WIDTH: u16 = 18;

pub fn draw(frame: &mut Frame, menu: &Menu, page: Rect, unicode: bool) {
    let modes = wrap_buttons(&menu.modes, page.width);
    let seats = wrap_buttons(&menu.seats, page.width);
    let [modes_height, seats_height] = [modes.len() as u16, seats.len() as u16];
    // Where many seats or a notice take rows, the logo gives way.
    let logo_height = if page.height >= 22 + seats_height { 4 } else { 1 };
    let heights = [
        Length(logo_height),
        Length(1),
        Fill(1),
        Length(modes_height),
        Length(wrapped_height(&menu.about, page.width)),
        Length(seats_height),
        Length(5),
    ];
    let [logo, groups, mut cards, modes_area, about, seats_area, footer] =
        Layout::vertical(heights).areas(page);
    if unicode && logo_height > 1 {
        frame.picture(logo, &dotted_logo());
    } else {
        frame.text(row(logo, logo_height / 4), heading("C O I L F I R E", GOLD).centered());
    }
    frame.button_row(groups, &menu.groups);
    if let Some(today) = &menu.today {
        let panel;
        [cards, panel] = Layout::horizontal([Fill(1), Length(44)]).areas(cards);
        draw_today(frame, today, panel);
    }
    let width = cards.width / menu.games.len() as u16;
    let cards = centred(cards, width * menu.games.len() as u16, cards.height);
    let fits = |card: &Card| columns(caption(card)) + 2 <= width.into();
    let text_height =
        if width >= MIN_TAGLINE_WIDTH && !menu.games.iter().all(fits) { 3 } else { 2 };
    for (index, card) in (0..).zip(&menu.games) {
        draw_card(frame, card, Rect { x: cards.x + index * width, width, ..cards }, text_height);
    }
    for (line, buttons) in modes_area.rows().zip(modes).chain(seats_area.rows().zip(seats)) {
        frame.button_row(line, buttons);
    }
    frame.text(about, muted(&menu.about).centered());
    frame.button_row(row(footer, 1), &menu.buttons);
    frame.button_row(row(footer, 3), &menu.links);
    frame.text(row(footer, 4), hints(&menu.hints, footer.width));
}

fn draw_today(frame: &mut Frame, today: &Today, area: Rect) {
    let inside = frame.panel(area, "", EDGE, BorderType::Rounded);
    let days = |text: fn(&(&str, Option<u32>)) -> String| -> String {
        today.week.iter().map(|day| coilfire_locale::centred(&text(day), 6)).collect()
    };
    let names = days(|(name, _)| name.to_string());
    let scores = days(|(_, score)| score.map_or("·".into(), |score| score.to_string()));
    let lines = [
        muted(&today.date),
        heading(&today.result, GOLD),
        heading(&today.streak, TEXT),
        Line::default(),
        muted(&names),
        heading(&scores, GOLD),
    ];
    frame.text(
        centred(inside, inside.width, lines.len() as u16),
        lines.map(Line::centered).to_vec(),
    );
}

/// The player's record says more than the tagline.
fn caption<'a>(card: &'a Card) -> &'a str {
    if card.record.is_empty() { &card.tagline } else { &card.record }
}

fn dotted_logo() -> TextScreen {
    let mut screen = TextScreen::new(Point::new(LOGO[0].len() as i32, 4), NIGHT);
    for (y, line) in (1..).zip(LOGO) {
        for (x, _) in (0..).zip(line.chars()).filter(|&(_, dot)| dot == '#') {
            let color = if x < FIRE_STARTS_AT { TEXT } else { GOLD };
            screen.dot(Point::new(x, y), color);
        }
    }
    screen
}

fn draw_card(frame: &mut Frame, card: &Card, area: Rect, text_height: u16) {
    let button = &card.button;
    let inside = frame.card(area, button.command, button.chosen);
    let [picture, words] = Layout::vertical([Fill(1), Length(text_height)]).areas(inside);
    if let Some((view, _)) = &card.preview {
        frame.sketch(picture, &view.sketch());
    }
    let title =
        if button.focused { format!("► {} ◄", button.label) } else { button.label.clone() };
    let color = if button.chosen { GOLD } else { TEXT };
    let mut lines = vec![heading(&title, color).centered()];
    if area.width >= MIN_TAGLINE_WIDTH {
        lines.push(muted(caption(card)).centered());
    }
    frame.text(words, lines);
}

#[cfg(test)]
mod tests {
    use super::*;
    use coilfire_shell::{Command, screen::Button};
    use ratatui::buffer::Buffer;

    fn menu(games: usize, seats: usize) -> Menu<'static> {
        let buttons = |count, label: &str, command: fn(usize) -> Command| -> Vec<Button> {
            let button = |index| Button {
                label: label.into(),
                command: command(index),
                focused: false,
                chosen: index == 0,
            };
            (0..count).map(button).collect()
        };
        let card = |button| Card {
            button,
            tagline: "A tagline of six short words".into(),
            record: String::new(),
            preview: None,
        };
        Menu {
            groups: buttons(4, "Campaign", Command::PickGroup),
            today: None,
            links: buttons(5, "Help", Command::Tool),
            games: buttons(games, "Longer Title", Command::PickGame)
                .into_iter()
                .map(card)
                .collect(),
            modes: buttons(7, "Mode", Command::PickMode),
            about: "What the mode is about.".into(),
            seats: buttons(seats, "Yellow: Normal", Command::Seat),
            buttons: buttons(7, "Editor", Command::Row),
            hints: Vec::new(),
        }
    }

    #[test]
    fn up_to_six_games_and_eight_seats_show_their_whole_labels() {
        let page = Rect::new(0, 0, 80, 23);
        for games in 1..=6 {
            for seats in 1..=8 {
                let mut frame = Frame { buffer: Buffer::empty(page), ..Frame::default() };
                draw(&mut frame, &menu(games, seats), page, true);
                let text: String = frame.buffer.content.iter().map(|cell| cell.symbol()).collect();
                let counts = ["Longer", "Title", "Mode", "Yellow: Normal", "Editor"]
                    .map(|label| text.matches(label).count());
                assert_eq!(counts, [games, games, 7, seats, 7]);
            }
        }
    }
}
