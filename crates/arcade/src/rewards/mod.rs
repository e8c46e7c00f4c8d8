//! Missions, ranks, items and medals as several screens show them. The `goals` crate has their rules.

mod calendar;
mod daily;
mod item;
mod mission;
mod rank;

pub use calendar::CalendarView;
pub use daily::{DailyGoals, Robot, Tomorrow};
pub use item::ItemView;
pub use mission::MissionView;
pub use rank::RankView;
