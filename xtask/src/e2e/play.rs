//! The menu and the games, by keyboard and mouse.

use crate::rig::{Process, Window, Xvfb, wait_until};
use anyhow::{Result, ensure};

cases![
    the_keyboard_opens_help_and_every_game_from_the_menu,
    a_click_on_a_card_opens_its_game,
    quit_ends_the_program_without_a_word,
    snake_is_steered_into_a_wall_and_restarted,
    sprint_ends_with_its_last_life_and_restarts,
    tank_war_ends_at_no_hp_and_restarts,
    a_held_arrow_drives_the_tank,
    a_pause_stills_the_board_until_it_is_resumed,
    on_dvorak_steering_goes_by_place_and_pause_by_letter,
];

const TITLES: [&str; 3] = ["Snake", "Snake Sprint", "Tank War"];
/// Minutes from the wall ahead and two moves from the one above: only a turn ends it in time.
pub const CORRIDOR: &str = "play snake --set width=256 --set height=4 --set speed=2";
/// Quit is the menu's last button in its last row, and the focus wraps round.
pub const QUIT: &str = "Up Up Left Return";

/// Goes from a waiting board through play and the pause dialog back to the menu.
fn play_and_leave(window: &mut Window, title: &str) -> Result<()> {
    window.expect_title(&format!("{title} (ready)"))?;
    // In one go, so that no snake has time to crash.
    window.press_for("space Escape", &format!("{title} (paused)"))?;
    window.press_for("Up Return", "")
}

fn the_keyboard_opens_help_and_every_game_from_the_menu(display: &Xvfb) -> Result<()> {
    let mut window = Window::open(display, "")?;
    window.press_for("F1", "Help")?;
    window.press_for("Escape", "")?;
    for title in TITLES {
        window.press("Return")?;
        play_and_leave(&mut window, title)?;
        window.press("Right")?;
    }
    Ok(())
}

fn a_click_on_a_card_opens_its_game(display: &Xvfb) -> Result<()> {
    let mut window = Window::open(display, "")?;
    for (title, x) in TITLES.into_iter().zip([155, 400, 645]).rev() {
        // The first click chooses the card, and the second plays it.
        window.click(x, 220)?;
        window.click(x, 220)?;
        play_and_leave(&mut window, title)?;
    }
    Ok(())
}

fn quit_ends_the_program_without_a_word(display: &Xvfb) -> Result<()> {
    let mut window = Window::open(display, "")?;
    window.press(QUIT)?;
    window.process.expect_success()?;
    let stderr = window.process.stderr()?;
    ensure!(stderr.is_empty(), "it said {stderr:?}");
    Ok(())
}

fn snake_is_steered_into_a_wall_and_restarted(display: &Xvfb) -> Result<()> {
    let mut window = Window::open(display, CORRIDOR)?;
    for steer_up in ["Up", "w"] {
        window.press_for("space", "Snake")?;
        window.expect_motion()?;
        window.press_for(steer_up, "Snake (game over)")?;
        window.press_until("F2", "Snake (ready)")?;
    }
    Ok(())
}

fn sprint_ends_with_its_last_life_and_restarts(display: &Xvfb) -> Result<()> {
    let mut window = Window::open(display, "play sprint --set speed=20")?;
    window.press_for("Up", "Snake Sprint")?;
    window.expect_title("Snake Sprint (ready)")?;
    window.press_until("Up", "Snake Sprint (game over)")?;
    window.press_until("F2", "Snake Sprint (ready)")
}

fn tank_war_ends_at_no_hp_and_restarts(display: &Xvfb) -> Result<()> {
    let deadly = "play tanks --seed 1 --set walls=[] --set enemy_fire_odds=2 --set tick_ms=10";
    let mut window = Window::open(display, deadly)?;
    window.press_for("space", "Tank War (game over)")?;
    window.press_until("F2", "Tank War (ready)")
}

fn a_held_arrow_drives_the_tank(display: &Xvfb) -> Result<()> {
    let window = Window::play_quiet_tanks(display)?;
    // The tank stops against the right edge, so it cannot slip by between two looks.
    let corner = [765, 45, 30, 30];
    let ground = window.still_picture(corner)?;
    display.xdotool("keydown Right")?;
    wait_until("the tank to reach the corner", || Ok(display.picture(corner)? != ground))
}

fn a_pause_stills_the_board_until_it_is_resumed(display: &Xvfb) -> Result<()> {
    let mut window = Window::play_quiet_tanks(display)?;
    for key in ["p", "Escape", "Caps_Lock p"] {
        window.press_for(key, "Tank War (paused)")?;
        window.still_picture(window.area()?)?;
        window.press_for(key, "Tank War (ready)")?;
        window.press_for("space", "Tank War")?;
        window.expect_motion()?;
    }
    Ok(())
}

fn on_dvorak_steering_goes_by_place_and_pause_by_letter(display: &Xvfb) -> Result<()> {
    // The keycodes of a US keyboard's W and R, which on Dvorak type a comma and P.
    let (up, pause) = ("25", "27");
    // The server resets the layout when it first hears from xdotool's keyboard.
    display.xdotool("key Shift_L")?;
    Process::run(&mut display.command("setxkbmap", "us -variant dvorak"))?;
    let mut window = Window::open(display, CORRIDOR)?;
    window.press_for("space", "Snake")?;
    window.press_for(pause, "Snake (paused)")?;
    window.press_for(pause, "Snake (ready)")?;
    window.press_for(up, "Snake (game over)")
}
