use super::stage::{Condition, Goal, Stage};
use crate::catch::Land;
use crate::catch::journey::stage as live;

/// What a stage of version 1 has in place of marks.
#[derive(Clone, Debug)]
pub struct Terms {
    pub(super) goal: Goal,
    pub(super) conditions: [Condition; 2],
}

impl Stage {
    pub fn thaw(self, number: u32) -> (live::Stage, Terms) {
        let Self { seconds, goal, stars, waves, also, quicken, wind, night } = self;
        let terms = Terms { goal: goal.clone(), conditions: stars };
        let goal = match goal {
            Goal::Collect(wanted) => live::Goal::Collect(wanted.iter().map(|&(emoji, _)| emoji).collect()),
            Goal::Score(_) => live::Goal::Score,
            Goal::Survive => live::Goal::Rescue,
            Goal::Combo(_) => live::Goal::Combo,
            Goal::Recipe { menu, .. } => live::Goal::Recipe(menu),
            Goal::Boss { emoji, phases } => live::Goal::Boss { emoji, small: false, phases },
        };
        let (land, seed) = (Land::at(number), number);
        (
            live::Stage { land, seed, seconds, goal, marks: [0; 3], waves, also, finale: None, quicken, wind, night },
            terms,
        )
    }
}
