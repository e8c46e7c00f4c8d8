//! Whole matches, played on every core.

use std::num::NonZero;
use std::thread;

use games::world::party::{Choice, Input, Order, Party, Phase, Rules, Strength};
use games::world::{Driver, SEATS, Seat};
use games::{Game, Handicap, Seed};

use super::player::{Player, Style};

/// Who has the first seat, and against what.
#[derive(Clone, Copy)]
pub struct Fixture<'a> {
    pub rules: &'static Rules,
    /// Each seed has the next of these. With none, a bot has the first seat too.
    pub styles: &'a [Style],
    pub bots: Strength,
    pub handicap: Handicap,
}

/// How one match went.
pub struct Match {
    pub rounds: Vec<Round>,
    /// Before the last round.
    pub leader: Seat,
    pub winner: Seat,
}

pub struct Round {
    pub game: &'static str,
    pub scores: [u32; SEATS],
    /// Of the first seat.
    pub mate: Option<Seat>,
}

impl<'a> Fixture<'a> {
    pub fn new(rules: &'static Rules, styles: &'a [Style]) -> Self {
        Self { rules, styles, bots: Strength::Normal, handicap: Handicap::default() }
    }

    /// Seeds 1 to `count`, in no particular order.
    pub fn matches(self, count: u32) -> Vec<Match> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let share = |core: usize| Vec::from_iter((1..=count).skip(core).step_by(cores).map(|seed| self.play(seed)));
        thread::scope(|scope| {
            let threads = Vec::from_iter((0..cores).map(|core| scope.spawn(move || share(core))));
            threads.into_iter().flat_map(|thread| thread.join().expect("a match is played to its end")).collect()
        })
    }

    fn play(self, seed: Seed) -> Match {
        let style = self.styles.iter().cycle().nth(seed as usize);
        let (mut party, mut player) = (Party::new(self.rules, seed), style.map(|&style| Player::new(style, seed)));
        let driver = if player.is_some() { Driver::Human } else { Driver::Bot };
        let (seat, mut events) = (Seat::FIRST, Vec::new());
        let choice = Choice { bots: self.bots, ..Choice::default() };
        for order in [Order::Choose(choice), Order::Seat(driver, party.name(seat))] {
            party.apply(Input { seat, order }, &mut events);
        }
        party.field.runners[seat.index()].handicap = self.handicap;
        let (mut rounds, mut leader, mut tick) = (Vec::new(), seat, 0);
        while party.outcome().is_none() {
            let inputs = player.as_mut().map(|player| player.act(&party, tick));
            inputs.into_iter().flatten().for_each(|input| party.apply(input, &mut events));
            party.step(&mut events);
            events.clear();
            tick += 1;
            if party.phase == Phase::Tally && rounds.len() == party.round_index {
                let (game, scores) = (party.minigame().name, party.round().scores());
                rounds.push(Round { game, scores, mate: party.field.mate(seat) });
                leader = if rounds.len() < party.rounds() { party.standings.order()[0] } else { leader };
            }
        }
        Match { rounds, leader, winner: party.standings.order()[0] }
    }
}

/// In percent.
pub fn wins(matches: &[Match], seat: Seat) -> f64 {
    percent(matches.iter().map(|one| (one.winner == seat).into()))
}

pub fn percent(shares: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = shares.fold((0.0, 0.0), |(count, sum), share| (count + 1.0, sum + share));
    100.0 * sum / count
}
