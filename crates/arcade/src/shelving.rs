//! Puts made stages on the profile's shelves.

use games::catch::journey::made::Made;
use profile::Kept;

use crate::context::Context;

/// One of the player's own, in place of `previous`. If another copy has changed or removed that one, this is added.
pub(crate) fn save(previous: Option<&Kept>, made: &Made, is_cleared: bool, cx: &mut Context) -> Kept {
    let (writer, now) = (cx.records.writer_id(), cx.clock.moment());
    cx.records.edit().workshop.save(previous, made.code(), is_cleared, writer, now)
}
