use super::{Minigame, Tuning, rounds};
use crate::world::{SECOND, tenths};

/// One rules version: the games that a match draws from, and the numbers that they all share.
#[derive(Debug)]
pub struct Rules {
    pub games: &'static [&'static Minigame],
    pub tuning: Tuning,
}

pub(super) const V1: Rules = Rules {
    games: &[&rounds::crown::V1, &rounds::harvest::V1, &rounds::paint::V1, &rounds::potato::V1],
    tuning: Tuning {
        intro: 5 * SECOND,
        tally: 4 * SECOND,
        points: [5, 3, 2, 1],
        weights: [1, 1, 2],
        layouts: &[(tenths(30), 0), (tenths(18), tenths(18)), (tenths(29), tenths(12))],

        walk: 34,
        dash_speed: 92,
        dash_length: 7,
        dash_gap: 3 * SECOND / 2,
        dash_patience: 6,
        dash_assist: (tenths(33), 22),

        barge_speed: 125,
        barge_dizziness: 22,
        barge_grace: 20,
        bump_speed: 16,
        bumper_speed: 75,
        shove_kept: 86,

        bot_reaction: 11..=19,
        bot_error: 12,
        bot_boldness: 30,
    },
};
