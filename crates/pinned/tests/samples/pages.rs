//! Sends the requests of tests/pinned/v1/pages/ again. Today's answers must contain the released ones.
//!
//! A visit is a JSON object a line. The first has the arcade's `entropy`, and may name a stored `profile` and stored
//! `replays`. Each later one has a `request`, its `effects`, and the profile that it `saved`. Most have a `view`, which
//! holds the fields that differ from the view before.

use std::fs;

use arcade::profile::Profile;
use arcade::{Arcade, Effect, Frame};
use serde_json::{Map, Value, json};

use crate::{effects, sample};

/// Where `today` lacks something that `released` has. An object may gain keys; nothing else may differ.
fn difference(released: &Value, today: &Value) -> Option<String> {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => released.iter().find_map(|(key, released)| {
            let difference = today.get(key).map_or(Some(" is gone".into()), |today| difference(released, today));
            Some(format!(".{key}{}", difference?))
        }),
        (Value::Array(released), Value::Array(today)) if released.len() == today.len() => {
            let mut pairs = released.iter().zip(today).enumerate();
            pairs.find_map(|(index, (released, today))| Some(format!("[{index}]{}", difference(released, today)?)))
        }
        _ => (released != today).then(|| format!(" was {released} and is now {today}")),
    }
}

/// An upload carries the profile as text, and the profile may gain keys.
fn unpack_uploads(view: &mut Value) {
    for errand in view.get_mut("errands").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(profile) = errand["profile"].as_str() {
            errand["profile"] = serde_json::from_str(profile).unwrap();
        }
    }
}

/// A sync only asks the page to read the cloud, so one more than the release asked for means nothing new to it.
fn allow_another_sync(released: &Value, today: &mut Value) {
    let is_sync = |errand: &Value| errand["type"] == "sync";
    if !released["errands"].as_array().unwrap().iter().any(is_sync) {
        today["errands"].as_array_mut().unwrap().retain(|errand| !is_sync(errand));
    }
}

/// The release left a notice up after the player had gone to another screen, which was a fault.
fn allow_notice_to_end(released: &mut Map<String, Value>, changes: &Map<String, Value>, today: &Value) {
    let has_moved = changes.contains_key("screen") && !changes.contains_key("notice");
    if has_moved && today["notice"].is_null() {
        released.insert("notice".into(), Value::Null);
    }
}

fn start(first: &Value) -> Arcade {
    let read = |path: &Value| fs::read(sample(path.as_str().unwrap())).unwrap();
    let profile = first.get("profile").map_or_else(Profile::default, |path| Profile::decode(&read(path)).unwrap());
    let mut arcade = Arcade::new(profile, serde_json::from_value(first["entropy"].clone()).unwrap());
    arcade.allow_hosting();
    for (name, path) in first["replays"].as_object().into_iter().flatten() {
        arcade.shelve(name, &read(path));
    }
    arcade
}

fn visit(name: &str) {
    let text = fs::read_to_string(sample(&format!("pinned/v1/pages/{name}.jsonl"))).unwrap();
    let mut steps = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut arcade = start(&steps.next().unwrap());
    let (mut released_view, mut saved) = (Map::new(), Value::Null);
    for (line, mut step) in (2..).zip(steps) {
        let Frame { view, effects } = arcade.update(arcade::json::read(&step["request"]).unwrap()).unwrap();
        for effect in &effects {
            if let Effect::Save(profile) = effect {
                saved = profile.to_json();
            }
        }
        // Through text, as the recorded view went: parsing may round a number's last digit.
        let view: Value = serde_json::from_str(&serde_json::to_string(&view).unwrap()).unwrap();
        let effects = Vec::from_iter(effects.iter().filter_map(effects::to_json));
        let mut today = json!({ "view": view, "effects": effects, "saved": saved });
        unpack_uploads(&mut today["view"]);

        let released = step.as_object_mut().unwrap();
        released.remove("request");
        released.entry("effects").or_insert(json!([]));
        if let Some(view) = released.get_mut("view") {
            unpack_uploads(view);
            allow_notice_to_end(&mut released_view, view.as_object().unwrap(), &today["view"]);
            released_view.append(view.as_object_mut().unwrap());
            *view = released_view.clone().into();
            allow_another_sync(view, &mut today["view"]);
        }
        if let Some(difference) = difference(&step, &today) {
            panic!("{name}.jsonl, line {line}: {difference}");
        }
    }
    assert!(!released_view.is_empty());
}

macro_rules! visits {
    ($($name:ident),*) => { $(#[test] fn $name() { visit(stringify!($name)) })* };
}

visits!(menus_and_settings, catch_with_a_pause_and_a_continue, daily_and_typed_seed, flap_and_its_ghost);
visits!(world, viewer, portal);

#[test]
fn a_view_may_gain_a_field_and_change_in_no_other_way() {
    let released = json!({ "list": [{ "a": 1 }], "none": null });
    assert_eq!(difference(&released, &json!({ "list": [{ "a": 1, "b": 2 }], "none": null, "new": 3 })), None);
    for today in [
        json!({ "list": [{ "a": 2 }], "none": null }),
        json!({ "list": [{ "a": 1 }, { "a": 1 }], "none": null }),
        json!({ "list": [{ "a": 1 }], "none": {} }),
        json!({ "list": [{ "a": 1 }] }),
    ] {
        assert!(difference(&released, &today).is_some(), "{today}");
    }
}
