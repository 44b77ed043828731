//! Tank War's pictures. All that can turn point up.

use coilfire_core::Point;
use coilfire_scene::{Area, Art, Color, Scene, Vec2};

pub const SOIL: Color = Color::hex(0x3b362d);
pub const BRICKS: [Color; 3] = [Color::hex(0xb8573a), Color::hex(0xc56646), Color::hex(0xa84d35)];
pub const MORTAR: Color = Color::hex(0x4d2a20);

pub static BLOOD: Art = Art::new(include_str!("art/blood.svg"));
pub static TREE: Art = Art::new(include_str!("art/tree.svg"));
pub static TRACK: Art = Art::new(include_str!("art/track.svg"));
pub static SCORCH: Art = Art::new(include_str!("art/scorch.svg"));
pub static TUFT: Art = Art::new(include_str!("art/tuft.svg"));
pub static OWN_MISSILE: Art = Art::new(include_str!("art/shell.svg"));
pub static PELLET: Art = Art::new(include_str!("art/pellet.svg"));
pub static HOSTILE_MISSILE: Art = Art::new(include_str!("art/dart.svg"));
pub static MINE: Art = Art::new(include_str!("art/mine.svg"));
pub static BASE: Art = Art { svg: include_str!("art/base.svg"), style: ".fallen{display:none}" };
pub static FALLEN_BASE: Art = Art { svg: BASE.svg, style: ".whole{display:none}" };

const fn camel(style: &'static str) -> Art {
    Art { svg: include_str!("art/camel.svg"), style }
}

/// Facing right and facing left, each standing and in mid-stride.
pub static CAMEL: [[Art; 2]; 2] = [
    [camel(".stride{display:none}"), camel(".stand{display:none}")],
    [
        camel(".stride{display:none} #camel{transform:matrix(-1,0,0,1,64,0)}"),
        camel(".stand{display:none} #camel{transform:matrix(-1,0,0,1,64,0)}"),
    ],
];

pub struct Skin {
    pub hull: Art,
    pub turret: Art,
}

const fn skin(style: &'static str) -> Skin {
    Skin {
        hull: Art { svg: include_str!("art/hull.svg"), style },
        turret: Art { svg: include_str!("art/turret.svg"), style },
    }
}

pub static PLAYERS: [Skin; 4] = [
    skin(".enemy,.second{display:none}"),
    skin(
        ".enemy,.first{display:none} .hull{fill:#2f86e8;stroke:#123a70} \
         .turret{fill:#7dbdff;stroke:#123a70} .player{stroke:#123a70}",
    ),
    skin(
        ".enemy,.first,.second{display:none} .third{display:inline} \
         .hull{fill:#35b254;stroke:#14522a} .turret{fill:#7fe398;stroke:#14522a} \
         .player{stroke:#14522a}",
    ),
    skin(
        ".enemy,.first,.second{display:none} .fourth{display:inline} \
         .hull{fill:#ec5aa8;stroke:#6e1a49} .turret{fill:#ffa3d4;stroke:#6e1a49} \
         .player{stroke:#6e1a49}",
    ),
];
/// What trophies unlock for a lone player: Ember, Frost and Pearl, each with its terminal colour.
pub static REWARD_SKINS: [(Skin, Color); 3] = [
    (
        skin(
            ".enemy,.second{display:none} .hull{fill:#e8561c;stroke:#6b1f08} \
         .turret{fill:#ff9a4d;stroke:#6b1f08}",
        ),
        Color::hex(0xffa04d),
    ),
    (
        skin(
            ".enemy,.second{display:none} .hull{fill:#58c4e0;stroke:#14566b} \
         .turret{fill:#b8f0fb;stroke:#14566b}",
        ),
        Color::hex(0x9ce8ff),
    ),
    (
        skin(
            ".enemy,.second{display:none} .hull{fill:#f4eee2;stroke:#8a6a1c} \
         .turret{fill:#ffc247;stroke:#8a6a1c}",
        ),
        Color::hex(0xf4eee2),
    ),
];
pub static ENEMY: Skin = skin(
    ".player{display:none} .hull{fill:#7f8ca1;stroke:#333c4b} .turret{fill:#aab6c8;stroke:#333c4b}",
);
pub static WRECK: Skin = skin(
    ".player,.enemy{display:none} .hull{fill:#453b30;stroke:#1b1814} \
     .turret{fill:#574a3a;stroke:#1b1814}",
);

impl Skin {
    pub fn icon(&'static self, scene: &mut Scene, area: Area) {
        self.draw(scene, area.centre(), area.w * 1.15, 0.0, 0.0);
    }

    /// The hull, and the turret pushed back by `recoil`.
    pub fn draw(&'static self, scene: &mut Scene, at: Vec2, side: f32, turns: f32, recoil: f32) {
        let turret = at - Vec2::pointing(turns) * recoil;
        for (art, at, height) in [(&self.hull, at, 0.06), (&self.turret, turret, 0.03)] {
            let sprite = art.at(at, side).turned(turns);
            scene.add(sprite.shadow(side * height));
            scene.add(sprite);
        }
    }
}

/// The middle of a square box.
pub fn centre(corner: Point, side: i32) -> Vec2 {
    Vec2::from(corner) + Vec2::splat(side as f32 / 2.0)
}
