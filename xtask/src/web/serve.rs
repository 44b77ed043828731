//! A folder on loopback, as any static host would serve it.

use anyhow::{Result, anyhow, ensure};
use std::{
    fs::File,
    path::{Component, Path},
};
use tiny_http::{Header, Response, Server};

const TYPES: [(&str, &str); 6] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript"),
    ("css", "text/css"),
    ("json", "application/json"),
    ("png", "image/png"),
    ("wasm", "application/wasm"),
];

pub fn run(folder: &Path, port: u16) -> Result<()> {
    ensure!(folder.is_dir(), "there is no {}; build it with `cargo xtask web`", folder.display());
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))?;
    println!("http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        // A browser that has gone away needs no answer.
        match open(folder, request.url()) {
            Some((file, kind)) => request.respond(Response::from_file(file).with_header(kind)).ok(),
            None => request.respond(Response::empty(404)).ok(),
        };
    }
    Ok(())
}

fn open(folder: &Path, url: &str) -> Option<(File, Header)> {
    let name = Path::new(url.split('?').next()?.trim_start_matches('/'));
    let mut path = name
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
        .then(|| folder.join(name))?;
    if path.is_dir() {
        path.push("index.html");
    }
    let kind =
        TYPES.iter().find(|(extension, _)| path.extension().is_some_and(|own| own == *extension));
    Some((
        File::open(&path).ok()?,
        Header::from_bytes("Content-Type", kind.map_or("text/plain", |(_, kind)| kind)).ok()?,
    ))
}
