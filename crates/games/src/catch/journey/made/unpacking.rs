//! Reads what [`pack`](super::packing::pack) writes, in the same order.

use super::bits::Reader;
use super::name::Name;
use super::packing::{FORMAT, UNITS, width_of};
use super::work::Made;
use crate::catch::Land;
use crate::catch::journey::stage::{
    Emoji, Goal, Item, Items, Mark, Millis, Night, Path, Phase, Shape, Stage, Trick, Wave, Wind,
};

/// `None` if it has something that this release does not know. What it gives has yet to be checked.
pub(super) fn unpack(digits: &[u8]) -> Option<Made> {
    let mut from = Unpacker { bits: Reader::new(digits), known: vec![None] };
    from.bits.number(3).filter(|&format| format == FORMAT)?;
    let rules = from.byte(3).filter(|&rules| rules <= Made::NEWEST_RULES)?;
    Some(Made { rules, name: Name::new(from.byte(5)?, from.byte(5)?)?, stage: from.stage()? })
}

struct Unpacker<'a> {
    bits: Reader<'a>,
    known: Vec<Option<Item>>,
}

impl Unpacker<'_> {
    fn stage(&mut self) -> Option<Stage> {
        Some(Stage {
            land: self.one_of(&Land::ALL, 3)?,
            seed: self.bits.number(8)?,
            seconds: self.bits.number(7)?,
            goal: self.goal()?,
            marks: [self.bits.number(5)?, self.bits.number(5)?, self.bits.number(5)?],
            waves: self.list(Self::wave)?,
            also: self.list(Self::wave)?,
            finale: self.list(Self::wave)?.pop(),
            quicken: self.signed(3)?,
            wind: self.list(|from| Some(Wind { every: from.time()?, strength: from.signed(6)? }))?.pop(),
            night: self.list(|from| Some(Night { lit: from.time()?, dark: from.time()? }))?.pop(),
        })
    }

    fn goal(&mut self) -> Option<Goal> {
        Some(match self.bits.number(3)? {
            0 => Goal::Collect(self.list(Self::emoji)?),
            1 => Goal::Score,
            2 => Goal::Rescue,
            3 => Goal::Combo,
            4 => Goal::Recipe(self.list(|from| Some((from.emoji()?, from.items()?)))?),
            5 => Goal::Boss { emoji: self.emoji()?, small: self.bits.flag()?, phases: self.list(Self::phase)? },
            _ => return None,
        })
    }

    fn phase(&mut self) -> Option<Phase> {
        Some(Phase {
            trick: self.one_of(&Trick::ALL, 3)?,
            health: self.bits.number(4)?,
            parts: self.items()?,
            pace: self.time()?,
        })
    }

    fn wave(&mut self) -> Option<Wave> {
        Some(Wave {
            of: self.items()?,
            shape: self.one_of(&Shape::ALL, 4)?,
            path: self.one_of(&Path::ALL, 4)?,
            life: self.time()?,
            step: self.time()?,
            gap: self.time()?,
            times: self.bits.number(2)?,
            shuffle: self.bits.flag()?,
            lane: self.list(|from| from.signed(7))?.pop(),
            depth: self.list(|from| from.signed(7))?.pop(),
        })
    }

    fn items(&mut self) -> Option<Items> {
        let (mut items, mut last) = (Items::default(), None);
        for _ in 0..self.bits.number(4)? {
            if !self.bits.flag()? {
                let place = self.bits.fixed(width_of(&self.known))? as usize;
                if place == self.known.len() {
                    let (emoji, mark) = (self.emoji()?, Mark::ALL[self.bits.fixed(2)? as usize]);
                    self.known.push(Some(Item { emoji, mark, is_clouded: self.bits.flag()? }));
                }
                last = *self.known.get(place)?;
            }
            items.push(last);
        }
        Some(items)
    }

    fn emoji(&mut self) -> Option<Emoji> {
        Emoji::at(self.byte(7)?)
    }

    fn time(&mut self) -> Option<Millis> {
        let unit = UNITS.into_iter().find(|_| self.bits.flag() == Some(true))?;
        self.signed(6)?.checked_mul(unit)
    }

    fn list<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut list = Vec::new();
        while self.bits.flag()? {
            list.push(read(self)?);
        }
        Some(list)
    }

    fn one_of<T: Copy>(&mut self, all: &[T], width: u32) -> Option<T> {
        all.get(self.bits.number(width)? as usize).copied()
    }

    fn byte(&mut self, width: u32) -> Option<u8> {
        self.bits.number(width)?.try_into().ok()
    }

    fn signed(&mut self, width: u32) -> Option<i32> {
        self.bits.number(width).map(u32::cast_signed)
    }
}
