use std::time::Duration;

use synth::{MusicCommand, Readiness, Sound, Speaker, limit};
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, GainNode, WaveShaperNode, Window};

use crate::music::MusicStream;

/// How long the context runs after a menu's last sound, which is longer than any sound or fade.
const LINGER_MS: i32 = 3000;
/// A wave shaper takes -1 to 1, so the mix is scaled down by this much on its way into the limiter.
const HEADROOM: f32 = 4.0;

/// Plays the synth's samples as Web Audio buffers. In a browser without Web Audio it stays silent.
pub struct WebSpeaker(Option<Graph>);

/// Buffers → the bus of the sounds or that of the music → limiter → the device.
struct Graph {
    window: Window,
    context: AudioContext,
    limiter: WaveShaperNode,
    bus: GainNode,
    music_bus: GainNode,
    music: MusicStream,
    /// `None` if it plays on.
    until_fade_ms: Option<i32>,
    rendered: Vec<(Sound, AudioBuffer)>,
    readiness: Readiness,
    sleep: Closure<dyn Fn()>,
    sleep_timer: Option<i32>,
}

impl Speaker for WebSpeaker {
    fn open() -> Self {
        Self(Graph::new().ok())
    }

    fn set_readiness(&mut self, readiness: Readiness) {
        self.0.as_mut().map(|graph| graph.set_readiness(readiness));
    }

    fn set_gain(&mut self, gain: f32) {
        if let Some(graph) = &self.0 {
            graph.bus.gain().set_value(gain / HEADROOM);
            graph.music_bus.gain().set_value(gain / HEADROOM);
        }
    }

    fn play(&mut self, sound: Sound, wait: Duration) {
        self.0.as_mut().map(|graph| graph.play(sound, wait));
    }

    fn set_music(&mut self, command: MusicCommand) {
        self.0.as_mut().map(|graph| graph.set_music(command));
    }
}

impl Graph {
    fn new() -> Result<Self, JsValue> {
        let window = web_sys::window().ok_or(JsValue::NULL)?;
        let context = AudioContext::new()?;
        let limiter = context.create_wave_shaper()?;
        let mut curve: Vec<_> = (-512..=512_i16).map(|step| limit(HEADROOM * f32::from(step) / 512.0)).collect();
        limiter.set_curve_opt_f32_slice(Some(&mut curve));
        limiter.connect_with_audio_node(&context.destination())?;
        let bus = context.create_gain()?;
        bus.connect_with_audio_node(&limiter)?;
        let music_bus = context.create_gain()?;
        music_bus.connect_with_audio_node(&limiter)?;
        let music = MusicStream::new(window.clone(), context.clone(), music_bus.clone());

        let sleeper = context.clone();
        let sleep = Closure::new(move || drop(sleeper.suspend()));
        Ok(Self {
            window,
            context,
            limiter,
            bus,
            music_bus,
            music,
            until_fade_ms: Some(0),
            rendered: Vec::new(),
            readiness: Readiness::Silent,
            sleep,
            sleep_timer: None,
        })
    }

    fn set_readiness(&mut self, readiness: Readiness) -> Result<(), JsValue> {
        if std::mem::replace(&mut self.readiness, readiness) == readiness {
            return Ok(());
        }
        // A resume that is still under way would otherwise outlast the suspend that follows it.
        self.context.set_onstatechange((readiness == Readiness::Silent).then(|| self.sleep.as_ref().unchecked_ref()));
        match readiness {
            Readiness::Live => drop(self.context.resume()?),
            Readiness::Idle => {}
            Readiness::Silent => self.cut_off()?,
        }
        self.plan_sleep()
    }

    /// Suspending alone would leave the tails of sounds waiting for the next resume, so they lose their bus.
    fn cut_off(&mut self) -> Result<(), JsValue> {
        let bus = self.context.create_gain()?;
        bus.gain().set_value(self.bus.gain().value());
        bus.connect_with_audio_node(&self.limiter)?;
        std::mem::replace(&mut self.bus, bus).disconnect()?;
        self.context.suspend().map(drop)
    }

    fn plan_sleep(&mut self) -> Result<(), JsValue> {
        if let Some(timer) = self.sleep_timer.take() {
            self.window.clear_timeout_with_handle(timer);
        }
        if let (Readiness::Idle, Some(until_fade_ms)) = (self.readiness, self.until_fade_ms) {
            let sleep = self.sleep.as_ref().unchecked_ref();
            self.sleep_timer = Some(
                self.window.set_timeout_with_callback_and_timeout_and_arguments_0(sleep, until_fade_ms + LINGER_MS)?,
            );
        }
        Ok(())
    }

    fn wake(&self) -> Result<(), JsValue> {
        // The browser may have suspended it too: before the first tap, or when a device went away.
        if self.readiness == Readiness::Idle || self.context.state() != AudioContextState::Running {
            drop(self.context.resume()?);
        }
        Ok(())
    }

    fn set_music(&mut self, command: MusicCommand) -> Result<(), JsValue> {
        self.until_fade_ms = command.until_fade().map(|time| time.as_millis() as i32);
        if command.music().is_some() {
            self.wake()?;
        }
        self.music.obey(command)?;
        self.plan_sleep()
    }

    fn play(&mut self, sound: Sound, wait: Duration) -> Result<(), JsValue> {
        self.wake()?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.buffer(sound)?));
        source.connect_with_audio_node(&self.bus)?;
        source.start_with_when(self.context.current_time() + wait.as_secs_f64())?;
        self.plan_sleep()
    }

    fn buffer(&mut self, sound: Sound) -> Result<AudioBuffer, JsValue> {
        if let Some((_, buffer)) = self.rendered.iter().find(|(rendered, _)| *rendered == sound) {
            return Ok(buffer.clone());
        }
        let rate = self.context.sample_rate();
        let samples = sound.render(rate as u32);
        let buffer = self.context.create_buffer(1, samples.len() as u32, rate)?;
        buffer.copy_to_channel(&samples, 0)?;
        self.rendered.push((sound, buffer.clone()));
        Ok(buffer)
    }
}
