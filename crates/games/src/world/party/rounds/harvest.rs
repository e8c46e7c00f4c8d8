//! Harvest: bring fruit to your basket. Others' baskets can be raided, and a barge spills what a figure is carrying.

use super::toss::Toss;
use crate::world::party::{Deed, Event, Field, Minigame, Plan, Prop, PropPlace, Round};
use crate::world::{SEATS, SECOND, Seat, Spot, tenths};
use crate::{Fingerprint, Tick};

const BASKET: &str = "🧺";

pub static V1: Minigame =
    Minigame { name: "harvest", seconds: 75, is_for_teams: false, start: |field| Harvest::start(&NUMBERS_1, field) };
const NUMBERS_1: Numbers = Numbers {
    fruits: &["🍎", "🍐", "🍊", "🍇", "🍉"],
    crop: 7,
    ripening: (26, 10),
    spread: tenths(34),
    armful: 3,
    burden: 4,
    reach: tenths(7),
    basket_out: tenths(44),
    basket_reach: tenths(11),
    raid_gap: 14,
    spill: tenths(18),
};

pub static V2: Minigame = Minigame { seconds: 45, start: |field| Harvest::start(&NUMBERS_2, field), ..V1 };
const NUMBERS_2: Numbers = Numbers { ripening: (20, 10), basket_out: tenths(42), reach: tenths(8), ..NUMBERS_1 };

#[derive(Debug)]
struct Numbers {
    fruits: &'static [&'static str],
    /// No more ripen while this many lie about.
    crop: usize,
    /// Ticks from one fruit to the next: as a rule, and in the last ten seconds.
    ripening: (Tick, Tick),
    spread: i32,
    armful: usize,
    /// Each fruit slows its carrier by this percentage.
    burden: i32,
    reach: i32,
    basket_out: i32,
    basket_reach: i32,
    raid_gap: Tick,
    spill: i32,
}

#[derive(Clone, Debug)]
struct Harvest {
    numbers: &'static Numbers,
    loose: Vec<(&'static str, Toss)>,
    carried: [Vec<&'static str>; SEATS],
    baskets: [Vec<&'static str>; SEATS],
    /// Ticks until each can take from a basket again.
    raid_waits: [Tick; SEATS],
}

impl Harvest {
    fn start(numbers: &'static Numbers, field: &mut Field) -> Box<dyn Round> {
        let first = |seat| (field.dice.pick(numbers.fruits), Toss::lying(field.corner(seat, tenths(7))));
        let (loose, (carried, baskets, raid_waits)) = (Seat::ALL.map(first).into(), Default::default());
        Box::new(Self { numbers, loose, carried, baskets, raid_waits })
    }

    fn basket(&self, seat: Seat, field: &Field) -> Spot {
        field.corner(seat, self.numbers.basket_out)
    }

    fn has_room(&self, seat: Seat) -> bool {
        self.carried[seat.index()].len() < self.numbers.armful
    }

    fn ripen(&mut self, field: &mut Field) {
        let Numbers { fruits, crop, ripening: (usual, last), spread, .. } = *self.numbers;
        if self.loose.len() < crop && field.left.is_multiple_of(if field.left > 10 * SECOND { usual } else { last }) {
            let (fruit, distance) = (field.dice.pick(fruits), field.dice.within(spread / 4..=spread));
            self.loose.push((fruit, Toss::new(field.arena.centre(), distance, field)));
        }
    }

    fn pick_up(&mut self, field: &Field, events: &mut Vec<Event>) {
        for (emoji, mut toss) in std::mem::take(&mut self.loose) {
            match toss.offer(self.numbers.reach, field, |seat| self.has_room(seat)) {
                Some(seat) => {
                    self.carried[seat.index()].push(emoji);
                    field.tell(seat, Deed::Took { emoji, from: None }, events);
                }
                None => self.loose.push((emoji, toss)),
            }
        }
    }

    fn visit_baskets(&mut self, seat: Seat, field: &Field, events: &mut Vec<Event>) {
        let index = seat.index();
        self.raid_waits[index] = self.raid_waits[index].saturating_sub(1);
        let is_here = |&owner: &Seat| field.at(seat).is_within(self.numbers.basket_reach, self.basket(owner, field));
        let Some(owner) = Seat::ALL.into_iter().find(is_here).filter(|_| field.runner(seat).dizzy == 0) else { return };
        if owner == seat && !self.carried[index].is_empty() {
            field.tell(seat, Deed::Scored { points: self.carried[index].len() as u32 }, events);
            self.baskets[index].append(&mut self.carried[index]);
        } else if owner != seat
            && self.has_room(seat)
            && self.raid_waits[index] == 0
            && let Some(emoji) = self.baskets[owner.index()].pop()
        {
            self.carried[index].push(emoji);
            self.raid_waits[index] = self.numbers.raid_gap;
            field.tell(seat, Deed::Took { emoji, from: Some(owner) }, events);
        }
    }
}

impl Round for Harvest {
    fn scores(&self) -> [u32; SEATS] {
        self.baskets.each_ref().map(|basket| basket.len() as u32)
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(&(&self.loose, &self.carried, &self.baskets, self.raid_waits))
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        self.ripen(field);
        self.pick_up(field, events);
        for seat in field.seats() {
            self.visit_baskets(seat, field, events);
        }
    }

    fn barge(&mut self, _by: Seat, victim: Seat, field: &mut Field, events: &mut Vec<Event>) {
        self.fall(victim, field, events);
    }

    fn fall(&mut self, seat: Seat, field: &mut Field, _events: &mut Vec<Event>) {
        for fruit in self.carried[seat.index()].drain(..) {
            self.loose.push((fruit, Toss::new(field.at(seat), self.numbers.spill, field)));
        }
    }

    fn pace(&self, seat: Seat) -> i32 {
        100 - self.numbers.burden * self.carried[seat.index()].len() as i32
    }

    /// It goes for whatever is nearest: a fruit, a rival who is loaded, the leader's basket, or its own.
    fn plan(&self, seat: Seat, field: &Field) -> Plan {
        let (here, load, scores) = (field.at(seat), self.carried[seat.index()].len(), self.scores());
        let home = (here.distance(self.basket(seat, field)) * 2, Plan::GoTo(self.basket(seat, field)));
        if !self.has_room(seat) || load > 0 && field.left < 4 * SECOND {
            return home.1;
        }
        let rivals = field.rivals(seat).into_iter();
        let fruit = self.loose.iter().map(|(_, toss)| (here.distance(toss.to), Plan::GoTo(toss.to)));
        let loaded = rivals.clone().filter(|rival| self.carried[rival.index()].len() > load + 1);
        let muggings = loaded.map(|rival| (here.distance(field.at(rival)) * 2, Plan::Chase(rival)));
        let richest = rivals.max_by_key(|rival| scores[rival.index()]).filter(|rival| scores[rival.index()] > 2);
        let raid =
            richest.map(|rival| (here.distance(self.basket(rival, field)), Plan::GoTo(self.basket(rival, field))));
        let plans = fruit.chain(muggings).chain(raid).chain((load > 0).then_some(home));
        plans.min_by_key(|&(cost, _)| cost).map_or(Plan::GoTo(field.arena.centre()), |(_, plan)| plan)
    }

    fn props(&self, field: &Field) -> Vec<Prop> {
        let scores = self.scores();
        let basket = |owner| PropPlace::Base { at: self.basket(owner, field), owner, count: scores[owner.index()] };
        let carried =
            |by: Seat| self.carried[by.index()].iter().map(move |it| Prop::new(it, PropPlace::Carried { by }));
        let loose = self.loose.iter().map(|(fruit, toss)| Prop::new(fruit, toss.place()));
        let baskets = Seat::ALL.into_iter().map(|owner| Prop::new(BASKET, basket(owner)));
        baskets.chain(loose).chain(Seat::ALL.into_iter().flat_map(carried)).collect()
    }

    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        (!self.carried[seat.index()].is_empty()).then(|| self.basket(seat, field))
    }
}
