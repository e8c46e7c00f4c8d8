//! Party: a match of three short rounds for four figures, each round a different game.
//!
//! The bots are part of these rules, so the seed and the people's inputs are all that a replay or a client needs.

mod arena;
mod award;
mod bot;
mod collisions;
mod event;
mod field;
mod round;
mod rounds;
mod rules;
mod runner;
mod standings;
#[cfg(test)]
mod tests;
mod tuning;

pub use arena::{Arena, BUMPER_RADIUS, CENTRE, SIDE};
pub use award::Award;
pub use event::{Call, Deed, Event};
pub use field::Field;
pub use round::{Minigame, Plan, Prop, PropPlace, Round};
pub use rules::Rules;
pub use runner::Runner;
use serde::{Deserialize, Serialize};
pub use standings::{Standings, Tie};
use ts_rs::TS;
pub use tuning::{ROUNDS, Tuning};

use self::award::Deeds;
use self::bot::Bot;
use super::{Angle, Driver, Name, SEATS, SECOND, Seat};
use crate::{Dice, Fingerprint, Game, InputRole, Mode, ModeId, Outcome, Seed, Stream, Tick, Together, WorldMode};

pub static MODE: Mode = Mode {
    longest_replay: 6 * 60,
    together: Some(Together {
        mode: &MATCH,
        most_players: SEATS as u8,
        takes_mouse: false,
        takes_any_key: false,
        splits_screen: false,
    }),
    ..Mode::of::<Party>(ModeId::World(WorldMode::Party), "party")
};
pub static MATCH: Mode = Mode { longest_replay: 6 * 60, ..Mode::of::<Party>(ModeId::World(WorldMode::Match), "match") };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub seat: Seat,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// It stays held until the next.
    Walk(Option<Angle>),
    Dash,
    /// The seat changes hands. Its figure and its points stay.
    Seat(Driver, Name),
    /// The run's score and outcome are this seat's. It changes nothing in the match.
    Follow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PartyPhase")]
pub enum Phase {
    /// The round's rule is shown, and then a count of three.
    Intro,
    Play,
    /// The round's places have given their points.
    Tally,
    Over,
}

#[derive(Clone, Debug)]
pub struct Party {
    games: [&'static Minigame; ROUNDS],
    /// From 0.
    pub round_index: usize,
    round: Box<dyn Round>,
    pub phase: Phase,
    pub field: Field,
    pub standings: Standings,
    occupants: [(Driver, Name); SEATS],
    bots: [Bot; SEATS],
    deeds: [Deeds; SEATS],
    pub followed: Seat,
}

impl Game for Party {
    type Tuning = Rules;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Rules] = &[rules::V1];

    /// The first seat is a person's, and the others are bots'.
    fn new(rules: &'static Rules, seed: Seed) -> Self {
        let mut dice = Dice::new(seed, Stream::Spawns);
        let (games, standings) = (draw_games(rules, &mut dice), Standings::new(&mut dice));
        let mut field = Field::new(&rules.tuning, dice);
        let round = games[0].begin(&mut field);
        let driver = |seat| if seat == Seat::FIRST { Driver::Human } else { Driver::Bot };
        let (names, mut bot_dice) = (names(seed), Dice::new(seed, Stream::Bots));
        Self {
            games,
            round_index: 0,
            round,
            phase: Phase::Intro,
            field,
            standings,
            occupants: Seat::ALL.map(|seat| (driver(seat), names[seat.index()])),
            bots: Seat::ALL.map(|seat| Bot::new(seat, bot_dice.raw())),
            deeds: Default::default(),
            followed: Seat::FIRST,
        }
    }

    fn apply(&mut self, Input { seat, order }: Input, _events: &mut Vec<Event>) {
        let is_human = self.driver(seat) == Driver::Human;
        let runner = &mut self.field.runners[seat.index()];
        match order {
            Order::Follow => self.followed = seat,
            _ if self.phase == Phase::Over => {}
            Order::Walk(walk) if is_human => runner.walk = walk,
            Order::Dash if is_human && self.phase == Phase::Play => runner.ask_to_dash(self.field.tuning),
            Order::Seat(driver, name) => (self.occupants[seat.index()], runner.walk) = ((driver, name), None),
            Order::Walk(_) | Order::Dash => {}
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.field.left -= 1;
        match self.phase {
            Phase::Play => self.play(events),
            Phase::Tally => self.field.coast(),
            Phase::Intro | Phase::Over => {}
        }
        self.count_down(events);
        if self.field.left == 0 {
            self.next_phase(events);
        }
    }

    fn role(_: Input) -> InputRole {
        InputRole::Steers
    }

    fn score(&self) -> u64 {
        self.standings.points(self.followed).into()
    }

    fn outcome(&self) -> Option<Outcome> {
        let has_won = || self.standings.order()[0] == self.followed;
        (self.phase == Phase::Over).then(|| if has_won() { Outcome::Won } else { Outcome::Finished })
    }

    /// Version 1's digest. It is the same whichever seat is followed.
    fn digest(&self) -> Fingerprint {
        let places = self.field.runners.map(|runner| runner.at);
        let points = Seat::ALL.map(|seat| self.standings.points(seat));
        Fingerprint::of(&(self.round_index as u8, self.field.left, places, self.round.scores(), points))
    }
}

/// The rules of one tick.
impl Party {
    fn play(&mut self, events: &mut Vec<Event>) {
        let earlier = events.len();
        for (bot, (driver, _)) in self.bots.iter_mut().zip(self.occupants) {
            if driver == Driver::Bot {
                bot.steer(&*self.round, &mut self.field);
            }
        }
        self.field.start_dashes(events);
        self.field.move_runners(&*self.round, events);
        self.field.collide(&mut *self.round, events);
        self.round.step(&mut self.field, events);
        award::note(&mut self.deeds, &self.field, &events[earlier..]);
    }

    fn count_down(&self, events: &mut Vec<Event>) {
        let (seconds, is_whole) = (self.field.left / SECOND, self.field.left.is_multiple_of(SECOND));
        match self.phase {
            Phase::Intro if is_whole && (1..=3).contains(&seconds) => events.push(Event::Call(Call::Count)),
            Phase::Play if is_whole && (1..=10).contains(&seconds) => events.push(Event::Call(Call::LastSeconds)),
            _ => {}
        }
    }

    fn next_phase(&mut self, events: &mut Vec<Event>) {
        let tuning = self.field.tuning;
        let call = match self.phase {
            Phase::Intro => {
                (self.phase, self.field.left) = (Phase::Play, self.minigame().seconds * SECOND);
                Call::Go
            }
            Phase::Play => {
                self.standings.award(self.round.scores(), tuning.points, tuning.weights[self.round_index]);
                (self.phase, self.field.left) = (Phase::Tally, tuning.tally);
                Call::Whistle
            }
            Phase::Tally if self.round_index + 1 < ROUNDS => {
                self.round_index += 1;
                (self.phase, self.round) = (Phase::Intro, self.games[self.round_index].begin(&mut self.field));
                Call::NextRound
            }
            Phase::Tally | Phase::Over => {
                self.phase = Phase::Over;
                Call::Podium
            }
        };
        events.push(Event::Call(call));
    }
}

/// What a player can see.
impl Party {
    /// Ticks until the phase ends.
    pub fn left(&self) -> Tick {
        self.field.left
    }

    pub fn minigame(&self) -> &'static Minigame {
        self.games[self.round_index]
    }

    pub fn round(&self) -> &dyn Round {
        &*self.round
    }

    pub fn driver(&self, seat: Seat) -> Driver {
        self.occupants[seat.index()].0
    }

    pub fn name(&self, seat: Seat) -> Name {
        self.occupants[seat.index()].1
    }

    /// A different one for each seat.
    pub fn awards(&self) -> [Award; SEATS] {
        award::share_out(&self.deeds)
    }

    /// The match one tick on, if nobody gives an input first.
    pub fn after_tick(&self) -> Self {
        let mut next = self.clone();
        if next.phase != Phase::Over {
            next.step(&mut Vec::new());
        }
        next
    }
}

/// Four names, of which no two share a word.
pub fn names(seed: Seed) -> [Name; SEATS] {
    let first = Dice::new(seed, Stream::Cosmetics).raw() as u8;
    [0, 1, 2, 3].map(|seat: u8| Name(first.wrapping_add(seat * 0x35)))
}

fn draw_games(rules: &Rules, dice: &mut Dice) -> [&'static Minigame; ROUNDS] {
    let mut games = rules.games.to_vec();
    [(); ROUNDS].map(|()| games.remove(dice.below(games.len() as u32) as usize))
}
