//! What both shells have in common. A [`Host`] runs the arcade and carries out its commands, and a [`Keeper`] keeps the
//! save safe. A shell gives them its platform's storage, network and sound through the traits here.

mod accounts;
mod host;
mod keeper;
mod network;
mod notes;
mod saves;
mod storage;
mod tab;

pub use accounts::AccountStorage;
pub use host::{FileStore, Host};
pub use keeper::{Keeper, StorageEvent};
pub use network::{BROKEN, MOST_UNHEARD, Network};
pub use saves::Replays;
pub use storage::{Note, Slot, Storage};
pub use tab::Tab;
