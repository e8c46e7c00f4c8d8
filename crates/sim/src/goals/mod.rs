//! Simulated players who pursue their missions and medals across the games.

mod career;
mod dailies;
mod effort;
mod play;

pub use career::Career;
pub use dailies::{Days, table as dailies_table};
pub use effort::{Efforts, table as missions_table};
use goals::Rank;
pub use play::play;

use crate::people::PLAYERS;

/// A career that has not reached the last rank by then is cut short.
pub const MOST_HOURS: f64 = 40.0;

/// The time to each rank, in Markdown, as the median of so many careers of each player.
pub fn table(careers: u32) -> String {
    let all =
        PLAYERS.map(|player| Vec::from_iter((1..=careers).map(|seed| Career::new(player, seed).play_for(MOST_HOURS))));
    let row = |heading: String, seconds: &dyn Fn(&Career) -> f64| {
        let cells = all.each_ref().map(|careers| {
            let mut times = Vec::from_iter(careers.iter().map(seconds));
            times.sort_by(f64::total_cmp);
            duration(times[times.len() / 2])
        });
        format!("| {heading} | {} |\n", cells.join(" | "))
    };
    let mut table =
        format!("| Rank (stars) | {} |\n|---|---|---|---|\n", PLAYERS.map(|player| player.name).join(" | "));
    for (index, rank) in Rank::all().skip(1).enumerate() {
        let heading = format!("{} ({})", rank.number(), rank.least_stars());
        table += &row(heading, &|career| career.ranks.get(index).copied().unwrap_or(f64::INFINITY));
    }
    table + &row("Longest wait for an item in the first hour".into(), &|career| career.longest_gap_until(3600.0))
}

fn duration(seconds: f64) -> String {
    match seconds / 60.0 {
        minutes @ ..120.0 => format!("{minutes:.1} min"),
        minutes if minutes.is_finite() => format!("{:.1} h", minutes / 60.0),
        _ => format!("over {MOST_HOURS} h"),
    }
}
