//! Which boards are old enough to forget. Days are counted, and not measured, so that no clock can make them all old.

use games::Day;

/// This many dates can be today somewhere at once. A clock that is ahead takes them for over.
const OPEN_AT_ONCE: usize = 3;

/// The earliest date that is today somewhere. `now` is in seconds since 1970.
pub fn first_open_day(now: u64) -> Day {
    let today = (now / 86_400) as Day;
    today.checked_sub(1).filter(|&yesterday| boards::is_today_somewhere(yesterday, now)).unwrap_or(today)
}

/// The first day to keep, if any is to go. `days` are those that have entries, in order.
///
/// Only days that are over count, so an entry that was taken under a wrong date pushes nothing out.
pub fn first_kept(days: &[Day], first_open: Day, board_days: u32) -> Option<Day> {
    let over = days.partition_point(|&day| day < first_open);
    let surplus = over.saturating_sub(board_days as usize + OPEN_AT_ONCE);
    (surplus > 0).then(|| days[surplus])
}

#[cfg(test)]
mod tests {
    use super::*;

    const TODAY: Day = 20_819;

    #[test]
    fn yesterday_is_open_until_noon() {
        let noon = u64::from(TODAY) * 86_400 + 12 * 3600;
        assert_eq!([0, noon - 1, noon].map(first_open_day), [0, TODAY - 1, TODAY]);
    }

    #[test]
    fn boards_go_once_enough_later_days_have_been_played() {
        let days = Vec::from_iter(TODAY - 500..=TODAY);
        assert_eq!(first_kept(&days, TODAY, 400), Some(TODAY - 403));
        assert_eq!(first_kept(&days[97..], TODAY, 400), None);
        assert_eq!(first_kept(&[], TODAY, 400), None);
    }

    #[test]
    fn no_clock_forgets_a_board_early_even_if_entries_come_in_under_it() {
        for wrong in (0..TODAY + 40_000).step_by(73).chain(TODAY - 5..TODAY + 5) {
            let mut days = Vec::from_iter((TODAY - 500..=TODAY + 1).chain(wrong..wrong + 3));
            days.sort_unstable();
            days.dedup();
            for first_open in [wrong, TODAY - 1] {
                assert!(first_kept(&days, first_open, 400).unwrap_or(0) <= TODAY - 400, "{wrong}");
            }
        }
    }
}
