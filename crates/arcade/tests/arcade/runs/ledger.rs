//! Random histories of runs, ways to leave them, reloads, tabs, days and zones. Beside each is a ledger of what was
//! played, and of what the results promised.

use std::collections::{BTreeMap, BTreeSet};

use games::{Day, Mode, ModeId};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::device::{Device, Exit};
use super::streaks::Diary;
use crate::*;

/// A run takes less than this many seconds, and none begins this close to midnight.
const RUN_TIME: u32 = 600;

#[derive(Clone, Debug)]
struct Plan {
    mode: ModeId,
    /// `None` is the daily.
    seed: Option<u32>,
    speed: u8,
    /// How many times the player scores.
    effort: u64,
    /// They stay for the result before they leave.
    is_played_out: bool,
    exit: Exit,
}

impl Plan {
    fn mode(&self) -> &'static Mode {
        Mode::all().find(|mode| mode.id == self.mode).unwrap()
    }
}

#[derive(Clone, Debug)]
enum Step {
    Run(Plan),
    /// The first waits, paused, while the second is played in another tab.
    TwoTabs(Plan, Plan),
    Reload(Exit),
    Hours(u32),
    Travel(i16),
}

fn plan() -> impl Strategy<Value = Plan> {
    let modes = select(Vec::from_iter(Mode::all().filter(|mode| mode.game != GameId::World).map(|mode| mode.id)));
    let (seed, speed) = (prop::option::weighted(0.3, 0..3_u32), select(vec![100, 100, 100, 70]));
    let all = (modes, seed, speed, select(vec![0, 1, 2, 6, 16]), any::<bool>(), select(Exit::ALL.to_vec()));
    all.prop_map(|(mode, seed, speed, effort, is_played_out, exit)| Plan {
        mode,
        seed,
        speed,
        effort,
        is_played_out,
        exit,
    })
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        8 => plan().prop_map(Step::Run),
        2 => (plan(), plan()).prop_map(|(first, second)| Step::TwoTabs(first, second)),
        1 => select(Exit::ALL.to_vec()).prop_map(Step::Reload),
        4 => (1..40_u32).prop_map(Step::Hours),
        1 => (-12..=14_i16).prop_map(|hours| Step::Travel(60 * hours)),
    ];
    prop::collection::vec(step, 5..20)
}

#[derive(Default)]
struct Ledger {
    /// By mode: each run's score and speed, and its day if it was a daily.
    runs: BTreeMap<String, Vec<(u64, u8, Option<Day>)>>,
    diary: Diary,
    /// What results have called new. Nothing may be so twice, and all of it must still be there at the end.
    items: BTreeSet<&'static str>,
    stickers: BTreeSet<&'static str>,
    stars_claimed: u32,
    /// The highest total that a result has shown.
    stars_shown: u32,
}

struct History {
    device: Device,
    ledger: Ledger,
    /// Every run is left by the Home button, whatever its plan says.
    is_tidy: bool,
}

impl History {
    fn take(&mut self, step: &Step, page: &mut Visitor) {
        match step {
            Step::Run(plan) => {
                let (stars, live) = (page.home().rank.stars, live_missions(page));
                let run = self.begin(plan, page);
                if let Some(rewards) = self.end(plan, run, page) {
                    assert_eq!(rewards.stars_before, stars, "the result starts from the stars that the home showed");
                    assert_eq!(json!(Vec::from_iter(rewards.missions.iter().map(|it| (it.id, it.before)))), live);
                    assert_eq!(page.home().rank.stars, rewards.rank.stars, "and ends with those that it shows next");
                    let now = page.glance(Screen::Missions, |it| it.missions().missions.clone());
                    for shown in rewards.missions.iter().filter(|it| 0 < it.value && it.value < it.target) {
                        assert!(now.iter().any(|it| (it.id, it.value) == (shown.id, shown.value)), "{shown:?} is gone");
                    }
                }
            }
            Step::TwoTabs(first, second) => {
                let (stars, claimed) = (page.home().rank.stars, self.ledger.stars_claimed);
                let run = self.begin(first, page);
                // A result stays open as well as a pause does.
                page.send(Input::Focus(false));
                self.device.store(page);
                let mut other = self.device.open();
                let other_run = self.begin(second, &mut other);
                self.end(second, other_run, &mut other);
                self.device.store(&mut other);
                page.send(Input::Focus(true));
                self.device.show(page);
                page.press(Action::Resume);
                self.end(first, run, page);
                assert!(self.ledger.stars_claimed - claimed <= page.home().rank.stars - stars, "both claim one star");
            }
            Step::Reload(exit) => self.leave(page, *exit),
            Step::Hours(hours) => self.device.now.moment += 3600 * hours,
            Step::Travel(zone) => self.device.now.zone = *zone,
        }
        self.device.show(page);
    }

    /// Returns the run's place in its mode's list.
    fn begin(&mut self, plan: &Plan, page: &mut Visitor) -> usize {
        let now = &mut self.device.now;
        now.moment += RUN_TIME;
        while now.seconds() % 86_400 > 86_400 - 3 * RUN_TIME {
            now.moment += RUN_TIME;
        }
        let now = *now;
        self.device.show(page);
        page.set_speed(plan.speed);
        page.start_run(plan.mode(), plan.seed);
        page.score_times(plan.effort);
        let is_daily = plan.seed.is_none() && plan.mode().daily.is_some();
        if is_daily {
            self.ledger.diary.play(now);
        }
        let runs = self.ledger.runs.entry(plan.mode().key()).or_default();
        runs.push((0, plan.speed, is_daily.then_some(now.day())));
        runs.len() - 1
    }

    fn end(&mut self, plan: &Plan, run: usize, page: &mut Visitor) -> Option<Rewards> {
        if plan.is_played_out || page.is_over() {
            page.lose();
        }
        self.ledger.runs.get_mut(&plan.mode().key()).unwrap()[run].0 = page.view.score;
        let rewards = page.is_over().then(|| page.result().rewards.clone());
        if let Some(Rewards { rank, stars_before, items, stickers, .. }) = &rewards {
            assert!(items.iter().all(|item| self.ledger.items.insert(item.id)), "an item is new twice");
            assert!(stickers.iter().all(|sticker| self.ledger.stickers.insert(sticker)), "a sticker is new twice");
            self.ledger.stars_claimed += rank.stars - stars_before;
            self.ledger.stars_shown = self.ledger.stars_shown.max(rank.stars);
        }
        self.leave(page, plan.exit);
        rewards
    }

    fn leave(&mut self, page: &mut Visitor, exit: Exit) {
        self.device.leave(page, if self.is_tidy { Exit::Home } else { exit });
    }

    /// Reads every screen that has figures, checks them against the ledger, and returns them.
    fn audit(&self, page: &mut Visitor) -> Value {
        let mut seen = json!({ "missions": live_missions(page), "stars": page.home().rank.stars });
        assert!(page.home().rank.stars >= self.ledger.stars_shown.max(self.ledger.stars_claimed));
        for mode in Mode::all() {
            let Some(runs) = self.ledger.runs.get(&mode.key()) else { continue };
            page.send(Input::Open(at_query(&format!("game={}&mode={}", mode.game.name(), mode.name))));
            let best = |is_slow: bool, day: Option<Day>| {
                let counted = runs.iter().filter(|run| (run.1 < 100) == is_slow && (day.is_none() || run.2 == day));
                counted.map(|run| run.0).max()
            };
            assert_eq!(page.view.best, best(page.view.speed < 100, None).unwrap_or(0));
            let RecordsView { recent, counts, .. } = page.glance(Screen::Records, |it| it.records().clone());
            let charted = Vec::from_iter(recent.iter().map(|entry| (entry.1, entry.2)));
            assert_eq!(charted, Vec::from_iter(runs.iter().map(|run| (run.0, run.1))), "{}", mode.key());
            assert!(
                mode.game != GameId::Catch
                    || self.ledger.stickers.iter().all(|&sticker| counts.get(sticker) > Some(&0))
            );
            seen[mode.key()] = json!({ "counts": counts });
            if mode.daily.is_some() {
                let (today, daily) = page.glance(Screen::Today, |it| (it.today().clone(), it.daily().clone()));
                let [full, slow] = [false, true].map(|is_slow| best(is_slow, Some(today.day)));
                assert_eq!((daily.best, daily.slow_best), (full.or(slow.map(|_| 0)), slow));
                assert_eq!(today.streak, self.ledger.diary.streak(self.device.now));
                seen[mode.key()]["calendar"] = json!(today.calendar.days);
            }
        }
        seen
    }
}

fn live_missions(page: &mut Visitor) -> Value {
    page.glance(Screen::Missions, |it| it.missions().missions.iter().map(|it| json!([it.id, it.value])).collect())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, max_shrink_iters: 40, rng_seed: RngSeed::Fixed(28), failure_persistence: None, ..Default::default()
    })]

    /// The same history is also played with every run left by the Home button, and must show the same at every step.
    #[test]
    fn the_screens_show_what_was_played_and_promised_however_each_run_was_left(steps in steps()) {
        let mut twins = [false, true].map(|is_tidy| {
            let mut device = Device::holding(Profile::default());
            (device.open(), History { device, ledger: Ledger::default(), is_tidy })
        });
        for step in &steps {
            let [seen, tidy] = twins.each_mut().map(|(page, history)| {
                history.take(step, page);
                history.audit(page)
            });
            prop_assert_eq!(seen, tidy);
        }
        let (_, history) = &mut twins[0];
        let items = history.device.open().glance(Screen::Wardrobe, |it| it.wardrobe().items.clone());
        prop_assert!(history.ledger.items.iter().all(|&id| items.iter().any(|item| item.id == id && item.is_owned)));
    }
}
