use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::fingerprint::Fingerprint;
use crate::game::{Game, Tick};
use crate::seed_code::SeedCode;

/// All that is needed to play a run again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording<Input> {
    /// Counts from 1 into [`Game::RULES`].
    pub rules: u8,
    pub seed: Seed,
    pub ticks: Tick,
    /// Each input with the number of ticks played before it, in order.
    pub inputs: Vec<(Tick, Input)>,
}

/// Inputs as a replay stores them: each with the ticks since the one before, which mostly fit in a byte.
pub fn tape<'a, Input: Serialize + 'a>(start: Tick, inputs: impl IntoIterator<Item = &'a (Tick, Input)>) -> Vec<u8> {
    let gaps =
        inputs.into_iter().scan(start, |last, (tick, input)| Some((tick - std::mem::replace(last, *tick), input)));
    postcard::to_allocvec(&Vec::from_iter(gaps)).expect("inputs are plain data")
}

impl<Input: DeserializeOwned> Recording<Input> {
    /// `None` unless the bytes are exactly one [`tape`], with no input later than `ticks`.
    pub fn from_tape(SeedCode { rules, seed }: SeedCode, ticks: Tick, tape: &[u8]) -> Option<Self> {
        let (mut inputs, []) = postcard::take_from_bytes::<Vec<(Tick, Input)>>(tape).ok()? else { return None };
        let mut tick: Tick = 0;
        for (gap, _) in &mut inputs {
            tick = tick.checked_add(*gap).filter(|&tick| tick <= ticks)?;
            *gap = tick;
        }
        Some(Self { rules, seed, ticks, inputs })
    }
}

/// A game being played. Every input and tick passes through here, so every run is recorded.
pub struct Run<G: Game> {
    game: G,
    recording: Recording<G::Input>,
    events: Vec<G::Event>,
}

impl<G: Game> Run<G> {
    /// Starts under the newest rules.
    pub fn new(seed: Seed) -> Self {
        Self::under(G::RULES.len() as u8, seed).expect("the newest rules exist")
    }

    /// Plays a recording to its end. `None` if this build does not know its rules.
    pub fn replay(recording: &Recording<G::Input>) -> Option<Self> {
        Some(Self::under(recording.rules, recording.seed)?.play(recording))
    }

    /// `None` if this build does not know those rules.
    pub fn under(rules: u8, seed: Seed) -> Option<Self> {
        Some(Self::of(G::new(G::rules(rules)?, seed), SeedCode { rules, seed }))
    }

    /// `game` has yet to be played.
    pub(crate) fn of(game: G, SeedCode { rules, seed }: SeedCode) -> Self {
        Self { game, recording: Recording { rules, seed, ticks: 0, inputs: Vec::new() }, events: Vec::new() }
    }

    /// Plays a recording to its end, in a run that has yet to begin.
    pub fn play(mut self, recording: &Recording<G::Input>) -> Self {
        for (tick, input) in &recording.inputs {
            self.advance_to(*tick);
            self.apply(*input);
            self.events.clear();
        }
        self.advance_to(recording.ticks);
        self
    }

    pub fn apply(&mut self, input: G::Input) {
        self.recording.inputs.push((self.recording.ticks, input));
        self.game.apply(input, &mut self.events);
    }

    /// Plays until `tick`, or until the game has an outcome.
    pub fn advance_to(&mut self, tick: Tick) {
        while self.recording.ticks < tick && self.game.outcome().is_none() {
            self.recording.ticks += 1;
            self.game.step(&mut self.events);
        }
    }

    /// What happened since the last call.
    pub fn take_events(&mut self) -> Vec<G::Event> {
        std::mem::take(&mut self.events)
    }

    /// The same, without taking them.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn tick(&self) -> Tick {
        self.recording.ticks
    }

    pub fn recording(&self) -> &Recording<G::Input> {
        &self.recording
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.game.digest()
    }
}
