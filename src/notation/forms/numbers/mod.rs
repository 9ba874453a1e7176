//! Answers that are one number, or a row of them.

mod count;
mod grundy_row;
mod plain;
mod quantities;
mod roles;
mod runs;
mod signs;
mod thresholds;
mod value;
mod worst_cases;

pub(super) use quantities::Quantity;

use crate::notation::Number;
use crate::notation::text::Token;

pub(super) fn negated(number: Number) -> Number {
    Number { value: -number.value, ..number }
}

/// As `g(3, 5)`, and not `g(3) + g(5)`.
fn is_one_call(label: &[Token]) -> bool {
    label.get(1).is_some_and(|open| open.reach + 2 == label.len())
}
