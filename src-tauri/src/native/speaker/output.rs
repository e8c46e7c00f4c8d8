use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, Error, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use rtrb::{Producer, RingBuffer};
use synth::{Mixer, MusicCommand, MusicPlayer, Samples, Sound};

/// Linux's default buffer can hold seconds of sound.
const LOW_LATENCY: BufferSize = BufferSize::Fixed(256);
/// Some devices vanish without an error, and only stop asking for samples.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
/// Music is made this many samples at a time.
const BLOCK: usize = 256;

/// What the audio callback and the rest of the app tell each other without a lock.
#[derive(Default)]
struct Shared {
    gain_bits: AtomicU32,
    was_called: AtomicBool,
    has_failed: AtomicBool,
}

/// An open stream on the default device.
pub struct Output {
    _stream: Stream,
    /// Each sound, and how many samples it waits for.
    queue: Producer<(Samples, usize)>,
    music: Producer<MusicCommand>,
    shared: Arc<Shared>,
    last_called: Instant,
    rate: u32,
    /// Also keeps each sound alive, so that the callback never frees one.
    rendered: HashMap<Sound, Samples>,
}

impl Output {
    pub fn open(gain: f32, player: &Arc<Mutex<MusicPlayer>>) -> Result<Self, Error> {
        let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        let supported = device.default_output_config()?;
        let start = match supported.sample_format() {
            SampleFormat::I8 => Self::start::<i8>,
            SampleFormat::U8 => Self::start::<u8>,
            SampleFormat::I16 => Self::start::<i16>,
            SampleFormat::U16 => Self::start::<u16>,
            SampleFormat::I24 => Self::start::<cpal::I24>,
            SampleFormat::I32 => Self::start::<i32>,
            SampleFormat::F64 => Self::start::<f64>,
            _ => Self::start::<f32>,
        };
        start(&device, StreamConfig { buffer_size: LOW_LATENCY, ..supported.config() }, gain, player.clone())
            .or_else(|_| start(&device, supported.config(), gain, player.clone()))
    }

    fn start<T: SizedSample + FromSample<f32>>(
        device: &Device,
        config: StreamConfig,
        gain: f32,
        player: Arc<Mutex<MusicPlayer>>,
    ) -> Result<Self, Error> {
        let (rate, channels) = (config.sample_rate, usize::from(config.channels.max(1)));
        let (queue, mut queued) = RingBuffer::new(64);
        let (music, mut music_queued) = RingBuffer::new(64);
        if let Ok(mut player) = player.lock() {
            player.set_rate(rate);
        }
        let shared = Arc::new(Shared { gain_bits: gain.to_bits().into(), ..Shared::default() });
        let (for_samples, for_errors) = (shared.clone(), shared.clone());
        let mut mixer = Mixer::new(gain);

        let fill = move |buffer: &mut [T], _: &_| {
            for_samples.was_called.store(true, Relaxed);
            mixer.gain = f32::from_bits(for_samples.gain_bits.load(Relaxed));
            while let Ok((samples, wait)) = queued.pop() {
                mixer.play(samples, wait);
            }
            for block in buffer.chunks_mut(BLOCK * channels) {
                let music = &mut [0.0; BLOCK][..block.len() / channels];
                if let Ok(mut player) = player.try_lock() {
                    while let Ok(command) = music_queued.pop() {
                        player.obey(command);
                    }
                    player.fill(music);
                }
                for (frame, music) in block.chunks_mut(channels).zip(music) {
                    frame.fill(T::from_sample(mixer.next_sample(*music)));
                }
            }
        };
        let on_error = move |error: Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
                for_errors.has_failed.store(true, Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, on_error, Some(LONGEST_SILENCE))?;
        stream.play()?;
        Ok(Self { _stream: stream, queue, music, shared, last_called: Instant::now(), rate, rendered: HashMap::new() })
    }

    pub fn play(&mut self, sound: Sound, wait: Duration) {
        let samples = self.rendered.entry(sound).or_insert_with(|| sound.render(self.rate));
        // A full queue means a stalled device, and a sound that late is better lost.
        self.queue.push((samples.clone(), (wait.as_secs_f64() * f64::from(self.rate)) as usize)).ok();
    }

    pub fn set_music(&mut self, command: MusicCommand) {
        self.music.push(command).ok();
    }

    pub fn set_gain(&self, gain: f32) {
        self.shared.gain_bits.store(gain.to_bits(), Relaxed);
    }

    pub fn has_failed(&mut self) -> bool {
        if self.shared.was_called.swap(false, Relaxed) {
            self.last_called = Instant::now();
        }
        self.shared.has_failed.load(Relaxed) || self.last_called.elapsed() > LONGEST_SILENCE
    }
}
