//! What a client does with each message. Nothing in one is trusted.

use super::{Client, ClientEvent, User, replica::Replica};
use crate::{
    game::{is_same_match, read_log},
    protocol::{Reply, Request, Snapshot},
};
use coilfire_locale::t;
use coilfire_replay::{printable, unpack_input};
use std::time::Duration;

const MAX_REASON_LENGTH: usize = 300;
/// A copy that differs this often in a match cannot be repaired.
const MAX_MISMATCHES: u32 = 3;
const CONTRADICTION: &str = "the server's log contradicts the match that you saw, so it is refused";

fn nonsense(cause: impl ToString) -> String {
    let cause = printable(&cause.to_string(), MAX_REASON_LENGTH);
    t!("online-cannot-follow-server", cause)
}

impl Client {
    pub(super) fn receive(
        &mut self,
        message: &[u8],
        arrived: Duration,
        user: &mut impl User,
    ) -> Result<(), String> {
        match (Reply::decode(message).map_err(nonsense)?, &mut self.replica) {
            (Reply::Refused(reason), _) => return Err(printable(&reason, MAX_REASON_LENGTH)),
            (Reply::Notice(text), _) => {
                self.events.push(ClientEvent::Notice(printable(&text, MAX_REASON_LENGTH)))
            }
            (Reply::Time { sent_ms, room_ms }, _) => {
                self.clock.add_sample(sent_ms, room_ms, arrived)
            }
            (Reply::Snapshot(snapshot), _) => self.take_snapshot(snapshot, user)?,
            (_, None) => return Err(nonsense("it has not said what the room plays")),
            (Reply::Lobby(lobby), Some(replica)) => replica.set_lobby(lobby).map_err(nonsense)?,
            (Reply::Tick { keys, hash }, Some(replica)) => {
                replica.add_tick(&keys, hash).map_err(nonsense)?
            }
            (Reply::Input { seat, tick, keys }, Some(replica)) => {
                let (seat, next_tick) = (usize::from(seat), replica.log().inputs.ticks());
                let schedule = replica.confirmed.schedules.get_mut(seat);
                let schedule = schedule.ok_or_else(|| nonsense("an input is for no seat"))?;
                schedule.push(tick.into(), unpack_input(keys), next_tick);
                replica.predictor.invalidate();
                if replica.lobby.seat_of(self.id) == Some(seat)
                    && let Some(wanted) = replica.predictor.acknowledge()
                {
                    self.stats.late_inputs += u32::from(wanted != u64::from(tick));
                }
            }
        }
        Ok(())
    }

    fn take_snapshot(&mut self, snapshot: Snapshot, user: &mut impl User) -> Result<(), String> {
        let (lobby, log) = (snapshot.lobby, read_log(&snapshot.game, self.catalogue));
        let log = log.map_err(nonsense)?;
        self.is_current = true;
        self.connection.has_joined = true;
        self.connection.lost_at = None;
        let mut is_repair = false;
        if let Some(replica) = &mut self.replica {
            if replica.is_contradicted_by(&lobby, &log) {
                return Err(CONTRADICTION.into());
            }
            is_repair = is_same_match(&log, replica.log());
            if is_repair && !replica.is_faulty {
                replica.extend(&log);
                if lobby.start_ms.is_none() || replica.confirmed.backlog() == 0 {
                    user.rewind(replica.confirmed.game());
                }
                return replica.set_lobby(lobby).map_err(nonsense);
            }
        }
        if !is_repair {
            self.report_end();
            self.mismatches = 0;
        }
        let mut replica = Replica::new(lobby, log, self.catalogue).map_err(nonsense)?;
        replica.is_following |= self.replica.as_ref().is_some_and(|old| old.is_following);
        user.begin(&replica.confirmed.session);
        self.replica = Some(replica);
        self.autopilot = None;
        Ok(())
    }

    pub(super) fn catch_up(
        &mut self,
        user: &mut impl User,
        has_time: &impl Fn() -> bool,
    ) -> Result<(), String> {
        let Some(replica) = &mut self.replica else { return Ok(()) };
        if !replica.catch_up(user, has_time) {
            self.mismatches += 1;
            if self.mismatches == MAX_MISMATCHES {
                return Err(t!("online-this-copy-of-coilfire-plays").into());
            }
            let tick = replica.confirmed.game().ticks();
            let notice =
                format!("the hash at tick {tick} is not the server's; repairing from its log");
            self.events.push(ClientEvent::Notice(notice));
            self.send(&Request::Resync);
        } else if !replica.lobby.is_playing
            && !replica.is_faulty
            && replica.confirmed.backlog() == 0
        {
            if replica.is_following && !replica.confirmed.is_over() {
                user.rewind(replica.confirmed.game());
            }
            self.report_end();
        }
        Ok(())
    }

    fn report_end(&mut self) {
        if let Some(replica) = &mut self.replica
            && std::mem::take(&mut replica.is_following)
        {
            self.events.push(ClientEvent::MatchEnded(replica.confirmed.session.recording().into()));
            self.autopilot = None;
        }
    }
}
