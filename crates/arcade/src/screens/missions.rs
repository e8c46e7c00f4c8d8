use games::Mode;
use goals::Standing;
use goals::missions::{self, Mission, Scope};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Context;
use crate::moves::Move;
use crate::rewards::{MissionView, RankView};
use crate::screen::Screen;

/// Each names a mission by its id.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MissionsInput {
    /// Goes to where it can be done.
    Pursue(String),
    Swap(String),
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct MissionsView {
    pub rank: RankView,
    /// The three that are live.
    pub missions: Vec<MissionView>,
}

pub(crate) fn obey(input: MissionsInput, cx: &mut Context) -> Option<Move> {
    match input {
        MissionsInput::Pursue(id) => pursue(&id, cx),
        MissionsInput::Swap(id) => {
            let rank = Standing::of(cx.records.profile()).rank();
            missions::swap(cx.records.edit(), rank, &id).then_some(Move::Stay)
        }
    }
}

pub(super) fn pursue(id: &str, cx: &mut Context) -> Option<Move> {
    let &Mission { scope, is_together, .. } = missions::named(id)?;
    let profile = cx.shown_profile();
    let mut preferred = vec![cx.mode, missions::favourite_mode(&profile)];
    if scope == Scope::Daily {
        // Each counts only once, so one that has no score yet comes first.
        let is_new = |mode: &&Mode| profile.record_of(mode).daily_best_at_any_speed(cx.clock.today()) < Some(1);
        preferred = preferred.into_iter().chain(Mode::all()).filter(is_new).chain([cx.mode]).collect();
    }
    let mode = scope.destination(&preferred);
    cx.choose_mode(mode.solo());
    Some(match scope {
        _ if mode.is_made() => Move::To(Screen::Workshop),
        _ if is_together => Move::To(Screen::Join),
        Scope::Daily => Move::To(Screen::Today),
        Scope::FromStage(stage @ 2..) if cx.stages().is_some_and(|stages| stages.is_open(stage)) => {
            Move::Stage(Ok(stage))
        }
        _ => Move::To(Screen::Home),
    })
}

pub(crate) fn view(cx: &Context) -> MissionsView {
    let profile = cx.shown_profile();
    let standing = Standing::of(&profile);
    let missions = missions::live(&profile, standing.rank()).iter().map(MissionView::of).collect();
    MissionsView { rank: RankView::of(&standing), missions }
}
