//! Runs that the releases recorded. Some are too long to play in the viewer.

use games::{Fingerprint, GameId, Mode};
use replay::{Header, Replay, ReplayError};

use crate::samples;

/// Each is checked against its row of runs.tsv, which has what the release said of it.
fn runs(release: &str) -> Vec<(String, Replay)> {
    let read = |row: &str| {
        let [name, seed, score, ..] = Vec::from_iter(row.split('\t'))[..] else { panic!("a short row: {row}") };
        let replay = Replay::decode(&samples::bytes(&format!("{release}/runs/{name}.emojireplay"))).unwrap();
        let header = replay.header();
        assert_eq!((header.run.seed, header.score), (seed.parse().unwrap(), score.parse().unwrap()), "{name}");
        (name.to_owned(), replay)
    };
    let runs = Vec::from_iter(samples::text(&format!("{release}/runs/runs.tsv")).lines().skip(1).map(read));
    assert_eq!(runs.len(), samples::names(&format!("{release}/runs"), ".emojireplay").len(), "runs.tsv lists them all");
    runs
}

fn all_runs() -> impl Iterator<Item = (String, Replay)> {
    ["bce6017", "b9fd219"].into_iter().flat_map(runs)
}

#[test]
fn each_replay_verifies_with_its_listed_seed_and_score() {
    for (name, replay) in all_runs() {
        assert!(replay.header().fingerprint.is_some(), "{name}");
        assert_eq!(replay.verify(), Ok(()), "{name}");
    }
}

#[test]
fn each_run_of_b9fd219_opens_in_the_mode_that_it_is_named_after() {
    let runs = runs("b9fd219");
    assert_eq!(runs.len(), 7);
    for (name, replay) in runs {
        let Mode { game, name: mode, .. } = replay.header().run.mode;
        assert_eq!(name, format!("{}-{mode}", game.name()));
    }
}

#[test]
fn a_replay_with_another_score_or_final_state_does_not_verify() {
    for (name, replay) in all_runs() {
        let (header, fingerprint) = (*replay.header(), Some(Fingerprint::of_bytes(b"another state")));
        for header in [Header { score: header.score + 1, ..header }, Header { fingerprint, ..header }] {
            assert_eq!(Replay::new(header, replay.tape()).verify(), Err(ReplayError::Altered), "{name}");
        }
    }
}

#[test]
fn the_profile_that_the_runs_of_bce6017_made_holds_their_scores() {
    let profile = samples::open(&samples::json("bce6017/profiles/v1-played.json"));
    for (name, replay) in runs("bce6017") {
        let Header { run, conditions, score, .. } = *replay.header();
        let record = profile.record_of(run.mode);
        assert!(record.recent.iter().any(|entry| (entry.1, entry.2) == (score, conditions.speed)), "{name}");
        assert!(conditions.daily.is_none_or(|day| record.daily_best(day) == Some(score)), "{name}");
    }
    let records = GameId::ALL.map(|game| profile.record_of(game.original_mode()));
    assert_eq!(records.map(|record| record.best), [7_051_776_979_571, 44, 500]);
    assert_eq!(records[0].slow_best, 70_363_995_964);
}
