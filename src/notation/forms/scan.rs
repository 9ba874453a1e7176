//! The small steps by which every reader moves through a passage and looks about it.

use crate::notation::Form;
use crate::notation::discourse::Reader;
use crate::notation::names::Slot;
use crate::notation::text::{Phrases, Span, Token, Voice};

/// All that `read` finds in a span. It is given the rest of the span from each token that no earlier find covers.
pub(super) fn find_all<T>(within: Span, mut read: impl FnMut(Span) -> Option<(T, Span)>) -> Vec<(T, Span)> {
    let (mut found, mut at) = (Vec::new(), within.start);
    while at < within.end {
        let here = read(at..within.end);
        at = here.as_ref().map_or(at + 1, |(_, span)| span.end);
        found.extend(here);
    }
    found
}

pub(super) fn first_few(tokens: &[Token], count: usize) -> &[Token] {
    &tokens[..tokens.len().min(count)]
}

pub(super) fn last_few(tokens: &[Token], count: usize) -> &[Token] {
    &tokens[tokens.len().saturating_sub(count)..]
}

pub(super) fn has_word(tokens: &[Token]) -> bool {
    tokens.iter().any(Token::is_word)
}

pub(super) fn has_number(tokens: &[Token]) -> bool {
    tokens.iter().any(Token::is_number)
}

/// Whether every token is one of the choices.
pub(super) fn are_all(tokens: &[Token], choices: &str) -> bool {
    tokens.iter().all(|token| token.is(choices))
}

/// Whether every word is one of the choices, whatever numbers and symbols stand among them.
pub(super) fn has_only_words(tokens: &[Token], choices: &str) -> bool {
    tokens.iter().all(|token| !token.is_word() || token.is(choices))
}

/// The shortest span that holds both.
pub(super) fn covering(one: &Span, other: &Span) -> Span {
    one.start.min(other.start)..one.end.max(other.end)
}

pub(super) fn overlaps(one: &Span, other: &Span) -> bool {
    one.start < other.end && other.start < one.end
}

pub(super) fn is_within(spans: &[Span], at: usize) -> bool {
    spans.iter().any(|span| span.contains(&at))
}

/// Sorts, and drops repeats.
pub(super) fn as_set<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

impl<'a> Reader<'a> {
    /// A token, with all that it encloses if it opens a bracket.
    pub(super) fn group_at(&self, at: usize) -> Span {
        at..at + self.tokens[at].reach + 1
    }

    /// Whether a bracket that opens at `open` is still open at a later token.
    pub(super) fn encloses(&self, open: usize, at: usize) -> bool {
        open + self.tokens[open].reach > at
    }

    /// Whether one of the phrases stands just before a token.
    pub(super) fn follows(&self, at: usize, phrases: &str) -> bool {
        self.tokens[..at].ends(phrases)
    }

    pub(super) fn previous(&self, at: usize) -> Option<&'a Token> {
        self.tokens[..at].last()
    }

    /// Whether one of the phrases starts at a token.
    pub(super) fn says_at(&self, at: usize, phrases: &str) -> bool {
        self.tokens[at..].starts(phrases).is_some()
    }

    pub(super) fn opens_with(&self, span: Span, phrases: &str) -> bool {
        self.past(span, phrases).is_some()
    }

    /// Where the phrase at the start of a span ends.
    pub(super) fn past(&self, span: Span, phrases: &str) -> Option<usize> {
        self.tokens[span.clone()].starts(phrases).map(|length| span.start + length)
    }

    /// The rest of a span after the phrase that it starts with.
    pub(super) fn after_phrase(&self, span: Span, phrases: &str) -> Option<Span> {
        Some(self.past(span.clone(), phrases)?..span.end)
    }

    /// The rest of a span after any number of these words.
    pub(super) fn skipping(&self, span: Span, words: &str) -> Span {
        span.start + self.tokens[span.clone()].iter().take_while(|token| token.is(words)).count()..span.end
    }

    /// The first token in a span at which one of the phrases starts.
    pub(super) fn place_of(&self, span: Span, phrases: &str) -> Option<usize> {
        self.tokens[span.clone()].find(phrases).map(|at| span.start + at)
    }

    /// The tokens that part one span from the next.
    pub(super) fn gap(&self, one: &Span, next: &Span) -> &'a [Token] {
        &self.tokens[one.end.min(next.start)..next.start]
    }

    /// The tokens of the line that introduces the list or table around a token.
    pub(super) fn introduction(&self, at: usize) -> &'a [Token] {
        &self.tokens[self.text.lead_span(at)]
    }

    pub(super) fn voice_at(&self, at: usize) -> Voice {
        self.text.clause(at).voice
    }

    pub(super) fn asserts_at(&self, at: usize) -> bool {
        self.text.clause(at).asserts()
    }

    pub(super) fn in_aside(&self, at: usize) -> bool {
        self.voice_at(at) == Voice::Aside
    }

    pub(super) fn in_table(&self, at: usize) -> bool {
        self.text.clause(at).sentence.is_none()
    }

    pub(super) fn in_one_sentence(&self, one: usize, other: usize) -> bool {
        self.text.sentence_span(one) == self.text.sentence_span(other)
    }

    /// Whether a token touches the word before it, as the bracket of `u(1, 2)` does. `array(…)` is only a list.
    pub(super) fn opens_arguments(&self, at: usize) -> bool {
        !self.tokens[at].spaced && self.previous(at).is_some_and(|last| last.is_word() && !last.is("array"))
    }

    /// The word whose arguments start at a token, as the `BR` of `BR(Left)`.
    pub(super) fn function_before(&self, at: usize, brackets: &str) -> Option<&'a Token> {
        let [.., name, open] = &self.tokens[..at] else { return None };
        (open.is(brackets) && !open.spaced && name.is_word()).then_some(name)
    }

    /// The player whom prose names at a token.
    pub(super) fn player_named_at(&self, at: usize) -> Option<usize> {
        self.names.player_at(at, Slot::Prose).map(|(player, _)| player)
    }

    pub(super) fn last_player_in(&self, span: Span) -> Option<usize> {
        self.names.players_in(span).pop().map(|(player, _)| player)
    }

    pub(super) fn names_a_strategy(&self, span: Span) -> bool {
        !self.names.strategies_in(span, Slot::Prose).is_empty()
    }

    pub(super) fn is_one_sentence(&self) -> bool {
        self.text.sentences.len() == 1
    }

    /// Whether the passage is one sentence, and is known to answer this question.
    pub(super) fn is_short_answer(&self) -> bool {
        !self.context.shared && self.is_one_sentence()
    }

    /// Whether the passage may also answer a question of such a form.
    pub(super) fn has_rival(&self, is_such: impl Fn(&Form) -> bool) -> bool {
        self.context.rivals.iter().any(|rival| is_such(&rival.form))
    }

    /// Whether one of the question's cues starts with a stem, such as "saddle".
    pub(super) fn asks_about(&self, stem: &str) -> bool {
        self.subject.cues.iter().any(|cue| cue.starts_with(stem))
    }
}
