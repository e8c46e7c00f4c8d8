//! What this server tells Valkey, and asks it. registry.lua has the keys, and makes each step whole.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use games::Mode;
use games::world::SEATS;
use net::protocol::RoomCode;
use prometheus_client::metrics::gauge::Gauge;
use redis::Script;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::directory::{Booking, oldest_rules};
use crate::shared::Shared;
use crate::valkey::ValkeyLink;

const SCRIPT: &str = include_str!("registry.lua");
/// A server that has not beaten for this long is dead.
const LIFETIME: Duration = Duration::from_secs(6);
/// Long enough for every server to notice an empty Valkey, and register its rooms again.
const SETTLING: Duration = Duration::from_secs(4);
/// A running room's code is registered for this long, so that a dead server's are forgotten.
const ROOM_LIFETIME: Duration = Duration::from_secs(1800);
const RENEWAL: Duration = Duration::from_secs(600);
/// Empty rooms' codes that one beat registers, so that Valkey is never held for long.
const CODES_AT_ONCE: usize = 5000;

/// How to relay to a server.
#[derive(Clone, Deserialize)]
pub struct Server {
    pub address: String,
    /// It believes whoever shows this, which only those who can read Valkey know.
    pub key: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    /// This server is to open the room.
    Yours(Room),
    Elsewhere(Server),
    /// The code for a new room is in use.
    Taken,
    /// No server is taking new rooms.
    Nowhere,
    Unknown,
    /// The room's server has died.
    Lost,
    /// Valkey has only just come back.
    Unsure,
}

#[derive(Serialize, Deserialize)]
pub struct Room {
    code: String,
    mode: String,
    rules: u8,
    is_private: bool,
}

impl Room {
    fn of(Booking { code, is_private, mode, rules }: Booking) -> Self {
        Self { code: code.to_string(), mode: mode.key(), rules, is_private }
    }

    /// `None` if a later release made it, in a mode or under rules that this one lacks.
    pub fn booking(&self) -> Option<Booking> {
        let mode = Mode::all().find(|mode| mode.key() == self.mode && self.rules <= mode.newest_rules)?;
        // An earlier release may have made its code.
        let rules = self.rules.max(oldest_rules(mode));
        Some(Booking { code: RoomCode::parse(&self.code)?, is_private: self.is_private, mode, rules })
    }
}

#[derive(Deserialize)]
struct Heard {
    was_known: bool,
    clashes: u32,
}

/// The addresses of the servers whose web game is not this build. `None` if Valkey is away.
pub async fn with_other_builds(valkey: &ValkeyLink, build: String) -> Option<Vec<String>> {
    let (script, request) = (Script::new(SCRIPT), json!({ "me": "", "build": build }));
    let answer =
        script.arg("other_builds").arg(request.to_string()).invoke_async::<String>(&mut valkey.connection()).await;
    let addresses: String = serde_json::from_str(&answer.ok()?).ok()?;
    Some(addresses.split_whitespace().map(String::from).collect())
}

pub struct Registry {
    valkey: ValkeyLink,
    script: Script,
    id: String,
    me: Server,
    /// Of the web game that this server has.
    build: String,
    /// The rooms that Valkey has as running here.
    registered: BTreeMap<RoomCode, Booking>,
    /// When to tell Valkey of them all again.
    renew_at: Instant,
    /// Empty rooms that it has yet to hear of, with how long each code still works.
    untold: Vec<(Booking, Duration)>,
    /// 1 if the last call worked. While it is 0 only beats try Valkey, so that players need not wait for it.
    is_up: Gauge,
    has_failed: bool,
}

impl Registry {
    pub fn new(valkey: ValkeyLink, me: Server, build: String, is_up: Gauge) -> Self {
        let (script, id) = (Script::new(SCRIPT), hex::encode(rand::random::<[u8; 8]>()));
        let (registered, untold) = Default::default();
        Self { valkey, script, id, me, build, registered, renew_at: Instant::now(), untold, is_up, has_failed: false }
    }

    /// For a new room, or with `seeks_company` for a seat in another server's public one. `None` if Valkey is away.
    pub async fn open(&mut self, room: Booking, seeks_company: bool, can_open: bool) -> Option<Answer> {
        let room = Room::of(room);
        self.ask("open", json!({ "room": room, "seeks_company": seeks_company, "can_open": can_open, "seats": SEATS }))
            .await
    }

    /// `None` if Valkey is away.
    pub async fn find(&mut self, code: RoomCode, reopens: bool, can_open: bool) -> Option<Answer> {
        self.ask("find", json!({ "code": code.to_string(), "reopens": reopens, "can_open": can_open })).await
    }

    /// Says that this server is alive, and which rooms have opened and closed. Returns whether that is all said.
    pub async fn beat(&mut self, shared: &Shared) -> bool {
        let rooms = shared.lobby.with(|directory| Vec::from_iter(directory.rooms()));
        let running = BTreeMap::from_iter(rooms.iter().map(|(room, _)| (room.code, *room)));
        let is_renewal = Instant::now() >= self.renew_at;
        let opened = running.values().filter(|room| is_renewal || !self.registered.contains_key(&room.code));
        let closed = self.registered.values().filter(|room| !running.contains_key(&room.code));
        let closed = closed.map(|room| (*room, shared.limits.code_lifetime.0 * u32::from(room.is_private)));
        let still_untold = self.untold.len().saturating_sub(CODES_AT_ONCE);
        let closed = closed.chain(self.untold[still_untold..].iter().copied());
        let closed = closed.filter(|(room, _)| !running.contains_key(&room.code));
        let request = json!({
            "server": self.describe(shared, &rooms),
            "lifetime": LIFETIME.as_millis(),
            "settling": SETTLING.as_millis(),
            "opened": Vec::from_iter(opened.copied().map(Room::of)),
            "closed": Vec::from_iter(closed.map(|(room, left)| (Room::of(room), left.as_millis()))),
        });
        // A beat whose answer was lost may have been the one to find Valkey empty.
        let had_failed = self.has_failed;
        let Some(Heard { was_known, clashes }) = self.call("beat", request).await else { return false };
        let was_known = was_known && !had_failed;

        if clashes > 0 {
            tracing::warn!(clashes, "other servers took the codes of rooms that are running here, while out of touch");
        }
        self.registered = running;
        self.untold.truncate(still_untold);
        if !was_known {
            self.renew_at = Instant::now();
            self.untold = shared.lobby.with(|directory| directory.dormant_rooms().collect());
        } else if is_renewal {
            self.renew_at = Instant::now() + RENEWAL;
        }
        was_known && self.untold.is_empty()
    }

    /// For a room that has opened without Valkey's word, and may have emptied by the next beat.
    pub fn note_unregistered(&mut self, room: Booking, code_lifetime: Duration) {
        // After an outage that is long enough for more, every code is registered again anyway.
        self.untold.extend((room.is_private && self.untold.len() < CODES_AT_ONCE).then_some((room, code_lifetime)));
    }

    /// The others need not wait to find this server dead.
    pub async fn leave(&mut self) {
        self.call::<bool>("leave", json!({})).await;
    }

    fn describe(&self, shared: &Shared, rooms: &[(Booking, usize)]) -> BTreeMap<String, String> {
        let is_closed = shared.draining.is_cancelled() || shared.sockets.count() >= shared.limits.max_connections;
        let mut counts = BTreeMap::from([("players".to_owned(), rooms.iter().map(|(_, taken)| taken).sum())]);
        for (room, taken) in rooms.iter().filter(|(room, _)| !room.is_private && !is_closed) {
            *counts.entry(format!("free:{}:{}", room.mode.key(), room.rules)).or_insert(0) += SEATS - taken;
        }
        let is_open = (!is_closed && rooms.len() < shared.limits.max_rooms).to_string();
        let facts =
            [("address", &self.me.address), ("key", &self.me.key), ("is_open", &is_open), ("build", &self.build)];
        let counts = counts.into_iter().map(|(field, count): (_, usize)| (field, count.to_string()));
        counts.chain(facts.map(|(field, value)| (field.into(), value.clone()))).collect()
    }

    async fn ask(&mut self, function: &str, request: Value) -> Option<Answer> {
        let answer = if self.is_up.get() == 1 { self.call(function, request).await } else { None };
        if let Some(Answer::Yours(room)) = &answer {
            self.registered.extend(room.booking().map(|room| (room.code, room)));
        }
        answer
    }

    async fn call<T: DeserializeOwned>(&mut self, function: &str, mut request: Value) -> Option<T> {
        (request["me"], request["room_lifetime"]) = (json!(self.id), json!(ROOM_LIFETIME.as_millis()));
        let mut call = self.script.arg(function);
        let answer = call.arg(request.to_string()).invoke_async::<String>(&mut self.valkey.connection()).await;
        let answer = answer.map_err(|error| error.to_string());
        let answer = answer.and_then(|json| serde_json::from_str(&json).map_err(|error| error.to_string()));
        if answer.is_err() {
            self.valkey.dial_again();
        }
        let was_up = self.is_up.set(answer.is_ok().into()) == 1;
        match (&answer, std::mem::replace(&mut self.has_failed, answer.is_err())) {
            (Ok(_), _) if !was_up => tracing::info!(address = self.me.address, "joined the cluster"),
            (Err(error), false) => tracing::warn!(error, "cannot use Valkey: only this server's rooms can be joined"),
            _ => {}
        }
        answer.ok()
    }
}
