//! A calculation such as `v = 39/5 - 5 = 2.8`, and the number that it comes to.

use super::{expression_at, no_atoms};
use crate::notation::Number;
use crate::notation::text::{Phrases, Span, Token};

const EQUALS: &str = "=|≈|= ≈|= about|= approx|= approximately|, ie|ie|, or about|or about|, about|or roughly|\
    , roughly|, approx|or approximately";
/// A number beside one of these is part of something larger that was not understood.
const OPERATORS: &str = "+|-|*|/|^|×|⊕|xor|√|sqrt|±|mod|<|>|<=|>=|≠|⟮|⟯|¹|⁻";

#[derive(Debug, Clone)]
pub(crate) struct Chain {
    /// From the first number to the last.
    pub span: Span,
    /// None if the chain contradicts itself, as in `2/3 = 0.9`.
    pub number: Option<Number>,
}

/// The chain of numbers that starts at a token and ends before `end`.
pub(crate) fn chain_at(tokens: &[Token], start: usize, end: usize) -> Option<Chain> {
    if continues_formula(tokens.get(..start)?, &tokens[start..]) {
        return None;
    }
    let (first, mut at) = link(tokens, start..end)?;
    let (mut number, mut last) = (Some(first), start);
    while let Some(sign) = tokens[at..end].starts(EQUALS) {
        let Some((next, after)) = link(tokens, at + sign..end) else { break };
        // After a comma, a number that is no rounding of the last is a remark.
        if tokens[at].is(",") && !number.as_ref().is_some_and(|so_far| next.stands_for(&so_far.value, 0)) {
            break;
        }
        number = number.and_then(|so_far| settle(so_far, is_single(&tokens[last..at]), next));
        (last, at) = (at + sign, after);
    }
    Some(Chain { span: start..at, number })
}

/// Whether `rest` goes on with a formula that was not understood, as it does after the `p` of `p(1)` or `p + 2`.
fn continues_formula(before: &[Token], rest: &[Token]) -> bool {
    let (Some(last), Some(first)) = (before.last(), rest.first()) else { return false };
    let is_suffix = last.is_word() && !first.spaced && first.is("(|[|-|+");
    // A sign clings to its number, as in `A +2`. An operator does not.
    let is_operator = first.is("+|-") && rest.get(1).is_some_and(|next| next.spaced);
    last.is(OPERATORS) || is_suffix || (is_operator && (last.is_variable() || last.is(")|⟯")))
}

/// The number that the expression at the start of a span comes to, and where it ends.
fn link(tokens: &[Token], span: Span) -> Option<(Number, usize)> {
    let (value, length) = expression_at(tokens.get(span.clone())?, &no_atoms)?;
    let end = span.start + length;
    if end < span.end && goes_on(&tokens[end..]) {
        return None;
    }
    Some((value.constant()?, end))
}

/// Whether the tokens after a number make it part of something larger, as in `2 + x`, `2x` or `2(1 - p)`, but not
/// "2 - see above".
fn goes_on(after: &[Token]) -> bool {
    let next = &after[0];
    let is_prose = |token: &Token| token.is_word() && !token.is_variable();
    let is_dash = next.is("-") && after.get(1).is_some_and(is_prose);
    let is_algebra = |inner: &[Token]| inner.iter().any(Token::is_variable) && inner.has("+|-") && !inner.has("=");
    let is_factor = after.get(1..next.reach).is_some_and(|inner| !inner.iter().any(is_prose) && is_algebra(inner));
    (next.is(OPERATORS) && !is_dash) || (next.is_word() && !next.spaced) || is_factor || next.is_unreadable_number()
}

/// The last link stands, unless it only rounds the one before. A slip in arithmetic is still the student's answer,
/// but a fraction set equal to some other decimal is two answers.
fn settle(before: Number, is_single: bool, next: Number) -> Option<Number> {
    if next.places.is_some() && is_single {
        let is_finer = before.places.is_none_or(|places| Some(places) >= next.places);
        return next.stands_for(&before.value, 0).then_some(if is_finer { before } else { next });
    }
    Some(next)
}

/// One number or one fraction, with nothing to work out.
fn is_single(tokens: &[Token]) -> bool {
    let numbers = tokens.iter().filter(|token| token.is_number()).count();
    numbers == 1 || (numbers == 2 && tokens.has("/") && !tokens.has("."))
}

/// The number that the whole of a span comes to, perhaps after a label such as `x =`.
pub(crate) fn whole_number(tokens: &[Token], span: Span) -> Option<Number> {
    let labelled = span.len() > 2 && tokens[span.start].is_word() && tokens[span.start + 1].is("=");
    let own = &tokens[span.start + 2 * usize::from(labelled)..span.end];
    if own.is_empty() {
        return None;
    }
    chain_at(own, 0, own.len()).filter(|chain| chain.span.end == own.len())?.number
}
