//! Replays of simulated runs, and how fast they are verified.

use std::fmt::Write;
use std::time::{Duration, Instant};

use arcade::profile::Profile;
use arcade::{Action, Arcade, Input, Request, ShellCommand, Stamped};
use replay::Replay;

use crate::people::{RANDOM, steady};
use crate::trace::Trace;
use crate::{catch, flap, world};

const MINUTE_MS: f64 = 60_000.0;

/// Runs of each game, for checking that every shell plays them alike.
pub fn traces() -> Vec<Trace> {
    vec![
        catch::classic::trace(RANDOM, 1),
        catch::classic::trace(steady::NOVICE, 2),
        catch::classic::trace(steady::EXPERT, 3),
        flap::classic::trace(4, 45),
        world::roam::trace(5, 90),
    ]
}

/// The file that the arcade keeps if this run is paused after so many minutes.
pub fn file(trace: &Trace, minutes: u32) -> Vec<u8> {
    let end = f64::from(minutes) * MINUTE_MS;
    let pause = Stamped { at: end, input: Input::Action(Action::Pause) };
    let mut inputs = trace.inputs.iter().filter(|input| input.at < end).cloned().chain([pause]).peekable();
    let (mut arcade, mut commands) = (Arcade::new(Profile::default(), 0), Vec::new());
    for now in (0..=minutes * 600).map(|step| f64::from(step) * 100.0) {
        let inputs = std::iter::from_fn(|| inputs.next_if(|input| input.at <= now)).collect();
        commands = arcade.respond(Request { now, inputs }).expect("times are valid").commands;
    }
    let kept = |command| if let ShellCommand::Keep { bytes, .. } = command { Some(bytes) } else { None };
    commands.into_iter().rev().find_map(kept).expect("pausing keeps the run")
}

pub fn long_catch() -> Trace {
    (1..)
        .map(|seed| catch::classic::trace(steady::EXPERT, seed))
        .find(|trace| trace.end > 10.0 * MINUTE_MS)
        .expect("there is one")
}

pub fn table() -> String {
    let mut table = String::from("| Replay | 1 minute | 10 minutes | Time taken grows by |\n|---|---|---|---|\n");
    let games = [
        ("Catch, on one level", [1, 10].map(|minutes| file(&catch::classic::dawdling_trace(11, 1), minutes))),
        ("Catch, climbing", [1, 10].map(|minutes| file(&long_catch(), minutes))),
        ("Flap", [1, 10].map(|minutes| file(&flap::classic::trace(4, 700), minutes))),
        ("World", [1, 10].map(|minutes| world::roam::long_life(minutes).as_bytes().into())),
    ];
    for (name, files) in games {
        let [(short, short_speed), (long, long_speed)] = files.map(|file| time_to_verify(&file));
        let growth = long.div_duration_f64(short);
        writeln!(table, "| {name} | {short_speed:.0} × real time | {long_speed:.0} × | {growth:.1} × |").ok();
    }
    table
}

/// The median of 21, decoding included, and how many times real time that is.
fn time_to_verify(file: &[u8]) -> (Duration, f64) {
    let mut times = [(); 21].map(|()| {
        let start = Instant::now();
        Replay::decode(file).and_then(|replay| replay.verify()).expect("the replay holds");
        start.elapsed()
    });
    times.sort();
    (times[10], Replay::decode(file).map_or(0.0, |replay| replay.length().div_duration_f64(times[10])))
}
