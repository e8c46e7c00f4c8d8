//! What a player can do to a stage, and why it may not be done.

use std::mem::discriminant;

use games::catch::Land;
use games::catch::journey::made::Name;
use games::catch::journey::stage::{Emoji, Fault, Goal, Path, Shape, Trick};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::card::{CardAt, CardRow};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    // To the stage.
    Name(Name),
    Land(Land),
    Goal(GoalKind),
    /// Has the goal ask for this kind too, or no longer.
    Want(Emoji),
    /// The boss's character.
    Boss(Emoji),
    /// A card's dial acts on the chosen card.
    Turn {
        dial: Dial,
        to: u32,
    },

    // To its rows. The card that is new, or has moved, becomes the chosen one.
    Add(CardRow),
    Copy,
    Remove,
    /// `to` is where it ends up. A move to or from the finale swaps the two cards.
    Move {
        from: CardAt,
        to: CardAt,
    },

    // To the chosen card.
    Paint(Stroke),
    AddSlot,
    RemoveSlot(usize),
    Shape(Shape),
    Path(Path),
    Trick(Trick),
    Dish(Emoji),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GoalKind {
    Collect,
    Score,
    Rescue,
    Combo,
    Recipe,
    Boss,
}

/// A setting with a few steps. Unless it says otherwise, they count from 0, the slowest or least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Dial {
    // The stage's.
    /// In seconds.
    Length,
    Wind,
    Night,
    Quicken,
    /// The boss's.
    Size,

    // A card's.
    Pace,
    /// The pause after a wave.
    Rest,
    /// How often a wave comes in a row, from 1.
    Times,
    Health,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "PaintStroke")]
pub struct Stroke {
    /// With none, it paints them all.
    pub slot: Option<usize>,
    pub with: Paint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Paint {
    Emoji(Emoji),
    /// Puts it on, or takes it off if it is there.
    Mark(Badge),
    Gap,
}

/// An emoji can be in a cloud, and have one of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ItemMark")]
pub enum Badge {
    Gold,
    Big,
    Friend,
    Cloud,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "EditRefusal")]
pub enum Refusal {
    /// There is no room for another wave.
    Waves,
    /// Too much would be in the air at once.
    Busy,
    /// The code would be too long.
    Code,
    /// The stage needs what is there, or the edit is not on offer.
    Needed,
}

impl Edit {
    /// Whether both are offers of one picker, so that this one takes the other's place.
    pub(super) fn replaces(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Turn { dial, .. }, Self::Turn { dial: other, .. }) => dial == other,
            (Self::Goal(_) | Self::Shape(_) | Self::Path(_) | Self::Trick(_), _) => {
                discriminant(&self) == discriminant(&earlier)
            }
            _ => false,
        }
    }
}

impl GoalKind {
    pub const ALL: [Self; 6] = [Self::Collect, Self::Score, Self::Rescue, Self::Combo, Self::Recipe, Self::Boss];

    pub(super) fn of(goal: &Goal) -> Self {
        match goal {
            Goal::Collect(_) => Self::Collect,
            Goal::Score => Self::Score,
            Goal::Rescue => Self::Rescue,
            Goal::Combo => Self::Combo,
            Goal::Recipe(_) => Self::Recipe,
            Goal::Boss { .. } => Self::Boss,
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::TooManyWaves => Self::Waves,
            Fault::TooBusy => Self::Busy,
            Fault::TooLong => Self::Code,
            _ => Self::Needed,
        }
    }
}
