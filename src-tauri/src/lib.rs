//! The two shells. Each connects the same [`host::Host`] to its platform's page, sound output and storage.

pub mod accounts;
pub mod host;
pub mod keeper;
#[cfg(feature = "native")]
pub mod native;
pub mod network;
pub mod tab;
#[cfg(feature = "web")]
pub mod web;
