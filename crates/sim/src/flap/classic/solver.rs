//! A solver for Classic. It shows that every sequence of gaps can be flown at a rate that a thumb can manage.

use std::collections::BTreeSet;

use arcade::{Control, Stamped};
use games::GameId;
use games::flap::classic::Flap;
use games::flap::{Input, State};
use games::{Game, Run, Seed, Tick};

use crate::trace::Trace;

/// 7.5 flaps a second at most.
const QUICKEST_FLAP: Tick = 10;

#[derive(Clone)]
struct Attempt {
    game: Flap,
    tick: Tick,
    flaps: usize,
    last_flap: Tick,
}

/// The ticks on which to flap in order to pass `pipes` pairs, or `None` if there is no way.
pub fn solve(seed: Seed, pipes: u64) -> Option<Vec<Tick>> {
    let start = Attempt { game: Run::<Flap>::new(seed).game().clone(), tick: 0, flaps: 0, last_flap: 0 };
    let mut untried = vec![(start, true)];
    let (mut seen, mut flaps, mut events) = (BTreeSet::new(), Vec::new(), Vec::new());

    while let Some((mut attempt, should_flap)) = untried.pop() {
        flaps.truncate(attempt.flaps);
        if should_flap {
            attempt.game.apply(Input::Flap, &mut events);
            flaps.push(attempt.tick);
            (attempt.flaps, attempt.last_flap) = (flaps.len(), attempt.tick);
        }
        attempt.game.step(&mut events);
        attempt.tick += 1;
        events.clear();

        if attempt.game.score() >= pipes {
            return Some(flaps);
        }
        // Heights are rounded for this purpose only, which prunes near-repeats. A flight found is still exact.
        let bird = attempt.game.bird;
        if attempt.game.state == State::Flying && seen.insert((attempt.tick, bird.y / 3000, bird.speed)) {
            let is_low = is_low(&attempt.game);
            if attempt.tick - attempt.last_flap >= QUICKEST_FLAP {
                untried.extend([(attempt.clone(), !is_low), (attempt, is_low)]);
            } else {
                untried.push((attempt, false));
            }
        }
    }
    None
}

/// The solver's first guess: flap when near the bottom of the next gap.
fn is_low(game: &Flap) -> bool {
    let rules = game.tuning;
    let next = game.pipes.iter().find(|pipe| pipe.x + rules.pipe_width + rules.radius > rules.bird_x);
    next.is_some_and(|pipe| game.bird.y > pipe.gap_top + rules.gap - 2 * rules.radius)
}

/// Plays these flaps, and then lets the bird drop.
pub fn fly(seed: Seed, flaps: &[Tick]) -> Run<Flap> {
    let mut run = Run::new(seed);
    for &tick in flaps {
        run.advance_to(tick);
        run.apply(Input::Flap);
    }
    run.advance_to(Tick::MAX);
    run
}

pub fn trace(seed: Seed, pipes: u64) -> Trace {
    let flaps = solve(seed, pipes).unwrap_or_default();
    // The first press starts the clock. The others land at varied moments within their ticks.
    let at = |tick: Tick| {
        (f64::from(tick) + f64::from(tick % 9 + tick.min(1)) / 10.0) * 1000.0 / f64::from(Flap::TICKS_PER_SECOND)
    };
    let presses = flaps.iter().map(|&tick| Stamped { at: at(tick), input: arcade::Input::Control(Control::Primary) });
    Trace::new(GameId::Flap, &fly(seed, &flaps), presses)
}
