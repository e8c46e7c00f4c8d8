use std::time::Duration;

use games::world::roam::{self, Event, Gesture, Happening, Map, Snapshot, Status, Tuning, World};
use games::world::{Controls, SECOND, Seat, Spot};
use games::{Game, RunId, Seed, Tick};

use super::picture::Picture;
use super::playout::Playout;
use super::predictor::Predictor;
use crate::protocol::roam::{Update, Welcome};
use crate::protocol::{Acked, Batch, Command, INTERVAL, Number, ToClient};
use crate::session::Session;

/// A tick, in the units of a [`Span`].
const TICK: u64 = 1_000_000;

/// Time in millionths of a tick, which add up exactly however it is cut into frames.
pub struct Span(u64);

impl From<Duration> for Span {
    fn from(span: Duration) -> Self {
        Self(span.as_micros() as u64 * u64::from(SECOND))
    }
}

/// One player's end of a room.
pub struct Client {
    seat: Seat,
    seed: Seed,
    playout: Playout,
    predictor: Predictor,
    /// How far the present is into the coming tick.
    phase: u64,
    next_attack: Number,
    events: Vec<Event>,
}

impl Client {
    /// `interval` is the number of ticks between snapshots.
    pub fn new(seat: Seat, seed: Seed, tuning: &'static Tuning, first: Snapshot, interval: Tick) -> Self {
        let predictor = Predictor::new(Map::new(tuning, seed), tuning, first.bodies[seat.index()]);
        let playout = Playout::new(first, interval);
        Self { seat, seed, playout, predictor, phase: 0, next_attack: 0, events: Vec::new() }
    }

    /// Takes the seat that the session has been given in a Roam room.
    pub fn enter(session: &mut Session) -> Option<Self> {
        let Welcome { rules, seat, seed, snapshot, .. } = Welcome::decode(session.messages().front()?)?;
        let Some(tuning) = World::rules(rules) else { return session.refuse() };
        session.messages().pop_front();
        Some(Self::new(seat, seed, tuning, snapshot, INTERVAL))
    }

    /// Takes in the room's next message, if there is one. Returns all that happened in it.
    pub fn follow(&mut self, session: &mut Session) -> Option<Vec<Event>> {
        let message = session.messages().pop_front()?;
        if let Some(Acked { ack, update }) = Acked::<Update>::decode(&message) {
            let mut snapshot = self.playout.newest().clone();
            let events = update.apply(&mut snapshot);
            self.hear(ack, snapshot, events.clone());
            return Some(events);
        }
        let Some(Welcome { snapshot, .. }) = Welcome::decode(&message) else { return session.refuse() };
        // The seat is back on a new connection, so the commands that were on the lost one will never be answered.
        self.hear(self.predictor.pending.newest, snapshot, Vec::new());
        Some(Vec::new())
    }

    /// Uses up `span` as far as the next tick. Returns whether it got there, which calls for a [`Client::command`].
    pub fn pass(&mut self, span: &mut Span) -> bool {
        let step = span.0.min(TICK - self.phase);
        (span.0, self.phase) = (span.0 - step, self.phase + step);
        self.playout.pass(step as f64 / TICK as f64);
        self.predictor.pass(step as f64 / TICK as f64, self.phase as f64 / TICK as f64);
        let is_due = self.phase == TICK;
        self.phase %= TICK;
        is_due
    }

    /// What the player is holding now. The picture follows at once, and the next command carries it.
    pub fn hold(&mut self, controls: Controls) {
        self.predictor.hold(controls);
    }

    /// `None` while the room is not answering.
    pub fn command(&mut self, gesture: Option<Gesture>) -> Option<Batch> {
        if self.is_stalled() {
            return None;
        }
        let controls = self.predictor.step();
        let (number, status) = (self.predictor.pending.newest, self.status());
        if controls.attack && status.is_standing() && number >= self.next_attack {
            self.next_attack = number + self.tuning().arms(status.weapon).reload;
            self.events.push(Event { seat: self.seat, at: self.at(), what: Happening::Attacked(status.weapon) });
        }
        Some(Batch { first: number, seen: self.playout.seen(), commands: vec![Command { controls, gesture }] })
    }

    pub fn hear(&mut self, ack: Number, snapshot: Snapshot, mut events: Vec<Event>) {
        let index = self.seat.index();
        self.predictor.reconcile(ack, snapshot.bodies[index], snapshot.statuses[index].is_standing());
        self.playout.push(snapshot);
        // The player's own attacks were shown when they were made.
        events.retain(|event| event.seat != self.seat || !matches!(event.what, Happening::Attacked(_)));
        self.events.append(&mut events);
    }

    /// What happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn picture(&self) -> Picture<'_> {
        let mut picture = Picture::of(&self.playout, self.tuning());
        picture.figures[self.seat.index()] = (self.predictor.drawn().rounded(), self.predictor.aim());
        picture
    }

    pub fn is_stalled(&self) -> bool {
        self.predictor.pending.is_stalled()
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn id(&self) -> RunId {
        RunId::under(&roam::MODE, self.tuning().version, self.seed).expect("the room is under known rules")
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Where the player's figure is predicted to be.
    pub fn at(&self) -> Spot {
        self.predictor.body.at
    }

    pub fn status(&self) -> Status {
        self.playout.newest().statuses[self.seat.index()]
    }

    pub fn playout(&self) -> &Playout {
        &self.playout
    }

    pub fn map(&self) -> &Map {
        &self.predictor.map
    }

    pub fn tuning(&self) -> &'static Tuning {
        self.predictor.tuning
    }
}
