//! Text as Windows editors and shells save it.

use crate::sandbox::{Sandbox, run};

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn other_savings(text: &str) -> [Vec<u8>; 5] {
    let crlf = text.replace('\n', "\r\n");
    [
        crlf.clone().into(),
        format!("\u{feff}{text}").into(),
        format!("\u{feff}{crlf}").into(),
        utf16(&crlf, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ]
}

#[test]
fn a_rules_file_reads_the_same_with_crlf_a_byte_order_mark_or_utf16() {
    let clean = run("sim snake --set width=30 --set speed=3", "").text();
    for bytes in other_savings("width = 30\n# Größer\nspeed = 3\n") {
        let sandbox = Sandbox::with_file("mine.toml", bytes);
        assert_eq!(sandbox.run("sim snake --rules mine.toml", "").text(), clean);
    }
}

#[test]
fn sim_input_reads_the_same_with_crlf_a_byte_order_mark_or_utf16() {
    let input = "[{\"move\": \"down\"}]\n\n[{\"move\": \"left\"}]\n";
    let clean = run("sim snake", input).text();
    for bytes in other_savings(input) {
        assert_eq!(run("sim snake", bytes).text(), clean);
    }
}

#[test]
fn text_in_another_encoding_is_refused_as_such() {
    let said = ["line 2", "not UTF-8 or UTF-16"];
    let rules = Sandbox::with_file("mine.toml", b"width = 30\n# Gr\xf6\xdfer\n");
    rules.run("sim snake --rules mine.toml", "").fails(1, &said);
    let level = Sandbox::with_file("mine.txt", b"game: snake\nname: Caf\xe9\n\n....\n..>.\n");
    level.run("check mine.txt", "").fails(1, &said);
    run("sim snake", b"[]\n[{\"move\": \"\xe9\"}]\n").fails(1, &said);
}

#[test]
fn a_rules_file_may_have_no_break_spaces() {
    let sandbox = Sandbox::with_file("mine.toml", "width =\u{a0}30\n");
    assert_eq!(sandbox.run("sim snake --rules mine.toml", "").last_state()["width"], 30);
}
