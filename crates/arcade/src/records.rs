//! What becomes of a run: its score, its replay and its place in the player's history.

use serde::Serialize;
use ts_rs::TS;

use crate::Arcade;
use crate::arcade::Place;
use crate::calendar::{Day, daily_seed};
use crate::profile::{Counts, Entry};
use crate::replay::{Replay, ReplayView, Shelf};

/// The chart shows this many.
const RECENT: usize = 30;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecordsView {
    #[ts(type = "{ [name in string]?: number }")]
    pub counts: Counts,
    /// Oldest first.
    pub recent: Vec<Entry>,
    pub best: Option<ReplayView>,
    pub latest: Option<ReplayView>,
    pub daily: Option<DailyView>,
    pub has_ghost: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct DailyView {
    pub day: Day,
    pub seed: u32,
    /// `None` until it has been played.
    pub best: Option<u64>,
    pub streak: u32,
}

impl Arcade {
    /// The record follows the run point by point, so that a crash or a closed tab loses nothing.
    pub(crate) fn keep_score(&mut self) {
        let Place::Play(play) = &mut self.place else { return };
        play.write_into(self.profile.record_mut(self.game));
        let ended = play.take_ended_lives(self.calendar.moment(self.now));
        let (is_due, is_over) = (play.is_due_to_be_filed(), play.is_over());
        for replay in ended {
            self.file(&replay, true);
        }
        if is_due {
            self.file_run(is_over);
        }
    }

    /// Keeps the run in progress as it stands. A shell calls this before it exits.
    pub fn file_run(&mut self, is_final: bool) {
        let Place::Play(play) = &mut self.place else { return };
        let (before, after) = play.take_counts();
        let (replay, is_final) = (play.take_replay(), is_final || !play.cabinet.can_lose_points());
        if before != after {
            self.profile.device.get_or_insert(self.device);
            self.profile.record_mut(self.game).recount(&before, &after);
        }
        if let Some(replay) = replay {
            self.file(&replay, is_final);
        }
    }

    pub(crate) fn records_view(&self) -> RecordsView {
        let (record, today) = (self.profile.record(self.game), self.calendar.day(self.now));
        let [best, latest] = Shelf::ALL.map(|shelf| self.library.get(self.game, shelf).map(Replay::view));
        let daily = self.game.facts().has_daily.then(|| DailyView {
            day: today,
            seed: daily_seed(self.game, today),
            best: record.daily_best(today),
            streak: self.profile.streak(today),
        });
        let recent = record.recent[record.recent.len().saturating_sub(RECENT)..].to_vec();
        RecordsView { counts: record.lifetime(), recent, best, latest, daily, has_ghost: self.ghost().is_some() }
    }

    pub(crate) fn ghost(&self) -> Option<&Replay> {
        self.library.get(self.game, Shelf::Best).filter(|_| self.game.facts().has_ghost)
    }

    fn file(&mut self, replay: &Replay, is_final: bool) {
        let (terms, score) = (replay.label.terms, replay.label.score);
        let record = self.profile.record_mut(self.game);
        record.note_run(Entry(terms.began, score, terms.speed));
        if let Some(day) = terms.daily {
            record.note_daily(day, if is_final { score } else { 0 });
        }
        if replay.check_limits().is_ok() {
            self.keep(replay, is_final);
        }
    }
}
