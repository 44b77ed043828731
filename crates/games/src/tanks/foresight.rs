//! What a player can work out from the field: where a move or a missile leads, and how far it is.

use super::{
    Missile, Tank, TankWar,
    distance_field::{DistanceField, UNREACHABLE, nearest_cell},
};
use coilfire_core::{Direction, Point, Rect};

/// How far a player's tank must drive from anywhere to the nearest of some goals. It is made by
/// [`TankWar::distances_to`].
#[derive(Clone, Debug)]
pub struct Distances {
    spacing: i32,
    field: DistanceField,
}

impl Distances {
    /// The pixels from a tank with its corner `at`, to the nearest half a tank and along the axes;
    /// none if there is no way. Bricks count as a longer way, for the time to shoot through them.
    pub fn get(&self, at: Point) -> Option<u32> {
        let distance = self.field.get(nearest_cell(at, self.spacing));
        (distance < UNREACHABLE).then_some(distance as u32)
    }
}

impl TankWar {
    /// Finds the ways to `goals`, which are places for a tank's corner. Tanks block no way.
    ///
    /// ```
    /// use coilfire_core::Direction;
    /// use coilfire_games::tanks::TankWar;
    ///
    /// let game = TankWar::new(&coilfire_games::find("tanks")?.mode("versus")?.setup())?;
    /// let (me, rival) = (game.tanks()[0], game.tanks()[1]);
    ///
    /// // The rival is straight ahead, but walls lie between.
    /// let distance = game.distances_to(&[rival.at]).get(me.at).unwrap();
    /// assert!(distance > me.at.steps_to(rival.at));
    /// let shot = game.missile_from(&me, Direction::Right);
    /// assert!(!game.missile_path(&shot).any(|area| area.overlaps(game.hull(&rival))));
    /// assert!(game.next_position(me.at, Direction::Right).x > me.at.x);
    /// # Ok::<(), coilfire_core::SetupError>(())
    /// ```
    pub fn distances_to(&self, goals: &[Point]) -> Distances {
        let (rules, ground) = (self.rules(), self.mode.get().field());
        let spacing = rules.tank_size / 2;
        let cells = |side: i32| (side - rules.tank_size) / spacing + 1;
        let mut field = DistanceField::default();
        field.reset(Point::new(cells(rules.width), cells(rules.height)), |cell| {
            ground.path_cost(Rect::square(cell * spacing, rules.tank_size))
        });
        for &goal in goals {
            field.add_goal(nearest_cell(goal, spacing), 0);
        }
        field.search(|_, _| false);
        Distances { spacing, field }
    }

    /// About where one tick of driving takes a player's tank from `from`, as the built-in players
    /// reckon it. It leaves out other tanks, ice, and a last part of a step up to a wall.
    pub fn next_position(&self, from: Point, heading: Direction) -> Point {
        let field = self.mode.get().field();
        super::driving::next_position(self.rules(), field, field.features().terrain, from, heading)
    }

    /// The plain missile that a tank would fire toward `heading`, to give to
    /// [`missile_path`](Self::missile_path).
    pub fn missile_from(&self, tank: &Tank, heading: Direction) -> Missile {
        self.world.missile_of(tank, heading)
    }

    /// A missile's box after each coming tick, until the field as it is now stops it. Tanks and
    /// other missiles are left out. It follows the bounces of `ricochet`, and no upgrade of `survival`.
    pub fn missile_path(&self, missile: &Missile) -> impl Iterator<Item = Rect> + use<'_> {
        let (rules, field, mut missile) = (self.rules(), self.mode.get().field(), *missile);
        std::iter::from_fn(move || {
            let area = |missile: &Missile| Rect::square(missile.at, rules.missile_size);
            if let Some(ricochet) = self.ricochet() {
                missile = ricochet.trace(&self.world, missile).next()?;
                return Some(area(&missile));
            }
            for step in super::shooting::steps(rules.missile_speed, rules.missile_size) {
                missile.at = missile.at + missile.heading.step() * step;
                if field.blocks_missile(area(&missile)) || !rules.field().overlaps(area(&missile)) {
                    return None;
                }
            }
            Some(area(&missile))
        })
        .fuse()
    }
}
