//! Single numbers, in digits or in words.

use super::{no_atoms, whole_expression};
use crate::exact::{Integer, Rational, power_of_ten, ratio};
use crate::notation::Number;
use crate::notation::text::{Commas, Token, tokenize};

pub(super) const MOST_DIGITS: usize = 5_000;
const MOST_EXPONENT: u32 = 1_000;
/// The bytes of a number that is written as arithmetic.
const LONGEST_SUM: usize = 4 * MOST_DIGITS;
const COUNTS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen twenty";
/// From 1/2 on.
const PARTS: &str = "half third quarter fifth sixth seventh eighth ninth tenth";

/// Digits with perhaps a decimal point or comma and an exponent. None past the limits.
pub(crate) fn literal(text: &str) -> Option<Number> {
    if let Ok(whole) = text.parse::<u64>() {
        return Some(Rational::from(whole).into());
    }
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let exponent: i32 = exponent.parse().ok()?;
    // In `1,000` the comma may group thousands.
    let is_ambiguous = digits.contains(',') && decimals.len() == 3 && !whole.starts_with('0');
    if digits.len() > MOST_DIGITS || exponent.unsigned_abs() > MOST_EXPONENT || is_ambiguous {
        return None;
    }
    let mantissa = Rational::from(format!("{whole}{decimals}").parse::<Integer>().ok()?);
    let places = decimals.len() as i32 - exponent;
    let scale = power_of_ten(places.unsigned_abs());
    let value = if places > 0 { mantissa / scale } else { mantissa * scale };
    Some(Number { value, places: (!decimals.is_empty() || places > 0).then_some(places.max(0).unsigned_abs()) })
}

/// One number of a rubric or game file, such as `7`, `0.10`, `1e3`, `1/3` or `-3-5`. Decimals are exact.
pub(crate) fn exact_number(text: &str) -> Result<Rational, String> {
    if let Some(number) = short_number(text) {
        return Ok(number);
    }
    let shown: String = text.chars().take(40).collect();
    if text.len() > LONGEST_SUM {
        return Err(format!("`{shown}` is past the limit of {LONGEST_SUM} characters"));
    }
    // The brackets make the point of `1.` a decimal point, and the sign of `- 1` a sign.
    let tokens = tokenize(&format!("({text})"), Commas::Separate);
    // In an answer these marks are passed over as markup. Here they are a slip, unless a star multiplies.
    let has_markup = text.contains(['*', '_', '#', '\'', '"']) && !tokens.iter().any(|token| token.is("*"));
    match whole_expression(&tokens, &no_atoms).and_then(|polynomial| polynomial.constant()) {
        Some(number) if !has_markup => Ok(number.value),
        _ if tokens.iter().any(Token::is_unreadable_number) => {
            Err(format!("`{shown}` is past the limit of {MOST_DIGITS} digits and an exponent of {MOST_EXPONENT}"))
        }
        _ => Err(format!("`{shown}` is not a number")),
    }
}

/// `-7`, `-7/2` or `-3.5` in machine integers. Large tables are made of these, which need no tokens.
fn short_number(text: &str) -> Option<Rational> {
    let Some(at) = text.find(['/', '.']) else { return text.parse::<i64>().ok().map(Rational::from) };
    let (before, after) = (&text[..at], &text[at + 1..]);
    let (whole, part) = (before.parse::<i64>().ok()?, after.parse::<u64>().ok().filter(|_| !after.starts_with('+'))?);
    if text[at..].starts_with('/') {
        return (part > 0).then(|| ratio(whole, part));
    }
    Some(ratio(format!("{before}{after}").parse().ok()?, 10_u64.checked_pow(after.len().try_into().ok()?)?))
}

/// About how long the text could become with its exponents and powers written out, as `1e6` becomes `1000000`.
pub(crate) fn written_out_length(text: &str) -> usize {
    let growth = |at: usize| {
        let (before, rest) = (&text.as_bytes()[..at], &text.as_bytes()[at..]);
        let exponent = match (before.last(), rest) {
            (Some(b'0'..=b'9'), [b'e' | b'E', b'+' | b'-', digits @ ..] | [b'e' | b'E', digits @ ..]) => digits,
            (Some(b'0'..=b'9' | b')' | b'}' | b' '), [b'^', ..] | [b'*', b'*', b'0'..=b'9' | b'(', ..]) => {
                return MOST_EXPONENT as usize;
            }
            _ => return 0,
        };
        let digits = exponent.iter().take_while(|byte| byte.is_ascii_digit());
        digits.fold(0, |number, digit| (10 * number + usize::from(digit - b'0')).min(MOST_EXPONENT as usize))
    };
    text.len() + (0..text.len()).map(growth).sum::<usize>()
}

/// A number in words at the start of the tokens, such as "three", "half" or "two thirds", and its length.
pub(crate) fn number_word(tokens: &[Token]) -> Option<(Rational, usize)> {
    let first = tokens.first().filter(|token| token.is_word())?;
    let count = COUNTS.split(' ').position(|word| word == first.lower);
    let at = 1 + usize::from(tokens.get(1).is_some_and(|token| token.is("-")));
    let part = tokens.get(at).and_then(|token| {
        let word = token.lower.trim_end_matches('s').replace("fourth", "quarter");
        PARTS.split(' ').position(|own| own == word)
    });
    match (count.or(first.is("a|an").then_some(1)), part) {
        (Some(count), Some(part)) => Some((ratio(count as i64, part as u64 + 2), at + 1)),
        _ if first.is("half") => Some((ratio(1, 2), 1)),
        // As in "zero-sum" and "two-player".
        _ if at == 2 && !tokens[1].spaced => None,
        _ => Some((count?.into(), 1)),
    }
}
