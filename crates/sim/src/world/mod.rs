//! World, played by its own bots and by a simulated newcomer.

mod bots;
mod newcomer;

pub use bots::{Census, seconds_to_find_idler};
pub use newcomer::{FirstGame, trace};

/// The tables in docs/world.md.
pub fn tables(seeds: u32) -> String {
    format!("{}\n{}", bots::table(20), newcomer::table(seeds))
}

/// The value that `percent` of them do not exceed.
fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}
