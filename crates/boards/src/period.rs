use std::fmt;
use std::str::FromStr;

use games::Day;
use time::{Date, Month, Weekday};

use crate::Refusal;

const JULIAN_DAY_OF_1970: i32 = 2_440_588;
const HOUR: u64 = 60 * 60;

/// What a board covers: `2027-01-03`, or the ISO week `2026-W53`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day(Day),
    /// From this Monday.
    Week(Day),
}

impl Period {
    pub fn week_of(day: Day) -> Self {
        // 1970 began on a Thursday.
        Self::Week(day.saturating_sub((day % 7 + 3) % 7))
    }

    pub fn first_day(self) -> Day {
        let (Self::Day(day) | Self::Week(day)) = self;
        day
    }

    /// The day or the week that is this many later.
    pub fn stepped(self, steps: i8) -> Self {
        match self {
            Self::Day(day) => Self::Day(day.saturating_add_signed(steps.into())),
            Self::Week(monday) => Self::Week(monday.saturating_add_signed(7 * i32::from(steps))),
        }
    }
}

/// `now` is in seconds since 1970. The earth's clocks run from 12 hours behind UTC to 14 ahead.
pub fn is_today_somewhere(day: Day, now: u64) -> bool {
    let [earliest, latest] = [now.saturating_sub(12 * HOUR), now + 14 * HOUR].map(|local| local / (24 * HOUR));
    (earliest..=latest).contains(&day.into())
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = Date::from_julian_day(JULIAN_DAY_OF_1970.saturating_add_unsigned(self.first_day()));
        match (self, date.unwrap_or(Date::MAX)) {
            (Self::Day(_), date) => write!(f, "{}-{:02}-{:02}", date.year(), date.month() as u8, date.day()),
            (Self::Week(_), date) => write!(f, "{}-W{:02}", date.to_iso_week_date().0, date.iso_week()),
        }
    }
}

impl FromStr for Period {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let day = |date: Date| Day::try_from(date.to_julian_day() - JULIAN_DAY_OF_1970).ok();
        let read = || match *Vec::from_iter(text.split('-')) {
            [year, month, date] if year.len() == 4 => {
                let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
                day(Date::from_calendar_date(year.parse().ok()?, month, date.parse().ok()?).ok()?).map(Self::Day)
            }
            [year, week] if year.len() == 4 => {
                let week = week.strip_prefix(['W', 'w'])?.parse().ok()?;
                day(Date::from_iso_week_date(year.parse().ok()?, week, Weekday::Monday).ok()?).map(Self::Week)
            }
            _ => None,
        };
        read().ok_or(Refusal::BadDate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEW_YEAR_2027: Day = 20_819;

    #[test]
    fn a_week_runs_from_monday_and_belongs_to_the_year_of_its_thursday() {
        let names = [-5, -4, 2, 3].map(|days| Period::week_of(NEW_YEAR_2027.strict_add_signed(days)).to_string());
        assert_eq!(names, ["2026-W52", "2026-W53", "2026-W53", "2027-W01"]);
        assert_eq!("2026-W53".parse(), Ok(Period::Week(NEW_YEAR_2027 - 4)));
    }

    #[test]
    fn a_date_is_read_with_or_without_its_zeros_and_nothing_else_is() {
        assert_eq!(Period::Day(NEW_YEAR_2027).to_string(), "2027-01-01");
        assert_eq!(["2027-01-01", "2027-1-1"].map(str::parse), [Ok(Period::Day(NEW_YEAR_2027)); 2]);
        for text in ["", "2027-02-29", "01-01-2027", "27-01-01", "1969-12-31", "2027-W53", "2027-01", "today"] {
            assert_eq!(text.parse::<Period>(), Err(Refusal::BadDate), "{text}");
        }
    }

    #[test]
    fn a_date_is_today_somewhere_for_fifty_hours() {
        let midnight = u64::from(NEW_YEAR_2027) * 24 * HOUR;
        let moments = [midnight - 14 * HOUR - 1, midnight - 14 * HOUR, midnight + 36 * HOUR - 1, midnight + 36 * HOUR];
        assert_eq!(moments.map(|now| is_today_somewhere(NEW_YEAR_2027, now)), [false, true, true, false]);
    }
}
