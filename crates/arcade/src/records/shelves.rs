use games::{Day, Mode};
use profile::Profile;
use replay::{Header, Replay};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::command::ShellCommand;
use crate::outbox::Outbox;

/// The end of the name of the run that goes to a board.
const DAILY_SHELF: &str = "-daily";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Shelf {
    Best,
    Latest,
}

impl Shelf {
    pub const ALL: [Self; 2] = [Self::Best, Self::Latest];

    /// Every name that a shell may have been told to keep a replay under, in the order to give them back.
    pub fn all_names() -> impl Iterator<Item = String> {
        Mode::all().flat_map(|mode| {
            let mut names = best_names(mode);
            names.extend([Self::Latest.name_for(mode), daily_name(mode)]);
            names.extend(mode.unlisted().map(|mode| Self::Latest.name_for(mode)));
            names
        })
    }

    /// Whether a shell should leave what it holds under this name, and not store `new`. Another copy of the game may
    /// have put a better run there.
    pub fn prefers_held(name: &str, held: &[u8], new: &[u8]) -> bool {
        let header = |bytes| Replay::decode(bytes).ok().map(|replay| *replay.header());
        let score = |bytes| header(bytes).filter(|run| is_home(run, name)).map(|run| run.score);
        name.ends_with("-best") && score(held) > score(new)
            || name.ends_with(DAILY_SHELF)
                && header(held).zip(header(new)).is_some_and(|(held, new)| !is_next_daily(&new, Some(&held)))
    }

    /// What the shell stores this mode's replay as.
    pub fn name_for(self, mode: &Mode) -> String {
        match self {
            Self::Best => best_name(mode, mode.newest_rules, false),
            Self::Latest => mode.key() + "-latest",
        }
    }
}

/// A slow best has a name of its own, so that a run at full speed cannot replace it. So has each later set of stages.
fn best_name(mode: &Mode, rules: u8, is_slow: bool) -> String {
    let name = if rules > 1 && mode.stage_count() > 0 { format!("{}-v{rules}", mode.key()) } else { mode.key() };
    name + if is_slow { "-slow-best" } else { "-best" }
}

fn best_names(mode: &Mode) -> Vec<String> {
    let mut names = Vec::new();
    for rules in 1..=if mode.stage_count() > 0 { mode.newest_rules } else { 1 } {
        names.extend([false, true].map(|is_slow| best_name(mode, rules, is_slow)));
    }
    names
}

fn daily_name(mode: &Mode) -> String {
    mode.key() + DAILY_SHELF
}

/// Any other day's takes the place, and not only a later one's, since the clock may have been far ahead.
fn is_next_daily(new: &Header, held: Option<&Header>) -> bool {
    let day =
        |run: &Header| -> Option<Day> { run.conditions.daily.filter(|_| run.score > 0 && !run.conditions.is_slow()) };
    day(new).is_some() && held.is_none_or(|held| day(held) != day(new) || new.score > held.score)
}

fn best_name_of(run: &Header) -> String {
    best_name(run.run.mode, run.run.rules, run.conditions.is_slow())
}

/// Whether the run may be stored under this name, which may have a prefix.
fn is_home(run: &Header, name: &str) -> bool {
    name.ends_with(&best_name_of(run))
}

/// Each mode's best, slow best, best daily and latest replay, by the names that the shell stores them under.
#[derive(Default)]
pub(super) struct Shelves(Vec<(String, Replay)>);

impl Shelves {
    pub fn get(&self, mode: &Mode, shelf: Shelf, profile: &Profile) -> Option<&Replay> {
        match shelf {
            Shelf::Best => self.best_up_to(mode.newest_rules, mode, profile),
            Shelf::Latest => self.named(&Shelf::Latest.name_for(mode)),
        }
    }

    pub fn old_best(&self, mode: &Mode, profile: &Profile) -> Option<&Replay> {
        let run = self.get(mode, Shelf::Best, profile)?.header().run;
        run.stage().and_then(|_| self.best_up_to(run.rules - 1, mode, profile))
    }

    /// One that has scored comes first, then a stage of later rules, and then one of the chosen speed.
    fn best_up_to(&self, rules: u8, mode: &Mode, profile: &Profile) -> Option<&Replay> {
        // A record run that another page has left open is only on the latest shelf.
        let open = self.named(&Shelf::Latest.name_for(mode)).filter(|latest| self.is_best(latest.header(), profile));
        let bests = best_names(mode).into_iter().filter_map(|name| self.named(&name));
        let is_slow = *profile.settings.comfort.speed < 100;
        bests.chain(open).filter(|replay| replay.header().run.rules <= rules).max_by_key(|replay| {
            let Header { run, score, conditions, .. } = *replay.header();
            (score > 0, run.stage().map(|_| run.rules), conditions.is_slow() == is_slow, score)
        })
    }

    pub fn best_daily(&self, mode: &Mode) -> Option<&Replay> {
        self.named(&daily_name(mode))
    }

    /// Returns its mode. One that is damaged, or is stored under another mode's name, is passed over.
    pub fn restore(&mut self, name: &str, bytes: &[u8], outbox: &mut Outbox) -> Option<&'static Mode> {
        let replay = Replay::decode(bytes).ok()?;
        let (new, home) = (*replay.header(), best_name_of(replay.header()));
        let held = |name: &str| self.named(name).map(Replay::header);
        if name == Shelf::Latest.name_for(new.run.mode) {
            let age = |run: &Header| (run.conditions.began, run.ticks);
            if held(name).is_none_or(|held| age(&new) > age(held)) {
                self.set(name.into(), replay);
            }
        } else if !new.run.mode.is_listed() {
            return None;
        } else if name == daily_name(new.run.mode) {
            // What another tab stored a while ago must not replace today's.
            if is_next_daily(&new, held(name))
                && held(name).is_none_or(|held| new.conditions.daily >= held.conditions.daily)
            {
                self.set(name.into(), replay);
            }
        } else if name != home && name != best_name(new.run.mode, 1, false) {
            return None;
        } else if held(&home).is_none_or(|held| new.score > held.score) {
            // Release bce6017 stored a slow best under the same name as any other.
            if name == home { self.set(home, replay) } else { self.put(home, replay, outbox) }
        }
        Some(new.run.mode)
    }

    /// For when no run of the mode is open. The latest may be a record run that the game was closed on. One with more
    /// than the profile's best was stored at a pause, and has lost points since.
    pub fn promote_latest(&mut self, mode: &Mode, profile: &Profile, outbox: &mut Outbox) {
        let is_final = |run: &Header| run.score <= profile.record_of(mode).best_at(run.conditions.is_slow());
        let latest = self.named(&Shelf::Latest.name_for(mode));
        if let Some(latest) = latest.filter(|it| is_final(it.header()) && self.is_best(it.header(), profile)) {
            self.put(best_name_of(latest.header()), latest.clone(), outbox);
        }
        let held = self.best_daily(mode).map(Replay::header);
        let is_days_best = |run: &Header| {
            let best = run.conditions.daily.and_then(|day| profile.record_of(mode).daily_best(day));
            best >= Some(run.score)
                && is_next_daily(run, held)
                && held.is_none_or(|it| it.conditions.began <= run.conditions.began)
        };
        if let Some(latest) = self.named(&Shelf::Latest.name_for(mode)).filter(|it| is_days_best(it.header())) {
            self.put(daily_name(mode), latest.clone(), outbox);
        }
    }

    /// A run that may go on, and whose score may yet fall, is kept only as the latest.
    pub fn keep(&mut self, replay: Replay, is_final: bool, profile: &Profile, outbox: &mut Outbox) {
        if is_final && self.is_best(replay.header(), profile) {
            self.put(best_name_of(replay.header()), replay.clone(), outbox);
        }
        let mode = replay.header().run.mode;
        if is_final && is_next_daily(replay.header(), self.best_daily(mode).map(Replay::header)) {
            self.put(daily_name(mode), replay.clone(), outbox);
        }
        self.put(Shelf::Latest.name_for(mode), replay, outbox);
    }

    /// To replace one, it must also match the best that the player has earned, since another copy of the game may have done better.
    fn is_best(&self, new: &Header, profile: &Profile) -> bool {
        let record = profile.record_of(new.run.mode);
        let record = if new.conditions.is_slow() { record.slow_best } else { record.earned_best() };
        // The profile's best is of all rules together, which says nothing of one set of stages.
        let record = if new.run.stage().is_some() { 0 } else { record };
        self.named(&best_name_of(new)).is_none_or(|held| new.score > held.header().score && new.score >= record)
    }

    fn put(&mut self, name: String, replay: Replay, outbox: &mut Outbox) {
        if self.named(&name) != Some(&replay) {
            outbox.send(ShellCommand::Keep { name: name.clone(), bytes: replay.as_bytes().into() });
            self.set(name, replay);
        }
    }

    fn named(&self, name: &str) -> Option<&Replay> {
        self.0.iter().find(|shelf| shelf.0 == name).map(|shelf| &shelf.1)
    }

    fn set(&mut self, name: String, replay: Replay) {
        self.0.retain(|shelf| shelf.0 != name);
        self.0.push((name, replay));
    }
}
