//! The editor writes back what a person wrote around the map.

use coilfire_games::Catalogue;
use coilfire_shell::Draft;

#[test]
fn notes_stay_where_they_were_as_keys_change() {
    let text = "My maze\n\ngame: snake\n# fast\npace: 150\nAuthor: Ann\nwrap: both\n\n\
                ....\n..>.\n\nHave fun!\napples: 2\n";
    let mut draft = Draft::parse(text, Catalogue::default()).unwrap();
    assert_eq!(draft.text(), text);
    draft.set_header("apples", "3");
    draft.set_header("wrap", "");
    draft.set_header("name", "Maze");
    assert_eq!(draft.text(), text.replace("s: 2", "s: 3").replace("wrap: both", "name: Maze"));
}
