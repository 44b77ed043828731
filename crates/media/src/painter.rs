use crate::{
    canvas::Canvas,
    display_list::DisplayItem,
    layout::{self, Form, Scroll, Ui, Viewport},
    raster::PixelRect,
    renderer::Renderer,
};
use coilfire_scene::{Area, Vec2, vec2};
use coilfire_shell::{Command, Shell};
use std::mem;

/// Any smaller, and nothing can be read.
const MIN_SCALE: f32 = 0.2;

/// Shows a shell in pixels, and knows which button is where.
#[derive(Default)]
pub struct Painter {
    renderer: Renderer,
    scale: f32,
    buttons: Vec<(Area, Command)>,
    pointer: Option<Vec2>,
    viewport: Viewport,
    scroll: Scroll,
    waiting_board: Option<Area>,
    /// Lay screens out for thumbs, on a screen with this many pixels to a point.
    pub compact: Option<f32>,
}

impl Painter {
    /// Lays out the shell's screen, and says whether it differs from the last that was drawn.
    pub fn prepare(&mut self, shell: &Shell, width: u32, height: u32) -> bool {
        let pixels = vec2(width.max(1) as f32, height.max(1) as f32);
        let form = Form::new(pixels, self.compact.is_some());
        self.scale = layout::scale(form, pixels, self.compact.unwrap_or(1.0));
        if self.scale < MIN_SCALE {
            self.buttons.clear();
            return self.renderer.prepare(&layout::too_small(pixels), width, height);
        }
        let mut ui = Ui {
            pointer: self.pointer.map(|pointer| self.to_units(pointer)),
            high_contrast: shell.wants_high_contrast(),
            scroll: mem::take(&mut self.scroll),
            ..Ui::new(form, self.to_units(pixels), &self.renderer.rasters.fonts)
        };
        layout::compose(&mut ui, shell, &mut self.viewport);
        let Ui { scene, buttons, scroll, waiting_board, .. } = ui;
        self.buttons = buttons;
        self.scroll = scroll;
        self.waiting_board = waiting_board;
        self.renderer.set_lcd(shell.wants_lcd());
        self.renderer.prepare(&scene, width, height)
    }

    /// Draws the prepared screen, and returns the parts that changed.
    pub fn draw(&mut self, canvas: &mut Canvas) -> Vec<PixelRect> {
        self.renderer.draw(canvas)
    }

    /// Pixels to a unit of the layout.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Makes the next frame a full one, for a window whose contents were lost.
    pub fn invalidate(&mut self) {
        self.renderer.invalidate();
    }

    /// Says where the pointer is, in pixels.
    pub fn set_pointer(&mut self, pointer: Option<Vec2>) {
        self.pointer = pointer;
    }

    /// Two fingers have moved on the editor's map, between these pixels.
    pub fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        self.viewport.pinch(from.map(|at| self.to_units(at)), to.map(|at| self.to_units(at)));
    }

    /// A finger has moved down a list by so many pixels.
    pub fn scroll_by(&mut self, pixels: f32) {
        self.scroll.offset -= pixels / self.scale;
    }

    /// What a click would do.
    pub fn command_under_pointer(&self) -> Option<Command> {
        let pointer = self.to_units(self.pointer?);
        let (_, command) = self.buttons.iter().rfind(|(area, _)| area.contains(pointer))?;
        Some(*command)
    }

    /// The pixels of the button with this command.
    pub fn button_bounds(&self, command: Command) -> Option<Area> {
        let (area, _) = self.buttons.iter().find(|(_, other)| *other == command)?;
        Some(self.to_pixels(*area))
    }

    /// The pixels of a board that waits for its player.
    pub fn waiting_board(&self) -> Option<Area> {
        self.waiting_board.map(|area| self.to_pixels(area))
    }

    /// What the prepared screen draws, first to last.
    pub fn items(&self) -> &[DisplayItem] {
        &self.renderer.items
    }

    fn to_pixels(&self, area: Area) -> Area {
        Area::of(area.size() * self.scale).moved(area.corner() * self.scale)
    }

    fn to_units(&self, pixels: Vec2) -> Vec2 {
        pixels * self.scale.recip()
    }
}
