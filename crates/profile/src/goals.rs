//! What is remembered of missions and the wardrobe, under the key `goals`. It is held as plain JSON and merged like any
//! unknown key, so a mission or an item that this build lacks is kept with the rest.

use serde_json::{Value, json};

use crate::{Device, Moment, Profile, unknown};

const GOALS: &str = "goals";
/// No honest figure is larger, and sums of such figures cannot overflow.
const LARGEST: u64 = 1_000_000;

/// How a mission stands. A finished one returns for another round, which starts from nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MissionRecord {
    /// How many times it has been finished.
    pub round: u32,
    /// The best of one run, or the sum over all runs and devices.
    pub value: u32,
    /// When it was dealt, in deals. `None` if it has not been, or was swapped since.
    pub dealt: Option<u32>,
    pub swaps: u32,
    /// Runs since it was dealt or last moved.
    pub idle_runs: u32,
}

impl Profile {
    pub fn has_goals(&self) -> bool {
        self.unknown.contains_key(GOALS)
    }

    pub fn mission(&self, id: &str) -> MissionRecord {
        let (round, open) = open_round(&self.goals()["missions"][id]);
        let value = values(&open["sums"]).map(figure).fold(figure(&open["best"]), u32::saturating_add);
        let (dealt, idle) = (figure(&open["dealt"]), &open["idle"]);
        MissionRecord {
            round,
            value,
            dealt: (dealt > figure(&open["swapped"][1])).then_some(dealt),
            swaps: figure(&open["swapped"][0]),
            idle_runs: if [figure(&idle[0]), figure(&idle[1])] == [dealt, value] { figure(&idle[2]) } else { 0 },
        }
    }

    /// Of missions that this build lacks too.
    pub fn mission_stars(&self) -> u32 {
        values(&self.goals()["missions"]).map(|mission| figure(&mission["done"][1])).fold(0, u32::saturating_add)
    }

    pub fn deal_mission(&mut self, id: &str) {
        let last = values(&self.goals()["missions"]).map(|mission| figure(&open_round(mission).1["dealt"])).max();
        self.note_round(id, "dealt", json!(last.unwrap_or(0) + 1));
    }

    /// It keeps its progress, for when it is dealt again.
    pub fn swap_mission(&mut self, id: &str) {
        let MissionRecord { swaps, dealt, .. } = self.mission(id);
        self.note_round(id, "swapped", json!([swaps + 1, dealt]));
    }

    /// For a mission that counts over many runs. Each [writer](crate::Counts) has a sum of its own.
    pub fn add_to_mission(&mut self, id: &str, writer: Device, more: u32) {
        let writer = writer.to_string();
        let sum = figure(&open_round(&self.goals()["missions"][id]).1["sums"][&writer]);
        self.note_round(id, "sums", json!({ writer: sum.saturating_add(more) }));
    }

    /// For a mission that must be done in one run.
    pub fn note_mission_best(&mut self, id: &str, value: u32) {
        self.note_round(id, "best", json!(value));
    }

    pub fn note_idle_run(&mut self, id: &str) {
        let MissionRecord { dealt, value, idle_runs, .. } = self.mission(id);
        self.note_round(id, "idle", json!([dealt, value, idle_runs + 1]));
    }

    /// Copies that finish the same round write the same pair, so it is paid once.
    pub fn finish_mission(&mut self, id: &str, stars: u32) {
        let done = &self.goals()["missions"][id]["done"];
        self.note_goal("missions", json!({ id: { "done": [figure(&done[0]) + 1, figure(&done[1]) + stars] } }));
        self.forget_finished_rounds();
    }

    /// The most that the player has been shown.
    pub fn most_stars(&self) -> u32 {
        figure(&self.goals()["stars"])
    }

    pub fn note_stars(&mut self, stars: u32) {
        self.note_goal("stars", json!(stars));
    }

    pub fn has_seen_a_result(&self) -> bool {
        self.goals()["hasResult"] == true
    }

    pub fn note_result_seen(&mut self) {
        self.note_goal("hasResult", json!(true));
    }

    pub fn worn(&self, slot: &str) -> Option<&str> {
        self.goals()["worn"][slot][1].as_str()
    }

    /// It comes after the one that it replaces, whatever the clock says.
    pub fn wear(&mut self, slot: &str, item: &str, now: Moment) {
        let last = self.goals()["worn"][slot][0].as_u64().unwrap_or(0);
        self.note_goal("worn", json!({ slot: [last.saturating_add(1).max(now.into()), item] }));
    }

    pub fn has_seen_item(&self, item: &str) -> bool {
        self.goals()["seen"][item] == true
    }

    pub fn note_item_seen(&mut self, item: &str) {
        self.note_goal("seen", json!({ item: true }));
    }

    /// A merge brings them back from a stale copy, and they would otherwise pile up.
    pub(crate) fn forget_finished_rounds(&mut self) {
        let missions = self.unknown.get_mut(GOALS).and_then(|goals| goals.get_mut("missions")?.as_object_mut());
        for mission in missions.into_iter().flat_map(|missions| missions.values_mut()) {
            let round = figure(&mission["done"][0]);
            if let Some(keys) = mission.as_object_mut() {
                keys.retain(|key, _| !key.parse().is_ok_and(|earlier: u32| earlier < round));
            }
        }
    }

    fn goals(&self) -> &Value {
        self.unknown.get(GOALS).unwrap_or(&Value::Null)
    }

    fn note_round(&mut self, id: &str, key: &str, value: Value) {
        let round = self.mission(id).round.to_string();
        self.note_goal("missions", json!({ id: { round: { key: value } } }));
    }

    fn note_goal(&mut self, key: &str, value: Value) {
        unknown::merge(&mut self.unknown, &[(GOALS.into(), json!({ key: value }))].into_iter().collect());
    }
}

/// The number of the round that is not finished yet, and what is stored under it.
fn open_round(mission: &Value) -> (u32, &Value) {
    let round = figure(&mission["done"][0]);
    (round, &mission[round.to_string()])
}

fn figure(value: &Value) -> u32 {
    value.as_u64().unwrap_or(0).min(LARGEST) as u32
}

fn values(object: &Value) -> impl Iterator<Item = &Value> {
    object.as_object().into_iter().flat_map(|keys| keys.values())
}
