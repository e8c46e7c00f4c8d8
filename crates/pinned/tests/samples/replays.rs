//! Whole runs, with wins, bad catches, bonuses and a continue. They are too long to play in the viewer.

use std::fs;

use arcade::profile::Profile;
use games::GameId;
use replay::{Header, Replay, ReplayError};

use crate::sample;

struct Listed {
    name: String,
    seed: u32,
    score: u64,
    bytes: Vec<u8>,
}

fn runs() -> Vec<Listed> {
    let folder = sample("pinned/v1/replays");
    let read = |row: &str| {
        let [name, seed, score, ..] = Vec::from_iter(row.split('\t'))[..] else { panic!("a short row: {row}") };
        let bytes = fs::read(folder.join(name).with_extension("emojireplay")).unwrap();
        Listed { name: name.into(), seed: seed.parse().unwrap(), score: score.parse().unwrap(), bytes }
    };
    let runs = Vec::from_iter(fs::read_to_string(folder.join("runs.tsv")).unwrap().lines().skip(1).map(read));
    assert_eq!(runs.len() + 1, fs::read_dir(&folder).unwrap().count(), "runs.tsv lists every replay");
    runs
}

#[test]
fn each_replay_verifies_with_its_listed_seed_and_score() {
    for Listed { name, seed, score, bytes } in runs() {
        let replay = Replay::decode(&bytes).unwrap();
        assert_eq!((replay.header().run.seed, replay.header().score), (seed, score), "{name}");
        assert!(replay.header().fingerprint.is_some(), "{name}");
        assert_eq!(replay.verify(), Ok(()), "{name}");
    }
}

#[test]
fn a_replay_with_another_score_or_final_state_does_not_verify() {
    for Listed { name, bytes, .. } in runs() {
        let replay = Replay::decode(&bytes).unwrap();
        let header = *replay.header();
        let fingerprint = Some(games::Fingerprint::of_bytes(b"another state"));
        for header in [Header { score: header.score + 1, ..header }, Header { fingerprint, ..header }] {
            assert_eq!(Replay::new(header, replay.tape()).verify(), Err(ReplayError::Altered), "{name}");
        }
    }
}

#[test]
fn saving_a_replay_again_changes_no_byte() {
    for Listed { name, bytes, .. } in runs() {
        assert!(Replay::decode(&bytes).unwrap().as_bytes() == bytes, "{name}");
    }
}

/// tests/saves.rs checks that it loses no key.
#[test]
fn the_profile_that_those_runs_made_holds_their_scores() {
    let profile = Profile::decode(&fs::read(sample("saves/v1-played.json")).unwrap()).unwrap();
    for Listed { name, score, bytes, .. } in runs() {
        let header = *Replay::decode(&bytes).unwrap().header();
        let record = profile.record(header.run.mode.game);
        assert!(record.recent.iter().any(|entry| (entry.1, entry.2) == (score, header.conditions.speed)), "{name}");
        assert!(header.conditions.daily.is_none_or(|day| record.daily_best(day) == Some(score)), "{name}");
    }
    let bests = [GameId::Catch, GameId::Flap, GameId::World].map(|game| profile.record(game).best);
    assert_eq!(bests, [7_051_776_979_571, 44, 500]);
    assert_eq!(profile.record(GameId::Catch).best_at(true), 70_363_995_964);
}
