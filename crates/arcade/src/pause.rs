#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// The player chose to pause.
    Menu,
    Focus,
    Ad,
    /// The portal asked for it, as it does for its own ads.
    Platform,
    /// That of a player in a match has dropped.
    Gamepad,
    /// The app is asking about a link or a file, or saying what is wrong with one.
    #[cfg(not(target_family = "wasm"))]
    Arrival,
}

/// Play and sound run only while no reason to pause is held.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pauses(u8);

impl Pauses {
    pub fn set(&mut self, reason: Reason, held: bool) {
        self.0 = self.0 & !(1 << reason as u8) | u8::from(held) << reason as u8;
    }

    pub fn without(mut self, reason: Reason) -> Self {
        self.set(reason, false);
        self
    }

    pub fn holds(self, reason: Reason) -> bool {
        self.0 & 1 << reason as u8 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}
