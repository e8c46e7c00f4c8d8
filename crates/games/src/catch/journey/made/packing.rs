//! A made stage as bits. Players keep and send these, so what a format means never changes.

use super::bits::Writer;
use super::work::Made;
use crate::catch::journey::stage::{Emoji, Goal, Item, Items, Millis, Stage, Wave};

pub(super) const FORMAT: u32 = 1;
/// A time is counted in the first of these that it is a multiple of.
pub(super) const UNITS: [Millis; 3] = [100, 10, 1];

pub(super) fn pack(made: &Made) -> Vec<u8> {
    let mut packer = Packer { bits: Writer::default(), known: vec![None] };
    packer.bits.number(FORMAT, 3);
    packer.bits.number(made.rules.into(), 3);
    [made.name.first(), made.name.second()].into_iter().for_each(|word| packer.bits.number(word.into(), 5));
    packer.stage(&made.stage);
    packer.bits.digits
}

struct Packer {
    bits: Writer,
    /// The gap, and each item that has come so far. One that comes again is written as its place here.
    known: Vec<Option<Item>>,
}

impl Packer {
    fn stage(&mut self, stage: &Stage) {
        self.bits.number(stage.land as u32, 3);
        self.bits.number(stage.seed, 8);
        self.bits.number(stage.seconds, 7);
        self.goal(&stage.goal);
        stage.marks.into_iter().for_each(|mark| self.bits.number(mark, 5));
        self.list(&stage.waves, Self::wave);
        self.list(&stage.also, Self::wave);
        self.list(&stage.finale, Self::wave);
        self.bits.number(stage.quicken as u32, 3);
        self.list(stage.wind, |to, wind| {
            to.time(wind.every);
            to.bits.number(wind.strength as u32, 6);
        });
        self.list(stage.night, |to, night| [night.lit, night.dark].into_iter().for_each(|time| to.time(time)));
    }

    fn goal(&mut self, goal: &Goal) {
        match goal {
            Goal::Collect(wanted) => {
                self.bits.number(0, 3);
                self.list(wanted, |to, &emoji| to.emoji(emoji));
            }
            Goal::Score => self.bits.number(1, 3),
            Goal::Rescue => self.bits.number(2, 3),
            Goal::Combo => self.bits.number(3, 3),
            Goal::Recipe(menu) => {
                self.bits.number(4, 3);
                self.list(menu, |to, (dish, ingredients)| {
                    to.emoji(*dish);
                    to.items(ingredients);
                });
            }
            Goal::Boss { emoji, small, phases } => {
                self.bits.number(5, 3);
                self.emoji(*emoji);
                self.bits.flag(*small);
                self.list(phases, |to, phase| {
                    to.bits.number(phase.trick as u32, 3);
                    to.bits.number(phase.health, 4);
                    to.items(&phase.parts);
                    to.time(phase.pace);
                });
            }
        }
    }

    fn wave(&mut self, wave: &Wave) {
        self.items(&wave.of);
        self.bits.number(wave.shape as u32, 4);
        self.bits.number(wave.path as u32, 4);
        [wave.life, wave.step, wave.gap].into_iter().for_each(|time| self.time(time));
        self.bits.number(wave.times, 2);
        self.bits.flag(wave.shuffle);
        for place in [wave.lane, wave.depth] {
            self.list(place, |to, place| to.bits.number(place as u32, 7));
        }
    }

    fn items(&mut self, items: &Items) {
        self.bits.number(items.len() as u32, 4);
        let mut last = None;
        for &item in items.iter() {
            self.bits.flag(item == last);
            if item != std::mem::replace(&mut last, item) {
                let place = self.known.iter().position(|&known| known == item);
                self.bits.fixed(place.unwrap_or(self.known.len()) as u32, width_of(&self.known));
                if let (None, Some(new)) = (place, item) {
                    self.known.push(item);
                    self.emoji(new.emoji);
                    self.bits.fixed(new.mark as u32, 2);
                    self.bits.flag(new.is_clouded);
                }
            }
        }
    }

    fn emoji(&mut self, emoji: Emoji) {
        self.bits.number(emoji.index().into(), 7);
    }

    fn time(&mut self, time: Millis) {
        for unit in UNITS {
            self.bits.flag(time % unit == 0);
            if time % unit == 0 {
                return self.bits.number((time / unit) as u32, 6);
            }
        }
    }

    /// A 1 before each, and a 0 after the last.
    fn list<T>(&mut self, list: impl IntoIterator<Item = T>, write: impl Fn(&mut Self, T)) {
        for each in list {
            self.bits.flag(true);
            write(self, each);
        }
        self.bits.flag(false);
    }
}

/// Enough bits for any place among these, and for the one after the last.
pub(super) fn width_of(known: &[Option<Item>]) -> u32 {
    known.len().ilog2() + 1
}
