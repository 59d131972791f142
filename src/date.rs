//! A day on the player's calendar.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A Gregorian date, written and stored as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date {
    pub year: i16,
    pub month: u8,
    pub day: u8,
}

impl Date {
    pub(crate) const EPOCH: Self = Self { year: 1970, month: 1, day: 1 };

    /// Days since 1 January 1970.
    pub(crate) fn days(self) -> i32 {
        const DAYS_TO_1970: i32 = 719_469;
        // Years counted from March end with the leap day.
        let year = i32::from(self.year) - i32::from(self.month <= 2);
        let month = (i32::from(self.month) + 9) % 12;
        let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        365 * year + leap_days + (153 * month + 2) / 5 + i32::from(self.day) - DAYS_TO_1970
    }

    /// Counting from 0 for Monday.
    pub(crate) fn weekday(self) -> usize {
        (self.days() + 3).rem_euclid(7) as usize
    }

    /// The first day of a month so many after this one, or before it.
    pub(crate) fn months_on(self, months: i32) -> Self {
        let count = 12 * i32::from(self.year) + i32::from(self.month) - 1 + months;
        Self { year: count.div_euclid(12) as i16, month: count.rem_euclid(12) as u8 + 1, day: 1 }
    }

    /// Every day of this one's month.
    pub(crate) fn whole_month(self) -> impl Iterator<Item = Self> {
        (1..=31).map(move |day| Self { day, ..self }).filter(|date| date.exists())
    }

    /// Whether the calendar has this day.
    fn exists(self) -> bool {
        let is_leap = self.year % 4 == 0 && (self.year % 100 != 0 || self.year % 400 == 0);
        let last = match self.month {
            2 => 28 + u8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return false,
        };
        (1..=last).contains(&self.day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let (rest, day) = text.rsplit_once('-')?;
            let (year, month) = rest.rsplit_once('-')?;
            Some(Self {
                year: year.parse().ok()?,
                month: month.parse().ok()?,
                day: day.parse().ok()?,
            })
        };
        parse()
            .filter(|date| date.exists())
            .ok_or_else(|| format!("\"{text}\" is not a date such as 2026-12-25"))
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn counts_days_across_leap_years() {
        let cases = [("1970-01-01", 0), ("2000-03-01", 11_017), ("2026-12-25", 20_812)];
        for (text, days) in cases {
            let date: Date = text.parse().unwrap();
            assert_eq!((date.days(), date.to_string().as_str()), (days, text));
        }
    }

    #[test]
    fn months_turn_over_the_year_and_know_their_days() {
        let christmas: Date = "2026-12-25".parse().unwrap();
        assert_eq!(christmas.weekday(), 4);
        assert_eq!(christmas.months_on(-12).to_string(), "2025-12-01");
        assert_eq!(christmas.months_on(14).whole_month().last().unwrap().to_string(), "2028-02-29");
    }

    #[test]
    fn only_days_of_the_calendar_are_dates() {
        for text in
            ["2026-13-01", "2026-02-31", "2026-02-29", "2100-02-29", "2026-04-31", "2026-01-00"]
        {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
        for text in ["2028-02-29", "2000-02-29", "2026-04-30", "2026-12-31"] {
            assert!(text.parse::<Date>().is_ok(), "{text}");
        }
    }
}
