//! A level as it is being drawn. It need not be sound.

use crate::text;
use coilfire_core::{
    Direction, Point, Rect,
    level::{LevelText, Line, MAX_NAME, MAX_SIDE},
};
use coilfire_games::{Catalogue, Entry};
use coilfire_locale::{t, translate};
use coilfire_scene::{Brush, Editing, Quota};

#[derive(Clone, Debug)]
pub struct Draft {
    pub game: &'static Entry,
    pub editing: &'static Editing,
    /// Every key but `game`, in lower case, with its value.
    headers: Vec<(String, String)>,
    /// The file's lines above and below the map, so that its notes stay where they were.
    lines: [Vec<Line>; 2],
    pub size: Point,
    /// The map, in reading order.
    pub cells: Vec<char>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

pub fn editing_of(game: &Entry) -> Result<&'static Editing, String> {
    game.presentation.editing.ok_or_else(|| t!("editor-has-no-levels", id = game.id))
}

impl Draft {
    pub fn parse(text: &str, catalogue: Catalogue) -> Result<Self, String> {
        let level = LevelText::parse(text).map_err(|error| error.to_string())?;
        let game = catalogue.find(&level.game.text.to_lowercase());
        let game = game.map_err(|error| level.game.fault(error.to_string()).to_string())?;
        let headers =
            level.headers().map(|(key, value)| (key.to_ascii_lowercase(), value.to_owned()));
        Ok(Self {
            game,
            editing: editing_of(game)?,
            headers: headers.filter(|(key, _)| key != "game").collect(),
            lines: level.lines_around_map(),
            size: Point::new(level.width, level.height),
            cells: level.cells().map(|(_, glyph)| glyph).collect(),
        })
    }

    pub fn text(&self) -> String {
        let mut unwritten = self.headers.clone();
        let [above, below] = self.lines.each_ref().map(|lines| {
            let lines = lines.iter().filter_map(|line| self.rewritten(line, &mut unwritten));
            lines.map(|line| line + "\n").collect::<String>()
        });
        let added: String =
            unwritten.iter().map(|(key, value)| format!("{key}: {value}\n")).collect();
        let mut map = String::new();
        for row in self.cells.chunks(self.size.x as usize) {
            map.extend(row.iter().chain(&['\n']));
        }
        let parts =
            [&(above + &added), &map, &below].map(|part| part.trim_matches('\n').to_owned());
        parts.join("\n\n").trim_matches('\n').to_owned() + "\n"
    }

    /// A line of the file with its key's present value, which it takes out of `unwritten`. None if
    /// the key is gone.
    fn rewritten(&self, line: &Line, unwritten: &mut Vec<(String, String)>) -> Option<String> {
        let Some(key) = &line.key else { return Some(line.text.clone()) };
        if key == "game" {
            return Some(format!("game: {}", self.game.id));
        }
        let (_, value) = unwritten.remove(unwritten.iter().position(|(own, _)| own == key)?);
        let is_same = line.text.split_once(':').is_some_and(|(_, old)| old.trim() == value);
        Some(if is_same { line.text.clone() } else { format!("{key}: {value}") })
    }

    pub fn brushes(&self) -> &'static [Brush] {
        self.editing.brushes
    }

    /// A key's value; empty if it is not given.
    pub fn header(&self, key: &str) -> &str {
        self.headers.iter().find(|(own, _)| own == key).map_or("", |(_, value)| value)
    }

    /// Its name as it is shown.
    pub fn title(&self) -> String {
        text::printable(translate(self.header("name")), MAX_NAME)
    }

    /// An empty value takes the key out.
    pub fn set_header(&mut self, key: &str, value: &str) {
        match self.headers.iter_mut().find(|(own, _)| own == key) {
            Some((_, old)) => *old = value.into(),
            None => self.headers.push((key.into(), value.into())),
        }
        self.headers.retain(|(own, value)| own != key || !value.is_empty());
    }

    fn index(&self, at: Point) -> Option<usize> {
        ((0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y))
            .then(|| (at.y * self.size.x + at.x) as usize)
    }

    pub fn glyph(&self, at: Point) -> Option<char> {
        self.index(at).map(|index| self.cells[index])
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        Rect::new(0, 0, self.size.x, self.size.y).points()
    }

    pub fn empty_glyph(&self) -> char {
        self.brushes()[0].glyph
    }

    pub fn brush_at(&self, at: Point) -> Option<&'static Brush> {
        let glyph = self.glyph(at)?;
        self.brushes().iter().find(|brush| brush.glyph == glyph)
    }

    /// The top-left cell of the piece that covers `at`.
    fn piece_over(&self, at: Point) -> Option<Point> {
        let widest = self.brushes().iter().map(|brush| brush.span).max()?;
        let offset = Rect::new(0, 0, widest, widest).points().find(|&offset| {
            self.brush_at(at - offset)
                .is_some_and(|brush| brush.span > offset.x.max(offset.y).max(1))
        })?;
        Some(at - offset)
    }

    /// The piece that has to go if `brush` is put down at `at`.
    fn displaced(&self, at: Point, brush: Brush) -> Option<Point> {
        if brush.glyph == self.empty_glyph() {
            // What lies under a piece is erased first, so that the piece can be freed.
            return self.piece_over(at).filter(|_| self.glyph(at) == Some(brush.glyph));
        }
        let Quota { count, shared_with } = brush.quota?;
        let counts = |glyph| glyph == brush.glyph || shared_with.contains(glyph);
        let pieces: Vec<_> =
            self.points().filter(|&own| self.glyph(own).is_some_and(counts)).collect();
        let distance = |own: &&Point| (own.x - at.x).abs() + (own.y - at.y).abs();
        pieces.iter().min_by_key(distance).copied().filter(|_| pieces.len() >= count)
    }

    /// Paints a cell, and its images in the mirrors across each axis that `mirrors` has on.
    pub fn paint(&mut self, at: Point, brush: Brush, mirrors: [bool; 2]) {
        let mut images = vec![(at, brush)];
        for axis in (0..2).filter(|&axis| mirrors[axis]) {
            for (at, brush) in images.clone() {
                let far = self.size - at - Point::new(brush.span, brush.span);
                let twin = self.brushes().iter().find(|twin| twin.glyph == brush.mirrored[axis]);
                let image = [Point::new(far.x, at.y), Point::new(at.x, far.y)][axis];
                images.push((image, Brush { quota: brush.quota, ..*twin.unwrap_or(&brush) }));
            }
        }
        // The cell itself comes last, so that on the mirror's line it wins over its own image.
        for (at, brush) in images.into_iter().rev() {
            if let Some(index) = self.index(at) {
                if let Some(old) = self.displaced(at, brush).and_then(|old| self.index(old)) {
                    self.cells[old] = self.empty_glyph();
                }
                self.cells[index] = brush.glyph;
            }
        }
    }

    /// The cells like `start` that join it side to side.
    pub fn region(&self, start: Point) -> Vec<Point> {
        let (mut seen, mut region) = (vec![false; self.cells.len()], Vec::new());
        let mut frontier = vec![start];
        while let Some(at) = frontier.pop() {
            if let Some(index) = self.index(at)
                && self.glyph(at) == self.glyph(start)
                && !std::mem::replace(&mut seen[index], true)
            {
                region.push(at);
                frontier.extend(Direction::STRAIGHT.map(|way| at + way.step()));
            }
        }
        region
    }

    /// Adds empty cells at the right and the bottom, or cuts cells off there.
    pub fn resize(&mut self, size: Point) {
        let [width, height] = [size.x, size.y].map(|side| side.clamp(2, MAX_SIDE as i32));
        let empty = self.empty_glyph();
        let places = Rect::new(0, 0, width, height).points();
        self.cells = places.map(|at| self.glyph(at).unwrap_or(empty)).collect();
        self.size = Point::new(width, height);
    }
}

/// The cells on a straight line, both ends included.
pub fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let span = to - from;
    let steps = span.x.abs().max(span.y.abs());
    let nearest = move |distance: i32, step: i32| {
        (2 * distance * step + steps).div_euclid((2 * steps).max(1))
    };
    (0..=steps).map(move |step| from + Point::new(nearest(span.x, step), nearest(span.y, step)))
}
