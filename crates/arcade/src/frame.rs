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
        let is_paused = !self.pauses.is_empty();
        let wake = self.play().and_then(|play| play.wake(is_paused));
        let wait = if let Some(Wake::After(wait)) = wake { Some(wait) } else { None };
        let wait = wait.into_iter().chain(self.portal.as_ref().and_then(|portal| portal.ads.until_time_out())).min();
        let wait = wait.into_iter().chain(matches!(self.place, Place::Connecting(_)).then_some(online::POLL)).min();
        let online = self.online_view();
        let errands = self.portal.as_mut().map_or_else(Vec::new, |portal| portal.take_errands(&self.profile));
        let scene = match &mut self.place {
            Place::Play(play) => Some(play.cabinet.present(&mut self.cues)),
            _ => None,
        };
        let (settings, record) = (&self.profile.settings, self.profile.record(self.game));
        let view = View {
            now: clock::to_page(self.now),
            wake_at: wait.map(|wait| clock::to_page(self.now + wait)),
            every_frame: wake == Some(Wake::NextFrame),
            game: self.game,
            screen: self.screen(),
            score: self.play().map_or(0, |play| play.cabinet.score()),
            best: record.best,
            counts: if scene.is_none() { record.counts.clone() } else { Default::default() },
            sound: settings.sound,
            volume: settings.volume,
            night: self.is_night(),
            language: settings.language.unwrap_or(self.system_language),
            notice: self.notice,
            countdown: self.play().filter(|_| !is_paused).and_then(Play::countdown),
            result: self.play().and_then(|play| play.result(self.portal.is_some(), self.pauses.holds(Reason::Ad))),
            scene,
            online,
            has_portal: self.portal.is_some(),
            errands,
        };
        Frame { view, effects: self.effects() }
    }

    fn effects(&mut self) -> Vec<Effect> {
        let activity = match self.screen() {
            _ if !self.pauses.is_empty() => Activity::Paused,
            Screen::Ready | Screen::Playing | Screen::Paused => Activity::Playing,
            _ => Activity::InMenus,
        };
        let audio = Audio { enabled: self.profile.settings.sound, volume: self.profile.settings.volume, activity };

        let mut effects = std::mem::take(&mut self.online.effects);
        if self.told_audio.replace(audio) != Some(audio) {
            effects.push(Effect::Audio(audio));
        }
        effects.extend(self.cues.drain(..).filter(|_| activity != Activity::Paused).map(Effect::Play));
        if self.profile != self.told_profile {
            self.told_profile = self.profile.clone();
            effects.push(Effect::Save(self.profile.clone()));
        }
        effects
    }
}
