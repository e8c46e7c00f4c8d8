//! How release 0.1.0 reads, merges and writes a profile, faults included. Never edit it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::device::{Cloud, Device};
use crate::page::now;

type Counts = BTreeMap<String, u64>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Profile {
    games: BTreeMap<String, Record>,
    settings: Settings,
    #[serde(skip_serializing_if = "Option::is_none")]
    device: Option<u32>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    best: u64,
    counts: Counts,
    imported: Vec<(u32, Counts)>,
    recent: Vec<(u32, u64, u8)>,
    days: Vec<(u32, u64)>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// It reads these as a whole, and so never mixes two copies of them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Settings(Value);

impl Default for Settings {
    fn default() -> Self {
        let comfort =
            json!({ "speed": 100, "look": "bundled", "calm": null, "contrast": null, "vibration": true, "keys": {} });
        Self(json!({ "sound": true, "volume": 100, "night": null, "language": null, "comfort": comfort }))
    }
}

impl Profile {
    fn read(text: &str) -> Self {
        let profile: Self = serde_json::from_str(text).unwrap();
        assert_eq!(profile.unknown["version"], 1);
        profile
    }

    fn write(&self) -> String {
        let mut json = serde_json::to_value(self).unwrap();
        json["version"] = 1.into();
        json.to_string()
    }

    fn absorb(&mut self, other: &Self) {
        self.device = self.device.or(other.device);
        for (game, record) in &other.games {
            self.games.entry(game.clone()).or_default().absorb(record, [self.device, other.device]);
        }
        keep_missing(&mut self.unknown, &other.unknown);
    }
}

impl Record {
    fn absorb(&mut self, other: &Self, devices: [Option<u32>; 2]) {
        let mut imported = BTreeMap::from_iter(self.imported.drain(..));
        let theirs = other.imported.iter().map(|(device, counts)| (Some(*device), counts));
        for (device, counts) in theirs.chain([(devices[1], &other.counts)]).filter(|(_, counts)| !counts.is_empty()) {
            let ours = match device.filter(|_| device != devices[0]) {
                Some(device) => imported.entry(device).or_default(),
                None => &mut self.counts,
            };
            for (name, &count) in counts {
                ours.insert(name.clone(), count.max(ours.get(name).copied().unwrap_or(0)));
            }
        }
        self.imported = imported.into_iter().collect();
        let recent = other.recent.iter().chain(&self.recent).map(|&entry| (entry.0, entry));
        self.recent = BTreeMap::from_iter(recent).into_values().rev().take(100).rev().collect();
        let mut days = Vec::from_iter(self.days.iter().chain(&other.days).copied());
        days.sort();
        self.days = BTreeMap::from_iter(days).into_iter().collect();
        self.best = self.best.max(other.best);
        keep_missing(&mut self.unknown, &other.unknown);
    }
}

fn keep_missing(ours: &mut Map<String, Value>, theirs: &Map<String, Value>) {
    for (key, value) in theirs {
        ours.entry(key).or_insert_with(|| value.clone());
    }
}

/// An open tab of it. It knows one save, and one value in the cloud.
pub struct ReleasedPage {
    device: Device,
    profile: Profile,
    has_uploaded: bool,
}

impl ReleasedPage {
    pub fn open(device: &Device) -> Self {
        let profile = device.get("/Main").map(|text| Profile::read(&text)).unwrap_or_default();
        Self { device: device.clone(), profile, has_uploaded: false }
    }

    pub fn play(&mut self, catches: u64, score: u64) {
        self.profile.device.get_or_insert_with(now);
        let record = self.profile.games.entry("catch".into()).or_default();
        *record.counts.entry("🍓".into()).or_default() += catches;
        record.recent.push((now(), score, 100));
        record.best = record.best.max(score);
        self.save();
    }

    pub fn choose(&mut self, setting: &str, value: impl Into<Value>) {
        self.profile.settings.0[setting] = value.into();
        self.save();
    }

    pub fn sync(&mut self, cloud: &mut Cloud) {
        if let Some(stored) = cloud.profile.as_deref().map(Profile::read) {
            if !self.has_uploaded && self.profile.settings == Settings::default() {
                self.profile.settings = stored.settings.clone();
            }
            self.profile.absorb(&stored);
        }
        (cloud.profile, self.has_uploaded) = (Some(self.profile.write()), true);
        self.save();
    }

    pub fn save(&mut self) {
        if let Some(stored) = self.device.get("/Main") {
            self.profile.absorb(&Profile::read(&stored));
        }
        ["/Backup", "/Main"].into_iter().try_for_each(|key| self.device.set(key, self.profile.write())).ok();
    }
}
