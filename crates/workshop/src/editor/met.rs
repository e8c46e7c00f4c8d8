//! What the editor keeps back until the player has met it in Journey.

use games::catch::journey::stage::{Emoji, Goal, Stage, Trick};

#[derive(Clone, Debug, Default)]
pub struct Met(Vec<Idea>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idea {
    SecondRow,
    Wind,
    Night,
    Recipe,
    Boss(Emoji),
    Trick(Trick),
}

impl Met {
    pub fn of(stages: impl IntoIterator<Item = Stage>) -> Self {
        let mut met = Self::default();
        stages.into_iter().for_each(|stage| met.meet(&stage));
        met
    }

    /// Whether the stage has nothing that is new to the player.
    pub fn covers(&self, stage: &Stage) -> bool {
        ideas(stage).all(|idea| self.has(idea))
    }

    pub(super) fn meet(&mut self, stage: &Stage) {
        self.add(ideas(stage));
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.add(other.0);
    }

    fn add(&mut self, ideas: impl IntoIterator<Item = Idea>) {
        for idea in ideas {
            if !self.has(idea) {
                self.0.push(idea);
            }
        }
    }

    pub(super) fn has(&self, idea: Idea) -> bool {
        self.0.contains(&idea)
    }

    /// In the order in which they were met, like the tricks.
    pub(super) fn bosses(&self) -> Vec<Emoji> {
        self.0.iter().filter_map(|idea| if let Idea::Boss(emoji) = *idea { Some(emoji) } else { None }).collect()
    }

    pub(super) fn tricks(&self) -> Vec<Trick> {
        self.0.iter().filter_map(|idea| if let Idea::Trick(trick) = *idea { Some(trick) } else { None }).collect()
    }
}

fn ideas(stage: &Stage) -> impl Iterator<Item = Idea> {
    let of_goal = match stage.goal {
        Goal::Recipe(_) => Some(Idea::Recipe),
        Goal::Boss { emoji, .. } => Some(Idea::Boss(emoji)),
        Goal::Collect(_) | Goal::Score | Goal::Rescue | Goal::Combo => None,
    };
    let second_row = stage.also.first().map(|_| Idea::SecondRow);
    let others = [of_goal, second_row, stage.wind.map(|_| Idea::Wind), stage.night.map(|_| Idea::Night)];
    others.into_iter().flatten().chain(stage.phases().iter().map(|phase| Idea::Trick(phase.trick)))
}
