//! The meter, as a goal and two conditions.

use serde::Serialize;
use ts_rs::TS;

use super::{Journey, Meter};

/// One thing that a stage asks for, and how much of it there is so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Measure {
    #[ts(type = r#""collect" | "score" | "survive" | "combo" | "recipe" | "boss" | "unhurt" | "spare""#)]
    pub kind: &'static str,
    pub emoji: Option<&'static str>,
    pub value: u32,
    pub target: u32,
}

impl Journey {
    pub fn goals(&self) -> Vec<Measure> {
        let (aim, Meter { value, marks, .. }) = (self.aim(), self.meter());
        let kind = if aim.kind == "rescue" { "survive" } else { aim.kind };
        vec![Measure { kind, emoji: aim.emoji.first().copied(), value: value.min(marks[0]), target: marks[0] }]
    }

    pub fn conditions(&self) -> [Measure; 2] {
        let value = self.meter().value;
        [1, 2].map(|index| Measure { kind: "score", emoji: None, value, target: self.stage.marks[index] })
    }
}
