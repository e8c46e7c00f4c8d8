//! The scores that people bring home from the dailies.

use games::{Day, Mode};
use goals::Feat;
use goals::medals::{self, DailyMedal};

use super::play::{SECONDS_BETWEEN_RUNS, play};
use crate::people::{PLAYERS, Person, population};

const FIRST_DAY: Day = 20_820;

/// Anybody tries a daily again until they have given it this long, and never takes a continue.
const SECONDS_A_DAY: f64 = 180.0;

/// The best score of each of a row of days, lowest first.
pub struct Days {
    mode: &'static Mode,
    scores: Vec<u64>,
    /// On all of the days.
    tries: u32,
}

impl Days {
    /// Each of these people plays one day. The mode must have a daily.
    pub fn of(mode: &'static Mode, people: impl Iterator<Item = Person>) -> Self {
        let (mut scores, mut tries) = (Vec::new(), 0);
        for (day, person) in (FIRST_DAY..).zip(people) {
            let (run, mut best, mut seconds) = (mode.daily_run(day).expect("the mode has a daily"), 0, 0.0);
            while seconds < SECONDS_A_DAY {
                let played = play(person, run, day + 1000 * tries, Feat::Score, |_| false);
                (best, tries) = (played.score.max(best), tries + 1);
                seconds += played.seconds + SECONDS_BETWEEN_RUNS;
            }
            scores.push(best);
        }
        scores.sort_unstable();
        Self { mode, scores, tries }
    }

    /// Of the days that earned this medal or a better one.
    pub fn percent_with(&self, medal: DailyMedal) -> usize {
        let least = medals::targets(self.mode).map_or(u64::MAX, |targets| targets[medal as usize]);
        100 * self.scores.iter().filter(|&&score| score >= least).count() / self.scores.len()
    }
}

/// The balance table, in Markdown.
pub fn table(days: u32) -> String {
    let mut table = String::from(
        "| Daily | Player | Tries a day | Day's best: 10%, 25%, 50%, 75%, 90% | Bronze | Silver | Gold |\n|---|---|---|---|---|---|---|\n",
    );
    for mode in Mode::all().filter(|mode| mode.daily.is_some()) {
        let named = PLAYERS.map(|person| (person.name, Days::of(mode, (0..days.div_ceil(2)).map(|_| person))));
        for (name, days) in named.into_iter().chain([("the population", Days::of(mode, population(days)))]) {
            let scores = [10, 25, 50, 75, 90].map(|percent| days.scores[days.scores.len() * percent / 100].to_string());
            let medals = DailyMedal::ALL.map(|medal| format!("{}%", days.percent_with(medal)));
            let tries = f64::from(days.tries) / days.scores.len() as f64;
            table +=
                &format!("| {} | {name} | {tries:.1} | {} | {} |\n", mode.key(), scores.join(", "), medals.join(" | "));
        }
    }
    table
}
