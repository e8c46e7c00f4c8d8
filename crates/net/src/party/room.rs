use games::world::party::{Choice, GameSet, Input, Order, Party, Strength};
use games::world::{Controls, Driver, Name, SEATS, SECOND, Seat};
use games::{Dice, Game, Seed, SeedCode, Stream, Tick};

use super::controls::inputs;
use super::journal::Journal;
use super::names::Names;
use crate::authority::Authority;
use crate::inbox::Inbox;
use crate::protocol::party::{Choices, Lobby, Opening, Update, Welcome};
use crate::protocol::{Acked, Batch, Broadcast, Farewell, Number, ToClient, Token};

/// From the first call for a match until it starts without the rest having asked.
const START_WAIT: Tick = 8 * SECOND;
/// For how long a private room's first match is the starter's alone to start, once they have company.
const STARTER_WAIT: Tick = 15 * SECOND;
/// A figure walks on through a gap in its player's commands that is no longer than this.
const JITTER: Tick = 6;
/// A history is cut into messages of this many inputs, which is at most 24 kB.
const LONGEST_PIECE: usize = 4000;

struct Person {
    name: Name,
    inbox: Inbox,
    /// The room's clock when they came.
    since: Tick,
    is_ready: bool,
}

/// Four seats, and one match after another.
pub struct Room {
    is_private: bool,
    seeds: Dice,
    names: Names,
    /// For the next match.
    choice: Choice,
    people: [Option<Person>; SEATS],
    /// Whose figure each bot is minding, and the room's clock when they went.
    lenders: [Option<(Name, Tick)>; SEATS],
    clock: Tick,
    opening: Opening,
    journal: Journal,
    starts_at: Option<Tick>,
    /// How many of the match's ticks have gone out in updates. `None` until its opening has.
    told: Option<Tick>,
}

impl Room {
    /// `None` if this build does not know those rules.
    pub fn under(rules: u8, seed: Seed, is_private: bool) -> Option<Self> {
        Some(Self {
            is_private,
            seeds: Dice::new(seed, Stream::Seeds),
            names: Names::new(seed),
            choice: Choice::default(),
            people: Default::default(),
            lenders: [None; SEATS],
            clock: 0,
            opening: Opening { number: 0, rules, seed },
            journal: Journal::open(SeedCode { rules, seed })?,
            starts_at: None,
            told: None,
        })
    }

    pub fn party(&self) -> &Party {
        self.journal.party()
    }

    /// What has happened since the last call.
    pub fn take_update(&mut self) -> Update {
        let (news, ticks) = (self.journal.take_news(), self.journal.ticks());
        let opens = self.told.replace(ticks).is_none();
        self.update(opens, news, ticks)
    }

    /// The match so far, for somebody who has just come. Call it straight after [`Room::take_update`].
    pub fn history(&self) -> Vec<Update> {
        let mut history = Vec::new();
        for piece in self.journal.inputs().chunks(LONGEST_PIECE) {
            history.push(Update { is_partial: true, ..self.update(history.is_empty(), piece.into(), 0) });
        }
        history.push(self.update(history.is_empty(), Vec::new(), self.journal.ticks()));
        history
    }

    pub fn is_playing(&self) -> bool {
        self.opening.number > 0 && self.party().outcome().is_none()
    }

    /// Each person's seat, and when they came.
    fn arrivals(&self) -> impl Iterator<Item = (Seat, Tick)> {
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.people[seat.index()].as_ref()?.since)))
    }

    /// Whoever has been there longest.
    fn host(&self) -> Option<Seat> {
        self.arrivals().min_by_key(|&(_, since)| since).map(|(seat, _)| seat)
    }

    /// Of a private room's first match: its host, until they have kept another waiting.
    fn starter(&self) -> Option<Seat> {
        let host = self.host().filter(|_| self.is_private && self.opening.number == 0 && self.starts_at.is_none())?;
        self.arrivals().all(|(seat, since)| seat == host || self.clock < since + STARTER_WAIT).then_some(host)
    }

    /// Everybody hears the end of one match before the opening of the next.
    fn is_start_due(&self) -> bool {
        let are_all_ready = self.people.iter().flatten().all(|person| person.is_ready);
        let is_told = self.told == Some(self.journal.ticks());
        is_told && self.starts_at.is_some_and(|at| are_all_ready || self.clock >= at)
    }

    fn start(&mut self) {
        if self.opening.number > 0 {
            self.choice.last = self.party().games();
        }
        self.opening = Opening { number: self.opening.number + 1, seed: self.seeds.raw(), ..self.opening };
        let Opening { rules, seed, .. } = self.opening;
        self.journal = Journal::open(SeedCode { rules, seed }).expect("the room opened under these rules");
        self.journal.apply(Input { seat: Seat::FIRST, order: Order::Choose(self.choice) });
        (self.starts_at, self.told) = (None, None);
        self.people.iter_mut().flatten().for_each(|person| person.is_ready = false);
        Seat::ALL.into_iter().for_each(|seat| self.hand_over(seat));
    }

    fn occupant(&self, seat: Seat) -> (Driver, Name) {
        let bot = (Driver::Bot, self.names.of_bot(seat));
        self.people[seat.index()].as_ref().map_or(bot, |person| (Driver::Human, person.name))
    }

    fn sit_down(&mut self, seat: Seat, name: Name) {
        self.people[seat.index()] = Some(Person { name, inbox: Inbox::default(), since: self.clock, is_ready: false });
        self.lenders[seat.index()] = None;
        self.hand_over(seat);
    }

    fn hand_over(&mut self, seat: Seat) {
        if self.is_playing() {
            let (driver, name) = self.occupant(seat);
            self.journal.apply(Input { seat, order: Order::Seat(driver, name) });
        }
    }

    fn obey(&mut self, seat: Seat) {
        let Some(Person { inbox, .. }) = &mut self.people[seat.index()] else { return };
        let next = inbox.next().map(|waiting| waiting.command.controls);
        let controls = next.or((inbox.silence > JITTER).then(Controls::default));
        if let Some(controls) = controls.filter(|_| self.is_playing()) {
            inputs(self.party(), seat, controls).for_each(|input| self.journal.apply(input));
        }
    }

    fn update(&self, opens: bool, inputs: Vec<(Tick, Input)>, ticks: Tick) -> Update {
        let lobby = (!self.is_playing()).then(|| Lobby {
            occupants: Seat::ALL.map(|seat| self.occupant(seat)),
            ready: self.people.each_ref().map(|person| person.as_ref().is_some_and(|person| person.is_ready)),
            starter: self.starter(),
            starts_in: self.starts_at.map(|at| at.saturating_sub(self.clock).div_ceil(SECOND) as u8),
        });
        let opening = opens.then_some(self.opening);
        Update { clock: self.clock, opening, inputs, ticks, is_partial: false, lobby }
    }
}

impl Authority for Room {
    /// A person takes a bot's figure, and one that was lent only if there is no other. A stranger never has to ask for
    /// a match.
    fn join(&mut self) -> Option<Seat> {
        let free = Seat::ALL.into_iter().filter(|seat| self.people[seat.index()].is_none());
        let seat = free.min_by_key(|seat| self.lenders[seat.index()].map(|(_, since)| since))?;
        let people = self.people.iter().flatten().map(|person| person.name);
        let name = self.names.give(people.chain(self.lenders.iter().flatten().map(|&(name, _)| name)));
        self.sit_down(seat, name);
        if !self.is_private {
            self.ask_to_start(seat);
        }
        Some(seat)
    }

    fn leave(&mut self, seat: Seat) {
        self.people[seat.index()] = None;
        self.hand_over(seat);
        if !self.people.iter().flatten().any(|person| person.is_ready) {
            self.starts_at = None;
        }
    }

    fn lend(&mut self, seat: Seat) -> bool {
        self.lenders[seat.index()] = self.people[seat.index()].as_ref().map(|person| (person.name, self.clock));
        self.leave(seat);
        true
    }

    fn take_back(&mut self, seat: Seat) {
        if let Some((name, _)) = self.lenders[seat.index()] {
            self.sit_down(seat, name);
        }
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
        self.starts_at.get_or_insert(self.clock + START_WAIT);
        if self.opening.number == 0 && self.host() == Some(seat) {
            self.start();
        }
    }

    /// Anybody but the host is ignored. What comes during a match holds from the next.
    fn choose(&mut self, seat: Seat, games: GameSet, bots: Strength) -> Result<(), Farewell> {
        if self.choices().ok_or(Farewell::Malformed)?.chooser == seat {
            self.choice = Choice { games, bots, ..self.choice };
        }
        Ok(())
    }

    fn choices(&self) -> Option<Choices> {
        let Choice { games, bots, .. } = self.choice;
        self.host().filter(|_| self.is_private).map(|chooser| Choices { games, bots, chooser })
    }

    fn tick(&mut self) {
        self.clock += 1;
        for seat in Seat::ALL {
            self.obey(seat);
        }
        if self.is_playing() {
            self.journal.step();
        } else if self.is_start_due() {
            self.start();
        }
    }

    fn clock(&self) -> Tick {
        self.clock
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
        let choices = self.choices().map(|choices| choices.encode());
        [Welcome { seat, token, is_private }.encode()].into_iter().chain(choices).chain(history).collect()
    }
}
