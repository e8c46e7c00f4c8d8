use serde::Serialize;
use ts_rs::TS;

/// What sets a stretch apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TrekTwist")]
pub enum Twist {
    /// The pipes rise and sink.
    Tide,
    /// Each gap closes in as it comes near.
    Squeeze,
    /// The course goes by faster.
    Wind,
    /// The pipes are long.
    Tunnels,
    /// Gravity is light.
    Moon,
    /// Only what is near the bird is lit.
    Dark,
    /// Columns of air blow up or down between the pipes.
    Gusts,
    /// The pipes stand close together, in steps.
    Stairs,
    /// The bird is heavy.
    Rain,
}

impl Twist {
    /// Its name in the profile.
    pub fn name(self) -> &'static str {
        ["tide", "squeeze", "wind", "tunnels", "moon", "dark", "gusts", "stairs", "rain"][self as usize]
    }
}

/// A stretch's twists: none, one or two. The first gives it its scenery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "TrekTwists")]
pub struct Twists(Option<Twist>, Option<Twist>);

impl Twists {
    pub(super) fn new(lead: Twist, second: Option<Twist>) -> Self {
        Self(Some(lead), second)
    }

    pub fn lead(self) -> Option<Twist> {
        self.0
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        self.0.into_iter().chain(self.1)
    }

    pub fn has(self, twist: Twist) -> bool {
        self.0 == Some(twist) || self.1 == Some(twist)
    }
}
