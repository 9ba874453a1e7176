//! Tuples, sets, vectors and runs of numbers.

use super::{Polynomial, expression_at, no_atoms, variables, whole_expression, whole_number};
use crate::exact::Rational;
use crate::notation::Number;
use crate::notation::text::{Phrases, Span, Token};

/// Cuts a span at the separators that stand outside any brackets. Empty pieces are dropped.
pub(crate) fn separated(tokens: &[Token], span: Span, separators: &str) -> Vec<Span> {
    let (mut pieces, mut start, mut at) = (Vec::new(), span.start, span.start);
    while at < span.end {
        if tokens[at].is(separators) {
            pieces.push(start..at);
            start = at + 1;
        }
        at += 1 + tokens[at].reach;
    }
    pieces.push(start..span.end);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// A span without the brackets, and the calls such as `array(…)`, that enclose all of it.
pub(crate) fn unwrapped(tokens: &[Token], mut span: Span) -> Span {
    loop {
        let call = tokens[span.clone()].starts("array|np . array|matrix|np . float64|np . int64").unwrap_or(0);
        match tokens[span.clone()].get(call) {
            Some(open) if open.reach > 0 && call + open.reach + 1 == span.len() => {
                span = span.start + call + 1..span.end - 1
            }
            _ => return span,
        }
    }
}

/// The items of a list, enclosed or not. Semicolons outrank commas, and commas outrank spaces between numbers.
pub(crate) fn items(tokens: &[Token], span: Span) -> Vec<Span> {
    let inner = unwrapped(tokens, span);
    let by_mark =
        [";", ","].into_iter().map(|mark| separated(tokens, inner.clone(), mark)).find(|pieces| pieces.len() > 1);
    by_mark.or_else(|| spaced_items(tokens, inner.clone())).unwrap_or_else(|| separated(tokens, inner, ",|;"))
}

/// As numpy prints them: `[-1  3 -2]` or `[[1 2] [3 4]]`.
fn spaced_items(tokens: &[Token], span: Span) -> Option<Vec<Span>> {
    let (mut pieces, mut start, mut at) = (Vec::new(), span.start, span.start);
    while at < span.end {
        let token = &tokens[at];
        let is_sign = token.is("-|+") && tokens.get(at + 1).is_some_and(|next| !next.spaced);
        let after_operand = at > start && (tokens[at - 1].is_number() || tokens[at - 1].is(")|]|⟯|%"));
        if token.is_word() {
            return None;
        } else if token.spaced && after_operand && (token.is_number() || token.reach > 0 || is_sign) {
            pieces.push(start..at);
            start = at;
        }
        at += 1 + token.reach;
    }
    pieces.push(start..span.end);
    (pieces.len() > 1).then_some(pieces)
}

/// A vector of two or more expressions that fills a span, perhaps scaled as in `[1, 3]/4`.
pub(crate) fn entries(tokens: &[Token], span: Span) -> Option<Vec<Polynomial>> {
    plain_entries(tokens, span.clone()).or_else(|| scaled_entries(tokens, span))
}

fn plain_entries(tokens: &[Token], span: Span) -> Option<Vec<Polynomial>> {
    let entry = |item: Span| {
        let item = unwrapped(tokens, item);
        let number = whole_number(tokens, item.clone()).map(Polynomial::number);
        number.or_else(|| whole_expression(&tokens[item], &variables))
    };
    Some(items(tokens, span)).filter(|items| items.len() > 1)?.into_iter().map(entry).collect()
}

/// `[1, 3]/4` or `1/4 (1, 3)`.
fn scaled_entries(tokens: &[Token], span: Span) -> Option<Vec<Polynomial>> {
    let is_list = |at: usize| at + tokens[at].reach < span.end && tokens[at..at + tokens[at].reach].has(",");
    let open = span.clone().find(|&at| tokens[at].reach > 0 && is_list(at))?;
    let close = open + tokens[open].reach + 1;
    let scale = match (&tokens[span.start..open], &tokens[close..span.end]) {
        ([], [bar, divisor @ ..]) if bar.is("/") => {
            Polynomial::number(Rational::ONE).over(&whole_expression(divisor, &no_atoms)?)?
        }
        ([factor @ .., times], []) if times.is("*|×") => whole_expression(factor, &no_atoms)?,
        (factor, []) => whole_expression(factor, &no_atoms)?,
        _ => return None,
    };
    plain_entries(tokens, open..close)?.iter().map(|entry| entry.times(&scale)).collect()
}

/// Numbers in a row, parted by commas, "and" or spaces, and where they end.
pub(crate) fn number_run(tokens: &[Token], start: usize, end: usize) -> (Vec<Number>, usize) {
    let (mut numbers, mut at, mut last) = (Vec::new(), start, start);
    while at < end {
        let stop = (at + 1..end).find(|&next| tokens[next].spaced && !tokens[next - 1].is("-|+|/")).unwrap_or(end);
        let Some((number, length)) = expression_at(&tokens[at..stop], &no_atoms) else { break };
        let after = &tokens[at + length..end];
        let Some(number) = number.constant().filter(|_| !makes_formula(after)) else { break };
        numbers.push(number);
        last = at + length;
        at = last + after.starts(", and|,|;|and|&").unwrap_or(0);
    }
    (numbers, last)
}

/// Whether what follows a number makes it part of a formula, as in `2x` or `2 - 1`, but not in the run `2 -1`.
fn makes_formula(after: &[Token]) -> bool {
    match after {
        [minus, next, ..] if minus.is("-") => next.spaced,
        [next, ..] => (next.is_word() && !next.spaced) || next.is("*|/|=|<|>|<=|>=|+|×|⊕|->|^|:"),
        [] => false,
    }
}
