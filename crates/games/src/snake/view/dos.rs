//! Snake Sprint as a text-mode screen of 80×25 characters in VGA colours.

use super::{Look, SnakeView, garden_ground, words};
use crate::effects::lifetime;
use coilfire_core::{Direction, Point, Rect};
use coilfire_scene::{
    Align, Area, Cell, Color, Controls, Item, Moment, Presentation, Scene, Shape, TextRoom,
    TextScreen, Token, Vec2, points, vec2,
};
use std::time::Duration;

pub const DOS: Presentation = Presentation {
    tagline: "Race the clock to 240",
    goal: "Grow to 240 characters within four minutes, on each of three levels. The speed doubles \
           every 20 seconds.",
    items: &[
        Item {
            name: "Fruit",
            about: "10 points and four more characters",
            icon: |scene, area| icon(scene, area, &FRUITS[..3]),
            tokens: &[Token::new("♥", WHITE, MAGENTA), Token::new("♦", RED, YELLOW)],
        },
        Item {
            name: "Black fruit",
            about: "It blinks, and costs 20 points",
            icon: |scene, area| icon(scene, area, &[FLOOR, POISON[0], FLOOR]),
            tokens: &[Token::new("☻", BLACK, BRIGHT_RED)],
        },
        Item {
            name: "Hurdle",
            about: "Costs a life, like the border",
            icon: |scene, area| icon(scene, area, &[FLOOR, HURDLE, FLOOR]),
            tokens: &[Token::new("╬╬", DARK_GREY, GREY)],
        },
    ],
    controls: Controls::Turning,
    player_names: &words::PLAYER_NAMES,
    has_grid: false,
    slow_and_fast: None,
    editing: &super::brushes::DOS,
    show: |setup| super::show(setup, Look::Dos),
};

const BLACK: Color = Color::BLACK;
pub const BLUE: Color = Color::hex(0x0000aa);
const GREEN: Color = Color::hex(0x00aa00);
const CYAN: Color = Color::hex(0x00aaaa);
const RED: Color = Color::hex(0xaa0000);
const GREY: Color = Color::hex(0xaaaaaa);
const DARK_GREY: Color = Color::hex(0x555555);
const BRIGHT_GREEN: Color = Color::hex(0x55ff55);
const BRIGHT_CYAN: Color = Color::hex(0x55ffff);
const BRIGHT_RED: Color = Color::hex(0xff5555);
const MAGENTA: Color = Color::hex(0xff55ff);
const YELLOW: Color = Color::hex(0xffff55);
const WHITE: Color = Color::WHITE;

pub const FLOOR: Cell = Cell::blank(BLUE);
pub const HURDLE: Cell = Cell::new('╬', DARK_GREY, GREY);
const BODY: Cell = Cell::new('■', GREEN, BRIGHT_GREEN);
const SWALLOW: Cell = Cell::new('O', GREEN, YELLOW);
const CRASH: Cell = Cell::new('X', WHITE, RED);
const OTHER_BODIES: [char; 3] = ['o', '=', '+'];
const BONUS: Cell = Cell::new('$', BLACK, YELLOW);
const FRUITS: [Cell; 4] = [
    Cell::new('♥', WHITE, MAGENTA),
    Cell::new('♦', RED, YELLOW),
    Cell::new('♣', BLUE, BRIGHT_GREEN),
    Cell::new('♠', BLUE, BRIGHT_CYAN),
];
/// Black in both phases of its blink, on paper that shows it.
const POISON: [Cell; 2] = [Cell::new('☻', BLACK, BRIGHT_RED), Cell::new('☻', BLACK, WHITE)];
/// Without colours only a change from light paper to dark shows as a blink.
const STARK_POISON: [Cell; 2] = [Cell::new('☻', BLACK, RED), POISON[1]];
const BLINK: Duration = Duration::from_millis(400);

const COLUMNS: i32 = 80;
const HUD_ROWS: i32 = 2;
/// A character's proportions on a 4:3 monitor.
const CHARACTER: Vec2 = vec2(10.0, 24.0);

pub const fn portal(number: u8) -> Cell {
    Cell::new((b'0' + number) as char, BLACK, BRIGHT_CYAN)
}

fn icon(scene: &mut Scene, area: Area, cells: &[Cell]) {
    let mut screen = TextScreen::new(Point::new(cells.len() as i32, 1), BLUE);
    (0..).zip(cells).for_each(|(x, &cell)| screen.put(Point::new(x, 0), cell));
    scene.fill(area, 6.0, BLUE);
    scene.add(Shape::TextMode(area.grown(-3.0).fitting(vec2(30.0, 24.0)), screen));
}

pub fn scene(view: &SnakeView, moment: &Moment, room: Vec2) -> Scene {
    let board = &view.round().board;
    let size =
        Point::new((board.width() + 2).max(COLUMNS), (board.height() + 2 + HUD_ROWS).max(25));
    let mut screen = TextScreen::new(size, BLACK);
    let corner = Point::new((size.x - board.width()) / 2, (size.y + HUD_ROWS - board.height()) / 2);
    draw_board(&mut screen, view, moment, corner, 1, POISON);
    draw_hud(&mut screen, view);
    if let Some(best) = moment.best {
        screen.write(Point::new(14, 0), Align::Left, &format!("BEST {best:05}"), GREY);
    }

    // Like a monitor, it stretches to fill the room, but only so far.
    let natural = vec2(size.x as f32 * CHARACTER.x, size.y as f32 * CHARACTER.y);
    let stretch = ((room.x / room.y) / (natural.x / natural.y)).clamp(1.0, 1.4);
    let mut scene = Scene::new(vec2(natural.x * stretch, natural.y), BLACK);
    scene.add(Shape::TextMode(Area::of(scene.size), screen));
    scene
}

/// The same board in a terminal, as large as fits, under one line of figures.
pub fn text(view: &SnakeView, moment: &Moment, room: TextRoom) -> TextScreen {
    let cells = Point::new(view.round().board.width(), view.round().board.height());
    let zoom = ((room.size.x - 2) / cells.x).min((room.size.y - 3) / cells.y).max(1);
    // One row short, as under a status line, the figures move into the border.
    let hud_rows = i32::from(room.size.y != cells.y + 2);
    let size = Point::new((cells.x * zoom + 2).max(COLUMNS), cells.y * zoom + 2 + hud_rows);
    let mut screen = TextScreen::new(size, BLACK);
    draw_board(
        &mut screen,
        view,
        moment,
        Point::new((size.x - cells.x * zoom) / 2, hud_rows + 1),
        zoom,
        if room.rich { POISON } else { STARK_POISON },
    );
    screen.fill(Rect::new(0, 0, size.x, 1), Cell::blank(BLACK));

    let [[score, level], [length, time], _] = figures(view);
    let lives = format!("LIVES {} OF {}", view.round().snakes[0].lives, view.game.rules().lives);
    let middle = size.x / 2 - 3;
    let starts = [0, score.0.len() as i32 + 2, middle - length.0.len() as i32, middle + 2];
    for (x, (text, ink)) in starts.into_iter().zip([score, level, length, time]) {
        screen.write(Point::new(x, 0), Align::Left, &text, ink);
    }
    screen.write(Point::new(size.x - 1, 0), Align::Right, &lives, BRIGHT_RED);
    if let Some(best) = moment.best {
        screen.print(Point::new(2, size.y - 1), &format!(" BEST {best:05} "), BLACK, CYAN);
    }
    screen
}

/// Draws each cell as `zoom` by `zoom` characters, and the border around them.
fn draw_board(
    screen: &mut TextScreen,
    view: &SnakeView,
    moment: &Moment,
    corner: Point,
    zoom: i32,
    poison: [Cell; 2],
) {
    let (round, now) = (view.round(), view.now(moment));
    let (width, height) = (round.board.width(), round.board.height());
    let inside = Rect::new(0, 0, width * zoom, height * zoom);
    for at in points(inside.grown(1)) {
        let side = |at, end| usize::from(at >= 0) + usize::from(at == end);
        let frame = [['╔', '═', '╗'], ['║', ' ', '║'], ['╚', '═', '╝']];
        let glyph = frame[side(at.y, inside.h)][side(at.x, inside.w)];
        screen.put(
            corner + at,
            if glyph == ' ' { FLOOR } else { Cell::new(glyph, BRIGHT_CYAN, CYAN) },
        );
    }
    for (cell, way) in garden_ground::openings(&round.board) {
        let gap = Rect::square(corner + cell * zoom + way.step(), zoom);
        screen.fill(gap, Cell::new('·', BRIGHT_CYAN, BLUE));
        screen.fill(Rect::square(corner + cell * zoom, zoom), FLOOR);
    }
    // Drawn before the pieces, so that it never hides one.
    for bite in view.bites.iter().flatten().filter(|bite| lifetime(now, bite.time, 0.7).is_some()) {
        let (text, ink) = match bite.poison {
            true => (words::poison_cost(view.game.rules()), BRIGHT_RED),
            false => (format!("+{}", view.game.rules().apple_points), YELLOW),
        };
        let y = if bite.at.y > 0 { bite.at.y - 1 } else { 1 };
        let first = (bite.at.x + 1).min(width - text.len() as i32).max(0);
        screen.write(corner + Point::new(first, y) * zoom, Align::Left, &text, ink);
    }
    let mut put = |at: Point, cell| screen.fill(Rect::square(corner + at * zoom, zoom), cell);
    view.layout().walls.iter().for_each(|&wall| put(wall, HURDLE));
    for pair in round.board.portals() {
        pair.ends.into_iter().for_each(|end| put(end, portal(pair.number)));
    }
    round.bonus.into_iter().for_each(|bonus| put(bonus.at, BONUS));
    if let Some(at) = round.apple {
        put(at, FRUITS[(at.x + at.y) as usize % FRUITS.len()]);
    }
    if let Some(at) = round.poison {
        put(at, poison[(now.as_millis() / BLINK.as_millis() % 2) as usize]);
    }
    for (player, snake) in round.snakes.iter().enumerate() {
        if view.presence(player, moment) < 1.0 {
            continue;
        }
        let body =
            player.checked_sub(1).map_or(BODY, |other| Cell { glyph: OTHER_BODIES[other], ..BODY });
        let swallowed = view.bites[player].filter(|bite| !bite.poison).map(|bite| bite.at);
        for &cell in &snake.body {
            put(cell, if Some(cell) == swallowed { SWALLOW } else { body });
        }
        let head = match view.facing(player, moment) {
            Direction::Up => '▲',
            Direction::Down => '▼',
            Direction::Left => '◄',
            _ => '►',
        };
        put(snake.head(), Cell::new(head, RED, YELLOW));
        view.crash_site(player).into_iter().for_each(|site| put(site, CRASH));
    }
}

/// Two lines each for the left, the centre and the right.
fn figures(view: &SnakeView) -> [[(String, Color); 2]; 3] {
    let (round, rules) = (view.round(), view.game.rules());
    let snake = &round.snakes[0];
    let time_left = round.time_left(rules);
    // Rounded up, so that the clock reads 0:00 only when it has run out.
    let clock = time_left.map_or(Duration::from_nanos(round.clock_ns), |left| {
        left + Duration::from_nanos(999_999_999)
    });
    let hurry = time_left.is_some_and(|left| left.as_secs() < 30);
    let hearts = "♥".repeat(snake.lives.min(5) as usize);

    let progress = match view.rules().goal_apples {
        0 => format!("SIZE {}/{}", snake.length(), round.max_length),
        goal => format!("FRUIT {}/{goal}", snake.apples),
    };

    let left = [
        (format!("SCORE {:05}", snake.score), YELLOW),
        (format!("LEVEL {}/{}", round.level, view.game.levels.len()), WHITE),
    ];
    let centre = [
        (progress, BRIGHT_GREEN),
        (
            format!("TIME {}  SPEED {}", coilfire_scene::clock(clock), round.speed),
            if hurry { BRIGHT_RED } else { BRIGHT_CYAN },
        ),
    ];
    let right = [
        (format!("TOTAL LIVES {}", rules.lives), WHITE),
        (format!("{hearts} LIVES LEFT {}", snake.lives), BRIGHT_RED),
    ];
    [left, centre, right]
}

fn draw_hud(screen: &mut TextScreen, view: &SnakeView) {
    let ([left, centre, right], width) = (figures(view), screen.size().x);
    let columns = [
        (1, Align::Left, left),
        (width / 2, Align::Centre, centre),
        (width - 2, Align::Right, right),
    ];
    for (x, align, lines) in columns {
        for (y, (text, ink)) in (0..).zip(lines) {
            screen.write(Point::new(x, y), align, &text, ink);
        }
    }
}
