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
fn a_comment_in_an_old_code_page_does_no_harm() {
    let sandbox = Sandbox::with_file("mine.toml", b"# Gr\xf6\xdfer\nwidth = 30\n");
    assert_eq!(sandbox.run("sim snake --rules mine.toml", "").last_state()["width"], 30);
}
