//! Asks the linker for a program that takes less memory, in a release build for Linux.

use std::{env::var, fs, io, path::Path, process::Command};

/// The first glibc that reads packed relocations.
const PACKING_GLIBC: [u32; 2] = [2, 36];

/// The version of this machine's glibc.
fn glibc() -> Option<[u32; 2]> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let mut numbers = text.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
}

fn main() -> io::Result<()> {
    let setting = |name| var(name).unwrap_or_default();
    // gold and mold cannot read the script, and a build that chose its linker may have chosen them.
    let is_usual_linker =
        setting("RUSTC_LINKER").is_empty() && !setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    println!("cargo::rerun-if-changed=packaging/layout.ld");
    if setting("PROFILE") == "release"
        && setting("TARGET").ends_with("linux-gnu")
        && is_usual_linker
    {
        // Cargo keeps this answer when the sources move, so it must not name their folder.
        let script = Path::new(&setting("OUT_DIR")).join("layout.ld");
        fs::copy("packaging/layout.ld", &script)?;
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
        // The loader reads every relocation at each start: a quarter of a megabyte, unpacked.
        if setting("HOST") == setting("TARGET") && glibc() >= Some(PACKING_GLIBC) {
            println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
        }
    }
    Ok(())
}
