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
    assert_eq!(cause(bad_score), Some(Cause::Profile(Fault::Key("games.flap".into()))));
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
