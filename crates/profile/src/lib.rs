//! What a player keeps between visits. docs/saves.md describes the stored form, and the rules of merging.

mod boards;
mod calendar;
mod chosen;
mod counts;
mod earnings;
mod format;
mod goals;
mod in_place;
mod lines;
mod merge;
mod mission;
mod open_run;
mod profile;
mod record;
mod settings;
mod splits;
mod stages;
mod streak;
mod table;
mod time;
mod workshop;

pub use boards::{Deliveries, Delivery, Membership, Memberships};
pub use chosen::Chosen;
pub use counts::{Counts, IdleWriter, WriterId};
pub use earnings::Earnings;
pub use format::{Fault, Import, Unreadable, VERSION};
pub use goals::Goals;
pub use mission::{Mission, MissionRecord};
pub use open_run::OpenRun;
pub use profile::Profile;
pub use record::{Entry, Record};
pub use settings::{Choice, Comfort, ComfortSettings, Language, Look, Settings};
pub use stages::{StageBest, StageRecord};
pub use time::{LATEST_MOMENT, LocalTime, Moment};
pub use workshop::{Kept, Origin, Workshop};
