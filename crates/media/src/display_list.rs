//! A scene as a display list: things to draw at whole pixels, which can be compared and hashed.

use crate::{
    cache::{CachedRaster, RasterCache},
    canvas::{Canvas, Paint, premultiplied},
    fonts::CAP_HEIGHT,
    raster::PixelRect,
};
use coilfire_scene::{
    Align, Area, Cell, Color, Label, Scene, Shape, Sprite, TextScreen, Vec2, WIDE_TAIL, vec2,
};
use std::hash::{BuildHasher, Hash};

#[derive(Clone, Debug)]
enum Primitive {
    Fill(u32),
    Rounded { radius: f32, line: f32, color: u32 },
    Raster(CachedRaster, Paint),
}

#[derive(Clone, Debug)]
pub struct DisplayItem {
    pub rect: PixelRect,
    /// The part of `rect` that shows.
    pub visible: PixelRect,
    /// The label that it is, if it is one, in the pixels of the frame.
    pub text: Option<Label>,
    primitive: Primitive,
}

impl DisplayItem {
    pub fn content_hash(&self) -> u64 {
        fn hash(value: impl Hash) -> u64 {
            foldhash::quality::FixedState::default().hash_one(value)
        }
        let bounds = (self.rect, self.visible);
        match &self.primitive {
            Primitive::Fill(color) => hash((0, bounds, color)),
            Primitive::Rounded { radius, line, color } => {
                hash((1, bounds, radius.to_bits(), line.to_bits(), color))
            }
            Primitive::Raster(cached, paint) => hash((2, bounds, cached.id, paint)),
        }
    }

    /// Whether nothing under it shows.
    pub fn is_opaque(&self) -> bool {
        matches!(self.primitive, Primitive::Fill(color) if color >> 24 == 255)
    }

    /// Whether it is a filled box through which little shows.
    pub fn is_panel(&self) -> bool {
        matches!(self.primitive, Primitive::Fill(color) | Primitive::Rounded { line: 0.0, color, .. } if color >> 24 > 200)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, clip: PixelRect) {
        let clip = clip.intersection(self.visible);
        match &self.primitive {
            _ if clip.is_empty() => {}
            Primitive::Fill(color) => canvas.fill(clip, *color),
            Primitive::Rounded { radius, line, color } => {
                canvas.rounded(self.rect, *radius, *line, *color, clip)
            }
            Primitive::Raster(cached, paint) => {
                canvas.blit(&cached.raster, self.rect, *paint, clip)
            }
        }
    }
}

/// Adds the items of `scene`, fitted into `frame`, which is in pixels.
pub fn flatten(
    scene: &Scene,
    frame: Area,
    clip: PixelRect,
    rasters: &mut RasterCache,
    items: &mut Vec<DisplayItem>,
) {
    let fitted = frame.fitting(scene.size);
    let scale = fitted.w / scene.size.x;
    let shake = scene.offset * scale;
    let origin = fitted.corner() + vec2(shake.x.round(), shake.y.round());
    let mut builder = Builder { origin, scale, clip, rasters, items };
    builder.fill(snapped(frame), scene.background);
    builder.clip = clip.intersection(snapped(fitted));
    for shape in &scene.shapes {
        builder.shape(shape);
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

struct Builder<'a> {
    origin: Vec2,
    scale: f32,
    clip: PixelRect,
    rasters: &'a mut RasterCache,
    items: &'a mut Vec<DisplayItem>,
}

impl Builder<'_> {
    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Box { area, radius, line, color } => self.rounded(*area, *radius, *line, *color),
            Shape::Sprite(sprite) => self.sprite(sprite),
            Shape::Label(label) => self.label(label),
            Shape::TextMode(area, screen) => self.text_mode(*area, screen),
            Shape::Inset(area, inner) => {
                flatten(inner, self.area(*area), self.clip, self.rasters, self.items);
            }
        }
    }

    fn point(&self, at: Vec2) -> Vec2 {
        self.origin + at * self.scale
    }

    fn area(&self, area: Area) -> Area {
        Area::of(area.size() * self.scale).moved(self.point(area.corner()))
    }

    fn push(&mut self, rect: PixelRect, primitive: Primitive) {
        let visible = rect.intersection(self.clip);
        if !visible.is_empty() {
            self.items.push(DisplayItem { rect, visible, text: None, primitive });
        }
    }

    fn fill(&mut self, rect: PixelRect, color: Color) {
        if color.a > 0 {
            self.push(rect, Primitive::Fill(premultiplied(color)));
        }
    }

    fn rounded(&mut self, area: Area, radius: f32, line: f32, color: Color) {
        let area = self.area(area);
        if radius * self.scale < 0.75 && line == 0.0 {
            return self.fill(snapped(area), color);
        }
        // The size is rounded by itself, so that a moving disc keeps its shape.
        let (width, height) = (nearest(area.w), nearest(area.h));
        let corner = area.centre() - vec2(width as f32, height as f32) * 0.5;
        let line = if line > 0.0 { (line * self.scale).round().max(1.0) } else { 0.0 };
        let radius = (radius * self.scale).max(line + 0.5).min(width.min(height) as f32 / 2.0);
        let rect = PixelRect::new(nearest(corner.x), nearest(corner.y), width, height);
        self.push(rect, Primitive::Rounded { radius, line, color: premultiplied(color) });
    }

    fn raster(&mut self, cached: CachedRaster, x: i32, y: i32, paint: Paint) {
        let bounds = cached.raster.bounds;
        let rect = PixelRect::new(x + bounds.left, y + bounds.top, bounds.width(), bounds.height());
        self.push(rect, Primitive::Raster(cached, paint));
    }

    fn sprite(&mut self, sprite: &Sprite) {
        let cached = self.rasters.sprite(sprite.art, sprite.side * self.scale, sprite.turns);
        let paint = match sprite.silhouette {
            Some(color) => Paint::Solid(premultiplied(color.faded(sprite.opacity))),
            None => Paint::Image(Color::WHITE.faded(sprite.opacity).a),
        };
        let centre = self.point(sprite.centre);
        self.raster(cached, nearest(centre.x), nearest(centre.y), paint);
    }

    fn label(&mut self, label: &Label) {
        let at = self.point(label.at);
        let size = label.size * self.scale;
        let cached = self.rasters.text(label.text.clone(), size, label.bold);
        let width = (cached.raster.bounds.width() - 2) as f32;
        let left = match label.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2.0,
            Align::Right => at.x - width,
        };
        let paint = Paint::Solid(premultiplied(label.color));
        let index = self.items.len();
        self.raster(cached, nearest(left), nearest(at.y + size * CAP_HEIGHT / 2.0), paint);
        if let Some(item) = self.items.get_mut(index) {
            item.text = Some(Label { at, size, ..label.clone() });
        }
    }

    fn text_mode(&mut self, area: Area, screen: &TextScreen) {
        let area = self.area(area);
        let (w, h) = (area.w / screen.size().x as f32, area.h / screen.size().y as f32);
        let is_blank = |cell: &Cell| [' ', WIDE_TAIL].contains(&cell.glyph);
        for (y, row) in screen.rows().enumerate() {
            let top = area.y + h * y as f32;
            let span = |x: usize, count: usize| {
                snapped(Area::new(area.x + w * x as f32, top, w * count as f32, h))
            };
            let mut x = 0;
            for run in row.chunk_by(|a, b| a.paper == b.paper) {
                self.fill(span(x, run.len()), run[0].paper);
                x += run.len();
            }
            for (x, cell) in row.iter().enumerate().filter(|(_, cell)| !is_blank(cell)) {
                let has_tail = row.get(x + 1).is_some_and(|next| next.glyph == WIDE_TAIL);
                let rect = span(x, 1 + usize::from(has_tail));
                let cached = self.rasters.letter(cell.glyph, rect.width(), rect.height());
                self.raster(cached, rect.left, rect.top, Paint::Solid(premultiplied(cell.ink)));
            }
        }
    }
}
