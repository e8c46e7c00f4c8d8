//! Random histories of tabs, devices, guests, accounts and outages, checked against a ledger of who has played what.
//!
//! To walk something new, add a [`Step`], what it does to [`Deeds`], and where a profile shows that in `deeds_in`.

use std::collections::BTreeMap;

use arcade::{Action, Input, Notice, Screen, SettingsInput};
use games::GameId::Catch;
use games::catch::Kind;
use profile::Profile;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::device::{Cloud, Device, MAIN};
use crate::ledger::{ACCOUNTS, Deeds, Ledger, Player};
use crate::machine::Machine;
use crate::merging::assert_merges_well;
use crate::page::Page;

/// Who is logged in on each machine at first.
const MACHINES: [Option<usize>; 3] = [Some(0), Some(1), None];
const IMPORTED_CATCHES: u64 = 1000;
const IMPORTED_BEST: u64 = 9_000_000;

/// What a player does in a tab.
#[derive(Clone, Copy, Debug)]
enum Act {
    Play(u64),
    ChooseVolume,
    Import,
    Hide,
}

#[derive(Clone, Copy, Debug)]
enum Sync {
    Whole,
    /// The write does not arrive.
    Lost,
    /// The SDK answers from its copy, so the page does not write.
    Cached,
    /// The write builds on an old read, as when another device wrote in between.
    Crossed,
}

#[derive(Clone, Debug)]
enum Step {
    Act(Act),
    /// In this tab and the next.
    ActAtOneInstant([Act; 2]),
    /// If the portal is slow, nobody is named until a later step.
    Open {
        is_slow: bool,
    },
    OpenTwoAtOneInstant,
    ChangePlayer {
        account: Option<usize>,
        is_slow: bool,
    },
    NamePlayer,
    NamePlayerInMidRun,
    Sync(Sync),
    /// A tab that is killed gets no word of it.
    Reload {
        is_killed: bool,
    },
    /// Storage fails after this many more writes, or works again.
    FailAfter(Option<u8>),
}

fn act() -> impl Strategy<Value = Act> {
    prop_oneof![5 => (1..4_u64).prop_map(Act::Play), 2 => Just(Act::ChooseVolume), 1 => Just(Act::Import), 2 => Just(Act::Hide)]
}

fn steps() -> impl Strategy<Value = Vec<(usize, Index, Step)>> {
    let sync = prop::sample::select(&[Sync::Whole, Sync::Whole, Sync::Lost, Sync::Cached, Sync::Crossed][..]);
    let account = prop::option::weighted(0.65, 0..ACCOUNTS.len());
    let step = prop_oneof![
        10 => act().prop_map(Step::Act),
        3 => [act(), act()].prop_map(Step::ActAtOneInstant),
        2 => any::<bool>().prop_map(|is_slow| Step::Open { is_slow }),
        1 => Just(Step::OpenTwoAtOneInstant),
        5 => (account, any::<bool>()).prop_map(|(account, is_slow)| Step::ChangePlayer { account, is_slow }),
        1 => Just(Step::NamePlayer),
        1 => Just(Step::NamePlayerInMidRun),
        4 => sync.prop_map(Step::Sync),
        2 => any::<bool>().prop_map(|is_killed| Step::Reload { is_killed }),
        2 => prop::option::weighted(0.4, 0..4_u8).prop_map(Step::FailAfter),
    ];
    prop::collection::vec((0..MACHINES.len(), any::<Index>(), step), 10..90)
}

#[derive(Default)]
struct History {
    machines: Vec<Machine>,
    clouds: [Cloud; ACCOUNTS.len()],
    ledger: Ledger,
    volumes: u8,
    /// Every profile that was ever stored or uploaded.
    seen: BTreeMap<String, Profile>,
}

impl History {
    fn of(steps: &[(usize, Index, Step)]) -> Self {
        let mut history = Self::default();
        for (index, account) in MACHINES.into_iter().enumerate() {
            history.machines.push(Machine::new(index, account));
            history.take(index, 0, &Step::NamePlayer);
        }
        for (machine, tab, step) in steps {
            history.take(*machine, tab.index(history.machines[*machine].visits.len()), step);
            history.check_screens(*machine);
            let stored = history.machines[*machine].device.get(MAIN);
            let uploaded = history.clouds.iter().map(|cloud| cloud.profile.clone());
            for text in uploaded.chain([stored]).flatten() {
                history.seen.entry(text).or_insert_with_key(|text| Profile::decode(text.as_bytes()).unwrap());
            }
        }
        history
    }

    fn take(&mut self, index: usize, tab: usize, step: &Step) {
        let (machine, ledger) = (&mut self.machines[index], &mut self.ledger);
        let (device, tabs, mut written) = (machine.device.clone(), machine.visits.len(), Vec::new());
        match *step {
            Step::Act(act) => self.act(index, tab, act),
            Step::ActAtOneInstant(acts) if tabs > 1 => {
                written = device.at_one_instant(|is_second| {
                    self.act(index, (tab + usize::from(is_second)) % tabs, acts[usize::from(is_second)])
                });
            }
            Step::Open { is_slow } => {
                let tab = machine.open();
                _ = is_slow || machine.name(tab, ledger);
            }
            Step::OpenTwoAtOneInstant => {
                written = device.at_one_instant(|_| _ = machine.open());
                machine.tell_tabs(&written);
                if !machine.has_anonymous_save(ledger) {
                    written =
                        device.at_one_instant(|is_second| _ = machine.name(tabs + usize::from(is_second), ledger));
                }
            }
            Step::ChangePlayer { account, is_slow } => {
                machine.change_player(tab, account, ledger);
                _ = is_slow || machine.name(machine.visits.len() - 1, ledger);
            }
            Step::NamePlayer => _ = machine.name(tab, ledger),
            Step::NamePlayerInMidRun => self.name_in_mid_run(index),
            Step::Sync(sync) => self.sync(index, tab, sync),
            // The screen has said that nothing is saved during an outage, so what a tab holds then may be lost with it.
            Step::Reload { is_killed } if !machine.is_failing() => {
                machine.name_guest(ledger);
                let mut left = machine.visits.remove(tab).page;
                if !is_killed {
                    left.tab.close();
                }
                machine.open();
            }
            Step::FailAfter(writes) => {
                let was_failing = device.writes_left.replace(None).is_some();
                machine.visits.iter_mut().filter(|_| was_failing).for_each(|visit| visit.page.tab.hide());
                device.writes_left.set(writes);
            }
            Step::ActAtOneInstant(_) | Step::Reload { .. } => {}
        }
        self.machines[index].tell_tabs(&written);
    }

    fn act(&mut self, index: usize, tab: usize, act: Act) {
        let machine = &mut self.machines[index];
        if let Act::Hide = act {
            return machine.visits[tab].page.tab.hide();
        }
        let Some(player) = machine.sit_down_at(tab) else { return };
        let (page, mut deeds) = (&mut machine.visits[tab].page, Deeds::default());
        match act {
            Act::Play(catches) => {
                let before = page.caught;
                deeds.best = page.play(catches);
                (deeds.catches, deeds.runs) = (page.caught - before, 1);
            }
            Act::ChooseVolume => {
                self.volumes += 1;
                page.look();
                page.send(Input::Settings(SettingsInput::Volume(self.volumes)));
                deeds.volume = Some(self.volumes);
            }
            Act::Import => {
                let record = json!({ "best": IMPORTED_BEST, "counts": { "🍓": IMPORTED_CATCHES } });
                page.import(json!({ "version": 1, "device": 77, "games": { "catch": record } }).to_string().as_bytes());
                deeds.has_imported = true;
            }
            Act::Hide => {}
        }
        self.ledger.note(player, deeds);
    }

    fn name_in_mid_run(&mut self, index: usize) {
        let machine = &mut self.machines[index];
        let tab = machine.open();
        let Some(player) = machine.sit_down_at(tab) else { return };
        machine.visits[tab].page.start();
        machine.visits[tab].page.catch(Kind::Good, 1);
        self.ledger.note(player, Deeds { runs: 1, ..Deeds::default() });
        machine.name(tab, &mut self.ledger);
        let page = &mut machine.visits[tab].page;
        assert_eq!(page.view.screen, Screen::Playing, "the run was cut off");
        page.catch(Kind::Good, 1);
        self.ledger.note(player, Deeds { catches: page.caught, best: page.view.score, ..Deeds::default() });
        page.press(&[Action::Pause, Action::Home]);
    }

    /// The page asks who is playing before it reads.
    fn sync(&mut self, index: usize, tab: usize, sync: Sync) {
        let machine = &mut self.machines[index];
        if !machine.name(tab, &mut self.ledger) {
            return;
        }
        let player = machine.player_in(tab);
        let cloud =
            if let Player::Account(account) = player { &mut self.clouds[account] } else { &mut machine.guests_cloud };
        let visit = &mut machine.visits[tab];
        if let Sync::Whole | Sync::Lost = sync {
            visit.cached = cloud.clone();
        }
        let revised = visit.page.read(&visit.cached);
        if revised.profile != visit.cached.profile {
            assert_ne!(self.ledger.of(player), Deeds::default(), "a player who had done nothing wrote to the cloud");
            if let Sync::Whole | Sync::Crossed = sync {
                (*cloud, visit.cached) = (revised.clone(), revised);
            }
        }
    }

    /// No screen tells of damage, and none shows or sends more than its player has done.
    fn check_screens(&mut self, index: usize) {
        let machine = &mut self.machines[index];
        for (tab, visit) in machine.visits.iter().enumerate() {
            assert!(!matches!(visit.page.notice(), Some(Notice::Restored | Notice::Reset)));
            if visit.named.is_some() {
                let deeds = self.ledger.of(machine.player_in(tab));
                assert!(visit.page.submitted <= deeds.best, "a board got a score that its player did not make");
                assert!(visit.page.view.best <= deeds.best || deeds.has_imported, "a tab shows another's best");
            }
        }
    }

    /// Storage works again and every tab is killed. Then each account comes to each machine once more, and syncs.
    fn settle(&mut self) {
        for index in 0..self.machines.len() {
            self.take(index, 0, &Step::FailAfter(None));
            let machine = &mut self.machines[index];
            machine.name_guest(&mut self.ledger);
            machine.visits.clear();
            for account in 0..ACCOUNTS.len() {
                let tab = self.machines[index].open();
                self.take(index, tab, &Step::ChangePlayer { account: Some(account), is_slow: false });
                self.take(index, self.machines[index].visits.len() - 1, &Step::Sync(Sync::Whole));
            }
        }
    }
}

/// What a page shows of its player's deeds.
fn deeds_in(page: &mut Page) -> Deeds {
    Deeds {
        catches: page.total() % IMPORTED_CATCHES,
        best: page.submitted,
        runs: page.profile().record_of(Catch.original_mode()).recent.len(),
        volume: Some(page.volume()).filter(|&volume| volume < 100),
        has_imported: page.total() / IMPORTED_CATCHES == 1 && page.view.best == IMPORTED_BEST,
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
        for (account, cloud) in history.clouds.iter_mut().enumerate() {
            let mut page = Page::open_as(&Device::default(), Some(ACCOUNTS[account]));
            page.sync(cloud);
            prop_assert_eq!(deeds_in(&mut page), history.ledger.of(Player::Account(account)));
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
