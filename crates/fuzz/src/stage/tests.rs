//! A short, fixed share of the fuzzer's work, and the stages at the limits that it would be slow to find.

use std::ops::RangeInclusive;

use games::catch::Land;
use games::catch::journey::made::Name;
use games::catch::journey::stage::limits::*;
use games::catch::journey::stage::{
    Emoji, Goal, Item, Items, Mark, Night, Path, Phase, Shape, Stage, Trick, Wave, Wind,
};

use super::*;

const ROUNDS: u32 = 600;

struct Maker {
    dice: Dice,
    /// Few, so that a stage can be all of one awkward thing.
    kinds: Vec<Item>,
}

impl Maker {
    fn new(seed: u32) -> Self {
        let mut dice = Dice::new(seed, Stream::Terrain);
        let emoji =
            ["🍓", "🍓", "🍌", "🍌", "🥥", "💀", "🧨", "📦", "🚀", "🐌", "🪲", "🧊"].map(|it| Emoji::of(it).unwrap());
        let kind = |_| Item { emoji: dice.pick(&emoji), mark: dice.pick(&Mark::ALL), is_clouded: dice.percent(10) };
        let kinds = (0..=seed % 4).map(kind).chain([Item::plain(emoji[0])]).collect();
        Self { dice, kinds }
    }

    /// Half the time it is at one end.
    fn within<T: Copy + TryInto<i32> + TryFrom<i32>>(&mut self, range: RangeInclusive<T>) -> T {
        let [least, most] = [*range.start(), *range.end()].map(|end| end.try_into().ok().unwrap());
        let [any, low] = [most, least + (most - least) / 10].map(|most| self.dice.within(least..=most));
        self.dice.pick(&[least, most, any, low]).try_into().ok().unwrap()
    }

    fn several<T>(&mut self, count: RangeInclusive<usize>, make: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.within(count)).map(|_| make(self)).collect()
    }

    fn perhaps<T>(&mut self, make: impl Fn(&mut Self) -> T) -> Option<T> {
        self.dice.percent(40).then(|| make(self))
    }

    fn item(&mut self) -> Item {
        self.dice.pick(&self.kinds)
    }

    fn items(&mut self, count: RangeInclusive<usize>) -> Items {
        Items(self.several(count, |it| it.dice.percent(90).then(|| it.item())))
    }

    fn wave(&mut self) -> Wave {
        Wave {
            of: self.items(WAVE_SIZE),
            shape: self.dice.pick(&Shape::ALL),
            path: self.dice.pick(&Path::ALL),
            life: self.within(LIFE),
            step: self.within(STEP),
            gap: self.within(GAP),
            times: self.within(TIMES),
            shuffle: self.dice.percent(30),
            lane: self.perhaps(|it| it.within(PLACE)),
            depth: self.perhaps(|it| it.within(PLACE)),
        }
    }

    fn phase(&mut self) -> Phase {
        let trick = self.dice.pick(&Trick::ALL);
        Phase { trick, health: self.within(HEALTH), parts: self.items(PARTS), pace: self.within(PACE) }
    }

    fn stage(&mut self) -> Stage {
        let goal = match self.dice.below(9) {
            0 => Goal::Collect(self.several(KINDS, |it| it.item().emoji)),
            1 => Goal::Score,
            2 => Goal::Rescue,
            3 => Goal::Combo,
            4 => Goal::Recipe(self.several(DISHES, |it| (it.item().emoji, it.items(INGREDIENTS)))),
            _ => Goal::Boss {
                emoji: self.item().emoji,
                small: self.dice.percent(50),
                phases: self.several(PHASES, Self::phase),
            },
        };
        let has_boss = matches!(goal, Goal::Boss { .. });
        Stage {
            land: self.dice.pick(&Land::ALL),
            seed: self.dice.raw(),
            seconds: self.within(if has_boss { BOSS_SECONDS } else { SECONDS }),
            goal,
            marks: [0; 3],
            waves: self.several(usize::from(!has_boss)..=MOST_WAVES / 2, Self::wave),
            also: self.several(0..=MOST_WAVES / 2, Self::wave),
            finale: (!has_boss).then(|| self.wave()),
            quicken: self.within(QUICKEN),
            wind: self.perhaps(|it| Wind { every: it.within(GUST_EVERY), strength: it.within(GUST_STRENGTH) }),
            night: self.perhaps(|it| Night { lit: it.within(LIGHT), dark: it.within(LIGHT) }),
        }
    }
}

#[test]
fn a_stage_at_the_limits_is_accepted_just_if_it_is_valid_and_then_plays() {
    let is_played = |&seed: &u32| {
        let made = Made::new(Name::from_seed(seed), Maker::new(seed).stage().design());
        let is_played = exercise(made.code().as_bytes());
        assert_eq!(is_played, made.check().is_ok(), "{made:?}");
        is_played
    };
    let played = (0..ROUNDS).filter(is_played).count();
    assert!(played > ROUNDS as usize / 10);
}

#[test]
fn a_sample_with_a_few_bytes_changed_is_refused_or_plays() {
    let (samples, mut dice) = (samples(), Dice::new(1, Stream::Terrain));
    let is_played = |&round: &u32| {
        let mut bytes = samples[round as usize % samples.len()].clone();
        for _ in 0..=round % 3 {
            let place = dice.below(bytes.len() as u32) as usize;
            bytes[place] = dice.raw() as u8;
        }
        exercise(&bytes)
    };
    let played = (0..ROUNDS).filter(is_played).count();
    assert!(played > ROUNDS as usize / 20);
}
