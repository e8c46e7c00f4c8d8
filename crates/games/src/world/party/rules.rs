use super::arena::layout::{BELTS, CRUMBLE, ICE, LEDGES, MEADOW, SQUARE};
use super::{Layout, Minigame, Powers, Skill, Tuning, rounds};
use crate::world::{SECOND, tenths};

/// One rules version: the games and the arenas that a match draws from, and the numbers that they all share.
#[derive(Clone, Debug)]
pub struct Rules {
    pub games: &'static [&'static Minigame],
    /// The plainest is first.
    pub arenas: &'static [&'static Layout],
    /// Without this, choices, handicaps and corners are ignored.
    pub has_choices: bool,
    /// Without this, the digest has only the clock, the figures' places and the scores.
    pub has_whole_digest: bool,
    pub tuning: Tuning,
}

pub(super) const V1: Rules = Rules {
    games: &[&rounds::crown::V1, &rounds::harvest::V1, &rounds::paint::V1, &rounds::potato::V1],
    arenas: &[&SQUARE],
    has_choices: false,
    has_whole_digest: false,
    tuning: Tuning {
        intro: 5 * SECOND,
        tally: 4 * SECOND,
        points: [5, 3, 2, 1],
        team_points: [4, 3, 2],
        weights: &[1, 1, 2],

        walk: 34,
        dash_speed: 92,
        dash_length: 7,
        dash_gap: 3 * SECOND / 2,
        dash_patience: 6,
        dash_assist: (tenths(33), 22),
        handicap: (10, 30),

        has_bodies: false,
        touch: tenths(1),
        barge_speed: 125,
        barge_dizziness: 22,
        barge_grace: 20,
        bump_speed: 16,
        bumper_speed: 75,
        shove_kept: 86,
        ice_shove_kept: 91,
        ice_grip: 11,
        fall: 20,

        powers: None,
        bots: [const { Skill { reaction: 11..=19, error: 12, boldness: 30, dawdling: 0 } }; 3],
    },
};

pub(super) const V2: Rules = Rules {
    games: &[
        &rounds::crown::V2,
        &rounds::harvest::V2,
        &rounds::paint::V2,
        &rounds::potato::V2,
        &rounds::meteors::V2,
        &rounds::race::V2,
        &rounds::football::V2,
        &rounds::dragon::V2,
        &rounds::chairs::V2,
    ],
    arenas: &[&MEADOW, &ICE, &LEDGES, &BELTS, &CRUMBLE],
    has_choices: true,
    has_whole_digest: true,
    tuning: Tuning {
        intro: 4 * SECOND,
        tally: 3 * SECOND,
        weights: &[1, 1, 1, 1, 2],
        has_bodies: true,
        // A body stops whoever runs into it, and may take its own step before touches are looked for.
        touch: tenths(2),
        powers: Some(Powers {
            gap: 10 * SECOND,
            head_start: tenths(15),
            reach: tenths(7),
            length: 5 * SECOND,
            speed: 140,
            giant_radius: tenths(6),
            freeze: 3 * SECOND / 2,
        }),
        bots: [
            Skill { reaction: 17..=27, error: 20, boldness: 15, dawdling: 12 },
            Skill { reaction: 11..=19, error: 10, boldness: 30, dawdling: 0 },
            Skill { reaction: 7..=11, error: 7, boldness: 40, dawdling: 0 },
        ],
        ..V1.tuning
    },
};
