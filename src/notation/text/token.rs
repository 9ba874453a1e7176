//! Words, numbers and symbols, each with its place in the source.

use std::ops::Range;

use crate::notation::Number;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Number,
    Symbol,
    /// The end of a line.
    Break,
    /// A list's marker. A `-` may be a minus sign after all.
    Bullet,
}

#[derive(Debug, Clone)]
pub(crate) struct Token {
    pub kind: Kind,
    pub text: String,
    pub lower: String,
    /// None for a number that is too long to read.
    pub number: Option<Number>,
    /// Whether white space comes before it.
    pub spaced: bool,
    pub bold: bool,
    pub boxed: bool,
    /// Whether `'s` followed it.
    pub possessive: bool,
    /// Whether it is plainly one of the game's names, such as `Reject` or `Wait`. Then it fits no phrase.
    pub is_name: bool,
    /// For an opening bracket, how many tokens ahead its partner is. Otherwise 0.
    pub reach: usize,
    pub source: Range<usize>,
}

pub(super) const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

impl Token {
    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    /// A word or a number, not a mark.
    pub fn is_alphanumeric(&self) -> bool {
        self.is_word() || self.is_number()
    }

    /// Digits past the limits, or with a comma that has two readings.
    pub fn is_unreadable_number(&self) -> bool {
        self.is_number() && self.number.is_none()
    }

    pub fn has_capital(&self) -> bool {
        self.text != self.lower
    }

    pub fn is_break(&self) -> bool {
        self.kind == Kind::Break
    }

    pub fn is_bar(&self) -> bool {
        self.text == "|"
    }

    /// A whole number in digits.
    pub fn whole(&self) -> Option<u64> {
        self.is_number().then(|| self.text.parse().ok())?
    }

    /// From 0 for `1`.
    pub fn index(&self) -> Option<usize> {
        usize::try_from(self.whole()?).ok()?.checked_sub(1)
    }

    /// From 0 for "first".
    pub fn ordinal(&self) -> Option<usize> {
        ORDINALS.iter().position(|word| *word == self.lower)
    }

    /// A letter with perhaps a subscript or a prime, as `p`, `x1`, `u_A` or `v'`.
    pub fn is_variable(&self) -> bool {
        let mut rest = self.text.chars().skip(1);
        self.is_word() && rest.next().is_none_or(|next| !next.is_alphabetic())
    }
}
