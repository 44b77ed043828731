use coilfire_media::{Canvas, Fonts, PixelRect, Renderer};
use coilfire_scene::{Area, FrameParams, Label, Scene, Shape, Vec2, palette, vec2};
use coilfire_shell::ReplayPlayer;

/// The room that a board has in a new window.
const ROOM: Vec2 = vec2(800.0, 600.0);
/// The height of a caption's row, as a share of the board's width.
const CAPTION_SHARE: f32 = 0.032;

/// Draws a replay's board and its captions, with no controls over it.
pub struct Camera {
    pub width: u16,
    pub height: u16,
    pub pixels: Vec<u32>,
    renderer: Renderer,
    fonts: Fonts,
}

fn scene_of(player: &ReplayPlayer, fonts: &Fonts) -> Scene {
    let options = player.session.entry.view_options.iter().map(|option| option.id).collect();
    let (since_tick, key_names) = (player.since_tick, player.names());
    let params = FrameParams { since_tick, key_names, options, ..FrameParams::default() };
    let (board, captions) = (player.board().scene(&params, ROOM), player.captions());
    if captions.is_empty() { board } else { with_captions(board, captions, fonts) }
}

fn with_captions(board: Scene, captions: Vec<String>, fonts: &Fonts) -> Scene {
    let (size, row) = (board.size, board.size.x * CAPTION_SHARE);
    let band = row * (captions.len() as f32 + 0.4);
    let mut scene = Scene::new(size + vec2(0.0, band), board.background);
    scene.add(Shape::Inset(Area::of(size), board));
    for (index, caption) in captions.into_iter().enumerate() {
        let full = row * 0.65;
        let fitted = full * ((size.x - 2.0 * row) / fonts.width(&caption, full, false)).min(1.0);
        let at = vec2(row, size.y + row * (index as f32 + 0.6));
        scene.add(Label::new(caption, at, fitted, palette::TEXT));
    }
    scene
}

impl Camera {
    pub fn new(player: &ReplayPlayer, width: u16) -> Self {
        let fonts = Fonts::default();
        let size = scene_of(player, &fonts).size;
        let height = (f32::from(width) * (size.y / size.x).clamp(0.1, 2.0)).round() as u16;
        let pixels = vec![0; usize::from(width) * usize::from(height)];
        Self { width, height, pixels, renderer: Renderer::default(), fonts }
    }

    /// Brings the pixels up to date, and returns where they may have changed.
    pub fn render(&mut self, player: &ReplayPlayer) -> Vec<PixelRect> {
        let (width, height) = (self.width.into(), self.height.into());
        self.renderer.prepare(&scene_of(player, &self.fonts), width, height);
        self.renderer.draw(&mut Canvas { pixels: &mut self.pixels, width, height, age: 1 })
    }

    /// Makes the next shot a full one.
    pub fn invalidate(&mut self) {
        self.renderer.invalidate();
    }
}
