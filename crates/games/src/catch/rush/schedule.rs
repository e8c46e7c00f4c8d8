use super::flight::Placement;
use super::formation::{Formation, SINGLE, Slot};
use super::tuning::Phase;
use super::{Flight, Millis, Role, Tuning, Twist};
use crate::catch::{Emoji, Level};
use crate::{Dice, Seed, Stream};

/// Everything that a run will spawn. It follows from the seed alone, so two players of one seed see the same sky.
#[derive(Clone, Debug)]
pub(super) struct Schedule {
    pub twist: Option<Twist>,
    /// In order of birth, which is also that of their ids.
    pub flights: Vec<Flight>,
    /// One kind for each phase.
    gold: Vec<Emoji>,
}

impl Schedule {
    pub fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        let (twist, mut dice) = (Twist::of(seed), Dice::new(seed, Stream::Spawns));
        let mut kinds = Deck(Vec::new());
        let gold = tuning.phases.iter().map(|_| good(kinds.draw(tuning.gold, &mut dice))).collect();
        let schedule = Self { twist, flights: Vec::new(), gold };
        let mut dealer = Dealer { tuning, dice, schedule, fruit: Deck(Vec::new()), is_high: false };

        for (start, phase) in (0..).step_by(tuning.phase_length as usize).zip(tuning.phases) {
            dealer.deal_phase(start, phase);
        }
        if let Some(last) = tuning.phases.last() {
            tuning.finale.iter().for_each(|&(start, formation)| dealer.deal(formation, start, last));
        }
        let mut schedule = dealer.schedule;
        schedule.flights.sort_by_key(|flight| flight.born);
        (0..).zip(&mut schedule.flights).for_each(|(id, flight)| flight.id = id);
        schedule
    }

    pub fn gold_at(&self, phase: i32) -> Emoji {
        self.gold[(phase as usize).min(self.gold.len() - 1)]
    }
}

struct Dealer {
    tuning: &'static Tuning,
    dice: Dice,
    schedule: Schedule,
    fruit: Deck<i32>,
    /// Formations take turns at the two ends of the field, so that one arrives clear of the last.
    is_high: bool,
}

impl Dealer {
    fn deal_phase(&mut self, start: Millis, phase: &'static Phase) {
        let pool = if self.has(Twist::Feast) { self.tuning.large_formations } else { phase.pool };
        let mut shapes = Deck(Vec::new());
        let singles = phase.singles.iter().map(|&at| (at, &SINGLE));
        let mut all = Vec::from_iter(phase.formations.iter().map(|&at| (at, shapes.draw(pool, &mut self.dice))));
        all.extend(singles);
        all.sort_by_key(|&(at, _)| at);
        all.into_iter().for_each(|(at, formation)| self.deal(formation, start + at, phase));
    }

    fn deal(&mut self, formation: &'static Formation, start: Millis, phase: &Phase) {
        let tuning = self.tuning;
        let placement = self.place(formation, start);
        let mirror = self.dice.pick(&[-1, 1]);
        let fruit = good(self.fruit.draw(tuning.fruit, &mut self.dice));
        let danger = if self.has(Twist::Thorns) { u8::MAX } else { phase.danger };
        let first_gold = formation.slots.iter().position(|(slot, ..)| *slot == Slot::Gold).unwrap_or(0);
        let last_fruit = formation.slots.iter().rposition(|(slot, ..)| *slot == Slot::Fruit);

        for (index, &(slot, x, y)) in formation.slots.iter().enumerate() {
            let is_gilded = self.has(Twist::Gold) && (index == 0 || Some(index) == last_fruit);
            // It unfolds from its gold, which therefore comes on time.
            let born = start + index.abs_diff(first_gold) as Millis * tuning.motion.stagger;
            let (role, emoji, radius, born) = match slot {
                Slot::Spike(least) if danger < least => continue,
                Slot::Spike(_) => (Role::Spike, Emoji::Bad(self.dice.pick(tuning.spikes)), tuning.spike_radius, start),
                Slot::Fruit if !is_gilded => (Role::Fruit, fruit, tuning.fruit_radius, born),
                _ => (Role::Gold, self.schedule.gold_at(start / tuning.phase_length), tuning.gold_radius, born),
            };
            self.schedule.flights.push(Flight {
                id: 0,
                emoji,
                role,
                radius,
                born,
                exit: (start + phase.life).min(tuning.length()),
                leads_formation: index == first_gold && *formation != SINGLE,
                offset: (mirror * x * tuning.motion.radius / 100, y * tuning.motion.radius / 100),
                entrance: (role != Role::Spike).then_some(formation.entrance),
                placement,
            });
        }
    }

    fn place(&mut self, formation: &Formation, start: Millis) -> Placement {
        let motion = &self.tuning.motion;
        self.is_high ^= true;
        let [across, down] = [(); 2].map(|()| self.dice.within(30..=300));
        let way = self.dice.pick(&[-1, 1]);
        let anchor = match (*formation == SINGLE, self.is_high) {
            // A single keeps to a corner, away from the formations before and after it.
            (true, true) => (1000 - across / 3, down / 3),
            (true, false) => (across / 3, 1000 - down / 3),
            (false, true) => (1000 - across, down),
            (false, false) => (across, 1000 - down),
        };
        Placement {
            motion,
            start,
            anchor,
            extent: self.tuning.gold_radius + if *formation == SINGLE { motion.lift } else { motion.radius },
            tilt: self.dice.within(-formation.tilt..=formation.tilt),
            spin: way * (formation.spin + if self.has(Twist::Spin) { motion.twist_spin } else { 0 }),
            swing: if self.has(Twist::Breeze) { way * motion.swing } else { 0 },
            is_falling: self.has(Twist::Rain),
        }
    }

    fn has(&self, twist: Twist) -> bool {
        self.schedule.twist == Some(twist)
    }
}

/// Draws without putting back, so that nothing comes twice until all have come.
struct Deck<T>(Vec<T>);

impl<T: Copy> Deck<T> {
    fn draw(&mut self, all: &[T], dice: &mut Dice) -> T {
        if self.0.is_empty() {
            self.0.extend(all);
        }
        self.0.swap_remove(dice.below(self.0.len() as u32) as usize)
    }
}

fn good(level: i32) -> Emoji {
    Emoji::Good(Level::new(level))
}
