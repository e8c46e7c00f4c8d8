//! Profiles as people edit them, and files that are something else.

use arcade::profile::{Fault, Language, Look};
use serde_json::{Value, json};

use super::*;

fn import(file: impl Into<Vec<u8>>) -> Visitor {
    let mut visitor = Visitor::new();
    visitor.in_data(Input::Data(DataInput::Import(file.into())));
    visitor
}

fn with_settings(settings: Value) -> Visitor {
    import(json!({ "version": 1, "games": { "catch": { "best": 70 } }, "settings": settings }).to_string())
}

#[test]
fn another_programs_file_is_named_as_that_and_changes_nothing() {
    let files = [
        r#"{"version":1,"settings":{"volume":0}}"#,
        r#"{"version":1}"#,
        r#"{"version":1,"games":{"chess":{"best":1500}},"settings":{"sound":false}}"#,
        r#"{"version":3,"name":"some-package"}"#,
        "[1]",
        "\u{89}PNG",
    ];
    for file in files {
        let visitor = import(file);
        let told = (visitor.notice(), visitor.cause());
        assert_eq!(told, (Some(Notice::NotAProfile), Some(Cause::Profile(Fault::OtherKind))), "{file}");
        assert_eq!(visitor.stored(), Profile::default());
    }
}

#[test]
fn damage_is_refused_with_its_place() {
    let cause = |file: &str| import(file).cause();
    assert_eq!(cause("{\n\"version\": 1,\n\"games\": {,"), Some(Cause::Profile(Fault::Line(3))));
    assert_eq!(cause("// mine\n{\"version\":1,\"games\":{}}"), Some(Cause::Profile(Fault::Line(1))));
    let bad_score = r#"{"version":1,"games":{"catch":{},"flap":{"best":"lots"}}}"#;
    assert_eq!(cause(bad_score), Some(Cause::Profile(Fault::Key("games.flap.best".into()))));
    let bad_stars = r#"{"version":2,"games":{"catch":{}},"goals":{"missions":{"a":{},"b":{"stars":{"c":1}}}}}"#;
    assert_eq!(cause(bad_stars), Some(Cause::Profile(Fault::Key("goals.missions.b.stars".into()))));
    let ansi = import(&b"{\n\"version\": 1,\n\"games\": { \"caf\xe9\": {} }\n}"[..]);
    assert_eq!(ansi.cause(), Some(Cause::Profile(Fault::Line(3))));
}

#[test]
fn a_setting_that_can_mean_only_one_thing_is_read_as_that() {
    for language in ["RU", " ru ", "ru-RU"] {
        let settings =
            json!({ "language": language, "volume": "30%", "sound": "False", "comfort": { "look": "ASCII" } });
        let visitor = with_settings(settings);
        let (volume, cause, View { language, sound, comfort, .. }) = (visitor.volume(), visitor.cause(), visitor.view);
        assert_eq!((language, volume, sound, comfort.look, cause), (Language::Ru, 30, false, Look::Ascii, None));
    }
}

#[test]
fn a_bad_setting_costs_only_itself_and_is_named() {
    let settings =
        json!({ "language": 7, "volume": 30, "night": "dark", "comfort": { "speed": -1, "vibration": false } });
    let visitor = with_settings(settings);
    let (volume, notice, cause) = (visitor.volume(), visitor.notice(), visitor.cause());
    let View { best, night, comfort, .. } = visitor.view;
    assert_eq!((volume, night, comfort.speed, comfort.vibration), (30, false, 100, false));
    let skipped = ["comfort.speed", "language", "night"].map(String::from).into();
    assert_eq!((best, notice, cause), (70, Some(Notice::Imported), Some(Cause::Skipped(skipped))));
    assert_eq!(with_settings(json!([1])).view.best, 70);
}

#[test]
fn the_export_of_a_profile_that_has_only_settings_is_a_profile() {
    let mut visitor = Visitor::new();
    visitor.send(Input::Settings(SettingsInput::Volume(30)));
    visitor.in_data(Input::Data(DataInput::Export));
    assert_eq!(import(visitor.offered()).volume(), 30);
}

fn exported_sample() -> String {
    let mut visitor = import(&include_bytes!("../../../../tests/stored/version-2/profile.json")[..]);
    visitor.in_data(DataInput::Export);
    String::from_utf8(visitor.offered()).unwrap()
}

#[test]
fn an_export_is_ascii_and_indented_and_imports_whole() {
    let file = exported_sample();
    assert!(file.is_ascii() && file.contains("\n          \"\\ud83c\\udf53\": 412"), "{file}");
    let visitor = import(file);
    assert_eq!((visitor.cause(), visitor.counts()["🍓"]), (None, 467));
}

#[test]
fn an_export_of_ten_years_of_every_daily_is_small_enough_to_import() {
    let days = Vec::from_iter((20_000..23_660).map(|day| (day, 1_u64 << 41)));
    let modes = games::Mode::all().filter(|mode| mode.daily.is_some());
    let games = Value::from_iter(modes.map(|mode| (mode.key(), json!({ "days": days, "slowDays": days }))));
    let profile = Profile::decode(json!({ "version": 2, "games": games }).to_string().as_bytes()).unwrap();
    assert_eq!(import(profile.to_file()).notice(), Some(Notice::Imported));
}

#[test]
fn an_export_that_loses_any_bracket_is_refused_within_a_line_or_two_of_it() {
    let file = exported_sample();
    for (at, _) in file.match_indices(['{', '}', '[', ']']) {
        let line = 1 + file[..at].matches('\n').count() as u32;
        let cause = Profile::decode_file([&file[..at], &file[at + 1..]].concat().as_bytes()).err();
        assert!(matches!(cause, Some(Fault::Line(named)) if (line..=line + 2).contains(&named)), "{line}: {cause:?}");
    }
}

#[test]
fn what_an_editor_has_garbled_in_an_older_export_is_left_out_and_named() {
    for name in ["??", "?", "ðŸ\u{8d}“", "рџЌ“", "\u{fffd}\u{fffd}"] {
        let record = json!({ "best": 70, "counts": { name: 9, "🍌": 2 }, "stages": { "1": { "stars": "three" } } });
        let visitor = import(json!({ "version": 1, "games": { "catch": record } }).to_string());
        let skipped = vec![format!("games.catch.counts.{name}"), "games.catch.stages.1.stars".into()];
        assert_eq!((visitor.view.best, visitor.counts()), (70, [("🍌".into(), 2)].into()));
        assert_eq!(visitor.cause(), Some(Cause::Skipped(skipped)));
    }
}

#[test]
fn no_emoji_that_is_counted_is_taken_for_a_garbled_one() {
    let counts = Value::from_iter(Emoji::all().map(|emoji| (emoji.character(), 1)));
    let visitor = import(json!({ "version": 1, "games": { "catch": { "counts": counts } } }).to_string());
    assert_eq!((visitor.cause(), json!(visitor.counts())), (None, counts));
}
