use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::limits::*;
use super::palette::Emoji;

/// Why a stage is not valid. Its text, which is for those who write stages as TOML, says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Seconds,
    Quicken,
    Wind,
    Night,
    Finale,
    TooManyWaves,
    WaveSize,
    Life,
    Step,
    Gap,
    Times,
    Place,
    NothingToCatch,
    Kinds,
    NotBrought(Emoji),
    NoFriend,
    Dishes,
    Ingredients,
    Phases,
    Health,
    Pace,
    Parts,
    NoLoot,
    Marks,
    TooBusy,
    TooLong,
    Rules,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seconds => write!(f, "it must last {} seconds, or {} with a boss", span(SECONDS), span(BOSS_SECONDS)),
            Self::Quicken => write!(f, "`quicken` must be from {}", span(QUICKEN)),
            Self::Wind => {
                write!(f, "gusts must be {} ms apart, with a strength from {}", span(GUST_EVERY), span(GUST_STRENGTH))
            }
            Self::Night => write!(f, "light and dark must each last {} ms", span(LIGHT)),
            Self::Finale => write!(f, "it must have either a boss or a finale"),
            Self::TooManyWaves => write!(f, "it has room for {MOST_WAVES} waves"),
            Self::WaveSize => write!(f, "a wave needs an emoji, and has room for {}", WAVE_SIZE.end()),
            Self::Life => write!(f, "a wave's `life` must be from {} ms", span(LIFE)),
            Self::Step => write!(f, "a wave's `step` must be from {} ms, and a train needs one", span(STEP)),
            Self::Gap => write!(f, "a wave's `gap` must be from {} ms", span(GAP)),
            Self::Times => write!(f, "a wave must come {} times", span(TIMES)),
            Self::Place => write!(f, "a lane or depth is from {}", span(PLACE)),
            Self::NothingToCatch => write!(f, "its waves bring nothing that scores"),
            Self::Kinds => write!(f, "it can ask for {} kinds", span(KINDS)),
            Self::NotBrought(emoji) => write!(f, "it asks for {emoji}, and brings none that scores"),
            Self::NoFriend => write!(f, "it has no friend to save"),
            Self::Dishes => write!(f, "its menu must have {} dishes", span(DISHES)),
            Self::Ingredients => write!(f, "a dish has {} ingredients, and no gaps", span(INGREDIENTS)),
            Self::Phases => write!(f, "a boss has {} phases", span(PHASES)),
            Self::Health => write!(f, "a phase's `health` must be from {}", span(HEALTH)),
            Self::Pace => write!(f, "a phase's `pace` must be from {} ms", span(PACE)),
            Self::Parts => write!(f, "a phase has {} parts", span(PARTS)),
            Self::NoLoot => write!(f, "that trick needs parts to catch"),
            Self::Marks => write!(f, "each mark must be higher than the one before, and a boss's first is its health"),
            Self::TooBusy => write!(f, "it could have more than {MOST_COST} emoji in the air"),
            Self::TooLong => write!(f, "its code would have more than {LONGEST_CODE} characters"),
            Self::Rules => write!(f, "stages cannot be made under those rules"),
        }
    }
}

impl std::error::Error for Fault {}

fn span(range: RangeInclusive<impl Display>) -> String {
    format!("{} to {}", range.start(), range.end())
}
