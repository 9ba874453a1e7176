//! Whether the words around a mention do no more than present it. Any other word might change its sense.

use super::Reader;
use crate::notation::names::Slot;
use crate::notation::text::{Kind, Phrases, Span};

const FILLERS: &str = "and|or|only|just|yes|the|a|an|is|are|it|its|they|them|of|at|for|to|both|so|thus|hence|therefore|\
    ans|answer|final|namely|respectively|ie|also|then|i|we|get|got|think|about|approx|approximately|roughly|exactly|\
    one|two|three|four|there|that|this|plus|in|total|solution|result|sol|my|too|really|with|play|plays|should";
/// Words that may lead up to an answer, as in "her best move would be".
const PRESENTING: &str = "game|in|on|by|as|be|will|would|can|must|has|have|gives|give|gets|go|goes|choos*|pick*|use*|\
    always|optimal*|best|pure|mixed|strateg*|cell*|outcome*|profile*|payoff*|value|move*|end*|up|believe|say|found|\
    find|make|you|he|she|his|her|their|our|eg|example|respon*|should|equal*|comes|out|still|simply|clearly|obviously|\
    again|same|position*|pile*|heap*|winning|here|now|but|actually|correction|from|table|above|graph|matrix";
/// Symbols that say something, unlike commas and brackets.
const SIGNS: &str = "<|>|<=|>=|+|-|*|/|≠|?|^|⊕|≺|≻";

impl Reader<'_> {
    /// Whether all that a sentence asserts is covered, bar small words and players' names.
    pub fn is_bare(&self, sentence: Span, covered: &[bool]) -> bool {
        let mut at = sentence.start;
        while at < sentence.end {
            if covered[at] || !self.text.clause(at).asserts() || self.says_nothing(at..sentence.end) {
                at += 1;
            } else if let Some((_, length)) = self.names.player_at(at, Slot::Prose) {
                at += length;
            } else {
                return false;
            }
        }
        true
    }

    /// Whether a span starts with a mark, a small word or the letter of `v =`.
    fn says_nothing(&self, span: Span) -> bool {
        let (token, after) = (&self.tokens[span.start], &self.tokens[span.start + 1..span.end]);
        let is_mark = token.kind == Kind::Symbol && !token.is(SIGNS);
        is_mark || (token.is_variable() && after.starts("=").is_some()) || token.is(FILLERS)
    }

    /// How many words of a token's clause are neither small words nor in one of the spans.
    pub(super) fn other_words(&self, at: usize, spans: &[&Span]) -> usize {
        let is_other = |own: &usize| !self.tokens[*own].is(FILLERS) && !spans.iter().any(|span| span.contains(own));
        self.words_of_clause(at).filter(is_other).count()
    }

    /// Whether the words that lead up to a mention only present it.
    pub(super) fn is_plainly_offered(&self, at: usize) -> bool {
        let players = self.names.players_in(at - self.clause_before(at).len()..at);
        self.words_of_clause(at).take_while(|&own| own < at).all(|own| {
            let token = &self.tokens[own];
            let is_label = token.is_variable() || self.tokens[own + 1].is("=|:|(");
            is_label
                || [FILLERS, PRESENTING, &self.cues].iter().any(|known| token.is(known))
                || players.iter().any(|(_, span)| span.contains(&own))
        })
    }

    /// Where the words of a token's clause stand, without those of its asides.
    fn words_of_clause(&self, at: usize) -> impl Iterator<Item = usize> {
        let span = self.text.clause(at).span.clone();
        span.filter(move |&own| self.tokens[own].is_word() && self.text.same_clause(own, at))
    }
}
