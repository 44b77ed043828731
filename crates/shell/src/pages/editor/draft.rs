//! A level as it is being drawn. It need not be sound.

use coilfire_core::{
    Direction, Point, Rect,
    level::{LevelText, MAX_SIDE},
};
use coilfire_games::{Catalogue, Entry};
use coilfire_scene::{Brush, Editing};

#[derive(Clone, Debug)]
pub struct Draft {
    pub game: &'static Entry,
    pub editing: &'static Editing,
    /// Every key but `game`, in lower case, with its value.
    headers: Vec<(String, String)>,
    pub size: Point,
    /// The map, in reading order.
    pub cells: Vec<char>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        (self.game.id, &self.headers, self.size, &self.cells)
            == (other.game.id, &other.headers, other.size, &other.cells)
    }
}

pub fn editing_of(game: &Entry) -> Result<&'static Editing, String> {
    game.presentation.editing.ok_or_else(|| format!("{} has no levels", game.id))
}

impl Draft {
    pub fn parse(text: &str, catalogue: Catalogue) -> Result<Self, String> {
        let level = LevelText::parse(text).map_err(|error| error.to_string())?;
        let game = catalogue.find(&level.game.text.to_lowercase());
        let game = game.map_err(|error| level.game.fault(error.to_string()).to_string())?;
        let headers = level.headers().map(|(key, value)| (key.to_lowercase(), value.to_owned()));
        Ok(Self {
            game,
            editing: editing_of(game)?,
            headers: headers.filter(|(key, _)| key != "game").collect(),
            size: Point::new(level.width, level.height),
            cells: level.cells().map(|(_, glyph)| glyph).collect(),
        })
    }

    pub fn text(&self) -> String {
        let mut text = format!("game: {}\n", self.game.id);
        text.extend(self.headers.iter().map(|(key, value)| format!("{key}: {value}\n")));
        for row in self.cells.chunks(self.size.x as usize) {
            text.extend(['\n'].iter().chain(row));
        }
        text + "\n"
    }

    pub fn brushes(&self) -> &'static [Brush] {
        self.editing.brushes
    }

    /// A key's value; empty if it is not given.
    pub fn header(&self, key: &str) -> &str {
        self.headers.iter().find(|(own, _)| own == key).map_or("", |(_, value)| value)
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

    /// Paints a cell, and its images in the mirrors across each axis that `mirrors` has on.
    pub fn paint(&mut self, at: Point, brush: Brush, mirrors: [bool; 2]) {
        let mut images = vec![(at, brush)];
        for axis in (0..2).filter(|&axis| mirrors[axis]) {
            for (at, brush) in images.clone() {
                let far = self.size - at - Point::new(brush.span, brush.span);
                let twin = self.brushes().iter().find(|twin| twin.glyph == brush.mirrored[axis]);
                images.push((
                    [Point::new(far.x, at.y), Point::new(at.x, far.y)][axis],
                    *twin.unwrap_or(&brush),
                ));
            }
        }
        // The cell itself comes last, so that on the mirror's line it wins over its own image.
        for (at, brush) in images.into_iter().rev() {
            if let Some(index) = self.index(at) {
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
        let empty = self.brushes()[0].glyph;
        self.cells = Rect::new(0, 0, width, height)
            .points()
            .map(|at| self.glyph(at).unwrap_or(empty))
            .collect();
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
