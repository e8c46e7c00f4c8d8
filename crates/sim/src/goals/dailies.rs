//! The scores that people bring home from the dailies.

use games::{CatchMode, Day, FlapMode, Mode, ModeId};
use goals::Feat;
use goals::medals::{self, DailyMedal};

use super::play::play;
use crate::people::{PLAYERS, Person, population};

const FIRST_DAY: Day = 20_820;

/// How many tries a day anybody makes: a few minutes' worth, with no continue.
fn tries(mode: &Mode) -> u32 {
    match mode.id {
        ModeId::Catch(CatchMode::Classic) => 1,
        ModeId::Flap(FlapMode::Classic) => 10,
        _ => 3,
    }
}

/// The best score of each of a row of days, lowest first.
pub struct Days {
    mode: &'static Mode,
    scores: Vec<u64>,
}

impl Days {
    /// Each of these people plays one day. The mode must have a daily.
    pub fn of(mode: &'static Mode, people: impl Iterator<Item = Person>) -> Self {
        let best = |(day, person): (Day, Person)| {
            let run = mode.daily_run(day).expect("the mode has a daily");
            (0..tries(mode)).map(|luck| play(person, run, 100 * day + luck, Feat::Score, |_| false).score).max()
        };
        let mut scores = Vec::from_iter((FIRST_DAY..).zip(people).filter_map(best));
        scores.sort_unstable();
        Self { mode, scores }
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
        "| Daily (tries) | Player | Day's best: 10%, 25%, 50%, 75%, 90% | Bronze | Silver | Gold |\n|---|---|---|---|---|---|\n",
    );
    for mode in Mode::all().filter(|mode| mode.daily.is_some()) {
        let named = PLAYERS.map(|person| (person.name, Days::of(mode, (0..days.div_ceil(2)).map(|_| person))));
        for (name, days) in named.into_iter().chain([("the population", Days::of(mode, population(days)))]) {
            let scores = [10, 25, 50, 75, 90].map(|percent| days.scores[days.scores.len() * percent / 100].to_string());
            let medals = DailyMedal::ALL.map(|medal| format!("{}%", days.percent_with(medal)));
            table += &format!(
                "| {} ({}) | {name} | {} | {} |\n",
                mode.key(),
                tries(mode),
                scores.join(", "),
                medals.join(" | ")
            );
        }
    }
    table
}
