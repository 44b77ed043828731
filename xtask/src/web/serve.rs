//! A folder on loopback, as any static host would serve it.
//!
//! Each connection has a thread of its own. A pool, like `tiny_http`'s, can leave one of a browser's
//! six waiting for good behind the others, which stay open.

use anyhow::{Context, Result, ensure};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Component, Path};
use std::{fs, thread};

const MAX_REQUEST_BYTES: u64 = 1 << 16;
const MIME_TYPES: [(&str, &str); 6] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript"),
    ("css", "text/css"),
    ("json", "application/json"),
    ("png", "image/png"),
    ("wasm", "application/wasm"),
];

pub fn run(folder: &Path, port: u16) -> Result<()> {
    ensure!(folder.is_dir(), "there is no {}; build it with `cargo xtask web`", folder.display());
    let listener = TcpListener::bind(("127.0.0.1", port))
        .with_context(|| format!("cannot listen on port {port}"))?;
    println!("http://{}/", listener.local_addr()?);
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that has gone away needs no answer.
            scope.spawn(move || respond(folder, &stream).ok());
        }
    });
    Ok(())
}

fn respond(folder: &Path, mut stream: &TcpStream) -> io::Result<()> {
    let lines = BufReader::new(stream.take(MAX_REQUEST_BYTES)).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let url = head.first().and_then(|line| line.strip_prefix("GET ")?.split([' ', '?']).next());
    let (status, (mime_type, body)) = match url.and_then(|url| read(folder, url)) {
        Some(file) => ("200 OK", file),
        None => ("404 Not Found", ("text/plain", b"Not found".into())),
    };
    let headers = format!("Content-Type: {mime_type}\r\nContent-Length: {}", body.len());
    // Many hosts send this `Vary`, and the page must work offline all the same.
    let head =
        format!("HTTP/1.1 {status}\r\n{headers}\r\nVary: Origin\r\nConnection: close\r\n\r\n");
    stream.write_all(&[head.as_bytes(), &body].concat())
}

/// A file's type and bytes, unless it is missing or outside the folder.
fn read(folder: &Path, url: &str) -> Option<(&'static str, Vec<u8>)> {
    let name = Path::new(url.trim_start_matches('/'));
    if !name.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let mut path = folder.join(name);
    if path.is_dir() {
        path.push("index.html");
    }
    let extension = path.extension().unwrap_or_default();
    let known = MIME_TYPES.iter().find(|&&(known, _)| extension == known);
    Some((known.map_or("text/plain", |(_, mime_type)| mime_type), fs::read(path).ok()?))
}
