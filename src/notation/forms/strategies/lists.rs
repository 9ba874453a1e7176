//! The strategies that a sentence names, and the lists that they form.

use crate::notation::discourse::Reader;
use crate::notation::names::{Named, Slot};
use crate::notation::text::{Phrases, Span, Token};

/// Words that a shortened name could be mistaken for.
const SMALL_WORDS: &str = "a|i|no|in|to|is|so|or|the|ans|and";
const JOINS: &str = ",|and|&|or|nor|both|also|/|the";
const COMPARING: &str = "by|than|against|vs|to|over|of|with";
const MIXING: &str = "half|mix*|/|%|combin*|averag*";

/// From the first of some names to the last.
pub(super) fn span_of(run: &[Named]) -> Span {
    run[0].span.start..run[run.len() - 1].span.end
}

impl Reader<'_> {
    /// The strategies of a sentence. One that holds nothing else may shorten them freely.
    pub fn strategies_of(&self, sentence: Span) -> Vec<Named> {
        let expected = self.names.strategies_in(sentence.clone(), Slot::Expected);
        if self.holds_only(sentence.clone(), &expected) {
            return expected;
        }
        self.names.strategies_in(sentence, Slot::Prose)
    }

    fn holds_only(&self, sentence: Span, names: &[Named]) -> bool {
        let is_small_word = |named: &Named| {
            named.span.len() <= 1
                && self.tokens[named.span.start].is(SMALL_WORDS)
                && self.sentence_after(&named.span).first().is_some_and(Token::is_word)
        };
        if !sentence.clone().all(|at| self.asserts_at(at)) || names.iter().any(is_small_word) {
            return false;
        }
        let mut covered = vec![false; self.tokens.len()];
        names.iter().for_each(|named| covered[named.span.clone()].fill(true));
        self.is_bare(sentence, &covered)
    }

    /// Cuts names into runs such as "Top, Middle and Bottom".
    pub(super) fn runs<'n>(&self, names: &'n [Named]) -> impl DoubleEndedIterator<Item = &'n [Named]> {
        let is_join = |at: usize| self.tokens[at].is(JOINS) || self.in_aside(at) || self.player_named_at(at).is_some();
        names.chunk_by(move |one, next| (one.span.end..next.span.start).all(is_join))
    }

    pub(super) fn first_run<'n>(&self, names: &'n [Named]) -> &'n [Named] {
        self.runs(names).next().unwrap_or_default()
    }

    pub(super) fn last_run<'n>(&self, names: &'n [Named]) -> &'n [Named] {
        self.runs(names).next_back().unwrap_or_default()
    }

    /// The first list among some names, which may go player by player: "Top for Ann, and Left for Bob".
    pub(super) fn first_list<'n>(&self, names: &'n [Named]) -> &'n [Named] {
        let is_in_player = |at: usize| {
            let reaches = |from| self.names.player_at(from, Slot::Prose).is_some_and(|(_, length)| from + length > at);
            (at.saturating_sub(1)..=at).any(reaches)
        };
        let is_link = |at: usize| {
            let token = &self.tokens[at];
            !token.is_word() || token.is("and|or|for|of|the|also|its|plus") || self.in_aside(at) || is_in_player(at)
        };
        names.chunk_by(|one, next| (one.span.end..next.span.start).all(is_link)).next().unwrap_or_default()
    }

    /// An item of a list of strategies that names none of them, such as a fifth row of four.
    pub(super) fn is_unknown_name(&self, at: usize, names: &[Named]) -> bool {
        let is_listed_after = |named: &Named| {
            named.span.end < at && self.tokens[named.span.end..at].iter().all(|join| join.is(",|and|&"))
        };
        self.tokens.get(at).is_some_and(looks_like_name)
            && names.iter().any(is_listed_after)
            && self.player_named_at(at).is_none()
            && self.sentence_after(&(at..at + 1)).first().is_none_or(|next| next.is(",|.|and|;"))
    }

    /// Whether a name is only what another is compared with, as in "by row 1 or row 2" or "by a mix of T and M".
    pub fn is_partner(&self, named: &Named, names: &[Named]) -> bool {
        let place = names.iter().position(|own| own.span == named.span).unwrap_or(0);
        let run = self.last_run(&names[..=place]);
        let first = &run[0].span;
        let phrase =
            self.clause_before(first.start).rsplit(|token| token.is(",|;|:|)|then")).next().unwrap_or_default();
        let is_in_mix = phrase.has("by") && phrase.has(MIXING);
        let is_first_or_alternative = run.len() == 1 || self.tokens[first.end..named.span.start].has("or");
        is_in_mix || (is_first_or_alternative && self.sentence_before(first.start).ends(COMPARING))
    }
}

/// As `5`, `E`, `Centre` or `iv`.
fn looks_like_name(token: &Token) -> bool {
    let stands_out = || token.is_variable() || token.has_capital() || token.is("ii|iii|iv|vi|vii|viii|ix");
    token.is_number() || (token.is_word() && stands_out() && !token.is("i|a"))
}
