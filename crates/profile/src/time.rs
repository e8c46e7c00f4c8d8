use games::Day;

/// Seconds since the start of 1970, in UTC.
pub type Moment = u32;

/// The year 2100. Each run must begin after the last, so a clock that is far wrong must leave seconds to spare.
pub const LATEST_MOMENT: Moment = 4_102_444_800;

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
