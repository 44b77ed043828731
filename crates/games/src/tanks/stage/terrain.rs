//! The ground of a stage, in square tiles.

use crate::tanks::distance_field::DistanceField;
use coilfire_core::{Direction, Point, Rect};
use educe::Educe;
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
    pub(crate) const DRAWN: [Self; 6] =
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
    fn is_impassable(self) -> bool {
        self.stops_tanks() && self != Self::Brick
    }
}

/// A stage's tiles. In JSON it is a list of rows.
#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct Terrain {
    size: Point,
    tiles: Vec<Tile>,
}

impl Terrain {
    /// Open ground everywhere.
    pub(crate) const OPEN: &Self = &Self { size: Point::new(0, 0), tiles: Vec::new() };

    pub(crate) fn new(size: Point) -> Self {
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

    /// Whether any tile under a box of pixels passes `test`.
    pub fn any(&self, area: Rect, test: impl Fn(Tile) -> bool) -> bool {
        cells_under(area).any(|cell| test(self.tile(cell)))
    }

    pub(crate) fn has(&self, area: Rect, tile: Tile) -> bool {
        self.any(area, |other| other == tile)
    }

    /// Whether a tank with this box is wholly under bushes.
    pub(crate) fn hides(&self, hull: Rect) -> bool {
        !self.any(hull.grown(-TILE / 4), |tile| tile != Tile::Bush)
    }

    /// Whether bricks, and nothing harder, lie right in front of `hull`.
    pub(crate) fn faces_brick(&self, hull: Rect, heading: Direction) -> bool {
        let ahead = hull.swept(heading.step());
        self.has(ahead, Tile::Brick) && !self.any(ahead, Tile::is_impassable)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.size.x.max(1) as usize)
    }

    pub(crate) fn set(&mut self, cell: Point, tile: Tile) {
        if let Some(index) = self.index(cell) {
            self.tiles[index] = tile;
        }
    }

    pub(crate) fn fill(&mut self, cells: Rect, tile: Tile) {
        cells.points().for_each(|cell| self.set(cell, tile));
    }

    /// Turns the bricks under a box to open ground, and says whether there were any.
    pub(crate) fn break_bricks(&mut self, area: Rect) -> bool {
        let mut broke = false;
        for cell in cells_under(area) {
            if self.tile(cell) == Tile::Brick {
                self.set(cell, Tile::Ground);
                broke = true;
            }
        }
        broke
    }

    /// What it costs a tank to move its top-left corner onto `cell`, in pixels of driving.
    /// Bricks take time to shoot through.
    pub(super) fn cost(&self, cell: Point) -> Option<i32> {
        let under =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| self.tile(cell + Point::new(x, y)));
        let cost = if under.contains(&Tile::Brick) { 3 * TILE } else { TILE };
        (!under.into_iter().any(Tile::is_impassable)).then_some(cost)
    }

    /// Fills `field` with the distance from everywhere to the nearest of `goals`.
    pub(crate) fn search(&self, field: &mut DistanceField, goals: impl IntoIterator<Item = Point>) {
        field.reset(self.size - Point::new(1, 1), |cell| self.cost(cell));
        for goal in goals {
            field.add_goal(goal, 0);
        }
        field.search(|_, _| false);
    }

    pub(crate) fn distances_to(&self, goal: Point) -> DistanceField {
        let mut field = DistanceField::default();
        self.search(&mut field, [goal]);
        field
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

pub(crate) fn cells_under(area: Rect) -> impl Iterator<Item = Point> {
    let [left, top, right, bottom] = [area.x, area.y, area.x + area.w - 1, area.y + area.h - 1]
        .map(|edge| edge.div_euclid(TILE));
    Rect::new(left, top, right - left + 1, bottom - top + 1).points()
}
