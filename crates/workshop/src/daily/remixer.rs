//! Puts a day's stage together. Its cast, theme, family of waves and twist each go round a list, and no two lists have
//! a common factor in their lengths. So each of them changes daily, and they come together again only after 25 years.

use games::catch::journey::made::Made;
use games::catch::journey::stage::{Goal, Item, Items, Mark, Millis, Phase, Role, Stage, Wave};
use games::{Day, Dice, Stream};

use super::casts::{CASTS, Cast};
use super::marks::marks;
use super::patterns::{FAMILIES, FINALES, FRIENDS, Pattern, SHOOTING_STAR, TRICKS};
use super::twists::Twist;
use crate::naming::name_of;

/// The version of Journey's rules that the marks were fitted to.
const RULES: u8 = 2;
const SECONDS: u32 = 40;
const BOSS_SECONDS: u32 = 120;
/// The time that a wave leaves for each of its emoji.
const BEAT: Millis = 470;
/// From one friend or shooting star to the next.
const SIDE_BEAT: Millis = 4800;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Theme {
    CollectOne,
    Rescue,
    Boss,
    CollectAll,
    Combo,
    Recipe,
    Score,
}

/// From Thursday, as days are counted, so the boss comes on Saturday.
const WEEK: [Theme; 7] =
    [Theme::CollectOne, Theme::Rescue, Theme::Boss, Theme::CollectAll, Theme::Combo, Theme::Recipe, Theme::Score];

struct Remixer {
    day: Day,
    cast: Cast,
    theme: Theme,
    twist: Twist,
    dice: Dice,
}

/// Its top mark is its medal.
pub fn remix(day: Day) -> Made {
    let (cast, theme, twist) = (Cast::new(on(day, &CASTS)), on(day, &WEEK), on(day, &Twist::ALL));
    // A shower of one ingredient would be all out of turn.
    let twist = if (theme, twist) == (Theme::Recipe, Twist::Parcels) { Twist::Calm } else { twist };
    let mut remixer = Remixer { day, cast, theme, twist, dice: Dice::new(day, Stream::Seeds) };
    let stage = remixer.stage();
    let adjectives = if theme == Theme::Boss { &["brave", "royal", "wild", "tricky"] } else { twist.adjectives() };
    let name = name_of([remixer.dice.pick(adjectives), remixer.dice.pick(&remixer.cast.nouns)]);
    Made { rules: RULES, name, stage: Stage { marks: marks(&stage), ..stage } }
}

fn on<T: Copy>(day: Day, list: &[T]) -> T {
    list[day as usize % list.len()]
}

impl Remixer {
    fn stage(&mut self) -> Stage {
        let mut stage = Stage {
            land: self.cast.land,
            seed: self.day,
            seconds: BOSS_SECONDS,
            goal: self.goal(),
            marks: [0; 3],
            waves: Vec::new(),
            also: Vec::new(),
            finale: None,
            quicken: 0,
            wind: None,
            night: None,
        };
        if self.theme != Theme::Boss {
            let side = if self.theme == Theme::Rescue { on(self.day, &FRIENDS) } else { SHOOTING_STAR };
            stage.also.push(Wave { times: 2, ..side.wave(self.items(side.0), SIDE_BEAT) });
            (stage.seconds, stage.waves, stage.finale) = (SECONDS, self.waves(), Some(self.finale()));
            self.twist.set_weather(&mut stage);
        }
        stage
    }

    fn goal(&mut self) -> Goal {
        let Cast { fruit, dish, boss, .. } = self.cast;
        match self.theme {
            Theme::CollectOne => Goal::Collect(vec![fruit[0]]),
            Theme::CollectAll => Goal::Collect(fruit.into()),
            Theme::Rescue => Goal::Rescue,
            Theme::Combo => Goal::Combo,
            Theme::Score => Goal::Score,
            Theme::Recipe => Goal::Recipe(vec![(dish, fruit.map(Item::plain).into_iter().collect())]),
            Theme::Boss => {
                let tricks = self.some_of(&TRICKS, 3).into_iter();
                let phase = |(trick, parts, least_health, pace): (_, _, u32, _)| Phase {
                    trick,
                    health: self.dice.below(3) + least_health,
                    parts: self.items(parts),
                    pace,
                };
                Goal::Boss { emoji: boss, small: false, phases: tricks.map(phase).collect() }
            }
        }
    }

    /// Three of the day's family, and a guest from another.
    fn waves(&mut self) -> Vec<Wave> {
        let mut patterns = self.some_of(&on(self.day, &FAMILIES), 3);
        let others = FAMILIES.len() as u32 - 1;
        let guests = on(self.day % FAMILIES.len() as u32 + 1 + self.dice.below(others), &FAMILIES);
        patterns.push(self.dice.pick(&guests));
        patterns.into_iter().enumerate().map(|(index, pattern)| self.wave(pattern, index)).collect()
    }

    fn wave(&self, pattern: Pattern, index: usize) -> Wave {
        let mut of = self.items(pattern.0);
        if let Some(item) = pattern.0.find('?').and_then(|slot| of[slot].as_mut()) {
            *item = self.twist.item(*item, index);
        }
        if matches!(self.theme, Theme::Recipe | Theme::CollectAll) {
            let fruit = of.iter_mut().flatten().filter(|item| matches!(item.role(), Role::Fruit | Role::Big));
            fruit.zip(self.cast.fruit.iter().cycle()).for_each(|(item, &emoji)| item.emoji = emoji);
        }
        let burst = of.items().filter(|item| item.role() == Role::Big).count() * 2;
        let length = (of.len() + burst) as Millis * BEAT;
        pattern.wave(of, length)
    }

    /// All of it is gold. After a recipe it is a feast of the dish.
    fn finale(&mut self) -> Wave {
        let pattern = self.dice.pick(&FINALES);
        let gilded = |item: Item| {
            let emoji = if self.theme == Theme::Recipe { self.cast.dish } else { item.emoji };
            Item { emoji, mark: Mark::Gold, ..item }
        };
        let wave = pattern.wave(self.items(pattern.0).items().map(gilded).collect(), SIDE_BEAT);
        Wave { lane: Some(50), depth: Some(46), ..wave }
    }

    fn items(&self, letters: &str) -> Items {
        letters.chars().map(|letter| self.cast.item(letter)).collect()
    }

    /// All different, in any order.
    fn some_of<T: Copy>(&mut self, list: &[T], count: usize) -> Vec<T> {
        let mut left = list.to_vec();
        (0..count).map(|_| left.swap_remove(self.dice.below(left.len() as u32) as usize)).collect()
    }
}
