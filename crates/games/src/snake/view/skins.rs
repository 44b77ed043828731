//! The eight snakes. Each has a pattern of its own, so that colour is never needed.

use coilfire_core::Point;
use coilfire_scene::{Art, Color, Token, palette};

pub struct Skin {
    pub color: Color,
    pub head: Art,
    pub dazed_head: Art,
    pub segment: Art,
    pub link: Color,
    /// In a terminal: the head's paper, a segment, and its pattern on a square of 4 dots.
    pub head_color: Color,
    pub body: Token,
    pub marks: &'static [Point],
}

/// Also the green snake's ink, so that a move sends one colour fewer.
pub const GRID: Color = Color::hex(0x325648);
pub const GREEN_BODY: Token = Token::new("()", GRID, palette::GREEN);

const HEAD: &str = include_str!("art/head.svg");

macro_rules! skin {
    ($body:expr, $head:expr, $link:literal, $marks:expr, $($style:literal),+) => {
        Skin {
            color: $body.paper,
            head: Art { svg: HEAD, style: concat!($($style,)+ ".dazed{display:none}") },
            dazed_head: Art { svg: HEAD, style: concat!($($style,)+ ".awake{display:none}") },
            segment: Art { svg: include_str!("art/segment.svg"), style: concat!($($style),+) },
            link: Color::hex($link),
            head_color: $head,
            body: $body,
            marks: $marks,
        }
    };
}

/// What trophies unlock for a lone snake: Ember, Frost and Pearl.
pub static REWARD_SKINS: [Skin; 3] = [
    skin!(
        Token::new("{}", Color::hex(0x7a1e0a), Color::hex(0xff7a33)),
        Color::hex(0xffd75e),
        0x9c2f12,
        &[Point::new(1, 2), Point::new(2, 1)],
        ".plain,.ringed,.starred{display:none} .striped{stroke:#9c2f12}",
        ".body{fill:#ff7a33;stroke:#9c2f12} .head{fill:#ffd75e;stroke:#9c2f12}"
    ),
    skin!(
        Token::new("**", Color::hex(0x1b6f86), Color::hex(0x7fe3f5)),
        Color::hex(0xeafcff),
        0x2a8ba6,
        &[Point::new(1, 1), Point::new(2, 2)],
        ".plain,.ringed,.striped{display:none} .starred{fill:#eafcff;stroke:#2a8ba6}",
        ".body{fill:#7fe3f5;stroke:#2a8ba6} .head{fill:#eafcff;stroke:#2a8ba6}"
    ),
    skin!(
        Token::new("oo", Color::hex(0x8a6a1c), Color::hex(0xf4eee2)),
        palette::GOLD,
        0xb8913a,
        &[Point::new(1, 1)],
        ".plain,.striped,.starred{display:none} .ringed{fill:#fffaf0;stroke:#b8913a}",
        ".body{fill:#f4eee2;stroke:#b8913a} .head{fill:#ffc247;stroke:#8a6a1c}"
    ),
];

/// In a brawl the first snake's head is pale like the others', since another snake is red.
pub fn brawl_skin(player: usize) -> &'static Skin {
    static GREEN: Skin = skin!(
        GREEN_BODY,
        Color::hex(0xc4f5cf),
        0x26824a,
        &[],
        ".ringed,.striped,.starred{display:none} .head{fill:#c4f5cf;stroke:#26824a}"
    );
    if player == 0 { &GREEN } else { &SKINS[player] }
}

pub static SKINS: [Skin; 8] = [
    skin!(GREEN_BODY, palette::RED, 0x26824a, &[], ".ringed,.striped,.starred{display:none}"),
    skin!(
        Token::new("[]", Color::hex(0x123a70), palette::BLUE),
        Color::hex(0xb5dcff),
        0x1f5fb0,
        &[Point::new(1, 1), Point::new(2, 2)],
        ".plain,.striped,.starred{display:none}",
        ".body{fill:#4da3ff;stroke:#1f5fb0} .head{fill:#b5dcff;stroke:#1f5fb0}"
    ),
    skin!(
        Token::new("//", Color::hex(0x6b3a05), Color::hex(0xffb02e)),
        Color::hex(0xffe2a3),
        0x8a4d0b,
        &[Point::new(0, 1), Point::new(1, 1), Point::new(2, 1), Point::new(3, 1)],
        ".plain,.ringed,.starred{display:none}",
        ".body{fill:#ffb02e;stroke:#8a4d0b} .head{fill:#ffe2a3;stroke:#8a4d0b}"
    ),
    skin!(
        Token::new("++", Color::hex(0x701848), Color::hex(0xff7ac0)),
        Color::hex(0xffd0e8),
        0xa3306f,
        &[Point::new(1, 1), Point::new(2, 1), Point::new(1, 2), Point::new(2, 2)],
        ".plain,.ringed,.striped{display:none}",
        ".body{fill:#ff7ac0;stroke:#a3306f} .head{fill:#ffd0e8;stroke:#a3306f}"
    ),
    skin!(
        Token::new("<>", Color::hex(0x0b4f57), Color::hex(0x3fe0dc)),
        Color::hex(0xc8fbf8),
        0x14787f,
        &[Point::new(1, 0), Point::new(1, 1), Point::new(1, 2), Point::new(1, 3)],
        ".plain,.ringed,.striped,.starred{display:none} .zigzag{display:inline}",
        ".body{fill:#3fe0dc;stroke:#14787f} .head{fill:#c8fbf8;stroke:#14787f}"
    ),
    skin!(
        Token::new("::", Color::hex(0xf3eaff), Color::hex(0x9a6bf5)),
        Color::hex(0xd9c6ff),
        0x54309e,
        &[Point::new(1, 0), Point::new(3, 1), Point::new(0, 2), Point::new(2, 3)],
        ".plain,.ringed,.striped,.starred{display:none} .spotted{display:inline}",
        ".body{fill:#9a6bf5;stroke:#54309e} .head{fill:#d9c6ff;stroke:#54309e}"
    ),
    skin!(
        Token::new("%%", Color::hex(0x2b3140), Color::hex(0xe9edf4)),
        Color::hex(0xffffff),
        0x596378,
        &[Point::new(0, 1), Point::new(1, 1), Point::new(2, 2), Point::new(3, 2)],
        ".plain,.ringed,.striped,.starred{display:none} .chequered{display:inline}",
        ".body{fill:#e9edf4;stroke:#596378} .head{fill:#ffffff;stroke:#596378}"
    ),
    skin!(
        Token::new("==", Color::hex(0xfff0ec), Color::hex(0xe8443c)),
        Color::hex(0xffb0a4),
        0x851f1c,
        &[Point::new(1, 1), Point::new(2, 1), Point::new(1, 3), Point::new(2, 3)],
        ".plain,.ringed,.striped,.starred{display:none} .crossed{display:inline}",
        ".body{fill:#e8443c;stroke:#851f1c} .head{fill:#ffb0a4;stroke:#851f1c}"
    ),
];
