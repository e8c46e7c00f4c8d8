use arcade::profile::Profile;
use arcade::{Activity, Arcade, Audio, BadTime, Cue, Effect, Frame, Notice, Request, View};
use net::Wire;
use synth::{AudioManager, Mode, Sound, Speaker};

use crate::keeper::News;
use crate::network::Network;

/// Where a shell puts things.
pub trait Outlet {
    fn save(&mut self, profile: Profile);
    fn keep(&mut self, name: &str, replay: Vec<u8>);
    fn offer(&mut self, name: &str, file: Vec<u8>);
}

/// Runs the arcade, plays its sounds and carries its messages.
pub struct Host<S, N> {
    arcade: Arcade,
    audio: AudioManager<S>,
    network: N,
}

impl<S: Speaker, N: Network> Host<S, N> {
    pub fn new(profile: Profile, entropy: u32) -> Self {
        let mut arcade = Arcade::new(profile, entropy);
        if N::CAN_HOST {
            arcade.allow_hosting();
        }
        Self { arcade, audio: AudioManager::default(), network: N::default() }
    }

    pub fn shelve(&mut self, name: &str, replay: &[u8]) {
        self.arcade.shelve(name, replay);
    }

    pub fn update(&mut self, request: Request, outlet: &mut impl Outlet) -> Result<View, BadTime> {
        self.network.take_heard().into_iter().for_each(|heard| self.arcade.hear(heard));
        let Frame { mut view, effects } = self.arcade.update(request)?;
        if effects.contains(&Effect::Host(true)) {
            // The arcade will have more to show at once.
            view.wake_at = Some(view.now);
        }
        self.carry_out(effects, outlet);
        Ok(view)
    }

    /// Keeps the run in progress, as the last thing before exiting.
    pub fn wind_up(&mut self, outlet: &mut impl Outlet) {
        self.arcade.file_run(true);
        let effects = self.arcade.take_effects();
        self.carry_out(effects, outlet);
    }

    pub fn set_suspended(&mut self, is_suspended: bool, outlet: &mut impl Outlet) {
        self.arcade.set_suspended(is_suspended);
        let effects = self.arcade.take_effects();
        self.carry_out(effects, outlet);
    }

    fn carry_out(&mut self, effects: Vec<Effect>, outlet: &mut impl Outlet) {
        for effect in effects {
            match effect {
                Effect::Audio(audio) => self.configure(audio),
                Effect::Play(cue) => self.play(cue),
                Effect::Save(profile) => outlet.save(profile),
                Effect::Keep { name, bytes } => outlet.keep(&name, bytes),
                Effect::Offer { name, bytes } => outlet.offer(&name, bytes),
                Effect::Wire(Wire::Open(url)) => self.network.open(&url),
                Effect::Wire(Wire::Send(bytes)) => self.network.send(bytes),
                Effect::Wire(Wire::Close) => self.network.close(),
                Effect::Host(false) => self.network.stop_hosting(),
                Effect::Host(true) => self.arcade.hosting_at(self.network.start_hosting().as_deref()),
            }
        }
    }

    /// Returns whether there was any news, in which case the page should ask for a fresh view.
    pub fn hear(&mut self, news: Vec<News>) -> bool {
        for item in &news {
            match item {
                News::Found(profile) => self.arcade.absorb(profile),
                News::Trouble(notice) => self.arcade.notify(*notice),
                News::SavingAgain => self.arcade.withdraw(Notice::CannotSave),
            }
        }
        !news.is_empty()
    }

    fn configure(&mut self, audio: Audio) {
        if self.audio.is_sound_enabled() != audio.enabled {
            self.audio.toggle_sound();
        }
        self.audio.set_volume(audio.volume);
        self.audio.set_mode(match audio.activity {
            Activity::Playing => Mode::Live,
            Activity::InMenus => Mode::Idle,
            Activity::Paused => Mode::Silent,
        });
    }

    fn play(&mut self, cue: Cue) {
        match cue {
            Cue::Spawn(size) => self.audio.play_spawn_sound(f32::from(size.0) / 10.0),
            Cue::Catch => self.audio.play_click_sound(),
            Cue::BadCatch => self.audio.play_bad_click_sound(),
            Cue::Bonus => self.audio.play_bonus_click_sound(),
            Cue::Miss => self.audio.play(Sound::Miss),
            Cue::Button => self.audio.play(Sound::Button),
            Cue::LevelUp => self.audio.play(Sound::LevelUp),
            Cue::GameOver => self.audio.play(Sound::GameOver),
            Cue::NewBest => self.audio.play(Sound::NewBest),
            Cue::Win => self.audio.play(Sound::Win),
            Cue::Flap => self.audio.play(Sound::Flap),
            Cue::Point => self.audio.play(Sound::Point),
            Cue::Hit => self.audio.play(Sound::Hit),
            Cue::Fall => self.audio.play(Sound::Fall),
            Cue::Medal => self.audio.play(Sound::Medal),
            Cue::Swing => self.audio.play(Sound::Swing),
            Cue::Twang => self.audio.play(Sound::Twang),
            Cue::Squirt => self.audio.play(Sound::Squirt),
            Cue::Bonk => self.audio.play(Sound::Bonk),
            Cue::Munch => self.audio.play(Sound::Munch),
            Cue::Equip => self.audio.play(Sound::Equip),
            Cue::Boom => self.audio.play(Sound::Boom),
        }
    }
}
