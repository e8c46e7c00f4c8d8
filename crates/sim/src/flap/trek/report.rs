use std::collections::BTreeMap;

use games::flap::trek::{Event, Trek, Twist, Twists};
use games::{Game, Run, Seed};

use crate::flap::classic;
use crate::flap::player::Player;
use crate::flap::skill::Skill;
use crate::people::PLAYERS;

/// A whole run. Its events are still to be taken.
pub fn play(skill: Skill, seed: Seed) -> Run<Trek> {
    Player::new(skill, seed).play(seed)
}

/// How one kind of stretch treats a player, each in percent of all kinds. A stretch with two twists counts half for
/// each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub entered: f64,
    pub lost: f64,
}

/// What came of one run.
struct Flight {
    score: u64,
    pipes: u64,
    seconds: u64,
    stars: u64,
    stars_missed: u64,
    /// Each stretch that it entered. It was lost in the last.
    route: Vec<Twists>,
}

/// How one kind of player fares over many seeds.
pub struct Summary(Vec<Flight>);

impl Summary {
    pub fn of(skill: Skill, seeds: impl Iterator<Item = Seed>) -> Self {
        let flight = |seed| {
            let mut run = play(skill, seed);
            let (events, game) = (run.take_events(), run.game());
            Flight {
                score: game.score(),
                pipes: game.course.pipes_passed.into(),
                seconds: (run.tick() / Trek::TICKS_PER_SECOND).into(),
                stars: game.stars.into(),
                stars_missed: events.iter().filter(|event| **event == Event::StarMissed).count() as u64,
                route: game.course.route.clone(),
            }
        };
        Self(seeds.map(flight).collect())
    }

    pub fn score_at_percentile(&self, percent: usize) -> u64 {
        percentile(self.0.iter().map(|flight| flight.score), percent)
    }

    pub fn stretches_at_percentile(&self, percent: usize) -> u64 {
        percentile(self.0.iter().map(|flight| flight.route.len() as u64), percent)
    }

    /// Of the stars that came by, in percent.
    pub fn stars_taken(&self) -> u64 {
        let total = |figure: fn(&Flight) -> u64| self.0.iter().map(figure).sum::<u64>();
        100 * total(|flight| flight.stars) / total(|flight| flight.stars + flight.stars_missed).max(1)
    }

    /// By twist. `None` is the first stretch, which has none.
    pub fn losses(&self) -> BTreeMap<Option<Twist>, Losses> {
        let stretches = self.0.iter().map(|flight| flight.route.len()).sum::<usize>();
        let mut losses = BTreeMap::<_, Losses>::new();
        for Flight { route, .. } in &self.0 {
            for (number, twists) in (1..).zip(route) {
                let kinds = Vec::from_iter([twists.lead()].into_iter().chain(twists.iter().skip(1).map(Some)));
                for &kind in &kinds {
                    let (losses, percent) = (losses.entry(kind).or_default(), 100.0 / kinds.len() as f64);
                    losses.entered += percent / stretches as f64;
                    losses.lost += if number == route.len() { percent / self.0.len() as f64 } else { 0.0 };
                }
            }
        }
        losses
    }

    pub fn median_score_in_classic(skill: Skill, seeds: impl Iterator<Item = Seed>) -> u64 {
        percentile(seeds.map(|seed| classic::play(skill, seed).game().score()), 50)
    }
}

fn percentile(figures: impl Iterator<Item = u64>, percent: usize) -> u64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_unstable();
    figures[figures.len() * percent / 100]
}

/// How far each player gets, and where they lose, in Markdown.
pub fn tables(runs: u32) -> String {
    let skills = PLAYERS.map(Skill::of);
    let summaries = skills.map(|skill| Summary::of(skill, 1..=runs));
    let mut text = String::from(
        "| Player | Classic | Trek: median (10% to 90%) | Pipes | Stretches | Seconds | Stars taken |\n\
         |---|---|---|---|---|---|---|\n",
    );
    for (skill, summary) in skills.into_iter().zip(&summaries) {
        let [low, median, high] = [10, 50, 90].map(|percent| summary.score_at_percentile(percent));
        text += &format!(
            "| {} | {} | {median} ({low} to {high}) | {} | {} | {} | {}% |\n",
            skill.name,
            Summary::median_score_in_classic(skill, 1..=runs),
            percentile(summary.0.iter().map(|flight| flight.pipes), 50),
            summary.stretches_at_percentile(50),
            percentile(summary.0.iter().map(|flight| flight.seconds), 50),
            summary.stars_taken(),
        );
    }

    let names = skills.map(|skill| skill.name).join(" | ");
    text += &format!("\n| Trek's losses (and stretches entered) | {names} |\n|---|---|---|---|\n");
    let losses = summaries.each_ref().map(Summary::losses);
    for kind in [None].into_iter().chain(Trek::newest_rules().twists().map(Some)) {
        let cells = losses.each_ref().map(|losses| {
            let Losses { entered, lost } = losses.get(&kind).copied().unwrap_or_default();
            format!("{lost:.1}% ({entered:.1}%)")
        });
        text += &format!("| {} | {} |\n", kind.map_or("no twist", Twist::name), cells.join(" | "));
    }
    text
}
