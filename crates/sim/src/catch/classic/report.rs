use games::catch::classic::Catch;
use games::catch::{Level, Tempo};
use games::{Game, Outcome, Run, Seed};

use crate::catch::player::Player;
use crate::people::{CHILD, EXPERT, MEDIAN, Person, RANDOM, steady};

/// Plays one run to its end, with no continue.
pub fn play(person: Person, seed: Seed) -> Run<Catch> {
    Player::new(person, seed).finish(Run::new(seed))
}

struct Ending {
    minutes: f64,
    level: Level,
    won: bool,
}

/// How one kind of player fares over many seeds.
pub struct Summary {
    /// Shortest first.
    endings: Vec<Ending>,
}

impl Summary {
    pub fn of(person: Person, runs: u32) -> Self {
        let ending = |run: Run<Catch>| Ending {
            minutes: f64::from(run.tick()) / f64::from(60 * Catch::TICKS_PER_SECOND),
            level: run.game().level,
            won: run.game().outcome() == Some(Outcome::Won),
        };
        let mut endings: Vec<_> = (1..=runs).map(|seed| ending(play(person, seed))).collect();
        endings.sort_by(|a, b| a.minutes.total_cmp(&b.minutes));
        Self { endings }
    }

    pub fn minutes_at_percentile(&self, percent: usize) -> f64 {
        self.endings[self.endings.len() * percent / 100].minutes
    }

    pub fn median_level(&self) -> u8 {
        let mut levels: Vec<_> = self.endings.iter().map(|ending| ending.level.number()).collect();
        levels.sort_unstable();
        levels[levels.len() / 2]
    }

    pub fn win_percent(&self) -> f64 {
        100.0 * self.endings.iter().filter(|ending| ending.won).count() as f64 / self.endings.len() as f64
    }

    pub fn median_minutes_to_win(&self) -> Option<f64> {
        let wins: Vec<_> = self.endings.iter().filter(|ending| ending.won).collect();
        wins.get(wins.len() / 2).map(|ending| ending.minutes)
    }

    /// The share of attempts at levels of this tempo that ended the run.
    pub fn loss_percent_at(&self, tempo: Tempo) -> f64 {
        let has_tempo = |level: Level| Catch::newest_rules().tempo(level) == tempo;
        let attempted = |ending: &Ending| Level::all().filter(|l| *l <= ending.level && has_tempo(*l)).count();
        let losses = self.endings.iter().filter(|ending| !ending.won && has_tempo(ending.level)).count();
        100.0 * losses as f64 / self.endings.iter().map(attempted).sum::<usize>().max(1) as f64
    }
}

/// The balance table, in Markdown.
pub fn table(runs: u32) -> String {
    let header = "| Player | Taps/s | Minutes: median (10% to 90%) | Median level | Wins | Minutes to win | \
                  Lost per slow / normal / fast level |\n|---|---|---|---|---|---|---|\n";
    let row = |person: Person| {
        let summary = Summary::of(person, runs);
        let [low, median, high] = [10, 50, 90].map(|percent| summary.minutes_at_percentile(percent));
        let [slow, normal, fast] = [Tempo::HALF, Tempo::NORMAL, Tempo::DOUBLE].map(|t| summary.loss_percent_at(t));
        let to_win = summary.median_minutes_to_win().map_or("–".into(), |minutes| format!("{minutes:.1}"));
        format!(
            "| {} | {} | {median:.1} ({low:.1} to {high:.1}) | {} | {:.0}% | {to_win} | \
             {slow:.1}% / {normal:.1}% / {fast:.1}% |\n",
            person.name,
            person.taps_per_second,
            summary.median_level(),
            summary.win_percent(),
        )
    };
    header.to_owned()
        + &[RANDOM, CHILD, MEDIAN, EXPERT, steady::NOVICE, steady::CASUAL, steady::EXPERT].map(row).concat()
}
