//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use arcade::Stamped;
use games::catch::{Catch, Input, Tempo};
use games::flap::Flap;
use games::world::Weapon;
use games::{Game, Run, Tick};
use sim::catch::{self, CASUAL, EXPERT, NOVICE, Player, RANDOM, Skill, Summary};
use sim::smoothing::{self, Figures, Smoother};
use sim::world::{self, Census, FirstGame};
use sim::{Trace, flap, replays};

some_variants! { Smoother { OneEuro, Lerp(f64) } }
literals! {
    Skill {
        name: &'static str, taps_per_second: f64, reaction_ms: u32, aim_error: f64, timing_error_ms: f64,
        attention: usize, confusion: u32,
    }
    Trace { inputs: Vec<Stamped>, end: f64, score: u64, fingerprint: String }
}
fields! {
    Figures { lag_ms: f64, jitter: f64, slow_jitter: f64 }
    FirstGame { seconds_to_action: f64, knock_outs: u32, falls: u32 }
}
items! {
    [NOVICE, CASUAL, EXPERT, RANDOM] => [Skill; 4];
    (Player::new, Player::act) => (fn(Skill, u32) -> Player, fn(&mut Player, &Catch, Tick) -> Option<Input>);
    (catch::play, catch::trace) => (fn(Skill, u32) -> Run<Catch>, fn(Skill, u32) -> Trace);
    (Summary::of, Summary::minutes_at_percentile) => (fn(Skill, u32) -> Summary, fn(&Summary, usize) -> f64);
    (Summary::median_level, Summary::win_percent) => (fn(&Summary) -> u8, fn(&Summary) -> f64);
    Summary::median_minutes_to_win => fn(&Summary) -> Option<f64>;
    Summary::loss_percent_at => fn(&Summary, Tempo) -> f64;
    [catch::table, world::tables] => [fn(u32) -> String; 2];
    [replays::table, smoothing::table] => [fn() -> String; 2];
    [catch::dawdling_trace, world::trace] => [fn(u32, u32) -> Trace; 2];
    (flap::trace, Trace::samples) => (fn(u32, u64) -> Trace, fn() -> Vec<Trace>);
    (replays::file, replays::long_catch) => (fn(&Trace, u32) -> Vec<u8>, fn() -> Trace);
    (Census::take, Census::percent_of_knock_outs) => (fn(u32) -> Census, fn(&Census, Weapon) -> f64);
    |census| census.careers[0].meals => fn(Census) -> u32;
    (world::seconds_to_find_idler, FirstGame::play) => (fn(u32, bool) -> f64, fn(u32, u32) -> FirstGame);
}

#[test]
fn the_solver_flies_the_pipes_that_it_was_asked_for() {
    let run: Run<Flap> = flap::fly(1, &flap::solve(1, 3).unwrap());
    assert!(run.game().score() >= 3);
}
