use super::{Process, Sandbox, wait_until};
use anyhow::Result;
use std::process::Command;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 48_000;

/// A PulseAudio server that plays into nothing, and a recording of all that it plays.
pub struct Pulse {
    recorder: Process,
    server: Process,
}

impl Pulse {
    /// Starts it where the sandbox's programs look for their desktop's server.
    pub fn start(sandbox: &Sandbox) -> Result<Self> {
        let args = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm \
                     --realtime=no --high-priority=no --load=module-native-protocol-unix";
        // A rewind would rewrite sound that the recorder has already taken.
        let sink = format!("--load=module-null-sink sink_name=null rate={SAMPLE_RATE} norewinds=1");
        let mut server = Process::spawn(sandbox.command("pulseaudio", args).arg(sink))?;
        let socket = format!("--server=unix:{}/pulse/native", sandbox.home().display());
        wait_until("PulseAudio", || {
            server.expect_running()?;
            let sinks = Process::run(sandbox.command("pactl", "").args([&socket, "list", "sinks"]));
            Ok(sinks.is_ok_and(|sinks| sinks.contains("null.monitor")))
        })?;
        let args = format!(
            "--device=null.monitor --format=s16le --channels=1 --rate={SAMPLE_RATE} --latency-msec=20"
        );
        let recorder = Process::spawn(sandbox.command("parec", &args).arg(socket))?;
        let pulse = Self { recorder, server };
        pulse.record(0.1)?;
        Ok(pulse)
    }

    /// Leaves the server's socket open, with nobody answering.
    pub fn freeze(&self) -> Result<()> {
        Process::run(Command::new("kill").args(["-STOP", &self.server.id().to_string()])).map(drop)
    }

    /// Everything so far, in mono, each sample within ±1.
    pub fn recording(&self) -> Result<Vec<f32>> {
        let bytes = self.recorder.stdout()?;
        let samples = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        Ok(samples.map(|sample| f32::from(sample) / 32768.0).collect())
    }

    /// Waits for the recording to grow by `seconds`, and returns the new part.
    pub fn record(&self, seconds: f32) -> Result<Vec<f32>> {
        let start = self.recording()?.len();
        let end = start + (seconds * SAMPLE_RATE as f32) as usize;
        wait_until("the recording to grow", || Ok(self.recording()?.len() >= end))?;
        Ok(self.recording()?.split_off(start))
    }
}
