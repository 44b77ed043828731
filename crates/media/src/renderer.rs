//! Draws only what changed.
//!
//! The frame is cut into tiles, and each tile gets a hash of the stamps that touch it. A tile whose
//! hash is the same as when the canvas was last drawn is left alone. So views describe the whole
//! picture every frame and never think about what is dirty.

use crate::{
    cache::Rasters,
    canvas::Canvas,
    raster::PixelRect,
    stamp::{self, Stamp},
};
use coilfire_scene::{Area, Scene, vec2};
use std::collections::VecDeque;

const TILE: i32 = 32;
/// Window systems take turns with up to this many buffers.
const OLDEST_CANVAS: usize = 3;

/// Starts from the topmost stamp that hides most of the run, and then draws what is left beside it.
fn draw_run(stamps: &[&Stamp], run: PixelRect, canvas: &mut Canvas) {
    if run.is_empty() {
        return;
    }
    let floor = stamps.iter().enumerate().rev().find_map(|(index, stamp)| {
        let part = run.within(stamp.visible);
        let covers_most = part.height() == run.height() && part.width() * 2 > run.width();
        (covers_most && stamp.is_opaque()).then_some((index, part))
    });
    let (lowest, part) = floor.unwrap_or((0, run));
    stamps[lowest..].iter().for_each(|stamp| stamp.draw(canvas, part));
    draw_run(stamps, PixelRect { right: part.left, ..run }, canvas);
    draw_run(stamps, PixelRect { left: part.right, ..run }, canvas);
}

#[derive(Default)]
pub struct Renderer {
    pub(crate) rasters: Rasters,
    frame: PixelRect,
    stamps: Vec<Stamp>,
    tiles: Vec<u64>,
    /// The tile hashes of the frames that were drawn, the latest first.
    drawn: VecDeque<Vec<u64>>,
}

impl Renderer {
    /// Takes in the next picture, and says whether it differs from the last that was drawn.
    pub fn prepare(&mut self, scene: &Scene, width: u32, height: u32) -> bool {
        let frame = PixelRect::new(0, 0, width as i32, height as i32);
        if frame != self.frame {
            self.frame = frame;
            self.forget();
        }
        self.stamps.clear();
        let area = Area::of(vec2(width as f32, height as f32));
        stamp::flatten(scene, area, frame, &mut self.rasters, &mut self.stamps);
        self.rasters.end_frame();

        let columns = self.columns();
        self.tiles = vec![0; columns * height.div_ceil(TILE as u32) as usize];
        for stamp in &self.stamps {
            let (rect, fingerprint) = (stamp.visible, stamp.fingerprint());
            let (left, right) = ((rect.left / TILE) as usize, ((rect.right - 1) / TILE) as usize);
            for row in (rect.top / TILE) as usize..=((rect.bottom - 1) / TILE) as usize {
                for tile in &mut self.tiles[row * columns..][left..=right] {
                    *tile = (tile.rotate_left(5) ^ fingerprint).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            }
        }
        self.drawn.front() != Some(&self.tiles)
    }

    /// Draws the prepared picture, and returns where it differs from the one before.
    pub fn draw(&mut self, canvas: &mut Canvas) -> Vec<PixelRect> {
        assert_eq!(self.frame, PixelRect::new(0, 0, canvas.width as i32, canvas.height as i32));
        let mut in_band: Vec<&Stamp> = Vec::new();
        for band in self.changed_since(canvas.age.into()).chunk_by(|a, b| a.top == b.top) {
            let (top, bottom) = (band[0].top, band[0].bottom);
            in_band.clear();
            in_band.extend(
                self.stamps.iter().filter(|s| s.visible.top < bottom && top < s.visible.bottom),
            );
            band.iter().for_each(|&run| draw_run(&in_band, run, canvas));
        }
        let damage = self.changed_since(canvas.age.min(1).into());
        self.drawn.push_front(self.tiles.clone());
        self.drawn.truncate(OLDEST_CANVAS);
        damage
    }

    /// Makes the next frame a full one, for a window whose contents were lost.
    pub fn forget(&mut self) {
        self.drawn.clear();
    }

    fn columns(&self) -> usize {
        (self.frame.width() as usize).div_ceil(TILE as usize).max(1)
    }

    /// The runs of tiles that differ from the frame `age` ago, in reading order.
    fn changed_since(&self, age: usize) -> Vec<PixelRect> {
        let before = age.checked_sub(1).and_then(|back| self.drawn.get(back));
        let (columns, mut runs) = (self.columns(), Vec::<PixelRect>::new());
        for (index, tile) in self.tiles.iter().enumerate() {
            if before.is_none_or(|before| before[index] != *tile) {
                let (x, y) = ((index % columns) as i32 * TILE, (index / columns) as i32 * TILE);
                let rect = PixelRect::new(x, y, TILE, TILE).within(self.frame);
                match runs.last_mut() {
                    Some(run) if run.top == y && run.right == x => run.right = rect.right,
                    _ => runs.push(rect),
                }
            }
        }
        runs
    }
}
