//! What each button and key does on each screen.

use std::time::Duration;

use games::{GameId, Mode};
use net::protocol::JoinRequest;
use synth::Sound;

use super::Arcade;
use crate::launcher::Source;
use crate::navigator::Place;
use crate::pause::Reason;
use crate::play::Play;
use crate::portal::AdKind;
use crate::stages::Stages;
use crate::{Action, ContinueOffer, Control, Screen, StageInput, Transport};

impl Arcade {
    pub(super) fn act(&mut self, action: Action, lag: Duration) {
        let screen = self.navigator.screen();
        if matches!(action, Action::Confirm | Action::Start) && screen == Screen::Ready && self.ask_room_to_start() {
            self.pauses.set(Reason::Focus, false);
            return self.outbox.play(Sound::Button);
        }
        if action == Action::Confirm && matches!(screen, Screen::Ready | Screen::Playing) {
            return self.control(Control::Primary, lag);
        }
        if action == Action::Confirm && self.next_stage().is_some() {
            return self.obey_stage_input(StageInput::Next);
        }
        // No stray tap can press the system's Back.
        let is_guarded = action != Action::SystemBack && self.navigator.play().is_some_and(Play::is_guarded);
        let (action, mode, has_portal) = (self.button_for(action), self.navigator.mode(), self.portal.is_some());
        // Whoever presses a button is here, even if the page never heard that it had the focus back.
        self.pauses.set(Reason::Focus, false);
        let has_boards = self.has_boards();
        let offer = self.navigator.play().and_then(|play| play.continue_offer(has_portal));

        match (screen, action) {
            (_, Action::Sound) => self.choose(|settings| settings.sound ^= true),
            (_, Action::Night) => {
                let is_night = self.environment.is_night(self.records.settings());
                self.choose(|settings| settings.night = Some(!is_night));
            }
            (_, Action::Dismiss) => self.outbox.dismiss(),
            _ if self.pauses.holds(Reason::Ad) => return,
            (Screen::Over, _) if is_guarded => return self.navigator.with_play(Play::note_tap).unwrap_or(()),

            (_, Action::Home | Action::Back) if self.navigator.is_in_goals() => self.go_home(),
            _ if self.navigator.is_in_goals() => return,

            (Screen::Over, Action::Restart) if self.ask_room_to_start() => {}
            (Screen::Over, Action::Restart) if self.is_fullscreen_ad_due() => self.request_ad(AdKind::Fullscreen),
            (Screen::Home, Action::Start) if self.navigator.map() == Some(None) => {
                self.show_stage(self.stages().map(Stages::left_off))
            }
            (Screen::Home, Action::Start) => self.start_from(self.due_stage().unwrap_or(self.launcher.source())),
            (Screen::Over, Action::Restart) => self.start(),
            (Screen::Daily, Action::Start) => self.start_from(Source::Daily),
            (Screen::Leaders, Action::Start) if has_boards => self.start_from(Source::Daily),
            (Screen::Over, Action::Leaders) if has_boards => self.go_to(Place::Menu(Screen::Leaders)),
            (Screen::Home, Action::Ghost) if self.records.ghost(mode).is_some() => self.start_from(Source::Ghost),
            (Screen::Home, Action::Online) if mode.game == GameId::World => self.dial_default(JoinRequest::Public),
            (Screen::Friends, Action::CreateRoom) => self.dial_default(JoinRequest::NewPrivate),
            (Screen::Friends, Action::Host) if self.online.can_host() => self.go_to(Place::Menu(Screen::Hosting)),
            (Screen::Hosting, Action::Agree) => self.online.start_hosting(&mut self.outbox),

            (Screen::Playing | Screen::Paused, Action::Pause) => self.set_paused(Reason::Menu, true),
            (Screen::Paused, Action::Resume) => self.set_paused(Reason::Menu, false),
            (Screen::Playing | Screen::Paused, Action::Finish) => {
                self.online.void_ticket();
                self.finish();
            }
            (Screen::Over, Action::Continue) if offer == Some(ContinueOffer::Free) => self.continue_run(),
            (Screen::Over, Action::Continue) if offer.is_some() => self.request_ad(AdKind::Rewarded),

            (Screen::Over | Screen::Replay, Action::SaveReplay) => self.offer_replay(),
            (Screen::Replay, Action::Pause) => self.navigator.with_viewer(|viewer| viewer.obey(Transport::PlayOrPause)),
            (Screen::Data, Action::Export) => self.export_profile(),

            (Screen::Home, Action::Back) if self.navigator.map().flatten().is_some() => self.go_to(Place::Map(None)),
            (Screen::Home, Action::Home | Action::Back) if self.navigator.map().is_some() => self.go_home(),
            (Screen::Home, Action::Back) if self.online.is_invited() => self.online.invite(None),
            (Screen::Home | Screen::Playing, Action::Home | Action::Back) => return,
            (_, Action::Back) if self.navigator.parent() != Screen::Home => {
                self.go_to(Place::Menu(self.navigator.parent()))
            }
            (_, Action::Home | Action::Back) => self.go_home(),
            _ => match self.navigator.menu_for(action, has_portal || has_boards) {
                Some(menu) => self.go_to(Place::Menu(menu)),
                None => return,
            },
        }
        self.outbox.play(Sound::Button);
    }

    pub(super) fn control(&mut self, control: Control, lag: Duration) {
        if self.navigator.screen() == Screen::Ready {
            self.pauses.set(Reason::Focus, false);
        }
        if self.pauses.is_empty() {
            self.navigator.with_play(|play| play.control(control, lag));
        }
    }

    pub(super) fn choose_game(&mut self, game: GameId) {
        self.show_home_of(self.launcher.challenged_mode(game).unwrap_or(self.records.settings().mode(game)));
    }

    pub(super) fn choose_mode(&mut self, name: &str) {
        if let Some(mode) = self.navigator.game().mode(name) {
            self.choose(|settings| settings.set_mode(mode));
            self.show_home_of(mode);
        }
    }

    pub(super) fn show_home_of(&mut self, mode: &'static Mode) {
        self.leave_goals();
        self.navigator.set_mode(mode);
        self.navigator.go_to(Place::Menu(Screen::Home));
        self.launcher.set_source(Source::Free);
        self.online.invite(None);
        self.outbox.leave_screen();
        self.outbox.play(Sound::Button);
    }

    /// The button that a key stands for on this screen.
    fn button_for(&self, action: Action) -> Action {
        match (self.navigator.screen(), action) {
            (Screen::Home | Screen::Daily, Action::Confirm) => Action::Start,
            (Screen::Over, Action::Confirm) => Action::Restart,
            (Screen::Paused, Action::Confirm) => Action::Resume,
            (Screen::Replay, Action::Confirm) => Action::Pause,
            (Screen::Paused, Action::TogglePause | Action::Back) if self.pauses.holds(Reason::Menu) => Action::Resume,
            (Screen::Paused, Action::SystemBack) if !self.pauses.is_empty() => Action::Home,
            (Screen::Playing | Screen::Paused, Action::Back | Action::SystemBack) => Action::Pause,
            (_, Action::TogglePause) => Action::Pause,
            (_, Action::SystemBack) => Action::Back,
            _ => action,
        }
    }
}
