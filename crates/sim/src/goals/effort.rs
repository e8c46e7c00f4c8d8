//! How long each mission of Catch and Flap takes a person. World has only its newcomer.

use std::collections::BTreeMap;

use games::catch::Land;
use games::catch::journey::trial;
use games::{GameId, Mode, RunId};
use goals::Feat;
use goals::missions::{self, Mission, Scope, Span};

use super::play::{SECONDS_BETWEEN_RUNS, play};
use crate::people::{PLAYERS, Person};
use crate::visit::Played;

/// One person's whole runs, which are played as they are needed.
pub struct Efforts {
    person: Person,
    runs: u32,
    /// By the mode's key, and the stage that a mission leads to.
    played: BTreeMap<(String, Option<u32>), Vec<Played>>,
}

impl Efforts {
    /// Each figure will come from this many runs.
    pub fn new(person: Person, runs: u32) -> Self {
        Self { person, runs, played: BTreeMap::new() }
    }

    /// Each mission, with each mode that it can be done in. Those that any run serves are left out.
    pub fn missions() -> impl Iterator<Item = (&'static Mission, &'static Mode)> {
        let all = missions::all().into_iter().filter(|mission| !matches!(mission.feat, Feat::Runs | Feat::Dailies));
        let pairs = all.flat_map(|mission| Mode::all().chain([&trial::MODE]).map(move |mode| (mission, mode)));
        pairs.filter(|(mission, mode)| mode.game != GameId::World && mission.scope.has(mode))
    }

    /// Of play, on average, to reach that number. Infinite if no run did.
    pub fn minutes(&mut self, mission: &Mission, mode: &'static Mode, target: u32) -> f64 {
        let runs = self.runs_for(mission, mode);
        let share = |run: &Played| match (mission.span, run.feats.of(mission.feat)) {
            (Span::OneRun, done) => f64::from(done >= target),
            (Span::Total, done) => f64::from(done) / f64::from(target),
        };
        let seconds: f64 = runs.iter().map(|run| run.seconds + SECONDS_BETWEEN_RUNS).sum();
        seconds / 60.0 / runs.iter().map(share).sum::<f64>()
    }

    /// In Journey they are of the stage that the mission leads to, or else of all the first land.
    fn runs_for(&mut self, mission: &Mission, mode: &'static Mode) -> &[Played] {
        let stage = if let Scope::FromStage(stage @ 2..) = mission.scope { Some(stage) } else { None };
        let run = |luck| {
            let seed = if mode.stage_count() > 0 { stage.unwrap_or(1 + luck % Land::LENGTH) } else { luck };
            play(self.person, RunId::new(mode, seed), luck, mission.feat, |_| false)
        };
        self.played.entry((mode.key(), stage)).or_insert_with(|| (1..=self.runs).map(run).collect())
    }
}

/// The balance table, in Markdown. Each cell has the minutes for the mission's first number, and for its highest.
pub fn table(runs: u32) -> String {
    let names = PLAYERS.map(|person| person.name).join(" | ");
    let mut table = format!("| Mission | Rank | Mode | Asks for | {names} |\n|---|---|---|---|---|---|---|\n");
    let mut efforts = PLAYERS.map(|person| Efforts::new(person, runs));
    for (mission, mode) in Efforts::missions() {
        let Mission { id, rank, first, most, .. } = *mission;
        let cells = efforts.each_mut().map(|efforts| {
            let [first, most] = [first, most].map(|target| efforts.minutes(mission, mode, target));
            format!("{first:.1}, {most:.1}")
        });
        table += &format!("| {id} | {rank} | {} | {first}, {most} | {} |\n", mode.key(), cells.join(" | "));
    }
    table
}
