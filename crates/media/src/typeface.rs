//! One weight of Inter: its glyphs, their spacing and their outlines.
//!
//! The font files are cut down to pair kerning and digits of equal width, so this reads only those.

use crate::fallback;
use ab_glyph_rasterizer::{Point, Rasterizer, point};
use foldhash::HashMap;
use read_fonts::{
    FontRef, TableProvider,
    model::glyph::outline::PathSink,
    ps::cff::{CffFontRef, Subfont},
    tables::{
        cmap::CmapSubtable,
        gpos::{PairPos, PositionSubtables},
        gsub::{SingleSubst, SingleSubstFormat2, SubstitutionSubtables},
        hmtx::Hmtx,
    },
    types::{GlyphId, Tag},
};
use std::cell::RefCell;

/// One of Inter's glyphs, or a wide letter that the fallback font draws.
#[derive(Clone, Copy)]
pub enum Glyph {
    Own(GlyphId),
    Wide(char),
}

pub struct Typeface {
    units_per_em: f32,
    characters: CmapSubtable<'static>,
    advances: Hmtx<'static>,
    kerning: Vec<PairPos<'static>>,
    /// Text is measured again for every frame, and the tables are slow to search.
    kerning_cache: RefCell<HashMap<(GlyphId, GlyphId), i32>>,
    tabular_digits: SingleSubstFormat2<'static>,
    outlines: CffFontRef<'static>,
    subfont: Subfont,
}

impl Typeface {
    pub fn new(file: &'static [u8]) -> Option<Self> {
        let font = FontRef::new(file).ok()?;
        let kerning = font.gpos().ok()?.lookup_list().ok()?.lookups().get(0).ok()?;
        let PositionSubtables::Pair(kerning) = kerning.subtables().ok()? else { return None };
        let digits = font.gsub().ok()?.lookup_list().ok()?.lookups().get(0).ok()?;
        let SubstitutionSubtables::Single(digits) = digits.subtables().ok()? else { return None };
        let SingleSubst::Format2(tabular_digits) = digits.get(0).ok()? else { return None };
        let units = font.head().ok()?.units_per_em();
        let outlines = font.table_data(Tag::new(b"CFF "))?.as_bytes();
        let outlines = CffFontRef::new_cff(outlines, 0, Some(units.into())).ok()?;
        let subfont = outlines.subfont(0, &[]).ok()?;
        Some(Self {
            units_per_em: units.into(),
            characters: font.cmap().ok()?.best_subtable()?.2,
            advances: font.hmtx().ok()?,
            kerning: kerning.iter().flatten().collect(),
            kerning_cache: RefCell::default(),
            tabular_digits,
            outlines,
            subfont,
        })
    }

    /// Each glyph with its distance from the left, and the width of them all.
    pub fn layout(&self, text: &str, size: f32) -> (Vec<(Glyph, f32)>, f32) {
        // Digits of equal width keep a counter from jittering, but look gappy in a sentence.
        let is_number = text.chars().all(|c| c.is_ascii_digit());
        let mut glyphs: Vec<(Glyph, f32)> = Vec::new();
        let mut pen = 0;
        let scale = size / self.units_per_em;
        for character in text.chars() {
            if fallback::font_for(character).is_some() {
                glyphs.push((Glyph::Wide(character), pen as f32 * scale));
                let share = if fallback::is_half_width(character) { 0.5 } else { 1.0 };
                pen += (self.units_per_em * share) as i32;
                continue;
            }
            let find = |character| self.characters.map_codepoint(character);
            let Some(glyph) = find(character).or_else(|| find('?')) else { continue };
            let glyph = if is_number { self.tabular(glyph).unwrap_or(glyph) } else { glyph };
            if let Some(&(Glyph::Own(before), _)) = glyphs.last() {
                pen += self.kerning(before, glyph);
            }
            glyphs.push((Glyph::Own(glyph), pen as f32 * scale));
            pen += i32::from(self.advances.advance(glyph).unwrap_or(0));
        }
        (glyphs, pen as f32 * scale)
    }

    /// Adds a glyph to `rasterizer`, with the left end of its baseline at `origin`.
    pub fn draw(&self, glyph: GlyphId, size: f32, origin: Point, rasterizer: &mut Rasterizer) {
        let scale = size / self.units_per_em;
        let mut pen = Pen::new(rasterizer, origin, scale);
        self.outlines.draw(&self.subfont, glyph, &[], None, &mut pen).ok();
    }

    fn tabular(&self, digit: GlyphId) -> Option<GlyphId> {
        let index = self.tabular_digits.coverage().ok()?.get(digit)?;
        Some(self.tabular_digits.substitute_glyph_ids().get(index as usize)?.get().into())
    }

    /// What the first table that knows the pair adds to the gap between them.
    fn kerning(&self, left: GlyphId, right: GlyphId) -> i32 {
        let gap = |table: &PairPos| match table {
            PairPos::Format1(pairs) => {
                let row = pairs.pair_sets().get(pairs.coverage().ok()?.get(left)? as usize).ok()?;
                row.find_pair_value_record(right.try_into().ok()?)?.value_record1().x_advance()
            }
            PairPos::Format2(classes) => {
                classes.coverage().ok()?.get(left)?;
                let row = classes.class_def1().ok()?.get(left).try_into().ok()?;
                let column = classes.class_def2().ok()?.get(right).try_into().ok()?;
                classes.value_record_refs(row, column)?[0].x_advance()
            }
            _ => None,
        };
        let search = || self.kerning.iter().find_map(gap).unwrap_or(0).into();
        *self.kerning_cache.borrow_mut().entry((left, right)).or_insert_with(search)
    }
}

/// Takes an outline from the font's units to pixels.
pub struct Pen<'a> {
    rasterizer: &'a mut Rasterizer,
    origin: Point,
    scale: f32,
    start: Point,
    last: Point,
}

impl<'a> Pen<'a> {
    pub fn new(rasterizer: &'a mut Rasterizer, origin: Point, scale: f32) -> Self {
        Self { rasterizer, origin, scale, start: origin, last: origin }
    }

    fn at(&self, x: f32, y: f32) -> Point {
        // What lay beyond a side would spill into the next row.
        let (width, height) = self.rasterizer.dimensions();
        let x = (self.origin.x + x * self.scale).clamp(0.0, width as f32 - 1.0);
        point(x, (self.origin.y - y * self.scale).clamp(0.0, height as f32))
    }
}

impl PathSink for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.at(x, y);
        self.last = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.rasterizer.draw_line(self.last, self.at(x, y));
        self.last = self.at(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.rasterizer.draw_quad(self.last, self.at(cx, cy), self.at(x, y));
        self.last = self.at(x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.rasterizer.draw_cubic(self.last, self.at(cx0, cy0), self.at(cx1, cy1), self.at(x, y));
        self.last = self.at(x, y);
    }

    fn close(&mut self) {
        self.rasterizer.draw_line(self.last, self.start);
    }
}
