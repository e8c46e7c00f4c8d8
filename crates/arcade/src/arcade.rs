//! The router: it passes time, hands each input to whoever takes it, and collects the answer.

use std::time::Duration;

use counters::CrashCode;
use games::Seed;
use net::Heard;
use parts::{Part, Portal, Rest, Together};
use profile::{IdleWriter, OpenRun, Profile};
use serde::Deserialize;
use serde_json::Value;
use synth::Sound;

#[cfg(not(target_family = "wasm"))]
use crate::arrivals::{self, Arrival};
use crate::clock::{self, BadTime};
use crate::command::ShellCommand;
use crate::context::Context;
use crate::events::storage::{offer_to_keep, take_in};
use crate::events::{brought, page, portal, summons};
use crate::http::HttpResponse;
use crate::input::{Input, Request};
use crate::jukebox::Jukebox;
use crate::moves::Move;
use crate::navigation::{carry_out, rooms};
use crate::notice::Notice;
use crate::pause::Reason;
use crate::place::Place;
use crate::report::Occasion;
use crate::screen::Screen;
use crate::screens::{join, play, settings};
use crate::tally::Watcher;
#[cfg(not(target_family = "wasm"))]
use crate::updates::{UpdateNews, UpdateStep, Updates};
use crate::view::View;
use crate::{audio, entries, later_inputs, presses};

pub struct Arcade {
    place: Place,
    cx: Context,
    jukebox: Jukebox,
    watcher: Watcher,
}

pub struct Response {
    pub view: View,
    pub commands: Vec<ShellCommand>,
}

impl Arcade {
    /// `entropy` decides the seeds of runs.
    pub fn new(profile: Profile, entropy: Seed) -> Self {
        Self {
            place: Place::HOME,
            cx: Context::new(profile, entropy),
            jukebox: Jukebox::default(),
            watcher: Watcher::default(),
        }
    }

    /// For a shell that is given its requests as JSON, and may lack some [`parts`].
    pub fn read(&self, request: &str) -> serde_json::Result<Request> {
        // By way of a `Value`, as the profile is read, so that the download has one kind of deserialiser and not two.
        let mut json: Value = request.parse()?;
        later_inputs::leave_out(&mut json, &self.cx.environment);
        Request::deserialize(&json)
    }

    /// Plays up to each input's time, applies it, and then plays up to `now`. A refused request changes nothing.
    pub fn respond(&mut self, request: Request) -> Result<Response, BadTime> {
        let now = clock::from_page(request.now)?;
        let times: Vec<_> = request.inputs.iter().map(|input| clock::from_page(input.at)).collect::<Result<_, _>>()?;
        self.cx.clock.rewind_if_reloaded(now);
        for (at, stamped) in times.into_iter().zip(request.inputs) {
            self.pass_time_until(at.min(now));
            self.file_run(Occasion::Update);
            self.apply(stamped.input, self.cx.clock.now().saturating_sub(at));
        }
        self.pass_time_until(now);
        #[cfg(not(target_family = "wasm"))]
        arrivals::follow(&mut self.place, &mut self.cx);
        let rest = self.cx.environment.part(Rest);
        if let Some(rest) = rest {
            rest.run(|| {
                page::follow_address(&mut self.place, &mut self.cx);
                brought::follow(&mut self.place, &mut self.cx);
                summons::follow(&mut self.place, &mut self.cx);
                rooms::follow(&mut self.place, &mut self.cx);
            });
        }
        self.file_run(Occasion::Update);

        let Self { place, cx, .. } = self;
        cx.records.close_abandoned_runs(cx.clock.local_time(), &mut cx.outbox);
        if let Some(rest) = rest {
            rest.run(|| {
                // Again after a move, so that a race has its start ticket.
                while let Some(next) = entries::follow(place, cx) {
                    carry_out(next, place, cx);
                }
                offer_to_keep(place, cx);
            });
        }
        #[cfg(not(target_family = "wasm"))]
        crate::screens::updates::follow(place.screen(), cx);
        cx.save_changes();
        let mut view = View::of(place, cx);
        portal::follow(&mut view, place, cx);
        audio::vibrate(place, cx);
        Ok(Response { view, commands: self.take_commands() })
    }

    /// Those that have built up since the last response. A shell needs this only when it exits or is suspended.
    pub fn take_commands(&mut self) -> Vec<ShellCommand> {
        audio::follow_with_music(&mut self.jukebox, &mut self.place, &mut self.cx);
        self.cx.save_changes();
        self.cx.outbox.take(audio::state(&self.place, &self.cx))
    }

    fn pass_time_until(&mut self, time: Duration) {
        let Self { place, cx, .. } = self;
        let span = cx.clock.advance_to(time);
        page::pause_after_a_sleep(span, place, cx);
        match place {
            Place::Play(play) => play.pass(span, !cx.pauses.is_empty(), cx.outbox.sounds()),
            Place::Connecting { session, .. } => Rest.run(|| session.pass(span)),
            Place::Replay { viewer, .. } => viewer.pass(span),
            Place::Menu(_) | Place::Stage(_) => {}
        }
        portal::pass(span, place, cx);
        cx.boards.pass(span);
        #[cfg(not(target_family = "wasm"))]
        cx.doorstep.guard.pass(span);
    }

    fn apply(&mut self, input: Input, lag: Duration) {
        let Self { place, cx, .. } = self;
        cx.tally.has_input |= matches!(input, Input::Control(_) | Input::Table(_) | Input::Settings(_));
        match input {
            Input::Open(opened) => page::open(opened, place, cx),
            Input::Loaded => page::loaded(place, cx),
            Input::LoadFailed => page::load_failed(place, cx),
            Input::LackingLands(lands) => page::set_lacking_lands(lands, place, cx),
            Input::LandFailed => page::land_failed(place, cx),
            Input::Focus(has_focus) => page::set_paused(Reason::Focus, !has_focus, place, cx),
            Input::PrefersDark(is_dark) => cx.environment.prefers_dark = is_dark,
            Input::Resize(aspect) => page::resize(aspect, place, cx),
            // On some systems the page's clock stops during a sleep, and only the date shows it.
            Input::Clock(moment) => page::pause_after_a_sleep(cx.clock.set_date(moment), place, cx),
            Input::TimeZone(minutes) => cx.clock.set_zone(minutes),
            Input::FileTooLarge => cx.outbox.notify(Notice::FileTooLarge),
            Input::StorageMayBeCleared => cx.environment.may_clear_storage = true,
            Input::FrameTimes(times) => cx.tally.frame_times = times,
            Input::PortalPaused(is_held) => page::set_paused(Reason::Platform, is_held, place, cx),
            Input::Portal(event) => Portal.run(|| portal::hear(event, place, cx)),
            #[cfg(not(target_family = "wasm"))]
            input if arrivals::takes(&input, cx) => arrivals::obey(&input, place, cx),
            Input::Control(control) => place.play_mut().into_iter().for_each(|it| play::control(control, lag, it, cx)),
            Input::Table(input) => Together.run(|| match place {
                Place::Play(play) if play.is_match() => join::obey_in_match(input, lag, play, cx),
                _ => join::obey(input, place.screen(), cx),
            }),
            Input::Settings(input) => Rest.run(|| settings::obey(input, cx)),
            press => {
                cx.tally.has_input = true;
                let next = presses::route(press, lag, place, cx);
                // Whoever presses a button is here, even if the page never heard that it had the focus back.
                cx.pauses.set(Reason::Focus, false);
                if let Some(next) = next {
                    carry_out(next, place, cx);
                    cx.outbox.play(Sound::Button);
                }
            }
        }
    }

    fn file_run(&mut self, occasion: Occasion) {
        self.place.play_mut().into_iter().for_each(|play| play.file(occasion, &mut self.cx));
        self.watcher.follow(occasion, &self.place, &mut self.cx);
    }
}

/// What a shell reports of the device and the network. Each takes effect in the next response.
impl Arcade {
    /// A phone has put the app in the background, or brought it back. The page may be frozen before it can say so.
    pub fn set_suspended(&mut self, is_suspended: bool) {
        // Not a reason of its own: iOS does not report every return, and any press lifts this one.
        page::set_paused(Reason::Focus, is_suspended, &mut self.place, &mut self.cx);
        self.file_run(Occasion::Suspending);
    }

    /// Counts the run in progress as finished. A shell calls this before it exits.
    pub fn wind_up(&mut self) {
        self.file_run(Occasion::Leaving);
    }

    /// For a shell that fetches [`parts`] later. While one is missing, nothing that needs it is shown or done.
    pub fn set_missing(&mut self, part: &str, is_missing: bool) {
        self.cx.environment.set_missing(part, is_missing);
    }

    /// For the native shell, whose privacy statement is not a browser's.
    pub fn run_as_app(&mut self) {
        self.cx.environment.is_app = true;
    }

    /// A link or a file that the system has handed to the app. It takes the place of any that is still waiting.
    #[cfg(not(target_family = "wasm"))]
    pub fn receive(&mut self, arrival: Arrival) {
        self.cx.doorstep.unread = Some(arrival);
    }

    /// For a shell that can carry out [`ShellCommand::Host`].
    pub fn allow_hosting(&mut self) {
        self.cx.online.can_host = true;
    }

    /// The answer to [`ShellCommand::Host`]: where the server is listening, or `None` if it could not start.
    pub fn hosting_at(&mut self, address: Option<&str>) {
        rooms::host(address, &mut self.place, &mut self.cx);
    }

    /// What the socket did.
    pub fn hear(&mut self, heard: Heard) {
        self.cx.online.heard.push(heard);
    }

    /// The answer to [`ShellCommand::Fetch`].
    pub fn fetched(&mut self, answer: HttpResponse) {
        self.cx.boards.hear(answer);
    }

    /// `place` is dropped unless it is a [`counters::SourcePlace`]. The next commands send it, with all that is unsent.
    pub fn count_crash(&mut self, code: CrashCode, place: String) {
        self.cx.tally.crash.get_or_insert((code, place));
        self.watcher.follow(Occasion::Suspending, &self.place, &mut self.cx);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.cx.outbox.notify(notice);
    }

    /// Takes a notice back, if it is the one showing.
    pub fn withdraw(&mut self, notice: Notice) {
        self.cx.outbox.withdraw(notice);
    }
}

/// What passes between the arcade and a shell that can update itself.
#[cfg(not(target_family = "wasm"))]
impl Arcade {
    /// `address` is where the shell will ask.
    pub fn allow_updates(&mut self, address: &str) {
        self.cx.updates = Some(Updates::new(address.into()));
    }

    /// The shell takes these after each response.
    pub fn take_update_steps(&mut self) -> Vec<UpdateStep> {
        self.cx.updates.iter_mut().flat_map(|updates| updates.steps.drain(..)).collect()
    }

    pub fn hear_of_update(&mut self, news: UpdateNews) {
        if let Some(updates) = &mut self.cx.updates {
            updates.hear(news);
        }
    }
}

/// What passes between the arcade and a shell's storage, which other copies of the game may share.
impl Arcade {
    /// Holds only final scores.
    pub fn profile(&self) -> &Profile {
        self.cx.records.profile()
    }

    /// Takes in a profile that another copy of the game saved.
    pub fn absorb(&mut self, other: &Profile) {
        take_in(&mut self.place, &mut self.cx, |cx| cx.records.absorb_saved(other));
    }

    /// Takes in what other copies stored for [`ShellCommand::SaveRun`]. Such a run shows in the records at once, and
    /// becomes final when its mode is played here or an hour has passed.
    pub fn set_left_runs(&mut self, runs: Vec<OpenRun>) {
        take_in(&mut self.place, &mut self.cx, |cx| cx.records.set_left_runs(runs));
    }

    /// Takes in what the shell stored for [`ShellCommand::Keep`], each mode's best before its latest. It needs [`Rest`].
    pub fn shelve(&mut self, name: &str, bytes: &[u8]) {
        if let Some(rest) = self.cx.environment.part(Rest) {
            rest.run(|| self.cx.records.restore_replay(name, bytes, &mut self.cx.outbox));
        }
    }

    /// From now on, counts go to this writer, which no other copy of the game may be using, or else to a new one.
    pub fn count_as(&mut self, idle: Option<IdleWriter>) {
        self.cx.records.count_as(idle);
    }

    /// The present writer, for the shell to hand on. Once it has, it must call [`Arcade::count_as`].
    pub fn writer(&self) -> Option<IdleWriter> {
        self.cx.records.writer()
    }

    /// Leaves any run, before the profile gives way to another. The commands that follow still belong to this one.
    pub fn close_profile(&mut self) {
        carry_out(Move::To(Screen::Home), &mut self.place, &mut self.cx);
    }

    /// A run that has not been left goes on in this one, and is stored with it at once.
    pub fn open_profile(&mut self, profile: Profile) {
        self.cx.outbox.withdraw_if(|notice| matches!(notice, Notice::Newer | Notice::CannotSave));
        take_in(&mut self.place, &mut self.cx, |cx| cx.records.open(profile));
        self.place.play_mut().into_iter().for_each(|play| play.goals.change_profile(&mut self.cx));
        self.file_run(Occasion::Suspending);
    }
}
