use crate::{Area, Color, TextScreen, Token, Vec2};
use std::borrow::Cow;

/// A picture as a list of shapes, drawn first to last.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The size in the scene's own units. It is scaled to fit wherever it is shown.
    #[doc(hidden)]
    pub size: Vec2,
    /// Fills the scene, and any room left around it.
    #[doc(hidden)]
    pub background: Color,
    /// Shifts all shapes, for a margin or a shake.
    pub offset: Vec2,
    #[doc(hidden)]
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// A rounded rectangle: filled, or only its outline if `line` is above 0.
    Box {
        area: Area,
        radius: f32,
        line: f32,
        color: Color,
    },
    Sprite(Sprite),
    Label(Label),
    /// A text-mode screen in the IBM PC's letters, stretched over an area.
    TextMode(Area, TextScreen),
    /// Another scene, scaled to fit an area.
    Inset(Area, Scene),
}

/// An SVG picture. Keep it in a `static`: rasters are cached by its address.
#[derive(Debug)]
pub struct Art {
    pub svg: &'static str,
    /// CSS that repaints the picture, so that one file serves for several looks.
    pub style: &'static str,
}

impl Art {
    pub const fn new(svg: &'static str) -> Self {
        Self { svg, style: "" }
    }

    /// This picture as a square of `side` units around `centre`.
    pub fn at(&'static self, centre: Vec2, side: f32) -> Sprite {
        Sprite { art: self, centre, side, turns: 0.0, opacity: 1.0, silhouette: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub art: &'static Art,
    pub centre: Vec2,
    pub side: f32,
    /// Clockwise, in whole circles.
    pub turns: f32,
    pub opacity: f32,
    /// Draws only the outline's area, in this colour.
    pub silhouette: Option<Color>,
}

impl Sprite {
    pub fn turned(self, turns: f32) -> Self {
        Self { turns, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub fn in_color(self, color: Color) -> Self {
        Self { silhouette: Some(color), ..self }
    }

    /// The shadow that this sprite casts from `height` units above the floor.
    pub fn shadow(self, height: f32) -> Self {
        let centre = self.centre + Vec2 { x: 0.6, y: 1.0 } * height;
        Self { centre, ..self }.in_color(Color::BLACK.faded(0.3))
    }
}

/// Which part of a line of text stands at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One line of text, for [`Scene::add`].
#[derive(Clone, Debug)]
pub struct Label {
    #[doc(hidden)]
    pub text: Cow<'static, str>,
    #[doc(hidden)]
    pub at: Vec2,
    #[doc(hidden)]
    pub size: f32,
    #[doc(hidden)]
    pub color: Color,
    #[doc(hidden)]
    pub align: Align,
    #[doc(hidden)]
    pub bold: bool,
}

impl Label {
    /// Text that begins at `at`, which is level with the middle of its capital letters.
    pub fn new(text: impl Into<Cow<'static, str>>, at: Vec2, size: f32, color: Color) -> Self {
        Self { text: text.into(), at, size, color, align: Align::Left, bold: false }
    }

    /// In heavy letters.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// With this part of it at its position.
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// With its middle at its position.
    pub fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }
}

impl From<Sprite> for Shape {
    fn from(sprite: Sprite) -> Self {
        Self::Sprite(sprite)
    }
}

impl From<Label> for Shape {
    fn from(label: Label) -> Self {
        Self::Label(label)
    }
}

impl Scene {
    /// An empty scene of `size` units, which is scaled to fit. `background` also surrounds it.
    pub fn new(size: Vec2, background: Color) -> Self {
        Self { size, background, offset: Vec2::default(), shapes: Vec::new() }
    }

    /// Repaints all but the sprites, which are bright already, in the high-contrast palette.
    #[doc(hidden)]
    pub fn heighten_contrast(&mut self) {
        self.background = self.background.heightened();
        for shape in &mut self.shapes {
            match shape {
                Shape::Box { color, .. } | Shape::Label(Label { color, .. }) => {
                    *color = color.heightened()
                }
                Shape::TextMode(_, screen) => screen.heighten_contrast(),
                Shape::Inset(_, scene) => scene.heighten_contrast(),
                Shape::Sprite(_) => {}
            }
        }
    }

    /// Adds a [`Label`].
    pub fn add(&mut self, shape: impl Into<Shape>) {
        self.shapes.push(shape.into());
    }

    /// A box whose corners are rounded by `radius`.
    pub fn fill(&mut self, area: Area, radius: f32, color: Color) {
        self.add(Shape::Box { area, radius, line: 0.0, color });
    }

    /// An outline `line` units thick, inside `area`.
    pub fn outline(&mut self, area: Area, radius: f32, line: f32, color: Color) {
        self.add(Shape::Box { area, radius, line, color });
    }

    /// A filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.fill(Area::around(centre, Vec2::splat(2.0 * radius)), radius, color);
    }

    /// A circle's outline, `line` units thick.
    pub fn ring(&mut self, centre: Vec2, radius: f32, line: f32, color: Color) {
        self.outline(Area::around(centre, Vec2::splat(2.0 * radius)), radius, line, color);
    }
}

/// Something on the board, as Help explains it.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub about: &'static str,
    #[doc(hidden)]
    pub icon: fn(&mut Scene, Area),
    #[doc(hidden)]
    pub tokens: &'static [Token],
}

impl Item {
    /// `about` is a few words. `icon` draws it in a square, and `tokens` are its terminal looks.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        icon: fn(&mut Scene, Area),
        tokens: &'static [Token],
    ) -> Self {
        Self { name, about, icon, tokens }
    }
}
