//! What is kept of the player's runs: the profile, the runs in progress, and each mode's best and latest replay.

mod open_runs;
mod shelves;
mod writer;

use std::borrow::Cow;

use games::{Day, Mode, RunId, Seed};
use goals::{Standing, credit_earlier_play};
use profile::{Earnings, Entry, Fault, IdleWriter, LocalTime, Moment, OpenRun, Profile, Settings, WriterId};
use replay::{Conditions, Header, Replay};
pub use shelves::Shelf;

use self::open_runs::OpenRuns;
use self::shelves::Shelves;
use self::writer::Writer;
use crate::clock::SECONDS_IN_A_DAY;
use crate::command::ShellCommand;
use crate::outbox::Outbox;
use crate::report::{Report, Summary};

/// A run that another page left this many seconds ago is not going to be resumed.
const ABANDONED: Moment = 60 * 60;

pub(crate) struct Records {
    /// Holds only final scores.
    profile: Profile,
    /// The profile as the shell last had it.
    saved: Profile,
    /// The two may differ. A ten-year profile is too large to compare at every frame.
    is_touched: bool,
    /// Counts the changes to the profile, a record run's points, and pauses. A portal syncs after each.
    revision: u64,
    /// Those of the run in play.
    earnings: Earnings,
    open_runs: OpenRuns,
    shelves: Shelves,
    writer: Writer,
}

impl Records {
    pub fn new(profile: Profile, entropy: Seed) -> Self {
        let profile = credited(profile);
        let ((earnings, open_runs, shelves), writer) = (Default::default(), Writer::new(entropy));
        Self { saved: profile.clone(), profile, is_touched: false, revision: 0, earnings, open_runs, shelves, writer }
    }

    /// Forgets everything of the last profile, but for what a run that is still in play has earned.
    pub fn open(&mut self, profile: Profile) {
        let profile = credited(profile);
        (self.open_runs, self.shelves) = Default::default();
        (self.saved, self.profile) = (profile.clone(), profile);
        self.revision += 1;
        self.writer.renew();
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The profile as the player is shown it: the runs that other pages left open count as finished.
    pub fn with_left_runs(&self, now: LocalTime) -> Cow<'_, Profile> {
        let mut profile = Cow::Borrowed(&self.profile);
        for (mode, run) in self.open_runs.left() {
            note_left_run(profile.to_mut(), mode, run, now);
        }
        profile
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn edit(&mut self) -> &mut Profile {
        self.is_touched = true;
        &mut self.profile
    }

    /// Those of the run in play, with the profile that they add to and the number that this copy counts under.
    pub fn earnings(&mut self) -> (&Profile, &mut Earnings, WriterId) {
        (&self.profile, &mut self.earnings, self.writer.id)
    }

    /// Moves them into the profile.
    pub fn add_earnings(&mut self, mode: &Mode) {
        let earnings = std::mem::take(&mut self.earnings);
        self.edit().add_earnings(mode, &earnings);
        Standing::remember_stars(self.edit());
    }

    /// Counts what another page has left open, but not the run in play here.
    pub fn best(&self, mode: &Mode, is_slow: bool) -> u64 {
        self.profile.record_of(mode).best_at(is_slow).max(self.open_runs.best(mode, is_slow))
    }

    /// A stage has a best of its own for each rules version and speed.
    pub fn best_on(&self, run: RunId, speed: u8) -> u64 {
        match run.stage() {
            Some(_) => self.profile.record_of(run.mode).stage_best(run, speed),
            None => self.best(run.mode, speed < 100),
        }
    }

    /// Whether its stage has passed a mark that the profile has no star for.
    pub fn has_new_star(&self, report: &Report) -> bool {
        let stars_of = |number| self.profile.record_of(report.run.mode).stage(number).stars;
        report.stars > 0 && report.run.stage().is_some_and(|number| report.stars > stars_of(number))
    }

    /// A run is stored point by point, so that a crash or a closed tab loses nothing.
    pub fn take(&mut self, report: Report, now: LocalTime, outbox: &mut Outbox) {
        let Report { run, conditions, .. } = report;
        if run.mode.is_match() {
            return self.take_match(report, outbox);
        }
        if run.mode.is_made() {
            return self.take_made(report, outbox);
        }
        if !self.profile.has_record_of(run.mode) || report.has_taught && !self.profile.record_of(run.mode).taught {
            self.edit().record_of_mut(run.mode).taught |= report.has_taught;
        }
        let best = self.profile.record_of(run.mode).best_at(conditions.is_slow());
        for &(name, change) in &report.count_changes {
            self.earnings.count(&self.profile, self.writer.id, run.mode, name, change);
        }
        if let Some(changed) = self.open_runs.follow(&report, &self.earnings, now) {
            // It takes the stored place of the mode's last run.
            self.close_left_runs(|left| left.mode == changed.mode, now, outbox);
            self.revision += u64::from(report.score > best || report.summary.is_some());
            outbox.send(ShellCommand::SaveRun(changed));
        }
        self.note_stage(&report, now.moment);
        for life in report.ended_lives {
            self.file(life, 0, true, now, outbox);
        }

        let Some(Summary { replay, borrowed, is_final, mut splits }) = report.summary else { return };
        if is_final && !splits.is_empty() {
            splits.extend(Some(report.score).filter(|score| splits.last() != Some(score)));
            let wanted_until =
                conditions.began.saturating_add(if report.is_seed_chosen { 2 * SECONDS_IN_A_DAY } else { 0 });
            self.edit().record_of_mut(run.mode).note_splits(run, conditions.is_slow(), wanted_until, splits);
        }
        if let Some(replay) = replay {
            self.file(replay, borrowed, is_final, now, outbox);
        }
    }

    /// A run is known by when it began, so no two of a mode share a second, even if the clock has been set back.
    pub fn start_time(&self, run: RunId, now: Moment) -> Moment {
        self.profile.record_of(run.mode).recent.last().map_or(now, |last| now.max(last.0.saturating_add(1)))
    }

    /// The best is that of the chosen speed, if that has scored.
    pub fn replay(&self, mode: &Mode, shelf: Shelf) -> Option<&Replay> {
        self.shelves.get(mode, shelf, &self.profile)
    }

    /// In a mode of stages, the best under earlier rules than those of [`Shelf::Best`].
    pub fn old_best(&self, mode: &Mode) -> Option<&Replay> {
        self.shelves.old_best(mode, &self.profile)
    }

    pub fn ghost(&self, mode: &Mode) -> Option<&Replay> {
        self.replay(mode, Shelf::Best).filter(|_| mode.has_ghost)
    }

    /// The best run at full speed of the latest daily that has scored.
    pub fn best_daily(&self, mode: &Mode) -> Option<&Replay> {
        self.shelves.best_daily(mode)
    }

    pub fn restore_replay(&mut self, name: &str, bytes: &[u8], outbox: &mut Outbox) {
        if let Some(mode) = self.shelves.restore(name, bytes, outbox)
            && mode.is_listed()
            && !self.open_runs.has(mode)
        {
            self.shelves.promote_latest(mode, &self.profile, outbox);
        }
    }

    /// Takes in what another copy of the game has saved already.
    pub fn absorb_saved(&mut self, other: &Profile) {
        Standing::keep_prizes(&mut self.profile);
        self.profile.absorb(&credited(other.clone()));
        self.saved.absorb(other);
        self.open_runs.forget_finished(&self.profile);
        self.revision += 1;
    }

    pub fn absorb(&mut self, other: &Profile) {
        Standing::keep_prizes(&mut self.profile);
        self.edit().absorb(&credited(other.clone()));
    }

    /// Returns the names of the settings that could not be read.
    pub fn import(&mut self, file: &[u8]) -> Result<Vec<String>, Fault> {
        let import = Profile::decode_file(file)?;
        Standing::keep_prizes(&mut self.profile);
        self.edit().import(credited(import.profile));
        Ok(import.skipped)
    }

    /// The stored runs that other pages wrote. Such a page may be paused, or long gone.
    pub fn set_left_runs(&mut self, runs: Vec<OpenRun>) {
        // This asks for no save, or an idle tab would save at each point that another scores.
        self.open_runs.set_left(runs, &mut self.profile);
    }

    /// Counts them as finished, with the scores that they had.
    pub fn close_left_runs(&mut self, is_due: impl Fn(&OpenRun) -> bool, now: LocalTime, outbox: &mut Outbox) {
        for (mode, run) in self.open_runs.take_left(is_due) {
            note_left_run(self.edit(), mode, &run, now);
            self.shelves.promote_latest(mode, &self.profile, outbox);
        }
    }

    /// Only if they have just been read. An older list may have a run that has since gone on.
    pub fn close_abandoned_runs(&mut self, now: LocalTime, outbox: &mut Outbox) {
        if std::mem::take(&mut self.open_runs.is_just_read) {
            self.close_left_runs(|run| now.moment.saturating_sub(run.at) > ABANDONED, now, outbox);
        }
    }

    pub fn count_as(&mut self, idle: Option<IdleWriter>) {
        self.writer.take_over(idle, &self.profile);
    }

    pub fn writer_id(&self) -> WriterId {
        self.writer.id
    }

    pub fn writer(&self) -> Option<IdleWriter> {
        self.writer.as_idle(&self.profile)
    }

    /// Whether the profile has changed since the shell last had it.
    pub fn notice_changes(&mut self) -> bool {
        let is_changed = std::mem::take(&mut self.is_touched) && self.profile != self.saved;
        if is_changed {
            self.saved = self.profile.clone();
            self.revision += 1;
        }
        is_changed
    }

    /// Its score is nobody's, so only its time is stored. Its counts and its replay show in its solo mode's records.
    fn take_match(&mut self, report: Report, outbox: &mut Outbox) {
        let solo = report.run.mode.solo();
        for (name, change) in report.count_changes {
            self.earnings.count(&self.profile, self.writer.id, solo, name, change);
        }
        if let Some(replay) = report.summary.and_then(|it| it.replay).filter(|replay| replay.check_limits().is_ok()) {
            self.edit().record_of_mut(solo);
            let Conditions { began, speed, .. } = report.conditions;
            self.edit().record_of_mut(report.run.mode).note_result(Entry(began, 0, speed), None);
            self.shelves.keep(replay, false, &self.profile, outbox);
        }
    }

    /// It adds nothing to Journey's record. Its best is kept with its stage, which leaves only its replay.
    fn take_made(&mut self, report: Report, outbox: &mut Outbox) {
        if let Some(replay) = report.summary.and_then(|it| it.replay).filter(|replay| replay.check_limits().is_ok()) {
            self.shelves.keep(replay, false, &self.profile, outbox);
        }
    }

    /// A star is stored as soon as it is earned. A clear or a skip moves the player on to the next stage, unless that has
    /// been cleared.
    fn note_stage(&mut self, report: &Report, now: Moment) {
        let &Report { run, conditions, stars, .. } = report;
        let Some(number) = run.stage().filter(|_| report.summary.is_some() || self.has_new_star(report)) else {
            return;
        };
        let record = self.edit().record_of_mut(run.mode);
        if report.is_newly_lost {
            record.note_loss(number);
        }
        if stars > 0 {
            record.note_clear(number, stars, conditions.is_slow());
        }
        if stars > 0 && report.has_ended {
            record.note_stage_best(run, conditions.speed, report.score);
        }
        let is_done = stars > 0 || record.stage(number).is_skipped;
        let has_moved_on = is_done && number < run.mode.stage_count() && record.stage(number + 1).stars == 0;
        record.leave_off_at(number + u32::from(has_moved_on), now);
    }

    /// A replay with `borrowed` points shows more than the player did, so it goes on no shelf.
    fn file(&mut self, replay: Replay, borrowed: u64, is_final: bool, now: LocalTime, outbox: &mut Outbox) {
        let &Header { run, conditions, score, .. } = replay.header();
        if is_final {
            let entry = Entry(conditions.began, score - borrowed, conditions.speed);
            note_result(self.edit(), run.mode, entry, conditions.daily, now);
        }
        if borrowed == 0 && replay.check_limits().is_ok() {
            self.shelves.keep(replay, is_final, &self.profile, outbox);
        }
    }
}

/// With all that its records have earned written into it, as it must be before it is merged with another.
pub fn credited(mut profile: Profile) -> Profile {
    credit_earlier_play(&mut profile);
    Standing::keep_prizes(&mut profile);
    profile
}

fn note_left_run(profile: &mut Profile, mode: &Mode, run: &OpenRun, now: LocalTime) {
    note_result(profile, mode, run.entry, run.daily, LocalTime { moment: run.at, zone: run.zone.unwrap_or(now.zone) });
}

fn note_result(profile: &mut Profile, mode: &Mode, entry: Entry, daily: Option<Day>, now: LocalTime) {
    if let Some(day) = daily {
        // Once the clock has been ahead, runs are stored as beginning later than they did.
        profile.note_daily_time(day, LocalTime { moment: entry.0.min(now.moment), ..now });
    }
    profile.record_of_mut(mode).note_result(entry, daily);
}
