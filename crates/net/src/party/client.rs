use std::time::Duration;

use games::world::party::{self, Event, Input, Order, Party};
use games::world::{Controls, Driver, Name, SEATS, SECOND, Seat};
use games::{Game, Run, RunId, Tick};

use super::forecast::Forecast;
use super::places::Places;
use super::share::Share;
use super::shown::Shown;
use crate::protocol::party::{Lobby, Opening, Update};
use crate::protocol::{Acked, Batch, Command, Number, ToClient};
use crate::session::Session;

/// A tick, in the units of `phase`.
const TICK: u64 = 1_000_000;

/// One player's end of one match. Whatever decides the match is shown only once the room has confirmed it.
pub struct Client {
    seat: Seat,
    opening: Opening,
    confirmed: Run<Party>,
    share: Share,
    lobby: Option<Lobby>,
    clock: Tick,
    forecast: Forecast,
    /// How far the present is into the coming tick.
    phase: u64,
    shown: Shown,
}

impl Client {
    /// The match that the session's next message opens, once all of its history has come. None of that history is the
    /// player's, unless [`Client::count_from`] says so.
    pub fn join(session: &mut Session) -> Option<Self> {
        let (seat, opening, history) = (session.seat_in(&party::MODE)?, next_opening(session)?, take_history(session)?);
        let Some(confirmed) = Run::<Party>::under(opening.rules, opening.seed) else { return session.refuse() };
        let (forecast, shown) = (Forecast::new(seat, confirmed.game().clone()), Shown::default());
        let share = Share::new(seat, history.last()?.update.ticks);
        let mut client = Self { seat, opening, confirmed, share, lobby: None, clock: 0, forecast, phase: 0, shown };
        client.catch_up(history);
        Some(client)
    }

    /// For a player who has come back to this match, with the [`Share::since`] that they had.
    pub fn count_from(&mut self, since: Tick) {
        let (inputs, ticks) = (self.confirmed.recording().inputs.clone(), self.confirmed.tick());
        let so_far = Update { clock: self.clock, opening: None, inputs, ticks, is_partial: false, lobby: self.lobby };
        self.play_again(since, vec![so_far]);
    }

    /// Plays what the room has sent, up to the opening of another match. `note` is given each event that it confirms,
    /// with the match as it was soon after.
    pub fn follow(&mut self, session: &mut Session, mut note: impl FnMut(&Party, &Event)) {
        while let Some(Acked { ack, update }) = peek(session, 0) {
            if update.opening.is_none() {
                session.messages().pop_front();
                self.play(update);
                self.look_ahead(ack);
                for event in self.confirmed.take_events() {
                    note(self.confirmed.game(), &event);
                    self.shown.confirm(event, self.confirmed.tick());
                }
            } else if let Some(history) =
                (update.opening == Some(self.opening)).then(|| take_history(session)).flatten()
            {
                self.catch_up(history);
            } else {
                break;
            }
        }
    }

    /// Sends a command for each tick that falls due. A player who is away sends none, except to keep a seat in the lobby.
    pub fn pass(&mut self, span: Duration, is_away: bool, session: &mut Session) {
        let mut left = span.as_micros() as u64 * u64::from(SECOND);
        if is_away && self.lobby.is_none() {
            return self.forecast.pass(left as f64 / TICK as f64, 0.0);
        }
        while left > 0 {
            let step = left.min(TICK - self.phase);
            (left, self.phase) = (left - step, self.phase + step);
            self.forecast.pass(step as f64 / TICK as f64, self.phase as f64 / TICK as f64);
            if self.phase == TICK {
                self.phase = 0;
                self.command().into_iter().for_each(|batch| session.carry(batch));
            }
        }
    }

    /// What the player is holding now. The picture follows at once, and the next command carries it.
    pub fn hold(&mut self, controls: Controls) {
        self.forecast.hold(controls);
    }

    /// What to show, since the last call.
    pub fn take_shown(&mut self) -> Vec<Event> {
        self.shown.take()
    }

    pub fn id(&self) -> RunId {
        RunId::under(&party::MODE, self.opening.rules, self.opening.seed).expect("the match is under known rules")
    }

    /// The match as far as the room has played it.
    pub fn confirmed(&self) -> &Run<Party> {
        &self.confirmed
    }

    /// How much of it counts as the player's.
    pub fn share(&self) -> &Share {
        &self.share
    }

    /// Who is in the room now.
    pub fn occupants(&self) -> [(Driver, Name); SEATS] {
        let party = self.confirmed.game();
        self.lobby.map_or(Seat::ALL.map(|seat| (party.driver(seat), party.name(seat))), |lobby| lobby.occupants)
    }

    /// The match a moment on, which is where the figures are drawn from.
    pub fn foreseen(&self) -> &Party {
        if self.lobby.is_some() { self.confirmed.game() } else { &self.forecast.party }
    }

    /// How many ticks on that is.
    pub fn lead(&self) -> Tick {
        if self.lobby.is_some() { 0 } else { self.forecast.pending.controls.len() as Tick }
    }

    pub fn places(&self) -> Places {
        if self.lobby.is_some() { Places::of(self.confirmed.game()) } else { self.forecast.places() }
    }

    pub fn is_before_first_match(&self) -> bool {
        self.opening.number == 0
    }

    pub fn lobby(&self) -> Option<Lobby> {
        self.lobby
    }

    fn command(&mut self) -> Option<Batch> {
        if self.forecast.pending.is_stalled() {
            return None;
        }
        let (controls, events) = self.forecast.step();
        if self.lobby.is_none() {
            events.into_iter().for_each(|event| self.shown.foresee(event, self.forecast.tick));
        }
        Some(Batch {
            first: self.forecast.pending.newest,
            seen: self.clock,
            commands: vec![Command { controls, gesture: None }],
        })
    }

    fn catch_up(&mut self, history: Vec<Acked<Update>>) {
        let ack = history.last().map_or(0, |piece| piece.ack);
        self.play_again(self.share.since(), history.into_iter().map(|piece| piece.update).collect());
        self.forecast.forget_commands();
        self.look_ahead(ack);
    }

    /// Plays the match from its start, and shows none of it.
    fn play_again(&mut self, since: Tick, history: Vec<Update>) {
        let Opening { rules, seed, .. } = self.opening;
        self.confirmed = Run::under(rules, seed).expect("the match is under known rules");
        self.confirmed.apply(Input { seat: self.seat, order: Order::Follow });
        self.share = Share::new(self.seat, since);
        history.into_iter().for_each(|update| self.play(update));
        self.confirmed.take_events();
    }

    fn play(&mut self, update: Update) {
        for (tick, input) in update.inputs.into_iter().filter(|(_, input)| input.order != Order::Follow) {
            self.advance_to(tick);
            self.share.note_input(&self.confirmed, input);
            self.confirmed.apply(input);
        }
        self.advance_to(update.ticks);
        (self.clock, self.lobby) = (update.clock, update.lobby);
    }

    fn advance_to(&mut self, tick: Tick) {
        while self.confirmed.tick() < tick && self.confirmed.game().outcome().is_none() {
            self.share.note_tick(&self.confirmed);
            self.confirmed.advance_to(self.confirmed.tick() + 1);
        }
    }

    fn look_ahead(&mut self, ack: Number) {
        self.forecast.reconcile(ack, self.confirmed.game(), self.confirmed.tick());
    }
}

/// A message that cannot be read ends the session.
fn peek(session: &mut Session, index: usize) -> Option<Acked<Update>> {
    Acked::decode(session.messages().get(index)?).or_else(|| session.refuse())
}

fn next_opening(session: &mut Session) -> Option<Opening> {
    peek(session, 0)?.update.opening
}

fn take_history(session: &mut Session) -> Option<Vec<Acked<Update>>> {
    let mut history = vec![peek(session, 0)?];
    while history.last()?.update.is_partial {
        history.push(peek(session, history.len())?);
    }
    session.messages().drain(..history.len());
    Some(history)
}
