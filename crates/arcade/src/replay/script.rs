use games::Tick;

/// Recorded inputs, given back at their ticks.
pub struct Script<I> {
    /// The last first.
    inputs: Vec<(Tick, I)>,
}

/// On a tape each input has the ticks since the one before, which mostly fit in a byte.
pub fn gaps<I: Copy>(start: Tick, inputs: impl Iterator<Item = (Tick, I)>) -> Vec<(Tick, I)> {
    inputs.scan(start, |last, (tick, input)| Some((tick - std::mem::replace(last, tick), input))).collect()
}

impl<I> Script<I> {
    /// `None` if an input comes after `ticks`.
    pub fn from_gaps(mut inputs: Vec<(Tick, I)>, ticks: Tick) -> Option<Self> {
        let mut tick: Tick = 0;
        for (gap, _) in &mut inputs {
            tick = tick.checked_add(*gap).filter(|&tick| tick <= ticks)?;
            *gap = tick;
        }
        inputs.reverse();
        Some(Self { inputs })
    }

    /// The next input, if it is due by `tick`.
    pub fn due(&mut self, tick: Tick) -> Option<(Tick, I)> {
        self.inputs.pop_if(|(due, _)| *due <= tick)
    }
}
