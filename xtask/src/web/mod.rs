//! The page as a folder of static files.

pub mod serve;

use crate::{cargo::workspace, package::licences};
use anyhow::{Context, Result, ensure};
use coilfire_core::StateHasher;
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

const TARGET: &str = "wasm32-unknown-unknown";
const ICON_SIDES: [u32; 2] = [192, 512];
/// These must keep their addresses. All else goes into a folder named for its contents.
const AT_THE_TOP: [&str; 3] = ["index.html", "manifest.json", "worker.js"];
/// Left in the folder, so that a later build knows that it may clear it.
const MARK: &str = ".coilfire-page";

type File = (String, Vec<u8>);

/// One way to build the page. The folders are within the workspace.
pub struct Variant {
    features: &'static str,
    folder: &'static str,
    /// The module's types stay here, for the type checker.
    bindings: &'static str,
}

pub const SHIPPED: Variant =
    Variant { features: "", folder: "target/page", bindings: "target/bindings" };
pub const FOR_TESTS: Variant = Variant {
    features: "test-exports",
    folder: "target/test-page",
    bindings: "target/test-bindings",
};

impl Variant {
    pub fn default_folder(&self) -> PathBuf {
        workspace().join(self.folder)
    }
}

pub fn build(variant: &Variant, folder: &Path) -> Result<()> {
    let mut files = bind(&compile(variant.features)?, &workspace().join(variant.bindings))?;
    files.extend(read_all(&workspace().join("crates/web/page"))?);
    for side in ICON_SIDES {
        files.push((format!("icon-{side}.png"), icon(side)?));
    }
    let licences = licences::gather_for(&format!("--package coilfire-web --target {TARGET}"))?;
    let own = fs::read_to_string(workspace().join("LICENSE"))?;
    // The mark tells a browser the encoding, which a host may not.
    files.push(("licences.txt".into(), format!("\u{feff}{own}\n{licences}").into()));
    files.sort();
    let mut hasher = StateHasher::default();
    files.iter().for_each(|(_, bytes)| hasher.bytes(bytes));
    let version = format!("v-{:016x}", hasher.finish());
    for (name, _) in files
        .iter_mut()
        .filter(|(name, _)| !AT_THE_TOP.contains(&&**name) && !name.ends_with(".png"))
    {
        *name = format!("{version}/{name}");
    }
    let cached = files
        .iter()
        .map(|(name, _)| &**name)
        .filter(|name| !["index.html", "worker.js"].contains(name));
    let cached = cached.collect::<Vec<_>>().join(" ");

    clear(folder)?;
    fs::create_dir_all(folder.join(&version))?;
    fs::write(folder.join(MARK), "")?;
    for (name, mut bytes) in files {
        if AT_THE_TOP.contains(&&*name) {
            bytes = String::from_utf8(bytes)?
                .replace("@VERSION@", &version)
                .replace("@FILES@", &cached)
                .into();
        }
        fs::write(folder.join(name), bytes)?;
    }
    println!("{}", folder.display());
    Ok(())
}

fn clear(folder: &Path) -> Result<()> {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        ensure!(
            folder.join(MARK).exists(),
            "{} is not empty, and holds no earlier build",
            folder.display()
        );
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}

/// `CROSS_RUSTC` names a compiler that has the target, where the usual one cannot get it.
fn compile(features: &str) -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--package", "coilfire-web", "--features", features]);
    cargo.args(["--profile", "web", "--target", TARGET, "--target-dir", "target"]);
    cargo.current_dir(workspace()).envs(env::var_os("CROSS_RUSTC").map(|rustc| ("RUSTC", rustc)));
    ensure!(
        cargo.status()?.success(),
        "the module does not build; it needs `rustup target add {TARGET}`"
    );
    Ok(workspace().join("target").join(TARGET).join("web/coilfire_web.wasm"))
}

/// Writes the module, its JavaScript and their types into `folder`, and returns the first two.
fn bind(module: &Path, folder: &Path) -> Result<Vec<File>> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(module)
        .out_name("coilfire")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false);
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

fn icon(side: u32) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()?
        .write_image_data(&coilfire_media::icon_rgba(side).context("the icon does not draw")?)?;
    Ok(bytes)
}
