//! What each button and key does on each screen.

use std::time::Duration;

use net::protocol::Wish;

use crate::arcade::Place;
use crate::cabinets::{Cabinet, GameId, Setup};
use crate::pause::Reason;
use crate::play::Play;
use crate::portal::AdKind;
use crate::{Action, Arcade, ContinueOffer, Control, Cue, Notice, Screen};

impl Arcade {
    pub(crate) fn act(&mut self, action: Action, lag: Duration) {
        if action == Action::Confirm && matches!(self.screen(), Screen::Ready | Screen::Playing) {
            return self.control(Control::Primary, lag);
        }
        let action = self.button_for(action);
        // Whoever presses a button is here, even if the page never heard that it had the focus back.
        self.pauses.set(Reason::Focus, false);
        let is_guarded = self.play().is_some_and(Play::is_guarded);
        let is_world = self.game == GameId::World;
        let offer = self.play().and_then(|play| play.continue_offer(self.portal.is_some()));

        match (self.screen(), action) {
            (_, Action::Sound) => self.profile.settings.sound ^= true,
            (_, Action::Night) => self.profile.settings.night = Some(!self.is_night()),
            (_, Action::Dismiss) => self.notice = None,
            _ if self.pauses.holds(Reason::Ad) => return,
            (Screen::Over, _) if is_guarded => return self.with_play(Play::prolong_guard),

            (Screen::Over, Action::Restart) if self.is_fullscreen_ad_due() => self.request_ad(AdKind::Fullscreen),
            (Screen::Home, Action::Start) | (Screen::Over, Action::Restart) => self.start(),
            (Screen::Home, Action::Settings) => self.go_to(Place::Settings),
            (Screen::Home, Action::Leaders) if self.portal.is_some() => self.go_to(Place::Leaders),
            (Screen::Home, Action::Online) if is_world => self.dial(self.server(), Wish::Public),
            (Screen::Home, Action::Friends) if is_world => self.go_to(Place::Friends),
            (Screen::Friends, Action::CreateRoom) => self.dial(self.server(), Wish::NewPrivate),
            (Screen::Friends, Action::Host) if self.online.can_host => self.go_to(Place::Hosting),
            (Screen::Hosting, Action::Agree) => self.host(),
            (Screen::Home | Screen::Playing, Action::Home) => return,
            (_, Action::Home) => self.go_to(Place::Home),
            (Screen::Playing | Screen::Paused, Action::Pause) => self.set_paused(Reason::Menu, true),
            (Screen::Paused, Action::Resume) => self.set_paused(Reason::Menu, false),
            (Screen::Paused, Action::Finish) => self.finish(),
            (Screen::Over, Action::Continue) if offer == Some(ContinueOffer::Free) => self.continue_run(),
            (Screen::Over, Action::Continue) if offer == Some(ContinueOffer::Video) => {
                self.request_ad(AdKind::Rewarded)
            }
            _ => return,
        }
        self.cues.push(Cue::Button);
    }

    pub(crate) fn control(&mut self, control: Control, lag: Duration) {
        if self.screen() == Screen::Ready {
            self.pauses.set(Reason::Focus, false);
        }
        if self.pauses.is_empty() {
            self.with_play(|play| play.control(control, lag));
        }
    }

    pub(crate) fn choose(&mut self, game: GameId) {
        if self.screen() == Screen::Home {
            self.game = game;
            self.withdraw(Notice::CannotLoad);
            self.cues.push(Cue::Button);
        }
    }

    /// Catch is always there, because it comes with the page.
    pub(crate) fn give_up_on_game(&mut self) {
        self.go_to(Place::Home);
        self.game = GameId::Catch;
        self.notify(Notice::CannotLoad);
    }

    /// The button that a key stands for on this screen.
    fn button_for(&self, action: Action) -> Action {
        match (self.screen(), action) {
            (Screen::Home, Action::Confirm) => Action::Start,
            (Screen::Over, Action::Confirm) => Action::Restart,
            (Screen::Paused, Action::Confirm) => Action::Resume,
            (screen, Action::Back) if !matches!(screen, Screen::Playing | Screen::Paused) => Action::Home,
            (_, Action::TogglePause | Action::Back) if self.pauses.holds(Reason::Menu) => Action::Resume,
            (_, Action::TogglePause | Action::Back) => Action::Pause,
            _ => action,
        }
    }

    /// After an online game, that means going back to the server.
    pub(crate) fn start(&mut self) {
        if let Some((server, wish)) = self.online.last.clone() {
            return self.dial(Some(server), wish);
        }
        let setup = self.setup();
        self.begin(self.game.start(setup));
    }

    pub(crate) fn setup(&mut self) -> Setup {
        let seed = self.fixed_seed.unwrap_or_else(|| self.seeds.raw());
        Setup { seed, aspect: self.aspect, teach: !self.profile.record(self.game).taught }
    }

    pub(crate) fn begin(&mut self, cabinet: Box<dyn Cabinet>) {
        self.runs_started += 1;
        self.go_to(Place::Play(Play::new(cabinet, self.profile.record(self.game).best)));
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
            }
        }
    }

    /// A run that is left counts with the score that it had.
    pub(crate) fn go_to(&mut self, place: Place) {
        self.hang_up(&place);
        self.profile.settle();
        self.place = place;
        self.move_on();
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
