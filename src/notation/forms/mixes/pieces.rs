//! Cuts prose into the strategies and the probabilities that it mentions, before they are paired.

use super::CHANCE_WORDS;
use crate::exact::{Rational, abs, sum};
use crate::notation::discourse::Reader;
use crate::notation::forms::scan::{first_few, has_number};
use crate::notation::math::{Polynomial, expression_at, number_word, variables};
use crate::notation::names::{Named, Names, Slot};
use crate::notation::text::{Commas, Phrases, Span, Token, tokenize};

const REST: &str = "otherwise|the rest|rest of the time|remainder|the remaining|else";
/// What stands for a probability before a strategy, as in `P(Up)` or `p_Up`.
const LABELS: &str = "p|pr|prob|x|y|q|σ|σ*|s|α|β";

pub(super) enum Piece {
    Name(Named),
    /// With none for "the rest of the time".
    Chance(Option<Polynomial>, Span),
}

impl Piece {
    pub fn span(&self) -> &Span {
        match self {
            Self::Name(named) => &named.span,
            Self::Chance(_, span) => span,
        }
    }

    pub fn is_name(&self) -> bool {
        matches!(self, Self::Name(_))
    }
}

/// What shows that a stretch of prose is about probabilities.
#[derive(Clone, Copy)]
struct Signs {
    chance_words: bool,
    fractions: bool,
}

impl Reader<'_> {
    pub(super) fn pieces(&self, span: Span) -> Vec<Piece> {
        let mut names = self.names.strategies_in(span.clone(), Slot::Prose);
        names.retain(|named| self.may_have_weight(named.span.start));
        if let Some(shares) = self.ratio_in(span.clone()) {
            names.retain(|named| named.span.end <= shares[0].1.start);
            let shares = shares.into_iter().map(|(share, span)| Piece::Chance(Some(share), span));
            return names.into_iter().map(Piece::Name).chain(shares).collect();
        }
        let signs = self.signs_of_chance(span.clone());
        let (mut pieces, mut names, mut at) = (Vec::new(), names.into_iter().peekable(), span.start);
        while at < span.end {
            let end = names.peek().map_or(span.end, |named| named.span.start);
            let piece = if at >= end { names.next().map(Piece::Name) } else { self.piece_at(at..end, signs) };
            at = piece.as_ref().map_or(at + 1, |piece| piece.span().end.max(at + 1));
            pieces.extend(piece);
        }
        pieces
    }

    /// Not so the `Up` of `EU(Up)` or "against Up".
    fn may_have_weight(&self, name: usize) -> bool {
        self.function_before(name, "(|[").is_none_or(|function| function.is(LABELS))
            && !self.follows(name, "against|vs|probability|prob|wp")
    }

    fn signs_of_chance(&self, span: Span) -> Signs {
        let own = &self.tokens[span.clone()];
        let is_decimal = |token: &Token| token.number.as_ref().is_some_and(|number| number.places.is_some());
        Signs {
            chance_words: own.has(CHANCE_WORDS) || self.introduction(span.start).has(CHANCE_WORDS),
            fractions: own.iter().any(|token| token.is("/|%") || is_decimal(token)),
        }
    }

    fn piece_at(&self, span: Span, signs: Signs) -> Option<Piece> {
        let at = span.start;
        if let Some(named) = self.subscripted_strategy(at) {
            return Some(Piece::Name(named));
        }
        if let Some(end) = self.the_rest_at(span.clone()) {
            return Some(Piece::Chance(None, at..end));
        }
        let (chance, length) = self.chance_at(span)?;
        self.may_be_chance(&chance, at, signs).then(|| Piece::Chance(Some(chance), at..at + length))
    }

    /// As `p_Up`.
    fn subscripted_strategy(&self, at: usize) -> Option<Named> {
        let (label, subscript) = self.tokens[at].text.split_once('_')?;
        let is_player = self.shape.players.iter().any(|name| name.eq_ignore_ascii_case(subscript));
        let names_vector = self.tokens.get(at + 2).is_some_and(|open| open.is("(|["));
        if is_player || names_vector || !LABELS.split('|').any(|own| own == label) {
            return None;
        }
        let tokens = tokenize(subscript, Commas::Separate);
        let named = Names::new(self.shape, &tokens).strategies_in(0..tokens.len(), Slot::Expected).pop()?;
        Some(Named { span: at..at + 1, ..named })
    }

    /// Where "the rest" ends, unless it says how much that is, as "the remaining third" does.
    fn the_rest_at(&self, span: Span) -> Option<usize> {
        let end = self.past(span.clone(), REST)?;
        let rest = &self.tokens[span];
        let says_how_much = has_number(first_few(rest, 3)) || rest.get(2..).and_then(number_word).is_some();
        (!says_how_much).then_some(end)
    }

    /// A number or an expression in letters at the start of a span, and its length.
    fn chance_at(&self, span: Span) -> Option<(Polynomial, usize)> {
        let (at, rest) = (span.start, &self.tokens[span]);
        let is_call = rest[0].is_word() && self.tokens.get(at + 1).is_some_and(|open| open.reach > 0 && !open.spaced);
        if is_call || self.is_later_operand(at) || self.player_named_at(at).is_some() {
            return None;
        }
        let spoken = number_word(rest).filter(|(value, _)| !value.is_int() || self.follows(at, "probability"));
        let (chance, length) = match spoken {
            Some((value, length)) => (Polynomial::number(value), length),
            None if rest[0].is("-") => return None,
            None => expression_at(rest, &variables)?,
        };
        Some(worked_out(chance, length, rest))
    }

    /// Whether a token goes on from an operator. The signs in "w/ 1/3" and "Up + 1/3 Down" are none.
    fn is_later_operand(&self, at: usize) -> bool {
        let is_after_name = matches!(&self.tokens[..at], [.., name, plus] if name.is_word() && plus.is("+"));
        self.follows(at, "+|*|/|^|player") && !self.follows(at, "w /") && !is_after_name
    }

    /// A fraction from 0 to 1 may always be a probability. A plain 0 or 1, or a letter, needs some sign of it.
    fn may_be_chance(&self, value: &Polynomial, at: usize, signs: Signs) -> bool {
        let Some(number) = value.constant() else {
            let is_simple = value.terms.iter().all(|(atoms, own)| atoms.len() < 2 && abs(&own.value) <= Rational::ONE);
            return is_simple && (signs.chance_words || self.in_table(at));
        };
        let is_plain_whole = number.value.is_int() && number.places.is_none();
        (Rational::ZERO..=Rational::ONE).contains(&number.value)
            && (!is_plain_whole || signs.chance_words || signs.fractions)
    }

    /// The shares in "the ratio 1:4", each with the span of its number.
    pub(super) fn ratio_in(&self, span: Span) -> Option<Vec<(Polynomial, Span)>> {
        let is_bare = self.tokens[span.clone()].iter().all(|token| token.is_number() || token.is(":|."));
        let start = span.clone().find(|&at| {
            self.tokens[at].is_number()
                && self.opens_with(at + 1..span.end, ":")
                && (is_bare || self.tokens[span.start..at].has("ratio|proportion*|odds"))
        })?;
        let is_part = |&at: &usize| self.tokens[at].is_number() && (at == start || self.follows(at, ":"));
        let places: Vec<_> = (start..span.end).step_by(2).take_while(is_part).collect();
        let parts: Vec<_> =
            places.iter().map(|&at| Some(&self.tokens[at].number.as_ref()?.value)).collect::<Option<_>>()?;
        let total = Some(sum(parts.iter().copied())).filter(|total| !total.is_zero() && parts.len() > 1)?;
        Some(parts.into_iter().zip(places).map(|(part, at)| (Polynomial::number(part / &total), at..at + 1)).collect())
    }
}

/// Follows `p = 1/3 ≈ 0.33` from its first link to the last number that is not just a rounding.
fn worked_out(mut chance: Polynomial, mut length: usize, tokens: &[Token]) -> (Polynomial, usize) {
    while let Some(sign) = tokens[length..].starts("=|≈")
        && let Some((next, more)) = expression_at(&tokens[length + sign..], &variables)
        && let Some(number) = next.constant()
    {
        if !chance.constant().is_some_and(|exact| number.stands_for(&exact.value, 0)) {
            chance = next;
        }
        length += sign + more;
    }
    (chance, length)
}
