use games::{Dice, Seed, Stream};
use profile::{Device, IdleWriter, Profile};

/// The number that this copy of the game counts under.
pub(super) struct Writer {
    /// `None` in a shell that lends no writers. Its counts are then the profile's own, as in the first release.
    number: Option<Device>,
    entropy: Seed,
    fresh: Dice,
}

impl Writer {
    pub fn new(entropy: Seed) -> Self {
        Self { number: None, entropy, fresh: Dice::new(entropy, Stream::Writers) }
    }

    pub fn number(&self, profile: &mut Profile) -> Device {
        self.number.unwrap_or_else(|| profile.claim(self.entropy))
    }

    /// Goes on from an idle writer if the profile has all of its counts, and otherwise starts a new one.
    pub fn take_over(&mut self, idle: Option<IdleWriter>, profile: &Profile) {
        match idle.filter(|idle| profile.written_by(idle.writer) == idle.total) {
            Some(idle) => self.number = Some(idle.writer),
            None => self.renew(),
        }
    }

    pub fn renew(&mut self) {
        self.number = Some(self.fresh.raw());
    }

    /// `None` if it has counted nothing, and so is not worth handing on.
    pub fn as_idle(&self, profile: &Profile) -> Option<IdleWriter> {
        self.number.map(|writer| IdleWriter { writer, total: profile.written_by(writer) }).filter(|idle| idle.total > 0)
    }
}
