//! What an update hands back.

use crate::arcade::Place;
use crate::cabinets::Wake;
use crate::pause::Reason;
use crate::play::Play;
use crate::{Activity, Arcade, Audio, Effect, Screen, View, clock, online};

pub struct Frame {
    pub view: View,
    pub effects: Vec<Effect>,
}

impl Arcade {
    pub(crate) fn frame(&mut self) -> Frame {
        let (is_paused, wake) = (!self.pauses.is_empty(), self.wake());
        let wait = if let Some(Wake::After(wait)) = wake { Some(wait) } else { None };
        let wait = wait.into_iter().chain(self.portal.as_ref().and_then(|portal| portal.ads.until_time_out())).min();
        let errands = self.portal.as_mut().map_or_else(Vec::new, |portal| portal.take_errands(&self.profile));
        let online = self.online_view();
        let (pace, cabinet) = match &mut self.place {
            Place::Play(play) => (play.pace(), Some(&mut play.cabinet)),
            Place::Viewer(viewer) => (viewer.pace(), Some(&mut viewer.cabinet)),
            _ => (0.0, None),
        };
        let (score, scene) =
            cabinet.map_or((0, None), |cabinet| (cabinet.score(), Some(cabinet.present(&mut self.cues))));

        let settings = &self.profile.settings;
        let speed = self.play().map_or(settings.comfort.speed, |play| play.terms.speed);
        let may_buzz = settings.comfort.vibration && self.play().is_some() && !is_paused;
        let view = View {
            now: clock::to_page(self.now),
            wake_at: wait.map(|wait| clock::to_page(self.now + wait)),
            every_frame: wake == Some(Wake::NextFrame),
            pace,
            game: self.game,
            screen: self.screen(),
            score,
            best: self.profile.record(self.game).best_at(speed < 100),
            speed,
            sound: settings.sound,
            volume: settings.volume,
            night: self.is_night(),
            language: settings.language.unwrap_or(self.system_language),
            comfort: settings.comfort.clone(),
            buzz: self.cues.iter().filter_map(|cue| cue.buzz()).max().filter(|_| may_buzz),
            notice: self.notice,
            countdown: self.play().filter(|_| !is_paused).and_then(Play::countdown),
            result: self.play().and_then(|play| play.result(self.portal.is_some(), self.pauses.holds(Reason::Ad))),
            records: (scene.is_none() || self.screen() == Screen::Over).then(|| self.records_view()),
            viewer: self.viewer().map(|viewer| viewer.view()),
            scene,
            online,
            has_portal: self.portal.is_some(),
            errands,
        };
        Frame { view, effects: self.take_effects() }
    }

    fn wake(&self) -> Option<Wake> {
        match &self.place {
            Place::Play(play) => play.wake(!self.pauses.is_empty()),
            Place::Viewer(viewer) => viewer.wake(),
            Place::Connecting(_) => Some(Wake::After(online::POLL)),
            Place::Menu(_) => None,
        }
    }

    /// Those that have built up since the last update. A shell needs this only when it exits or is suspended.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let activity = match self.screen() {
            _ if !self.pauses.is_empty() => Activity::Paused,
            Screen::Ready | Screen::Playing | Screen::Paused => Activity::Playing,
            _ => Activity::InMenus,
        };
        let audio = Audio { enabled: self.profile.settings.sound, volume: self.profile.settings.volume, activity };

        let mut effects = Vec::new();
        if self.told_audio.replace(audio) != Some(audio) {
            effects.push(Effect::Audio(audio));
        }
        effects.extend(self.cues.drain(..).filter(|_| activity != Activity::Paused).map(Effect::Play));
        if self.profile != self.told_profile {
            self.told_profile = self.profile.clone();
            effects.push(Effect::Save(self.profile.clone()));
        }
        effects.append(&mut self.effects);
        effects
    }
}
