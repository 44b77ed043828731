use coilfire_media::{Canvas, PixelRect, Renderer};
use coilfire_scene::{FrameParams, Scene, Vec2, vec2};
use coilfire_shell::ReplayPlayer;

/// The room that a board has in a new window.
const ROOM: Vec2 = vec2(800.0, 600.0);

/// Draws a replay's board, with no controls over it.
pub struct Camera {
    pub width: u16,
    pub height: u16,
    pub pixels: Vec<u32>,
    renderer: Renderer,
}

fn scene_of(player: &ReplayPlayer) -> Scene {
    let options = player.session.entry.view_options.iter().map(|option| option.id).collect();
    let params = FrameParams { since_tick: player.since_tick, options, ..FrameParams::default() };
    player.board().scene(&params, ROOM)
}

impl Camera {
    pub fn new(player: &ReplayPlayer, width: u16) -> Self {
        let size = scene_of(player).size;
        let height = (f32::from(width) * (size.y / size.x).clamp(0.1, 2.0)).round() as u16;
        let pixels = vec![0; usize::from(width) * usize::from(height)];
        Self { width, height, pixels, renderer: Renderer::default() }
    }

    /// Brings the pixels up to date, and returns where they may have changed.
    pub fn render(&mut self, player: &ReplayPlayer) -> Vec<PixelRect> {
        let (width, height) = (self.width.into(), self.height.into());
        self.renderer.prepare(&scene_of(player), width, height);
        self.renderer.draw(&mut Canvas { pixels: &mut self.pixels, width, height, age: 1 })
    }

    /// Makes the next shot a full one.
    pub fn invalidate(&mut self) {
        self.renderer.invalidate();
    }
}
