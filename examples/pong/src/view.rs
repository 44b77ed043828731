//! Pictures and sounds. A view may use floats, since nothing here can change the game.

use crate::game::{COURT, Event, Pong, RADIUS};
use coilfire::plugin::{Wave::*, palette::*, *};

pub const NAMES: [&str; 2] = ["Green", "Blue"];
const COLORS: [Color; 2] = [GREEN, BLUE];
const FLOOR: Color = Color::hex(0x1a2b33);
const LINES: Color = Color::hex(0x2f4a55);

static BOUNCE: Sound = Sound::new("bounce", &[Tone::new(Square, 245.0, 50, 0.15)]);
static RETURN: Sound = Sound::new("return", &[Tone::new(Square, 490.0, 70, 0.2)]);
static POINT: Sound = Sound::new("point", &[Tone::new(Reed, 330.0, 350, 0.25).gliding_to(110.0)]);
static WIN: Sound = Sound::new("win", &[NOTE, NOTE.after(130), NOTE.gliding_to(1046.0).after(260)]);
const NOTE: Tone = Tone::new(Reed, 523.0, 300, 0.2);

pub const ITEMS: &[Item] = &[Item::new(
    "Ball",
    "Flies steeper off a paddle's end",
    |scene, area| piece(scene, area.grown(-area.w / 4.0), GOLD),
    &[Token::new("  ", GOLD, GOLD)],
)];

/// A rounded box with a shadow and an outline.
fn piece(scene: &mut Scene, area: Area, color: Color) {
    scene.fill(area.moved(vec2(3.0, 5.0)), area.w / 2.0, Color::BLACK.faded(0.3));
    scene.fill(area, area.w / 2.0, color);
    scene.outline(area, area.w / 2.0, 2.5, color.mixed(Color::BLACK, 0.35));
}

/// The paddles and the ball.
fn pieces(game: &Pong) -> [(Rect, Color); 3] {
    let length = game.rules.paddle_length;
    let paddle = |x, side: usize| Rect::new(x, game.paddles[side] - length / 2, 20, length);
    let ball = Rect::square(game.ball, 0).grown(RADIUS);
    [(paddle(20, 0), COLORS[0]), (paddle(760, 1), COLORS[1]), (ball, GOLD)]
}

fn net() -> impl Iterator<Item = (Rect, Color)> {
    (20..COURT.h).step_by(40).map(|y| (Rect::new(397, y, 6, 20), LINES))
}

fn caption(side: usize, params: &FrameParams) -> String {
    let keys = params.key_names.get(side).map(|keys| format!(" · {keys}"));
    format!("{}{}", NAMES[side], keys.unwrap_or_default()).to_uppercase()
}

#[derive(Clone)]
pub struct PongView {
    /// Where the pieces were a tick ago, to glide from.
    before: [(Rect, Color); 3],
    /// The latest sparks: when, where, and how far they fly.
    sparks: Option<(std::time::Duration, Vec2, f32)>,
}

impl View for PongView {
    type Game = Pong;

    fn new(game: &Pong, _: &Setup) -> Self {
        Self { before: pieces(game), sparks: None }
    }

    fn before_tick(&mut self, game: &Pong) {
        self.before = pieces(game);
    }

    fn after_tick(&mut self, game: &Pong, cues: &mut Vec<Cue>) {
        let (sound, reach) = match game.event {
            None => return,
            Some(Event::Bounce) => (&BOUNCE, 20.0),
            Some(Event::Return) => (&RETURN, 45.0),
            Some(Event::Point) if game.winner().is_some() => (&WIN, 600.0),
            Some(Event::Point) => (&POINT, 140.0),
        };
        let [.., (ball, _)] = self.before;
        cues.push(sound.cue().from_position(ball.x, COURT.w));
        self.sparks = Some((game.time(), ball.centre().into(), reach));
        if game.event == Some(Event::Point) {
            self.before = pieces(game); // The next ball must not glide to the middle.
        }
    }

    fn scene(&self, game: &Pong, params: &FrameParams, _room: Vec2) -> Scene {
        let (glided, now) = (params.interpolation(game), game.time() + params.since_tick);
        let mut scene = Scene::new(vec2(840.0, 550.0), NIGHT);
        // From here on, 0, 0 is the court's corner.
        scene.offset = vec2(20.0, 108.0);
        scene.fill(COURT.into(), 8.0, FLOOR);
        scene.ring(COURT.centre().into(), 80.0, 4.0, LINES);
        scene.outline(Area::from(COURT).grown(4.0), 12.0, 4.0, EDGE);
        for (dash, color) in net() {
            scene.fill(dash.into(), 3.0, color);
        }
        let label = |text, x, y, size, color| Label::new(text, vec2(x, y), size, color).bold();
        let goal = format!("First to {}", game.rules.points_to_win);
        scene.add(label(goal, 400.0, -44.0, 18.0, MUTED).centred());
        for (side, x) in [200.0, 600.0].into_iter().enumerate() {
            scene.add(label(caption(side, params), x, -84.0, 14.0, COLORS[side]).centred());
            scene.add(label(game.points[side].to_string(), x, -44.0, 52.0, TEXT).centred());
        }
        for ((from, _), (to, color)) in self.before.into_iter().zip(pieces(game)) {
            let way_back = Vec2::from(from.corner() - to.corner());
            piece(&mut scene, Area::from(to).moved(way_back * (1.0 - glided)), color);
        }
        if let Some((born, at, reach)) = self.sparks.filter(|_| !params.reduced_motion) {
            let age = now.saturating_sub(born).as_secs_f32() * 14.0 / reach.sqrt();
            for spark in (0..16).filter(|_| age < 1.0) {
                let way = Vec2::pointing(spark as f32 / 16.0) * (1.0 - 0.3 * (spark % 2) as f32);
                scene.disc(at + way * reach * age.sqrt(), reach.cbrt() * (1.0 - age), GOLD);
            }
        }
        scene
    }

    fn text(&self, game: &Pong, params: &FrameParams, room: TextRoom) -> TextScreen {
        let Point { x: columns, y: rows } = room.size;
        let mut screen = TextScreen::new(room.size, NIGHT);
        for (side, x) in [columns / 4, columns * 3 / 4].into_iter().enumerate() {
            let text = format!("{}   {}", caption(side, params), game.points[side]);
            screen.write(Point::new(x, 0), Align::Centre, &text, COLORS[side]);
        }
        for y in [1, rows - 1] {
            screen.write(Point::new(0, y), Align::Left, &"━".repeat(columns as usize), MUTED);
        }
        screen.paste(Point::new(0, 2), &self.sketch(game).in_dots(Point::new(columns, rows - 3)));
        screen
    }

    fn sketch(&self, game: &Pong) -> Sketch {
        let boxes = net().chain(pieces(game)).collect();
        Sketch { size: Point::new(COURT.w, COURT.h), floor: FLOOR, boxes }
    }

    fn verdict(&self, game: &Pong) -> Verdict {
        let winner = usize::from(game.points[1] > game.points[0]);
        let reason = format!("{} to {}", game.points[winner], game.points[1 - winner]);
        Verdict::new(format!("{} WINS", NAMES[winner].to_uppercase()), reason, true)
            .with_figure(NAMES[0], game.score(0))
            .with_figure(NAMES[1], game.score(1))
    }
}
