use std::time::Duration;

use games::{Game, Run, RunId, Tick};
use goals::{Feats, Watched};
use replay::{Replay, Script};

const MICROS: u64 = 1_000_000;

/// Feeds real time to a run's fixed ticks, and inputs from either a player or a replay.
pub struct Timeline<G: Game> {
    run: Run<G>,
    /// The part of a tick not yet played, in millionths of a tick.
    remainder: u64,
    /// In a replay: its inputs, and its last tick.
    script: Option<(Script<G::Input>, Tick)>,
    feats: Feats,
    /// How many of the events that have yet to be taken are in `feats`.
    counted_events: usize,
}

impl<G: Game> Timeline<G> {
    const RATE: u64 = G::TICKS_PER_SECOND as u64;

    pub fn new(id: RunId) -> Self {
        Self::of(Run::under(id.rules, id.seed).expect("a run's id names rules that its mode has"))
    }

    /// `run` has yet to begin.
    pub fn of(run: Run<G>) -> Self {
        Self { run, remainder: 0, script: None, feats: Feats::default(), counted_events: 0 }
    }

    pub fn playback(replay: &Replay) -> Option<Self> {
        let (header, script) = (replay.header(), replay.script()?);
        Some(Self::new(header.run).following(script, header.ticks))
    }

    /// Makes a replay of it, which lasts so many ticks.
    pub fn following(mut self, script: Script<G::Input>, ticks: Tick) -> Self {
        self.script = Some((script, ticks));
        self.advance(Duration::ZERO);
        self
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn game(&self) -> &G {
        self.run.game()
    }

    pub fn take_events(&mut self) -> Vec<G::Event> {
        self.counted_events = 0;
        self.run.take_events()
    }

    /// It misses any event that is taken before it is called.
    pub fn feats(&mut self) -> Feats
    where
        G: Watched,
    {
        let events = self.run.events();
        self.feats.follow(self.run.game(), &events[std::mem::replace(&mut self.counted_events, events.len())..]);
        self.feats
    }

    /// A replay takes no input but its own.
    pub fn apply(&mut self, input: G::Input) {
        if self.script.is_none() {
            self.run.apply(input);
        }
    }

    pub fn advance(&mut self, span: Duration) {
        let due = self.remainder + span.as_micros() as u64 * Self::RATE;
        let mut tick = self.run.tick().saturating_add((due / MICROS) as Tick);
        if let Some((script, last)) = &mut self.script {
            tick = tick.min(*last);
            while let Some((due, input)) = script.due(tick) {
                self.run.advance_to(due);
                self.run.apply(input);
            }
        }
        self.run.advance_to(tick);
        // Nothing carries past the end, so a continued run does not depend on when the end was noticed.
        self.remainder = if self.run.game().outcome().is_none() { due % MICROS } else { 0 };
    }

    /// How far the present is into the tick in progress.
    pub fn since_tick(&self) -> Duration {
        Duration::from_micros(self.remainder / Self::RATE)
    }

    /// The same, in milliseconds.
    pub fn since_tick_ms(&self) -> f64 {
        (self.remainder / Self::RATE) as f64 / 1000.0
    }

    /// The same, as a share of a tick.
    pub fn fraction(&self) -> f64 {
        self.remainder as f64 / MICROS as f64
    }

    /// How long until `ticks` more have been played, or until a replay's next input if that comes first.
    pub fn until_input_or(&self, ticks: Tick) -> Duration {
        let input = self.script.as_ref().and_then(|(script, _)| script.next_tick());
        self.until(input.map_or(ticks, |due| ticks.min(due.saturating_sub(self.run.tick()))))
    }

    /// How long until `ticks` more have been played.
    pub fn until(&self, ticks: Tick) -> Duration {
        Duration::from_micros((u64::from(ticks) * MICROS).saturating_sub(self.remainder).div_ceil(Self::RATE))
    }
}
