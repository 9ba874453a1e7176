//! A wrong answer as it was read. Two are the same if they differ only as `0.8` and `4/5` do.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use crate::notation::exact_number;

#[derive(Clone, Copy)]
pub(super) struct WrongAnswer<'a>(pub &'a str);

impl<'a> WrongAnswer<'a> {
    fn in_fractions(self) -> Cow<'a, str> {
        if !self.0.contains('.') {
            return self.0.into();
        }
        let is_numeral = |sign: char| sign.is_ascii_digit() || sign == '.';
        let rewritten = |piece: &str| {
            let (numeral, rest) = piece.split_at(piece.trim_end_matches(|sign| !is_numeral(sign)).len());
            exact_number(numeral).map_or_else(|_| piece.into(), |value| format!("{value}{rest}"))
        };
        self.0.split_inclusive(|sign| !is_numeral(sign)).map(rewritten).collect::<String>().into()
    }
}

impl PartialEq for WrongAnswer<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.cmp(other).is_eq()
    }
}

impl Eq for WrongAnswer<'_> {}

impl Ord for WrongAnswer<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.in_fractions().cmp(&other.in_fractions())
    }
}

impl PartialOrd for WrongAnswer<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for WrongAnswer<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.in_fractions().hash(state);
    }
}
