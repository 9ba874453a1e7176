//! Dates and times as platforms and spreadsheets write them. No time zone is applied.

use std::fmt;

/// Year, month, day, hour, minute and second.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Time([u32; 6]);

/// The first letters of the months in English, and in the languages that spell them otherwise.
const MONTHS: [&str; 12] = [
    "jan ene gen",
    "feb fév fev",
    "mar mär mrz mrt",
    "apr avr abr",
    "may mai mag mei",
    "jun giu juin",
    "jul lug juil",
    "aug aoû ago",
    "sep set",
    "oct okt ott",
    "nov",
    "dec dez déc dic",
];

fn month(word: &str) -> Option<u32> {
    let word = word.to_lowercase();
    MONTHS
        .iter()
        .zip(1..)
        .find(|(starts, _)| starts.split(' ').any(|start| word.starts_with(start)))
        .map(|(_, month)| month)
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

impl Time {
    /// `is_day_first` settles dates such as `8/4/2025`. A date without a time means the end of that day.
    pub fn parse(text: &str, is_day_first: bool) -> Option<Self> {
        let text = text.split("GMT").next()?.split('+').next()?;
        let digits: Vec<&str> = numbers(text).take(6).collect();
        let values: Vec<u32> = digits.iter().map(|digits| digits.parse().ok()).collect::<Option<_>>()?;
        let (year, month, day, clock) = match (words(text).find_map(month), &values[..]) {
            (Some(month), &[day, year, ref clock @ ..]) => (year, month, day, clock),
            (None, &[year, month, day, ref clock @ ..]) if year > 99 => (year, month, day, clock),
            (None, &[day, month, year, ref clock @ ..]) if is_day_first || text.contains('.') => {
                (year, month, day, clock)
            }
            (None, &[month, day, year, ref clock @ ..]) => (year, month, day, clock),
            _ => return None,
        };
        let (mut hour, minute, second) = match *clock {
            [] => (23, 59, 59),
            [run_together] if digits.last()?.len() > 2 => (run_together / 100, run_together % 100, 0),
            [hour] => (hour, 0, 0),
            [hour, minute] => (hour, minute, 0),
            [hour, minute, second, ..] => (hour, minute, second),
        };
        if let Some(half) =
            words(text).find_map(|word| ["am", "pm"].iter().position(|half| word.eq_ignore_ascii_case(half)))
        {
            hour = hour % 12 + 12 * half as u32;
        }
        let is_valid = (1..=12).contains(&month) && (1..=31).contains(&day) && hour < 24 && minute < 60 && second < 61;
        is_valid.then_some(Self([if year < 100 { year + 2000 } else { year }, month, day, hour, minute, second]))
    }

    /// For the command line, where only the unambiguous form will do. The whole of the last minute is in time.
    pub fn deadline(text: &str) -> Result<Self, String> {
        let is_iso = numbers(text).next().is_some_and(|year| year.len() == 4);
        let mut time =
            Self::parse(text, false).filter(|_| is_iso).ok_or("write it as 2026-03-04 or \"2026-03-04 17:00\"")?;
        if numbers(text).count() < 6 {
            time.0[5] = 59;
        }
        Ok(time)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, day, hour, minute, _] = self.0;
        write!(out, "{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
    }
}

/// Whether a cell holds what a spreadsheet makes of `1/3` or `1:2`: `3-Jan`, `1/3/2026`, `01/03`, `01:02:00`.
pub(super) fn is_converted(cell: &str) -> bool {
    const LONGEST_DATE: usize = 32;
    if cell.len() > LONGEST_DATE || cell.contains(['(', '[', '=']) {
        return false;
    }
    let digits: Vec<&str> = numbers(cell).collect();
    let is_padded = |digits: &&str| digits.len() == 2 && digits.starts_with('0');
    let words: Vec<&str> = words(cell).filter(|word| !["T", "Z", "AM", "PM"].contains(word)).collect();
    match words[..] {
        ["月", "日"] | ["年", "月", "日"] => true,
        [word] => {
            let is_name = word.chars().count() <= 4
                || ["uary", "ber", "arch", "pril", "gust"].iter().any(|end| word.ends_with(end));
            !digits.is_empty() && month(word).is_some() && is_name && !word.eq_ignore_ascii_case("set")
        }
        [] => {
            let day = cell.split([' ', 'T']).next().unwrap_or_default();
            let has_three =
                ['/', '-', '.'].into_iter().any(|mark| day.split(mark).count() == 3 && numbers(day).count() == 3);
            let is_date = has_three && numbers(day).nth(2).is_some_and(|last| last.len() > 1 || digits[0].len() == 4);
            let is_pair = cell.contains(['/', ':']) && !cell.contains(['.', ',']) && digits.iter().any(is_padded);
            is_pair || (is_date && [true, false].into_iter().any(|order| Time::parse(day, order).is_some()))
        }
        _ => false,
    }
}
