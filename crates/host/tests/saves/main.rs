//! Tabs, devices, accounts and the first release, sharing storage and clouds that are in memory.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod cases;
mod cloud_size;
mod device;
mod page;
mod properties;
mod released;
