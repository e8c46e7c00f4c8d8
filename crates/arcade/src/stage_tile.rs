//! A made stage at a glance: on a shelf, on its card and on Today.

use games::catch::Land;
use games::catch::journey::Aim;
use games::catch::journey::made::{Made, Name};
use profile::Kept;
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::catch::journey::preview::StageThumb;
use crate::context::Context;
use crate::shelving;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageTile {
    /// Tells it from the others on the shelves, and changes with each edit.
    pub key: u32,
    pub name: Name,
    pub land: Land,
    pub aim: Aim,
    pub thumb: StageThumb,
    /// By its maker, so it can be shared.
    pub is_cleared: bool,
    /// The top mark. `None` until it is cleared.
    pub maker_score: Option<u32>,
    pub best: Option<u64>,
    pub slow_best: Option<u64>,
    /// At any speed.
    pub stars: u8,
    /// The best at full speed has reached the maker's.
    pub has_medal: bool,
}

impl StageTile {
    /// `None` if this release cannot read its code.
    pub(crate) fn of(kept: &Kept, cx: &Context) -> Option<Self> {
        let made = Made::from_code(&kept.code).ok()?;
        let [best, slow_best] = [false, true].map(|is_slow| {
            Some(shelving::best_of(kept, &made, is_slow, cx)).filter(|&best| best > 0 && kept.is_cleared())
        });
        let marks = made.stage.marks;
        Some(Self {
            key: kept.key(),
            name: made.name,
            land: made.stage.land,
            aim: made.game().aim(),
            thumb: StageThumb::of(&made.stage),
            is_cleared: kept.is_cleared(),
            maker_score: kept.is_cleared().then_some(marks[2]),
            best,
            slow_best,
            stars: marks.iter().filter(|&&mark| best.max(slow_best) >= Some(mark.into())).count() as u8,
            has_medal: best >= Some(marks[2].into()),
        })
    }
}

/// It goes on no shelf unless the player asks, or a month of them would fill one.
pub(crate) fn remix_of_the_day(cx: &Context) -> Kept {
    Kept::received(workshop::daily::remix(cx.clock.today()).code())
}
