//! Answers about Nim and its kin: who wins, by which moves, and which positions lose.

mod move_phrases;
mod moves;
mod piles;
mod position_letters;
mod position_rules;
mod positions;
mod winner;

use crate::exact::Rational;

/// Listing every size costs memory, so rules are followed only this far.
const MOST_SIZES: u64 = 100_000;

/// A number that can be the size of a pile.
fn as_size(value: &Rational) -> Option<u64> {
    u64::try_from(value.numerator()).ok().filter(|_| value.is_int())
}

/// As 3, 4, 5, 6.
fn counts_up(sizes: &[u64]) -> bool {
    sizes.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}
