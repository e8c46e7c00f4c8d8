use serde::{Deserialize, Serialize};

use crate::catch::{Aspect, Press, Slide};

/// Tapes store the variant's position, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Press(Press),
    Slide(Slide),
    Resize(Aspect),
}
