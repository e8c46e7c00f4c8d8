use games::world::party::{Event, Party, Phase};
use games::world::{Controls, Seat};
use games::{Game, Tick};

use super::controls::inputs;
use super::places::Places;
use crate::pending::Pending;
use crate::point::Point;
use crate::protocol::Number;

/// The match as it will be once the room has played the player's commands, if the other people hold what they are
/// holding. The figures and any balls are drawn from it, so that they meet on screen where they will meet in the room.
pub struct Forecast {
    seat: Seat,
    pub party: Party,
    /// The match's tick that it has reached.
    pub tick: Tick,
    pub pending: Pending,
    /// What the coming tick will do, unless the player changes their mind first.
    held: Controls,
    /// How far the present is into that tick.
    fraction: f64,
    /// Where each is drawn, less where it should be.
    errors: Vec<Point>,
}

impl Forecast {
    pub fn new(seat: Seat, party: Party) -> Self {
        let (pending, held, errors) = Default::default();
        Self { seat, party, tick: 0, pending, held, fraction: 0.0, errors }
    }

    /// Drawn toward the coming tick rather than from the last one, so that a key shows in the very next frame.
    pub fn places(&self) -> Places {
        let mut next = self.party.clone();
        if !self.pending.is_stalled() {
            play(&mut next, self.seat, self.held);
        }
        Places::between(&self.party, &next, self.fraction).with_errors(&self.errors)
    }

    pub fn pass(&mut self, ticks: f64, fraction: f64) {
        self.fraction = fraction;
        self.errors.iter_mut().for_each(|error| *error = error.eased(ticks));
    }

    /// A dash stays asked for until a tick has taken it.
    pub fn hold(&mut self, controls: Controls) {
        self.smoothly(|this| this.held = Controls { attack: controls.attack || this.held.attack, ..controls });
    }

    /// Plays the tick that has just fallen due.
    pub fn step(&mut self) -> (Controls, Vec<Event>) {
        let controls = self.held;
        (self.fraction, self.held.attack) = (0.0, false);
        self.pending.push(controls);
        self.tick += 1;
        (controls, play(&mut self.party, self.seat, controls))
    }

    /// Those that were on a lost connection will never be answered.
    pub fn forget_commands(&mut self) {
        self.pending.controls.clear();
    }

    /// Starts again from the room's match, which has had every command up to `ack`, and plays the rest.
    pub fn reconcile(&mut self, ack: Number, confirmed: &Party, tick: Tick) {
        self.smoothly(|this| {
            this.pending.acknowledge(ack);
            (this.party, this.tick) = (confirmed.clone(), tick + this.pending.controls.len() as Tick);
            for &controls in &this.pending.controls {
                play(&mut this.party, this.seat, controls);
            }
        });
    }

    fn smoothly(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.places();
        self.errors.clear();
        change(self);
        self.errors = self.places().errors_from(&before);
    }
}

/// It stops at the whistle, since what comes next is the room's to say.
fn play(party: &mut Party, seat: Seat, controls: Controls) -> Vec<Event> {
    let mut events = Vec::new();
    if party.left() > 1 || party.phase == Phase::Intro {
        inputs(party, seat, controls).for_each(|input| party.apply(input, &mut events));
        party.step(&mut events);
    }
    events
}
