//! Runs only in the copy that new-formats.txt has edited.

use arcade::profile::{Language, Look, Profile};
use replay::Replay;
use serde::Deserialize;

/// The values that release 0.1.0 reads under these two keys. Any other makes it call the profile damaged.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Released {
    En,
    Ru,
    Bundled,
    Twemoji,
    System,
    Ascii,
}

#[test]
fn a_new_language_and_look_are_kept_where_the_release_does_not_read_them() {
    let mut profile = Profile::default();
    (profile.settings.language, profile.settings.comfort.look) = (Some(Language::Eo), Look::Oils);
    let mut stored = profile.to_json();
    let read = |key| serde_json::from_value::<Option<Released>>(stored.pointer(key).unwrap().clone()).unwrap();
    assert_eq!(["/settings/language", "/settings/comfort/look"].map(read), [None, Some(Released::Bundled)]);
    assert_eq!(Profile::decode(stored.to_string().as_bytes()), Ok(profile));

    // The player chooses Russian in the release, which keeps the keys that it does not know.
    stored["settings"]["language"] = "ru".into();
    let settings = Profile::decode(stored.to_string().as_bytes()).unwrap().settings;
    assert_eq!((settings.language, settings.comfort.look), (Some(Language::Ru), Look::Oils));
}

#[test]
fn files_of_both_older_versions_verify_and_keep_their_bytes() {
    let files: [&[u8]; 2] = [
        include_bytes!("../../../tests/replays/v1-catch.emojireplay"),
        include_bytes!("../../../tests/replays/v2-rush.emojireplay"),
    ];
    for file in files {
        let replay = Replay::decode(file).unwrap();
        assert_eq!((replay::VERSION, replay.verify(), replay.as_bytes()), (3, Ok(()), file));
    }
}
