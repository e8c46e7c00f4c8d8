//! The people at this device, who play matches together. They are remembered for the whole visit.

mod device;
mod joining;
mod people;
mod person;
mod view;
mod zones;

pub use device::{Device, DeviceKind, KeyboardHalf, Refusal};
pub(crate) use people::Table;
pub use person::Presence;
pub use view::{TablePlayer, TableView};
pub use zones::Zone;
