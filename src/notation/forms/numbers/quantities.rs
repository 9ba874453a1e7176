//! The numbers in a passage that could be answers, each with the label of its equation.

use crate::notation::discourse::{Doubt, Read, Reader};
use crate::notation::math::{chain_at, number_word};
use crate::notation::text::{Phrases, Span, Token};
use crate::notation::{Form, Number};

/// A number after one of these only points at something.
const REFERENCES: &str = "row|rows|column|columns|col|player|step|round|part|question|problem|page|pile|heap|table|\
    firm|figure|fig|lecture|week|section|chapter|eq|equation|strategy|case|node|exercise|theorem|mod|base|hard|soft";
const HEDGE_WORDS: &str = "about|approx|approximately|roughly|around|exactly|actually|just|therefore|then|thus|only|\
    still|also|simply|really|indeed|≈|on average|an average of|a total of|equal to";
/// Beside one of these, "one" is a pronoun.
const BEFORE_PRONOUN: &str = "the|that|this|other|no|which|each|last|first|second|any|every|not";
const AFTER_PRONOUN: &str = "can|ought|should|must|of|where|might|sees|finds|gets";
/// No equation reaches back past one of these.
const BEFORE_EQUATION: &str = ",|;|:|=>|->|.|(|[|—";

pub(crate) struct Quantity {
    /// None if its chain contradicts itself.
    number: Option<Number>,
    /// The numbers themselves.
    pub span: Span,
    /// Where its equation starts: at the label, if it has one.
    pub start: usize,
    /// What stands before the first `=`.
    pub label: Span,
}

impl Quantity {
    pub fn number(&self) -> Read<Number> {
        self.number.clone().ok_or(Doubt::Unclear("a fraction is set equal to a different decimal"))
    }
}

impl<'a> Reader<'a> {
    /// The quantities of every sentence.
    pub fn quantities(&self) -> impl Iterator<Item = Quantity> {
        self.sentences().flat_map(|sentence| self.quantities_in(sentence))
    }

    /// The quantities in a span, outside any list.
    pub(super) fn quantities_in(&self, within: Span) -> Vec<Quantity> {
        let (mut found, mut at) = (Vec::new(), within.start);
        while at < within.end {
            let Some((number, span)) = self.number_at(at..within.end) else {
                let group = self.group_at(at);
                let is_remark = self.in_aside(at) || (at == within.start && !self.tokens[at..group.end - 1].has(","));
                at = if is_remark { at + 1 } else { group.end };
                continue;
            };
            at = span.end;
            if !self.is_in_row(&span, &within)
                && !self.is_reference(span.start)
                && !self.opens_with(span.end..within.end, "=")
            {
                let start = self.equation_start(span.start, within.start);
                let is_outermost = |sign: usize| !(start..sign).any(|open| self.encloses(open, sign));
                let sign = (start..span.start).find(|&sign| self.tokens[sign].is("=|≈") && is_outermost(sign));
                found.push(Quantity { number, span, start, label: start..sign.unwrap_or(start) });
            }
        }
        found
    }

    /// As each of `3 1 4`. The neighbour may instead be a label, as in "row 2 5" or "5 2: …".
    fn is_in_row(&self, span: &Span, within: &Span) -> bool {
        let (before, after) = (&self.tokens[within.start..span.start], &self.tokens[span.end..within.end]);
        (before.last().is_some_and(Token::is_number) || after.first().is_some_and(Token::is_number))
            && !self.follows(span.start.saturating_sub(1), REFERENCES)
            && !self.tokens.get(span.end + 1).is_some_and(|next| next.is(":"))
    }

    /// As the 2 of "row 2". After a player who is called Row, it is that player's payoff.
    fn is_reference(&self, at: usize) -> bool {
        let is_player = |word: &Token| self.shape.players.iter().any(|name| name.eq_ignore_ascii_case(&word.text));
        self.follows(at, REFERENCES)
            && !(self.subject.form == Form::Vectors && self.previous(at).is_some_and(is_player))
    }

    fn number_at(&self, span: Span) -> Option<(Option<Number>, Span)> {
        let first = &self.tokens[span.start];
        let may_be_digits = (!first.is_word() || first.is("minus|negative")) && !self.is_dash(span.start);
        match may_be_digits.then(|| chain_at(self.tokens, span.start, span.end)).flatten() {
            Some(chain) => Some((chain.number, chain.span)),
            None => self.spoken_number_at(span).map(|(number, span)| (Some(number), span)),
        }
    }

    /// As in "value - 3", which may be punctuation or a sign.
    fn is_dash(&self, at: usize) -> bool {
        self.tokens[at].is("-")
            && self.previous(at).is_some_and(|last| last.is_word() && !last.is("is|of|be|to|get*"))
            && self.tokens.get(at + 1).is_some_and(|next| next.spaced)
    }

    /// As "minus two thirds", but not "the one" or any part of "two and a half".
    fn spoken_number_at(&self, within: Span) -> Option<(Number, Span)> {
        let at = within.start;
        let digits = self.past(within.clone(), "minus|negative").unwrap_or(at);
        let (value, length) = number_word(&self.tokens[digits..within.end])?;
        let after = digits + length..within.end;
        let is_pronoun = self.tokens[at].is("one")
            && (self.follows(at, BEFORE_PRONOUN) || self.opens_with(after.clone(), AFTER_PRONOUN));
        let is_fragment =
            self.follows(at, "and a|point|-") || self.opens_with(after.clone(), "and a|point|hundred|sum");
        let value = if digits > at { -value } else { value };
        (!is_pronoun && !is_fragment).then(|| (value.into(), at..after.start))
    }

    /// Walks back over `v = (ad - bc)/(…) =` to its first token.
    fn equation_start(&self, number: usize, floor: usize) -> usize {
        if !self.tokens[floor..number].ends("=|≈") {
            return number;
        }
        let mut at = number - 1;
        while at > floor {
            let (last, current) = (&self.tokens[at - 1], &self.tokens[at]);
            if last.is(")|]|}|⟯") {
                let Some(open) = (floor..at - 1).rfind(|&open| self.group_at(open).end == at) else { break };
                at = open;
            } else if last.is_word() && !last.is_variable() && !last.is("xor") {
                // A word belongs to it only as a label, as in `value =` or `max(…)`.
                let is_label = current.is("=|≈") || (current.reach > 0 && !current.spaced);
                at -= usize::from(is_label);
                if !is_label || !self.tokens[floor..at].ends("=") {
                    break;
                }
            } else if last.is(BEFORE_EQUATION) || are_separate_words(last, current) {
                break;
            } else {
                at -= 1;
            }
        }
        at
    }

    pub fn label_of(&self, quantity: &Quantity) -> &'a [Token] {
        &self.tokens[quantity.label.clone()]
    }

    /// The words of its sentence that lead up to a quantity, without a final "about" or the like.
    pub fn leading_words(&self, quantity: &Quantity) -> &'a [Token] {
        let mut words = self.sentence_before(quantity.start);
        let ends_in_hedge =
            |words: &[Token], from: usize| words[from..].starts(HEDGE_WORDS) == Some(words.len() - from);
        while let Some(from) = (words.len().saturating_sub(3)..words.len()).find(|&from| ends_in_hedge(words, from)) {
            words = &words[..from];
        }
        words
    }
}

/// As `p v` or `3 v`, which no formula joins.
fn are_separate_words(one: &Token, next: &Token) -> bool {
    next.is_word() && !next.is("xor") && (one.is_word() || (one.is_number() && next.spaced))
}
