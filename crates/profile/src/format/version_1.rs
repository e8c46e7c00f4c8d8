//! Rewrites a profile of version 1 as version 2. Releases bce6017 and b9fd219 wrote it, so this must never change.
//!
//! b9fd219 kept a second, partial profile as `later`: in a note beside the stored one, and in a second value of the cloud.
//! That is read like any other and merged. The same data always gives the same writers and times, so meeting it again
//! adds nothing and undoes no later choice.

use serde_json::{Map, Value, json};

use super::settings::{self, dated};
use crate::boards::Memberships;

/// The writer of counts that name no device.
const UNNAMED: u64 = 0;

/// `json` must be an object. The keys that are not named here are the same in both versions, or are dropped.
pub fn migrate(json: &mut Value) -> Option<()> {
    let device = match &json["device"] {
        Value::Null => UNNAMED,
        device => device.as_u64()?,
    };
    for (_, record) in json.get_mut("games").and_then(Value::as_object_mut).into_iter().flatten() {
        migrate_record(record, device)?;
    }
    json["goals"] = goals(&json["goals"]);
    json["prompted"] = flags(&json["prompted"]);
    if let Some(settings) = json.get_mut("settings").filter(|settings| settings.is_object()) {
        migrate_settings(settings);
        json["boards"] = take_membership(settings);
    }
    Some(())
}

fn migrate_record(record: &mut Value, device: u64) -> Option<()> {
    record.as_object()?;
    // A run that was in progress counts as finished.
    for (best, unfinished) in [("best", "unfinished"), ("slowBest", "slowUnfinished")] {
        record[best] = number(&record[best])?.max(number(&record[unfinished])?).into();
    }

    // `counts` were the device's own, and `imported` listed those of every other writer.
    let mut by_writer = json!({});
    add_counts(&mut by_writer, device, &record["counts"])?;
    if let Some(imported) = record.get("imported") {
        imported.as_array()?.iter().try_for_each(|entry| add_counts(&mut by_writer, entry[0].as_u64()?, &entry[1]))?;
    }
    record["counts"] = by_writer;

    // Beside the stages lay `leftOff`.
    let stages = record["stages"].take();
    if let Some(stage) = stages["leftOff"].get(1) {
        record["leftOff"] = dated(stages["leftOff"][0].as_u64().unwrap_or(0), small(stage).into());
    }
    record["stages"] = rewrite(&stages, &|number, stage| {
        let mut new = json!({});
        ["stars", "slowStars", "losses"].into_iter().for_each(|key| new[key] = small(&stage[key]).into());
        // They are of rules version 1, and the slow one's speed is not known.
        [("1100", "best"), ("1000", "slowBest")]
            .into_iter()
            .for_each(|(to, from)| new["bests"][to] = small(&stage[from]).into());
        is_small(number).then_some(new)
    });
    Some(())
}

/// A writer that is named twice has the higher of each count.
fn add_counts(by_writer: &mut Value, writer: u64, counts: &Value) -> Option<()> {
    if !counts.is_null() {
        for (name, count) in counts.as_object()? {
            let held = &mut by_writer[writer.to_string()][name];
            *held = number(held)?.max(count.as_u64()?).into();
        }
    }
    Some(())
}

/// Version 1 took whatever it could not read under `goals` for nothing.
fn goals(goals: &Value) -> Value {
    let worn = rewrite(&goals["worn"], &|_, worn| Some(dated(worn[0].as_u64().unwrap_or(0), worn[1].as_str()?.into())));
    let missions = rewrite(&goals["missions"], &|_, old| Some(mission(old)));
    let mut new = json!({ "stars": small(&goals["stars"]), "hasResult": goals["hasResult"] == true });
    (new["worn"], new["missions"], new["seen"]) = (worn, missions, flags(&goals["seen"]));
    new
}

/// `done` was `[rounds, stars]`, and the round in progress lay under its number.
fn mission(old: &Value) -> Value {
    let round = small(&old["done"][0]);
    let open = &old[round.to_string()];
    let list = |key: &str, length: usize| Value::from_iter((0..length).map(|index| small(&open[key][index])));
    let mut new = json!({ "round": round, "stars": small(&old["done"][1]) });
    ["dealt", "best"].into_iter().for_each(|key| new[key] = small(&open[key]).into());
    (new["swapped"], new["idle"]) = (list("swapped", 2), list("idle", 3));
    new["sums"] = rewrite(&open["sums"], &|writer, sum| is_small(writer).then(|| small(sum).into()));
    new
}

/// Each setting was a bare value, and `chosen` had `[time, value]` for those that b9fd219 saw being chosen.
fn migrate_settings(old: &mut Value) {
    unfold(old, "language", "laterLanguage", Value::Null);
    if let Some(comfort) = old.get_mut("comfort").filter(|comfort| comfort.is_object()) {
        unfold(comfort, "look", "laterLook", "bundled".into());
    }
    let chosen = old["chosen"].take();
    // These were left out while they had their defaults, even once they had been chosen.
    for (name, default) in [("server", Value::from("")), ("boardSecret", "".into()), ("submit", false.into())] {
        if old.get(name).is_none() {
            old[name] = default;
        }
    }
    settings::for_each(old, &mut |name, value| {
        // A value that differs from its choice was changed since, by bce6017 or by hand.
        let at = chosen[name][0].as_u64().map_or(0, |at| at.saturating_add((*value != chosen[name][1]).into()));
        *value = dated(at, value.take());
    });
}

/// The one secret and the switch were settings. A secret with no time counts as chosen long ago.
fn take_membership(settings: &mut Value) -> Value {
    let (secret, submit, mut boards) = (settings["boardSecret"].take(), settings["submit"].take(), json!({}));
    let membership = &mut boards[Memberships::UNKNOWN_SERVER];
    if secret[1].as_str().is_some_and(|secret| !secret.is_empty()) {
        membership["secret"] = dated(small(&secret[0]).max(1).into(), secret[1].clone());
    }
    if submit[1] == true || submit[0] != 0 {
        membership["sending"] = dated(small(&submit[0]).max(1).into(), (submit[1] == true).into());
    }
    if membership.is_null() { json!({}) } else { boards }
}

/// A value that bce6017 lacked was stored under `later_key`. It held while `key` was still at its default.
fn unfold(keys: &mut Value, key: &str, later_key: &str, default: Value) {
    if let Some(later) = keys.get(later_key).filter(|_| keys.get(key).is_none_or(|value| *value == default)) {
        keys[key] = later.clone();
    }
}

fn flags(old: &Value) -> Value {
    rewrite(old, &|_, flag| (*flag == true).then_some(true.into()))
}

/// An object with a new value for each key, and without those for which `new` gives none.
fn rewrite(old: &Value, new: &dyn Fn(&str, &Value) -> Option<Value>) -> Value {
    let mut keys = Map::new();
    for (key, value) in old.as_object().into_iter().flatten() {
        new(key, value).and_then(|value| keys.insert(key.clone(), value));
    }
    keys.into()
}

/// A missing one is 0.
fn number(value: &Value) -> Option<u64> {
    if value.is_null() { Some(0) } else { value.as_u64() }
}

/// Anything but a whole number is 0.
fn small(value: &Value) -> u32 {
    value.as_u64().unwrap_or(0).min(u32::MAX.into()) as u32
}

/// Whether the key is a number of 32 bits, written plainly.
fn is_small(key: &str) -> bool {
    key.parse().is_ok_and(|number: u32| number.to_string() == key)
}
