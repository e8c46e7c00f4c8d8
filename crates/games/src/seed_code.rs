use std::fmt;

use crate::dice::Seed;

/// A seed and its rules as people pass them on: `123456` under version 1, and `123456v2` under a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedCode {
    pub rules: u8,
    pub seed: Seed,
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
            assert_eq!(SeedCode { rules, seed }.to_string(), text);
        }
    }
}
