//! The ground of a stage, in square tiles.

use crate::tanks::ways::Ways;
use coilfire_core::{Point, Rect};
use serde::{Serialize, Serializer};

/// The side of a tile, in pixels. A tank covers two by two.
pub const TILE: i32 = 20;

/// What a tile is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tile {
    /// Open soil.
    Ground,
    /// A tank skids on it.
    Ice,
    /// It hides a tank.
    Bush,
    /// It stops tanks, but not missiles.
    Water,
    /// It stops tanks, and a missile breaks it.
    Brick,
    /// It stops everything.
    Steel,
    /// A quarter of the base.
    Base,
}

impl Tile {
    /// Those that a map is drawn with.
    pub(in crate::tanks) const DRAWN: [Self; 6] =
        [Self::Ground, Self::Ice, Self::Bush, Self::Water, Self::Brick, Self::Steel];

    /// Its character in a level file and in JSON.
    pub const fn glyph(self) -> char {
        ['.', '-', '%', '~', '#', '@', 'B'][self as usize]
    }

    /// Whether a tank cannot enter it.
    pub fn stops_tanks(self) -> bool {
        self >= Self::Water
    }

    /// Whether a missile ends on it.
    pub fn stops_missiles(self) -> bool {
        self >= Self::Brick
    }

    /// Whether it stops tanks for good.
    pub(in crate::tanks) fn bars_the_way(self) -> bool {
        self.stops_tanks() && self != Self::Brick
    }
}

/// A stage's tiles. In JSON it is a list of rows.
#[derive(Clone, Debug)]
pub struct Terrain {
    size: Point,
    tiles: Vec<Tile>,
}

impl Terrain {
    pub(super) fn open(size: Point) -> Self {
        Self { size, tiles: vec![Tile::Ground; (size.x * size.y) as usize] }
    }

    /// Columns and rows.
    pub fn size(&self) -> Point {
        self.size
    }

    /// The tile at a column and row. Beyond the map lies open ground.
    pub fn tile(&self, cell: Point) -> Tile {
        self.index(cell).map_or(Tile::Ground, |index| self.tiles[index])
    }

    /// Whether any tile under a box of pixels is `such`.
    #[inline(never)] // Inlined, it slows the classic field, which never calls it.
    pub fn any(&self, area: Rect, such: impl Fn(Tile) -> bool) -> bool {
        cells_under(area).any(|cell| such(self.tile(cell)))
    }

    pub(in crate::tanks) fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.size.x as usize)
    }

    pub(super) fn set(&mut self, cell: Point, tile: Tile) {
        if let Some(index) = self.index(cell) {
            self.tiles[index] = tile;
        }
    }

    /// Turns the bricks under a box to open ground, and says whether there were any.
    pub(super) fn break_bricks(&mut self, area: Rect) -> bool {
        let mut broke = false;
        for cell in cells_under(area) {
            if self.tile(cell) == Tile::Brick {
                self.set(cell, Tile::Ground);
                broke = true;
            }
        }
        broke
    }

    /// What it costs a tank to enter the place whose top-left tile is `cell`, in pixels of the way.
    /// Bricks take time to shoot through.
    pub(in crate::tanks) fn toll(&self, cell: Point) -> Option<i32> {
        let under =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| self.tile(cell + Point::new(x, y)));
        let toll = if under.contains(&Tile::Brick) { 3 * TILE } else { TILE };
        (!under.into_iter().any(Tile::bars_the_way)).then_some(toll)
    }

    /// Finds the way from everywhere to the nearest of `goals`.
    pub(super) fn find_ways(&self, ways: &mut Ways, goals: impl IntoIterator<Item = Point>) {
        ways.survey(self.size - Point::new(1, 1), |cell| self.toll(cell));
        goals.into_iter().for_each(|goal| ways.offer(goal, 0));
        ways.spread(|_, _| true);
    }

    fn index(&self, cell: Point) -> Option<usize> {
        let inside = Rect::new(0, 0, self.size.x, self.size.y).encloses(Rect::square(cell, 1));
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }
}

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |row: &[Tile]| row.iter().map(|tile| tile.glyph()).collect::<String>();
        serializer.collect_seq(self.rows().map(text))
    }
}

fn cells_under(area: Rect) -> impl Iterator<Item = Point> {
    let [left, top, right, bottom] = [area.x, area.y, area.x + area.w - 1, area.y + area.h - 1]
        .map(|edge| edge.div_euclid(TILE));
    Rect::new(left, top, right - left + 1, bottom - top + 1).points()
}
