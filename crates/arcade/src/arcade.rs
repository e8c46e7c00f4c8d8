use std::time::Duration;

use games::{Dice, Seed, Stream};
use net::Session;

use crate::cabinets::GameId;
use crate::calendar::{Calendar, Moment};
use crate::online::{Address, Online};
use crate::pause::{Pauses, Reason};
use crate::play::Play;
use crate::portal::Portal;
use crate::profile::{Device, Language, Profile};
use crate::replay::{Library, Replay, Viewer};
use crate::starting::Mode;
use crate::{Audio, BadTime, Cue, Effect, Frame, Input, Notice, Page, Request, Screen, clock};

const JITTER: Duration = Duration::from_millis(100);
/// A run in play is never left alone this long, unless the machine has slept.
const SLEEP: Duration = Duration::from_secs(10);

pub(crate) enum Place {
    /// A screen with no state of its own.
    Menu(Screen),
    Connecting(Box<Session>),
    Play(Box<Play>),
    Viewer(Box<Viewer>),
}

pub struct Arcade {
    pub(crate) game: GameId,
    pub(crate) place: Place,
    pub(crate) mode: Mode,
    pub(crate) pauses: Pauses,
    pub(crate) profile: Profile,
    pub(crate) notice: Option<Notice>,
    pub(crate) cues: Vec<Cue>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) library: Library,
    pub(crate) calendar: Calendar,
    /// For a profile that has none yet.
    pub(crate) device: Device,
    pub(crate) seeds: Dice,
    /// Named by the URL. Every run then uses it.
    pub(crate) fixed_seed: Option<Seed>,
    pub(crate) aspect: f64,
    pub(crate) portal: Option<Portal>,
    pub(crate) online: Online,
    pub(crate) runs_started: u32,
    pub(crate) system_language: Language,
    prefers_dark: bool,
    pub(crate) now: Duration,
    /// What the shell was last told.
    pub(crate) told_audio: Option<Audio>,
    pub(crate) told_profile: Profile,
}

impl Arcade {
    /// `entropy` decides the seeds of runs.
    pub fn new(profile: Profile, entropy: Seed) -> Self {
        Self {
            game: GameId::Catch,
            place: Place::Menu(Screen::Home),
            mode: Mode::Free,
            pauses: Pauses::default(),
            told_profile: profile.clone(),
            profile,
            notice: None,
            cues: Vec::new(),
            effects: Vec::new(),
            library: Library::default(),
            calendar: Calendar::default(),
            device: entropy,
            seeds: Dice::new(entropy, Stream::Seeds),
            fixed_seed: None,
            aspect: 1.0,
            portal: None,
            online: Online::default(),
            runs_started: 0,
            system_language: Language::En,
            prefers_dark: false,
            now: Duration::ZERO,
            told_audio: None,
        }
    }

    /// Plays up to each input's time, applies it, and then plays up to `now`. A refused request changes nothing.
    pub fn update(&mut self, request: Request) -> Result<Frame, BadTime> {
        let now = clock::from_page(request.now)?;
        let times: Vec<_> = request.inputs.iter().map(|input| clock::from_page(input.at)).collect::<Result<_, _>>()?;
        // A frame's time can be a little earlier than the last input's. Any more than that is a reloaded page.
        if now + JITTER < self.now {
            self.now = now;
        }
        for (at, stamped) in times.into_iter().zip(request.inputs) {
            self.pass_time_until(at.min(now));
            self.apply(stamped.input, self.now.saturating_sub(at));
            self.keep_score();
        }
        self.pass_time_until(now);
        self.tend_session();
        Ok(self.frame())
    }

    /// Takes in the records of a profile that another copy of the game saved.
    pub fn absorb(&mut self, other: &Profile) {
        self.profile.absorb(other);
        self.told_profile.absorb(other);
    }

    /// A phone has put the app in the background, or brought it back. The page may be frozen before it can say so.
    pub fn set_suspended(&mut self, is_suspended: bool) {
        // Not a reason of its own: iOS does not report every return, and any press lifts this one.
        self.set_paused(Reason::Focus, is_suspended);
        self.keep_score();
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// Takes a notice back, if it is the one showing.
    pub fn withdraw(&mut self, notice: Notice) {
        self.notice = self.notice.filter(|shown| *shown != notice);
    }

    pub(crate) fn play(&self) -> Option<&Play> {
        if let Place::Play(play) = &self.place { Some(play) } else { None }
    }

    pub(crate) fn with_play(&mut self, change: impl FnOnce(&mut Play)) {
        if let Place::Play(play) = &mut self.place {
            change(play);
        }
    }

    pub(crate) fn viewer(&self) -> Option<&Viewer> {
        if let Place::Viewer(viewer) = &self.place { Some(viewer) } else { None }
    }

    pub(crate) fn with_viewer(&mut self, change: impl FnOnce(&mut Viewer)) {
        if let Place::Viewer(viewer) = &mut self.place {
            change(viewer);
        }
    }

    pub(crate) fn screen(&self) -> Screen {
        match &self.place {
            Place::Menu(screen) => *screen,
            Place::Viewer(_) => Screen::Replay,
            Place::Connecting(_) => Screen::Connecting,
            Place::Play(play) if play.is_over() => Screen::Over,
            Place::Play(play) if play.cabinet.is_waiting() => Screen::Ready,
            Place::Play(play) if play.is_running() => Screen::Playing,
            Place::Play(_) => Screen::Paused,
        }
    }

    pub(crate) fn set_paused(&mut self, reason: Reason, held: bool) {
        self.pauses.set(reason, held);
        if held {
            self.with_play(Play::interrupt);
            self.with_viewer(Viewer::pause);
        }
    }

    pub(crate) fn is_night(&self) -> bool {
        self.profile.settings.night.unwrap_or(self.prefers_dark)
    }

    fn pass_time_until(&mut self, time: Duration) {
        let span = time.saturating_sub(self.now);
        if span > SLEEP {
            self.wait_for_player();
        }
        self.now += span;
        match &mut self.place {
            Place::Play(play) => play.pass(span, !self.pauses.is_empty(), &mut self.cues),
            Place::Connecting(session) => session.pass(span),
            Place::Viewer(viewer) => viewer.pass(span),
            Place::Menu(_) => {}
        }
        self.pass_ad_time(span);
        self.keep_score();
    }

    fn apply(&mut self, input: Input, lag: Duration) {
        let screen = self.screen();
        match input {
            Input::Open(page) => self.open(&page),
            Input::Action(action) => self.act(action, lag),
            Input::Control(control) => self.control(control, lag),
            Input::Choose(game) => self.choose(game),
            Input::Loaded => self.show_game(),
            Input::Join(text) if screen == Screen::Friends => self.join(&text),
            Input::Seed(seed) if screen == Screen::Daily => self.start_as(Mode::Seeded(seed)),
            Input::Watch(shelf) if screen == Screen::Records => {
                if let Some(replay) = self.library.get(self.game, shelf) {
                    self.watch(Ok(replay.clone()));
                }
            }
            Input::OpenReplay(bytes) if screen == Screen::Records => self.watch(Replay::decode(&bytes)),
            Input::Import(bytes) if screen == Screen::Data => self.import_profile(&bytes),
            Input::Transport(transport) => self.with_viewer(|viewer| viewer.obey(transport)),
            Input::Clock(wall) => self.set_clock(wall),
            Input::Comfort(comfort) => {
                self.profile.settings.comfort = comfort.within_limits();
                self.cues.push(Cue::Button);
            }
            Input::Server(text) => self.set_server(&text),
            Input::LoadFailed => self.give_up_on_game(),
            Input::Focus(focused) => self.set_paused(Reason::Focus, !focused),
            Input::Resize(aspect) if aspect.is_finite() && aspect > 0.0 => {
                self.aspect = aspect;
                self.with_play(|play| play.cabinet.resize(aspect));
                self.with_viewer(|viewer| viewer.resize(aspect));
            }
            Input::Portal(event) => self.hear_portal(event),
            Input::Volume(percent) => {
                self.profile.settings.volume = percent.min(100);
                self.cues.push(Cue::Catch);
            }
            Input::Language(language) => {
                self.profile.settings.language = Some(language);
                self.cues.push(Cue::Button);
            }
            Input::Resize(_) | Input::Join(_) | Input::Seed(_) | Input::Watch(_) => {}
            Input::OpenReplay(_) | Input::Import(_) => {}
        }
    }

    /// On some systems the page's clock stops during a sleep, and only the wall's shows it.
    fn set_clock(&mut self, wall: Moment) {
        if Duration::from_secs(wall.saturating_sub(self.calendar.moment(self.now)).into()) > SLEEP {
            self.wait_for_player();
        }
        self.calendar = Calendar::new(wall, self.now);
    }

    /// A machine that has slept may wake with nobody at it, and without the page having lost the focus.
    fn wait_for_player(&mut self) {
        if self.screen() == Screen::Playing {
            self.set_paused(Reason::Menu, true);
        }
    }

    fn open(&mut self, page: &Page) {
        self.system_language = Language::for_locale(&page.locale);
        self.prefers_dark = page.prefers_dark;
        self.fixed_seed = page.seed.as_deref().and_then(|seed| seed.parse().ok());
        self.online.given = page.server.as_deref().and_then(Address::parse);
        self.pauses.set(Reason::Focus, false);
        self.redraw();
        self.with_play(Play::interrupt);
        if let (Place::Menu(_), Some(game)) = (&self.place, page.game.as_deref().and_then(GameId::named)) {
            self.game = game;
            self.online.invitation = page.room.clone().filter(|_| game == GameId::World);
        }
    }

    /// Until now the page could not draw the chosen game.
    fn show_game(&mut self) {
        self.redraw();
        if let Some(code) = self.online.invitation.take().filter(|_| self.game == GameId::World) {
            self.join(&code);
        }
    }

    fn redraw(&mut self) {
        self.with_play(|play| play.cabinet.redraw());
        self.with_viewer(Viewer::redraw);
    }
}
