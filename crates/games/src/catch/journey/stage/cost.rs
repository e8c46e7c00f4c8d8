//! How much work a stage can be for a device. That goes by the emoji in the air, each of which is moved and drawn.

use super::item::{Item, Items};
use super::offspring::{IN_THE_LIGHT, SHOWER, SHOWER_LIFE, SHOWER_STEP, SMALL_LIFE, SMALL_ONES, THROWN_LIFE};
use super::palette::Role;
use super::plan::{Phase, Stage, Trick};
use super::wave::{Millis, Wave};

/// Bringing an emoji is work too, so one that is gone sooner still counts for this long.
const SHORTEST_STAY: Millis = 3000;
/// What 🧊 can add to a life.
const FROST: Millis = 3500;
/// What a continue can add to the clock.
const OVERTIME: Millis = 10_000;
/// Of a trick, for a player who cuts each opening short.
const SHORTEST_ROUND: Millis = 2300;
/// The sky is counted this often.
const LOOK: Millis = 100;

/// By how many the emoji in the air grow from each look to the next.
struct Sky(Vec<i32>);

impl Stage {
    /// The most emoji that it can have in the air at once, whatever the player catches or leaves. It counts generously.
    pub fn cost(&self) -> u32 {
        if self.check_numbers().is_err() {
            return u32::MAX;
        }
        let has = |role| self.items().any(|item| item.role() == role);
        let clock = self.seconds as Millis * 1000 + OVERTIME;
        let end = if has(Role::Rocket) { 2 * clock } else { clock };
        let frost = if has(Role::Ice) { FROST } else { 0 };
        let [mut sky, mut parcels] = [(); 2].map(|()| Sky(vec![0; (end / LOOK) as usize]));
        for (start, wave) in self.comings(&self.waves, end).chain(self.comings(&self.also, end)) {
            self.deal(wave, start, frost, &mut sky, &mut parcels);
        }
        let waves = sky.fullest();
        // The sky is swept clear for the finale, except of what 🐌 has delayed or 📦 has yet to drop.
        let late = if has(Role::Snail) { waves } else { parcels.fullest() * (SHOWER - 1) };
        let finale = self.finale.as_ref().map_or(0, |wave| late + brood(&wave.of));
        (waves + of_boss(self.phases(), frost)).max(finale) as u32
    }

    fn deal(&self, wave: &Wave, start: Millis, frost: Millis, sky: &mut Sky, parcels: &mut Sky) {
        let life = self.quickened(wave.life, start).max(SHORTEST_STAY) + frost;
        let start_of = |index| start + self.quickened(wave.delay(index), start);
        let last = (0..wave.count()).map(start_of).max().unwrap_or(start);
        for (index, item) in (0..).zip(wave.of.iter()) {
            // Where they are shuffled, any of them may come at any place.
            if item.is_some() || wave.is_shuffled() {
                sky.add(1, start_of(index), start_of(index) + life);
            }
            if let Some((count, stay)) = item.and_then(offspring) {
                let (from, to) = if wave.is_shuffled() { (start, last) } else { (start_of(index), start_of(index)) };
                parcels.add(item.is_some_and(|item| item.role() == Role::Parcel).into(), from, to + life);
                sky.add(count - 1, from, to + life);
                sky.add(count, to + life, to + life + stay + frost);
            }
        }
    }
}

impl Sky {
    fn add(&mut self, count: i32, from: Millis, to: Millis) {
        for (time, change) in [(from, count), (to + LOOK - 1, -count)] {
            if let Some(growth) = self.0.get_mut((time / LOOK) as usize) {
                *growth += change;
            }
        }
    }

    fn fullest(&self) -> i32 {
        let counts = self.0.iter().scan(0, |count, growth| {
            *count += growth;
            Some(*count)
        });
        counts.max().unwrap_or(0)
    }
}

/// How many come out of it, and how long after its catch the last is gone.
fn offspring(item: Item) -> Option<(i32, Millis)> {
    match item.role() {
        Role::Big => Some((SMALL_ONES, SMALL_LIFE)),
        Role::Parcel => Some((SHOWER, SHOWER_LIFE + SHOWER * SHOWER_STEP)),
        _ => None,
    }
}

/// The most that these can become.
fn brood(items: &Items) -> i32 {
    items.items().map(|item| offspring(item).map_or(1, |(count, _)| count)).sum()
}

/// The end of a phase takes only its last round's parts away.
fn of_boss(phases: &[Phase], frost: Millis) -> i32 {
    let counts = phases.iter().scan(0, |left_over, phase| {
        let parts = of_phase(phase, frost);
        Some(1 + parts + std::mem::replace(left_over, parts - phase.parts.items().count() as i32))
    });
    counts.max().unwrap_or(0)
}

/// Its parts, with whatever is left from earlier rounds of its trick.
fn of_phase(phase: &Phase, frost: Millis) -> i32 {
    let life = frost
        + match phase.trick {
            Trick::Throw => THROWN_LIFE,
            Trick::Hide => IN_THE_LIGHT + phase.pace,
            // These end with their round.
            Trick::Crawl | Trick::Steal | Trick::Split => 0,
        };
    let rounds = |stay: Millis| 1 + stay / SHORTEST_ROUND;
    let of_part = |item| offspring(item).map_or(rounds(life), |(count, stay)| count * rounds(life + stay));
    phase.parts.items().map(of_part).sum()
}
