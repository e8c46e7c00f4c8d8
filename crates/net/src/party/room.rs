use games::world::party::{self, Input, Order, Party};
use games::world::{Controls, Driver, Name, SEATS, SECOND, Seat};
use games::{Dice, Game, Run, Seed, Stream, Tick};

use super::controls::inputs;
use crate::authority::Authority;
use crate::inbox::Inbox;
use crate::protocol::party::{Lobby, Opening, Update, Welcome};
use crate::protocol::{Acked, Batch, Broadcast, Number, ToClient, Token};

/// From the first call for a rematch until it starts without the rest having asked.
const REMATCH_WAIT: Tick = 8 * SECOND;
/// A figure walks on through a gap in its player's commands that is no longer than this.
const JITTER: Tick = 6;
/// A history is cut into messages of this many inputs, which is at most 24 kB.
const LONGEST_PIECE: usize = 4000;

struct Person {
    inbox: Inbox,
    /// The room's clock when they came.
    since: Tick,
    is_ready: bool,
}

/// Four seats, and one match after another.
pub struct Room {
    is_private: bool,
    seeds: Dice,
    names: [Name; SEATS],
    people: [Option<Person>; SEATS],
    clock: Tick,
    opening: Opening,
    run: Run<Party>,
    starts_at: Option<Tick>,
    /// How many of the match's inputs and ticks have gone out in updates. `None` until its opening has.
    told: Option<(usize, Tick)>,
}

impl Room {
    /// `None` if this build does not know those rules.
    pub fn under(rules: u8, seed: Seed, is_private: bool) -> Option<Self> {
        Some(Self {
            is_private,
            seeds: Dice::new(seed, Stream::Seeds),
            names: party::names(seed),
            people: Default::default(),
            clock: 0,
            opening: Opening { number: 0, rules, seed },
            run: Run::under(rules, seed)?,
            starts_at: None,
            told: None,
        })
    }

    pub fn party(&self) -> &Party {
        self.run.game()
    }

    /// What has happened since the last call.
    pub fn take_update(&mut self) -> Update {
        let inputs = &self.run.recording().inputs;
        let told = self.told.replace((inputs.len(), self.run.tick()));
        self.update(told.is_none(), &inputs[told.map_or(0, |(count, _)| count)..], self.run.tick())
    }

    /// The match so far, for somebody who has just come. Call it straight after [`Room::take_update`].
    pub fn history(&self) -> Vec<Update> {
        let (inputs, mut history) = (&self.run.recording().inputs, Vec::new());
        for piece in inputs.chunks(LONGEST_PIECE) {
            history.push(Update { is_partial: true, ..self.update(history.is_empty(), piece, 0) });
        }
        history.push(self.update(history.is_empty(), &[], self.run.tick()));
        history
    }

    pub fn is_playing(&self) -> bool {
        self.opening.number > 0 && self.party().outcome().is_none()
    }

    /// Of a private room's first match: whoever has been there longest.
    fn starter(&self) -> Option<Seat> {
        let since = |seat: Seat| Some((self.people[seat.index()].as_ref()?.since, seat));
        let longest = Seat::ALL.into_iter().filter_map(since).min_by_key(|&(since, _)| since);
        longest.map(|(_, seat)| seat).filter(|_| self.is_private && self.opening.number == 0)
    }

    /// Everybody hears the end of one match before the opening of the next.
    fn is_rematch_due(&self) -> bool {
        let are_all_ready = self.people.iter().flatten().all(|person| person.is_ready);
        let is_told = self.told.is_some_and(|(_, ticks)| ticks == self.run.tick());
        is_told && self.starts_at.is_some_and(|at| are_all_ready || self.clock >= at)
    }

    fn start(&mut self) {
        self.opening = Opening { number: self.opening.number + 1, seed: self.seeds.raw(), ..self.opening };
        self.run = Run::under(self.opening.rules, self.opening.seed).expect("the room opened under these rules");
        (self.starts_at, self.told) = (None, None);
        self.people.iter_mut().flatten().for_each(|person| person.is_ready = false);
        Seat::ALL.into_iter().for_each(|seat| self.hand_over(seat));
    }

    fn occupant(&self, seat: Seat) -> (Driver, Name) {
        (if self.people[seat.index()].is_some() { Driver::Human } else { Driver::Bot }, self.names[seat.index()])
    }

    fn hand_over(&mut self, seat: Seat) {
        if self.is_playing() {
            let (driver, name) = self.occupant(seat);
            self.run.apply(Input { seat, order: Order::Seat(driver, name) });
        }
    }

    fn obey(&mut self, seat: Seat) {
        let Some(Person { inbox, .. }) = &mut self.people[seat.index()] else { return };
        let next = inbox.next().map(|waiting| waiting.command.controls);
        let controls = next.or((inbox.silence > JITTER).then(Controls::default));
        if let Some(controls) = controls.filter(|_| self.is_playing()) {
            inputs(self.party(), seat, controls).for_each(|input| self.run.apply(input));
        }
    }

    fn update(&self, opens: bool, inputs: &[(Tick, Input)], ticks: Tick) -> Update {
        let lobby = (!self.is_playing()).then(|| Lobby {
            occupants: Seat::ALL.map(|seat| self.occupant(seat)),
            ready: self.people.each_ref().map(|person| person.as_ref().is_some_and(|person| person.is_ready)),
            starter: self.starter(),
            starts_in: self.starts_at.map(|at| at.saturating_sub(self.clock).div_ceil(SECOND) as u8),
        });
        let opening = opens.then_some(self.opening);
        Update { clock: self.clock, opening, inputs: inputs.into(), ticks, is_partial: false, lobby }
    }
}

impl Authority for Room {
    /// A person takes the first seat that a bot has, with its points. A stranger never has to ask for a match.
    fn join(&mut self) -> Option<Seat> {
        let seat = Seat::ALL.into_iter().find(|seat| self.people[seat.index()].is_none())?;
        self.people[seat.index()] = Some(Person { inbox: Inbox::default(), since: self.clock, is_ready: false });
        self.hand_over(seat);
        if !self.is_private {
            self.ask_to_start(seat);
        }
        Some(seat)
    }

    fn leave(&mut self, seat: Seat) {
        self.people[seat.index()] = None;
        self.hand_over(seat);
    }

    fn receive(&mut self, seat: Seat, batch: &Batch) {
        if let Some(person) = &mut self.people[seat.index()] {
            person.inbox.receive(batch, self.clock);
        }
    }

    /// It is ignored during a match, and from anybody but the starter if there is one.
    fn ask_to_start(&mut self, seat: Seat) {
        if self.is_playing() || self.starter().is_some_and(|starter| starter != seat) {
            return;
        }
        self.people[seat.index()].iter_mut().for_each(|person| person.is_ready = true);
        self.starts_at.get_or_insert(self.clock + REMATCH_WAIT);
        if self.opening.number == 0 {
            self.start();
        }
    }

    fn tick(&mut self) {
        self.clock += 1;
        for seat in Seat::ALL {
            self.obey(seat);
        }
        if self.is_playing() {
            self.run.advance_to(self.run.tick() + 1);
            self.run.take_events();
        } else if self.is_rematch_due() {
            self.start();
        }
    }

    fn clock(&self) -> Tick {
        self.clock
    }

    fn silence(&self, seat: Seat) -> Tick {
        self.people[seat.index()].as_ref().map_or(0, |person| person.inbox.silence)
    }

    fn ack(&self, seat: Seat) -> Number {
        self.people[seat.index()].as_ref().map_or(0, |person| person.inbox.ack())
    }

    fn is_between_matches(&self) -> bool {
        !self.is_playing()
    }

    fn broadcast(&mut self) -> Broadcast {
        Broadcast::of(&self.take_update())
    }

    fn greeting(&self, seat: Seat, token: Token, is_private: bool) -> Vec<Vec<u8>> {
        let history = self.history().into_iter().map(|update| Acked { ack: self.ack(seat), update }.encode());
        [Welcome { seat, token, is_private }.encode()].into_iter().chain(history).collect()
    }
}
