//! Snake Sprint as a text-mode screen of 80×25 characters in VGA colours.

use super::{frame::Frame, messages};
use crate::{effects::lifetime, snake::SnakeGame};
use coilfire_core::{Direction, Point, Rect};
use coilfire_locale::{columns, t};
use coilfire_scene::{
    Align, Area, Cell, Color, Item, Scene, Shape, TextRoom, TextScreen, Token, Vec2, clock, vec2,
};
use std::time::Duration;

pub const ITEMS: &[Item] = &[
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
];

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
const BODIES: [char; 4] = ['■', 'o', '=', '+'];
const SWALLOW: Cell = Cell::new('O', GREEN, YELLOW);
const CRASH: Cell = Cell::new('X', WHITE, RED);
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
const MONOCHROME_POISON: [Cell; 2] = [Cell::new('☻', BLACK, RED), POISON[1]];
const BLINK: Duration = Duration::from_millis(400);

const COLUMNS: i32 = 80;
const HUD_ROWS: i32 = 2;
/// A character's proportions on a 4:3 monitor.
const CHARACTER: Vec2 = vec2(10.0, 24.0);

/// A row of characters that fills `area`.
pub fn characters(area: Area, cells: &[Cell]) -> Shape {
    let mut screen = TextScreen::new(Point::new(cells.len() as i32, 1), BLUE);
    for (x, &cell) in (0..).zip(cells) {
        screen.put(Point::new(x, 0), cell);
    }
    Shape::TextMode(area, screen)
}

fn icon(scene: &mut Scene, area: Area, cells: &[Cell]) {
    scene.fill(area, 6.0, BLUE);
    scene.add(characters(area.grown(-3.0).fitting(vec2(30.0, 24.0)), cells));
}

pub fn scene(frame: Frame, room: Vec2) -> Scene {
    let cells = frame.board_size();
    let size = Point::new((cells.x + 2).max(COLUMNS), (cells.y + 2 + HUD_ROWS).max(25));
    let mut screen = TextScreen::new(size, BLACK);
    let corner = Point::new((size.x - cells.x) / 2, (size.y + HUD_ROWS - cells.y) / 2);
    draw_board(&mut screen, frame, corner, 1, POISON);
    draw_hud(&mut screen, frame.game);
    if let Some(best) = frame.params.best {
        screen.write(
            Point::new(14, 0),
            Align::Left,
            &t!("snake-best", best = format!("{best:05}")),
            GREY,
        );
    }

    // Like a monitor, it stretches to fill the room, but only so far.
    let natural = vec2(size.x as f32 * CHARACTER.x, size.y as f32 * CHARACTER.y);
    let stretch = ((room.x / room.y) / (natural.x / natural.y)).clamp(1.0, 1.4);
    let mut scene = Scene::new(vec2(natural.x * stretch, natural.y), BLACK);
    scene.add(Shape::TextMode(Area::of(scene.size), screen));
    scene
}

/// The same board in a terminal, as large as fits, under one line of figures.
pub fn text(frame: Frame, room: TextRoom) -> TextScreen {
    let (game, cells) = (frame.game, frame.board_size());
    let zoom = ((room.size.x - 2) / cells.x).min((room.size.y - 3) / cells.y).max(1);
    // The strip under the room can take the border too. One row short even so, as under a
    // status line, the figures move into the border.
    let hud_rows = i32::from(room.size.y != cells.y);
    let size = Point::new((cells.x * zoom + 2).max(COLUMNS), cells.y * zoom + 2 + hud_rows);
    let mut screen = TextScreen::new(size, BLACK);
    let corner = Point::new((size.x - cells.x * zoom) / 2, hud_rows + 1);
    let poison = if room.rich { POISON } else { MONOCHROME_POISON };
    draw_board(&mut screen, frame, corner, zoom, poison);
    screen.fill(Rect::new(0, 0, size.x, 1), Cell::blank(BLACK));

    let [[score, level], [length, time], _] = figures(game);
    let lives = t!("snake-lives-of", lives = game.snakes()[0].lives, total = game.rules().lives);
    let middle = size.x / 2 - 3;
    let starts = [0, columns(&score.0) as i32 + 2, middle - columns(&length.0) as i32, middle + 2];
    for (x, (text, ink)) in starts.into_iter().zip([score, level, length, time]) {
        screen.write(Point::new(x, 0), Align::Left, &text, ink);
    }
    screen.write(Point::new(size.x - 1, 0), Align::Right, &lives, BRIGHT_RED);
    if let Some(best) = frame.params.best {
        screen.print(Point::new(2, size.y - 1), &format!(" BEST {best:05} "), BLACK, CYAN);
    }
    screen
}

/// Draws each cell as `zoom` by `zoom` characters, and the border around them.
fn draw_board(screen: &mut TextScreen, frame: Frame, corner: Point, zoom: i32, poison: [Cell; 2]) {
    let (game, now) = (frame.game, frame.now());
    let Point { x: width, y: height } = frame.board_size();
    let inside = Rect::new(0, 0, width * zoom, height * zoom);
    for at in inside.grown(1).points() {
        let side = |at, end| usize::from(at >= 0) + usize::from(at == end);
        let border = [['╔', '═', '╗'], ['║', ' ', '║'], ['╚', '═', '╝']];
        let glyph = border[side(at.y, inside.h)][side(at.x, inside.w)];
        let cell = if glyph == ' ' { FLOOR } else { Cell::new(glyph, BRIGHT_CYAN, CYAN) };
        screen.put(corner + at, cell);
    }
    for (cell, dir) in frame.open_edges() {
        let gap = Rect::square(corner + cell * zoom + dir.step(), zoom);
        screen.fill(gap, Cell::new('·', BRIGHT_CYAN, BLUE));
        screen.fill(Rect::square(corner + cell * zoom, zoom), FLOOR);
    }
    // Drawn before the pieces, so that it never hides one.
    for bite in frame.bites().filter(|bite| lifetime(now, bite.time, 0.7).is_some()) {
        let (text, ink) = if bite.poison {
            (messages::poison_cost(game.rules()), BRIGHT_RED)
        } else {
            (format!("+{}", game.rules().apple_points), YELLOW)
        };
        let y = if bite.at.y > 0 { bite.at.y - 1 } else { 1 };
        let first = (bite.at.x + 1).min(width - text.len() as i32).max(0);
        screen.write(corner + Point::new(first, y) * zoom, Align::Left, &text, ink);
    }
    let mut put = |at: Point, cell| screen.fill(Rect::square(corner + at * zoom, zoom), cell);
    for &wall in &game.layout().walls {
        put(wall, HURDLE);
    }
    for portal in game.board().portals() {
        for end in portal.ends {
            put(end, Cell::new((b'0' + portal.number) as char, BLACK, BRIGHT_CYAN));
        }
    }
    for (index, cell) in frame.ghost_cells().enumerate() {
        put(cell, Cell::new(if index == 0 { 'o' } else { '~' }, GREY, BLUE));
    }
    if let Some((at, _)) = game.bonus() {
        put(at, BONUS);
    }
    if let Some(at) = game.apple() {
        put(at, FRUITS[(at.x + at.y) as usize % FRUITS.len()]);
    }
    if let Some(at) = game.poison() {
        put(at, poison[(now.as_millis() / BLINK.as_millis() % 2) as usize]);
    }
    for (player, snake) in frame.opaque_snakes() {
        let colors = frame.reward_skin().map(|skin| (skin.link, skin.color));
        let (ink, paper) = colors.unwrap_or((GREEN, BRIGHT_GREEN));
        let body = Cell::new(BODIES[player], ink, paper);
        let bite = frame.view.snakes[player].last_bite;
        let swallowed = bite.filter(|bite| !bite.poison).map(|bite| bite.at);
        for &cell in &snake.body {
            put(cell, if Some(cell) == swallowed { SWALLOW } else { body });
        }
        let head = match frame.facing(player) {
            Direction::Up => '▲',
            Direction::Down => '▼',
            Direction::Left => '◄',
            _ => '►',
        };
        put(snake.head(), Cell::new(head, RED, YELLOW));
        if let Some(site) = frame.crash_site(player) {
            put(site, CRASH);
        }
    }
}

/// Two lines each for the left, the centre and the right.
fn figures(game: &SnakeGame) -> [[(String, Color); 2]; 3] {
    let (round, rules, snake) = (game.round, game.rules(), &game.snakes()[0]);
    // Rounded up, so that the clock reads 0:00 only when it has run out.
    let time_left = game.time_left().map(|left| left + Duration::from_nanos(999_999_999));
    let time = clock(time_left.unwrap_or(Duration::from_nanos(round.clock_ns)));
    let hurry = game.time_left().is_some_and(|left| left.as_secs() < 30);
    let hearts = "♥".repeat(snake.lives.min(5) as usize);

    let progress = match rules.goal_apples {
        0 => t!("snake-size", length = snake.length(), max_length = round.max_length),
        goal => t!("snake-fruit", apples = snake.apples, goal),
    };

    let score = (t!("snake-score", score = format!("{:05}", snake.score)), YELLOW);
    let level = (t!("snake-level", level = round.level, levels = game.layouts.count()), WHITE);
    let time_ink = if hurry { BRIGHT_RED } else { BRIGHT_CYAN };
    let time = (t!("snake-time-speed", time, speed = round.speed), time_ink);
    let total_lives = (t!("snake-total-lives", lives = rules.lives), WHITE);
    let lives = (t!("snake-lives-left", hearts, lives = snake.lives), BRIGHT_RED);
    [[score, level], [(progress, BRIGHT_GREEN), time], [total_lives, lives]]
}

fn draw_hud(screen: &mut TextScreen, game: &SnakeGame) {
    let width = screen.size().x;
    let columns = [(1, Align::Left), (width / 2, Align::Centre), (width - 2, Align::Right)];
    for ((x, align), lines) in columns.into_iter().zip(figures(game)) {
        for (y, (text, ink)) in (0..).zip(lines) {
            screen.write(Point::new(x, y), align, &text, ink);
        }
    }
}
