//! The runs that have yet to reach their boards. They are kept in the profile, so they outlast a reload and the day.
//!
//! Queueing does not wait for the boards' code, which a web page may be unable to fetch.

use base64ct::{Base64, Encoding};
use boards::{Refusal, is_today_somewhere};
use games::{Day, Mode};
use profile::{Deliveries, Delivery, Entry, Moment};
use replay::{Header, Replay};
use serde::Deserialize;
use serde_json::Value;

use crate::records::{Records, Shelf};

/// A run is given up once this many later dailies of its mode have been played. Its board closed long before.
const LONGEST_WAIT: usize = 7;
/// In bytes: twice what a server takes by default. A larger replay could crowd the profile out of a browser's storage.
const LARGEST_FILE: usize = 512 << 10;
/// Two [`Refusal`]s by name, which keeps the code that names them out of the first download.
const TOO_LARGE: &str = "tooLarge";
const TOO_LATE: &str = "notToday";

/// Queues the dailies that have been played since the last call, if the player sends them to this server.
pub(crate) fn collect(records: &mut Records, server: &str) {
    let Some(membership) = records.profile().boards.get(server).filter(|it| it.is_sending()) else { return };
    let is_new = |day, Header { run, conditions, score, .. }: &Header| {
        membership.runs.get(&run.mode.key(), day).is_none_or(|it| !it.has_noted(conditions.began, *score))
    };
    for (day, run) in dailies(records, &is_new) {
        add(&mut records.edit().boards.get_mut(server).runs, day, &run, true);
    }
}

/// For when the player turns the sending on. Of the runs so far, those are queued whose boards are still open.
pub(super) fn start(records: &mut Records, server: &str, now: Moment) {
    for (day, run) in dailies(records, &|_, _| true) {
        add(&mut records.edit().boards.get_mut(server).runs, day, &run, is_today_somewhere(day, now.into()));
    }
}

/// `None` if the queued file has been damaged.
pub(super) fn read(file: &str) -> Option<Replay> {
    Replay::decode(&Base64::decode_vec(file).ok()?).ok()
}

pub(super) fn refuse(delivery: &mut Delivery, reason: Refusal) {
    delivery.refuse(serde_json::to_value(reason).unwrap_or_default().as_str().unwrap_or_default().into());
}

/// From the name that [`refuse`] stored.
pub(super) fn reason(name: &str) -> Refusal {
    Refusal::deserialize(&Value::from(name)).unwrap_or(Refusal::Unavailable)
}

/// The kept runs that a board would take, each with its day. The latest matters if the day's best is not on the board.
fn dailies(records: &Records, is_wanted: &dyn Fn(Day, &Header) -> bool) -> Vec<(Day, Replay)> {
    let mut found = Vec::new();
    for mode in Mode::all() {
        let is_final = |run: &&Replay| {
            let Header { conditions, score, .. } = *run.header();
            records.profile().record_of(mode).recent.contains(&Entry(conditions.began, score, conditions.speed))
        };
        for kept in [records.best_daily(mode), records.replay(mode, Shelf::Latest).filter(is_final)] {
            if let Some(run) = kept.filter(|run| run.header().score > 0 && !run.header().conditions.is_slow())
                && let Some(day) = run.header().conditions.daily.filter(|&day| is_wanted(day, run.header()))
            {
                found.push((day, run.clone()));
            }
        }
    }
    found
}

fn add(runs: &mut Deliveries, day: Day, run: &Replay, is_wanted: bool) {
    let (mode, Header { conditions, score, .. }) = (run.header().run.mode.key(), *run.header());
    runs.note(&mode, day, conditions.began, score);
    if let Some(delivery) = runs.get_mut(&mode, day).filter(|_| is_wanted) {
        delivery.queue(score, Base64::encode_string(run.as_bytes()));
        if delivery.queued().is_some_and(|(_, file)| file.len() / 4 * 3 > LARGEST_FILE) {
            delivery.refuse(TOO_LARGE.into());
        }
    }
    let is_overdue = |it: &&Delivery| it.mode == mode && it.queued().is_some() && runs.age(it) >= LONGEST_WAIT;
    if let Some(overdue) = runs.all().iter().find(is_overdue).map(|it| it.day) {
        runs.get_mut(&mode, overdue).into_iter().for_each(|it| it.refuse(TOO_LATE.into()));
    }
}
