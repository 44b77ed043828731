//! Real rooms and clients, in made-up time.

use crate::bench::figure::{Figure, median_and_worst};
use anyhow::{Result, anyhow, ensure};
use coilfire_games::{Catalogue, Skill};
use coilfire_net::{
    Client, Health, Invitation, Token,
    protocol::{Request, Role},
    simulation::{Conditions, Line, Simulation},
};
use coilfire_session::Player;
use std::{ops::Range, rc::Rc, time::Duration};

/// No test uses these.
const SEEDS: Range<u64> = 5000..5060;
const FRAME: Duration = Duration::from_micros(16_667);
const PLAYED: Duration = Duration::from_secs(60);
const FAR: Conditions = Conditions { round_trip_ms: 150, jitter_ms: 20, loss_percent: 0 };
const MODES: [(&str, &str); 2] = [("snake", "party"), ("tanks", "coop")];

/// A computer player in each seat, on a line of its own.
struct Match {
    network: Simulation,
    players: Vec<(Client, Rc<Line>)>,
}

impl Match {
    fn start((game, mode): (&str, &str), conditions: Conditions, seed: u64) -> Result<Self> {
        let setup = coilfire_games::find(game)?.mode(mode)?.setup();
        let seats = coilfire_games::start(&setup)?.players();
        let mut this =
            Self { network: Simulation::new(Catalogue::default(), seed), players: Vec::new() };
        for seat in 0..seats as u8 {
            let invitation = Invitation {
                link: "http://a/#room=0000000000".parse()?,
                name: String::new(),
                role: Role::Play,
                player: Player::Computer(Skill::Hard),
                setup: Some((setup.clone(), false)),
            };
            let line = this.network.line(conditions);
            let client =
                Client::new(Catalogue::default(), line.clone(), invitation, Token([seat; 16]), 0);
            this.players.push((client.map_err(|cause| anyhow!(cause))?, line));
            this.play(Duration::from_secs(2), |_| false);
        }
        this.players[0].0.send(&Request::Start);
        this.play(PLAYED, Client::is_in_match);
        Ok(this)
    }

    /// Plays until `done` holds for the first client, and returns how long that took.
    fn play(&mut self, longest: Duration, done: impl Fn(&Client) -> bool) -> Duration {
        let began = self.network.now();
        while self.network.now() - began < longest && !done(&self.players[0].0) {
            self.network.advance(FRAME);
            for (client, _) in &mut self.players {
                client.update(self.network.now(), &mut (), || true);
            }
        }
        self.network.now() - began
    }
}

/// The share of inputs in time, and the most payload a second: to the server, and from it.
fn traffic(mode: (&str, &str), conditions: Conditions) -> Result<(f64, [f64; 2])> {
    let (mut inputs, mut late, mut most) = (0, 0, [0.0_f64; 2]);
    for seed in SEEDS {
        let mut game = Match::start(mode, conditions, seed)?;
        let before: Vec<_> = game.players.iter().map(|(_, line)| line.bytes()).collect();
        let time = game.play(PLAYED, |client| !client.is_in_match()).as_secs_f64();
        for ((client, line), before) in game.players.iter().zip(before) {
            inputs += client.stats().inputs;
            late += client.stats().late_inputs;
            most = [0, 1]
                .map(|way| most[way].max((line.bytes()[way] - before[way]) as f64 / time / 1e3));
        }
    }
    ensure!(inputs > 10_000, "only {inputs} inputs were sent");
    Ok((100.0 - 100.0 * f64::from(late) / f64::from(inputs), most))
}

/// From the link's return until the player's keys are taken again.
fn return_time(seed: u64) -> Result<Duration> {
    let mut game = Match::start(MODES[1], FAR, seed)?;
    let outage = Duration::from_millis(2000 + 25 * (seed - SEEDS.start));
    game.play(Duration::from_secs(5), |_| false);
    game.players[0].1.drop_out(outage);
    game.play(outage, |_| false);
    Ok(game.play(PLAYED, |client| {
        client.health() != Health::Reconnecting && client.until_next_tick().is_some()
    }))
}

pub fn measure() -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for mode @ (game, id) in MODES {
        let (in_time, [up, down]) = traffic(mode, FAR)?;
        let (with_loss, _) = traffic(mode, Conditions { loss_percent: 2, ..FAR })?;
        figures.extend([
            Figure::new(format!("{game} {id}, inputs at the tick that was seen"), in_time, "%")
                .at_least(99.0)
                .aiming_at(99.9),
            Figure::new("The same with 2% of packets lost", with_loss, "%"),
            Figure::new("Payload to the server", up, "kB/s").at_most(1.0).aiming_at(0.3),
            Figure::new("Payload from it", down, "kB/s").at_most(1.0).aiming_at(0.3),
        ]);
    }
    let [median, worst] = median_and_worst(SEEDS.map(return_time).collect::<Result<_>>()?);
    figures.push(Figure::millis("Back in play after the link returns, median", median));
    figures.push(Figure::millis("The same, worst", worst).at_most(2000.0).aiming_at(500.0));
    Ok(figures)
}
