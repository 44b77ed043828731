//! What this terminal can show, and each cell brought down to that.

use coilfire_scene::HALF_BLOCK;
use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};
use std::env;

/// Without colours, a cell this bright is shown in reverse, and a darker one as background.
const LIT: u32 = 92;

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
        let colors = if get("NO_COLOR").is_some() || term.starts_with("vt") {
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
        let (ink, mut paper) = (rgb(cell.fg), rgb(cell.bg));
        let mut glyph = cell.symbol().chars().next().unwrap_or(' ');
        if !self.unicode && !glyph.is_ascii() {
            if glyph == HALF_BLOCK && brightness(ink) > brightness(paper) {
                paper = ink;
            }
            glyph = ascii_twin(glyph);
        }
        let halves = glyph == HALF_BLOCK;
        (cell.fg, cell.bg) = match self.colors {
            Colors::True => (cell.fg, Color::Rgb(paper[0], paper[1], paper[2])),
            Colors::Indexed => (Color::Indexed(of_256(ink)), Color::Indexed(of_256(paper))),
            Colors::Sixteen => {
                let (ink, paper) = (of_16(ink), of_16(paper));
                let ink = if ink == paper && !halves { paper ^ 8 } else { ink };
                // Many terminals of 16 colours make a bold letter bright, and so another colour.
                cell.modifier = Modifier::empty();
                (Color::Indexed(ink), Color::Indexed(paper))
            }
            Colors::None => {
                let [upper, lower] = [ink, paper].map(|color| brightness(color) >= LIT);
                if halves && upper == lower {
                    glyph = ' ';
                }
                cell.modifier.set(Modifier::REVERSED, lower);
                (Color::Reset, Color::Reset)
            }
        };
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

/// The nearer of xterm's colour cube and its ramp of greys.
fn of_256(color: Rgb) -> u8 {
    let steps = color
        .map(|channel| if channel < 48 { 0 } else { (channel.saturating_sub(35) / 40).max(1) });
    let cube = steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step });
    let grey = (brightness(color).saturating_sub(3) / 10).min(23) as u8;
    let distance =
        |other: Rgb| (0..3).map(|i| u32::from(color[i].abs_diff(other[i])).pow(2)).sum::<u32>();
    match distance(cube) <= distance([8 + 10 * grey; 3]) {
        true => 16 + 36 * steps[0] + 6 * steps[1] + steps[2],
        false => 232 + grey,
    }
}

/// By hue, since the nearest of so few colours is mostly a grey.
fn of_16(color: Rgb) -> u8 {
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

fn ascii_twin(glyph: char) -> char {
    const TWINS: [(&str, char); 20] = [
        ("▀", ' '),
        ("─┄═–", '-'),
        ("━", '='),
        ("│║┃", '|'),
        ("╭╮╰╯┌┐└┘╔╗╚╝┏┓┗┛", '+'),
        ("╱", '/'),
        ("╲", '\\'),
        ("·", '.'),
        ("●♥", '@'),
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
        ("×★", '*'),
    ];
    TWINS.iter().find(|(glyphs, _)| glyphs.contains(glyph)).map_or('?', |&(_, twin)| twin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vga_colours_keep_their_places_among_sixteen() {
        let vga =
            [[0, 0, 0xaa], [0, 0xaa, 0xaa], [0xaa; 3], [0x55; 3], [0xff, 0xff, 0x55], [0xff; 3]];
        assert_eq!(vga.map(of_16), [4, 6, 7, 8, 11, 15]);
    }

    #[test]
    fn the_colours_of_the_cube_and_the_ramp_map_to_themselves() {
        assert_eq!(
            [[255, 0, 0], [95, 135, 175], [18; 3], [238; 3]].map(of_256),
            [196, 67, 233, 255]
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
