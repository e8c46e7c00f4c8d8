use games::world::roam::{Bot, Event, Happening, Input, MAX_LAG, MODE, Order, Snapshot, World};
use games::world::{Controls, Driver, SEATS, Seat};
use games::{Dice, Game, Seed, Stream, Tick};

use super::shelter::Shelter;
use crate::authority::Authority;
use crate::inbox::Inbox;
use crate::protocol::roam::{Update, Welcome};
use crate::protocol::{Batch, Broadcast, Number, ToClient, Token};

enum Occupant {
    Bot(Box<Bot>),
    Person(Inbox, Shelter),
}

/// A world and its four seats. Bots have those that no person has.
pub struct Room {
    world: World,
    seed: Seed,
    occupants: [Occupant; SEATS],
    bot_seeds: Dice,
    inputs: Vec<Input>,
    events: Vec<Event>,
    /// The world as of the last update.
    told: Snapshot,
}

impl Room {
    /// Under the newest rules.
    pub fn new(seed: Seed) -> Self {
        Self::under(MODE.newest_rules, seed).expect("the newest rules exist")
    }

    /// `None` if this build does not know those rules.
    pub fn under(rules: u8, seed: Seed) -> Option<Self> {
        let world = World::new(World::rules(rules)?, seed);
        let mut bot_seeds = Dice::new(seed, Stream::Bots);
        let occupants = Seat::ALL.map(|seat| Occupant::Bot(Box::new(Bot::new(&world, seat, bot_seeds.raw()))));
        Some(Self { told: world.snapshot(), world, seed, occupants, bot_seeds, inputs: Vec::new(), events: Vec::new() })
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Has the bots leave that seat alone, or nobody. Only their orders change, so the rules and replays do not.
    pub fn spare(&mut self, seat: Option<Seat>) {
        for occupant in &mut self.occupants {
            if let Occupant::Bot(bot) = occupant {
                bot.spared = seat;
            }
        }
    }

    /// Plays one tick, and returns the inputs that came before it: all that a replay needs.
    pub fn play_tick(&mut self) -> Vec<Input> {
        for seat in Seat::ALL {
            for order in self.orders(seat).into_iter().flatten() {
                self.order(seat, order);
            }
        }
        let earlier = self.events.len();
        self.world.step(&mut self.events);
        self.note_blows(earlier);
        std::mem::take(&mut self.inputs)
    }

    /// What happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The same with what has changed, for a room on a server.
    pub fn take_update(&mut self) -> Update {
        let earlier = std::mem::replace(&mut self.told, self.world.snapshot());
        Update::between(earlier, &self.told, std::mem::take(&mut self.events))
    }

    /// It has the world as of the last [`Room::take_update`], which is what the next one builds on.
    pub fn welcome(&self, seat: Seat, token: Token, is_private: bool) -> Welcome {
        let (rules, seed, snapshot) = (self.world.tuning.version, self.seed, self.told.clone());
        Welcome { rules, seat, seed, token, is_private, snapshot }
    }

    fn inbox(&self, seat: Seat) -> Option<&Inbox> {
        if let Occupant::Person(inbox, _) = &self.occupants[seat.index()] { Some(inbox) } else { None }
    }

    /// Only what differs from what the figure is doing already.
    fn orders(&mut self, seat: Seat) -> [Option<Order>; 4] {
        let figure = self.world.figure(seat);
        let hold = |controls: Controls| (controls != figure.controls).then_some(Order::Hold(controls));
        match &mut self.occupants[seat.index()] {
            Occupant::Bot(bot) => {
                let mut orders = bot.think(&self.world);
                [orders.next(), orders.next(), None, None]
            }
            Occupant::Person(inbox, shelter) => {
                let (tick, next) = (self.world.tick, inbox.next());
                let shield = shelter.order(tick, inbox.silence, figure.status.shielded_until);
                let Some(waiting) = next else { return [shield, hold(figure.body.limp()), None, None] };
                let lag = (tick + 1).saturating_sub(waiting.seen).min(MAX_LAG.into()) as u8;
                let lag = (lag != figure.lag).then_some(Order::Lag(lag));
                [shield, hold(waiting.command.controls), waiting.command.gesture.map(Order::Gesture), lag]
            }
        }
    }

    /// A newcomer gets none of the last occupant's stamps.
    fn hand_over(&mut self, seat: Seat, driver: Driver) {
        self.order(seat, Order::Seat(driver));
        self.order(seat, Order::EraseStamps);
    }

    fn note_blows(&mut self, first_event: usize) {
        for event in &self.events[first_event..] {
            let (Happening::Hurt(blow) | Happening::KnockedOut { blow, .. }) = event.what else { continue };
            let is_from_a_bot = matches!(self.occupants[blow.by.index()], Occupant::Bot(_));
            for seat in [event.seat, blow.by] {
                if let Occupant::Person(inbox, shelter) = &mut self.occupants[seat.index()] {
                    shelter.note_blow(self.world.tick, inbox.silence, is_from_a_bot);
                }
            }
        }
    }

    fn order(&mut self, seat: Seat, order: Order) {
        self.inputs.push(Input { seat, order });
        self.world.apply(Input { seat, order }, &mut self.events);
    }
}

impl Authority for Room {
    /// A person takes the first seat that a bot has.
    fn join(&mut self) -> Option<Seat> {
        let seat = Seat::ALL.into_iter().find(|&seat| self.inbox(seat).is_none())?;
        self.occupants[seat.index()] = Occupant::Person(Inbox::default(), Shelter::default());
        self.hand_over(seat, Driver::Human);
        if self.world.tick == 0 {
            // Nobody has seen that bot, so it leaves without a bang, and a recording starts after it.
            self.events.clear();
            self.inputs.clear();
        }
        Some(seat)
    }

    fn leave(&mut self, seat: Seat) {
        self.hand_over(seat, Driver::Bot);
        self.occupants[seat.index()] = Occupant::Bot(Box::new(Bot::new(&self.world, seat, self.bot_seeds.raw())));
    }

    fn receive(&mut self, seat: Seat, batch: &Batch) {
        if let Occupant::Person(inbox, _) = &mut self.occupants[seat.index()] {
            inbox.receive(batch, self.world.tick);
        }
    }

    fn ack(&self, seat: Seat) -> Number {
        self.inbox(seat).map_or(0, Inbox::ack)
    }

    fn tick(&mut self) {
        self.play_tick();
    }

    fn clock(&self) -> Tick {
        self.world.tick
    }

    fn broadcast(&mut self) -> Broadcast {
        Broadcast::of(&self.take_update())
    }

    fn greeting(&self, seat: Seat, token: Token, is_private: bool) -> Vec<Vec<u8>> {
        vec![self.welcome(seat, token, is_private).encode()]
    }
}
