//! A tank level's text as a stage's starting state, or as everything that is wrong with it.

use super::{Kind, Power, TILE, Terrain, Tile};
use crate::tanks::distance_field::{DistanceField, UNREACHABLE};
use coilfire_core::{
    Direction, Point, Rect,
    level::{LevelError, LevelText},
};
use coilfire_locale::t;
use std::ops::RangeInclusive;

const SIDES: RangeInclusive<i32> = 10..=100;
const MAX_GATES: usize = 24;

/// All positions are tiles.
#[derive(Debug)]
pub struct Layout {
    pub name: String,
    pub terrain: Terrain,
    pub starts: [Point; 2],
    pub base: Option<Point>,
    pub gates: Vec<(Kind, Point)>,
    pub reserves: u32,
    pub boss_armour: u32,
    pub powers: Vec<Power>,
    /// Where a power-up may land, with the distance from player 1, who can get to each.
    pub spots: Vec<(Point, i32)>,
}

/// A start, the base or an enemy: something that covers several tiles.
#[derive(Clone, Copy)]
struct Piece {
    glyph: char,
    area: Rect,
}

impl Layout {
    pub fn blank(size: Point, starts: [Point; 2]) -> Self {
        Self {
            name: String::new(),
            terrain: Terrain::new(size),
            starts,
            base: None,
            gates: Vec::new(),
            reserves: 0,
            boss_armour: Kind::Boss.stats().armour,
            powers: Vec::new(),
            spots: Vec::new(),
        }
    }

    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::read(&LevelText::parse(text)?).map_err(|mut errors| errors.swap_remove(0))
    }

    /// An error lists at least one problem, the gravest first.
    pub fn read(level: &LevelText) -> Result<Self, Vec<LevelError>> {
        check_size(level).map_err(|error| vec![error])?;
        let mut errors = level.unknown_keys(&["reserves", "boss_armour", "power_ups"]);
        let mut number = |key, range| {
            level.number(key, range).map_err(|error| errors.push(error)).ok().flatten()
        };
        let reserves = number("reserves", 0..=20).unwrap_or(0);
        let boss_armour = number("boss_armour", 1..=200).unwrap_or(Kind::Boss.stats().armour);
        let powers = read_powers(level).map_err(|error| errors.push(error)).unwrap_or_default();
        let (terrain, pieces) = read_map(level, &mut errors);

        let find =
            |glyph| pieces.iter().find(|item| item.glyph == glyph).map(|item| item.area.corner());
        let gate = |piece: &Piece| Some((kind_of(piece.glyph)?, piece.area.corner()));
        let gates: Vec<_> = pieces.iter().filter_map(gate).collect();
        let Some(first) = find('1') else {
            errors.push(level.map_fault(t!("fault-there-is-no-start-put")));
            return Err(errors);
        };
        let distances = terrain.distances_to(first);
        let second = find('2').or_else(|| spare_start(&terrain, &distances, &pieces));
        let starts = [first, second.unwrap_or(first)];
        let spots = distances.reachable().collect();
        let (name, base) = (level.name.clone(), find('B'));
        let layout =
            Self { name, terrain, starts, base, gates, reserves, boss_armour, powers, spots };

        if layout.gates.is_empty() && find('2').is_none() {
            errors.push(level.map_fault(t!("fault-there-is-nobody-to")));
        } else if second.is_none() {
            errors.push(level.fault(first, t!("fault-there-is-no-room")));
        } else if distances.get(first) == 0 {
            let rival = layout.gates.is_empty().then_some(layout.starts[1]);
            let foes = layout.gates.iter().map(|&(_, at)| at).chain(rival);
            let safe = foes.filter(|&at| !can_be_shot(&layout.terrain, &distances, at));
            let cause = t!("fault-player-1-can-neither");
            errors.extend(safe.map(|at| level.fault(at, cause)));
        }
        if let Some(&(_, at)) = layout.gates.get(MAX_GATES) {
            errors.push(level.fault(at, t!("fault-level-has-at-most", max_gates = MAX_GATES)));
        }
        if errors.is_empty() { Ok(layout) } else { Err(errors) }
    }
}

/// Whether a line of fire joins a tank at `target` to somewhere that player 1 can get to.
fn can_be_shot(terrain: &Terrain, distances: &DistanceField, target: Point) -> bool {
    let is_open = |&cell: &Point| {
        let middle = Rect::square((cell + Point::new(1, 1)) * TILE, 0).grown(1);
        !terrain.any(middle, |tile| tile > Tile::Brick)
    };
    Direction::ALL.into_iter().any(|heading| {
        let line = (0..*SIDES.end()).map(|range| target + heading.step() * range);
        line.take_while(is_open).any(|cell| distances.get(cell) < UNREACHABLE)
    })
}

fn check_size(level: &LevelText) -> Result<(), LevelError> {
    let (&min, &max, LevelText { width, height, .. }) = (SIDES.start(), SIDES.end(), level);
    if SIDES.contains(width) && SIDES.contains(height) {
        return Ok(());
    }
    let past = |side: i32| if side > max { max } else { 0 };
    let cause = t!("fault-map-is-by-side", width, height, min, max);
    Err(level.fault(Point::new(past(*width), past(*height)), cause))
}

fn read_powers(level: &LevelText) -> Result<Vec<Power>, LevelError> {
    let Some(value) = level.value("power_ups") else { return Ok(Power::ALL.into()) };
    if value.text.eq_ignore_ascii_case("none") {
        return Ok(Vec::new());
    }
    let parse = |word: &str| {
        let power = Power::ALL.into_iter().find(|power| power.name().eq_ignore_ascii_case(word));
        power.ok_or_else(|| {
            let names = Power::ALL.map(Power::name).join(", ");
            value.fault(t!("fault-unknown-power-up-write", word = format!("{word:?}"), names))
        })
    };
    value.text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(parse).collect()
}

fn kind_of(glyph: char) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| kind.stats().glyph == glyph)
}

fn tile_of(glyph: char) -> Option<Tile> {
    Tile::DRAWN.into_iter().find(|tile| tile.glyph() == glyph)
}

fn read_map(level: &LevelText, errors: &mut Vec<LevelError>) -> (Terrain, Vec<Piece>) {
    let mut terrain = Terrain::new(Point::new(level.width, level.height));
    let mut pieces = Vec::new();
    for (at, glyph) in level.cells() {
        if let Some(tile) = tile_of(glyph) {
            terrain.set(at, tile);
        } else if let Some(kind) = kind_of(glyph) {
            pieces.push(Piece { glyph, area: Rect::square(at, kind.span()) });
        } else if "12B".contains(glyph) {
            pieces.push(Piece { glyph, area: Rect::square(at, 2) });
        } else {
            let legend = ". # @ ~ % - 1 2 B W S A H M R K";
            errors.push(level.fault(
                at,
                t!("fault-unknown-character-use", glyph = format!("{glyph:?}"), legend),
            ));
        }
    }
    // Past the limit there is a fault anyway, and comparing thousands of pairs would be slow.
    pieces.truncate(8 * MAX_GATES);
    for (index, &piece) in pieces.iter().enumerate() {
        let cause = overlap_error(piece, &pieces[..index], &terrain);
        errors.extend(cause.map(|cause| level.fault(piece.area.corner(), cause)));
    }
    for base in pieces.iter().filter(|piece| piece.glyph == 'B') {
        terrain.fill(base.area, Tile::Base);
    }
    (terrain, pieces)
}

/// What is wrong with where a piece stands, if anything.
fn overlap_error(piece: Piece, earlier: &[Piece], terrain: &Terrain) -> Option<String> {
    let Piece { glyph, area } = piece;
    if kind_of(glyph).is_none() && earlier.iter().any(|other| other.glyph == glyph) {
        return Some(t!("fault-is-on-map-already", name = describe(glyph)));
    }
    let problem = if Rect::new(0, 0, terrain.size().x, terrain.size().y).encloses(area) {
        let tile = area.points().map(|cell| terrain.tile(cell)).find(|tile| tile.stops_tanks());
        let other = earlier.iter().find(|other| other.area.overlaps(area));
        let obstacle = tile.map(Tile::glyph).or(other.map(|other| other.glyph))?;
        t!("fault-is-in-way", name = describe(obstacle))
    } else {
        t!("fault-runs-off-map").into()
    };
    Some(t!("fault-needs-room", name = describe(glyph), side = area.w, problem))
}

/// A file shows the character, and the editor only the thing.
fn describe(glyph: char) -> String {
    let name = match (kind_of(glyph), tile_of(glyph)) {
        (Some(_), _) => t!("fault-enemy").into(),
        (_, Some(tile)) => format!("{tile:?}").to_lowercase(),
        _ if glyph == 'B' => t!("fault-base").into(),
        _ => return t!("fault-player", glyph),
    };
    format!("{name} ({glyph})")
}

/// The free place nearest to the first start.
fn spare_start(terrain: &Terrain, distances: &DistanceField, pieces: &[Piece]) -> Option<Point> {
    let is_free = |&(cell, _): &(Point, i32)| {
        terrain.cost(cell) == Some(TILE)
            && !pieces.iter().any(|piece| piece.area.overlaps(Rect::square(cell, 2)))
    };
    distances
        .reachable()
        .filter(is_free)
        .min_by_key(|&(_, distance)| distance)
        .map(|(cell, _)| cell)
}
