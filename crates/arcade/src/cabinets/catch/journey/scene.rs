use games::catch::Point;
use games::catch::journey::made::Name;
use games::catch::journey::{Aim, Ending, Event, Journey, Light, Meter, Order};
use serde::Serialize;
use ts_rs::TS;

use super::boss::BossView;
use super::guide;
use crate::cabinets::catch::sky::Sky;

/// Journey's own stages have numbers, and made ones have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum StageLabel {
    Number(u32),
    Name(Name),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct JourneyScene {
    pub sky: Sky,
    pub stage: StageLabel,
    pub seconds_left: u32,
    pub hearts: u32,
    pub aim: Aim,
    pub meter: Meter,
    pub order: Option<Order>,
    pub combo: u32,
    pub multiplier: u32,
    pub light: Light,
    /// 1 for a gust to the right, -1 for one to the left, and otherwise 0.
    pub gust: i32,
    pub boss: Option<BossView>,
    pub events: Vec<Event>,
    /// The way for a hand that shows how to slide.
    pub guide: Option<Vec<Point>>,
    pub ending: Option<Ending>,
    /// None until the stage has ended in a clear.
    pub stars: u8,
}

impl JourneyScene {
    pub(super) fn new(game: &Journey, name: Option<Name>, sky: Sky, events: Vec<Event>) -> Self {
        Self {
            sky,
            stage: name.map_or(StageLabel::Number(game.number), StageLabel::Name),
            seconds_left: game.seconds_left(),
            hearts: game.hearts,
            aim: game.aim(),
            meter: game.meter(),
            order: game.order(),
            combo: game.combo.length,
            multiplier: game.combo.multiplier(),
            light: game.light(),
            gust: game.gust(),
            boss: BossView::of(game),
            events,
            guide: guide::way(game),
            ending: game.ending(),
            stars: game.stars(),
        }
    }
}
