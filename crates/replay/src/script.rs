use games::{Recording, Tick};

/// Recorded inputs, given back at their ticks.
pub struct Script<Input> {
    /// The last first.
    inputs: Vec<(Tick, Input)>,
}

impl<Input> From<Recording<Input>> for Script<Input> {
    fn from(Recording { mut inputs, .. }: Recording<Input>) -> Self {
        inputs.reverse();
        Self { inputs }
    }
}

impl<Input> Script<Input> {
    /// When the next input is due, if there is one.
    pub fn next_tick(&self) -> Option<Tick> {
        self.inputs.last().map(|(due, _)| *due)
    }

    /// The next input, if it is due by `tick`.
    pub fn due(&mut self, tick: Tick) -> Option<(Tick, Input)> {
        self.inputs.pop_if(|(due, _)| *due <= tick)
    }
}
