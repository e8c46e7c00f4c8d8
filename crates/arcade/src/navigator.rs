//! Where the player is: which mode, and which screen of it.

use games::{GameId, Mode};
use net::Session;

use crate::cabinets::Cabinet;
use crate::play::Play;
use crate::viewer::Viewer;
use crate::{Action, Menu, Screen, Shown};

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

pub(crate) enum Place {
    /// A screen with no state of its own.
    Menu(Screen),
    /// With the stage whose goals it is showing.
    Map(Option<u32>),
    /// The missions or the wardrobe.
    Goals(Menu),
    Connecting(Box<Session>),
    Play(Box<Play>),
    Viewer(Box<Viewer>),
}

pub(crate) struct Navigator {
    mode: &'static Mode,
    place: Place,
    /// The menu that the replay on screen was chosen from.
    watched_from: Screen,
}

impl Navigator {
    pub fn new(mode: &'static Mode) -> Self {
        Self { mode, place: Place::Menu(Screen::Home), watched_from: Screen::Records }
    }

    pub fn mode(&self) -> &'static Mode {
        self.mode
    }

    pub fn game(&self) -> GameId {
        self.mode.game
    }

    pub fn set_mode(&mut self, mode: &'static Mode) {
        self.mode = mode;
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    pub fn place_mut(&mut self) -> &mut Place {
        &mut self.place
    }

    /// Returns the place that was left.
    pub fn go_to(&mut self, place: Place) -> Place {
        self.watched_from = if self.screen() == Screen::Leaders { Screen::Leaders } else { Screen::Records };
        std::mem::replace(&mut self.place, place)
    }

    pub fn is_in_menu(&self) -> bool {
        matches!(self.place, Place::Menu(_) | Place::Map(_) | Place::Goals(_))
    }

    /// On the map: the stage whose goals it is showing, if any.
    pub fn map(&self) -> Option<Option<u32>> {
        if let Place::Map(chosen) = self.place { Some(chosen) } else { None }
    }

    pub fn is_in_goals(&self) -> bool {
        matches!(self.place, Place::Goals(_))
    }

    pub fn shown(&self) -> Shown {
        match self.place {
            Place::Map(_) => Shown::Menu(Menu::Map),
            Place::Goals(menu) => Shown::Menu(menu),
            _ => Shown::Screen(self.screen()),
        }
    }

    /// A [`Menu`] counts as the home.
    pub fn screen(&self) -> Screen {
        match &self.place {
            Place::Menu(screen) => *screen,
            Place::Map(_) | Place::Goals(_) => Screen::Home,
            Place::Viewer(_) => Screen::Replay,
            Place::Connecting(_) => Screen::Connecting,
            Place::Play(play) => play.screen(),
        }
    }

    /// The menu that this button opens from here, if the mode has it.
    pub fn menu_for(&self, action: Action, has_leaders: bool) -> Option<Screen> {
        let &(menu, ..) = MENUS.iter().find(|&&(_, button, on)| (button, on) == (action, self.screen()))?;
        let exists = match menu {
            Screen::Leaders => has_leaders,
            Screen::Friends => self.game() == GameId::World,
            Screen::Album => self.game() == GameId::Catch,
            Screen::Daily => self.mode.daily.is_some(),
            _ => true,
        };
        exists.then_some(menu)
    }

    /// Where Back leads.
    pub fn parent(&self) -> Screen {
        match self.screen() {
            Screen::Replay => self.watched_from,
            screen => MENUS.iter().find(|(menu, ..)| *menu == screen).map_or(Screen::Home, |&(.., on)| on),
        }
    }

    /// How many presses of the system's Back lead home. In play, the first of them pauses.
    pub fn depth(&self) -> u8 {
        match self.screen() {
            Screen::Home => self.map().map_or(self.is_in_goals().into(), |chosen| 1 + u8::from(chosen.is_some())),
            Screen::Playing => 2,
            _ => 1 + u8::from(self.parent() != Screen::Home),
        }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Place::Play(play) = &self.place { Some(play) } else { None }
    }

    pub fn with_play<T>(&mut self, change: impl FnOnce(&mut Play) -> T) -> Option<T> {
        if let Place::Play(play) = &mut self.place { Some(change(play)) } else { None }
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        if let Place::Viewer(viewer) = &self.place { Some(viewer) } else { None }
    }

    pub fn with_viewer(&mut self, change: impl FnOnce(&mut Viewer)) {
        if let Place::Viewer(viewer) = &mut self.place {
            change(viewer);
        }
    }

    /// The game on screen, whether it is being played or watched.
    pub fn cabinet(&mut self) -> Option<&mut dyn Cabinet> {
        match &mut self.place {
            Place::Play(play) => Some(play.cabinet()),
            Place::Viewer(viewer) => Some(viewer.cabinet()),
            Place::Menu(_) | Place::Map(_) | Place::Goals(_) | Place::Connecting(_) => None,
        }
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        match &mut self.place {
            Place::Connecting(session) => Some(session),
            Place::Play(play) => play.networked().and_then(|cabinet| cabinet.session()),
            Place::Menu(_) | Place::Map(_) | Place::Goals(_) | Place::Viewer(_) => None,
        }
    }
}
