//! Streams music to Web Audio as short buffers, queued end to end on its clock.
//!
//! An AudioWorklet would need a secure page and a second copy of the synth. This needs neither, and draws no frame.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use parts::Part;
use synth::{MusicCommand, MusicPlayer};
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioContext, AudioScheduledSourceNode, GainNode, Window};

/// In seconds.
const CHUNK: f64 = 0.25;
/// In seconds. The audio thread may already have mixed anything sooner than this.
const LEAD: f64 = 0.1;
/// So the main thread can stall for a second with no gap.
const CHUNKS_AHEAD: usize = 5;

pub struct MusicStream {
    window: Window,
    queue: Rc<RefCell<Queue>>,
}

struct Queue {
    context: AudioContext,
    bus: GainNode,
    /// As it will be at the end of the queue.
    player: MusicPlayer,
    chunks: Vec<Chunk>,
    /// Not yet obeyed.
    command: Option<MusicCommand>,
    /// The end of each chunk calls it. So it runs only while music does, and no throttled timer can starve it.
    top_up: Closure<dyn Fn()>,
}

struct Chunk {
    source: AudioScheduledSourceNode,
    buffer: AudioBuffer,
    /// In seconds, and always on a whole sample.
    start: f64,
    end: f64,
    /// To make it again from, if a command comes before it is heard.
    player: MusicPlayer,
}

impl MusicStream {
    pub fn new(window: Window, context: AudioContext, bus: GainNode) -> Self {
        let queue = Rc::new_cyclic(|queue: &Weak<RefCell<Queue>>| {
            let queue = queue.clone();
            let top_up = Closure::new(move || drop(queue.upgrade().map(|queue| queue.borrow_mut().top_up())));
            let player = MusicPlayer::new(context.sample_rate() as u32);
            RefCell::new(Queue { context, bus, player, chunks: Vec::new(), command: None, top_up })
        });
        Self { window, queue }
    }

    /// Only a pause acts at once. Any other command waits for a task of its own, so that the press which brought it is
    /// not held up, and the old chunks play on until the new ones are made.
    pub fn obey(&self, command: MusicCommand) -> Result<(), JsValue> {
        let mut queue = self.queue.borrow_mut();
        queue.command = Some(command);
        if command == MusicCommand::Pause {
            return queue.top_up();
        }
        self.window
            .set_timeout_with_callback_and_timeout_and_arguments_0(queue.top_up.as_ref().unchecked_ref(), 0)
            .map(drop)
    }
}

impl Queue {
    /// Cancels the chunks that start after `time`, and winds the player back to the first of them.
    fn take_back(&mut self, time: f64) -> Result<(), JsValue> {
        while let Some(chunk) = self.chunks.pop_if(|chunk| chunk.start > time) {
            chunk.source.set_onended(None);
            chunk.source.stop()?;
            self.player = chunk.player;
        }
        Ok(())
    }

    /// Chunks are at the context's own rate, because resampling each would click at the joins.
    fn top_up(&mut self) -> Result<(), JsValue> {
        let (now, rate) = (self.context.current_time(), f64::from(self.context.sample_rate()));
        if let Some(command) = self.command.take() {
            self.take_back(if command == MusicCommand::Pause { now - CHUNK } else { now + LEAD })?;
            self.player.obey(command);
        }
        let mut spare = self.chunks.first().filter(|chunk| chunk.end <= now).map(|chunk| chunk.buffer.clone());
        self.chunks.retain(|chunk| chunk.end > now);
        while self.player.is_playing() && self.chunks.len() < CHUNKS_AHEAD {
            let mut samples = vec![0.0; (CHUNK * rate) as usize];
            let player = self.player.clone();
            // The arcade asks for no music until that part has come.
            parts::Music.run(|| self.player.fill(&mut samples));
            let buffer =
                spare.take().map_or_else(|| self.context.create_buffer(1, samples.len() as u32, rate as f32), Ok)?;
            buffer.copy_to_channel(&samples, 0)?;
            let source = self.context.create_buffer_source()?;
            source.set_buffer(Some(&buffer));
            source.connect_with_audio_node(&self.bus)?;

            let source = AudioScheduledSourceNode::from(source);
            let first = (self.chunks.last().map_or(self.context.current_time() + LEAD, |last| last.end) * rate).round();
            let (start, end) = (first / rate, (first + samples.len() as f64) / rate);
            source.set_onended(Some(self.top_up.as_ref().unchecked_ref()));
            source.start_with_when(start)?;
            self.chunks.push(Chunk { source, buffer, start, end, player });
        }
        Ok(())
    }
}
