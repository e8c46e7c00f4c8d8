//! Where the player is: a screen, with the state that lasts only for as long as it is shown.

use net::Session;

use crate::cabinets::Cabinet;
use crate::context::Context;
use crate::play::Play;
use crate::screen::Screen;
use crate::viewer::Viewer;

pub(crate) enum Place {
    /// A screen with no state of its own.
    Menu(Screen),
    /// The map, with this stage's card open.
    Stage(u32),
    /// If no seat comes of it, the player is taken to `back`.
    Connecting {
        session: Box<Session>,
        back: Screen,
    },
    Play(Box<Play>),
    /// `back` is the menu that it was chosen from.
    Replay {
        viewer: Box<Viewer>,
        back: Screen,
    },
}

impl Place {
    pub const HOME: Self = Self::Menu(Screen::Home);

    pub fn screen(&self) -> Screen {
        match self {
            Self::Menu(screen) => *screen,
            Self::Stage(_) => Screen::Map,
            Self::Connecting { .. } => Screen::Connecting,
            Self::Play(play) => play.screen(),
            Self::Replay { .. } => Screen::Replay,
        }
    }

    pub fn is_menu(&self) -> bool {
        matches!(self, Self::Menu(_) | Self::Stage(_))
    }

    /// On one of its screens, or in a run of a made stage.
    pub fn is_in_workshop(&self) -> bool {
        matches!(self, Self::Menu(Screen::Workshop | Screen::Made | Screen::Editor))
            || self.play().is_some_and(Play::is_made)
    }

    /// Where Back leads.
    pub fn parent(&self, cx: &Context) -> Screen {
        match self {
            Self::Menu(Screen::Boards) if cx.home_mode.is_some() => Screen::Today,
            Self::Menu(Screen::Workshop) => cx.showcase.way_out(),
            Self::Menu(Screen::Made) => cx.showcase.way_back(cx.records.profile().has_workshop()),
            Self::Menu(Screen::Editor) => Screen::Workshop,
            #[cfg(not(target_family = "wasm"))]
            Self::Menu(Screen::Updates) => cx.updates.as_ref().map_or(Screen::Home, |updates| updates.way_back),
            Self::Menu(screen) => screen.opened_from().first().copied().unwrap_or(Screen::Home),
            Self::Stage(_) => Screen::Map,
            Self::Replay { back, .. } => *back,
            Self::Connecting { .. } => Screen::Home,
            Self::Play(_) => cx.launcher.source.way_back(),
        }
    }

    /// How many presses of the system's Back lead home. In play, the first of them pauses.
    pub fn depth(&self, cx: &Context) -> u8 {
        match self.screen() {
            Screen::Home => 0,
            screen => 1 + u8::from(screen == Screen::Playing) + Self::Menu(self.parent(cx)).depth(cx),
        }
    }

    /// The stage whose card is open.
    pub fn chosen_stage(&self) -> Option<u32> {
        if let Self::Stage(number) = *self { Some(number) } else { None }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        if let Self::Replay { viewer, .. } = self { Some(viewer) } else { None }
    }

    /// The game on screen, whether it is being played or watched.
    pub fn cabinet(&mut self) -> Option<&mut dyn Cabinet> {
        match self {
            Self::Play(play) => Some(play.cabinet()),
            Self::Replay { viewer, .. } => Some(&mut *viewer.cabinet),
            Self::Menu(_) | Self::Stage(_) | Self::Connecting { .. } => None,
        }
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        match self {
            Self::Connecting { session, .. } => Some(session),
            Self::Play(play) => play.session(),
            Self::Menu(_) | Self::Stage(_) | Self::Replay { .. } => None,
        }
    }

    /// Stops whatever is moving. A run goes on after a count, and a replay when it is asked to.
    pub fn interrupt(&mut self) {
        match self {
            Self::Play(play) => play.interrupt(),
            Self::Replay { viewer, .. } => viewer.is_playing = false,
            Self::Menu(_) | Self::Stage(_) | Self::Connecting { .. } => {}
        }
    }

    pub fn resize(&mut self, aspect: f64) {
        match self {
            Self::Play(play) => play.cabinet().resize(aspect),
            Self::Replay { viewer, .. } => viewer.resize(aspect),
            Self::Menu(_) | Self::Stage(_) | Self::Connecting { .. } => {}
        }
    }

    /// The page has forgotten the scene, so the next one must be complete.
    pub fn redraw(&mut self) {
        match self {
            Self::Play(play) => play.cabinet().redraw(),
            Self::Replay { viewer, .. } => viewer.redraw(),
            Self::Menu(_) | Self::Stage(_) | Self::Connecting { .. } => {}
        }
    }
}
