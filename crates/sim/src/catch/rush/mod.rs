//! Rush, played by simulated fingers.

pub mod duel;
mod sky;

use games::catch::rush::{Grade, Rush};
use games::{Game, Run, Seed};

use super::player::Player;
use crate::people::{CHILD, EXPERT, MEDIAN, Person, RANDOM, SCRIBBLER, Style};
use crate::visit::{Played, Visit};

pub(super) fn visit(person: Person, visit: Visit) -> Played {
    let mut player = Player::new(person, visit.luck);
    let (run, played) = visit.play_to_end::<Rush, _>(|game, tick| player.act(game, tick));
    Played { caught: run.game().caught().map(|(emoji, count)| (emoji.character(), count)).collect(), ..played }
}

pub fn play(person: Person, seed: Seed) -> Run<Rush> {
    Player::new(person, seed).finish(Run::new(seed))
}

/// How one kind of player fares over many seeds.
pub struct Summary(Vec<Rush>);

impl Summary {
    pub fn of(person: Person, seeds: impl Iterator<Item = Seed>) -> Self {
        Self(seeds.map(|seed| play(person, seed).game().clone()).collect())
    }

    pub fn score_at_percentile(&self, percent: usize) -> u64 {
        self.percentile(percent, Rush::score)
    }

    pub fn median_grade(&self) -> Grade {
        self.percentile(50, Rush::grade)
    }

    fn percentile<T: Ord + Copy>(&self, percent: usize, figure: fn(&Rush) -> T) -> T {
        let mut figures = Vec::from_iter(self.0.iter().map(figure));
        figures.sort_unstable();
        figures[figures.len() * percent / 100]
    }
}

/// The balance table, in Markdown.
pub fn table(runs: u32) -> String {
    let header = "| Player | Strokes/s | Score: median (10% to 90%) | Grade | Longest combo | Accuracy | Spikes hit |\n\
                  |---|---|---|---|---|---|---|\n";
    let row = |person: Person| {
        let summary = Summary::of(person, 1..=runs);
        let [low, median, high] = [10, 50, 90].map(|percent| summary.score_at_percentile(percent));
        format!(
            "| {} | {} | {median} ({low} to {high}) | {:?} | {} | {}% | {} |\n",
            person.name,
            if person.style == Style::Scribble { "–".into() } else { person.taps_per_second.to_string() },
            summary.median_grade(),
            summary.percentile(50, |game| game.combo.longest),
            summary.percentile(50, |game| game.accuracy.percent()),
            summary.percentile(50, |game| game.accuracy.bad),
        )
    };
    let careless = Person { name: "careless expert", style: Style::Careless, ..EXPERT };
    header.to_owned() + &[RANDOM, SCRIBBLER, CHILD, MEDIAN, careless, EXPERT].map(row).concat()
}
