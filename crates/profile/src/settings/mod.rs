mod choices;
mod comfort;
mod language;

pub use choices::{Choice, Settings};
pub use comfort::{Comfort, ComfortSettings, Look};
pub use language::Language;
