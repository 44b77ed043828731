//! Draws only what changed.
//!
//! The frame is cut into tiles, and each tile gets a hash of the items that touch it. A tile whose
//! hash is the same as when the canvas was last drawn is left alone. So views describe the whole
//! picture every frame and never think about what is dirty.

use crate::{
    cache::RasterCache,
    canvas::{Canvas, premultiplied},
    display_list::{self, DisplayItem},
    raster::PixelRect,
};
use coilfire_scene::{Area, Color, Scene, vec2};
use std::collections::VecDeque;

const TILE: i32 = 32;
/// Window systems take turns with up to this many buffers.
const MAX_BUFFER_AGE: usize = 3;

/// Starts from the topmost item that hides most of the run, and then draws what is left beside it.
fn draw_run(items: &[&DisplayItem], run: PixelRect, canvas: &mut Canvas) {
    if run.is_empty() {
        return;
    }
    let occluder = items.iter().enumerate().rev().find_map(|(index, item)| {
        let part = run.intersection(item.visible);
        let covers_most = part.height() == run.height() && part.width() * 2 > run.width();
        (covers_most && item.is_opaque()).then_some((index, part))
    });
    let (lowest, part) = occluder.unwrap_or((0, run));
    for item in &items[lowest..] {
        item.draw(canvas, part);
    }
    draw_run(items, PixelRect { right: part.left, ..run }, canvas);
    draw_run(items, PixelRect { left: part.right, ..run }, canvas);
}

#[derive(Default)]
pub struct Renderer {
    pub(crate) rasters: RasterCache,
    frame: PixelRect,
    pub(crate) items: Vec<DisplayItem>,
    /// For each brightness, the pixel that the LCD theme shows, while that is on.
    lcd: Option<[u32; 256]>,
    tiles: Vec<u64>,
    /// The tile hashes of the frames that were drawn, the latest first.
    history: VecDeque<Vec<u64>>,
}

impl Renderer {
    /// Takes in the next picture, and says whether it differs from the last that was drawn.
    pub fn prepare(&mut self, scene: &Scene, width: u32, height: u32) -> bool {
        let frame = PixelRect::new(0, 0, width as i32, height as i32);
        if frame != self.frame {
            self.frame = frame;
            self.invalidate();
        }
        self.items.clear();
        let area = Area::of(vec2(width as f32, height as f32));
        display_list::flatten(scene, area, frame, &mut self.rasters, &mut self.items);
        self.rasters.end_frame();

        let columns = self.columns();
        self.tiles = vec![0; columns * height.div_ceil(TILE as u32) as usize];
        for item in &self.items {
            let rect = item.visible;
            let content_hash = item.content_hash();
            let (left, right) = ((rect.left / TILE) as usize, ((rect.right - 1) / TILE) as usize);
            for row in (rect.top / TILE) as usize..=((rect.bottom - 1) / TILE) as usize {
                for tile in &mut self.tiles[row * columns..][left..=right] {
                    *tile =
                        (tile.rotate_left(5) ^ content_hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            }
        }
        self.history.front() != Some(&self.tiles)
    }

    /// Draws the prepared picture, and returns where it differs from the one before.
    pub fn draw(&mut self, canvas: &mut Canvas) -> Vec<PixelRect> {
        assert_eq!(self.frame, PixelRect::new(0, 0, canvas.width as i32, canvas.height as i32));
        let mut in_band: Vec<&DisplayItem> = Vec::new();
        for band in self.changed_since(canvas.age.into()).chunk_by(|a, b| a.top == b.top) {
            let PixelRect { top, bottom, .. } = band[0];
            let touches =
                |item: &&DisplayItem| item.visible.top < bottom && top < item.visible.bottom;
            in_band.clear();
            in_band.extend(self.items.iter().filter(touches));
            for &run in band {
                draw_run(&in_band, run, canvas);
                if let Some(shades) = &self.lcd {
                    canvas.recolor(run, shades);
                }
            }
        }
        let damage = self.changed_since(canvas.age.min(1).into());
        self.history.push_front(self.tiles.clone());
        self.history.truncate(MAX_BUFFER_AGE);
        damage
    }

    /// Makes the next frame a full one, for a window whose contents were lost.
    pub fn invalidate(&mut self) {
        self.history.clear();
    }

    pub fn set_lcd(&mut self, is_on: bool) {
        if is_on != self.lcd.is_some() {
            let shade = |grey: usize| premultiplied(Color::hex(grey as u32 * 0x010101).on_lcd());
            self.lcd = is_on.then(|| std::array::from_fn(shade));
            self.invalidate();
        }
    }

    fn columns(&self) -> usize {
        (self.frame.width() as usize).div_ceil(TILE as usize).max(1)
    }

    /// The runs of tiles that differ from the frame `age` ago, in reading order.
    fn changed_since(&self, age: usize) -> Vec<PixelRect> {
        let before = age.checked_sub(1).and_then(|back| self.history.get(back));
        let columns = self.columns();
        let mut runs: Vec<PixelRect> = Vec::new();
        for (index, tile) in self.tiles.iter().enumerate() {
            if before.is_none_or(|before| before[index] != *tile) {
                let (x, y) = ((index % columns) as i32 * TILE, (index / columns) as i32 * TILE);
                let rect = PixelRect::new(x, y, TILE, TILE).intersection(self.frame);
                match runs.last_mut() {
                    Some(run) if run.top == y && run.right == x => run.right = rect.right,
                    _ => runs.push(rect),
                }
            }
        }
        runs
    }
}
