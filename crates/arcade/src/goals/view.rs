use ::goals::missions::{self, Progress, Scope, Span};
use ::goals::wardrobe::{ITEMS, Item, Slot, Source};
use ::goals::{Feat, Rank, Standing, TrackedMission};
use games::GameId;
use profile::Profile;
use serde::Serialize;
use ts_rs::TS;

use super::{CalendarView, Rewards};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GoalsView {
    /// The player's total, from missions, dailies and stages.
    pub stars: u32,
    pub rank: u8,
    /// The stars that this rank took, and those that the next takes. The last rank has no next.
    pub rank_at: u32,
    pub next_rank_at: Option<u32>,
    /// The id of the item that the next rank gives.
    pub next_item: Option<&'static str>,
    /// The three that are live. On a result, those that the run began with.
    pub missions: Vec<MissionView>,
    /// How many items have not been seen in the wardrobe yet.
    pub new_items: u32,
    /// Nothing has been played yet, so there is little to show.
    pub is_first_visit: bool,
    /// Filled in on a result.
    pub rewards: Option<Rewards>,
    /// Filled in on the daily's screen and on its result.
    pub calendar: Option<CalendarView>,
    /// Filled in on the wardrobe's screen.
    pub wardrobe: Vec<ItemView>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MissionView {
    pub id: &'static str,
    pub feat: Feat,
    /// Every run adds to it. Otherwise it must be done in one, and `value` is the best so far.
    pub is_total: bool,
    /// Where it can be done. `None` is any.
    pub game: Option<GameId>,
    pub mode: Option<&'static str>,
    /// It is finished when `value` reaches `target`.
    pub value: u32,
    pub target: u32,
    /// Its value when the run began.
    pub before: u32,
    pub stars: u8,
    pub can_swap: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ItemView {
    pub id: &'static str,
    pub slot: Slot,
    pub source: Source,
    pub is_owned: bool,
    /// It stays new until it is worn, or the wardrobe is left.
    pub is_new: bool,
    pub is_worn: bool,
}

impl GoalsView {
    /// What every screen between runs has.
    pub(crate) fn of(profile: &Profile, standing: &Standing) -> Self {
        let (rank, next) = (standing.rank(), standing.rank().next());
        Self {
            stars: standing.stars,
            rank: rank.number(),
            rank_at: rank.least_stars(),
            next_rank_at: next.map(Rank::least_stars),
            next_item: next.and_then(Rank::item).map(|item| item.id),
            missions: missions::live(profile, rank).iter().map(MissionView::of).collect(),
            new_items: standing.items.iter().filter(|item| is_new(item, profile)).count() as u32,
            is_first_visit: !profile.has_goals() && standing.stars == 0,
            rewards: None,
            calendar: None,
            wardrobe: Vec::new(),
        }
    }
}

impl MissionView {
    pub(super) fn of(progress: &Progress) -> Self {
        let mission = progress.mission;
        let mode = mission.scope.destination(&[]);
        Self {
            id: mission.id,
            feat: mission.feat,
            is_total: mission.span == Span::Total,
            game: (!matches!(mission.scope, Scope::Anywhere | Scope::Daily)).then_some(mode.game),
            mode: matches!(mission.scope, Scope::Mode(_) | Scope::FromStage(_)).then_some(mode.name),
            value: progress.value(),
            target: progress.target(),
            before: progress.value(),
            stars: mission.stars,
            can_swap: missions::can_swap(progress),
        }
    }

    pub(super) fn tracked(tracked: &TrackedMission) -> Self {
        Self { value: tracked.value(), can_swap: false, ..Self::of(&tracked.before) }
    }
}

impl ItemView {
    pub(crate) fn all(profile: &Profile, standing: &Standing) -> Vec<Self> {
        ITEMS.iter().map(|item| Self::of(item, profile, standing)).collect()
    }

    pub(super) fn of(item: &'static Item, profile: &Profile, standing: &Standing) -> Self {
        let (&Item { id, slot, source, .. }, is_owned) = (item, standing.has(item));
        Self {
            id,
            slot,
            source,
            is_owned,
            is_new: is_owned && is_new(item, profile),
            is_worn: slot.worn(profile) == item,
        }
    }
}

fn is_new(item: &Item, profile: &Profile) -> bool {
    item.source != Source::Start && !profile.has_seen_item(item.id)
}
