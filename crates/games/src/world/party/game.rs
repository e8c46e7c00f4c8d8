//! How a match starts, takes its inputs and is told from another.

use super::bot::Bot;
use super::programme::Programme;
use super::{Choice, Event, Input, Order, Party, Phase, Rules, Standings, names, rules};
use crate::world::{Driver, SECOND, Seat};
use crate::{Corner, Dice, Fingerprint, Game, InputRole, Outcome, Seed, Stream};

impl Game for Party {
    type Tuning = Rules;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Rules] = &[rules::V1, rules::V2];

    /// The first seat is a person's, and the others are bots'.
    fn new(rules: &'static Rules, seed: Seed) -> Self {
        let (programme, mut dice) = Programme::draw(rules, seed, Choice::default(), Corner::ALL);
        let standings = Standings::new(&mut dice);
        let (field, round) = programme.begin(&standings, Default::default(), dice);
        let driver = |seat| if seat == Seat::FIRST { Driver::Human } else { Driver::Bot };
        let (names, mut bot_dice) = (names(seed), Dice::new(seed, Stream::Bots));
        Self {
            round_index: 0,
            phase: Phase::Intro,
            field,
            standings,
            followed: Seat::FIRST,
            entrants: Default::default(),
            programme,
            round,
            occupants: Seat::ALL.map(|seat| (driver(seat), names[seat.index()])),
            bots: Seat::ALL.map(|seat| Bot::new(seat, bot_dice.raw())),
            deeds: Default::default(),
        }
    }

    fn apply(&mut self, Input { seat, order }: Input, _events: &mut Vec<Event>) {
        let (is_human, is_unbegun) = (self.driver(seat) == Driver::Human, self.is_unbegun());
        let runner = &mut self.field.runners[seat.index()];
        match order {
            Order::Follow => self.followed = seat,
            _ if self.phase == Phase::Over => {}
            Order::Walk(walk) if is_human => runner.walk = walk,
            Order::Dash if is_human && self.phase == Phase::Play => runner.ask_to_dash(self.field.tuning),
            Order::Seat(driver, name) => (self.occupants[seat.index()], runner.walk) = ((driver, name), None),
            _ if !self.programme.rules.has_choices => {}
            Order::Choose(choice) if is_unbegun => self.draw_again(choice),
            Order::Enter(entrant) if is_unbegun => {
                (self.entrants[seat.index()], runner.handicap) = (Some(entrant), entrant.handicap);
            }
            Order::Corner(corner) => self.change_corners(seat, corner),
            Order::Walk(_) | Order::Dash | Order::Choose(_) | Order::Enter(_) => {}
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.tick(events);
    }

    fn role(_: Input) -> InputRole {
        InputRole::Steers
    }

    fn score(&self) -> u64 {
        self.yours().map(|seat| self.standings.points(seat)).max().unwrap_or(0).into()
    }

    fn outcome(&self) -> Option<Outcome> {
        let has_won = || self.yours().any(|seat| seat == self.standings.order()[0]);
        (self.phase == Phase::Over).then(|| if has_won() { Outcome::Won } else { Outcome::Finished })
    }

    /// It is the same whichever seat is followed.
    fn digest(&self) -> Fingerprint {
        let Self { field, round, standings, programme, .. } = self;
        if programme.rules.has_whole_digest {
            let drawn = (programme.seed, programme.choice, programme.corners);
            let players = (self.occupants.map(|(driver, _)| driver), &self.bots, self.deeds);
            Fingerprint::of(&(drawn, self.phase, field.state(), round.digest(), standings, players))
        } else {
            let (places, points) =
                (field.runners.map(|runner| runner.at), Seat::ALL.map(|seat| standings.points(seat)));
            Fingerprint::of(&(self.round_index as u8, field.left, places, round.scores(), points))
        }
    }
}

impl Party {
    /// The match one tick on, if nobody gives an input first.
    pub fn after_tick(&self) -> Self {
        let mut next = self.clone();
        if next.phase != Phase::Over {
            next.step(&mut Vec::new());
        }
        next
    }

    fn is_unbegun(&self) -> bool {
        (self.round_index, self.phase, self.left()) == (0, Phase::Intro, self.field.tuning.intro)
    }

    fn draw_again(&mut self, choice: Choice) {
        let Programme { rules, seed, corners, .. } = self.programme;
        let (programme, mut dice) = Programme::draw(rules, seed, choice, corners);
        (self.programme, self.standings) = (programme, Standings::new(&mut dice));
        (self.field, self.round) = self.programme.begin(&self.standings, self.field.runners, dice);
    }

    fn change_corners(&mut self, seat: Seat, corner: Corner) {
        let corners = &mut self.programme.corners;
        let holder = corners.iter().position(|&held| held == corner);
        corners.swap(seat.index(), holder.unwrap_or(seat.index()));
        if self.is_unbegun() {
            self.draw_again(self.choice());
        }
    }
}
