//! What this terminal can show, and each cell brought down to that.

use coilfire_scene::HALF_BLOCK;
use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};
use std::env;

/// Without colours, a cell this bright is shown in reverse, and a darker one as background.
const REVERSE_THRESHOLD: u32 = 92;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Colors {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub colors: Colors,
    pub unicode: bool,
}

type Rgb = [u8; 3];

impl Style {
    pub fn from_environment() -> Self {
        Self::from_variables(|name| env::var(name).ok().filter(|value| !value.is_empty()))
    }

    fn from_variables(get: impl Fn(&str) -> Option<String>) -> Self {
        let term = get("TERM").unwrap_or_default();
        let says_true =
            get("COLORTERM").is_some_and(|value| ["truecolor", "24bit"].contains(&&*value));
        // Such as vt100, but not GNOME's vte.
        let is_dec = term.strip_prefix("vt").is_some_and(|it| it.starts_with(char::is_numeric));
        let colors = if get("NO_COLOR").is_some() || is_dec && !term.contains("color") {
            Colors::None
        } else if says_true || term.ends_with("direct") || term == "xterm-kitty" || cfg!(windows) {
            Colors::True
        } else if term.contains("256") {
            Colors::Indexed
        } else {
            Colors::Sixteen
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&get).unwrap_or_default();
        Self {
            colors,
            unicode: cfg!(windows) || locale.to_lowercase().replace('-', "").contains("utf8"),
        }
    }

    /// Turns a cell of true colours and any glyph into one that the terminal shows well.
    pub fn adapt(self, cell: &mut Cell) {
        let fg = rgb(cell.fg);
        let mut bg = rgb(cell.bg);
        let mut glyph = cell.symbol().chars().next().unwrap_or(' ');
        if !self.unicode && !glyph.is_ascii() {
            if glyph == HALF_BLOCK && brightness(fg) > brightness(bg) {
                bg = fg;
            }
            glyph = ascii_fallback(glyph);
        }
        let is_half_block = glyph == HALF_BLOCK;
        match self.colors {
            Colors::True => cell.bg = Color::Rgb(bg[0], bg[1], bg[2]),
            Colors::Indexed => {
                cell.set_fg(Color::Indexed(to_ansi256(fg))).set_bg(Color::Indexed(to_ansi256(bg)));
            }
            Colors::Sixteen => {
                // Themes disagree on every colour, but black shows on all the light ones.
                let dark_letter = !is_half_block && brightness(fg) < brightness(bg);
                let fg = if dark_letter { 0 } else { to_ansi16(fg) };
                let bg = to_ansi16(bg);
                let fg = if fg == bg && !is_half_block { bg ^ 8 } else { fg };
                // Many terminals of 16 colours make a bold letter bright, and so another colour.
                cell.modifier = Modifier::empty();
                cell.set_fg(Color::Indexed(fg)).set_bg(Color::Indexed(bg));
            }
            Colors::None => {
                let [upper, lower] = [fg, bg].map(|color| brightness(color) >= REVERSE_THRESHOLD);
                if is_half_block && upper == lower {
                    glyph = ' ';
                }
                cell.modifier.set(Modifier::REVERSED, lower);
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
        if glyph == ' ' {
            // Unseen differences would be sent for nothing.
            cell.fg = Color::Reset;
            cell.modifier.remove(Modifier::BOLD);
        }
        if !cell.symbol().starts_with(glyph) {
            cell.set_char(glyph);
        }
    }
}

fn rgb(color: Color) -> Rgb {
    if let Color::Rgb(r, g, b) = color { [r, g, b] } else { [0; 3] }
}

fn brightness([r, g, b]: Rgb) -> u32 {
    (3 * u32::from(r) + 6 * u32::from(g) + u32::from(b)) / 10
}

/// The best of the eight corners around it in xterm's colour cube, and the ramp of greys.
fn to_ansi256(color: Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let below = color.map(|channel| (channel.saturating_sub(55) / 40).min(4));
    let corners = (0..8).map(|corner: u8| {
        let steps = [0, 1, 2].map(|axis| below[axis] + (corner >> axis & 1));
        (16 + 36 * steps[0] + 6 * steps[1] + steps[2], steps.map(|step| LEVELS[usize::from(step)]))
    });
    let step = (brightness(color).saturating_sub(3) / 10).min(23) as u8;
    let grey = (232 + step, [8 + 10 * step; 3]);
    corners.chain([grey]).min_by_key(|&(_, other)| distance(color, other)).unwrap_or(grey).0
}

/// A wrong hue counts for more than a wrong brightness, or dark green would turn teal.
fn distance(one: Rgb, other: Rgb) -> i32 {
    let [r, g, b] = [0, 1, 2].map(|axis| i32::from(one[axis]) - i32::from(other[axis]));
    (r + g + b).pow(2) / 9 + (r - g).pow(2) + (g - b).pow(2) + (b - r).pow(2)
}

/// By hue, since the nearest of so few colours is mostly a grey.
fn to_ansi16(color: Rgb) -> u8 {
    let [r, g, b] = color;
    let (high, low) = (r.max(g).max(b), r.min(g).min(b));
    if high - low < 64 {
        return match high {
            ..80 => 0,
            80..150 => 8,
            150..225 => 7,
            _ => 15,
        };
    }
    let lit = color.map(|channel| u8::from(channel - low > (high - low) / 2));
    lit[0] + 2 * lit[1] + 4 * lit[2] + if high > 225 { 8 } else { 0 }
}

fn ascii_fallback(glyph: char) -> char {
    const FALLBACKS: [(&str, char); 32] = [
        ("▀", ' '),
        ("─┄═–", '-'),
        ("━", '='),
        ("│║┃", '|'),
        ("╭╮╰╯┌┐└┘╔╗╚╝┏┓┗┛♥", '+'),
        ("╱", '/'),
        ("╲", '\\'),
        ("·", '.'),
        ("●", '@'),
        ("♦", '$'),
        ("♣", '&'),
        ("♠", '%'),
        ("☻", '!'),
        ("■", 'o'),
        ("╬▒", '#'),
        ("▲↑", '^'),
        ("▼↓", 'v'),
        ("◄←", '<'),
        ("►→", '>'),
        ("×★•", '*'),
        ("á", 'a'),
        ("é", 'e'),
        ("í", 'i'),
        ("ó", 'o'),
        ("úü", 'u'),
        ("ñ", 'n'),
        ("Á", 'A'),
        ("É", 'E'),
        ("Í", 'I'),
        ("Ó", 'O'),
        ("Ú", 'U'),
        ("¡¿", ' '),
    ];
    FALLBACKS.iter().find(|(glyphs, _)| glyphs.contains(glyph)).map_or('?', |&(_, ascii)| ascii)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vga_colours_keep_their_places_among_sixteen() {
        let vga =
            [[0, 0, 0xaa], [0, 0xaa, 0xaa], [0xaa; 3], [0x55; 3], [0xff, 0xff, 0x55], [0xff; 3]];
        assert_eq!(vga.map(to_ansi16), [4, 6, 7, 8, 11, 15]);
    }

    #[test]
    fn the_colours_of_the_cube_and_the_ramp_map_to_themselves() {
        assert_eq!(
            [[255, 0, 0], [95, 135, 175], [18; 3], [238; 3]].map(to_ansi256),
            [196, 67, 233, 255]
        );
    }

    #[test]
    fn a_dark_green_stays_green_among_256() {
        let place = to_ansi256([0x1f, 0x6b, 0x3a]) - 16;
        let (r, g, b) = (place / 36, place / 6 % 6, place % 6);
        assert!(g > r && g > b, "{r} {g} {b}");
    }

    #[test]
    fn a_dark_letter_on_its_own_hue_turns_black_among_sixteen() {
        let mut cell = Cell::new("[");
        cell.set_fg(Color::Rgb(0x12, 0x3a, 0x70)).set_bg(Color::Rgb(0x4d, 0xa3, 0xff));
        Style { colors: Colors::Sixteen, unicode: true }.adapt(&mut cell);
        assert_eq!((cell.fg, cell.bg), (Color::Indexed(0), Color::Indexed(12)));
    }

    #[test]
    fn among_sixteen_an_apple_is_green_and_no_enemy_has_the_players_colour() {
        let color = |game: &str, name: &str| {
            let items = coilfire_games::find(game).unwrap().presentation.items;
            let paper = items.iter().find(|item| item.name == name).unwrap().tokens[0].paper;
            to_ansi16([paper.r, paper.g, paper.b]) % 8
        };
        assert_eq!(color("snake", "Apple"), 2);
        for enemy in ["Scout", "Armoured", "Hunter", "Marksman", "Raider", "Boss"] {
            assert_ne!(color("tanks", enemy), color("tanks", "Your tank"), "{enemy}");
        }
    }

    #[test]
    fn only_decs_own_terminals_are_taken_for_monochrome() {
        let is_monochrome = |term: &str| {
            Style::from_variables(|name| (name == "TERM").then(|| term.into())).colors
                == Colors::None
        };
        assert_eq!(["vt100", "vt220"].map(is_monochrome), [true; 2]);
        assert_eq!(
            ["vte", "vte-256color", "vte-direct", "vt100-color"].map(is_monochrome),
            [false; 4]
        );
    }

    #[test]
    fn the_first_locale_variable_that_is_set_decides() {
        let style = Style::from_variables(|name| match name {
            "LC_ALL" => Some("C".into()),
            "LANG" => Some("en_GB.UTF-8".into()),
            "TERM" => Some("tmux-256color".into()),
            _ => None,
        });
        assert_eq!(
            (style.unicode, style.colors == Colors::Indexed),
            (cfg!(windows), !cfg!(windows))
        );
    }
}
