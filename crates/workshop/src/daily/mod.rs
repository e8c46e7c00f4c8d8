//! The remix of the day: a stage that follows from the date alone, so everybody has the same one.

mod casts;
mod marks;
mod patterns;
mod remixer;
#[cfg(test)]
mod tests;
mod twists;

pub use remixer::remix;
