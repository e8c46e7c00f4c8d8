//! What each button and key does on each screen.

use crate::arcade::Place;
use crate::cabinets::Setup;
use crate::pause::Reason;
use crate::play::Play;
use crate::{Action, Arcade, Cue, Screen};

impl Arcade {
    pub(crate) fn act(&mut self, action: Action) {
        let action = self.button_for(action);
        // Whoever presses a button is here, even if the page never heard that it had the focus back.
        self.pauses.set(Reason::Focus, false);
        let is_guarded = self.play().is_some_and(Play::is_guarded);

        match (self.screen(), action) {
            (_, Action::Sound) => self.profile.settings.sound ^= true,
            (_, Action::Night) => self.profile.settings.night = Some(!self.is_night()),
            (_, Action::Dismiss) => self.notice = None,
            (Screen::Over, _) if is_guarded => return self.with_play(Play::prolong_guard),

            (Screen::Home, Action::Start) | (Screen::Over, Action::Restart) => self.start(),
            (Screen::Home, Action::Settings) => self.go_to(Place::Settings),
            (Screen::Settings | Screen::Paused | Screen::Over, Action::Home) => self.go_to(Place::Home),
            (Screen::Playing | Screen::Paused, Action::Pause) => self.set_paused(Reason::Menu, true),
            (Screen::Paused, Action::Resume) => self.set_paused(Reason::Menu, false),
            (Screen::Over, Action::Continue) if self.play().and_then(Play::continue_offer).is_some() => {
                self.with_play(Play::continue_run);
            }
            _ => return,
        }
        self.cues.push(Cue::Button);
    }

    /// The button that a key stands for on this screen.
    fn button_for(&self, action: Action) -> Action {
        match (self.screen(), action) {
            (Screen::Home, Action::Confirm) => Action::Start,
            (Screen::Over, Action::Confirm) => Action::Restart,
            (Screen::Paused, Action::Confirm) => Action::Resume,
            (Screen::Settings | Screen::Over, Action::Back) => Action::Home,
            (_, Action::TogglePause | Action::Back) if self.pauses.holds(Reason::Menu) => Action::Resume,
            (_, Action::TogglePause | Action::Back) => Action::Pause,
            _ => action,
        }
    }

    fn start(&mut self) {
        let record = self.profile.record(self.game);
        let seed = self.fixed_seed.unwrap_or_else(|| self.seeds.raw());
        let cabinet = self.game.start(Setup { seed, aspect: self.aspect, teach: !record.taught });
        self.go_to(Place::Play(Play::new(cabinet, record.best)));
    }

    /// A run that is left counts with the score that it had.
    fn go_to(&mut self, place: Place) {
        self.profile.settle();
        self.pauses.set(Reason::Menu, false);
        self.place = place;
    }
}
