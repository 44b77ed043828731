//! Snake's board in a terminal. A cell is two columns wide, or a disc of dots where there is room.

use super::{SnakeView, garden::LAWN, garden_hud::PLAYER_COLORS, words::PLAYER_NAMES};
use crate::snake::Snake;
use coilfire_core::{Direction, Game, Point, Rect};
use coilfire_scene::{Align, Color, Moment, TextRoom, TextScreen, Token, palette, points};

pub const APPLE: Token = Token::new("●'", Color::hex(0x2c6b1e), Color::hex(0xc4f54e));
pub const TOADSTOOL: Token = Token::new("><", Color::WHITE, Color::hex(0x9a4fe0));
pub const HEAD: Token = Token::new(" :", Color::WHITE, palette::RED);
pub const BODIES: [Token; 2] =
    [Token::new("()", GRID, palette::GREEN), Token::new("[]", Color::hex(0x123a70), palette::BLUE)];
const HEADS: [Color; 2] = [palette::RED, Color::hex(0xb5dcff)];
const FENCE: Token = Token::new("  ", FENCE_COLOR, FENCE_COLOR);
const FENCE_COLOR: Color = Color::hex(0x5d7196);
const CRASH: Token = Token::new("XX", palette::NIGHT, palette::GOLD);
/// Also the green snake's ink, so that a move sends one colour fewer.
const GRID: Color = Color::hex(0x325648);
/// The columns that the line of figures needs.
const HUD_WIDTH: i32 = 60;

struct Lawn {
    screen: TextScreen,
    /// The first cell's corner, in dots.
    corner: Point,
    /// A cell's side, in dots.
    side: i32,
    /// Whether pieces are drawn in dots, and not as two letters.
    in_dots: bool,
}

impl Lawn {
    fn square(&self, cell: Point) -> Rect {
        Rect::square(self.corner + cell * self.side, self.side)
    }

    fn token(&mut self, cell: Point, token: Token) {
        let square = self.square(cell);
        for at in points(Rect::new(0, 0, self.side / 2, self.side / 2)) {
            self.screen.token(Point::new(square.x + 2 * at.x, square.y / 2 + at.y), token);
        }
    }

    /// A piece as its token, or as a disc in the token's paper with `marks` in its ink.
    fn piece(&mut self, cell: Point, token: Token, marks: &[Point]) {
        if !self.in_dots {
            return self.token(cell, token);
        }
        let square = self.square(cell);
        self.screen.disc(square, token.paper);
        for &mark in marks {
            // Marks are given on a square of 4 dots.
            let scaled = |at: i32| {
                if at < 2 { at * self.side / 4 } else { self.side - 1 - (3 - at) * self.side / 4 }
            };
            self.screen
                .dot(square.corner() + Point::new(scaled(mark.x), scaled(mark.y)), token.ink);
        }
    }
}

const fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

pub fn text(view: &SnakeView, moment: &Moment, room: TextRoom) -> TextScreen {
    let round = view.round();
    let cells = at(round.board.width(), round.board.height());
    let fits = ((room.size.x - 4) / cells.x).min((room.size.y - 3) * 2 / cells.y);
    let in_dots = room.rich && fits >= 4;
    let side = if in_dots { fits } else { (fits / 2 * 2).max(2) };
    let size = at((cells.x * side + 4).max(HUD_WIDTH), (cells.y * side + 1) / 2 + 3);
    let corner = at((size.x - cells.x * side) / 2, 4);
    let mut lawn = Lawn { screen: TextScreen::new(size, palette::NIGHT), corner, side, in_dots };

    let area = Rect::new(corner.x, corner.y, cells.x * side, cells.y * side);
    lawn.screen.dots(area.grown(if room.unicode { 1 } else { 2 }), FENCE_COLOR);
    lawn.screen.dots(area, LAWN);
    for cell in points(Rect::new(0, 0, cells.x, cells.y)).filter(|_| moment.grid) {
        let square = lawn.square(cell);
        if !in_dots {
            lawn.screen.print(at(square.x, square.y / 2), "·", GRID, LAWN);
        } else if (cell.x + cell.y) % 2 == 1 {
            lawn.screen.dots(square, Color::hex(0x213633));
        }
    }
    for &wall in &view.game.layout(round.level).walls {
        lawn.screen.dots(lawn.square(wall), FENCE.paper);
    }
    round.apple.into_iter().for_each(|cell| lawn.piece(cell, APPLE, &[at(2, 0), at(3, 0)]));
    let spots = [at(1, 0), at(0, 2), at(2, 2), at(3, 1)];
    round.poison.into_iter().for_each(|cell| lawn.piece(cell, TOADSTOOL, &spots));
    for (player, snake) in round.snakes.iter().enumerate() {
        draw_snake(&mut lawn, snake, player, view.facing(player, moment));
    }
    for site in (0..round.snakes.len()).filter_map(|player| view.crash_site(player)) {
        lawn.piece(site, CRASH, &[at(1, 1), at(2, 2), at(1, 2), at(2, 1)]);
    }
    draw_hud(&mut lawn.screen, view, moment);
    lawn.screen
}

fn draw_snake(lawn: &mut Lawn, snake: &Snake, player: usize, facing: Direction) {
    let marks = [at(1, 1), at(2, 2)];
    snake
        .body
        .iter()
        .skip(1)
        .for_each(|&cell| lawn.piece(cell, BODIES[player], &marks[..2 * player]));
    let (text, eyes) = match facing {
        Direction::Up => ("''", [at(0, 1), at(3, 1)]),
        Direction::Down => ("..", [at(0, 2), at(3, 2)]),
        Direction::Left => (": ", [at(1, 0), at(1, 3)]),
        _ => (HEAD.text, [at(2, 0), at(2, 3)]),
    };
    let ink = if player == 0 { HEAD.ink } else { palette::NIGHT };
    lawn.piece(snake.head(), Token::new(text, ink, HEADS[player]), &eyes);
}

fn draw_hud(screen: &mut TextScreen, view: &SnakeView, moment: &Moment) {
    let (round, rules, width) = (view.round(), view.game.rules(), screen.size().x);
    let duel = view.game.players() > 1;
    for (player, snake) in round.snakes.iter().enumerate() {
        let lives = match snake.lives {
            _ if rules.lives == 1 => String::new(),
            lives @ ..=5 => format!("  {}", "♥".repeat(lives as usize)),
            lives => format!("  ♥{lives}"),
        };
        let name = if duel {
            format!("{} {}", BODIES[player].text, PLAYER_NAMES[player])
        } else {
            "Score".into()
        };
        let (x, align) = if player == 0 { (1, Align::Left) } else { (width - 2, Align::Right) };
        screen.write(
            at(x, 0),
            align,
            &format!("{name} {}{lives}", snake.score),
            PLAYER_COLORS[player],
        );
    }
    let title = match (rules.goal_score, moment.best) {
        (0, Some(best)) => format!("Best {best}"),
        (0, None) => view.mode.title.into(),
        (goal, _) => format!("First to {goal}"),
    };
    screen.write(at(width / 2 - 2 * i32::from(!duel), 0), Align::Centre, &title, palette::MUTED);
    if !duel {
        let (length, speed) = (round.snakes[0].length(), round.speed);
        let figures = format!("Length {length}/{}  Speed {speed}", round.max_length);
        screen.write(at(width - 2, 0), Align::Right, &figures, palette::TEXT);
    }
}
