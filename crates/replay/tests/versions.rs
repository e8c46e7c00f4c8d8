#![allow(clippy::unwrap_used, reason = "all of this is test code")]

use games::{Fingerprint, GameId};
use replay::{Replay, ReplayError, VERSION, v1};

const FLAP_1: &[u8] = include_bytes!("../../../tests/replays/v1-flap.emojireplay");
const RUSH_2: &[u8] = include_bytes!("../../../tests/replays/v2-rush.emojireplay");

/// The sample with other text in its header, as a later build or a forger would write it.
fn rush_with(old: &str, new: &str) -> Vec<u8> {
    let body = &RUSH_2[9..RUSH_2.len() - 8];
    let (header, tape) = body.split_at(body.iter().position(|&byte| byte == b'\n').unwrap());
    let header = str::from_utf8(header).unwrap();
    assert!(header.contains(old), "{header}");
    let body = [header.replace(old, new).as_bytes(), tape].concat();
    let file = [&RUSH_2[..5], &(body.len() as u32).to_le_bytes(), &body].concat();
    [&file[..], &Fingerprint::of_bytes(&file).to_bytes()].concat()
}

#[test]
fn an_older_version_still_verifies_and_is_written_again_as_it_was() {
    assert!(FLAP_1[4] < VERSION && RUSH_2[4] == VERSION);
    for file in [FLAP_1, RUSH_2] {
        let replay = Replay::decode(file).unwrap();
        assert_eq!((replay.verify(), replay.as_bytes()), (Ok(()), file));
        assert_eq!(
            Replay::new(*replay.header(), replay.tape()).as_bytes(),
            file,
            "in the oldest version that holds it"
        );
    }
}

#[test]
fn a_key_that_a_later_build_adds_is_passed_over_and_kept() {
    let file = rush_with(r#"{"game""#, r#"{"outfit":{"hat":[1,2]},"game""#);
    let replay = Replay::decode(&file).unwrap();
    assert_eq!((replay.header(), replay.verify()), (Replay::decode(RUSH_2).unwrap().header(), Ok(())));
    assert_eq!(replay.as_bytes(), file);
}

#[test]
fn a_game_a_mode_or_rules_that_this_build_lacks_are_newer_and_not_damage() {
    for (old, new) in [("catch", "chess"), ("rush", "blitz"), (r#""rules":1"#, r#""rules":200"#)] {
        assert_eq!(Replay::decode(&rush_with(old, new)), Err(ReplayError::Newer), "{new}");
    }
}

#[test]
fn a_header_that_its_tape_does_not_bear_out_is_altered() {
    let edits = [
        (r#""score":"#, r#""score":1"#),
        (r#""seed":"#, r#""seed":1"#),
        ("rush", "classic"),
        ("fingerprint", "hash"),
        ("ticks", "tocks"),
    ];
    for (old, new) in edits {
        assert_eq!(
            Replay::decode(&rush_with(old, new)).and_then(|replay| replay.verify()),
            Err(ReplayError::Altered),
            "{new}"
        );
    }
    assert_eq!(Replay::decode(&rush_with(r#""ticks":6000"#, r#""ticks":6001"#)), Err(ReplayError::TooLong));
}

#[test]
fn version_1s_own_reader_never_takes_a_later_mode_for_the_original_one() {
    assert_eq!(v1::Replay::decode(FLAP_1).map(|replay| replay.label.game), Ok(GameId::Flap));
    assert_eq!(v1::Replay::decode(RUSH_2), Err(ReplayError::Newer));
}
