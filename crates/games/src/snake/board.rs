use coilfire_core::{Direction, Point};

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
}

/// The playable cells. It answers "what is there?" in one look-up, however long the snakes are.
#[derive(Clone, Debug)]
pub struct Board {
    width: i32,
    height: i32,
    tiles: Vec<Tile>,
}

impl Board {
    pub(super) fn filled(width: i32, height: i32, tile: Tile) -> Self {
        Self { width, height, tiles: vec![tile; (width * height) as usize] }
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
        let inside = (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y);
        inside.then(|| self.tiles[self.index(at)])
    }

    /// The cell that a head at `from` enters by going one step `way`. It may lie in the border.
    #[inline]
    pub fn next(&self, from: Point, way: Direction) -> Point {
        from + way.step()
    }

    /// Every cell that `tile` covers, in reading order.
    pub fn cells_of(&self, tile: Tile) -> impl Iterator<Item = Point> + Clone {
        (0..).zip(self.tiles.chunks(self.width as usize)).flat_map(move |(y, row)| {
            (0..)
                .zip(row)
                .filter(move |(_, here)| **here == tile)
                .map(move |(x, _)| Point::new(x, y))
        })
    }

    /// What covers each cell, in the order of [`index`](Self::index).
    pub(super) fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> {
        self.tiles.iter().copied()
    }

    #[inline]
    pub(super) fn set(&mut self, at: Point, tile: Tile) {
        let index = self.index(at);
        self.tiles[index] = tile;
    }

    #[inline]
    pub(super) fn index(&self, at: Point) -> usize {
        (at.y * self.width + at.x) as usize
    }
}
