//! The pictures in docs/images, drawn by the window's own renderer.

use crate::{cargo, rig::Arcade};
use anyhow::{Context, Result, ensure};
use coilfire_core::{Direction, Input, Point, Setup};
use coilfire_shell::{Key, Player, Stroke};
use std::fs;

const SIZE: (u32, u32) = (800, 648);
const SEED: u64 = 12;
/// Each game, its mode, and the tick at which it is pictured.
const SCENES: [(&str, &str, u64); 3] =
    [("snake", "duel", 110), ("sprint", "classic", 760), ("tanks", "classic", 79)];

/// A game, its mode, how many computer players it has, and the second at which it is pictured.
const CROWDS: [(&str, &str, usize, u32); 3] =
    [("snake", "brawl", 8, 11), ("tanks", "ricochet", 4, 9), ("tanks", "survival", 1, 200)];

pub fn write_all() -> Result<()> {
    save("menu", Arcade::new(None, SIZE.0, SIZE.1)?)?;
    for (game, mode, players, seconds) in CROWDS {
        save(mode, crowd(game, mode, players, seconds)?)?;
    }
    SCENES.into_iter().try_for_each(|(game, mode, ticks)| save(game, played(game, mode, ticks)?))
}

fn save(name: &str, mut arcade: Arcade) -> Result<()> {
    let folder = cargo::workspace().join("docs/images");
    fs::create_dir_all(&folder)?;
    let path = folder.join(name).with_extension("png");
    arcade.draw();
    arcade.picture.save(&path)?;
    println!("{} ({} kB)", path.display(), fs::metadata(&path)?.len() / 1000);
    Ok(())
}

fn crowd(game: &str, mode: &str, players: usize, seconds: u32) -> Result<Arcade> {
    let setup = Setup::new(game, mode).with_seed(SEED).with_rule("players", players as i32);
    let seats = vec![Player::Computer(coilfire_games::Skill::Hard); players];
    let mut arcade = Arcade::with_players(Some(setup), seats, SIZE.0, SIZE.1)?;
    (0..60 * seconds).for_each(|_| arcade.pass(Arcade::FRAME));
    Ok(arcade)
}

/// A game after the computer has played it for `ticks`.
fn played(game: &str, mode: &str, ticks: u64) -> Result<Arcade> {
    let entry = coilfire_games::find(game)?;
    let mut arcade = Arcade::new(Some(entry.mode(mode)?.setup().with_seed(SEED)), SIZE.0, SIZE.1)?;
    let mut held = Vec::new();
    let mut bots = [0, 1].map(|player| entry.bot(coilfire_games::Skill::Hard, player, SEED));
    for _ in 0..ticks {
        if !arcade.shell.is_playing() {
            arcade.tap(Key::Space);
        }
        let board = arcade.shell.game().context("the game has closed")?;
        let tick = board.tick_length();
        let keys_of = |player: usize| keys(player, bots[player].input(board));
        let wanted = (0..board.players()).flat_map(keys_of).collect();
        for key in std::mem::replace(&mut held, wanted) {
            arcade.key(key, Stroke::Release);
        }
        for &key in &held {
            arcade.key(key, Stroke::Press);
        }
        // In two steps, since the shell takes one long step for a stall.
        arcade.pass(tick / 2);
        arcade.pass(tick - tick / 2);
    }
    ensure!(arcade.shell.is_playing(), "{game} is not in play at tick {ticks}; picture another");
    Ok(arcade)
}

/// The keys that ask for `input`.
fn keys(player: usize, input: Input) -> impl Iterator<Item = Key> {
    let [up, left, down, right] = match player {
        0 => [Key::Up, Key::Left, Key::Down, Key::Right],
        _ => ['w', 'a', 's', 'd'].map(Key::Char),
    };
    let Point { x, y } = input.heading.map(Direction::step).unwrap_or_default();
    let steering = [(y < 0, up), (x < 0, left), (y > 0, down), (x > 0, right)];
    let firing = [(input.fire, Key::Ctrl), (input.super_fire, Key::Char('a'))];
    steering.into_iter().chain(firing).filter_map(|(wanted, key)| wanted.then_some(key))
}
