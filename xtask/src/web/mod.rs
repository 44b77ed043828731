//! The page as a folder of static files.

mod bundle;
pub mod serve;

use crate::cargo::{self, workspace};
use crate::package::licences;
use anyhow::{Context, Result, ensure};
use coilfire_core::StateHasher;
use std::path::{Path, PathBuf};
use std::{collections::BTreeSet, env, fs};

const TARGET: &str = "wasm32-unknown-unknown";
const ICON_SIDES: [u32; 2] = [192, 512];
/// These must keep their addresses. All else goes into a folder named for its contents.
const UNVERSIONED_FILES: [&str; 3] = ["index.html", "manifest.json", "worker.js"];
/// Left in the folder, so that a later build knows that it may clear it.
pub const MARKER_FILE: &str = ".coilfire-page";

type File = (String, Vec<u8>);

pub fn default_folder(test_exports: bool) -> PathBuf {
    workspace().join(if test_exports { "target/test-page" } else { "target/page" })
}

pub fn build(folder: &Path, test_exports: bool) -> Result<()> {
    // The module's types stay here, for the type checker.
    let bindings = if test_exports { "target/test-bindings" } else { "target/bindings" };
    let mut files = bind(&compile(test_exports)?, &workspace().join(bindings))?;
    files.extend(read_all(&workspace().join("crates/web/page"))?);
    let scripts = files.extract_if(.., |(name, _)| name.ends_with(".js") && name != "worker.js");
    let script = bundle::bundle(scripts.collect())?;
    files.push(script);
    for side in ICON_SIDES {
        files.push((format!("icon-{side}.png"), icon(side)?));
    }
    let licences = licences::report_for(&format!("--package coilfire-web --target {TARGET}"))?;
    let own_licence = fs::read_to_string(workspace().join("LICENSE"))?;
    // The byte order mark tells a browser the encoding, which a host may not.
    files.push(("licences.txt".into(), format!("\u{feff}{own_licence}\n{licences}").into()));
    files.sort();
    let mut hasher = StateHasher::default();
    for (_, bytes) in &files {
        hasher.bytes(bytes);
    }
    let version = format!("v-{:016x}", hasher.finish());
    for (name, _) in &mut files {
        if !UNVERSIONED_FILES.contains(&name.as_str()) && !name.ends_with(".png") {
            *name = format!("{version}/{name}");
        }
    }
    let mut cached: Vec<_> = files.iter().map(|(name, _)| name.as_str()).collect();
    cached.retain(|name| !["index.html", "worker.js"].contains(name));
    let cached = cached.join(" ");

    clear(folder)?;
    fs::create_dir_all(folder.join(&version))?;
    fs::write(folder.join(MARKER_FILE), "")?;
    for (name, mut bytes) in files {
        if UNVERSIONED_FILES.contains(&name.as_str()) {
            let template = String::from_utf8(bytes)?;
            bytes = template.replace("@VERSION@", &version).replace("@FILES@", &cached).into();
        }
        fs::write(folder.join(name), bytes)?;
    }
    Ok(())
}

fn clear(folder: &Path) -> Result<()> {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        let is_ours = folder.join(MARKER_FILE).exists();
        ensure!(is_ours, "{} is not empty, and holds no earlier build", folder.display());
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

/// `CROSS_RUSTC` names a compiler that has the target, where the usual one cannot get it.
fn compile(test_exports: bool) -> Result<PathBuf> {
    let mut cargo =
        cargo::command("build --package coilfire-web --profile web --target-dir target");
    cargo.args(["--target", TARGET, "--features", if test_exports { "test-exports" } else { "" }]);
    cargo.envs(env::var_os("CROSS_RUSTC").map(|rustc| ("RUSTC", rustc)));
    let built = cargo.status()?.success();
    ensure!(built, "the module does not build; it needs `rustup target add {TARGET}`");
    Ok(workspace().join("target").join(TARGET).join("web/coilfire_web.wasm"))
}

/// Writes the module, its JavaScript and their types into `folder`, and returns the first two.
fn bind(module: &Path, folder: &Path) -> Result<Vec<File>> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("coilfire");
    bindgen.web(true)?.typescript(true).omit_default_module_path(false);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    Ok(read_all(folder)?.into_iter().filter(|(name, _)| !name.ends_with(".d.ts")).collect())
}

fn read_all(folder: &Path) -> Result<Vec<File>> {
    let files = fs::read_dir(folder)?.map(|entry| {
        let entry = entry?;
        Ok((entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?))
    });
    files.collect()
}

/// With a palette, it takes a third of the room.
fn icon(side: u32) -> Result<Vec<u8>> {
    let rgba = coilfire_media::icon_rgba(side).context("the icon does not draw")?;
    let pixels = rgba.as_chunks::<4>().0;
    let palette = Vec::from_iter(BTreeSet::from_iter(pixels));
    ensure!(palette.len() <= 256, "the icon has more colours than a palette holds");
    let index = |pixel| palette.partition_point(|&colour| colour < pixel) as u8;

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Vec::from_iter(palette.iter().flat_map(|colour| &colour[..3]).copied()));
    encoder.set_trns(Vec::from_iter(palette.iter().map(|colour| colour[3])));
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header()?.write_image_data(&Vec::from_iter(pixels.iter().map(index)))?;
    Ok(bytes)
}
