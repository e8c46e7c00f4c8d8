//! What each button and key does on each screen.

use std::time::Duration;

use net::protocol::Wish;

use crate::arcade::Place;
use crate::cabinets::GameId;
use crate::pause::Reason;
use crate::play::Play;
use crate::portal::AdKind;
use crate::replay::Transport;
use crate::starting::Mode;
use crate::{Action, Arcade, ContinueOffer, Control, Cue, Notice, Screen};

/// Each menu, with the button that opens it and the screen that the button is on. Back leads there.
const MENUS: [(Screen, Action, Screen); 10] = [
    (Screen::Settings, Action::Settings, Screen::Home),
    (Screen::Looks, Action::Looks, Screen::Settings),
    (Screen::Comfort, Action::Comfort, Screen::Settings),
    (Screen::Keys, Action::Keys, Screen::Settings),
    (Screen::Data, Action::Data, Screen::Settings),
    (Screen::Records, Action::Records, Screen::Home),
    (Screen::Album, Action::Album, Screen::Records),
    (Screen::Daily, Action::Daily, Screen::Home),
    (Screen::Leaders, Action::Leaders, Screen::Home),
    (Screen::Friends, Action::Friends, Screen::Home),
];

impl Arcade {
    pub(crate) fn act(&mut self, action: Action, lag: Duration) {
        if action == Action::Confirm && matches!(self.screen(), Screen::Ready | Screen::Playing) {
            return self.control(Control::Primary, lag);
        }
        let (screen, action) = (self.screen(), self.button_for(action));
        // Whoever presses a button is here, even if the page never heard that it had the focus back.
        self.pauses.set(Reason::Focus, false);
        let is_guarded = self.play().is_some_and(Play::is_guarded);
        let offer = self.play().and_then(|play| play.continue_offer(self.portal.is_some()));
        let menu = MENUS.iter().find(|&&(menu, button, on)| (button, on) == (action, screen) && self.has(menu));

        match (screen, action) {
            (_, Action::Sound) => self.profile.settings.sound ^= true,
            (_, Action::Night) => self.profile.settings.night = Some(!self.is_night()),
            (_, Action::Dismiss) => self.notice = None,
            _ if self.pauses.holds(Reason::Ad) => return,
            (Screen::Over, _) if is_guarded => return self.with_play(Play::prolong_guard),

            (Screen::Over, Action::Restart) if self.is_fullscreen_ad_due() => self.request_ad(AdKind::Fullscreen),
            (Screen::Home, Action::Start) | (Screen::Over, Action::Restart) => self.start(),
            (Screen::Daily, Action::Start) => self.start_as(Mode::Daily),
            (Screen::Home, Action::Ghost) if self.ghost().is_some() => self.start_as(Mode::Ghost),
            (Screen::Home, Action::Online) if self.has(Screen::Friends) => self.dial(self.server(), Wish::Public),
            (Screen::Friends, Action::CreateRoom) => self.dial(self.server(), Wish::NewPrivate),
            (Screen::Friends, Action::Host) if self.online.can_host => self.go_to(Place::Menu(Screen::Hosting)),
            (Screen::Hosting, Action::Agree) => self.host(),

            (Screen::Playing | Screen::Paused, Action::Pause) => self.set_paused(Reason::Menu, true),
            (Screen::Paused, Action::Resume) => self.set_paused(Reason::Menu, false),
            (Screen::Paused, Action::Finish) => self.finish(),
            (Screen::Over, Action::Continue) if offer == Some(ContinueOffer::Free) => self.continue_run(),
            (Screen::Over, Action::Continue) if offer.is_some() => self.request_ad(AdKind::Rewarded),

            (Screen::Over, Action::SaveReplay) => self.offer_replay(self.play().and_then(Play::highlight)),
            (Screen::Replay, Action::SaveReplay) => {
                self.offer_replay(self.viewer().map(|viewer| viewer.replay.clone()))
            }
            (Screen::Replay, Action::Pause) => self.with_viewer(|viewer| viewer.obey(Transport::PlayOrPause)),
            (Screen::Data, Action::Export) => self.export_profile(),

            (Screen::Home | Screen::Playing, Action::Home | Action::Back) => return,
            (_, Action::Home) => self.go_home(),
            (_, Action::Back) => self.go_back(),
            _ => match menu {
                Some(&(menu, ..)) => self.go_to(Place::Menu(menu)),
                None => return,
            },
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
        self.go_home();
        self.game = GameId::Catch;
        self.notify(Notice::CannotLoad);
    }

    /// Whether the chosen game has this menu.
    fn has(&self, menu: Screen) -> bool {
        match menu {
            Screen::Leaders => self.portal.is_some(),
            Screen::Friends => self.game == GameId::World,
            Screen::Album => self.game == GameId::Catch,
            Screen::Daily => self.game.facts().has_daily,
            _ => true,
        }
    }

    fn go_back(&mut self) {
        let screen = self.screen();
        let opened_from = MENUS.iter().find(|(menu, ..)| *menu == screen).map(|&(.., on)| on);
        match opened_from.or((screen == Screen::Replay).then_some(Screen::Records)) {
            None | Some(Screen::Home) => self.go_home(),
            Some(menu) => self.go_to(Place::Menu(menu)),
        }
    }

    /// The button that a key stands for on this screen.
    fn button_for(&self, action: Action) -> Action {
        match (self.screen(), action) {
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
