//! No file can take anything from the player who imports it, whatever is in it.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

use std::collections::BTreeMap;

use games::catch::{classic, journey, rush};
use games::{Mode, RunId};
use goals::{Standing, Tracker, credit_earlier_play, missions};
use profile::{Entry, LocalTime, Profile};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const SAMPLES: [&str; 4] = [
    include_str!("../../../tests/stored/bce6017/profiles/v1-everything.json"),
    include_str!("../../../tests/stored/b9fd219/profiles/v1-modes.json"),
    include_str!("../../../tests/stored/b9fd219/export/emoji-arcade-profile.json"),
    include_str!("../../../tests/stored/version-2/profile.json"),
];
const LAST_DAY: u32 = 20_813;
/// Two dates later, which only the flight from Los Angeles excuses.
const NOW: LocalTime = LocalTime { moment: (LAST_DAY + 2) * 86_400, zone: 13 * 60 };

fn open(json: &Value) -> Profile {
    Profile::decode(json.to_string().as_bytes()).unwrap()
}

/// They have something under every key that the samples have, and their lists of runs and seeds are full.
fn player() -> Profile {
    let mut profile = Profile::decode(SAMPLES[3].as_bytes()).unwrap();
    (1..=5).for_each(|stage| profile.record_of_mut(&journey::MODE).note_clear(stage, 3, false));
    profile.record_of_mut(&journey::MODE).note_stage_best(RunId::new(&journey::MODE, 1), 100, 50);
    (0..100).for_each(|run| profile.record_of_mut(&classic::MODE).note_result(Entry(run, 9, 100), None));
    for seed in 0..12 {
        profile.record_of_mut(&rush::MODE).note_splits(RunId::new(&rush::MODE, seed), false, 5, vec![4, 80]);
    }
    (0..4).for_each(|_| profile.goals.mission_mut("first-runs").finish(1));
    for tracked in Tracker::start(&mut profile, &classic::MODE, None).missions {
        profile.goals.mission_mut(tracked.before.mission.id).note_best(1);
    }
    let mut json = profile.to_json();
    json["calendar"]["lastDaily"] = json!([LAST_DAY, -8 * 60]);
    open(&json)
}

/// Every figure that the player would miss, by name.
fn holdings(profile: &Profile) -> BTreeMap<String, u64> {
    let (standing, mut all) = (Standing::of(profile), BTreeMap::new());
    let mut hold = |name: String, figure: u64| _ = all.insert(name, figure);
    hold("stars".into(), standing.stars.into());
    hold("stars from missions".into(), profile.goals.mission_stars().into());
    hold("streak".into(), profile.streak_at(NOW).into());
    standing.items.iter().for_each(|item| hold(format!("item {}", item.id), 1));
    profile.goals.worn("bubble").into_iter().for_each(|item| hold(format!("wearing {item}"), 1));
    let live = missions::live(profile, standing.rank());
    for mission in missions::all() {
        // Only the next round, which pays for this one, may end its progress or its place among the three.
        let (record, is_live) = (profile.goals.mission(mission.id), live.iter().any(|it| it.mission.id == mission.id));
        let round = u64::from(record.round) << 32;
        hold(format!("progress of {}", mission.id), round + u64::from(record.value));
        hold(format!("place of {}", mission.id), round + u64::from(is_live && record.value > 0));
    }
    for mode in Mode::all() {
        let (record, mut hold) = (profile.record_of(mode), |name: String, it| hold(mode.key() + " " + &name, it));
        hold("best".into(), record.best);
        hold("slow best".into(), record.slow_best);
        hold("earned best".into(), record.earned_best());
        record.lifetime().iter().for_each(|(name, &count)| hold(name.clone(), count));
        record.recent.iter().for_each(|run| hold(format!("{run:?}"), 1));
        for day in record.daily_days() {
            hold(format!("day {day}"), 1 + record.daily_best(day).unwrap());
            hold(format!("slow day {day}"), record.slow_daily_best(day).unwrap_or(0));
        }
        for (number, stage) in (1..=mode.stage_count()).map(|number| (number, record.stage(number))) {
            hold(format!("stars of stage {number}"), stage.stars.into());
            hold(format!("best of stage {number}"), record.stage_best(RunId::new(mode, number), 100));
        }
        for seed in 0..12 {
            let splits = record.best_splits(RunId::new(mode, seed), false).unwrap_or_default();
            hold(format!("pace on {seed}"), splits.last().copied().unwrap_or(0));
        }
    }
    all
}

/// Returns whether the file was taken.
fn assert_lowers_nothing(mut profile: Profile, file: &Value) -> bool {
    let Ok(mut import) = Profile::decode_file(file.to_string().as_bytes()) else { return false };
    let before = holdings(&profile);
    credit_earlier_play(&mut import.profile);
    profile.import(import.profile);
    let after = holdings(&open(&profile.to_json()));
    for (name, &had) in &before {
        assert!(after.get(name) >= Some(&had), "{name} fell from {had} to {:?}", after.get(name));
    }
    true
}

/// The JSON pointer of every value.
fn places(json: &Value, here: String, all: &mut Vec<String>) {
    match json {
        Value::Object(keys) => keys.iter().for_each(|(key, value)| places(value, format!("{here}/{key}"), all)),
        Value::Array(items) => (0..3).zip(items).for_each(|(at, item)| places(item, format!("{here}/{at}"), all)),
        _ => {}
    }
    all.push(here);
}

fn any_key() -> impl Strategy<Value = String> {
    let keys = ["-🍓", "🍓", "??", "stars", "round", "done", "dealt", "swapped", "best", "0", "1", "2", "first-runs"];
    select(keys.to_vec()).prop_map(String::from)
}

fn any_value() -> impl Strategy<Value = Value> {
    let edges = [0, 20_812, 20_814, 999_999, 1_000_000, u32::MAX.into(), (1 << 53) - 1, 1 << 53, u64::MAX];
    let plain = prop_oneof![
        6 => (0..9_u64).prop_map(Value::from),
        4 => select(edges.to_vec()).prop_map(Value::from),
        2 => (0..9_u64).prop_map(|number| number.to_string().into()),
        1 => any::<i64>().prop_map(Value::from),
        1 => any::<f64>().prop_map(Value::from),
        1 => any::<Option<bool>>().prop_map(Value::from),
        1 => any::<String>().prop_map(Value::from),
    ];
    let nested = plain.clone().prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((any_key(), inner), 0..4).prop_map(Value::from_iter),
        ]
    });
    prop_oneof![3 => plain, 1 => nested]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(28), failure_persistence: None, ..Default::default()
    })]

    /// Each edit replaces a value, or adds a key beside others. Half of the files are the player's own export.
    #[test]
    fn no_value_of_any_type_at_any_key_lowers_anything(
        sample in 0..2 * SAMPLES.len(),
        part in select(vec!["", "/games", "/goals", "/goals/missions", "/calendar"]),
        edits in prop::collection::vec((any::<Index>(), prop::option::of(any_key()), any_value()), 1..5),
    ) {
        let mut file = SAMPLES.get(sample).map_or_else(|| player().to_json(), |text| text.parse().unwrap());
        for (place, key, value) in edits {
            let mut all = Vec::new();
            places(file.pointer(part).unwrap_or_default(), part.into(), &mut all);
            match (file.pointer_mut(place.get::<String>(&all)), key) {
                (Some(Value::Object(keys)), Some(key)) => _ = keys.insert(key, value),
                (Some(old), _) => *old = value,
                (None, _) => {}
            }
        }
        assert_lowers_nothing(player(), &file);
    }
}

#[test]
fn no_file_that_is_made_to_push_something_out_lowers_anything() {
    let splits = |seed| json!({ "seed": seed, "rules": 1, "isSlow": false, "wantedUntil": 99, "scores": [1] });
    let records = [
        json!({ "counts": { "5": { "-🍓": 400 } } }),
        json!({ "counts": { "3141592653": { "🍓": 412, "-🍓": 412 } } }),
        json!({ "recent": Vec::from_iter((0..100).map(|run| (2_000_000_000 + run, 1, 100))) }),
        json!({ "days": Vec::from_iter((30_000..33_660).map(|day| (day, 0))) }),
        json!({ "splits": Vec::from_iter((6..18).map(splits)) }),
    ];
    let others = [
        ("goals", json!({ "missions": { "first-runs": { "round": 9, "stars": 0 } } })),
        ("goals", json!({ "missions": { "catches-1": { "round": 1, "swapped": [9, 999] } } })),
        ("goals", json!({ "missions": { "pipes-1": { "dealt": 1, "best": 1 } } })),
        ("goals", json!({ "worn": { "bubble": [u32::MAX, "bubble-plain"] } })),
        ("calendar", json!({ "lastDaily": [99_999, 0] })),
    ];
    let records = records.map(|record| ("games", json!({ "catch": record, "catch-rush": record })));
    for (key, value) in records.into_iter().chain(others) {
        let mut file = json!({ "version": 2, "games": { "catch": {} } });
        file[key] = value;
        assert!(assert_lowers_nothing(player(), &file));
    }
}

#[test]
fn a_number_in_quotes_is_read_as_that_number_in_either_version() {
    for (version, mission) in [(1, json!({ "done": ["9", "20"] })), (2, json!({ "round": "9", "stars": "20" }))] {
        let games = json!({ "catch-journey": { "stages": { "1": { "stars": "1" }, "6": { "stars": "3" } } } });
        let file = json!({ "version": version, "games": games, "goals": { "missions": { "first-runs": mission } } });
        let mut profile = player();
        let stars = Standing::of(&profile).stars;
        profile.import(Profile::decode_file(file.to_string().as_bytes()).unwrap().profile);
        assert_eq!(Standing::of(&profile).stars, stars + 3 + (20 - 4));
    }
}

#[test]
fn a_later_round_from_any_copy_keeps_what_the_earlier_rounds_paid() {
    let mut profile = player();
    let paid = profile.goals.mission_stars();
    profile.absorb(&open(&json!({ "version": 1, "goals": { "missions": { "first-runs": { "done": [9, "?"] } } } })));
    assert_eq!(profile.goals.mission_stars(), paid);
}
