use games::{Dice, Seed, Stream};
use profile::{IdleWriter, Profile, WriterId};

/// The number that this copy of the game counts under.
pub(super) struct Writer {
    pub id: WriterId,
    fresh: Dice,
}

impl Writer {
    pub fn new(entropy: Seed) -> Self {
        let mut fresh = Dice::new(entropy, Stream::Writers);
        Self { id: fresh.raw(), fresh }
    }

    /// Goes on from an idle writer if the profile has all of its counts, and otherwise starts a new one.
    pub fn take_over(&mut self, idle: Option<IdleWriter>, profile: &Profile) {
        match idle.filter(|idle| profile.written_by(idle.writer) == idle.total) {
            Some(idle) => self.id = idle.writer,
            None => self.renew(),
        }
    }

    pub fn renew(&mut self) {
        self.id = self.fresh.raw();
    }

    /// `None` if it has counted nothing, and so is not worth handing on.
    pub fn as_idle(&self, profile: &Profile) -> Option<IdleWriter> {
        Some(IdleWriter { writer: self.id, total: profile.written_by(self.id) }).filter(|idle| idle.total > 0)
    }
}
