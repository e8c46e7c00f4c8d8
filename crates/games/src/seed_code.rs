use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::dice::Seed;

/// A seed and its rules as people pass them on: `123456` under version 1, and `123456v2` under a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedCode {
    pub rules: u8,
    pub seed: Seed,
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

    #[test]
    fn a_bare_seed_means_the_first_rules_and_later_ones_are_named() {
        for (text, rules, seed) in [("123", 1, 123), ("4294967295v2", 2, u32::MAX)] {
            let code = SeedCode { rules, seed };
            assert_eq!((text.parse(), code.to_string()), (Ok(code), text.into()));
        }
        assert!(["", "v2", "12v", "4294967296", "1v2v3"].iter().all(|text| text.parse::<SeedCode>().is_err()));
    }
}
