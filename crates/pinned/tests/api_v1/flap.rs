//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::ops::RangeInclusive;

use games::flap::{Bird, Event, Flap, HEIGHT, Input, Medal, Pipe, State, Tuning, WIDTH};
use games::{Game, Outcome, Recording, Run};

variants! {
    Event { Flapped, Scored, Earned { medal: Medal }, Hit, Fell }
    State { Flying, Falling, Down }
    Medal { Bronze, Silver, Gold, Platinum }
}
literals! {
    Bird { y: i32, speed: i32 }
    Pipe { x: i32, gap_top: i32 }
}
fields! {
    Tuning {
        gravity: i32, flap_speed: i32, fastest_fall: i32, bird_x: i32, start_y: i32, radius: i32, ground: i32,
        scroll: i32, first_pipe: i32, spacing: i32, pipe_width: i32, gap: i32, gap_top: RangeInclusive<i32>,
    }
}
items! {
    (HEIGHT, WIDTH, Medal::ALL) => (i32, i32, [Medal; 4]);
    Bird::after_tick => fn(Bird, &Tuning) -> Bird;
    Medal::for_score => fn(u64) -> Option<Medal>;
    (Medal::least_score, Medal::name) => (fn(Medal) -> u64, fn(Medal) -> &'static str);
    (Flap::tuning, Flap::bird) => (fn(&Flap) -> &'static Tuning, fn(&Flap) -> Bird);
    (Flap::pipes, Flap::medal) => (fn(&Flap) -> &[Pipe], fn(&Flap) -> Option<Medal>);
}

#[test]
fn one_flap_ends_on_the_ground() {
    let recording = Recording { rules: 1, seed: 1, ticks: 1000, inputs: vec![(0, Input::Flap)] };
    let run = Run::<Flap>::replay(&recording).unwrap();
    assert_eq!((run.game().state(), run.game().outcome()), (State::Down, Some(Outcome::Lost)));
}
