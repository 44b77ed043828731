use crate::sandbox::Sandbox;
use std::fs;

#[test]
fn man_pages_and_completions_name_the_commands_and_their_flags() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("manuals share", "").text(), "");
    for (file, word) in [
        ("man/man1/coilfire.1", "arena"),
        ("man/man1/coilfire-replay.1", "verify"),
        ("bash-completion/completions/coilfire", "--verify"),
        ("zsh/site-functions/_coilfire", "--verify"),
        ("fish/vendor_completions.d/coilfire.fish", "-l verify"),
    ] {
        let text = fs::read_to_string(sandbox.path("share").join(file)).unwrap();
        assert!(text.contains(word), "{word} is not in {file}");
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    Sandbox::with_file("taken", "").run("manuals taken", "").fails(1, &["cannot write", "taken"]);
}
