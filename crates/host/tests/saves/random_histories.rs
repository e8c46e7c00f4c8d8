//! Random histories, with a ledger beside them of what each player has really done.

use std::collections::BTreeMap;

use arcade::{Input, SettingsInput};
use games::GameId::Catch;
use profile::Profile;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::device::{Cloud, Device, MAIN};
use crate::merging::assert_merges_well;
use crate::page::Page;

const ACCOUNTS: [&str; 2] = ["ann", "bob"];
const DEVICES: usize = 3;
const IMPORTED_CATCHES: u64 = 1000;

#[derive(Clone, Debug)]
enum Step {
    Open,
    Play(u64),
    ChooseVolume,
    Import,
    Sync {
        arrives: bool,
    },
    LogIn(usize),
    Hide,
    Close,
    /// Storage fails after this many more writes, or works again.
    FailAfter(Option<u8>),
}

fn steps() -> impl Strategy<Value = Vec<(usize, Index, Step)>> {
    let step = prop_oneof![
        2 => Just(Step::Open),
        5 => (1..4_u64).prop_map(Step::Play),
        2 => Just(Step::ChooseVolume),
        1 => Just(Step::Import),
        5 => any::<bool>().prop_map(|arrives| Step::Sync { arrives }),
        3 => (0..ACCOUNTS.len()).prop_map(Step::LogIn),
        2 => Just(Step::Hide),
        1 => Just(Step::Close),
        2 => prop::option::weighted(0.6, 0..4_u8).prop_map(Step::FailAfter),
    ];
    prop::collection::vec((0..DEVICES, any::<Index>(), step), 10..70)
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Deeds {
    catches: u64,
    best: u64,
    runs: usize,
    volume: Option<u8>,
    has_imported: bool,
}

struct Machine {
    device: Device,
    /// Each with the account that it is logged in to.
    pages: Vec<(Page, usize)>,
}

struct History {
    machines: Vec<Machine>,
    clouds: [Cloud; 2],
    ledger: [Deeds; 2],
    volumes: u8,
    /// Every profile that was ever stored or uploaded.
    seen: BTreeMap<String, Profile>,
}

fn open(device: &Device, account: usize) -> (Page, usize) {
    let mut page = Page::open(device);
    page.log_in(Some(ACCOUNTS[account]));
    (page, account)
}

impl History {
    fn of(steps: &[(usize, Index, Step)]) -> Self {
        let machine = |index: usize| {
            let device = Device::default();
            Machine { pages: vec![open(&device, index % 2)], device }
        };
        let machines = Vec::from_iter((0..DEVICES).map(machine));
        let (clouds, ledger, seen) = Default::default();
        let mut history = Self { machines, clouds, ledger, volumes: 0, seen };
        for (machine, tab, step) in steps {
            history.take(*machine, *tab, step);
            let stored = history.machines[*machine].device.get(MAIN);
            let uploaded = history.clouds.iter().map(|cloud| cloud.profile.clone());
            for text in uploaded.chain([stored]).flatten() {
                history.seen.entry(text).or_insert_with_key(|text| Profile::decode(text.as_bytes()).unwrap());
            }
        }
        history
    }

    fn take(&mut self, machine: usize, tab: Index, step: &Step) {
        let Machine { device, pages } = &mut self.machines[machine];
        let tab = tab.index(pages.len());
        let (page, account) = &mut pages[tab];
        let deeds = &mut self.ledger[*account];
        match *step {
            Step::Open => {
                let opened = open(device, *account);
                pages.push(opened);
            }
            Step::Play(catches) => {
                let before = page.caught;
                deeds.best = deeds.best.max(page.play(catches));
                (deeds.catches, deeds.runs) = (deeds.catches + page.caught - before, deeds.runs + 1);
            }
            Step::ChooseVolume => {
                self.volumes += 1;
                page.look();
                page.send(Input::Settings(SettingsInput::Volume(self.volumes)));
                deeds.volume = Some(self.volumes);
            }
            Step::Import => {
                let record = json!({ "best": 9_000_000, "counts": { "🍓": IMPORTED_CATCHES } });
                page.import(json!({ "version": 1, "device": 77, "games": { "catch": record } }).to_string().as_bytes());
                deeds.has_imported = true;
            }
            Step::Sync { arrives: true } => page.sync(&mut self.clouds[*account]),
            Step::Sync { arrives: false } => drop(page.read(&self.clouds[*account])),
            Step::LogIn(other) => {
                page.log_in(Some(ACCOUNTS[other]));
                *account = other;
            }
            Step::Hide => page.tab.hide(),
            // What a page holds while its storage fails is lost with the page, so it closes only once that is over.
            Step::Close if device.writes_left.get().is_none() => {
                for name in ACCOUNTS {
                    page.log_in(Some(name));
                }
                page.tab.close();
                pages[tab] = open(device, pages[tab].1);
            }
            Step::FailAfter(writes) => device.writes_left.set(writes),
            Step::Close => {}
        }
        for (page, account) in self.machines.iter().flat_map(|machine| &machine.pages) {
            assert!(page.submitted <= self.ledger[*account].best, "a board got a score that was not played");
        }
    }

    /// Storage works again, and every page syncs once more as each account.
    fn settle(&mut self) {
        self.machines.iter().for_each(|machine| machine.device.writes_left.set(None));
        for (page, _) in self.machines.iter_mut().flat_map(|machine| &mut machine.pages) {
            for (name, cloud) in ACCOUNTS.into_iter().zip(&mut self.clouds) {
                page.log_in(Some(name));
                page.look();
                page.sync(cloud);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_fresh_device_ends_with_exactly_what_its_account_has_done(steps in steps()) {
        let mut history = History::of(&steps);
        history.settle();
        for (account, deeds) in history.ledger.iter().enumerate() {
            let (mut page, _) = open(&Device::default(), account);
            page.sync(&mut history.clouds[account]);
            let profile = page.profile();
            let found = Deeds {
                catches: page.total() % IMPORTED_CATCHES,
                best: page.submitted,
                runs: profile.record_of(Catch.original_mode()).recent.len(),
                volume: Some(page.volume()).filter(|&volume| volume < 100),
                has_imported: page.total() / IMPORTED_CATCHES == 1 && page.view.best == 9_000_000,
            };
            prop_assert_eq!(&found, deeds);
        }
    }

    #[test]
    fn merging_is_commutative_associative_and_idempotent(steps in steps(), picks in any::<[[Index; 3]; 8]>()) {
        let seen = Vec::from_iter(History::of(&steps).seen.into_values().chain([Profile::default()]));
        for [a, b, c] in picks.map(|picks| picks.map(|pick| pick.get(&seen))) {
            assert_merges_well(a, b, c);
        }
    }
}
