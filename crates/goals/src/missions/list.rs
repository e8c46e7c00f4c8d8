//! Every mission. One line adds another; the tests then look for a simulated run that does it at its highest number.

use games::GameId;

use super::Span::{OneRun, Total};
use super::{Mission, Scope, Span};
use crate::Feat::{self, *};

const ANY: Scope = Scope::Anywhere;
const DAILY: Scope = Scope::Daily;
const CATCH: Scope = Scope::Game(GameId::Catch);
const CLASSIC: Scope = Scope::Mode(&games::catch::CLASSIC);
const RUSH: Scope = Scope::Mode(&games::catch::rush::MODE);
const FLAP: Scope = Scope::Game(GameId::Flap);
const FLAP_CLASSIC: Scope = Scope::Mode(&games::flap::CLASSIC);
const TREK: Scope = Scope::Mode(&games::flap::trek::MODE);
const WORLD: Scope = Scope::Mode(&games::world::ROAM);
const PARTY: Scope = Scope::Mode(&games::world::party::MODE);

const fn stage(first: u32) -> Scope {
    Scope::FromStage(first)
}

const fn mission(
    id: &'static str,
    rank: u8,
    scope: Scope,
    feat: Feat,
    span: Span,
    targets: [u32; 2],
    stars: u8,
) -> Mission {
    Mission { id, rank, scope, feat, span, first: targets[0], most: targets[1], stars }
}

#[rustfmt::skip]
pub static MISSIONS: &[Mission] = &[
    //      id                 rank  where         what             over    first, most   stars
    mission("first-runs",        1,  ANY,          Runs,            Total,  [1, 6],       1),
    mission("first-daily",       3,  DAILY,        Dailies,         Total,  [1, 3],       2),
    mission("more-runs",         5,  ANY,          Runs,            Total,  [5, 12],      1),
    mission("more-dailies",     23,  DAILY,        Dailies,         Total,  [3, 6],       2),

    mission("catches-1",         1,  CATCH,        Catches,         Total,  [15, 150],    1),
    mission("golds-1",           1,  CATCH,        Golds,           OneRun, [5, 25],      1),
    mission("safe-1",            2,  CATCH,        SafeStreak,      OneRun, [20, 50],     1),
    mission("sure-1",            3,  CATCH,        SureStreak,      OneRun, [12, 25],     1),
    mission("gold-streak-1",    21,  CATCH,        GoldStreak,      OneRun, [4, 7],       2),
    mission("golds-2",          22,  CATCH,        Golds,           Total,  [120, 300],   2),
    mission("sure-2",           22,  CATCH,        SureStreak,      OneRun, [30, 60],     2),
    mission("catches-3",        25,  CATCH,        Catches,         Total,  [800, 2000],  3),

    mission("level-1",           2,  CLASSIC,      Level,           OneRun, [3, 7],       1),
    mission("bonuses-1",         6,  CLASSIC,      Bonuses,         OneRun, [1, 2],       1),
    mission("catches-2",        12,  CLASSIC,      Catches,         OneRun, [100, 180],   2),
    mission("safe-2",           14,  CLASSIC,      SafeStreak,      OneRun, [55, 70],     2),
    mission("level-2",          18,  CLASSIC,      Level,           OneRun, [8, 12],      2),
    mission("rocket-1",         22,  CLASSIC,      RocketCatches,   OneRun, [4, 7],       2),
    mission("level-3",          22,  CLASSIC,      Level,           OneRun, [14, 20],     2),
    mission("blast-1",          23,  CLASSIC,      Blast,           OneRun, [2, 3],       2),
    mission("bonus-kinds-1",    23,  CLASSIC,      BonusKinds,      OneRun, [3, 4],       2),
    mission("parcel-1",         24,  CLASSIC,      ParcelCatches,   OneRun, [3, 5],       2),
    mission("classic-golds",    24,  CLASSIC,      Golds,           OneRun, [80, 140],    2),
    mission("bonuses-2",        24,  CLASSIC,      Bonuses,         Total,  [15, 40],     2),
    mission("rocket-2",         25,  CLASSIC,      RocketCatches,   OneRun, [9, 14],      3),
    mission("level-4",          25,  CLASSIC,      Level,           OneRun, [22, 31],     3),
    mission("gold-streak-2",    26,  CLASSIC,      GoldStreak,      OneRun, [8, 9],       3),
    mission("blast-2",          26,  CLASSIC,      Blast,           OneRun, [5, 7],       3),
    mission("bonuses-3",        27,  CLASSIC,      Bonuses,         OneRun, [15, 25],     3),
    mission("parcel-2",         28,  CLASSIC,      ParcelCatches,   OneRun, [6, 7],       3),
    mission("level-5",          30,  CLASSIC,      Level,           OneRun, [33, 41],     3),

    mission("rush-score-1",      2,  RUSH,         Score,           OneRun, [150, 300],   1),
    mission("rush-combo-1",      3,  RUSH,         Combo,           OneRun, [15, 30],     1),
    mission("finale-1",          5,  RUSH,         FinaleCatches,   OneRun, [4, 8],       1),
    mission("accuracy-1",        6,  RUSH,         Accuracy,        OneRun, [90, 96],     2),
    mission("rush-golds-1",      8,  RUSH,         Golds,           OneRun, [10, 16],     2),
    mission("frenzies-1",       21,  RUSH,         Frenzies,        OneRun, [1, 2],       2),
    mission("rush-score-2",     22,  RUSH,         Score,           OneRun, [450, 800],   2),
    mission("rush-combo-2",     23,  RUSH,         Combo,           OneRun, [45, 80],     2),
    mission("frenzies-2",       24,  RUSH,         Frenzies,        Total,  [5, 12],      2),
    mission("finale-2",         24,  RUSH,         FinaleCatches,   OneRun, [18, 25],     2),
    mission("accuracy-2",       26,  RUSH,         Accuracy,        OneRun, [98, 100],    3),
    mission("rush-score-3",     27,  RUSH,         Score,           OneRun, [1000, 1500], 3),
    mission("rush-combo-3",     29,  RUSH,         Combo,           OneRun, [100, 160],   3),

    mission("clears-1",          2,  stage(1),     Clears,          Total,  [1, 4],       1),
    mission("unhurt-1",          3,  stage(1),     UnhurtClears,    Total,  [1, 3],       1),
    mission("journey-combo-1",   3,  stage(2),     Combo,           OneRun, [15, 30],     1),
    mission("bosses-1",          7,  stage(10),    Bosses,          Total,  [1, 2],       2),
    mission("uncovered-1",       8,  stage(12),    Uncovered,       OneRun, [12, 25],     1),
    mission("three-stars-1",    11,  stage(1),     ThreeStarClears, Total,  [1, 3],       2),
    mission("dishes-1",         12,  stage(21),    Dishes,          OneRun, [10, 20],     1),
    mission("clears-2",         13,  stage(1),     Clears,          Total,  [5, 8],       2),
    mission("journey-combo-2",  21,  stage(11),    Combo,           OneRun, [40, 55],     2),
    mission("unhurt-2",         22,  stage(1),     UnhurtClears,    Total,  [4, 7],       2),
    mission("journey-score",    23,  stage(13),    Score,           OneRun, [350, 440],   2),
    mission("dishes-2",         24,  stage(23),    Dishes,          OneRun, [28, 40],     2),
    mission("three-stars-2",    26,  stage(1),     ThreeStarClears, Total,  [4, 7],       3),
    mission("bosses-2",         28,  stage(20),    Bosses,          Total,  [3, 5],       3),
    mission("journey-combo-3",  29,  stage(28),    Combo,           OneRun, [70, 84],     3),

    mission("pipes-1",           2,  FLAP,         Pipes,           OneRun, [2, 6],       1),
    mission("pipes-2",           4,  FLAP,         Pipes,           Total,  [10, 40],     1),
    mission("pipes-3",          22,  FLAP,         Pipes,           Total,  [150, 400],   2),

    mission("flap-pipes-1",     10,  FLAP_CLASSIC, Pipes,           OneRun, [4, 9],       2),
    mission("medals-1",         22,  FLAP_CLASSIC, Medals,          Total,  [1, 3],       2),
    mission("flap-pipes-2",     23,  FLAP_CLASSIC, Pipes,           OneRun, [15, 20],     2),
    mission("medals-2",         25,  FLAP_CLASSIC, Medals,          Total,  [4, 8],       3),
    mission("flap-pipes-3",     28,  FLAP_CLASSIC, Pipes,           OneRun, [25, 40],     3),

    mission("trek-stars-1",      2,  TREK,         TrekStars,       OneRun, [1, 4],       1),
    mission("stretches-1",       3,  TREK,         Stretches,       OneRun, [3, 5],       1),
    mission("shields-1",        19,  TREK,         Shields,         Total,  [1, 3],       2),
    mission("star-streak-1",    19,  TREK,         StarStreak,      OneRun, [3, 5],       2),
    mission("trek-stars-2",     21,  TREK,         TrekStars,       Total,  [20, 50],     2),
    mission("stretches-2",      21,  TREK,         Stretches,       OneRun, [6, 9],       2),
    mission("trek-score-1",     22,  TREK,         Score,           OneRun, [50, 80],     2),
    mission("star-streak-2",    24,  TREK,         StarStreak,      OneRun, [6, 9],       2),
    mission("trek-stars-3",     26,  TREK,         TrekStars,       OneRun, [15, 25],     3),
    mission("stretches-3",      29,  TREK,         Stretches,       OneRun, [11, 15],     3),

    mission("meals-1",           2,  WORLD,        Meals,           OneRun, [3, 10],      1),
    mission("hunts-1",           2,  WORLD,        Hunts,           Total,  [2, 8],       1),
    mission("stamps-1",          3,  WORLD,        Stamps,          OneRun, [10, 24],     1),
    mission("knock-outs-1",      4,  WORLD,        KnockOuts,       OneRun, [2, 5],       1),
    mission("garments-1",        5,  WORLD,        Garments,        OneRun, [2, 3],       1),
    mission("species-1",         6,  WORLD,        SpeciesKinds,    OneRun, [3, 5],       2),
    mission("hat-1",             7,  WORLD,        HatKnockOuts,    OneRun, [1, 2],       2),
    mission("foods-1",           8,  WORLD,        FoodKinds,       OneRun, [4, 6],       2),
    mission("world-score-1",    13,  WORLD,        Score,           OneRun, [200, 400],   2),
    mission("hunts-2",          13,  WORLD,        Hunts,           OneRun, [8, 14],      2),
    mission("weapons-1",        22,  WORLD,        WeaponKinds,     OneRun, [3, 4],       2),
    mission("streak-1",         23,  WORLD,        KnockOutStreak,  OneRun, [4, 6],       2),
    mission("fists-1",          24,  WORLD,        FistKnockOuts,   OneRun, [1, 3],       2),
    mission("knock-outs-2",     24,  WORLD,        KnockOuts,       Total,  [20, 40],     2),
    mission("world-score-2",    26,  WORLD,        Score,           OneRun, [900, 1400],  3),
    mission("foods-2",          27,  WORLD,        FoodKinds,       OneRun, [7, 8],       3),
    mission("hat-2",            28,  WORLD,        HatKnockOuts,    OneRun, [5, 8],       3),
    mission("streak-2",         30,  WORLD,        KnockOutStreak,  OneRun, [8, 11],      3),

    // A match takes four minutes, so each of these gives the most, and only one comes in the first hour.
    mission("barges-1",          2,  PARTY,        Barges,          OneRun, [2, 6],       3),
    mission("thefts-1",         24,  PARTY,        Thefts,          Total,  [5, 12],      3),
    mission("round-wins-1",     24,  PARTY,        RoundWins,       Total,  [1, 3],       3),
    mission("barges-2",         25,  PARTY,        Barges,          Total,  [30, 60],     3),
    mission("match-wins-1",     26,  PARTY,        MatchWins,       Total,  [1, 2],       3),
    mission("round-wins-2",     28,  PARTY,        RoundWins,       OneRun, [2, 3],       3),
];
