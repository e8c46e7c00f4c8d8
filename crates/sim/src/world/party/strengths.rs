//! How the population fares against each strength of bots, and what a handicap costs.

use games::world::Seat;
use games::world::party::{Party, Strength};
use games::{Game, Handicap};

use super::matches::{Fixture, wins};
use super::player::Style;
use crate::people::{PLAYERS, population};

/// The percentage of matches that somebody wins against three bots.
#[derive(Debug)]
pub struct Wins {
    /// From the easy bots to the hard ones.
    pub against: [f64; 3],
    /// Against the normal bots, with each handicap.
    pub handicapped: [f64; 2],
}

#[derive(Debug)]
pub struct Strengths {
    pub child: Wins,
    pub median: Wins,
    pub expert: Wins,
    /// A different person plays each match.
    pub population: Wins,
}

impl Wins {
    fn of(styles: &[Style], matches: u32) -> Self {
        let usual = Fixture::new(Party::newest_rules(), styles);
        let wins = |fixture: Fixture| wins(&fixture.matches(matches), Seat::FIRST);
        Self {
            against: Strength::ALL.map(|bots| wins(Fixture { bots, ..usual })),
            handicapped: [Handicap::Light, Handicap::Heavy].map(|handicap| wins(Fixture { handicap, ..usual })),
        }
    }
}

impl Strengths {
    pub fn over(matches: u32) -> Self {
        let [child, median, expert] = PLAYERS.map(|person| Wins::of(&[Style::Person(person)], matches));
        let population = Wins::of(&Vec::from_iter(population(matches).map(Style::Person)), matches);
        Self { child, median, expert, population }
    }

    pub fn table(&self) -> String {
        let row = |(name, Wins { against: [easy, normal, hard], handicapped: [one, two] }): (&str, &Wins)| {
            format!("| {name} | {easy:.0} | {normal:.0} | {hard:.0} | {one:.0}, {two:.0} |\n")
        };
        let Self { child, median, expert, population } = self;
        let rows = [("child", child), ("median", median), ("expert", expert), ("the population", population)].map(row);
        format!(
            "| % of matches won | Easy | Normal | Hard | Normal, handicapped |\n|---|---|---|---|---|\n{}",
            rows.concat()
        )
    }
}
