use games::world::Spot;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Walk,
    Eat,
    Arm,
    Hunt,
    Fight,
    Express,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Advice {
    pub step: Step,
    /// What to point at.
    pub target: Option<Spot>,
}
