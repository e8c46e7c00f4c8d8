//! How version 1 of each of Catch's modes stores a press. Released: nothing here may change.

use crate::frozen::{serde_as_stored, stored};

mod live {
    pub(super) use crate::catch::field::Point;
    pub(super) use crate::catch::press::Press;
}

stored! {
    struct Press { at: Point, lag_ms: u8 }
    struct Point { x: i32, y: i32 }
}

serde_as_stored!(Press);
