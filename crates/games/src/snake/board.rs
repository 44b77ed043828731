use super::Rules;
use coilfire_core::{Direction, Point};
use educe::Educe;
use serde::Serialize;

/// What covers a cell. Food lies on free cells and is not a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Free,
    /// A wall or a hurdle.
    Wall,
    /// Empty, but walled in where no snake can go.
    Sealed,
    /// A segment of any snake.
    Snake,
    /// One end of a [`Portal`]. Nothing ever lies on it.
    Portal,
}

/// Two cells that lead to each other. A head that enters one comes out beyond the other, in the
/// same move and with the same heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Portal {
    /// Its digit in the level's map.
    pub number: u8,
    /// Its two cells.
    pub ends: [Point; 2],
}

/// The playable cells. It answers "what is there?" in one look-up, however long the snakes are.
#[derive(Debug, Educe)]
#[educe(Clone)]
pub struct Board {
    width: i32,
    height: i32,
    tiles: Vec<Tile>,
    /// Whether the edges across, and those down, are open.
    wraps: [bool; 2],
    portals: Vec<Portal>,
    /// Whether it has portals or open edges.
    has_teleports: bool,
    /// Whether it has no walls and no portals.
    is_bare: bool,
}

impl Board {
    /// An empty board that no snake can reach yet, with the edges that `rules` ask for.
    pub(super) fn sealed(width: i32, height: i32, rules: &Rules) -> Self {
        let tiles = vec![Tile::Sealed; (width * height) as usize];
        let wraps = [rules.wrap_across, rules.wrap_down];
        let has_teleports = wraps.contains(&true);
        Self { width, height, tiles, wraps, portals: Vec::new(), has_teleports, is_bare: true }
    }

    pub(super) fn open_edges(&mut self, rules: &Rules) {
        self.wraps = [rules.wrap_across, rules.wrap_down];
        self.has_teleports |= self.wraps.contains(&true);
    }

    pub(super) fn add_portal(&mut self, portal: Portal) {
        for end in portal.ends {
            self.set(end, Tile::Portal);
        }
        self.portals.push(portal);
        self.has_teleports = true;
    }

    /// Its portals, by their numbers.
    pub fn portals(&self) -> &[Portal] {
        &self.portals
    }

    /// Cells across.
    #[inline]
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Cells down.
    #[inline]
    pub fn height(&self) -> i32 {
        self.height
    }

    /// What covers a cell; none beyond the border.
    #[inline]
    pub fn tile(&self, at: Point) -> Option<Tile> {
        Some(self.tiles[self.checked_index(at)?])
    }

    /// The cell that a head at `from` enters by going one step, over an open edge or through a
    /// portal. It may lie in the border.
    #[inline]
    pub fn next(&self, from: Point, heading: Direction) -> Point {
        let to = from + heading.step();
        if self.has_teleports { self.teleport(to, heading) } else { to }
    }

    #[inline(never)]
    fn teleport(&self, to: Point, heading: Direction) -> Point {
        let to = self.wrapped(to);
        if self.tile(to) != Some(Tile::Portal) {
            return to;
        }
        let Some(portal) = self.portals.iter().find(|it| it.ends.contains(&to)) else { return to };
        let exit = if to == portal.ends[0] { portal.ends[1] } else { portal.ends[0] };
        self.wrapped(exit + heading.step())
    }

    /// A cell beyond an open edge, brought back in at the other side.
    pub(super) fn wrapped(&self, at: Point) -> Point {
        if self.tile(at).is_some() {
            return at;
        }
        let x = if self.wraps[0] { at.x.rem_euclid(self.width) } else { at.x };
        Point::new(x, if self.wraps[1] { at.y.rem_euclid(self.height) } else { at.y })
    }

    #[inline]
    pub(super) fn has_open_edges(&self) -> bool {
        self.wraps != [false; 2]
    }

    /// The shortest offset from one cell to another, over open edges but not through portals.
    #[inline]
    pub(super) fn offset(&self, from: Point, to: Point) -> Point {
        let shortest = |offset: i32, side: i32, wraps: bool| {
            if wraps { (offset + side / 2).rem_euclid(side) - side / 2 } else { offset }
        };
        let Point { x, y } = to - from;
        Point::new(shortest(x, self.width, self.wraps[0]), shortest(y, self.height, self.wraps[1]))
    }

    /// Every cell that `tile` covers, in reading order.
    pub fn cells_of(&self, tile: Tile) -> impl Iterator<Item = Point> + Clone {
        (0..).zip(self.tiles.chunks(self.width as usize)).flat_map(move |(y, row)| {
            let covered = (0..).zip(row).filter(move |(_, here)| **here == tile);
            covered.map(move |(x, _)| Point::new(x, y))
        })
    }

    /// What covers each cell, in reading order.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> {
        self.tiles.iter().copied()
    }

    #[inline]
    pub(super) fn tile_slice(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline]
    pub(super) fn set(&mut self, at: Point, tile: Tile) {
        let index = self.index(at);
        self.tiles[index] = tile;
        self.is_bare &= !matches!(tile, Tile::Wall | Tile::Portal);
    }

    #[inline]
    pub(super) fn is_bare(&self) -> bool {
        self.is_bare
    }

    /// A cell's place among the [`tiles`](Self::tiles), for a table of one's own; none beyond the border.
    #[inline]
    pub fn checked_index(&self, at: Point) -> Option<usize> {
        let inside = (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y);
        inside.then(|| self.index(at))
    }

    #[inline]
    pub(super) fn index(&self, at: Point) -> usize {
        (at.y * self.width + at.x) as usize
    }
}
