use std::fmt::Write;

use games::world::roam::{HEIGHT, Happening, Thing, WIDTH, Weapon};
use games::world::{SEATS, SECOND, Seat, Spot, TILE};
use games::{Seed, Tick};
use net::Authority;
use net::protocol::{Batch, Command};
use net::roam::Room;

const HOUR: Tick = 3600 * SECOND;

#[derive(Clone, Copy, Debug, Default)]
pub struct Career {
    pub meals: u32,
    pub hunts: u32,
    pub knock_outs: u32,
    pub falls: u32,
    /// The longest that it stayed within a tile of one spot, on its feet.
    pub longest_still: Tick,
}

/// An hour of four bots.
#[derive(Debug, Default)]
pub struct Census {
    pub careers: [Career; SEATS],
    knock_outs_by_weapon: [u32; Weapon::ALL.len()],
}

impl Census {
    pub fn take(seed: Seed) -> Self {
        let (mut room, mut census) = (Room::new(seed), Self::default());
        let mut anchors = [(Spot::default(), 0); SEATS];
        for tick in 1..=HOUR {
            room.tick();
            room.take_events().into_iter().for_each(|event| census.note(event.seat, event.what));
            for (seat, (anchor, since)) in Seat::ALL.into_iter().zip(&mut anchors) {
                let (figure, career) = (room.world().figure(seat), &mut census.careers[seat.index()]);
                if !figure.status.is_standing() || !figure.body.at.is_within(TILE, *anchor) {
                    (*anchor, *since) = (figure.body.at, tick);
                }
                career.longest_still = career.longest_still.max(tick - *since);
            }
        }
        census
    }

    pub fn percent_of_knock_outs(&self, weapon: Weapon) -> f64 {
        100.0 * f64::from(self.knock_outs_by_weapon[weapon as usize])
            / f64::from(self.knock_outs_by_weapon.iter().sum::<u32>())
    }

    fn note(&mut self, seat: Seat, what: Happening) {
        let career = &mut self.careers[seat.index()];
        match what {
            Happening::Took { thing: Thing::Food(_), .. } => career.meals += 1,
            Happening::Hunted { .. } => career.hunts += 1,
            Happening::KnockedOut { blow, .. } => {
                career.falls += 1;
                self.careers[blow.by.index()].knock_outs += 1;
                self.knock_outs_by_weapon[blow.weapon as usize] += 1;
            }
            _ => {}
        }
    }
}

/// A player stands where they came in, or first walks to the nearest corner. How long until a bot lands a blow?
pub fn seconds_to_find_idler(seed: Seed, hides: bool) -> f64 {
    let mut room = Room::new(seed);
    let seat = room.join().expect("a new room has seats");
    let start = room.world().figure(seat).body.at;
    let side = |value: i16, size: i32| if i32::from(value) < size / 2 { 0 } else { size };
    let hideout = if hides { Spot::new(side(start.x, WIDTH), side(start.y, HEIGHT)) } else { start };
    loop {
        let (world, mut command) = (room.world(), Command::default());
        let (at, tick) = (world.figure(seat).body.at, world.tick);
        command.controls.walk = (!at.is_within(TILE * 6 / 10, hideout)).then(|| world.map.way(at, hideout));
        room.receive(seat, &Batch { first: tick + 1, seen: tick, commands: vec![command] });
        room.tick();
        let is_hurt =
            room.take_events().iter().any(|event| event.seat == seat && matches!(event.what, Happening::Hurt(_)));
        if is_hurt || tick == HOUR {
            return f64::from(tick) / f64::from(SECOND);
        }
    }
}

pub(super) fn table(seeds: u32) -> String {
    let all = Vec::from_iter((1..=seeds).map(Census::take));
    let mut table = String::from("| In an hour | Least | Median | Most |\n|---|---|---|---|\n");
    let mut row = |name: &str, decimals: usize, values: Vec<f64>| {
        let [least, median, most] = [0, 50, 100].map(|percent| percentile(values.iter().copied(), percent));
        writeln!(table, "| {name} | {least:.decimals$} | {median:.decimals$} | {most:.decimals$} |").ok();
    };
    let per_bot = |figure: fn(&Career) -> f64| all.iter().flat_map(|census| &census.careers).map(figure).collect();
    row("Meals, per bot", 0, per_bot(|career| career.meals.into()));
    row("Hunts, per bot", 0, per_bot(|career| career.hunts.into()));
    row("Knock-outs scored, per bot", 0, per_bot(|career| career.knock_outs.into()));
    row("Times knocked out, per bot", 0, per_bot(|career| career.falls.into()));
    row(
        "Longest within a tile of one spot, s",
        1,
        per_bot(|career| f64::from(career.longest_still) / f64::from(SECOND)),
    );
    for weapon in Weapon::ALL {
        let shares = all.iter().map(|census| census.percent_of_knock_outs(weapon)).collect();
        row(&format!("{weapon:?}, % of knock-outs"), 0, shares);
    }
    table
}

/// The value that `percent` of them do not exceed.
pub(super) fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}
