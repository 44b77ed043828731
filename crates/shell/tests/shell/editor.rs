//! Drawing, trying and saving a level.

use crate::{driver::*, home::Home};
use coilfire_core::Point;
use coilfire_games::{GAMES, Level};
use coilfire_shell::{
    Command, Event, Key, KeyEvent, Screen, Stroke,
    screen::EditorScreen,
    store::{LevelFile, MemoryStore, Store},
};
use std::{io, sync::Arc};

pub const FILE: &str = "levels/small.txt";
pub const SMALL: &str =
    "game: snake\nname: Small\n\n........\n........\n...>....\n........\n........\n........\n";

impl Driver {
    pub fn editor_screen(&self) -> EditorScreen<'_> {
        let Screen::Editor(editor_screen) = self.shell.screen() else {
            panic!("no editor is showing")
        };
        editor_screen
    }

    /// The map's rows, with spaces between them.
    pub fn map(&self) -> String {
        let editor_screen = self.editor_screen();
        editor_screen
            .cells
            .chunks(editor_screen.size.x as usize)
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn type_in(&mut self, letters: &str) -> &mut Self {
        letters.chars().fold(self, |driver, letter| driver.tap(Key::typing(letter)))
    }

    /// Returns whether the screen has a use for Ctrl with this letter.
    fn ctrl(&mut self, letter: char) -> bool {
        self.shell.shortcut(KeyEvent::new(Key::Char(letter), Stroke::Press), self.now)
    }

    pub fn stroke(&mut self, cells: &[(i32, i32)]) -> &mut Self {
        let mut cells = cells.iter().map(|&(x, y)| Command::Cell(Point::new(x, y)));
        self.shell.handle(Event::Click(cells.next().unwrap()), self.now);
        cells.for_each(|cell| self.shell.handle(Event::Drag(cell), self.now));
        self.shell.handle(Event::PointerUp, self.now);
        self
    }
}

pub fn editing(home: &Home) -> Driver {
    let mut driver = home.launch(None);
    driver
        .shell
        .edit(LevelFile { store: home.archive().store, name: FILE.into() }, GAMES[0])
        .unwrap();
    driver
}

fn small() -> Driver {
    editing(&Home::with(FILE, SMALL))
}

#[test]
fn every_games_blank_level_is_sound_and_has_a_brush_for_each_cell() {
    for game in GAMES {
        let mut driver = Driver::menu();
        driver.focus(game.title, Key::Right).click("Editor");
        assert_eq!(driver.editor_screen().problem, None, "{}", game.id);
        assert!(driver.editor_screen().painted().all(|(_, brush)| brush.is_some()));
        assert_eq!(
            Level::read(game.presentation.editing.unwrap().blank).unwrap().game().id,
            game.id
        );
    }
}

#[test]
fn a_quick_stroke_leaves_no_gaps_and_is_one_step_to_undo() {
    let mut driver = small();
    let before = driver.map();
    let after = driver.stroke(&[(0, 5), (4, 5), (4, 3)]).map();
    assert_eq!(after, "........ ........ ...>.... ....#... ....#... #####...");
    assert_eq!(driver.type_in("u").map(), before);
    assert_eq!(driver.type_in("r").map(), after);
}

#[test]
fn keys_paint_one_cell_draw_with_the_pen_down_and_erase() {
    let mut driver = small();
    driver
        .tap(Key::Space)
        .tap(Key::Down)
        .tap(Key::Down)
        .tap(Key::Enter)
        .tap(Key::Left)
        .tap(Key::Left)
        .tap(Key::Enter);
    driver.tap(Key::Right).type_in("x");
    assert_eq!(driver.map(), "........ ........ ...>.... ....#... ........ ..#.#...");
}

#[test]
fn a_line_is_drawn_only_where_it_ends() {
    let mut driver = small();
    driver.type_in("l").stroke(&[(4, 2), (7, 0), (7, 5)]);
    assert_eq!(driver.map(), "........ ........ ...>#... .....#.. ......#. .......#");
}

#[test]
fn fill_stops_at_other_cells() {
    let mut driver = small();
    driver.stroke(&[(5, 0), (5, 5)]).type_in("f").stroke(&[(7, 1)]);
    assert_eq!(driver.map(), ".....### .....### ...>.### .....### .....### .....###");
}

#[test]
fn a_mirror_repeats_a_stroke_and_turns_a_start_round() {
    let mut driver = small();
    driver.type_in("mmm").stroke(&[(0, 0)]).type_in("mm").click("Another snake").stroke(&[(2, 4)]);
    assert_eq!(driver.map(), "#......# ........ ...>.... ........ ..>..<.. #......#");
}

#[test]
fn a_problem_is_marked_as_it_is_drawn_and_keeps_the_level_from_being_tried() {
    let mut driver = small();
    driver.stroke(&[(2, 2)]);
    assert!(driver.editor_screen().problem.is_some() && !driver.editor_screen().faults.is_empty());
    assert!(driver.type_in("t").shell.game().is_none());
    assert_eq!(driver.type_in("u").editor_screen().problem, None);
}

#[test]
fn one_key_plays_the_level_and_one_comes_back_with_nothing_stored() {
    let home = Home::with(FILE, SMALL);
    let mut driver = editing(&home);
    let drawn = driver.stroke(&[(0, 0)]).map();
    driver.type_in("t").tap(Key::Space).play_ticks(1);
    assert!(driver.game().to_json().contains(r#""walls":[[0,0]]"#));
    assert_eq!(driver.tap(Key::Escape).map(), drawn);
    assert!(home.saves().is_empty() && home.archive().recent().is_empty());
}

#[test]
fn leaving_asks_about_unsaved_work() {
    for (answer, kept) in [("Save", true), ("Discard", false)] {
        let home = Home::with(FILE, SMALL);
        let mut driver = editing(&home);
        driver.stroke(&[(0, 0)]).tap(Key::Escape).click("Keep editing").tap(Key::Escape);
        assert!(driver.click(answer).is_at_menu());
        assert_eq!(home.read(FILE).contains(&b'#'), kept);
        assert_eq!(editing(&home).map().contains('#'), kept);
    }
}

#[test]
fn unsaved_work_survives_a_kill_and_leaves_the_file_alone() {
    let home = Home::with(FILE, SMALL);
    let drawn = editing(&home).stroke(&[(0, 0), (3, 0)]).map();
    assert_eq!(home.read(FILE), SMALL.as_bytes());
    let mut driver = editing(&home);
    assert_eq!(driver.map(), drawn);
    assert!(!driver.type_in("u").map().contains('#'));
}

struct FullDisk(MemoryStore);

impl Store for FullDisk {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name, limit)
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_editor_open() {
    let mut driver = Driver::menu();
    let file =
        LevelFile { store: Arc::new(FullDisk(MemoryStore::default())), name: "new.txt".into() };
    driver.shell.edit(file, GAMES[0]).unwrap();
    driver.stroke(&[(0, 0)]).tap(Key::Escape).click("Save");
    assert!(driver.shell.notice().unwrap().starts_with("Cannot write new.txt"));
    assert!(driver.click("Keep editing").map().starts_with('#'));
}

#[test]
fn a_new_level_is_filed_under_a_harmless_name_and_shows_up_in_the_menu() {
    let home = Home::default();
    let mut driver = home.launch(None);
    driver
        .focus("Snake Sprint", Key::Right)
        .click("Editor")
        .type_in("d")
        .click("Name")
        .type_in("../up/a b")
        .tap(Key::Enter);
    driver.click("Back").type_in("s").tap(Key::Escape);
    assert!(home.read("levels/up-a-b-1.txt").starts_with(b"game: sprint\nname: ../up/a b\n"));
    assert!(driver.click("Levels").click("../up/a b").is_waiting());
}

#[test]
fn details_change_the_size_and_the_game_and_can_be_undone() {
    let mut driver = small();
    let before = driver.map();
    assert_eq!(
        driver.type_in("d").click("Width").click("Back").editor_screen().size,
        Point::new(9, 6)
    );
    assert_eq!(
        driver.type_in("d").click("Game").click("Empty it").click("Back").editor_screen().size,
        Point::new(78, 21)
    );
    assert_eq!(driver.type_in("uu").map(), before);
}

#[test]
fn a_faulty_file_is_listed_with_its_fault_and_cannot_be_played() {
    let mut driver = Home::with(FILE, "game: sprint\n\n...\n..\n...").launch(None);
    driver.focus("Snake Sprint", Key::Right).click("Levels").click("small.txt");
    let Screen::Gallery(gallery) = driver.shell.screen() else { panic!("it was played") };
    assert!(gallery.note.starts_with("small.txt, line 4, column 3: this row has 2 cells"));
}

#[test]
fn a_change_of_game_asks_only_if_the_map_has_work_in_it() {
    let mut driver = small();
    let before = driver.map();
    assert_eq!(driver.type_in("d").click("Game").click("Keep it").click("Back").map(), before);
    assert!(!Driver::menu().click("Editor").type_in("d").click("Game").offers("Keep it"));
}

#[test]
fn ctrl_undoes_redoes_and_saves_in_the_editor_only() {
    let home = Home::with(FILE, SMALL);
    let mut driver = editing(&home);
    assert!(driver.stroke(&[(0, 0)]).ctrl('z') && !driver.map().contains('#'));
    assert!(driver.ctrl('y') && driver.map().contains('#'));
    assert!(driver.type_in("d").click("Name").type_in("yard").ctrl('s'));
    assert!(home.read(FILE).starts_with(b"game: snake\nname: yard\n\n#"));
    assert!(!driver.ctrl('r') && !Driver::menu().ctrl('z'));
}

#[test]
fn a_name_keeps_its_capitals() {
    let mut driver = small();
    driver.type_in("d").click("Name");
    "McCoy's UFO".chars().for_each(|letter| driver.shell.handle(Event::Text(letter), driver.now));
    assert_eq!(driver.click("Done").click("Back").editor_screen().title, "McCoy's UFO (unsaved)");
}

#[test]
fn a_line_takes_two_clicks() {
    let mut driver = small();
    assert!(!driver.type_in("l").stroke(&[(1, 0)]).map().contains('#'));
    assert!(driver.stroke(&[(4, 0)]).map().starts_with(".####... ........"));
    assert!(!driver.type_in("u").map().contains('#'));
}

#[test]
fn a_start_moves_and_another_snake_has_its_own_brush() {
    let mut driver = small();
    driver.click("Start, left").stroke(&[(2, 0)]).click("Another snake").stroke(&[(3, 5)]);
    assert_eq!(driver.map(), "..<..... ........ ........ ........ ........ ...>....");
    driver.click("Start, left").stroke(&[(4, 4)]);
    assert_eq!(driver.map(), "..<..... ........ ........ ........ ....<... ........");
}

#[test]
fn a_third_end_of_a_portal_moves_the_nearest() {
    let mut driver = small();
    driver.click("Portal 1").stroke(&[(0, 0)]).stroke(&[(7, 5)]).stroke(&[(6, 4)]);
    assert_eq!(driver.map(), "1....... ........ ...>.... ........ ......1. ........");
}

#[test]
fn a_tank_start_moves_and_a_piece_is_erased_from_any_of_its_tiles() {
    let level = "game: tanks\n\n1...W.\n......\n......\n......\n";
    for tile in [(4, 0), (5, 0), (4, 1), (5, 1)] {
        let mut driver = editing(&Home::with(FILE, level));
        driver.click("Player 1").stroke(&[(0, 2)]).click("Player 2").stroke(&[(2, 2)]);
        assert_eq!(driver.click("Ground").stroke(&[(3, 1)]).map(), "....W. ...... 1.2... ......");
        assert_eq!(driver.stroke(&[tile]).map(), "...... ...... 1.2... ......");
    }
}

#[test]
fn an_unfinished_level_from_outside_opens_in_the_editor() {
    let mut driver = Driver::menu();
    assert!(driver.shell.open_level_text("game: snake\n\n.>..\n..?.\n").is_err());
    driver.shell.open_level_text("game: snake\n\n....\n..#.\n").unwrap();
    assert_eq!(driver.map(), ".... ..#.");
}
