//! A stage as rows of cards.

use games::catch::journey::stage::{Emoji, Goal, Items, Phase, Stage, Wave};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CardRow {
    Phases,
    Dishes,
    Waves,
    /// It runs beside the first row of waves.
    Also,
    Finale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CardAt {
    pub row: CardRow,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Card {
    Wave(Wave),
    /// With its ingredients.
    Dish(Emoji, Items),
    Phase(Phase),
}

impl CardRow {
    pub const ALL: [Self; 5] = [Self::Phases, Self::Dishes, Self::Waves, Self::Also, Self::Finale];

    pub fn at(self, index: usize) -> CardAt {
        CardAt { row: self, index }
    }

    pub(super) fn has_waves(self) -> bool {
        matches!(self, Self::Waves | Self::Also | Self::Finale)
    }

    /// Whether a stage with this goal has the row.
    pub(super) fn suits(self, goal: &Goal) -> bool {
        match self {
            Self::Phases => matches!(goal, Goal::Boss { .. }),
            Self::Dishes => matches!(goal, Goal::Recipe(_)),
            Self::Waves | Self::Also => true,
            Self::Finale => !matches!(goal, Goal::Boss { .. }),
        }
    }
}

impl Card {
    pub fn read(stage: &Stage, CardAt { row, index }: CardAt) -> Option<Self> {
        match (row, &stage.goal) {
            (CardRow::Phases, _) => stage.phases().get(index).cloned().map(Self::Phase),
            (CardRow::Dishes, Goal::Recipe(menu)) => menu.get(index).map(|(dish, of)| Self::Dish(*dish, of.clone())),
            (CardRow::Dishes, _) => None,
            (CardRow::Waves, _) => stage.waves.get(index).cloned().map(Self::Wave),
            (CardRow::Also, _) => stage.also.get(index).cloned().map(Self::Wave),
            (CardRow::Finale, _) => stage.finale.as_slice().get(index).cloned().map(Self::Wave),
        }
    }

    /// Puts it before the card that is there. `None` if it does not belong in that row. The index must be within it.
    pub fn insert(self, stage: &mut Stage, CardAt { row, index }: CardAt) -> Option<()> {
        match (self, row, &mut stage.goal) {
            (Self::Phase(phase), CardRow::Phases, Goal::Boss { phases, .. }) => phases.insert(index, phase),
            (Self::Dish(dish, of), CardRow::Dishes, Goal::Recipe(menu)) => menu.insert(index, (dish, of)),
            (Self::Wave(wave), CardRow::Waves, _) => stage.waves.insert(index, wave),
            (Self::Wave(wave), CardRow::Also, _) => stage.also.insert(index, wave),
            (Self::Wave(wave), CardRow::Finale, _) if stage.finale.is_none() => stage.finale = Some(wave),
            _ => return None,
        }
        Some(())
    }

    pub fn take(stage: &mut Stage, at: CardAt) -> Option<Self> {
        let card = Self::read(stage, at)?;
        match (at.row, &mut stage.goal) {
            (CardRow::Phases, Goal::Boss { phases, .. }) => _ = phases.remove(at.index),
            (CardRow::Dishes, Goal::Recipe(menu)) => _ = menu.remove(at.index),
            (CardRow::Phases | CardRow::Dishes, _) => return None,
            (CardRow::Waves, _) => _ = stage.waves.remove(at.index),
            (CardRow::Also, _) => _ = stage.also.remove(at.index),
            (CardRow::Finale, _) => stage.finale = None,
        }
        Some(card)
    }

    pub fn slots(&self) -> &Items {
        match self {
            Self::Wave(Wave { of, .. }) | Self::Dish(_, of) | Self::Phase(Phase { parts: of, .. }) => of,
        }
    }

    pub fn slots_mut(&mut self) -> &mut Items {
        match self {
            Self::Wave(Wave { of, .. }) | Self::Dish(_, of) | Self::Phase(Phase { parts: of, .. }) => of,
        }
    }
}
