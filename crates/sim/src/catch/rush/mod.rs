//! Rush, played by simulated fingers.

mod player;

use games::catch::rush::{Grade, Rush};
use games::{Game, Run, Seed};
pub use player::{CARELESS, CASUAL, EXPERT, Hand, NOVICE, Player, RANDOM, SCRIBBLER, Style};

use crate::visit::{Played, Visit};

pub(super) fn visit(hand: Hand, visit: Visit) -> Played {
    let mut player = Player::new(hand, visit.luck);
    visit.play_to_end::<Rush, _>(|game, _| player.act(game)).1
}

pub fn play(hand: Hand, seed: Seed) -> Run<Rush> {
    let (mut run, mut player) = (Run::<Rush>::new(seed), Player::new(hand, seed));
    while run.game().outcome().is_none() {
        if let Some(input) = player.act(run.game()) {
            run.apply(input);
        }
        run.advance_to(run.tick() + 1);
        run.take_events();
    }
    run
}

/// How one kind of player fares over many seeds.
pub struct Summary(Vec<Rush>);

impl Summary {
    pub fn of(hand: Hand, seeds: impl Iterator<Item = Seed>) -> Self {
        Self(seeds.map(|seed| play(hand, seed).game().clone()).collect())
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
    let row = |hand: Hand| {
        let summary = Summary::of(hand, 1..=runs);
        let [low, median, high] = [10, 50, 90].map(|percent| summary.score_at_percentile(percent));
        format!(
            "| {} | {} | {median} ({low} to {high}) | {:?} | {} | {}% | {} |\n",
            hand.name,
            if hand.style == Style::Scribble { "–".into() } else { hand.skill.taps_per_second.to_string() },
            summary.median_grade(),
            summary.percentile(50, |game| game.combo.longest),
            summary.percentile(50, |game| game.accuracy.percent()),
            summary.percentile(50, |game| game.accuracy.bad),
        )
    };
    header.to_owned() + &[RANDOM, SCRIBBLER, NOVICE, CARELESS, CASUAL, EXPERT].map(row).concat()
}
