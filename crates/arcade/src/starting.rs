//! Beginning a run, and going from place to place.

use games::Seed;

use crate::arcade::Place;
use crate::cabinets::{Cabinet, Setup};
use crate::calendar::daily_seed;
use crate::pause::Reason;
use crate::play::Play;
use crate::replay::Terms;
use crate::{Arcade, Notice, Screen};

/// What ▶️ or 🔄 will start. Going home sets it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Free,
    Daily,
    /// A friend's run.
    Seeded(Seed),
    /// Against the best run, on its seed.
    Ghost,
}

impl Arcade {
    pub(crate) fn start_as(&mut self, mode: Mode) {
        self.mode = mode;
        self.start();
    }

    /// After an online game, that means going back to the server.
    pub(crate) fn start(&mut self) {
        if let Some((server, wish)) = self.online.last.clone() {
            return self.dial(Some(server), wish);
        }
        // The run that is being left may be the new ghost.
        self.leave_run();
        let ghost = self.ghost().filter(|_| self.mode == Mode::Ghost).cloned();
        let seed = match (self.mode, &ghost) {
            (_, Some(ghost)) => ghost.label.seed,
            (Mode::Daily, _) => daily_seed(self.game, self.calendar.day(self.now)),
            (Mode::Seeded(seed), _) => seed,
            _ => self.fixed_seed.unwrap_or_else(|| self.seeds.raw()),
        };
        self.begin(seed, self.game.start(Setup { ghost: ghost.as_ref(), ..self.setup(seed) }));
    }

    pub(crate) fn setup(&self, seed: Seed) -> Setup<'static> {
        Setup { seed, aspect: self.aspect, teach: !self.profile.record(self.game).taught, ghost: None }
    }

    pub(crate) fn begin(&mut self, seed: Seed, cabinet: Box<dyn Cabinet>) {
        self.runs_started += 1;
        let record = self.profile.record(self.game);
        // A run is known by when it began, so no two share a second, even if the clock has been set back.
        let after_last = record.recent.last().map_or(0, |last| last.0.saturating_add(1));
        let terms = Terms {
            began: self.calendar.moment(self.now).max(after_last),
            speed: if cabinet.is_live() { 100 } else { self.profile.settings.comfort.speed },
            daily: (self.mode == Mode::Daily).then(|| self.calendar.day(self.now)),
        };
        let play = Play::new(self.game, seed, cabinet, terms, record.best_at(terms.is_slow()));
        self.go_to(Place::Play(Box::new(play)));
    }

    pub(crate) fn continue_run(&mut self) {
        self.with_play(Play::continue_run);
        self.move_on();
    }

    pub(crate) fn finish(&mut self) {
        if let Place::Play(play) = &mut self.place {
            play.cabinet.finish();
            if play.finish_if_decided(&mut self.cues) {
                self.move_on();
                self.keep_score();
            }
        }
    }

    pub(crate) fn go_home(&mut self) {
        self.go_to(Place::Menu(Screen::Home));
        self.mode = Mode::Free;
        self.leave_server();
    }

    pub(crate) fn go_to(&mut self, place: Place) {
        self.leave_run();
        self.hang_up();
        self.place = place;
        self.move_on();
    }

    /// A run that is left counts with the score that it had.
    fn leave_run(&mut self) {
        self.profile.settle();
        self.file_run(true);
    }

    /// Drops what belonged to the screen just left, and holds a new run back if the portal has paused the game.
    fn move_on(&mut self) {
        self.pauses.set(Reason::Menu, false);
        self.withdraw(Notice::NoVideo);
        if let Some(portal) = &mut self.portal {
            portal.ads.forget_purposes();
        }
        if !self.pauses.is_empty() {
            self.with_play(Play::interrupt);
        }
    }
}
