//! The two shells. Each connects the same [`host::Host`] to its platform's page, sound output and storage.

pub mod host;
pub mod keeper;
#[cfg(feature = "native")]
pub mod native;
pub mod network;
#[cfg(feature = "web")]
pub mod web;
