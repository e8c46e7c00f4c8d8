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
    mission("more-runs",         6,  ANY,          Runs,            Total,  [8, 20],      1),
    mission("first-daily",       3,  DAILY,        Dailies,         Total,  [1, 3],       2),
    mission("more-dailies",     12,  DAILY,        Dailies,         Total,  [3, 6],       2),

    mission("catches-1",         1,  CATCH,        Catches,         Total,  [15, 150],    1),
    mission("golds-1",           1,  CATCH,        Golds,           OneRun, [5, 25],      1),
    mission("safe-1",            2,  CATCH,        SafeStreak,      OneRun, [20, 50],     1),
    mission("sure-1",            4,  CATCH,        SureStreak,      OneRun, [12, 25],     1),
    mission("gold-streak-1",     5,  CATCH,        GoldStreak,      OneRun, [4, 7],       1),
    mission("catches-2",         7,  CATCH,        Catches,         OneRun, [100, 180],   2),
    mission("golds-2",           9,  CATCH,        Golds,           Total,  [120, 300],   2),
    mission("safe-2",           11,  CATCH,        SafeStreak,      OneRun, [70, 130],    2),
    mission("sure-2",           14,  CATCH,        SureStreak,      OneRun, [30, 60],     2),
    mission("gold-streak-2",    17,  CATCH,        GoldStreak,      OneRun, [9, 14],      2),
    mission("catches-3",        20,  CATCH,        Catches,         Total,  [800, 2000],  3),

    mission("level-1",           2,  CLASSIC,      Level,           OneRun, [3, 7],       1),
    mission("bonuses-1",         2,  CLASSIC,      Bonuses,         OneRun, [1, 4],       1),
    mission("blast-1",           4,  CLASSIC,      Blast,           OneRun, [2, 3],       1),
    mission("rocket-1",          5,  CLASSIC,      RocketCatches,   OneRun, [4, 7],       1),
    mission("level-2",           6,  CLASSIC,      Level,           OneRun, [8, 12],      2),
    mission("parcel-1",          7,  CLASSIC,      ParcelCatches,   OneRun, [3, 5],       1),
    mission("bonus-kinds-1",     8,  CLASSIC,      BonusKinds,      OneRun, [3, 4],       2),
    mission("bonuses-2",        10,  CLASSIC,      Bonuses,         Total,  [15, 40],     2),
    mission("blast-2",          12,  CLASSIC,      Blast,           OneRun, [5, 7],       2),
    mission("level-3",          13,  CLASSIC,      Level,           OneRun, [14, 20],     2),
    mission("rocket-2",         15,  CLASSIC,      RocketCatches,   OneRun, [9, 14],      2),
    mission("parcel-2",         16,  CLASSIC,      ParcelCatches,   OneRun, [6, 9],       2),
    mission("classic-golds",    18,  CLASSIC,      Golds,           OneRun, [80, 140],    2),
    mission("level-4",          21,  CLASSIC,      Level,           OneRun, [22, 31],     3),
    mission("bonuses-3",        23,  CLASSIC,      Bonuses,         OneRun, [15, 25],     3),
    mission("level-5",          26,  CLASSIC,      Level,           OneRun, [33, 41],     3),

    mission("rush-score-1",      3,  RUSH,         Score,           OneRun, [150, 300],   1),
    mission("rush-combo-1",      4,  RUSH,         Combo,           OneRun, [15, 30],     1),
    mission("finale-1",          6,  RUSH,         FinaleCatches,   OneRun, [8, 14],      1),
    mission("frenzies-1",        7,  RUSH,         Frenzies,        OneRun, [1, 2],       2),
    mission("accuracy-1",        9,  RUSH,         Accuracy,        OneRun, [90, 96],     2),
    mission("rush-golds-1",     10,  RUSH,         Golds,           OneRun, [15, 22],     2),
    mission("rush-score-2",     12,  RUSH,         Score,           OneRun, [450, 800],   2),
    mission("rush-combo-2",     14,  RUSH,         Combo,           OneRun, [45, 80],     2),
    mission("frenzies-2",       16,  RUSH,         Frenzies,        Total,  [5, 12],      2),
    mission("finale-2",         18,  RUSH,         FinaleCatches,   OneRun, [18, 25],     2),
    mission("accuracy-2",       20,  RUSH,         Accuracy,        OneRun, [98, 100],    3),
    mission("rush-score-3",     22,  RUSH,         Score,           OneRun, [1000, 1500], 3),
    mission("rush-combo-3",     25,  RUSH,         Combo,           OneRun, [100, 160],   3),

    mission("clears-1",          2,  stage(1),     Clears,          Total,  [1, 4],       1),
    mission("unhurt-1",          4,  stage(1),     UnhurtClears,    Total,  [1, 3],       1),
    mission("journey-combo-1",   5,  stage(2),     Combo,           OneRun, [15, 30],     1),
    mission("three-stars-1",     6,  stage(1),     ThreeStarClears, Total,  [1, 3],       2),
    mission("bosses-1",          8,  stage(10),    Bosses,          Total,  [1, 2],       2),
    mission("uncovered-1",       9,  stage(12),    Uncovered,       OneRun, [12, 25],     1),
    mission("clears-2",         10,  stage(1),     Clears,          Total,  [5, 8],       2),
    mission("dishes-1",         11,  stage(21),    Dishes,          OneRun, [10, 20],     1),
    mission("journey-combo-2",  13,  stage(11),    Combo,           OneRun, [40, 55],     2),
    mission("unhurt-2",         15,  stage(1),     UnhurtClears,    Total,  [4, 7],       2),
    mission("journey-score",    17,  stage(13),    Score,           OneRun, [350, 480],   2),
    mission("dishes-2",         19,  stage(23),    Dishes,          OneRun, [28, 40],     2),
    mission("three-stars-2",    21,  stage(1),     ThreeStarClears, Total,  [4, 7],       3),
    mission("bosses-2",         23,  stage(20),    Bosses,          Total,  [3, 5],       3),
    mission("journey-combo-3",  25,  stage(28),    Combo,           OneRun, [70, 84],     3),

    mission("pipes-1",           2,  FLAP,         Pipes,           OneRun, [2, 6],       1),
    mission("pipes-2",           5,  FLAP,         Pipes,           Total,  [25, 80],     1),
    mission("pipes-3",          16,  FLAP,         Pipes,           Total,  [150, 400],   2),

    mission("flap-pipes-1",      7,  FLAP_CLASSIC, Pipes,           OneRun, [5, 9],       2),
    mission("medals-1",         11,  FLAP_CLASSIC, Medals,          Total,  [1, 3],       2),
    mission("flap-pipes-2",     17,  FLAP_CLASSIC, Pipes,           OneRun, [15, 20],     2),
    mission("medals-2",         20,  FLAP_CLASSIC, Medals,          Total,  [4, 8],       3),
    mission("flap-pipes-3",     24,  FLAP_CLASSIC, Pipes,           OneRun, [25, 40],     3),

    mission("trek-stars-1",      3,  TREK,         TrekStars,       OneRun, [1, 4],       1),
    mission("stretches-1",       4,  TREK,         Stretches,       OneRun, [3, 5],       1),
    mission("star-streak-1",     8,  TREK,         StarStreak,      OneRun, [3, 5],       2),
    mission("shields-1",        10,  TREK,         Shields,         Total,  [1, 3],       2),
    mission("trek-stars-2",     12,  TREK,         TrekStars,       Total,  [20, 50],     2),
    mission("stretches-2",      14,  TREK,         Stretches,       OneRun, [6, 9],       2),
    mission("trek-score-1",     16,  TREK,         Score,           OneRun, [50, 80],     2),
    mission("star-streak-2",    19,  TREK,         StarStreak,      OneRun, [6, 9],       2),
    mission("trek-stars-3",     22,  TREK,         TrekStars,       OneRun, [15, 25],     3),
    mission("stretches-3",      25,  TREK,         Stretches,       OneRun, [11, 15],     3),

    mission("meals-1",           3,  WORLD,        Meals,           OneRun, [3, 10],      1),
    mission("hunts-1",           3,  WORLD,        Hunts,           Total,  [2, 8],       1),
    mission("stamps-1",          4,  WORLD,        Stamps,          OneRun, [10, 24],     1),
    mission("knock-outs-1",      5,  WORLD,        KnockOuts,       OneRun, [2, 5],       1),
    mission("garments-1",        6,  WORLD,        Garments,        OneRun, [2, 3],       1),
    mission("hat-1",             8,  WORLD,        HatKnockOuts,    OneRun, [1, 3],       2),
    mission("species-1",         9,  WORLD,        SpeciesKinds,    OneRun, [3, 5],       2),
    mission("foods-1",          10,  WORLD,        FoodKinds,       OneRun, [4, 6],       2),
    mission("world-score-1",    11,  WORLD,        Score,           OneRun, [300, 600],   2),
    mission("weapons-1",        13,  WORLD,        WeaponKinds,     OneRun, [3, 4],       2),
    mission("fists-1",          14,  WORLD,        FistKnockOuts,   OneRun, [1, 3],       2),
    mission("streak-1",         15,  WORLD,        KnockOutStreak,  OneRun, [4, 6],       2),
    mission("hunts-2",          17,  WORLD,        Hunts,           OneRun, [12, 20],     2),
    mission("knock-outs-2",     19,  WORLD,        KnockOuts,       Total,  [20, 40],     2),
    mission("foods-2",          21,  WORLD,        FoodKinds,       OneRun, [7, 8],       3),
    mission("world-score-2",    22,  WORLD,        Score,           OneRun, [900, 1400],  3),
    mission("hat-2",            24,  WORLD,        HatKnockOuts,    OneRun, [5, 8],       3),
    mission("streak-2",         26,  WORLD,        KnockOutStreak,  OneRun, [8, 11],      3),
];
