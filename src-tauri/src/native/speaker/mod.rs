//! Sound through cpal. A thread of its own opens, watches and reopens the device, so play never waits for it.

mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use synth::{Mode, Sound, Speaker};

use self::output::Output;

/// How long the device stays open after a menu's last sound, which is longer than any sound.
const LINGER: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
enum Command {
    Mode(Mode),
    Gain(f32),
    Play(Sound),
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

    fn set_mode(&mut self, mode: Mode) {
        self.send(Command::Mode(mode));
    }

    fn set_gain(&mut self, gain: f32) {
        self.send(Command::Gain(gain));
    }

    fn play(&mut self, sound: Sound) {
        self.send(Command::Play(sound));
    }
}

struct Supervisor {
    output: Option<Output>,
    mode: Mode,
    gain: f32,
    linger_until: Instant,
    retry_at: Instant,
    back_off: Duration,
}

impl Supervisor {
    fn new() -> Self {
        let now = Instant::now();
        Self { output: None, mode: Mode::Silent, gain: 1.0, linger_until: now, retry_at: now, back_off: FIRST_RETRY }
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
            Command::Mode(mode) => self.mode = mode,
            Command::Gain(gain) => self.gain = gain,
            Command::Play(_) => self.linger_until = Instant::now() + LINGER,
        }
        self.maintain();
        match (command, &mut self.output) {
            (Command::Play(sound), Some(output)) => output.play(sound),
            (Command::Gain(gain), Some(output)) => output.set_gain(gain),
            _ => {}
        }
    }

    fn wants_output(&self) -> bool {
        self.mode == Mode::Live || self.mode == Mode::Idle && Instant::now() < self.linger_until
    }

    fn maintain(&mut self) {
        if !self.wants_output() || self.output.as_mut().is_some_and(Output::has_failed) {
            self.output = None;
        }
        if self.wants_output() && self.output.is_none() && Instant::now() >= self.retry_at {
            self.open();
        }
    }

    fn open(&mut self) {
        match Output::open(self.gain) {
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
