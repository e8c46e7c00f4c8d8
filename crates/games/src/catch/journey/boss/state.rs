use crate::catch::journey::Millis;
use crate::catch::journey::stage::Trick;
use crate::catch::{Field, FlightId, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// It cannot be hurt, and does no harm.
    Roaming,
    /// The same, and about to do its trick.
    Telling,
    /// A press costs a heart.
    Guarded,
    /// The same, and about to throw.
    Winding,
    Open,
    /// Open, but not for long.
    Closing,
}

impl Stance {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open | Self::Closing)
    }

    pub fn stings(self) -> bool {
        matches!(self, Self::Guarded | Self::Winding)
    }
}

/// A boss as a player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    pub emoji: &'static str,
    pub stance: Stance,
    pub trick: Trick,
    /// Over all its phases. It has fallen at 0.
    pub health: u32,
    pub full_health: u32,
    /// The circle within which a press finds it.
    pub at: Point,
    pub radius: i32,
    pub is_entering: bool,
    /// It is between two phases.
    pub is_staggered: bool,
    pub has_parts_out: bool,
}

#[derive(Clone, Debug)]
pub struct Boss {
    pub(super) phase: usize,
    /// Of this phase.
    pub(super) health: u32,
    /// How many beats of this phase have begun.
    pub(super) beats: u32,
    pub(super) beat_ends: Millis,
    pub(super) stance: Stance,
    /// When it last came to be open, or guarded.
    pub(super) stance_since: Millis,
    /// Taken since it last came to be open.
    pub(super) hits: u32,
    /// All that it has put in the air in this round of its trick.
    pub(super) parts: Vec<FlightId>,
    /// Whether it has got any of them.
    pub(super) has_healed: bool,
    /// How far along its track it has crawled.
    pub(super) crawled: f32,
    /// The one that the track was laid on. It keeps that track to the end of a round.
    pub(super) track_field: Field,
    pub dark_from: Option<Millis>,
}
