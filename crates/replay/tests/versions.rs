#![allow(clippy::unwrap_used, reason = "all of this is test code")]

use games::catch::journey::made::Made;
use games::catch::journey::trial::Trial;
use games::{Fingerprint, RunId};
use replay::{Header, Replay, ReplayError, VERSION};

const FLAP_1: &[u8] = include_bytes!("../../../tests/stored/bce6017/replays/v1-flap.emojireplay");
const RUSH_2: &[u8] = include_bytes!("../../../tests/stored/b9fd219/replays/v2-rush.emojireplay");
const JOURNEY_RULES_2: &[u8] = include_bytes!("../../../tests/stored/unreleased/replays/journey-rules-2.emojireplay");
const PARTY_RULES_2: &[u8] = include_bytes!("../../../tests/stored/unreleased/replays/party-rules-2.emojireplay");
const MADE: &[u8] = include_bytes!("../../../tests/stored/unreleased/replays/journey-made.emojireplay");

/// The sample with other text in its header, as a later build or a forger would write it.
fn rush_with(old: &str, new: &str) -> Vec<u8> {
    let body = &RUSH_2[9..RUSH_2.len() - 8];
    let (header, tape) = body.split_at(body.iter().position(|&byte| byte == b'\n').unwrap());
    let header = str::from_utf8(header).unwrap();
    assert!(header.contains(old), "{header}");
    let body = [header.replace(old, new).as_bytes(), tape].concat();
    with_checksum(&[&RUSH_2[..5], &(body.len() as u32).to_le_bytes(), &body].concat())
}

fn with_checksum(file: &[u8]) -> Vec<u8> {
    [file, &Fingerprint::of_bytes(file).to_bytes()].concat()
}

#[test]
fn a_file_of_any_version_verifies_and_keeps_its_bytes() {
    assert!(FLAP_1[4] < VERSION && RUSH_2[4] == VERSION);
    for file in [FLAP_1, RUSH_2] {
        let replay = Replay::decode(file).unwrap();
        assert_eq!((replay.verify(), replay.as_bytes()), (Ok(()), file));
    }
}

#[test]
fn a_stage_that_was_tapped_and_slid_through_under_rules_version_2_verifies() {
    let replay = Replay::decode(JOURNEY_RULES_2).unwrap();
    assert_eq!((replay.header().run.rules, replay.header().score, replay.verify()), (2, 586, Ok(())));
}

#[test]
fn a_party_of_the_five_games_that_rules_version_2_added_verifies() {
    let replay = Replay::decode(PARTY_RULES_2).unwrap();
    assert_eq!((replay.header().run.rules, replay.header().score, replay.verify()), (2, 11, Ok(())));
}

#[test]
fn a_made_stage_verifies_from_its_file_alone_and_not_with_another_stage_in_it() {
    let replay = Replay::decode(MADE).unwrap();
    let (header, (trial, inputs)) = (*replay.header(), Trial::from_tape(replay.tape()).unwrap());
    assert_eq!((&*header.run.mode.key(), header.score, replay.verify()), ("catch-journey-made", 6, Ok(())));

    let with = |made| Replay::new(header, &[&Trial::new(made, None).prologue(), inputs].concat()).verify();
    let made = trial.made().clone();
    assert_eq!(with(made.clone()), Ok(()));
    assert_eq!(with(Made::remix(5, made.name)), Err(ReplayError::Altered));
    assert_eq!(with(Made { rules: made.rules + 1, ..made }), Err(ReplayError::Newer));
    for other in [Header { run: RunId { seed: 5, ..header.run }, ..header }, Header { score: 999, ..header }] {
        assert_eq!(Replay::new(other, replay.tape()).verify(), Err(ReplayError::Altered));
    }
}

#[test]
fn every_run_is_written_in_the_newest_version_as_its_release_wrote_it() {
    let [flap, rush] = [FLAP_1, RUSH_2].map(|file| Replay::decode(file).unwrap());
    assert_eq!(Replay::new(*rush.header(), rush.tape()).as_bytes(), RUSH_2);

    let written = Replay::decode(Replay::new(*flap.header(), flap.tape()).as_bytes()).unwrap();
    assert_eq!((written.as_bytes()[4], written.header(), written.verify()), (VERSION, flap.header(), Ok(())));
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
    // A header of version 1 starts with the game and the rules.
    for index in [9, 10] {
        let mut file = FLAP_1[..FLAP_1.len() - 8].to_vec();
        file[index] = 100;
        assert_eq!(Replay::decode(&with_checksum(&file)), Err(ReplayError::Newer), "byte {index}");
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
