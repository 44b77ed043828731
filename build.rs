//! Hands `packaging/layout.ld` to the linker in a release build for Linux.

use std::env::var;

fn main() {
    let setting = |name| var(name).unwrap_or_default();
    // gold and mold cannot read the script, and a build that chose its linker may have chosen them.
    let is_usual_linker =
        setting("RUSTC_LINKER").is_empty() && !setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    println!("cargo::rerun-if-changed=packaging/layout.ld");
    if setting("PROFILE") == "release"
        && setting("TARGET").ends_with("linux-gnu")
        && is_usual_linker
    {
        println!(
            "cargo::rustc-link-arg-bins=-T{}/packaging/layout.ld",
            setting("CARGO_MANIFEST_DIR")
        );
    }
}
