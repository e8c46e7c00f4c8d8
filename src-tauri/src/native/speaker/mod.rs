//! Sound through cpal. A thread of its own opens, watches and reopens the device, so play never waits for it.

mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use synth::{MusicCommand, MusicPlayer, Readiness, Sound, Speaker};

use self::output::Output;

/// How long the device stays open after a menu's last sound, which is longer than any sound or fade.
const LINGER: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
enum Command {
    Readiness(Readiness),
    Gain(f32),
    Play(Sound, Duration),
    Music(MusicCommand),
}

pub struct CpalSpeaker(Sender<Command>);

impl CpalSpeaker {
    fn send(&self, command: Command) {
        // If the thread has died, the game goes on in silence.
        self.0.send(command).ok();
    }
}

impl Speaker for CpalSpeaker {
    fn open() -> Self {
        let (sender, commands) = mpsc::channel();
        std::thread::Builder::new().name("speaker".into()).spawn(move || Supervisor::new().run(&commands)).ok();
        Self(sender)
    }

    fn set_readiness(&mut self, readiness: Readiness) {
        self.send(Command::Readiness(readiness));
    }

    fn set_gain(&mut self, gain: f32) {
        self.send(Command::Gain(gain));
    }

    fn play(&mut self, sound: Sound, wait: Duration) {
        self.send(Command::Play(sound, wait));
    }

    fn set_music(&mut self, command: MusicCommand) {
        self.send(Command::Music(command));
    }
}

struct Supervisor {
    output: Option<Output>,
    readiness: Readiness,
    gain: f32,
    /// It outlives each output, so a tune keeps its place. While one is open, only its callback takes the lock.
    player: Arc<Mutex<MusicPlayer>>,
    music: MusicCommand,
    linger_until: Instant,
    retry_at: Instant,
    back_off: Duration,
}

impl Supervisor {
    fn new() -> Self {
        let now = Instant::now();
        Self {
            output: None,
            readiness: Readiness::Silent,
            gain: 1.0,
            player: Arc::new(Mutex::new(MusicPlayer::new(48_000))),
            music: MusicCommand::FadeOut,
            linger_until: now,
            retry_at: now,
            back_off: FIRST_RETRY,
        }
    }

    fn run(mut self, commands: &Receiver<Command>) {
        loop {
            let is_resting = self.output.is_none() && !self.wants_output();
            match commands.recv_timeout(if is_resting { Duration::MAX } else { FIRST_RETRY }) {
                Ok(command) => self.obey(command),
                Err(RecvTimeoutError::Timeout) => self.maintain(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Readiness(readiness) => self.readiness = readiness,
            Command::Gain(gain) => self.gain = gain,
            Command::Play(..) => self.linger_until = self.linger_until.max(Instant::now() + LINGER),
            Command::Music(music) => {
                if std::mem::replace(&mut self.music, music).music().or(music.music()).is_some() {
                    self.linger_until = Instant::now() + LINGER + music.until_fade().unwrap_or_default();
                }
            }
        }
        self.maintain();
        match (command, &mut self.output) {
            (Command::Play(sound, wait), Some(output)) => output.play(sound, wait),
            (Command::Gain(gain), Some(output)) => output.set_gain(gain),
            (Command::Music(music), Some(output)) => output.set_music(music),
            _ => {}
        }
    }

    fn wants_output(&self) -> bool {
        let is_sounding = self.music.until_fade().is_none() || Instant::now() < self.linger_until;
        self.readiness == Readiness::Live || self.readiness == Readiness::Idle && is_sounding
    }

    fn maintain(&mut self) {
        if !self.wants_output() || self.output.as_mut().is_some_and(Output::has_failed) {
            self.output = None;
        }
        if self.output.is_none()
            && let Ok(mut player) = self.player.lock()
        {
            // What was cut off stays cut off, and has no fade when the device is next opened.
            player.obey(MusicCommand::Pause);
            player.obey(self.music);
        }
        if self.wants_output() && self.output.is_none() && Instant::now() >= self.retry_at {
            self.open();
        }
    }

    fn open(&mut self) {
        match Output::open(self.gain, &self.player) {
            Ok(output) => {
                self.output = Some(output);
                self.back_off = FIRST_RETRY;
            }
            Err(error) => {
                if self.back_off == FIRST_RETRY {
                    tracing::warn!(%error, "no sound for now");
                }
                self.back_off = (self.back_off * 2).min(SLOWEST_RETRY);
            }
        }
        self.retry_at = Instant::now() + self.back_off;
    }
}
