//! Mixed strategies, of one player and of all.
//!
//! `spellings` finds mixes as vectors, as `sums` of strategies, or as `weights` said strategy by strategy.
//! `completion` fills in what they leave unsaid, and `letters` and `definitions` put numbers for `p` and `q`.
//! `one_player` and `equilibria` make answers of them.

mod completion;
mod definitions;
mod equilibria;
mod families;
mod letters;
mod one_player;
mod pieced;
mod pieces;
mod profiles;
mod spellings;
mod sums;
mod weights;

pub(super) use families::{Sketch, family};

use crate::exact::{Rational, ratio};
use crate::notation::Number;
use crate::notation::math::Polynomial;

const CHANCE_WORDS: &str = "probabilit*|prob|probs|chance*|wp|pr|%|percent|of the time|weight*|mix*|randomi*|frequency|\
    proportion|fraction|p (|likelihood|times out of|times in|time in";

/// A probability for each strategy, perhaps in letters.
type Chances = Vec<Polynomial>;

/// The numbers, if there are no letters among them.
pub(super) fn constants(entries: &[Polynomial]) -> Option<Vec<Number>> {
    entries.iter().map(Polynomial::constant).collect()
}

fn has_letters(entries: &[Polynomial]) -> bool {
    entries.iter().any(|entry| entry.constant().is_none())
}

fn pure_numbers(index: usize, size: usize) -> Vec<Number> {
    (0..size).map(|own| Rational::from(u8::from(own == index)).into()).collect()
}

fn pure(index: usize, size: usize) -> Chances {
    pure_numbers(index, size).into_iter().map(Polynomial::number).collect()
}

/// Whether the numbers lie from 0 to 1. A solver may print a zero as slightly less.
fn looks_like_chances(chances: &[Polynomial]) -> bool {
    let fits = |number: Number| number.value > ratio(-1, 100) && number.value <= Rational::ONE;
    chances.iter().all(|chance| chance.constant().is_none_or(fits))
}
