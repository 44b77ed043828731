//! A scene's shapes as stamps: things to draw at whole pixels, which can be compared and hashed.

use crate::{
    cache::{Cached, Rasters},
    canvas::{Canvas, Paint, premultiplied},
    fonts::CAP_HEIGHT,
    raster::PixelRect,
};
use coilfire_scene::{Align, Area, Color, Label, Scene, Shape, Sprite, TextScreen, Vec2};
use std::hash::{BuildHasher, Hash};

#[derive(Clone, Debug)]
enum Ink {
    Fill(u32),
    Rounded { radius: f32, line: f32, color: u32 },
    Raster(Cached, Paint),
}

#[derive(Clone, Debug)]
pub struct Stamp {
    rect: PixelRect,
    /// The part of `rect` that shows.
    pub visible: PixelRect,
    ink: Ink,
}

impl Stamp {
    pub fn fingerprint(&self) -> u64 {
        fn hash(value: impl Hash) -> u64 {
            foldhash::quality::FixedState::default().hash_one(value)
        }
        let place = (self.rect, self.visible);
        match &self.ink {
            Ink::Fill(color) => hash((0, place, color)),
            Ink::Rounded { radius, line, color } => {
                hash((1, place, radius.to_bits(), line.to_bits(), color))
            }
            Ink::Raster(cached, paint) => hash((2, place, cached.id, paint)),
        }
    }

    /// Whether nothing under it shows.
    pub fn is_opaque(&self) -> bool {
        matches!(self.ink, Ink::Fill(color) if color >> 24 == 255)
    }

    pub fn draw(&self, canvas: &mut Canvas, clip: PixelRect) {
        let clip = clip.within(self.visible);
        match &self.ink {
            _ if clip.is_empty() => {}
            Ink::Fill(color) => canvas.fill(clip, *color),
            Ink::Rounded { radius, line, color } => {
                canvas.rounded(self.rect, *radius, *line, *color, clip)
            }
            Ink::Raster(cached, paint) => canvas.blit(&cached.raster, self.rect, *paint, clip),
        }
    }
}

/// Adds the stamps of `scene`, fitted into `frame`, which is in pixels.
pub fn flatten(
    scene: &Scene,
    frame: Area,
    clip: PixelRect,
    rasters: &mut Rasters,
    stamps: &mut Vec<Stamp>,
) {
    let fitted = frame.fitting(scene.size);
    let scale = fitted.w / scene.size.x;
    let shake = scene.offset * scale;
    let origin = Vec2 { x: fitted.x + shake.x.round(), y: fitted.y + shake.y.round() };
    let mut stamper = Stamper { origin, scale, clip, rasters, stamps };
    stamper.fill(snapped(frame), scene.background);
    stamper.clip = clip.within(snapped(fitted));
    for shape in &scene.shapes {
        match shape {
            Shape::Box { area, radius, line, color } => {
                stamper.rounded(*area, *radius, *line, *color)
            }
            Shape::Sprite(sprite) => stamper.sprite(sprite),
            Shape::Label(label) => stamper.label(label),
            Shape::TextMode(area, screen) => stamper.text_mode(*area, screen),
            Shape::Inset(area, inner) => {
                flatten(inner, stamper.area(*area), stamper.clip, stamper.rasters, stamper.stamps);
            }
        }
    }
}

/// Each edge on the nearest pixel, so that neighbours meet without a seam.
fn snapped(area: Area) -> PixelRect {
    let [left, top, right, bottom] = [area.x, area.y, area.right(), area.bottom()].map(nearest);
    PixelRect { left, top, right, bottom }
}

fn nearest(coordinate: f32) -> i32 {
    // The small bias makes two sums that should be equal round alike.
    (coordinate + 0.501).floor() as i32
}

struct Stamper<'a> {
    origin: Vec2,
    scale: f32,
    clip: PixelRect,
    rasters: &'a mut Rasters,
    stamps: &'a mut Vec<Stamp>,
}

impl Stamper<'_> {
    fn point(&self, at: Vec2) -> Vec2 {
        self.origin + at * self.scale
    }

    fn area(&self, area: Area) -> Area {
        Area::of(area.size() * self.scale).moved(self.point(area.corner()))
    }

    fn push(&mut self, rect: PixelRect, ink: Ink) {
        let visible = rect.within(self.clip);
        if !visible.is_empty() {
            self.stamps.push(Stamp { rect, visible, ink });
        }
    }

    fn fill(&mut self, rect: PixelRect, color: Color) {
        if color.a > 0 {
            self.push(rect, Ink::Fill(premultiplied(color)));
        }
    }

    fn rounded(&mut self, area: Area, radius: f32, line: f32, color: Color) {
        let area = self.area(area);
        if radius * self.scale < 0.75 && line == 0.0 {
            return self.fill(snapped(area), color);
        }
        // The size is rounded by itself, so that a moving disc keeps its shape.
        let (width, height) = (nearest(area.w), nearest(area.h));
        let corner = area.centre() - Vec2 { x: width as f32, y: height as f32 } * 0.5;
        let line = if line > 0.0 { (line * self.scale).round().max(1.0) } else { 0.0 };
        let radius = (radius * self.scale).max(line + 0.5).min(width.min(height) as f32 / 2.0);
        let rect = PixelRect::new(nearest(corner.x), nearest(corner.y), width, height);
        self.push(rect, Ink::Rounded { radius, line, color: premultiplied(color) });
    }

    fn raster(&mut self, cached: Cached, x: i32, y: i32, paint: Paint) {
        let bounds = cached.raster.bounds;
        let rect = PixelRect::new(x + bounds.left, y + bounds.top, bounds.width(), bounds.height());
        self.push(rect, Ink::Raster(cached, paint));
    }

    fn sprite(&mut self, sprite: &Sprite) {
        let cached = self.rasters.sprite(sprite.art, sprite.side * self.scale, sprite.turns);
        let paint = match sprite.silhouette {
            Some(color) => Paint::Flat(premultiplied(color.faded(sprite.opacity))),
            None => Paint::Own(Color::WHITE.faded(sprite.opacity).a),
        };
        let centre = self.point(sprite.centre);
        self.raster(cached, nearest(centre.x), nearest(centre.y), paint);
    }

    fn label(&mut self, label: &Label) {
        let (at, size) = (self.point(label.at), label.size * self.scale);
        let cached = self.rasters.text(label.text.clone(), size, label.bold);
        let width = (cached.raster.bounds.width() - 2) as f32;
        let left = match label.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2.0,
            Align::Right => at.x - width,
        };
        let paint = Paint::Flat(premultiplied(label.color));
        self.raster(cached, nearest(left), nearest(at.y + size * CAP_HEIGHT / 2.0), paint);
    }

    fn text_mode(&mut self, area: Area, screen: &TextScreen) {
        let (area, cells) = (self.area(area), Vec2::from(screen.size()));
        let (w, h) = (area.w / cells.x, area.h / cells.y);
        for (y, row) in screen.rows().enumerate() {
            let span = |x: usize, count: usize| {
                snapped(Area::new(
                    area.x + w * x as f32,
                    area.y + h * y as f32,
                    w * count as f32,
                    h,
                ))
            };
            let mut x = 0;
            for run in row.chunk_by(|a, b| a.paper == b.paper) {
                self.fill(span(x, run.len()), run[0].paper);
                x += run.len();
            }
            for (x, cell) in row.iter().enumerate().filter(|(_, cell)| cell.glyph != ' ') {
                let rect = span(x, 1);
                let cached = self.rasters.letter(cell.glyph, rect.width(), rect.height());
                self.raster(cached, rect.left, rect.top, Paint::Flat(premultiplied(cell.ink)));
            }
        }
    }
}
