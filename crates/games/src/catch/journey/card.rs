//! Playing a stage from one of its cards, so that a maker need not wait for it.

use serde::{Deserialize, Serialize};

use super::stage::{Goal, Stage};

/// With so long on the clock, the finale is the first thing to come.
const FINALE_SECONDS: u32 = 8;

/// Each has its place in its row, from 0. Tapes store the variant's position, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Card {
    Wave(usize),
    Also(usize),
    Finale,
    Dish(usize),
    Phase(usize),
}

impl Card {
    /// The stage with this card first. `None` if it has no such card. Replays are played from this, so it may not change.
    pub(super) fn put_first(self, mut stage: Stage) -> Option<Stage> {
        match (self, &mut stage.goal) {
            (Self::Wave(index), _) => start_at(index, &mut stage.waves)?,
            (Self::Also(index), _) => start_at(index, &mut stage.also)?,
            (Self::Dish(index), Goal::Recipe(menu)) => start_at(index, menu)?,
            (Self::Phase(index), Goal::Boss { phases, .. }) if index < phases.len() => {
                let spared: u32 = phases.drain(..index).map(|phase| phase.health).sum();
                stage.marks = stage.marks.map(|mark| mark - spared);
            }
            (Self::Finale, _) if stage.finale.is_some() => {
                stage.marks = stage.marks.map(|mark| (mark * FINALE_SECONDS).div_ceil(stage.seconds));
                stage.seconds = FINALE_SECONDS;
            }
            _ => return None,
        }
        Some(stage)
    }
}

fn start_at<T>(index: usize, row: &mut [T]) -> Option<()> {
    (index < row.len()).then(|| row.rotate_left(index))
}
