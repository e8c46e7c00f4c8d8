//! How version 1 judges a stage: it ends as soon as its goal is met, and two conditions give the other stars. Its other
//! differences are numbers in its [`Tuning`](super::Tuning). Released: what this does may not change.

mod stage;
mod terms;

pub(super) use self::stage::Stage;
use self::stage::{Condition, Goal};
pub(super) use self::terms::Terms;
use super::stage::{Emoji, Items, Night, Phase, Wave, Wind};
use super::{Journey, Meter, SECOND};
use crate::Outcome;

impl Terms {
    /// Its one mark is the goal.
    pub fn meter(&self, game: &Journey) -> Meter {
        let (value, target) = match self.goal {
            Goal::Collect(ref wanted) => wanted.iter().fold((0, 0), |(value, target), &(emoji, count)| {
                (value + game.count(emoji.character()).min(count), target + count)
            }),
            Goal::Score(target) => (game.score, target),
            Goal::Survive => (game.stage.seconds.saturating_sub(game.seconds_left()), game.stage.seconds),
            Goal::Combo(target) => (game.combo.length, target),
            Goal::Recipe { dishes, .. } => (game.dishes, dishes),
            Goal::Boss { .. } => (game.damage(), game.stage.boss_health()),
        };
        Meter { value: value.min(target), marks: vec![target], stars: (value >= target).into() }
    }

    pub fn outcome(&self, game: &Journey) -> Option<Outcome> {
        match self.meter(game).stars {
            _ if game.hearts == 0 => Some(Outcome::Lost),
            0 => (game.ticks_left() == 0).then_some(Outcome::Lost),
            _ => Some(Outcome::Won),
        }
    }

    /// Of a stage that is cleared.
    pub fn stars(&self, game: &Journey) -> u8 {
        let is_met = |condition: &&Condition| match **condition {
            Condition::Unhurt => !game.is_hurt,
            Condition::Spare(target) => game.spare_seconds() >= target,
            Condition::Score(target) => game.score >= target,
            Condition::Combo(target) => game.combo.longest >= target,
            Condition::Catch(emoji, target) => game.count(emoji.character()) >= target,
        };
        1 + self.conditions.iter().filter(is_met).count() as u8
    }

    pub fn has_enough(&self, game: &Journey, emoji: &str) -> bool {
        let is_met = |&(wanted, count): &(Emoji, u32)| wanted.character() == emoji && game.count(emoji) >= count;
        matches!(&self.goal, Goal::Collect(wanted) if wanted.iter().any(is_met))
    }

    /// Where the goal is to outlast the clock, a continue's seconds come off it.
    pub fn shortened_deadline(&self, game: &Journey) -> Option<crate::Tick> {
        matches!(self.goal, Goal::Survive)
            .then(|| game.deadline.saturating_sub(game.tuning.continue_time).max(game.tick + SECOND))
    }
}

impl Journey {
    pub fn is_version_1(&self) -> bool {
        self.terms.is_some()
    }

    fn count(&self, emoji: &str) -> u32 {
        self.caught.get(emoji).copied().unwrap_or(0)
    }
}
