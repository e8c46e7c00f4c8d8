//! A week's board, which follows from the top of its seven days.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// This many entries of each day earn points. Of equal scores at the edge, the earlier ones do.
pub const PLACES: u64 = 100;
/// So that missing a day or two costs nothing.
const BEST_DAYS: usize = 5;
const PODIUM_BONUS: [u64; 3] = [25, 10, 5];

pub fn points(rank: u64) -> u64 {
    let bonus = (1..).zip(PODIUM_BONUS).find(|&(place, _)| place == rank).map_or(0, |(_, bonus)| bonus);
    (PLACES + 1).saturating_sub(rank) + bonus
}

#[derive(Debug, PartialEq, Eq)]
pub struct Standing<Player, Run> {
    pub rank: u64,
    pub player: Player,
    pub points: u64,
    /// The one that was placed highest, and the earliest of those.
    pub best_run: Run,
}

/// From each day's entries, with their ranks. The leader comes first.
pub fn standings<Player: Ord, Run>(
    entries: impl IntoIterator<Item = (Player, u64, Run)>,
) -> Vec<Standing<Player, Run>> {
    let mut days = BTreeMap::<Player, Vec<(u64, Run)>>::new();
    for (player, rank, run) in entries {
        days.entry(player).or_default().push((rank, run));
    }
    let mut table = Vec::from_iter(days.into_iter().map(|(player, mut days)| {
        days.sort_by_key(|&(rank, _)| rank);
        let points = days.iter().take(BEST_DAYS).map(|&(rank, _)| points(rank)).sum();
        Standing { rank: 0, player, points, best_run: days.swap_remove(0).1 }
    }));
    table.sort_by_key(|standing| Reverse(standing.points));
    let mut rank = 1;
    for level in table.chunk_by_mut(|one, next| one.points == next.points) {
        level.iter_mut().for_each(|standing| standing.rank = rank);
        rank += level.len() as u64;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_hundred_earn_points_and_the_podium_more() {
        assert_eq!([1, 2, 3, 4, 100, 101].map(points), [125, 109, 103, 97, 1, 0]);
    }

    #[test]
    fn only_the_best_five_days_count_and_equal_points_share_a_rank() {
        let days = |player, ranks: &'static [u64]| (0..).zip(ranks).map(move |(day, &rank)| (player, rank, day));
        let entries = days('a', &[50, 4, 4, 4, 60, 4, 4]).chain(days('b', &[4; 5])).chain(days('c', &[9, 1]));
        let table = Vec::from_iter(standings(entries).iter().map(|it| (it.rank, it.player, it.points, it.best_run)));
        assert_eq!(table, [(1, 'a', 485, 1), (1, 'b', 485, 0), (3, 'c', 217, 1)]);
    }
}
