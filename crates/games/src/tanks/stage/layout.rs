//! A tank level's text as a stage's starting state, or as everything that is wrong with it.

use super::{Kind, Power, TILE, Terrain, Tile};
use crate::tanks::ways::{FAR, Ways};
use coilfire_core::{
    Direction, Point, Rect,
    level::{LevelError, LevelText},
};
use std::ops::RangeInclusive;

const SIDES: RangeInclusive<i32> = 10..=100;
const MOST_GATES: usize = 24;

/// All positions are tiles.
pub struct Layout {
    pub name: String,
    pub terrain: Terrain,
    pub starts: [Point; 2],
    pub base: Option<Point>,
    pub gates: Vec<(Kind, Point)>,
    pub reserves: u32,
    pub boss_armour: u32,
    pub powers: Vec<Power>,
    /// The way from everywhere to the first start.
    pub ways: Ways,
}

/// A start, the base or an enemy: something that covers several tiles.
#[derive(Clone, Copy)]
struct Piece {
    glyph: char,
    area: Rect,
}

impl Layout {
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::read(&LevelText::parse(text)?).map_err(|mut faults| faults.swap_remove(0))
    }

    /// An error lists at least one problem, the gravest first.
    pub fn read(level: &LevelText) -> Result<Self, Vec<LevelError>> {
        check_size(level).map_err(|fault| vec![fault])?;
        let mut faults = level.unknown_keys(&["reserves", "boss_armour", "power_ups"]);
        let mut number = |key, range| {
            level.number(key, range).map_err(|fault| faults.push(fault)).ok().flatten()
        };
        let reserves = number("reserves", 0..=20).unwrap_or(0);
        let boss_armour = number("boss_armour", 1..=200).unwrap_or(Kind::Boss.build().armour);
        let powers = read_powers(level).map_err(|fault| faults.push(fault)).unwrap_or_default();
        let (terrain, pieces) = read_map(level, &mut faults);

        let find = |glyph| pieces.iter().find(|it| it.glyph == glyph).map(|it| it.area.corner());
        let gate = |piece: &Piece| Some((kind_of(piece.glyph)?, piece.area.corner()));
        let gates: Vec<_> = pieces.iter().filter_map(gate).collect();
        let Some(first) = find('1') else {
            faults.push(level.map_fault("there is no start: put a 1 where the player begins"));
            return Err(faults);
        };
        let mut ways = Ways::default();
        terrain.find_ways(&mut ways, [first]);
        let second = find('2').or_else(|| spare_start(&terrain, &ways, &pieces));
        let (name, base, starts) =
            (level.name.clone(), find('B'), [first, second.unwrap_or(first)]);
        let layout =
            Self { name, terrain, starts, base, gates, reserves, boss_armour, powers, ways };

        if layout.gates.is_empty() && find('2').is_none() {
            faults.push(level.map_fault(
                "there is nobody to fight: add an enemy, such as W, or a 2 for a versus level",
            ));
        } else if second.is_none() {
            faults.push(level.fault(first, "there is no room for a second player: add a 2"));
        } else if layout.ways.left(first) == 0 {
            layout.check_reach(level, &mut faults);
        }
        if let Some(&(_, at)) = layout.gates.get(MOST_GATES) {
            faults.push(level.fault(at, format!("a level has at most {MOST_GATES} enemies")));
        }
        if faults.is_empty() { Ok(layout) } else { Err(faults) }
    }

    fn check_reach(&self, level: &LevelText, faults: &mut Vec<LevelError>) {
        let rival = self.gates.is_empty().then_some(self.starts[1]);
        let foes = self.gates.iter().map(|&(_, at)| at).chain(rival);
        let cause = "player 1 can neither reach nor shoot this tank: open a way two tiles wide";
        faults.extend(foes.filter(|&at| !self.can_be_shot(at)).map(|at| level.fault(at, cause)));
    }

    /// Whether a line of fire joins a tank at `target` to somewhere that player 1 can get to.
    fn can_be_shot(&self, target: Point) -> bool {
        let is_open = |&place: &Point| {
            let middle = Rect::square((place + Point::new(1, 1)) * TILE, 0).grown(1);
            !self.terrain.any(middle, |tile| tile > Tile::Brick)
        };
        Direction::ALL.into_iter().any(|heading| {
            let line = (0..*SIDES.end()).map(|range| target + heading.step() * range);
            line.take_while(is_open).any(|place| self.ways.left(place) < FAR)
        })
    }
}

fn check_size(level: &LevelText) -> Result<(), LevelError> {
    let (&least, &most, LevelText { width, height, .. }) = (SIDES.start(), SIDES.end(), level);
    if SIDES.contains(width) && SIDES.contains(height) {
        return Ok(());
    }
    let past = |side: i32| if side > most { most } else { 0 };
    let cause = format!("the map is {width} by {height}; a side has {least} to {most} tiles");
    Err(level.fault(Point::new(past(*width), past(*height)), cause))
}

fn read_powers(level: &LevelText) -> Result<Vec<Power>, LevelError> {
    let Some(value) = level.value("power_ups") else { return Ok(Power::ALL.into()) };
    if value.text.eq_ignore_ascii_case("none") {
        return Ok(Vec::new());
    }
    let named = |word: &str| {
        Power::ALL.into_iter().find(|power| power.name().eq_ignore_ascii_case(word)).ok_or_else(
            || {
                let names = Power::ALL.map(Power::name).join(", ");
                value.fault(format!("unknown power-up {word:?}; write none, or any of: {names}"))
            },
        )
    };
    value.text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(named).collect()
}

fn kind_of(glyph: char) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| kind.build().glyph == glyph)
}

fn tile_of(glyph: char) -> Option<Tile> {
    Tile::DRAWN.into_iter().find(|tile| tile.glyph() == glyph)
}

fn read_map(level: &LevelText, faults: &mut Vec<LevelError>) -> (Terrain, Vec<Piece>) {
    let (mut terrain, mut pieces) = (Terrain::open(Point::new(level.width, level.height)), vec![]);
    for (at, glyph) in level.cells() {
        if let Some(tile) = tile_of(glyph) {
            terrain.set(at, tile);
        } else if let Some(span) = kind_of(glyph).map(Kind::span).or("12B".find(glyph).and(Some(2)))
        {
            pieces.push(Piece { glyph, area: Rect::square(at, span) });
        } else {
            let legend = ". # @ ~ % - 1 2 B W S A H M R K";
            faults.push(level.fault(at, format!("unknown character {glyph:?}; use: {legend}")));
        }
    }
    // Past the limit there is a fault anyway, and comparing thousands of pairs would be slow.
    pieces.truncate(8 * MOST_GATES);
    for (index, &piece) in pieces.iter().enumerate() {
        let cause = misfit(piece, &pieces[..index], &terrain);
        faults.extend(cause.map(|cause| level.fault(piece.area.corner(), cause)));
    }
    for base in pieces.iter().filter(|piece| piece.glyph == 'B') {
        base.area.points().for_each(|cell| terrain.set(cell, Tile::Base));
    }
    (terrain, pieces)
}

fn misfit(Piece { glyph, area }: Piece, earlier: &[Piece], terrain: &Terrain) -> Option<String> {
    let map = Rect::new(0, 0, terrain.size().x, terrain.size().y);
    let trouble = if kind_of(glyph).is_none() && earlier.iter().any(|it| it.glyph == glyph) {
        return Some(format!("{} is on the map already, and a level has only one", named(glyph)));
    } else if !map.encloses(area) {
        "runs off the map".into()
    } else if let Some(tile) = area.points().map(|at| terrain.tile(at)).find(|it| it.stops_tanks())
    {
        format!("{} is in the way", named(tile.glyph()))
    } else {
        format!("{} is in the way", named(earlier.iter().find(|it| it.area.overlaps(area))?.glyph))
    };
    Some(format!(
        "{} needs {1} by {1} free tiles, right and down from here, but {trouble}",
        named(glyph),
        area.w
    ))
}

/// A file shows the character, and the editor only the thing.
fn named(glyph: char) -> String {
    let name = match (kind_of(glyph), tile_of(glyph)) {
        (Some(_), _) => "an enemy".into(),
        (_, Some(tile)) => format!("{tile:?}").to_lowercase(),
        _ if glyph == 'B' => "the base".into(),
        _ => return format!("player {glyph}"),
    };
    format!("{name} ({glyph})")
}

/// The free place nearest to the first start.
fn spare_start(terrain: &Terrain, ways: &Ways, pieces: &[Piece]) -> Option<Point> {
    let is_free = |&place: &Point| {
        terrain.toll(place) == Some(TILE)
            && !pieces.iter().any(|piece| piece.area.overlaps(Rect::square(place, 2)))
    };
    ways.reached().filter(is_free).min_by_key(|&place| ways.left(place))
}
