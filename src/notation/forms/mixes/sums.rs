//! A mix written as a sum of strategies: `2/3 Up + 1/3 Down`, `(2 Up + Down)/3` or `pT + (1 - p)B`.

use std::ptr;

use super::{Chances, looks_like_chances};
use crate::games::shape::Strategy;
use crate::notation::discourse::Reader;
use crate::notation::math::{Atom, Polynomial, expression_at, variables};
use crate::notation::text::{Phrases, Span, Token};

/// Letters that stand for a probability even where they could be short for a strategy.
const USUAL_LETTERS: &str = "p|q|x|y|α|λ|t";

impl Reader<'_> {
    /// The sum of the player's strategies at the start of a span, and where it ends.
    pub(super) fn weighted_sum(&self, span: Span, player: usize) -> Option<(Chances, usize)> {
        let atoms = |rest: &[Token]| self.summand(rest, player);
        let (sum, length) = expression_at(&self.tokens[span.clone()], &atoms)?;
        let chances = coefficients(&sum, self.shape.strategies[player].len())?;
        let end = span.start + length;
        let is_sum = sum.terms.len() > 1 && self.tokens[span.start..end].has("+");
        let is_in_equation = self.says_at(end, "=|<|>|<=|>=");
        let has_unweighted = chances.iter().filter_map(Polynomial::constant).any(|number| number.value.is_one());
        (is_sum && !is_in_equation && !has_unweighted && looks_like_chances(&chances)).then_some((chances, end))
    }

    /// A strategy, a letter, or both run together as in `pT`, and its length. `rest` is a slice of the passage.
    fn summand(&self, rest: &[Token], player: usize) -> Option<(Polynomial, usize)> {
        let first = rest.first().filter(|token| token.is_word())?;
        let names = &self.shape.strategies[player];
        let strategy = |index| Polynomial::atom(Atom::Strategy(Strategy { player, index }));
        let is_letter = first.is(USUAL_LETTERS) && !first.has_capital() && !names.contains(&first.text);
        let at = self.tokens.partition_point(|token| ptr::from_ref(token) < ptr::from_ref(first));
        if !is_letter && let Some((index, length)) = self.names.strategy_at(at..at + rest.len(), player) {
            return Some((strategy(index), length));
        }
        let (letter, name) = first.text.split_at(first.text.chars().next()?.len_utf8());
        match names.iter().position(|own| own == name) {
            Some(index) => Some((Polynomial::variable(letter).times(&strategy(index))?, 1)),
            None => variables(rest),
        }
    }
}

/// What multiplies each strategy, if every term has exactly one.
fn coefficients(sum: &Polynomial, size: usize) -> Option<Chances> {
    let mut chances = vec![Polynomial::default(); size];
    for (atoms, number) in &sum.terms {
        let [letters @ .., Atom::Strategy(strategy)] = &atoms[..] else { return None };
        if letters.iter().any(|atom| matches!(atom, Atom::Strategy(_))) {
            return None;
        }
        let term = Polynomial { terms: vec![(letters.to_vec(), number.clone())] };
        chances[strategy.index] = chances[strategy.index].clone().plus(&term)?;
    }
    Some(chances)
}
