use std::time::Duration;

const FIRST: Duration = Duration::from_secs(2);
const SLOWEST: Duration = Duration::from_secs(120);

/// When a request that has failed may be made again. Each failure in a row doubles the wait.
#[derive(Default)]
pub(super) struct Retry {
    pub at: Duration,
    back_off: Duration,
}

impl Retry {
    pub fn fail(&mut self, now: Duration) {
        self.back_off = (2 * self.back_off).clamp(FIRST, SLOWEST);
        self.at = now + self.back_off;
    }

    pub fn hurry(&mut self) {
        self.at = Duration::ZERO;
    }
}
