mod inbox;

use games::world::{Bot, Controls, Driver, Event, Input, MAX_LAG, Order, SEATS, SECOND, Seat, Tuning, World};
use games::{Dice, Game, Seed, Stream, Tick};

use self::inbox::Inbox;
use crate::{Batch, Number};

/// A person who has sent nothing for this long is away.
const AWAY: Tick = SECOND;

enum Occupant {
    Bot(Box<Bot>),
    Person(Inbox),
}

/// A world and its four seats. Bots have those that no person has.
pub struct Room {
    world: World,
    seed: Seed,
    occupants: [Occupant; SEATS],
    bot_seeds: Dice,
    inputs: Vec<Input>,
    events: Vec<Event>,
}

impl Room {
    /// Under the newest rules.
    pub fn new(seed: Seed) -> Self {
        Self::with(World::newest_rules(), seed)
    }

    /// `None` if this build does not know those rules.
    pub fn under(rules: u8, seed: Seed) -> Option<Self> {
        World::rules(rules).map(|tuning| Self::with(tuning, seed))
    }

    fn with(tuning: &'static Tuning, seed: Seed) -> Self {
        let world = World::new(tuning, seed);
        let mut bot_seeds = Dice::new(seed, Stream::Bots);
        let occupants = Seat::ALL.map(|seat| Occupant::Bot(Box::new(Bot::new(&world, seat, bot_seeds.raw()))));
        Self { world, seed, occupants, bot_seeds, inputs: Vec::new(), events: Vec::new() }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The version of World's rules that it runs.
    pub fn rules(&self) -> u8 {
        self.world.rules_version()
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// A person takes the first seat that a bot has.
    pub fn join(&mut self) -> Option<Seat> {
        let seat = Seat::ALL.into_iter().find(|&seat| self.inbox(seat).is_none())?;
        self.occupants[seat.index()] = Occupant::Person(Inbox::default());
        self.order(seat, Order::Seat(Driver::Human));
        if self.world.tick() == 0 {
            // Nobody has seen that bot, so it leaves without a bang, and a recording starts after it.
            self.events.clear();
            self.inputs.clear();
        }
        Some(seat)
    }

    pub fn leave(&mut self, seat: Seat) {
        self.order(seat, Order::Seat(Driver::Bot));
        self.occupants[seat.index()] = Occupant::Bot(Box::new(Bot::new(&self.world, seat, self.bot_seeds.raw())));
    }

    pub fn receive(&mut self, seat: Seat, batch: &Batch) {
        if let Occupant::Person(inbox) = &mut self.occupants[seat.index()] {
            inbox.receive(batch, self.world.tick());
        }
    }

    /// Plays one tick, and returns the inputs that came before it: all that a replay needs.
    pub fn tick(&mut self) -> Vec<Input> {
        for seat in Seat::ALL {
            for order in self.orders(seat).into_iter().flatten() {
                self.order(seat, order);
            }
        }
        self.world.step(&mut self.events);
        std::mem::take(&mut self.inputs)
    }

    /// What happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn ack(&self, seat: Seat) -> Number {
        self.inbox(seat).map_or(0, Inbox::ack)
    }

    /// For how many ticks this seat's person has done nothing at all.
    pub fn silence(&self, seat: Seat) -> Tick {
        self.inbox(seat).map_or(0, |inbox| inbox.silence)
    }

    fn inbox(&self, seat: Seat) -> Option<&Inbox> {
        if let Occupant::Person(inbox) = &self.occupants[seat.index()] { Some(inbox) } else { None }
    }

    /// Only what differs from what the figure is doing already.
    fn orders(&mut self, seat: Seat) -> [Option<Order>; 3] {
        let figure = self.world.figure(seat);
        let hold = |controls: Controls| (controls != figure.controls).then_some(Order::Hold(controls));
        match &mut self.occupants[seat.index()] {
            Occupant::Bot(bot) => {
                let mut orders = bot.think(&self.world);
                [orders.next(), orders.next(), None]
            }
            Occupant::Person(inbox) => match inbox.next() {
                Some(waiting) => {
                    let lag = (self.world.tick() + 1).saturating_sub(waiting.seen).min(MAX_LAG.into()) as u8;
                    let lag = (lag != figure.lag).then_some(Order::Lag(lag));
                    [hold(waiting.command.controls), waiting.command.gesture.map(Order::Gesture), lag]
                }
                None => [hold(figure.body.limp()), (inbox.silence == AWAY).then_some(Order::Shelter), None],
            },
        }
    }

    fn order(&mut self, seat: Seat, order: Order) {
        self.inputs.push(Input { seat, order });
        self.world.apply(Input { seat, order }, &mut self.events);
    }
}
