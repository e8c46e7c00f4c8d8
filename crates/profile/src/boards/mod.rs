//! What a player keeps for each server's boards. None of it is ever exported or imported.

mod delivery;
mod membership;

pub use delivery::{Deliveries, Delivery};
pub use membership::Membership;
use serde::{Deserialize, Serialize};

use crate::merge::Merge;
use crate::table::Table;
use crate::time::Moment;

/// By the server's URL.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memberships(Table<String, Membership>);

impl Memberships {
    /// Version 1 had one secret, and did not say which server it was for. It waits under this name.
    pub const UNKNOWN_SERVER: &str = "";

    /// `None` until the player has a secret there.
    pub fn get(&self, server: &str) -> Option<&Membership> {
        self.0.get(server).filter(|membership| !membership.secret().is_empty())
    }

    pub fn get_mut(&mut self, server: &str) -> &mut Membership {
        self.0.entry(server.into())
    }

    /// For a server that has turned out to have another URL. The secret is no longer used with the first.
    pub fn transfer(&mut self, from: &str, to: &str, now: Moment) {
        let old = self.get_mut(from).hand_over(now);
        self.get_mut(to).merge(&old);
    }
}

impl Merge for Memberships {
    fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
    }
}
