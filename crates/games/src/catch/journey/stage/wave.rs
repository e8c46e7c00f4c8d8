use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::item::Items;

/// In milliseconds.
pub type Millis = i32;

/// The sky stays empty this long, while the player reads the goal.
pub const OPENING: Millis = 1500;

/// Emoji that come together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub of: Items,
    #[serde(default)]
    pub shape: Shape,
    #[serde(default)]
    pub path: Path,
    /// How long each emoji flies.
    pub life: Millis,
    /// From one emoji to the next, in a shape where they come one by one.
    #[serde(default)]
    pub step: Millis,
    /// From its last emoji to the next wave. A finale needs none.
    #[serde(default = "a_second")]
    pub gap: Millis,
    /// How often it comes in a row. Every other time it is mirrored.
    #[serde(default = "once")]
    pub times: u32,
    /// Its emoji come in another order each time. Those of a scatter always do.
    #[serde(default)]
    pub shuffle: bool,
    /// In percent; each [`Path`] says of what. One that is left out is chosen to keep clear of other emoji.
    pub lane: Option<i32>,
    pub depth: Option<i32>,
}

fn a_second() -> Millis {
    1000
}

fn once() -> u32 {
    1
}

/// Stages and codes store the variant's position, so a new shape or path goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "WaveShape")]
pub enum Shape {
    /// One by one, each in a lane of its own.
    #[default]
    Scatter,
    /// One by one, in the same lane.
    Train,
    /// Spread over all lanes. With a `step` it sweeps from one side to the other.
    Row,
    /// A row whose middle comes first.
    Vee,
    /// Three to a row.
    Grid,
    /// It turns.
    Ring,
    /// A ring around the first.
    Flower,
    /// A row in which every other one comes a `step` later.
    Zigzag,
    /// A rainbow, from left to right.
    Arch,
    /// For this and the next two, which fill the middle of the field, a short `step` draws the figure.
    Heart,
    Star,
    /// From the middle outward.
    Coil,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "WavePath")]
pub enum Path {
    /// For this and the next three, the lane is across the field.
    #[default]
    Rise,
    Fall,
    /// Up, in wide curves.
    Snake,
    /// Up from the bottom, as high as its depth, and down again.
    Toss,
    /// It stays in one place: the lane across, and the depth down.
    Hang,
    /// For this and the next two, the lane is down the field. It goes from either side to the other.
    Cross,
    /// Always to the right.
    Belt,
    /// Downhill.
    Slide,
    /// Along the bottom, in hops as high as its depth.
    Bounce,
    /// For this and the next two, the lane is an angle around the middle. The depth is the radius.
    Orbit,
    /// From the edge to the middle.
    Spiral,
    /// Straight across, from any side.
    Comet,
}

impl Shape {
    pub const ALL: [Self; 12] = [
        Self::Scatter,
        Self::Train,
        Self::Row,
        Self::Vee,
        Self::Grid,
        Self::Ring,
        Self::Flower,
        Self::Zigzag,
        Self::Arch,
        Self::Heart,
        Self::Star,
        Self::Coil,
    ];
}

impl Path {
    pub const ALL: [Self; 12] = [
        Self::Rise,
        Self::Fall,
        Self::Snake,
        Self::Toss,
        Self::Hang,
        Self::Cross,
        Self::Belt,
        Self::Slide,
        Self::Bounce,
        Self::Orbit,
        Self::Spiral,
        Self::Comet,
    ];
}

impl Wave {
    /// The rest is as in a wave that is written without it.
    pub fn new(of: Items, life: Millis) -> Self {
        let (shape, path) = Default::default();
        Self { of, shape, path, life, step: 0, gap: a_second(), times: once(), shuffle: false, lane: None, depth: None }
    }

    pub fn is_shuffled(&self) -> bool {
        self.shuffle || self.shape == Shape::Scatter
    }

    /// How long after the wave's start the one at this index appears.
    pub fn delay(&self, index: i32) -> Millis {
        match self.shape {
            Shape::Vee => (2 * index + 1 - self.count()).abs() / 2 * self.step,
            Shape::Zigzag => index % 2 * self.step,
            _ => index * self.step,
        }
    }

    /// Gaps count too.
    pub fn count(&self) -> i32 {
        self.of.len() as i32
    }

    /// From its start to that of the next.
    pub fn length(&self) -> Millis {
        self.delay(self.count() - 1) + self.gap
    }
}
