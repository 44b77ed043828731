//! Online play: the protocol over a simulated network, and the real server under load.

mod load;
pub mod relay;
mod simulated;

use super::figure::Figure;
use crate::rig::{Process, Sandbox, usage};
use anyhow::{Context, Result};
use load::Load;
use std::{
    env,
    ffi::OsStr,
    io::{Read, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

const ROOMS: [usize; 3] = [500, 1000, 2000];
const MEASURED: Duration = Duration::from_secs(15);

pub fn measure(sandbox: &Sandbox) -> Result<Vec<Figure>> {
    let mut figures = simulated::measure()?;
    let coilfire = sandbox.coilfire("");
    let (relay, address) = on_one_core(sandbox, env::current_exe()?.as_os_str(), "relay")?;
    let load = Load::start(&address, ROOMS[0])?;
    let relay_cpu = usage::cpu_percent(relay.id(), || thread::sleep(MEASURED))?;
    load.finish()?;
    drop(relay);

    for rooms in ROOMS {
        let (server, address) =
            on_one_core(sandbox, coilfire.get_program(), "serve --listen 127.0.0.1:0")?;
        let load = Load::start(&address, rooms)?;
        let before = ticks(&address)?;
        let cpu = usage::cpu_percent(server.id(), || thread::sleep(MEASURED))?;
        let after = ticks(&address)?;
        let memory = usage::resident_megabytes(server.id())?;
        load.finish()?;
        let [timely, all] = [0, 1].map(|index| after[index] - before[index]);
        // A tick that was not played at all is late too.
        let expected = rooms as f64 * MEASURED.div_duration_f64(load::TICK);
        let timely = Figure::new(
            format!("{rooms} four-snake rooms, ticks under 10 ms late"),
            100.0 * timely / all.max(expected),
            "%",
        );
        figures.push(if rooms == ROOMS[0] { timely.at_least(99.0) } else { timely });
        figures.push(Figure::new("The server's CPU", cpu, "%"));
        figures.push(Figure::new("Its memory", memory, "MB"));
        if rooms == ROOMS[0] {
            figures.push(
                Figure::new("Its CPU over the relay's", cpu / relay_cpu, "×")
                    .at_most(1.5)
                    .aiming_at(1.15),
            );
        }
    }
    Ok(figures)
}

/// Starts a server on the first core. Returns it with its host and port.
fn on_one_core(sandbox: &Sandbox, program: &OsStr, args: &str) -> Result<(Process, String)> {
    let mut server = Process::spawn(
        sandbox.command("taskset", "--cpu-list 0").arg(program).args(args.split(' ')),
    )?;
    server.wait_until("its address", |server| Ok(server.stdout()?.ends_with(b"\n")))?;
    let url = String::from_utf8(server.stdout()?)?;
    Ok((server, url.trim().trim_start_matches("http://").trim_end_matches('/').into()))
}

/// The ticks that were under 10 ms late, and all of them.
fn ticks(address: &str) -> Result<[f64; 2]> {
    let (mut stream, mut text) = (TcpStream::connect(address)?, String::new());
    stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n")?;
    stream.read_to_string(&mut text)?;
    let value = |name: &str| {
        let rest = text.split_once(name).with_context(|| format!("no {name} in the metrics"))?.1;
        anyhow::Ok(rest.split_whitespace().next().unwrap_or_default().parse()?)
    };
    Ok([value(r#"{le="0.01"}"#)?, value(r#"{le="+Inf"}"#)?])
}
