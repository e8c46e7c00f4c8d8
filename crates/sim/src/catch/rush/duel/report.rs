use games::catch::rush::{self, duel};
use games::{Handicap, Seed};

use super::play;
use crate::people::{CHILD, EXPERT, MEDIAN, Person, RATES, REACTIONS_MS, SLIPS, population};

/// The worst of the population in each trait.
const SLOWEST: Person = Person::new("slowest", RATES.start, SLIPS.end, REACTIONS_MS.end, 0.0);
/// A pair is uneven if one of them wins fewer than this percentage of their duels.
const UNEVEN: u32 = 10;

/// How two people fare against each other.
struct Pairing {
    /// The second's [`wins`], for each handicap that the first may take.
    wins: [u32; 3],
}

impl Pairing {
    fn of(first: Person, second: Person, runs: u32) -> Self {
        Self { wins: Handicap::ALL.map(|handicap| wins([first, second], handicap, runs)) }
    }

    /// With the handicap that suits them best.
    fn evenest(&self) -> u32 {
        self.wins.into_iter().min_by_key(|wins| wins.abs_diff(50)).unwrap_or(0)
    }
}

/// The percentage of duels that the second wins, if the first takes this handicap. A draw is half a win.
pub fn wins([first, second]: [Person; 2], handicap: Handicap, runs: u32) -> u32 {
    let winner = |seed| play([(first, handicap), (second, Handicap::None)], seed).game().leader();
    (1..=runs).map(|seed| winner(seed).map_or(50, |winner| 100 * winner.index() as u32)).sum::<u32>() / runs
}

/// Each of so many people meets another. These are the uneven pairs among them, with the stronger first.
fn uneven_pairs(people: u32, runs: u32) -> Vec<Pairing> {
    let people = Vec::from_iter(population(people));
    let pairs = people.iter().zip(people.iter().cycle().skip(people.len() / 3)).map(|(&one, &other)| {
        let is_stronger =
            play([one, other].map(|person| (person, Handicap::None)), 0).game().leader() == Some(duel::PLAYERS[0]);
        if is_stronger { Pairing::of(one, other, runs) } else { Pairing::of(other, one, runs) }
    });
    pairs.filter(|pairing| pairing.wins[0] < UNEVEN).collect()
}

/// How many they have in each of so many duels, fewest first.
pub fn frenzies(person: Person, runs: u32) -> Vec<usize> {
    let is_frenzy = |event: &&duel::Event| {
        **event == duel::Event::InHalf { player: duel::PLAYERS[0], event: rush::Event::FrenzyBegan }
    };
    let count = |seed: Seed| play([(person, Handicap::None); 2], seed).events().iter().filter(is_frenzy).count();
    let mut counts = Vec::from_iter((1..=runs).map(count));
    counts.sort_unstable();
    counts
}

/// The balance tables, in Markdown.
pub fn table(runs: u32) -> String {
    let mut table =
        String::from("| Player | Solo runs with a frenzy | Frenzies in a duel: fewest, median |\n|---|---|---|\n");
    for person in [SLOWEST, CHILD, MEDIAN, EXPERT] {
        let has_frenzy = |&seed: &Seed| crate::catch::rush::play(person, seed).game().combo.longest >= 40;
        let (solo, counts) = (100 * (1..=runs).filter(has_frenzy).count() as u32 / runs, frenzies(person, runs));
        table += &format!("| {} | {solo}% | {}, {} |\n", person.name, counts[0], counts[counts.len() / 2]);
    }
    table += "\n| The second's wins, by the first's handicap | None | Light | Heavy |\n|---|---|---|---|\n";
    for (first, second) in [(MEDIAN, MEDIAN), (MEDIAN, CHILD), (EXPERT, MEDIAN), (EXPERT, CHILD)] {
        let [none, light, heavy] = Pairing::of(first, second, runs).wins;
        table += &format!("| {} and {} | {none}% | {light}% | {heavy}% |\n", first.name, second.name);
    }
    let pairs = uneven_pairs(96, runs.div_ceil(5));
    let evened = pairs.iter().filter(|pairing| (25..=75).contains(&pairing.evenest())).count();
    let summary = "uneven pairs, the better handicap gives the weaker from 25% to 75% of the wins";
    table + &format!("\nIn {evened} of {} {summary}.\n", pairs.len())
}
