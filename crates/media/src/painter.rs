use crate::{Canvas, PixelRect, Renderer, layout, raster};
use coilfire_scene::{Area, Art, Vec2, vec2};
use coilfire_shell::{Command, Shell};

/// Screens are laid out in a room of at least this many units, which is then scaled.
const ROOM: Vec2 = vec2(800.0, 600.0);
/// Any smaller, and nothing can be read.
const LEAST_SCALE: f32 = 0.2;

pub static ICON: Art = Art::new(include_str!("art/icon.svg"));

/// Shows a shell in pixels, and knows which button is where.
#[derive(Default)]
pub struct Painter {
    renderer: Renderer,
    scale: f32,
    buttons: Vec<(Area, Command)>,
    pointer: Option<Vec2>,
    lens: layout::Lens,
    /// Lay screens out for thumbs, on a screen with this many pixels to a point.
    pub compact: Option<f32>,
}

impl Painter {
    /// Lays out the shell's screen, and says whether it differs from the last that was drawn.
    pub fn prepare(&mut self, shell: &Shell, width: u32, height: u32) -> bool {
        let pixels = vec2(width.max(1) as f32, height.max(1) as f32);
        self.scale = match self.compact {
            Some(density) => layout::compact::scale(pixels, density),
            None => ROOM.scale_to_fit(pixels),
        };
        if self.scale < LEAST_SCALE {
            self.buttons.clear();
            return self.renderer.prepare(&layout::too_small(pixels), width, height);
        }
        let (room, pointer) = (pixels * self.scale.recip(), self.pointer_in_room());
        let (scene, buttons) = layout::compose(
            shell,
            room,
            self.compact.is_some(),
            pointer,
            &self.renderer.rasters.fonts,
            &mut self.lens,
        );
        self.buttons = buttons;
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
    pub fn forget(&mut self) {
        self.renderer.forget();
    }

    /// Says where the pointer is, in pixels.
    pub fn set_pointer(&mut self, pointer: Option<Vec2>) {
        self.pointer = pointer;
    }

    /// Two fingers have moved on the editor's map, between these pixels.
    pub fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        let [from, to] = [from, to].map(|fingers| fingers.map(|at| at * self.scale.recip()));
        self.lens.pinch(from, to);
    }

    /// What a click would do.
    pub fn command_under_pointer(&self) -> Option<Command> {
        let pointer = self.pointer_in_room()?;
        self.buttons
            .iter()
            .rev()
            .find(|(area, _)| area.contains(pointer))
            .map(|&(_, command)| command)
    }

    /// The pixels of the button with this command.
    pub fn place_of(&self, command: Command) -> Option<Area> {
        let (area, _) = self.buttons.iter().find(|(_, own)| *own == command)?;
        Some(Area::of(area.size() * self.scale).moved(area.corner() * self.scale))
    }

    fn pointer_in_room(&self) -> Option<Vec2> {
        self.pointer.map(|pointer| pointer * self.scale.recip())
    }
}

/// The arcade's icon as RGBA bytes, `side` pixels square.
pub fn icon_rgba(side: u32) -> Option<Vec<u8>> {
    Some(raster::draw(&raster::parse(&ICON)?, side, 0.0)?.take_demultiplied())
}
