use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::{Mode, Seed};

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

/// A seed and its rules as people pass them on: `123456` under version 1, and `123456v2` under a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedCode {
    pub rules: u8,
    pub seed: Seed,
}

impl SeedCode {
    /// `None` if this build does not have its rules for that mode.
    pub fn run(self, mode: &'static Mode) -> Option<RunId> {
        RunId::under(mode, self.rules, self.seed)
    }
}

impl From<Seed> for SeedCode {
    fn from(seed: Seed) -> Self {
        Self { rules: 1, seed }
    }
}

impl FromStr for SeedCode {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (seed, rules) = text.split_once(['v', 'V']).unwrap_or((text, "1"));
        Ok(Self { rules: rules.parse()?, seed: seed.parse()? })
    }
}

impl fmt::Display for SeedCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rules {
            1 => write!(f, "{}", self.seed),
            rules => write!(f, "{}v{rules}", self.seed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GameId;

    #[test]
    fn a_bare_seed_means_the_first_rules_and_later_ones_are_named() {
        for (text, rules, seed) in [("123", 1, 123), ("4294967295v2", 2, u32::MAX)] {
            let code = SeedCode { rules, seed };
            assert_eq!((text.parse(), code.to_string()), (Ok(code), text.into()));
        }
        assert!(["", "v2", "12v", "4294967296", "1v2v3"].iter().all(|text| text.parse::<SeedCode>().is_err()));
    }

    #[test]
    fn rules_that_this_build_lacks_name_no_run() {
        let mode = GameId::Flap.original_mode();
        let exists = |rules| SeedCode { rules, seed: 1 }.run(mode).is_some();
        assert_eq!([0, 1, mode.newest_rules + 1].map(exists), [false, true, false]);
    }
}
