//! Asks the linker for a program that takes less memory, in a release build for Linux.

use std::{env::var, process::Command};

/// The first glibc that reads packed relocations.
const PACKING_GLIBC: [u32; 2] = [2, 36];

/// The version of this machine's glibc.
fn glibc() -> Option<[u32; 2]> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let mut numbers = text.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
}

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
        // The loader reads every relocation at each start: a quarter of a megabyte, unpacked.
        if setting("HOST") == setting("TARGET") && glibc() >= Some(PACKING_GLIBC) {
            println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
        }
    }
}
