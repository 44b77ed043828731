//! Observations from a state as `sim` prints it, for an agent that plays as a `cmd:` bot.

use super::Visible;
use crate::learning::{JsonPoint, Output, parse_heading};
use crate::tanks::{
    Base, Blood, Crew, Features, Kind, Mine, Missile, Offer, Rules, Tank, Terrain, Tile, Upgrade,
    Wall,
};
use coilfire_core::{Point, Rect};
use serde::Deserialize;
use std::num::NonZeroU16;

const MAX_TILES: usize = 256;

#[derive(Deserialize)]
struct State {
    width: NonZeroU16,
    height: NonZeroU16,
    walls: Vec<[i16; 4]>,
    blood: Option<JsonPoint>,
    tanks: Vec<TankState>,
    missiles: Vec<MissileState>,
    #[serde(default)]
    tiles: Vec<String>,
    base: Option<Placed>,
    #[serde(default)]
    crews: Vec<CrewState>,
    #[serde(default)]
    power_ups: Vec<Placed>,
    #[serde(default)]
    offers: Vec<Placed>,
    #[serde(default)]
    mines: Vec<MineState>,
    safe_area: Option<[i16; 4]>,
}

#[derive(Deserialize)]
struct TankState {
    id: u32,
    player: Option<usize>,
    at: JsonPoint,
    heading: String,
    hp: u32,
    reload: u32,
    super_reload: u32,
    kind: Option<String>,
    #[serde(default)]
    shield: u32,
}

#[derive(Deserialize)]
struct MissileState {
    owner: u32,
    at: JsonPoint,
    heading: String,
    hostile: bool,
}

#[derive(Deserialize)]
struct Placed {
    at: JsonPoint,
}

#[derive(Deserialize)]
struct CrewState {
    lives: u32,
    charges: u32,
}

#[derive(Deserialize)]
struct MineState {
    owner: u32,
    centre: JsonPoint,
}

/// `mode` gives what no state holds: the rules, and who is on whose side.
pub fn observe(json: &str, mode: Visible, seat: usize, output: Output) -> Result<(), String> {
    let state: State = serde_json::from_str(json).map_err(|error| error.to_string())?;
    let tanks: Vec<_> = state.tanks.iter().map(TankState::tank).collect::<Result<_, _>>()?;
    if tanks.get(seat).is_none_or(|tank| tank.player != Some(seat)) {
        return Err(format!("it has no player {seat}"));
    }
    let missiles = state.missiles.iter().map(MissileState::missile);
    let missiles: Vec<_> = missiles.collect::<Result<_, _>>()?;
    let walls: Vec<_> = state.walls.iter().map(|&area| Wall { area: rect(area) }).collect();
    let crew = |it: &CrewState| Crew { lives: it.lives, charges: it.charges, rapid: 0, back_in: 0 };
    let crews: Vec<_> = state.crews.iter().map(crew).collect();
    let mine = |it: &MineState| Mine { owner: it.owner, centre: it.centre.into(), arms_in: 0 };
    let mines: Vec<_> = state.mines.iter().map(mine).collect();
    // An observation shows where a pickup is, and not which it is.
    let offer = |it: &Placed| Offer { upgrade: Upgrade::Twin, at: it.at.into() };
    let offers: Vec<_> = state.power_ups.iter().chain(&state.offers).map(offer).collect();
    let blood = state.blood.map(|at| Blood { at: at.into(), jumps_in: 0 });
    let (width, height) = (state.width.get().into(), state.height.get().into());
    let visible = Visible {
        rules: &Rules { width, height, ..mode.rules.clone() },
        field: Features {
            walls: &walls,
            terrain: &terrain(&state.tiles)?,
            blood: blood.as_ref(),
            base: state.base.map(|base| Base { at: base.at.into(), hp: 1 }),
            crews: &crews,
            ..Features::NONE
        },
        tanks: &tanks,
        missiles: &missiles,
        mines: &mines,
        offers: &offers,
        safe_area: state.safe_area.map(rect),
        ..mode
    };
    visible.observe(seat, output);
    Ok(())
}

fn rect(numbers: [i16; 4]) -> Rect {
    let [x, y, w, h] = numbers.map(i32::from);
    Rect::new(x, y, w, h)
}

fn terrain(rows: &[String]) -> Result<Terrain, String> {
    let width = rows.first().map_or(0, String::len);
    if width.max(rows.len()) > MAX_TILES {
        return Err(format!("a field has at most {MAX_TILES} tiles each way"));
    }
    let mut terrain = Terrain::new(Point::new(width as i32, rows.len() as i32));
    for (y, row) in (0..).zip(rows) {
        for (x, glyph) in (0..).zip(row.chars().take(width)) {
            let tile = Tile::DRAWN.into_iter().chain([Tile::Base]).find(|it| it.glyph() == glyph);
            terrain.set(Point::new(x, y), tile.ok_or_else(|| format!("unknown tile {glyph:?}"))?);
        }
    }
    Ok(terrain)
}

impl TankState {
    fn tank(&self) -> Result<Tank, String> {
        let Self { player, reload, super_reload, shield, .. } = *self;
        // Only a boss has another size.
        let kind = (self.kind.as_deref() == Some("boss")).then_some(Kind::Boss);
        let plain = Tank::enemy(self.id, self.at.into(), parse_heading(&self.heading)?, self.hp);
        Ok(Tank { player, reload, super_reload, shield, kind, ..plain })
    }
}

impl MissileState {
    fn missile(&self) -> Result<Missile, String> {
        Ok(Missile {
            id: 0,
            owner: self.owner,
            at: self.at.into(),
            heading: parse_heading(&self.heading)?,
            hostile: self.hostile,
            bounces: 0,
            pierced: 0,
            ticks_left: 0,
            damage: 0,
            leaving: None,
        })
    }
}
