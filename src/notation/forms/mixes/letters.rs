//! The values that a student finds for letters such as `p` and `q`.

use std::collections::BTreeMap;

use super::Chances;
use crate::notation::Number;
use crate::notation::discourse::{Doubt, Mention, NO_CONCLUSION, PARTLY_READ, Read, Reader};
use crate::notation::math::{Polynomial, chain_at, entries, items};
use crate::notation::names::only;
use crate::notation::text::{Phrases, Span, Token, Voice};

/// "Indifferent when p = 1/3" gives `p` its value, though it has the grammar of a condition.
const BALANCING: &str = "indifferen*|equal*|cross*|meet*|intersect*";

/// Each letter's value, or why it has no one value.
pub(crate) type Values = BTreeMap<String, Read<Mention<Number>>>;

pub(super) fn value_of<'v>(values: &'v Values, letter: &str) -> Option<&'v Number> {
    Some(&values.get(letter)?.as_ref().ok()?.item)
}

pub(super) fn with_values(chances: &[Polynomial], values: &Values) -> Read<Chances> {
    let value = |letter: &str| value_of(values, letter).cloned().map(Polynomial::number);
    chances.iter().map(|chance| chance.substituted(&value).ok_or(PARTLY_READ)).collect()
}

struct Assignment<'a> {
    letter: &'a Token,
    number: Number,
    span: Span,
}

impl<'a> Reader<'a> {
    pub fn letter_values(&self) -> Values {
        let mut found: BTreeMap<String, Vec<Mention<Number>>> = BTreeMap::new();
        for rest in self.sentences().flat_map(|sentence| sentence.clone().map(move |at| at..sentence.end)) {
            let at = rest.start;
            let assignments = self.joint_assignment_at(rest.clone()).or_else(|| self.assignment_at(rest));
            for Assignment { letter, number, span } in assignments.into_iter().flatten() {
                let as_worded = self.voice_at(at) == Voice::Condition && self.sentence(at).has(BALANCING);
                let mention = Mention { as_worded, ..Mention::new(number, span, true) };
                found.entry(letter.lower.clone()).or_default().push(mention);
            }
        }
        let values = found.into_iter().map(|(name, mentions)| (name, self.quietly(|| self.single_mention(mentions))));
        values.filter(|(_, value)| !matches!(value, Err(Doubt::Absent | NO_CONCLUSION))).collect()
    }

    /// As `(p, q) = (1/3, 1/2)`.
    fn joint_assignment_at(&self, span: Span) -> Option<Vec<Assignment<'a>>> {
        let left = self.group_at(span.start);
        if left.len() == 1 || !self.opens_with(left.end..span.end, "= (|= [") {
            return None;
        }
        let right = self.group_at(left.end + 1);
        let names = items(self.tokens, left);
        let numbers = entries(self.tokens, right.clone()).filter(|numbers| numbers.len() == names.len())?;
        let assign = |(name, number): (Span, Polynomial)| {
            let letter = only(&self.tokens[name]).filter(|letter| letter.is_variable())?;
            Some(Assignment { letter, number: number.constant()?, span: span.start..right.end })
        };
        Some(names.into_iter().zip(numbers).filter_map(assign).collect())
    }

    /// As `p = 1/3`, or `p = 0 or 1` with two values.
    fn assignment_at(&self, span: Span) -> Option<Vec<Assignment<'a>>> {
        let (at, letter) = (span.start, &self.tokens[span.start]);
        if !letter.is_variable() || self.is_inside_expression(at) {
            return None;
        }
        let start = self.past_equal_names(self.after_phrase(at + 1..span.end, "=|≈|is")?);
        let chain =
            chain_at(self.tokens, start, span.end).filter(|chain| !self.opens_with(chain.span.end..span.end, "="))?;
        let end = chain.span.end;
        let alternative = self.past(end..span.end, "or").and_then(|next| chain_at(self.tokens, next, span.end)?.number);
        let numbers = [chain.number?].into_iter().chain(alternative);
        Some(numbers.map(|number| Assignment { letter, number, span: at..end }).collect())
    }

    /// As the `p` of `1 - p` or `3p`.
    fn is_inside_expression(&self, at: usize) -> bool {
        let before = self.sentence_before(at);
        let has_factor =
            !self.tokens[at].spaced && before.last().is_some_and(|last| last.is_number() || last.is(")|⟯"));
        has_factor || before.ends("+|-|*|/|^")
    }

    /// Skips the `q = P(Up) =` of `p = q = P(Up) = 1/2`.
    fn past_equal_names(&self, mut span: Span) -> usize {
        while let [name, rest @ ..] = &self.tokens[span.clone()]
            && name.is_word()
        {
            let arguments = rest.first().filter(|open| open.reach > 0).map_or(0, |open| open.reach + 1);
            if !rest.get(arguments).is_some_and(|sign| sign.is("=")) {
                break;
            }
            span.start += arguments + 2;
        }
        span.start
    }
}
