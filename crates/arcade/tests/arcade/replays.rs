use ::replay::{Header, LARGEST_FILE, Replay, ReplayError, VERSION};
use games::Fingerprint;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;

impl Visitor {
    pub fn kept(&self, game: GameId, shelf: Shelf) -> Option<Replay> {
        self.commands.iter().rev().find_map(|command| match command {
            ShellCommand::Keep { name, bytes } if *name == shelf.name_for(game.original_mode()) => {
                Some(Replay::decode(bytes).unwrap())
            }
            _ => None,
        })
    }

    pub fn offered(&self) -> Vec<u8> {
        let file = |command: &ShellCommand| {
            if let ShellCommand::Offer { bytes, .. } = command { Some(bytes.clone()) } else { None }
        };
        self.commands.iter().rev().find_map(file).unwrap()
    }

    pub fn opening(bytes: Vec<u8>) -> Self {
        let mut visitor = Self::new();
        visitor.press(Screen::Records);
        visitor.send(Input::Records(RecordsInput::Open(bytes)));
        visitor
    }

    pub fn leave(&mut self) {
        self.press(Action::Pause);
        assert_eq!(self.press(Action::Home), Screen::Home);
    }

    pub fn catch_good(&mut self, count: u32) {
        (0..count).for_each(|_| self.catch(Kind::Good));
    }

    fn position(&self) -> f64 {
        self.viewer().position
    }
}

pub fn samples() -> Vec<Vec<u8>> {
    let releases = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/stored")).unwrap();
    let files =
        releases.filter_map(|release| std::fs::read_dir(release.unwrap().path().join("replays")).ok()).flatten();
    let paths = std::collections::BTreeSet::from_iter(files.map(|file| file.unwrap().path()));
    #[allow(clippy::disallowed_methods, reason = "the samples are files")]
    paths.into_iter().map(|path| std::fs::read(path).unwrap()).collect()
}

/// A forger can put the checksum right.
fn reseal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 8);
    bytes.extend(Fingerprint::of_bytes(&bytes).to_bytes());
    bytes
}

fn continued_run() -> Visitor {
    let mut visitor = Visitor::playing();
    visitor.catch_good(8);
    visitor.send(Input::Resize(1.7));
    visitor.lose();
    visitor.press(Action::Continue);
    visitor.catch_good(3);
    visitor.lose();
    visitor.press(Action::SaveReplay);
    visitor
}

#[test]
fn every_sample_plays_to_its_score_and_every_kind_has_one() {
    let mut kinds = Vec::new();
    for bytes in samples() {
        let header = *Replay::decode(&bytes).unwrap().header();
        kinds.push((header.run.mode, header.fingerprint.is_some()));
        let mut visitor = Visitor::opening(bytes);
        visitor.wait_until(|visitor| !visitor.viewer().is_playing);
        assert_eq!((visitor.view.mode, visitor.view.score), (header.run.mode.solo().name, header.score));
        assert!(header.score > 0);
    }
    for kind in games::Mode::all().map(|mode| (mode, true)).chain([(&games::world::roam::MODE, false)]) {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
}

#[test]
fn a_run_with_a_resize_and_a_continue_is_saved_and_verifies() {
    let visitor = continued_run();
    let replay = Replay::decode(&visitor.offered()).unwrap();
    assert_eq!(
        (replay.verify(), replay.header().score, replay.header().run.seed.to_string()),
        (Ok(()), visitor.view.score, visitor.ending().code)
    );
    assert_eq!(visitor.kept(GameId::Catch, Shelf::Best), Some(replay));
}

#[test]
fn the_best_and_the_latest_are_kept_and_come_back_at_the_next_start() {
    let mut visitor = Visitor::new();
    let scores = [3, 6, 1].map(|catches| {
        visitor.press(Action::Start);
        visitor.catch_good(catches);
        let score = visitor.view.score;
        visitor.leave();
        score
    });
    let mut next = Visitor::with(visitor.stored(), Page::default());
    for shelf in Shelf::ALL {
        next.arcade.shelve(
            &shelf.name_for(GameId::Catch.original_mode()),
            visitor.kept(GameId::Catch, shelf).unwrap().as_bytes(),
        );
    }
    next.press(Screen::Records);
    let records = next.records().clone();
    assert_eq!([records.best, records.latest].map(|replay| replay.unwrap().score), [scores[1], scores[2]]);
    assert_eq!(Vec::from_iter(records.recent.iter().map(|entry| entry.1)), scores);
    next.send(Input::Records(RecordsInput::Watch(Shelf::Best)));
    assert_eq!(next.view.screen, Screen::Replay);
}

#[test]
fn a_record_run_that_the_tab_was_closed_on_becomes_the_best_at_the_next_start() {
    let mut visitor = Visitor::playing();
    visitor.catch_good(3);
    visitor.send(Input::Focus(false));
    assert_eq!(visitor.kept(GameId::Catch, Shelf::Best), None);
    let mut next = Visitor::with(visitor.stored(), Page::default());
    next.arcade.shelve("catch-latest", visitor.kept(GameId::Catch, Shelf::Latest).unwrap().as_bytes());
    next.wait(1.0);
    assert_eq!(next.kept(GameId::Catch, Shelf::Best).unwrap().header().score, visitor.view.score);
}

#[test]
fn in_world_a_run_is_one_life_and_the_result_saves_the_best_of_them() {
    let mut visitor = Visitor::in_world(Profile::default());
    visitor.hunt_until(|visitor| visitor.view.score > 0);
    visitor.steer(Default::default());
    for is_down in [true, false, true, false] {
        visitor.wait_until(|visitor| visitor.world().figures[0].back_in.is_some() == is_down);
    }
    let [best, latest] = Shelf::ALL.map(|shelf| visitor.kept(GameId::World, shelf).unwrap());
    assert_eq!((best.header().score, latest.header().score), (visitor.view.best, 0));
    assert_eq!((best.verify(), latest.verify()), (Ok(()), Ok(())));

    visitor.press(Action::Pause);
    visitor.press(Action::Finish);
    visitor.wait(1000.0);
    visitor.press(Action::SaveReplay);
    assert_eq!(visitor.offered(), best.as_bytes());
}

#[test]
fn the_viewer_pauses_seeks_both_ways_changes_speed_and_touches_no_record() {
    let played = continued_run();
    let mut visitor = Visitor::opening(played.offered());
    visitor.wait(6000.0);
    let at_six = (visitor.view.score, visitor.sky().travel, visitor.sky().flying.clone());
    visitor.send(Input::Transport(Transport::NextRate));
    visitor.wait(1000.0);
    assert_eq!(visitor.position(), 8000.0);

    visitor.press(Action::Confirm);
    visitor.tap(100.0, 100.0);
    visitor.wait(1000.0);
    assert_eq!((visitor.position(), visitor.view.every_frame, visitor.view.pace), (8000.0, false, 0.0));
    visitor.take_sounds();
    visitor.send(Input::Transport(Transport::Seek(u32::MAX)));
    assert_eq!((visitor.view.score, visitor.take_sounds()), (played.view.score, vec![]));
    visitor.send(Input::Transport(Transport::Seek(6000)));
    assert_eq!((visitor.view.score, visitor.sky().travel, visitor.sky().flying.clone()), at_six);
    assert_eq!(
        visitor.sky().launched.len(),
        at_six.2.len() + visitor.coming.len(),
        "the page is given the whole scene again"
    );

    assert_eq!(visitor.press(Action::Back), Screen::Records);
    assert_eq!((visitor.view.best, visitor.kept(GameId::Catch, Shelf::Latest)), (0, None));
}

#[test]
fn a_replay_of_catch_needs_no_frames_and_shows_each_catch_on_time() {
    let file = continued_run().offered();
    let mut watcher = Visitor::opening(file.clone());
    let mut calls = 0;
    while watcher.view.score == 0 {
        watcher.call(watcher.view.wake_at.unwrap(), Vec::new());
        calls += 1;
    }
    assert!(!watcher.view.every_frame && f64::from(calls) < watcher.position() / 50.0);

    let mut earlier = Visitor::opening(file);
    earlier.send(Input::Transport(Transport::Seek(watcher.position() as u32 - 2)));
    assert_eq!(earlier.view.score, 0);
}

#[test]
fn a_replay_of_classic_sounds_its_emoji_as_they_appear() {
    let mut watcher = Visitor::opening(continued_run().offered());
    while let Some(time) = watcher.view.wake_at {
        watcher.call(time, Vec::new());
    }
    let waits = watcher.commands.iter().filter_map(|command| match command {
        ShellCommand::Play(Sound::SpawnSoon { after_ms, .. }) => Some(*after_ms),
        _ => None,
    });
    assert_eq!(waits.max(), Some(0));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let good = continued_run().offered();
    let replay = Replay::decode(&good).unwrap();
    let edit = |change: fn(&mut Header)| {
        let mut header = *replay.header();
        change(&mut header);
        Replay::new(header, replay.tape()).as_bytes().to_vec()
    };
    let rules = good.windows(8).position(|key| key == br#""rules":"#).unwrap() + 8;
    let with_byte = |index: usize, byte: u8| [&good[..index], &[byte], &good[index + 1..]].concat();
    let cases = [
        (vec![], Notice::NotAReplay),
        (Profile::default().to_json().to_string().into_bytes(), Notice::NotAReplay),
        (good[..3].to_vec(), Notice::ReplayTruncated),
        (good[..good.len() - 1].to_vec(), Notice::ReplayTruncated),
        (with_byte(50, !good[50]), Notice::ReplayAltered),
        ([&good[..], &[0]].concat(), Notice::ReplayAltered),
        (edit(|header| header.score += 1), Notice::ReplayAltered),
        (edit(|header| header.run.seed += 1), Notice::ReplayAltered),
        (edit(|header| header.fingerprint = None), Notice::ReplayAltered),
        (with_byte(4, VERSION + 1), Notice::FileNewer),
        (reseal(with_byte(rules, b'9')), Notice::FileNewer),
        (Replay::new(*replay.header(), &vec![0; LARGEST_FILE]).as_bytes().to_vec(), Notice::FileTooLarge),
        (edit(|header| header.ticks = 4 * 3600 * 100 + 1), Notice::ReplayTooLong),
    ];
    for (index, (bytes, notice)) in cases.into_iter().enumerate() {
        let visitor = Visitor::opening(bytes);
        assert_eq!((visitor.view.screen, visitor.notice()), (Screen::Records, Some(notice)), "case {index}");
    }
    assert_eq!(Replay::decode(&edit(|header| header.ticks = u32::MAX)), Err(ReplayError::TooLong), "unplayed");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_cut_or_changed_byte_is_refused(sample: Index, place: Index, flip in 1..=255_u8) {
        let mut bytes = sample.get(&samples()).clone();
        prop_assert_eq!(Replay::decode(&bytes[..1 + place.index(bytes.len() - 1)]), Err(ReplayError::Truncated));
        *place.get_mut(&mut bytes) ^= flip;
        prop_assert!(Replay::decode(&bytes).is_err());
    }

    #[test]
    fn a_forged_replay_is_refused_or_plays_without_a_panic(sample: Index, damage in prop::collection::vec(any::<(Index, bool, u8)>(), 1..6)) {
        let mut bytes = sample.get(&samples()).clone();
        for (place, is_early, byte) in damage {
            // A tape starts with the state, where the damage is most interesting.
            let span = if is_early { bytes.len().min(700) } else { bytes.len() };
            bytes[place.index(span)] = byte;
        }
        let mut visitor = Visitor::opening(reseal(bytes));
        prop_assert_eq!(visitor.view.screen == Screen::Replay, visitor.notice().is_none());
        visitor.wait(300.0);
    }
}
