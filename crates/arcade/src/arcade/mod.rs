//! Connects the parts. Each keeps its own state, and none of them knows of [`Arcade`].

mod actions;
mod files;
mod goals;
mod leaders;
mod links;
mod music;
mod portal;
mod response;
mod rooms;
mod runs;
mod saves;
mod stages;

use std::time::Duration;

use games::{GameId, Seed};
use profile::Profile;
pub use response::Response;
use synth::Sound;

use crate::clock::{self, Clock};
use crate::environment::Environment;
use crate::goals::RunGoals;
use crate::jukebox::Jukebox;
use crate::launcher::{Launcher, Source};
use crate::leaders::Leaders;
use crate::navigator::{Navigator, Place};
use crate::online::Online;
use crate::outbox::Outbox;
use crate::pause::{Pauses, Reason};
use crate::play::Play;
use crate::portal::Portal;
use crate::records::Records;
use crate::report::Occasion;
use crate::viewer::Viewer;
use crate::{BadTime, Input, Notice, Page, Request, Screen};

/// A run in play is never left alone this long, unless the machine has slept.
const SLEEP: Duration = Duration::from_secs(10);

pub struct Arcade {
    clock: Clock,
    environment: Environment,
    navigator: Navigator,
    launcher: Launcher,
    pauses: Pauses,
    records: Records,
    /// It lasts from the start of a run until its result is left.
    run_goals: Option<RunGoals>,
    portal: Option<Portal>,
    online: Online,
    leaders: Leaders,
    jukebox: Jukebox,
    outbox: Outbox,
}

impl Arcade {
    /// `entropy` decides the seeds of runs.
    pub fn new(profile: Profile, entropy: Seed) -> Self {
        Self {
            clock: Clock::default(),
            environment: Environment::default(),
            navigator: Navigator::new(profile.settings.mode(GameId::Catch)),
            launcher: Launcher::new(entropy),
            pauses: Pauses::default(),
            records: Records::new(profile, entropy),
            run_goals: None,
            portal: None,
            online: Online::default(),
            leaders: Leaders::default(),
            jukebox: Jukebox::default(),
            outbox: Outbox::default(),
        }
    }

    /// Plays up to each input's time, applies it, and then plays up to `now`. A refused request changes nothing.
    pub fn respond(&mut self, request: Request) -> Result<Response, BadTime> {
        let now = clock::from_page(request.now)?;
        let times: Vec<_> = request.inputs.iter().map(|input| clock::from_page(input.at)).collect::<Result<_, _>>()?;
        self.clock.rewind_if_reloaded(now);
        for (at, stamped) in times.into_iter().zip(request.inputs) {
            self.pass_time_until(at.min(now));
            self.report(Occasion::Update);
            self.apply(stamped.input, self.clock.now().saturating_sub(at));
        }
        self.pass_time_until(now);
        self.follow_session();
        self.report(Occasion::Update);
        self.records.close_abandoned_runs(self.clock.local_time(), &mut self.outbox);
        self.follow_boards();
        self.save_changes();
        Ok(Response { view: self.view(), commands: self.take_commands() })
    }

    /// A phone has put the app in the background, or brought it back. The page may be frozen before it can say so.
    pub fn set_suspended(&mut self, is_suspended: bool) {
        // Not a reason of its own: iOS does not report every return, and any press lifts this one.
        self.set_paused(Reason::Focus, is_suspended);
        self.file_run(false);
    }

    /// For a shell that fetches some modes' code later. While a part is missing, none of its runs or replays starts.
    pub fn set_missing(&mut self, part: &str, is_missing: bool) {
        self.environment.set_missing(part, is_missing);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.outbox.notify(notice);
    }

    /// Takes a notice back, if it is the one showing.
    pub fn withdraw(&mut self, notice: Notice) {
        self.outbox.withdraw(notice);
    }

    fn set_paused(&mut self, reason: Reason, held: bool) {
        self.pauses.set(reason, held);
        if held {
            self.navigator.with_play(Play::interrupt);
            self.navigator.with_viewer(Viewer::pause);
        }
    }

    fn pass_time_until(&mut self, time: Duration) {
        let span = self.clock.advance_to(time);
        self.pause_after_a_sleep(span);
        match self.navigator.place_mut() {
            Place::Play(play) => play.pass(span, !self.pauses.is_empty(), self.outbox.sounds()),
            Place::Connecting(session) => session.pass(span),
            Place::Viewer(viewer) => viewer.pass(span),
            Place::Menu(_) | Place::Map(_) | Place::Goals(_) => {}
        }
        self.pass_ad_time(span);
        self.leaders.pass(span);
    }

    fn apply(&mut self, input: Input, lag: Duration) {
        match (input, self.navigator.screen()) {
            (Input::Open(page), _) => self.open(&page),
            (Input::Link(query), _) => self.follow_link(&query),
            (Input::Loaded, _) => self.show_game(),
            (Input::LoadFailed, _) => self.give_up_on_loading(),
            (Input::Focus(focused), _) => self.set_paused(Reason::Focus, !focused),
            (Input::Resize(aspect), _) => self.resize(aspect),
            // On some systems the page's clock stops during a sleep, and only the date shows it.
            (Input::Clock(moment), _) => {
                let jump = self.clock.set_date(moment);
                self.pause_after_a_sleep(jump);
            }
            (Input::TimeZone(minutes), _) => self.clock.set_zone(minutes),
            (Input::Ticket(ticket), _) => self.return_to_room(&ticket),
            (Input::Portal(event), _) => self.hear_portal(event),

            (Input::Action(action), _) => self.act(action, lag),
            (Input::Control(control), _) => self.control(control, lag),
            (Input::Transport(transport), _) => self.navigator.with_viewer(|viewer| viewer.obey(transport)),
            (Input::Stage(input), _) => self.obey_stage_input(input),
            (Input::Goals(input), _) => self.obey_goal_input(input),
            (Input::Leaders(input), _) => self.obey_leaders_input(&input),
            (Input::Choose(game), Screen::Home) => self.choose_game(game),
            (Input::Mode(name), Screen::Home) => self.choose_mode(&name),
            (Input::FreePlay, Screen::Home) => {
                self.launcher.link(None);
                self.outbox.play(Sound::Button);
            }
            (Input::Join(text), Screen::Friends) => self.read_typed(&text, true),
            (Input::Challenge(text), Screen::Daily) => self.read_typed(&text, false),
            (Input::Seed(seed), Screen::Daily) => self.start_from(Source::Seed(seed)),
            (Input::Watch(shelf), Screen::Records) => self.watch_kept(shelf),
            (Input::OpenReplay(file), Screen::Records) => self.watch(replay::Replay::decode(&file)),
            (Input::Import(file), Screen::Data) => self.import_profile(&file),
            (Input::FileTooLarge, _) => self.outbox.notify(Notice::FileTooLarge),

            (Input::Server(text), _) => self.set_server(&text),
            (Input::Comfort(comfort), _) => {
                self.choose(|settings| settings.comfort = comfort.within_limits());
                self.outbox.play(Sound::Button);
            }
            (Input::Volume(percent), _) => {
                self.choose(|settings| settings.volume = percent.min(100));
                self.outbox.play(Sound::Catch);
            }
            (Input::Language(language), _) => {
                self.choose(|settings| settings.language = Some(language));
                self.outbox.play(Sound::Button);
            }

            (Input::Choose(_) | Input::Mode(_) | Input::Join(_) | Input::Seed(_) | Input::Challenge(_), _) => {}
            (Input::FreePlay | Input::Watch(_) | Input::OpenReplay(_) | Input::Import(_), _) => {}
        }
    }

    /// A machine that has slept may wake with nobody at it, and without the page having lost the focus.
    fn pause_after_a_sleep(&mut self, gap: Duration) {
        if gap > SLEEP && self.navigator.screen() == Screen::Playing {
            self.set_paused(Reason::Menu, true);
        }
    }

    fn resize(&mut self, aspect: f64) {
        if aspect.is_finite() && aspect > 0.0 {
            self.environment.resize(aspect);
            self.navigator.with_play(|play| play.cabinet().resize(aspect));
            self.navigator.with_viewer(|viewer| viewer.resize(aspect));
        }
    }

    fn open(&mut self, page: &Page) {
        self.environment.set_locale(&page.locale);
        self.environment.set_prefers_dark(page.prefers_dark);
        self.online.set_page_server(page.server.as_deref());
        self.pauses.set(Reason::Focus, false);
        self.redraw();
        self.navigator.with_play(Play::interrupt);
        self.follow_page(page);
    }

    /// Until now the page could not draw the chosen mode.
    fn show_game(&mut self) {
        self.redraw();
        if let Some(invitation) = self.online.take_invitation().filter(|_| self.navigator.game() == GameId::World) {
            self.accept(invitation);
        }
    }

    /// A menu gives way to the one before it, and a game to Catch's original mode, which comes with the page. An
    /// offline run could start only once its own code had come, so a failure during one is about something else.
    fn give_up_on_loading(&mut self) {
        let is_online = self.navigator.session().is_some();
        match self.navigator.place() {
            Place::Menu(Screen::Home) | Place::Map(_) => {
                self.navigator.go_to(Place::Menu(Screen::Home));
                self.online.invite(None);
                self.navigator.set_mode(GameId::Catch.original_mode());
            }
            Place::Menu(_) | Place::Goals(_) | Place::Viewer(_) => self.go_to(Place::Menu(self.navigator.parent())),
            Place::Play(_) if !is_online => return,
            Place::Play(_) | Place::Connecting(_) => self.go_home(),
        }
        self.outbox.notify(Notice::CannotLoad);
    }

    fn redraw(&mut self) {
        self.navigator.with_play(|play| play.cabinet().redraw());
        self.navigator.with_viewer(Viewer::redraw);
    }
}
