//! Tank War's pictures. All that can turn point up.

use coilfire_scene::{Area, Art, Scene, Sprite, Vec2};

pub static BLOOD: Art = Art::new(include_str!("art/blood.svg"));
pub static TREE: Art = Art::new(include_str!("art/tree.svg"));
pub static TRACK: Art = Art::new(include_str!("art/track.svg"));
pub static SCORCH: Art = Art::new(include_str!("art/scorch.svg"));
pub static TUFT: Art = Art::new(include_str!("art/tuft.svg"));
pub static OWN_MISSILE: Art = Art::new(include_str!("art/shell.svg"));
pub static HOSTILE_MISSILE: Art = Art::new(include_str!("art/dart.svg"));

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

pub struct Paint {
    pub hull: Art,
    pub turret: Art,
}

const fn paint(style: &'static str) -> Paint {
    Paint {
        hull: Art { svg: include_str!("art/hull.svg"), style },
        turret: Art { svg: include_str!("art/turret.svg"), style },
    }
}

pub static PLAYERS: [Paint; 2] = [
    paint(".enemy,.second{display:none}"),
    paint(
        ".enemy,.first{display:none} .hull{fill:#2f86e8;stroke:#123a70} \
         .turret{fill:#7dbdff;stroke:#123a70} .player{stroke:#123a70}",
    ),
];
pub static ENEMY: Paint = paint(
    ".player{display:none} .hull{fill:#7f8ca1;stroke:#333c4b} .turret{fill:#aab6c8;stroke:#333c4b}",
);
pub static WRECK: Paint = paint(
    ".player,.enemy{display:none} .hull{fill:#453b30;stroke:#1b1814} \
     .turret{fill:#574a3a;stroke:#1b1814}",
);

impl Paint {
    pub fn icon(&'static self, scene: &mut Scene, area: Area) {
        self.draw(scene, area.centre(), area.w * 1.15, 0.0, 0.0);
    }

    /// The hull, and the turret pushed back by `recoil`.
    pub fn sprites(&'static self, centre: Vec2, side: f32, turns: f32, recoil: f32) -> [Sprite; 2] {
        let turret = centre - Vec2::pointing(turns) * recoil;
        [self.hull.at(centre, side).turned(turns), self.turret.at(turret, side).turned(turns)]
    }

    pub fn draw(
        &'static self,
        scene: &mut Scene,
        centre: Vec2,
        side: f32,
        turns: f32,
        recoil: f32,
    ) {
        for (sprite, height) in
            self.sprites(centre, side, turns, recoil).into_iter().zip([0.06, 0.03])
        {
            scene.add(sprite.shadow(side * height));
            scene.add(sprite);
        }
    }
}
