//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::time::Duration;

use arcade::cabinets::GameId;
use arcade::calendar::{Day, Moment};
use arcade::profile::{self, Comfort, Counts, Device, Entry, Language, Look, Profile, ProfileError, Record, Settings};
use arcade::replay::{self, LARGEST_FILE, Label, Replay, ReplayError, Shelf, Terms};
use games::flap::{self, Flap};
use games::{Fingerprint, Recording, Run};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

variants! {
    ReplayError { OtherKind, Truncated, Altered, Newer, TooLarge, TooLong }
    ProfileError { Damaged(String), Newer(u64) }
    Shelf { Best, Latest }
}
some_variants! {
    Look { Bundled, Twemoji, System, Ascii }
    Language { En, Ru }
}
literals! {
    Label { game: GameId, rules: u8, seed: u32, ticks: u32, score: u64, fingerprint: Option<Fingerprint>, terms: Terms }
    Terms { began: Moment, speed: u8, daily: Option<Day> }
}
fields! {
    Record {
        best: u64, unfinished: u64, slow_best: u64, slow_unfinished: u64, taught: bool, counts: BTreeMap<String, u64>,
        recent: Vec<Entry>,
    }
    Settings {
        sound: bool, volume: u8, night: Option<bool>, language: Option<Language>, server: String, comfort: Comfort,
    }
    Comfort {
        speed: u8, look: Look, calm: Option<bool>, contrast: Option<bool>, vibration: bool, keys: Map<String, Value>,
    }
}
items! {
    (profile::VERSION, replay::VERSION, LARGEST_FILE, u32::MAX) => (u64, u8, usize, Device);
    Entry => fn(Moment, u64, u8) -> Entry;
    (Profile::absorb, Profile::streak) => (fn(&mut Profile, &Profile), fn(&Profile, Day) -> u32);
    (Record::best_at, Record::lifetime) => (fn(&Record, bool) -> u64, fn(&Record) -> Counts);
    Record::daily_best => fn(&Record, Day) -> Option<u64>;
    Language::for_locale => fn(&str) -> Language;
    (Shelf::ALL, Shelf::name) => ([Shelf; 2], fn(Shelf, GameId) -> String);
    (Terms::is_slow, Replay::length) => (fn(Terms) -> bool, fn(&Replay) -> Duration);
}
traits! {
    [Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned] Profile, Record, Settings, Comfort;
    [Copy + Debug + Eq + Serialize + DeserializeOwned] Label, Terms, Shelf, Look, Language;
    [std::error::Error + Eq] ReplayError, ProfileError;
    [Clone + Debug + Eq] Replay;
}

#[test]
fn a_replay_built_by_a_caller_verifies_and_is_read_back() {
    let recording = Recording { rules: 1, seed: 8, ticks: 20, inputs: vec![(0, flap::Input::Flap)] };
    let fingerprint = Some(Run::<Flap>::replay(&recording).unwrap().fingerprint());
    let terms = Terms { began: 0, speed: 100, daily: None };
    let label = Label { game: GameId::Flap, rules: 1, seed: 8, ticks: 20, score: 0, fingerprint, terms };
    let replay = Replay { label, tape: net::protocol::encode(&recording.inputs) };
    assert_eq!(replay.verify(), Ok(()));
    assert_eq!(Replay::decode(&replay.encode()), Ok(replay));
}

#[test]
fn a_profile_changed_by_a_caller_is_read_back() {
    let mut profile = Profile::default();
    profile.record_mut(GameId::Flap).best = 12;
    profile.settings.comfort.look = Look::Ascii;
    profile.settings.language = Some(Language::Ru);
    let read = Profile::decode(profile.to_json().to_string().as_bytes()).unwrap();
    assert_eq!(read.record(GameId::Flap).best, 12);
    assert_eq!(read, profile);
}
