use crate::dice::Seed;
use crate::mode::{Day, Mode};
use crate::seed_code::SeedCode;

/// Names a run. The same value starts it, labels its replay, keys its records and is what a link carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunId {
    pub mode: &'static Mode,
    /// A version that this build has.
    pub rules: u8,
    pub seed: Seed,
}

impl RunId {
    /// Under the newest rules.
    pub fn new(mode: &'static Mode, seed: Seed) -> Self {
        Self { mode, rules: mode.newest_rules, seed }
    }

    /// `None` if this build does not have those rules, or they have no such stage.
    pub fn under(mode: &'static Mode, rules: u8, seed: Seed) -> Option<Self> {
        let has_stage = || mode.stages.get(usize::from(rules) - 1).is_none_or(|&last| (1..=last).contains(&seed));
        ((1..=mode.newest_rules).contains(&rules) && has_stage()).then_some(Self { mode, rules, seed })
    }

    /// Its number, in a mode that is played in stages.
    pub fn stage(self) -> Option<u32> {
        (self.mode.stage_count() > 0).then_some(self.seed)
    }

    pub fn code(self) -> SeedCode {
        SeedCode { rules: self.rules, seed: self.seed }
    }
}

impl Mode {
    pub fn daily_run(&'static self, day: Day) -> Option<RunId> {
        let daily = self.daily.as_ref()?;
        RunId::under(self, daily.rules_from.partition_point(|&first| first <= day) as u8, (daily.seed)(day))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catch::classic::{self, Catch};
    use crate::{Daily, GameId, daily_seed};

    #[test]
    fn rules_that_this_build_lacks_name_no_run() {
        let mode = GameId::Flap.original_mode();
        let exists = |rules| RunId::under(mode, rules, 1).is_some();
        assert_eq!([0, 1, mode.newest_rules + 1].map(exists), [false, true, false]);
    }

    #[test]
    fn new_rules_take_over_the_daily_from_their_first_day_and_not_before() {
        static REVISED: Mode = Mode {
            newest_rules: 3,
            daily: Some(Daily { seed: |day| daily_seed(0, day), rules_from: &[0, 21_000], medals: [1, 2, 3] }),
            ..Mode::of::<Catch>(classic::MODE.id, "classic")
        };
        assert_eq!([0, 20_999, 21_000, 30_000].map(|day| REVISED.daily_run(day).unwrap().rules), [1, 1, 2, 2]);
        assert_eq!(REVISED.daily_run(20_812).unwrap().seed, 550_360);
    }
}
