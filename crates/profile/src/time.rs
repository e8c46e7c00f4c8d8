use games::Day;

/// Seconds since the start of 1970, in UTC.
pub type Moment = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LocalTime {
    pub moment: Moment,
    /// Minutes east of UTC.
    pub zone: i16,
}

impl LocalTime {
    pub fn day(self) -> Day {
        self.seconds() / (24 * 60 * 60)
    }

    /// Since the start of 1970 on the player's clock.
    pub fn seconds(self) -> u32 {
        self.moment.saturating_add_signed(i32::from(self.zone) * 60)
    }
}
