//! What a request is answered with.

use goals::wardrobe::Worn;

use super::Arcade;
use crate::cabinets::Wake;
use crate::goals::RunGoals;
use crate::navigator::Place;
use crate::pause::Reason;
use crate::play::Play;
use crate::portal::Portal;
use crate::viewer::Viewer;
use crate::{Activity, Audio, Notice, Screen, ShellCommand, View, clock, online};

pub struct Response {
    pub view: View,
    pub commands: Vec<ShellCommand>,
}

impl Arcade {
    /// Those that have built up since the last response. A shell needs this only when it exits or is suspended.
    pub fn take_commands(&mut self) -> Vec<ShellCommand> {
        let activity = match self.navigator.screen() {
            _ if !self.pauses.is_empty() => Activity::Paused,
            Screen::Ready | Screen::Playing | Screen::Paused => Activity::Playing,
            _ => Activity::InMenus,
        };
        let settings = self.records.settings();
        let audio = Audio { enabled: settings.sound, volume: settings.volume, activity };
        self.follow_with_music();
        self.save_changes();
        self.outbox.take(audio)
    }

    pub(super) fn view(&mut self) -> View {
        let (is_paused, has_portal) = (!self.pauses.is_empty(), self.portal.is_some());
        let (wake, pace) = match self.navigator.place() {
            Place::Play(play) => (play.wake(is_paused), play.pace()),
            Place::Viewer(viewer) => (viewer.wake(), viewer.pace()),
            Place::Connecting(_) => (Some(Wake::After(online::POLL)), 0.0),
            Place::Menu(Screen::Daily) => (self.clock.until_next_hour().map(Wake::After), 0.0),
            Place::Menu(_) | Place::Map(_) | Place::Goals(_) => (None, 0.0),
        };
        let wait = if let Some(Wake::After(wait)) = wake { Some(wait) } else { None };
        let for_boards = self.leaders.wait(matches!(self.navigator.screen(), Screen::Leaders | Screen::Over));
        let wait =
            [wait, for_boards, self.portal.as_ref().and_then(Portal::until_ad_times_out)].into_iter().flatten().min();
        let portal_commands = self.portal.as_mut().map_or_else(Vec::new, |portal| portal.take_commands(&self.records));
        let requests = self.take_portal_requests();
        let upload = self.portal.as_mut().and_then(Portal::take_upload);
        let shown = self.navigator.cabinet().map(|cabinet| (cabinet.score(), cabinet.present(self.outbox.sounds())));
        let (score, scene) = shown.map_or((0, None), |(score, scene)| (score, Some(scene)));
        let finished_missions = self.run_goals.as_mut().map_or_else(Vec::new, RunGoals::take_finished);

        let settings = self.records.settings();
        let online = self.online.view(self.navigator.session().map(|session| &*session), settings, has_portal);
        let (mode, screen, play) = (self.navigator.mode(), self.navigator.screen(), self.navigator.play());
        let challenge = self.launcher.challenge(mode).filter(|_| screen == Screen::Home);
        let speed = play.map_or(settings.comfort.speed, Play::speed);
        let may_buzz = settings.comfort.vibration && play.is_some() && !is_paused;
        let is_between_runs = scene.is_none() || screen == Screen::Over;
        View {
            now: clock::to_page(self.clock.now()),
            wake_at: wait.map(|wait| clock::to_page(self.clock.now() + wait)),
            every_frame: wake == Some(Wake::NextFrame),
            pace,
            game: mode.game,
            mode: mode.name,
            screen,
            shown: self.navigator.shown(),
            address: self.address(),
            depth: self.navigator.depth().max(self.online.is_invited().into()),
            challenge: challenge.map(|challenge| challenge.view(mode.daily_run(self.clock.today()))),
            rival: play.and_then(Play::rival),
            score: play.and_then(Play::final_score).unwrap_or(score),
            best: play
                .map_or(self.records.best(mode, speed < 100), |play| self.records.best_on(play.run(), speed < 100)),
            speed,
            sound: settings.sound,
            volume: settings.volume,
            night: self.environment.is_night(settings),
            language: self.environment.language(settings),
            comfort: settings.comfort.clone(),
            buzz: self.outbox.sounds().iter().filter_map(|sound| sound.vibration_ms()).max().filter(|_| may_buzz),
            notice: self.outbox.notice(),
            cause: self.outbox.cause(),
            is_notice_lasting: self.outbox.notice().is_some_and(Notice::is_lasting),
            countdown: play.filter(|_| !is_paused).and_then(Play::countdown),
            result: play.and_then(|play| play.result(has_portal, self.pauses.holds(Reason::Ad))),
            records: is_between_runs.then(|| self.records.view(mode, self.clock.local_time())),
            stages: is_between_runs.then(|| self.stages_view()).flatten(),
            goals: is_between_runs.then(|| self.goals_view()),
            leaders: is_between_runs.then(|| self.leaders_view()).flatten(),
            sends_entries: is_between_runs && settings.submit && self.leaders.has_server(),
            finished_missions,
            worn: Worn::of(self.records.profile()),
            viewer: self.navigator.viewer().map(Viewer::view),
            scene,
            online,
            has_portal,
            errands: portal_commands,
            requests,
            upload,
        }
    }
}
