//! Compares ways of smoothing another player's figure, over a simulated line.

use std::fmt::Write;

use games::world::{SECOND, Seat, TILE};
use games::{Dice, Stream};
use net::Authority;
use net::Point;
use net::protocol::INTERVAL;
use net::roam::{Playout, Room};

const FRAME: f64 = 1.0 / 60.0;
const SECONDS: u32 = 600;
const SEAT: Seat = Seat::FIRST;

/// Where a bot is drawn on each frame, between snapshots that take 75 ± 20 ms to come. Cut wherever it respawns.
fn unsmoothed_paths() -> Vec<Vec<Point>> {
    let (mut room, mut dice) = (Room::new(1), Dice::new(1, Stream::Cosmetics));
    let mut playout = Playout::new(room.world().snapshot(), INTERVAL);
    let (mut paths, mut now) = (vec![Vec::<Point>::new()], 0.075);
    while room.world().tick < SECONDS * SECOND {
        (0..INTERVAL).for_each(|_| room.tick());
        let arrival = f64::from(room.world().tick) / f64::from(SECOND) + f64::from(dice.within(55..=95)) / 1000.0;
        while now < arrival {
            now += FRAME;
            playout.pass(FRAME * f64::from(SECOND));
            let at = playout.unfiltered(SEAT);
            match paths.last_mut() {
                Some(path) if path.last().is_none_or(|last| !last.is_a_leap_from(at)) => path.push(at),
                _ => paths.push(vec![at]),
            }
        }
        playout.push(room.world().snapshot());
    }
    paths
}

#[derive(Clone, Copy)]
pub enum Smoother {
    OneEuro,
    /// Closes this share of the gap on each frame.
    Lerp(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Figures {
    /// The mean distance behind the unsmoothed path, as time at its mean speed.
    pub lag_ms: f64,
    /// The root mean square of the change in velocity from frame to frame, in tiles a second.
    pub jitter: f64,
    /// The same, of only the frames on which the figure is slower than a walk.
    pub slow_jitter: f64,
}

impl Smoother {
    fn apply(self, path: &[Point]) -> Vec<Point> {
        let (mut last, mut filters) = (path[0], [path[0].x, path[0].y].map(Playout::filter));
        let smooth = |&at: &Point| {
            last = match self {
                Self::OneEuro => Point { x: filters[0].filter(at.x, FRAME), y: filters[1].filter(at.y, FRAME) },
                Self::Lerp(share) => last.along(last, at, share),
            };
            last
        };
        path.iter().map(smooth).collect()
    }

    fn measure(self, paths: &[Vec<Point>]) -> Figures {
        let distance = |a: Point, b: Point| (a.x - b.x).hypot(a.y - b.y) / f64::from(TILE);
        let (mut behind, mut travelled, mut jolts, mut slow_jolts) = (0.0, 0.0, Vec::new(), Vec::new());
        for path in paths {
            for (raw, drawn) in path.windows(3).zip(self.apply(path).windows(3)) {
                behind += distance(raw[2], drawn[2]);
                travelled += distance(raw[1], raw[2]);
                let jolt = distance(drawn[1].along(drawn[0], drawn[1], 1.0), drawn[2]) / FRAME;
                jolts.push(jolt);
                slow_jolts.extend((distance(raw[0], raw[2]) / 2.0 / FRAME < 1.0).then_some(jolt));
            }
        }
        let rms =
            |values: Vec<f64>| (values.iter().map(|value| value * value).sum::<f64>() / values.len() as f64).sqrt();
        Figures { lag_ms: 1000.0 * FRAME * behind / travelled, jitter: rms(jolts), slow_jitter: rms(slow_jolts) }
    }
}

pub fn table() -> String {
    let paths = unsmoothed_paths();
    let ours = Smoother::OneEuro.measure(&paths);
    let lerp_where = |is_enough: &dyn Fn(Figures) -> bool| {
        let mut shares = (1..=100).rev().map(|percent| Smoother::Lerp(f64::from(percent) / 100.0));
        shares.find(|lerp| is_enough(lerp.measure(&paths))).unwrap_or(Smoother::Lerp(1.0))
    };
    let rows = [
        ("none", Smoother::Lerp(1.0)),
        ("One Euro", Smoother::OneEuro),
        ("a lerp with the same lag", lerp_where(&|lerp| lerp.lag_ms >= ours.lag_ms)),
        ("a lerp as steady in all", lerp_where(&|lerp| lerp.jitter <= ours.jitter)),
        ("a lerp as steady near rest", lerp_where(&|lerp| lerp.slow_jitter <= ours.slow_jitter)),
    ];
    let mut table = String::from("| Smoothing | Lag | Jitter, in all | Jitter, near rest |\n|---|---|---|---|\n");
    for (name, smoother) in rows {
        let Figures { lag_ms, jitter, slow_jitter } = smoother.measure(&paths);
        writeln!(table, "| {name} | {lag_ms:.0} ms | {jitter:.2} | {slow_jitter:.2} |").ok();
    }
    table
}
