//! What is remembered of missions and the wardrobe.

use serde::{Deserialize, Serialize};

use crate::chosen::Chosen;
use crate::merge::{Merge, merge_fields};
use crate::mission::{LARGEST, Mission, MissionRecord};
use crate::table::Table;
use crate::time::Moment;

/// Missions, slots and items go by their ids, so one that this build lacks is kept with the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Goals {
    missions: Table<String, Mission>,
    /// The item in each slot.
    worn: Table<String, Chosen<String>>,
    /// Items that the player has been given, and whether each is no longer new.
    seen: Table<String, bool>,
    stars: u32,
    has_result: bool,
}

impl Goals {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn mission(&self, id: &str) -> MissionRecord {
        self.missions.get(id).map(Mission::record).unwrap_or_default()
    }

    pub fn mission_mut(&mut self, id: &str) -> &mut Mission {
        self.missions.entry(id.into())
    }

    pub(crate) fn stored_mission(&self, id: &str) -> Mission {
        self.missions.get(id).cloned().unwrap_or_default()
    }

    pub(crate) fn merge_missions(&mut self, missions: &Table<String, Mission>) {
        self.missions.merge(missions);
    }

    /// For the goals from a file. The player keeps what they wear, and the missions that they have been dealt.
    pub(crate) fn give_way_to(&mut self, ours: &Self) {
        self.worn.retain(|slot, _| ours.worn(slot).is_none());
        self.missions.retain(|id, mission| mission.could_follow(&ours.stored_mission(id)));
        if ours.missions.values().any(|mission| mission.dealt() > 0) {
            self.missions.iter_mut().for_each(|(_, mission)| mission.forget_deals());
        }
    }

    pub fn mission_stars(&self) -> u32 {
        self.missions.values().map(Mission::stars).fold(0, u32::saturating_add)
    }

    pub fn deal_mission(&mut self, id: &str) {
        let last = self.missions.values().map(Mission::dealt).max().unwrap_or(0);
        self.mission_mut(id).deal(last + 1);
    }

    /// The most that the player has been shown.
    pub fn most_stars(&self) -> u32 {
        self.stars.min(LARGEST)
    }

    pub fn note_stars(&mut self, stars: u32) {
        self.stars.merge(&stars);
    }

    pub fn has_seen_a_result(&self) -> bool {
        self.has_result
    }

    pub fn note_result_seen(&mut self) {
        self.has_result = true;
    }

    pub fn worn(&self, slot: &str) -> Option<&str> {
        self.worn.get(slot).map(|item| item.as_str())
    }

    pub fn wear(&mut self, slot: &str, item: &str, now: Moment) {
        self.worn.entry(slot.into()).choose(item.into(), now);
    }

    pub fn has_item(&self, item: &str) -> bool {
        self.seen.get(item).is_some()
    }

    pub fn keep_item(&mut self, item: &str) {
        self.seen.entry(item.into());
    }

    pub fn has_seen_item(&self, item: &str) -> bool {
        self.seen.get(item) == Some(&true)
    }

    pub fn note_item_seen(&mut self, item: &str) {
        *self.seen.entry(item.into()) = true;
    }
}

merge_fields!(Goals: missions, worn, seen, stars, has_result);
