use games::GameId;
use goals::missions::{self, Progress, Scope, Span};
use goals::{Feat, TrackedMission};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MissionView {
    pub id: &'static str,
    pub feat: Feat,
    /// Every run adds to it. Otherwise it must be done in one, and `value` is the best so far.
    pub is_total: bool,
    /// Where it can be done. `None` is any.
    pub game: Option<GameId>,
    pub mode: Option<&'static str>,
    /// Only a match at one device counts.
    pub is_together: bool,
    /// It is finished when `value` reaches `target`.
    pub value: u32,
    pub target: u32,
    /// Its value when the run began.
    pub before: u32,
    pub stars: u8,
    pub can_swap: bool,
}

impl MissionView {
    pub(crate) fn of(progress: &Progress) -> Self {
        let mission = progress.mission;
        let mode = mission.scope.destination(&[]);
        Self {
            id: mission.id,
            feat: mission.feat,
            is_total: mission.span == Span::Total,
            game: (!matches!(mission.scope, Scope::Anywhere | Scope::Daily)).then_some(mode.game),
            mode: matches!(mission.scope, Scope::Mode(_) | Scope::FromStage(_)).then_some(mode.name),
            is_together: mission.is_together,
            value: progress.value(),
            target: progress.target(),
            before: progress.value(),
            stars: mission.stars,
            can_swap: missions::can_swap(progress),
        }
    }

    pub(crate) fn tracked(tracked: &TrackedMission) -> Self {
        Self { value: tracked.value(), can_swap: false, ..Self::of(&tracked.before) }
    }
}
