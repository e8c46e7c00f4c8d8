//! Every profile in tests/saves/ was written by a release, and must open whole for ever.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

use std::fs;

use arcade::cabinets::GameId;
use arcade::profile::{Profile, VERSION};
use serde_json::Value;

fn samples() -> Vec<String> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

fn contains(whole: &Value, part: &Value) -> bool {
    match part.as_object() {
        Some(keys) => keys.iter().all(|(key, value)| key == "version" || contains(&whole[key], value)),
        None => whole == part,
    }
}

#[test]
fn every_sample_opens_with_nothing_lost() {
    for sample in samples() {
        let saved_again = Profile::decode(sample.as_bytes()).unwrap().to_json();
        assert!(contains(&saved_again, &serde_json::from_str(&sample).unwrap()), "{sample}\nbecame\n{saved_again:#}");
    }
}

#[test]
fn the_current_format_has_a_sample() {
    assert!(samples().iter().any(|sample| serde_json::from_str::<Value>(sample).unwrap()["version"] == VERSION));
}

#[test]
fn a_sample_re_saved_on_windows_opens_the_same() {
    for sample in samples() {
        let text = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(Profile::decode(&bytes), Profile::decode(sample.as_bytes()));
        }
    }
}

#[test]
fn a_sample_opens_whole_with_its_keys_reversed_and_strange_ones_among_them() {
    fn rewrite(value: &Value, depth: u8) -> String {
        let Some(keys) = value.as_object() else { return value.to_string() };
        let entries =
            keys.iter().rev().map(|(key, value)| format!("{} :\t{}", Value::from(&**key), rewrite(value, depth + 1)));
        let strange = (depth < 3).then(|| r#""$editor": {"at": [1.5, null]}"#.to_owned());
        format!("{{\r\n{}}}", Vec::from_iter(strange.into_iter().chain(entries)).join(",\r\n"))
    }

    for sample in samples() {
        let text = rewrite(&serde_json::from_str(&sample).unwrap(), 0);
        let saved_again = Profile::decode(text.as_bytes()).unwrap().to_json();
        assert!(contains(&saved_again, &serde_json::from_str(&text).unwrap()), "{text}\nbecame\n{saved_again:#}");
    }
}

#[test]
fn whole_numbers_may_have_a_point_and_others_may_not() {
    let best = |number: &str| {
        let text = format!(r#"{{"version":1.0,"games":{{"catch":{{"best":{number}}}}}}}"#);
        Profile::decode(text.as_bytes()).ok().map(|profile| profile.record(GameId::Catch).best)
    };
    assert_eq!(["12.0", "1e3", "12.5", "-1"].map(best), [Some(12), Some(1000), None, None]);
}

#[test]
fn a_stray_byte_is_damage_in_utf8_and_is_let_through_at_the_end_of_utf16() {
    let text = r#"{"version":1,"games":{"catch":{"best":4210}}}"#;
    assert!(Profile::decode(&[&text.as_bytes()[..39], &[0xFF], &text.as_bytes()[39..]].concat()).is_err());
    let utf16 = [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).chain(*b"\n");
    assert_eq!(Profile::decode(&Vec::from_iter(utf16)).unwrap().record(GameId::Catch).best, 4210);
}
