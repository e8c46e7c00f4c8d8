//! Starting a run, reporting on it, and leaving it for another place.

use games::{Mode, RunId};
use replay::{Conditions, Replay};

use super::Arcade;
use crate::cabinets::{self, Playable, Setup};
use crate::goals::RunGoals;
use crate::launcher::Source;
use crate::navigator::Place;
use crate::pause::Reason;
use crate::play::{Origin, Play};
use crate::report::Occasion;
use crate::{Notice, Rival, Screen};

impl Arcade {
    /// Keeps the run in progress as it stands. A shell calls this before it exits.
    pub fn file_run(&mut self, is_final: bool) {
        self.report(Occasion::Saving { is_final });
    }

    /// The only way in which a run reaches the rest of the arcade.
    pub(super) fn report(&mut self, occasion: Occasion) {
        if let Some(report) = self.navigator.with_play(|play| play.report(occasion, self.clock.moment())) {
            if report.stars > 0 {
                self.launcher.end_slowing();
            }
            let has_ended = report.has_ended && report.has_replay();
            self.run_goals.iter_mut().for_each(|goals| goals.follow(&report, &mut self.records, &mut self.outbox));
            self.records.take(report, self.clock.local_time(), &mut self.outbox);
            if let Some(goals) = self.run_goals.as_mut().filter(|_| has_ended) {
                goals.end(self.records.edit(), self.navigator.screen() == Screen::Over);
            }
        }
    }

    pub(super) fn start_from(&mut self, source: Source) {
        self.launcher.set_source(source);
        self.start();
    }

    /// After an online game, that means going back to the server.
    pub(super) fn start(&mut self) {
        if let Some((server, request)) = self.online.last_room() {
            return self.dial(server, request);
        }
        if self.wait_for_land() {
            return;
        }
        // First, because the run that is being left may be the new ghost.
        if self.navigator.play().is_some() {
            self.go_to(Place::Menu(Screen::Home));
        }
        let mode = self.navigator.mode();
        if self.environment.lacks(mode) {
            return self.outbox.notify(Notice::CannotLoad);
        }
        self.records.close_left_runs(|run| run.mode == mode.key(), self.clock.local_time(), &mut self.outbox);
        let raced = self.raced(mode).map(|(replay, _)| replay.header().run);
        let Some(run) = self.launcher.next(mode, self.clock.today(), raced) else {
            return self.outbox.notify(Notice::FileNewer);
        };
        let speed = self.launcher.speed(self.records.settings().comfort.speed);
        let cabinet = cabinets::start(self.setup(run, speed, self.raced(mode).map(|(replay, _)| replay)));
        self.begin(run, speed, cabinet);
    }

    /// The run that the next one is played beside, with its rank if it is from a board.
    fn raced(&self, mode: &Mode) -> Option<(&Replay, Option<u64>)> {
        match self.launcher.source() {
            Source::Ghost => Some((self.records.ghost(mode)?, None)),
            Source::Entry => self.leaders.rival().map(|(replay, rank)| (replay, Some(*rank))),
            _ => None,
        }
        .filter(|(replay, _)| replay.header().run.mode == mode)
    }

    pub(super) fn setup<'a>(&'a self, run: RunId, speed: u8, ghost: Option<&'a Replay>) -> Setup<'a> {
        let record = self.records.profile().record_of(run.mode);
        let best_splits = record.best_splits(run, speed < 100).unwrap_or_default();
        Setup { run, speed, aspect: self.environment.aspect(), teach: !record.taught, ghost, best_splits }
    }

    pub(super) fn begin(&mut self, run: RunId, speed: u8, cabinet: Box<dyn Playable>) {
        let (source, today) = (self.launcher.source(), self.clock.today());
        let challenge = self.launcher.challenge(run.mode).filter(|challenge| challenge.code == run.code());
        let is_contest = matches!(source, Source::Daily | Source::Entry) || challenge.is_some();
        let daily = (is_contest && run.mode.daily_run(today) == Some(run)).then_some(today);
        let raced = self.raced(run.mode).map(|(replay, rank)| Rival {
            is_ghost: rank.is_none(),
            rank,
            score: replay.header().score,
        });
        let rival = raced.or_else(|| Some(Rival { is_ghost: false, rank: None, score: challenge?.score? }));
        let origin = Origin { is_seed_chosen: self.launcher.is_seed_chosen(run.mode), is_contest, rival };

        let conditions = Conditions { began: self.records.start_time(run, self.clock.moment()), speed, daily };
        let best = self.records.best_on(run, conditions.is_slow());
        self.launcher.count_run();
        self.go_to(Place::Play(Box::new(Play::new(run, conditions, cabinet, best, origin))));
        self.run_goals = Some(RunGoals::start(self.records.edit(), run.mode, daily));
    }

    pub(super) fn continue_run(&mut self) {
        self.navigator.with_play(Play::continue_run);
        self.enter_screen();
    }

    pub(super) fn finish(&mut self) {
        if self.navigator.with_play(|play| play.finish(self.outbox.sounds())) == Some(true) {
            self.enter_screen();
        }
    }

    pub(super) fn go_home(&mut self) {
        self.go_to(Place::Menu(Screen::Home));
        self.launcher.set_source(Source::Free);
        self.online.leave_server(&mut self.outbox);
    }

    /// A run that is left counts with the score that it had.
    pub(super) fn go_to(&mut self, place: Place) {
        self.report(Occasion::Leaving);
        if let Some(session) = self.navigator.session() {
            session.leave();
            self.online.flush(session, &mut self.outbox);
        }
        self.leave_goals();
        self.navigator.go_to(place);
        self.enter_screen();
    }

    /// Drops what belonged to the screen just left, and holds a new run back if the portal has paused the game.
    pub(super) fn enter_screen(&mut self) {
        self.pauses.set(Reason::Menu, false);
        self.outbox.leave_screen();
        if let Some(portal) = &mut self.portal {
            portal.forget_ad_purposes();
        }
        if !self.pauses.is_empty() {
            self.navigator.with_play(Play::interrupt);
        }
    }
}
