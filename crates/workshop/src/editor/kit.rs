//! What a player has to build with.

use games::catch::Land;
use games::catch::journey;
use games::catch::journey::made::{Made, Name};
use games::catch::journey::stage::{Emoji, Goal, Role};

use super::card::CardRow;
use super::edit::GoalKind;
use super::met::{Idea, Met};

#[derive(Clone, Debug)]
pub(super) struct Kit {
    pub met: Met,
    pub dishes: Vec<Emoji>,
    /// Each with the first land that brings it.
    fruit: Vec<(Land, Emoji)>,
}

impl Kit {
    pub fn new(met: Met) -> Self {
        let mut kit = Self { met, dishes: Vec::new(), fruit: Vec::new() };
        for number in 1..=journey::MODE.stage_count() {
            let stage = Made::remix(number, Name::default()).stage;
            for item in stage.items().filter(|item| item.emoji.role() == Role::Fruit) {
                if kit.fruit.iter().all(|&(_, emoji)| emoji != item.emoji) {
                    kit.fruit.push((stage.land, item.emoji));
                }
            }
            if let Goal::Recipe(menu) = stage.goal {
                kit.dishes.extend(menu.iter().map(|&(dish, _)| dish));
            }
        }
        kit
    }

    /// Every land has some.
    pub fn fruit(&self, land: Land) -> Vec<Emoji> {
        self.fruit.iter().filter(|&&(home, _)| home == land).map(|&(_, emoji)| emoji).collect()
    }

    pub fn has_goal(&self, kind: GoalKind) -> bool {
        match kind {
            GoalKind::Recipe => self.met.has(Idea::Recipe),
            GoalKind::Boss => !self.met.bosses().is_empty(),
            GoalKind::Collect | GoalKind::Score | GoalKind::Rescue | GoalKind::Combo => true,
        }
    }

    pub fn has_row(&self, row: CardRow, goal: &Goal) -> bool {
        row.suits(goal) && (row != CardRow::Also || self.met.has(Idea::SecondRow))
    }
}
