//! The board as one-way streets, with the faces that they run around.
//!
//! Rows run left and right by turns, and columns up and down, so a cell has two exits at most.
//! Every cell lies on the rim of two faces: the 2×2 *block* that it belongs to, and the *plaza*
//! where four blocks meet. All that is outside the board counts as one plaza. One exit leads to
//! a new block and the other to a new plaza.
//!
//! Two cells that share one exit share the other too. So when a head finds both exits covered,
//! one of them is the tail: the only other cell that leads there cannot have led to both.

use coilfire_core::{Direction, Point, Rect};

/// The number of a cell or a face. The cells come first.
pub type Place = u32;

/// The way out of a cell.
#[derive(Clone, Copy)]
pub struct Exit {
    pub to: Place,
    /// None if this is the cell's only exit.
    pub fork: Option<Fork>,
}

/// What it means to choose one of two exits.
#[derive(Clone, Copy)]
pub struct Fork {
    /// The cell behind the other exit.
    pub other: Place,
    /// The face that this exit leads to.
    pub face: Place,
}

#[derive(Clone)]
pub struct Cell {
    /// Where it is on the game's board.
    pub at: Point,
    exits: [Option<Exit>; 2],
    /// Its block and its plaza.
    pub faces: [Place; 2],
    /// The four cells next to it, with [`Streets::wall`] for those beyond the border.
    pub sides: [Place; 4],
}

impl Cell {
    pub fn exits(&self) -> impl Iterator<Item = Exit> {
        self.exits.into_iter().flatten()
    }
}

#[derive(Clone)]
pub struct Streets {
    size: Point,
    /// The part of the board that whole blocks cover.
    even: Point,
    cells: Vec<Cell>,
}

impl Streets {
    /// The streets of a board of this size; if `reversed`, each runs the other way.
    pub fn new(size: Point, reversed: bool) -> Self {
        let even = Point::new(size.x & !1, size.y & !1);
        let mut streets = Self { size, even, cells: Vec::new() };
        let points = Rect::new(0, 0, size.x, size.y).points();
        streets.cells = points.map(|at| streets.build_cell(at, reversed)).collect();
        streets.add_detours();
        streets
    }

    #[inline]
    pub fn cell(&self, cell: Place) -> &Cell {
        &self.cells[cell as usize]
    }

    /// How many cells a tour of all streets has.
    pub fn tour_length(&self) -> u32 {
        self.wall() - u32::from(self.has_spare_corner())
    }

    /// No tour covers a board with two odd sides, so ours leaves out a corner. It has the same
    /// way in and way out as its twin, the cell diagonally next to it, and the two count as one.
    pub fn has_spare_corner(&self) -> bool {
        self.size == self.even + Point::new(1, 1)
    }

    /// The cell at this point of the game's board.
    pub fn cell_at(&self, at: Point) -> Place {
        self.number(self.mirrored(at))
    }

    /// Stands for every cell beyond the border.
    pub fn wall(&self) -> Place {
        (self.size.x * self.size.y) as Place
    }

    /// How many places there are.
    pub fn places(&self) -> usize {
        self.face(self.even - Point::new(1, 1), 1) as usize + 1
    }

    /// The streets are laid out from the right, so that an odd column is the game's leftmost.
    /// Otherwise the longest starting snake would reach across all blocks and cut the board in two.
    fn mirrored(&self, at: Point) -> Point {
        Point::new(self.size.x - 1 - at.x, at.y)
    }

    fn number(&self, at: Point) -> Place {
        let at = if at == self.even { at - Point::new(1, 1) } else { at };
        (at.y * self.size.x + at.x) as Place
    }

    /// The block (`kind` 0) or the plaza (1) numbered after the block at `at`. A plaza takes
    /// the number of the block to its lower right, and the outside that of the first block.
    fn face(&self, at: Point, kind: u32) -> Place {
        self.wall() + 1 + 2 * (at.y / 2 * (self.even.x / 2) + at.x / 2) as Place + kind
    }

    fn faces(&self, at: Point) -> [Place; 2] {
        // A cell of an odd last row or column belongs with the block beside it.
        let at = Point::new(at.x.min(self.even.x - 1), at.y.min(self.even.y - 1));
        let inner = within(at - Point::new(1, 1), self.even - Point::new(2, 2));
        let plaza = if inner { at + Point::new(1, 1) } else { Point::default() };
        [self.face(at, 0), self.face(plaza, 1)]
    }

    fn build_cell(&self, at: Point, reversed: bool) -> Cell {
        let sign = |line: i32| if (line % 2 == 0) == reversed { 1 } else { -1 };
        let ahead = [at + Point::new(sign(at.y), 0), at - Point::new(0, sign(at.x))];
        let open = ahead.map(|to| within(at, self.even) && within(to, self.even));
        let faces = self.faces(at);
        let exit = |dir: usize| {
            let [block, plaza] = self.faces(ahead[dir]);
            let face = if block == faces[0] { plaza } else { block };
            let fork = open[1 - dir].then(|| Fork { other: self.number(ahead[1 - dir]), face });
            Exit { to: self.number(ahead[dir]), fork }
        };
        let exits = [0, 1].map(|dir| open[dir].then(|| exit(dir)));
        let sides = Direction::STRAIGHT
            .map(|dir| at + dir.step())
            .map(|side| if within(side, self.size) { self.number(side) } else { self.wall() });
        Cell { at: self.mirrored(at), exits, faces, sides }
    }

    /// Takes in an odd last row or column: the street along each block's outer edge bulges into it.
    fn add_detours(&mut self) {
        let (right, down) = (Point::new(1, 0), Point::new(0, 1));
        let bottom = (0..self.even.x).step_by(2).map(|x| Point::new(x, self.even.y - 1));
        let side = (0..self.even.y).step_by(2).map(|y| Point::new(self.even.x - 1, y));
        let edges = bottom.map(|at| (at, at + right, down));
        let edges = edges.chain(side.map(|at| (at, at + down, right)));
        for (one, other, out) in edges {
            if !within(one + out, self.size) {
                continue;
            }
            let mut detour = [one, one + out, other + out, other].map(|at| self.number(at));
            if self.cell(detour[0]).exits().all(|exit| exit.to != detour[3]) {
                detour.reverse();
            }
            for pair in detour.windows(2) {
                self.cells[pair[0] as usize].exits = [Some(Exit { to: pair[1], fork: None }), None];
            }
        }
    }
}

fn within(at: Point, size: Point) -> bool {
    (0..size.x).contains(&at.x) && (0..size.y).contains(&at.y)
}
