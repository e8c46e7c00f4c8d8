use std::time::Duration;

use profile::Moment;
use replay::{Conditions, Header, Replay, ReplayError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cabinets::{self, Cabinet, Wake};
use crate::clock::{self, STALL};

/// In percent.
const RATES: [u32; 5] = [100, 200, 400, 25, 50];
/// A game that needs no frames sleeps between its events, but never so long that the slider would seem to jump.
const LONGEST_SLEEP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Transport {
    PlayOrPause,
    NextRate,
    /// Between one look and all four.
    ToggleGrid,
    /// To this many milliseconds from the start.
    Seek(u32),
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReplayView {
    pub score: u64,
    /// In a mode that is played in stages.
    pub stage: Option<u32>,
    /// Its mode has newer rules.
    pub is_old: bool,
    /// In milliseconds.
    pub length: f64,
    pub began: Moment,
    /// In percent.
    pub speed: u8,
    pub is_daily: bool,
    pub is_verifiable: bool,
}

impl ReplayView {
    pub(crate) fn of(replay: &Replay) -> Self {
        let &Header { run, score, conditions: Conditions { began, speed, daily }, fingerprint, .. } = replay.header();
        let (length, is_verifiable) = (clock::to_page(replay.length()), fingerprint.is_some());
        let is_old = run.rules < run.mode.newest_rules;
        Self { score, stage: run.stage(), is_old, length, began, speed, is_daily: daily.is_some(), is_verifiable }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ViewerView {
    pub replay: ReplayView,
    /// In milliseconds.
    pub position: f64,
    pub is_playing: bool,
    /// In percent.
    pub rate: u32,
    pub is_grid: bool,
    /// Changes when the scene does not follow on from the last, so that whatever was drawn should be forgotten.
    pub cut: u32,
}

/// Plays a replay back. A seek plays it again from the start, which takes a moment even for a long one.
pub(crate) struct Viewer {
    pub replay: Replay,
    pub cabinet: Box<dyn Cabinet>,
    position: Duration,
    pub is_playing: bool,
    rate: usize,
    is_grid: bool,
    aspect: f64,
    cut: u32,
}

impl Viewer {
    pub fn open(replay: Replay, aspect: f64) -> Result<Self, ReplayError> {
        replay.verify()?;
        let mut cabinet = cabinets::play_back(&replay).ok_or(ReplayError::Altered)?;
        cabinet.resize(aspect);
        Ok(Self {
            replay,
            cabinet,
            position: Duration::ZERO,
            is_playing: true,
            rate: 0,
            is_grid: false,
            aspect,
            cut: 0,
        })
    }

    pub fn pass(&mut self, span: Duration) {
        if self.is_playing {
            let span =
                (span.min(LONGEST_SLEEP + STALL) * RATES[self.rate] / 100).min(self.replay.length() - self.position);
            // Cabinets count whole microseconds.
            let span = Duration::from_micros(span.as_micros() as u64);
            self.position += span;
            self.cabinet.advance(span);
            self.is_playing = !self.is_at_end();
        }
    }

    pub fn obey(&mut self, transport: Transport) {
        match transport {
            Transport::PlayOrPause => {
                if self.is_at_end() {
                    self.seek(Duration::ZERO);
                }
                self.is_playing ^= true;
            }
            Transport::NextRate => self.rate = (self.rate + 1) % RATES.len(),
            Transport::ToggleGrid => {
                self.is_grid ^= true;
                self.redraw();
            }
            Transport::Seek(ms) => self.seek(Duration::from_millis(ms.into()).min(self.replay.length())),
        }
    }

    pub fn resize(&mut self, aspect: f64) {
        self.aspect = aspect;
        self.cabinet.resize(aspect);
    }

    pub fn redraw(&mut self) {
        self.cut += 1;
        self.cabinet.redraw();
    }

    /// `None` while it is paused.
    pub fn wake(&self) -> Option<Wake> {
        self.is_playing.then(|| match self.cabinet.wake() {
            Wake::NextFrame => Wake::NextFrame,
            Wake::After(wait) => {
                let wait = wait.min(self.replay.length() - self.position) * 100 / RATES[self.rate];
                Wake::After(wait.clamp(Duration::from_millis(1), LONGEST_SLEEP))
            }
        })
    }

    /// How fast the game's clock is running, against real time.
    pub fn pace(&self) -> f64 {
        if self.is_playing { f64::from(RATES[self.rate]) / 100.0 } else { 0.0 }
    }

    pub fn view(&self) -> ViewerView {
        let Self { is_playing, is_grid, cut, .. } = *self;
        let (replay, position) = (ReplayView::of(&self.replay), clock::to_page(self.position));
        ViewerView { replay, position, is_playing, rate: RATES[self.rate], is_grid, cut }
    }

    fn is_at_end(&self) -> bool {
        self.position >= self.replay.length()
    }

    fn seek(&mut self, to: Duration) {
        if to < self.position
            && let Some(fresh) = cabinets::play_back(&self.replay)
        {
            (self.cabinet, self.position) = (fresh, Duration::ZERO);
            self.cabinet.resize(self.aspect);
        }
        self.cabinet.advance(to.saturating_sub(self.position));
        self.position = to;
        // What happened on the way is neither shown nor heard.
        self.cabinet.present(&mut Vec::new());
        self.redraw();
    }
}
