use coilfire_core::{Point, Rect};
use coilfire_scene::{Area, Vec2};

/// Where the board lies in the scene.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Area,
    /// The side of a cell.
    pub cell: f32,
}

impl Grid {
    pub fn centre_of(self, cell: impl Into<Vec2>) -> Vec2 {
        self.area.corner() + (cell.into() + Vec2::splat(0.5)) * self.cell
    }

    pub fn square(self, cell: Point) -> Area {
        Area::around(self.centre_of(cell), Vec2::splat(self.cell))
    }

    pub fn area_of(self, cells: Rect) -> Area {
        let (w, h) = (cells.w as f32 * self.cell, cells.h as f32 * self.cell);
        Area { w, h, ..self.square(cells.corner()) }
    }
}
