//! Sound through PulseAudio's protocol, which PipeWire also serves. It needs no system library.

use crate::Shared;
use anyhow::{Context, Result, bail};
use coilfire_media::Mixer;
use pulseaudio::protocol::{self, Command, stream};
use std::{env, fs, io::BufReader, os::unix::net::UnixStream, path::PathBuf, time::Duration};

const RATE: u32 = 48_000;
const FRAME_BYTES: u32 = 4;
/// The server's default is two seconds.
const LATENCY_MS: u32 = 40;
/// A server that is silent for this long is taken to be gone.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Where a server may listen, the likeliest first. The `pulseaudio` crate's own search misses a bare
/// path in `PULSE_SERVER`, and finds nothing at all once `PULSE_RUNTIME_PATH` is set.
fn socket_paths(variable: impl Fn(&str) -> Option<String>) -> Vec<PathBuf> {
    let servers = variable("PULSE_SERVER").unwrap_or_default();
    let named = servers.split_whitespace().map(|server| server.trim_start_matches("unix:"));
    let usual = [("PULSE_RUNTIME_PATH", "native"), ("XDG_RUNTIME_DIR", "pulse/native")]
        .into_iter()
        .filter_map(|(folder, socket)| Some(PathBuf::from(variable(folder)?).join(socket)));
    named.map(PathBuf::from).chain(usual).filter(|path| path.is_absolute()).collect()
}

struct Connection {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Connection {
    fn connect() -> Result<Self> {
        let socket = socket_paths(|name| env::var(name).ok())
            .into_iter()
            .find_map(|path| UnixStream::connect(path).ok())
            .context("no server")?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: protocol::AuthReply = server.request(Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that trusts the user's id ignores the cookie, but insists on its length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);

        let mut props = protocol::Props::new();
        props.set(protocol::Prop::ApplicationName, c"Coilfire");
        server.request::<protocol::SetClientNameReply>(Command::SetClientName(props))?;
        Ok(server)
    }

    fn request<Reply: protocol::CommandReply>(&mut self, command: Command) -> Result<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until the server wants more, and returns how many bytes.
    fn wait_for_demand(&mut self) -> Result<u32> {
        loop {
            match protocol::read_command_message(&mut self.socket, self.version)?.1 {
                Command::Request(request) => return Ok(request.length),
                Command::PlaybackStreamKilled(_) | Command::Error(_) => {
                    bail!("the stream was closed")
                }
                _ => {}
            }
        }
    }
}

/// Plays until the game has no more need of a device.
pub fn play(shared: &Shared) -> Result<()> {
    let mut server = Connection::connect()?;
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::MediaName, c"Sound effects");
    props.set(protocol::Prop::MediaRole, c"game");
    let format = protocol::SampleFormat::S16Le;
    let stream: protocol::CreatePlaybackStreamReply =
        server.request(Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 2, sample_rate: RATE },
            channel_map: protocol::ChannelMap::stereo(),
            buffer_attr: stream::BufferAttr {
                target_length: RATE * LATENCY_MS / 1000 * FRAME_BYTES,
                ..Default::default()
            },
            flags: stream::StreamFlags { adjust_latency: true, ..Default::default() },
            props,
            ..Default::default()
        }))?;

    let mut mixer = Mixer::new(RATE);
    let mut bytes = Vec::new();
    let mut wanted = stream.requested_bytes;
    while shared.pull(&mut mixer) {
        bytes.clear();
        for _ in 0..(wanted / FRAME_BYTES).min(RATE) {
            let frame = mixer.next_frame().map(|sample| (sample * f32::from(i16::MAX)) as i16);
            bytes.extend(frame.into_iter().flat_map(i16::to_le_bytes));
        }
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = server.wait_for_demand()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_local_servers_come_before_the_usual_places() {
        let paths = socket_paths(|name| match name {
            "PULSE_SERVER" => Some("unix:/first tcp:elsewhere /second".into()),
            "PULSE_RUNTIME_PATH" => Some("/runtime".into()),
            _ => Some("/user".into()),
        });
        let expected = ["/first", "/second", "/runtime/native", "/user/pulse/native"];
        assert_eq!(paths, expected.map(PathBuf::from));
    }
}
