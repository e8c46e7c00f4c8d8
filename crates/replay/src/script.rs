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
    /// The next input, if it is due by `tick`.
    pub fn due(&mut self, tick: Tick) -> Option<(Tick, Input)> {
        self.inputs.pop_if(|(due, _)| *due <= tick)
    }
}
