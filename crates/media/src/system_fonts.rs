//! Wide letters from the fonts that are installed. None is read until such a letter is needed.

use crate::fallback::{FallbackFont, WIDE_ASCENT};
use crate::typeface::Pen;
use ab_glyph_rasterizer::{Rasterizer, point};
use foldhash::HashMap;
use fontdb::{Database, Family, ID, Query, Weight};
use read_fonts::model::glyph::outline::PathSink;
use std::cell::{OnceCell, RefCell};
use ttf_parser::{Face, OutlineBuilder};

/// Plain fonts of Linux, Windows and macOS, which are tried before all others.
const PREFERRED: [&str; 9] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "Microsoft YaHei",
    "Yu Gothic",
    "Malgun Gothic",
    "PingFang SC",
    "Hiragino Sans GB",
    "Apple SD Gothic Neo",
];

#[derive(Default)]
pub struct SystemFonts {
    database: OnceCell<Database>,
    /// The face for a letter, plain or bold.
    found: RefCell<HashMap<(char, bool), Option<ID>>>,
}

impl SystemFonts {
    fn database(&self) -> &Database {
        self.database.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        })
    }

    fn face_for(&self, letter: char, bold: bool) -> Option<ID> {
        let search = || {
            let (database, weight) =
                (self.database(), if bold { Weight::BOLD } else { Weight::NORMAL });
            let by_name = |name| {
                database.query(&Query {
                    families: &[Family::Name(name)],
                    weight,
                    ..Query::default()
                })
            };
            let preferred = PREFERRED.into_iter().filter_map(by_name);
            let mut faces = preferred.chain(database.faces().map(|face| face.id));
            faces.find(|&id| self.trace(id, letter, &mut Rasterizer::new(1, 1)).is_some())
        };
        *self.found.borrow_mut().entry((letter, bold)).or_insert_with(search)
    }

    /// None if the face lacks the letter, or has it only as a picture.
    fn trace(&self, id: ID, letter: char, rasterizer: &mut Rasterizer) -> Option<()> {
        self.database().with_face_data(id, |bytes, index| {
            let face = Face::parse(bytes, index).ok()?;
            let glyph = face.glyph_index(letter)?;
            let side = rasterizer.dimensions().1 as f32;
            let scale = side / f32::from(face.units_per_em());
            let pen = Pen::new(rasterizer, point(0.0, side * WIDE_ASCENT), scale);
            let outline = face.outline_glyph(glyph, &mut Outline(pen));
            (outline.is_some() || letter.is_whitespace()).then_some(())
        })?
    }
}

impl FallbackFont for SystemFonts {
    fn has(&self, letter: char) -> bool {
        self.face_for(letter, false).is_some()
    }

    fn draw(&self, letter: char, side: u32, bold: bool) -> Vec<u8> {
        // The pen keeps clear of the last column, so there is one to spare.
        let side = side as usize;
        let mut rasterizer = Rasterizer::new(side + 1, side);
        if let Some(id) = self.face_for(letter, bold) {
            self.trace(id, letter, &mut rasterizer);
        }
        let mut coverage = Vec::new();
        rasterizer.for_each_pixel_2d(|x, _, share| {
            coverage.extend((x < side as u32).then_some((share * 255.0 + 0.5) as u8));
        });
        coverage
    }
}

/// The same pen, under the trait of the library that reads these fonts.
struct Outline<'a>(Pen<'a>);

impl OutlineBuilder for Outline<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
