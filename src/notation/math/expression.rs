//! Arithmetic and algebra: sums, products written or implied, powers, percentages and mixed numbers.

use super::Polynomial;
use crate::exact::{Rational, ratio};
use crate::notation::Number;
use crate::notation::text::{Kind, Phrases, Token};

const MOST_DEPTH: usize = 32;
const MOST_POWER: u64 = 64;

/// Says what the tokens at the start of a slice stand for, and how many it takes.
pub(crate) type Atoms<'a> = &'a dyn Fn(&[Token]) -> Option<(Polynomial, usize)>;

pub(crate) fn no_atoms(_: &[Token]) -> Option<(Polynomial, usize)> {
    None
}

/// Letters such as `p` and `x1`, but not the English words "a" and "I".
pub(crate) fn variables(tokens: &[Token]) -> Option<(Polynomial, usize)> {
    let token = tokens.first().filter(|token| token.is_variable())?;
    let before_word = tokens
        .get(1)
        .is_some_and(|next| next.is_word() && !next.is_variable() && !next.is("and|or|is|in|be|for|with|the"));
    (!(token.is("a|i") && token.spaced && before_word)).then(|| (Polynomial::variable(&token.text), 1))
}

/// The longest expression at the start of the tokens, and its length.
pub(crate) fn expression_at(tokens: &[Token], atoms: Atoms) -> Option<(Polynomial, usize)> {
    let mut parser = Parser { tokens, atoms, at: 0, depth: 0 };
    let value = parser.sum()?;
    Some((value, parser.at))
}

pub(crate) fn whole_expression(tokens: &[Token], atoms: Atoms) -> Option<Polynomial> {
    expression_at(tokens, atoms).filter(|(_, length)| *length == tokens.len()).map(|(value, _)| value)
}

/// A percentage shows two more decimal places than are typed. One that is a fraction stays exact.
fn hundredths(Number { value, places }: Number) -> Number {
    let places = value.is_int().then_some(0).max(places).map(|places| places + 2);
    Number { value: value * ratio(1, 100), places }
}

struct Parser<'a> {
    tokens: &'a [Token],
    atoms: Atoms<'a>,
    at: usize,
    depth: usize,
}

impl Parser<'_> {
    fn rest(&self) -> &[Token] {
        &self.tokens[self.at..]
    }

    fn take(&mut self, choices: &str) -> bool {
        let length = self.rest().starts(choices);
        self.at += length.unwrap_or(0);
        length.is_some()
    }

    /// Runs `parse`, and goes back if it fails.
    fn attempt(&mut self, parse: impl FnOnce(&mut Self) -> Option<Polynomial>) -> Option<Polynomial> {
        let start = self.at;
        let value = parse(self);
        if value.is_none() {
            self.at = start;
        }
        value
    }

    fn sum(&mut self) -> Option<Polynomial> {
        let mut total = self.product()?;
        while self.rest().starts("+|-").is_some() {
            let Some(term) = self.attempt(Self::product) else { break };
            total = total.plus(&term)?;
        }
        Some(total)
    }

    fn product(&mut self) -> Option<Polynomial> {
        let mut product = self.signed()?;
        while let Some(next) = self.rest().first() {
            let divides = next.is("/");
            let between_numbers =
                next.is("x") && self.rest().get(1).is_some_and(|after| after.is_number() && after.spaced);
            let factor = if next.is("*|×|/") || between_numbers {
                self.attempt(|parser| {
                    parser.at += 1;
                    parser.signed()
                })
            } else if self.implies_product(&product) {
                self.attempt(Self::power)
            } else {
                None
            };
            let Some(factor) = factor else { break };
            product = if divides { product.over(&factor)? } else { product.times(&factor)? };
        }
        Some(product)
    }

    /// As in `2x`, `2/3 Up` and `3(1 - p)`, but not `2 (3)` or `p q`.
    fn implies_product(&self, so_far: &Polynomial) -> bool {
        let next = &self.tokens[self.at];
        let last = &self.tokens[self.at - 1];
        match next.kind {
            Kind::Word if !last.is_word() => true,
            // A weight before a strategy, as in `p Up`.
            Kind::Word => {
                (so_far.variables().next().is_some() && !next.is_variable())
                    || (next.has_capital() && !last.has_capital())
            }
            Kind::Symbol if !next.spaced => next.is("(|[|⟮"),
            Kind::Symbol => next.is("(") && self.rest().get(2).is_some_and(|sign| sign.is("-|+")),
            _ => false,
        }
    }

    fn signed(&mut self) -> Option<Polynomial> {
        let mut negative = false;
        while let Some(sign) = self.rest().first().filter(|token| token.is("+|-|minus|negative")) {
            negative ^= !sign.is("+");
            self.at += 1;
        }
        let value = self.power()?;
        Some(if negative { value.negated() } else { value })
    }

    fn power(&mut self) -> Option<Polynomial> {
        let mut base = self.primary()?;
        if self.take("^") {
            base = self.raised(&base)?;
        }
        if self.take("%|percent|per cent|cents|cent") {
            base = Polynomial::number(hundredths(base.constant()?));
        }
        Some(base)
    }

    /// Takes a whole exponent, and raises `base` to it.
    fn raised(&mut self, base: &Polynomial) -> Option<Polynomial> {
        let negative = self.take("-");
        let exponent = self.primary()?.constant().filter(|number| number.value.is_int())?.value;
        let count = i64::try_from(exponent.numerator()).ok().filter(|count| count.unsigned_abs() <= MOST_POWER)?;
        let one = Polynomial::number(Rational::ONE);
        let power = (0..count.abs()).try_fold(one.clone(), |power, _| power.times(base))?;
        if negative == (count < 0) { Some(power) } else { one.over(&power) }
    }

    fn primary(&mut self) -> Option<Polynomial> {
        let first = self.tokens.get(self.at)?;
        if first.is_number() {
            return self.number(first);
        }
        let (value, length) = if first.reach > 0 { self.bracketed(first.reach)? } else { (self.atoms)(self.rest())? };
        self.at += length;
        Some(value)
    }

    /// Takes a number, and the fraction after it if it is a mixed one.
    fn number(&mut self, first: &Token) -> Option<Polynomial> {
        self.at += 1;
        let number = Polynomial::number(first.number.clone()?);
        let is_count = first.whole().is_some_and(|whole| whole > 0);
        let Some((fraction, length)) = self.proper_fraction().filter(|_| is_count) else { return Some(number) };
        self.at += length;
        number.plus(&Polynomial::number(fraction))
    }

    /// The sum that fills the brackets which open here, and their length.
    fn bracketed(&self, reach: usize) -> Option<(Polynomial, usize)> {
        if self.depth >= MOST_DEPTH || reach >= self.rest().len() {
            return None;
        }
        let inner = &self.rest()[1..reach];
        let mut parser = Parser { tokens: inner, atoms: self.atoms, at: 0, depth: self.depth + 1 };
        Some((parser.sum().filter(|_| parser.at == inner.len())?, reach + 1))
    }

    /// The second part of a mixed number such as `2 4/5`.
    fn proper_fraction(&self) -> Option<(Rational, usize)> {
        let is_divisor = self.at > 1 && self.tokens[self.at - 2].is("/|^");
        let stacked = usize::from(self.rest().first()?.is("⟮"));
        let [top, bar, bottom] = self.rest().get(stacked..stacked + 3)? else { return None };
        let (numerator, denominator) = (top.whole()?, bottom.whole()?);
        let is_proper = bar.is("/") && numerator < denominator && !is_divisor && self.rest().len() >= 3 + 2 * stacked;
        is_proper.then(|| (Rational::from_parts(numerator.into(), denominator.into()), 3 + 2 * stacked))
    }
}
