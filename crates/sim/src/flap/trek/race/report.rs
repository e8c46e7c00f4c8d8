use games::flap::SECOND;
use games::flap::trek::race::{Event, Phase, Race, Status};
use games::{Game, Handicap, MOST_PLAYERS, Run, Seed};

use super::pilot::Pilot;
use crate::flap::Skill;
use crate::people::{CHILD, EXPERT, MEDIAN, PLAYERS, population};

/// A whole match. `see` is shown each tick, with its events.
pub fn play(people: &[(Skill, Handicap)], seed: Seed, mut see: impl FnMut(&Race, &[Event])) -> Run<Race> {
    let (mut run, mut pilots) = (Run::<Race>::new(seed), Pilot::line_up(people, seed));
    while run.game().outcome().is_none() {
        for pilot in &mut pilots {
            pilot.act(run.game()).into_iter().for_each(|input| run.apply(input));
        }
        run.advance_to(run.tick() + 1);
        let events = run.take_events();
        see(run.game(), &events);
    }
    run
}

/// What came of many matches. The arrays are by player.
#[derive(Default)]
pub struct Summary {
    wins: [u32; MOST_PLAYERS],
    /// The ticks of all rounds, and those for which each bird was flying.
    ticks: u32,
    flying: [u32; MOST_PLAYERS],
    rounds: u32,
    lead_changes: u32,
    /// The rounds that were won by the bird that began them in front.
    won_from_the_front: u32,
    /// Of each match, from the shortest.
    seconds: Vec<u32>,
}

impl Summary {
    /// A match on each seed, among those whom `people` gives for it.
    pub fn of(seeds: impl Iterator<Item = Seed>, mut people: impl FnMut() -> Vec<(Skill, Handicap)>) -> Self {
        let mut summary = Self::default();
        for seed in seeds {
            let mut first = None;
            let run = play(&people(), seed, |race, events| {
                summary.watch(race);
                for event in events {
                    match *event {
                        Event::Began => first = Some(race.flock.leader().player),
                        Event::TookLead { .. } => summary.lead_changes += 1,
                        Event::RoundWon { player } => summary.won_from_the_front += u32::from(first == Some(player)),
                        _ => {}
                    }
                }
            });
            summary.wins[run.game().flock.leader().player.index()] += 1;
            summary.rounds += run.game().round;
            summary.seconds.push(run.tick() / SECOND);
        }
        summary.seconds.sort_unstable();
        summary
    }

    /// So many equals in each match, each time from another part of the population.
    pub fn of_equals(players: usize, matches: u32) -> Self {
        let mut skills = population(matches).map(Skill::of);
        Self::of(1..=matches, || skills.next().map_or(Vec::new(), |skill| vec![(skill, Handicap::None); players]))
    }

    /// The first is the stronger, and takes the handicap.
    pub fn of_pair([strong, weak]: [Skill; 2], handicap: Handicap, matches: u32) -> Self {
        Self::of(1..=matches, || vec![(strong, handicap), (weak, Handicap::None)])
    }

    fn watch(&mut self, race: &Race) {
        if let Phase::Flight { .. } = race.phase {
            self.ticks += 1;
            for racer in race.flock.racers() {
                self.flying[racer.player.index()] += u32::from(racer.status == Status::Flying);
            }
        }
    }

    /// In percent, like the next two.
    pub fn wins(&self) -> [u32; MOST_PLAYERS] {
        self.wins.map(|wins| 100 * wins / self.seconds.len() as u32)
    }

    pub fn time_flying(&self, player: usize) -> u32 {
        (100 * u64::from(self.flying[player]) / u64::from(self.ticks)) as u32
    }

    pub fn rounds_won_from_the_front(&self) -> u32 {
        100 * self.won_from_the_front / self.rounds
    }

    pub fn lead_changes_in_a_round(&self) -> f64 {
        f64::from(self.lead_changes) / f64::from(self.rounds)
    }

    pub fn seconds_at_percentile(&self, percent: usize) -> u32 {
        self.seconds[self.seconds.len() * percent / 100]
    }
}

/// Whether the race is fair, how long it takes, and what a handicap does, in Markdown.
pub fn tables(matches: u32) -> String {
    let mut text = String::from(
        "| Race of equals | Wins by player | Rounds won from the front | Lead changes in a round | Seconds (10% to 90%) |\n\
         |---|---|---|---|---|\n",
    );
    for players in 2..=MOST_PLAYERS {
        let summary = Summary::of_equals(players, matches);
        let [low, median, high] = [10, 50, 90].map(|percent| summary.seconds_at_percentile(percent));
        text += &format!(
            "| {players} | {:?} | {}% | {:.1} | {median} ({low} to {high}) |\n",
            &summary.wins()[..players],
            summary.rounds_won_from_the_front(),
            summary.lead_changes_in_a_round(),
        );
    }

    text += "\n| The stronger wins | No handicap | Light | Heavy |\n|---|---|---|---|\n";
    for pair in [[MEDIAN, CHILD], [EXPERT, MEDIAN], [EXPERT, CHILD]] {
        let wins = Handicap::ALL.map(|handicap| Summary::of_pair(pair.map(Skill::of), handicap, matches).wins()[0]);
        text +=
            &format!("| {} against {} | {}% | {}% | {}% |\n", pair[0].name, pair[1].name, wins[0], wins[1], wins[2]);
    }

    let mixed = Summary::of(1..=matches, || PLAYERS.map(|person| (Skill::of(person), Handicap::None)).into());
    let flying = [0, 1, 2].map(|player| format!("{} {}%", PLAYERS[player].name, mixed.time_flying(player)));
    text + &format!("\nFlying, of a round: {}.\n", flying.join(", "))
}
