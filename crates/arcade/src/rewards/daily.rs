use games::{Day, GameId, Mode};
use goals::medals::{self, DailyMedal};
use profile::Profile;
use serde::Serialize;
use ts_rs::TS;

/// What is left to aim for in a daily that has just been played.
#[derive(Clone, Debug, Serialize, TS)]
pub struct DailyGoals {
    /// The robot of the least medal that has yet to be won.
    pub next: Option<Robot>,
    pub tomorrow: Option<Tomorrow>,
}

/// A rival for when there is no person to race. It plays no run: its score is the least that wins its medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Robot {
    pub medal: DailyMedal,
    pub score: u64,
    /// The player has that medal for the day.
    pub is_won: bool,
}

/// What is special about the next day's daily: the chosen mode's, or else that of a mode which has such a thing.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Tomorrow {
    pub game: GameId,
    pub mode: &'static str,
    pub twist: &'static str,
}

impl DailyGoals {
    pub(crate) fn of(profile: &Profile, mode: &'static Mode, day: Day) -> Self {
        let next = Robot::all(profile, mode, day).into_iter().find(|robot| !robot.is_won);
        Self { next, tomorrow: Tomorrow::after(profile, mode, day) }
    }
}

impl Robot {
    /// From bronze to gold. There are none if the mode has no daily.
    pub(crate) fn all(profile: &Profile, mode: &Mode, day: Day) -> Vec<Self> {
        let won = DailyMedal::earned(profile, mode, day);
        let robot = |(medal, score)| Self { medal, score, is_won: won >= Some(medal) };
        DailyMedal::ALL
            .into_iter()
            .zip(medals::targets_on(profile, mode, day).into_iter().flatten())
            .map(robot)
            .collect()
    }
}

impl Tomorrow {
    /// `None` until the chosen mode's daily has been played.
    pub(crate) fn after(profile: &Profile, chosen: &'static Mode, today: Day) -> Option<Self> {
        profile.record_of(chosen).daily_best(today)?;
        std::iter::once(chosen).chain(Mode::all()).find_map(|mode| {
            let twist = (mode.twist)(mode.daily_run(today + 1)?.seed)?;
            Some(Self { game: mode.game, mode: mode.name, twist })
        })
    }
}
