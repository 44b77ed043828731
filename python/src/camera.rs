//! Pictures of an episode, as the window draws them.

use crate::{config::Config, runner::Log};
use coilfire_core::Playable;
use coilfire_media::{Canvas, Renderer};
use coilfire_scene::{FrameParams, GameView, Vec2, vec2};
use std::cell::RefCell;

/// The room that a board has in a new window.
const ROOM: Vec2 = vec2(800.0, 600.0);
/// The width and height of `render`'s picture.
pub const RENDER_SIZE: [u16; 2] = [800, 600];

thread_local! {
    /// One for all of a thread's boards, which share its cache of sprites.
    static RENDERER: RefCell<Renderer> = RefCell::default();
}

/// It plays the episode again under a view, so an episode that nobody looks at pays nothing.
#[derive(Clone)]
pub struct Camera {
    game: Box<dyn Playable>,
    view: GameView,
}

impl Camera {
    pub fn new(config: &Config, game: &dyn Playable, seed: u64) -> Self {
        let mut game = game.snapshot();
        game.restart(seed);
        let view = (config.entry.presentation.view)(&*game, &config.setup.clone().with_seed(seed));
        Self { game, view }
    }

    pub fn follow(&mut self, log: &Log) {
        for inputs in log.ticks(self.game.players(), self.game.ticks()) {
            self.game.tick_observed(&inputs, &mut self.view);
        }
        // An agent must see the board that its next action is for, and not how a round ended.
        self.view.start_round(&*self.game);
    }

    /// Writes red, green and blue bytes. For an agent's `seat` there are no shakes or sparks.
    pub fn draw(&self, seat: Option<usize>, [width, height]: [u16; 2], rgb: &mut [u8]) {
        let params = FrameParams {
            since_tick: self.game.tick_length(),
            reduced_motion: seat.is_some(),
            own_seats: seat.into_iter().collect(),
            ..FrameParams::default()
        };
        let scene = self.view.of(&*self.game).scene(&params, ROOM);
        let (width, height) = (width.into(), height.into());
        let mut pixels = vec![0; rgb.len() / 3];
        RENDERER.with_borrow_mut(|renderer| {
            renderer.prepare(&scene, width, height);
            renderer.draw(&mut Canvas { pixels: &mut pixels, width, height, age: 0 });
        });
        for (bytes, pixel) in rgb.chunks_exact_mut(3).zip(pixels) {
            bytes.copy_from_slice(&pixel.to_be_bytes()[1..]);
        }
    }
}
