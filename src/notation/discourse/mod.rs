//! Decides which of the things that a passage mentions is its answer.
//!
//! Each `mention` gets its standing in `rating`. Then `single` chooses one answer, or `several` a set, with regard to
//! any `denial` and to the `markers` of a correction or a hedge.

mod denial;
mod markers;
mod mention;
mod plainness;
mod rating;
mod same;
mod several;
mod single;

use std::cell::RefCell;

pub(crate) use mention::{Mention, Standing};
pub(crate) use same::Same;
pub(crate) use several::{ADDING, Listing};

use super::names::Names;
use super::text::{Clause, Passage, Phrases, Span, Token};
use super::{Claim, Subject, Writing};
use crate::games::shape::Shape;

/// Why a passage gave no claim.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Nothing in it has the form of an answer.
    Absent,
    Unclear(&'static str),
}

pub(crate) type Read<T> = Result<T, Doubt>;

pub(crate) const CONFLICT: Doubt = Doubt::Unclear("it gives different answers and marks none of them as final");
pub(crate) const PARTLY_READ: Doubt = Doubt::Unclear("part of it could not be read");
pub(crate) const NO_CONCLUSION: Doubt = Doubt::Unclear("there is working, but no clear conclusion");
pub(crate) const WHOSE: Doubt = Doubt::Unclear("it is not clear which player is meant");
const WITHDRAWN: Doubt = Doubt::Unclear("it takes the answer back and gives no clear new one");

/// What is known of a passage beyond its own words.
#[derive(Default, Clone, Copy)]
pub(crate) struct Context<'a> {
    /// The other questions that the passage may answer. If there are any, only a sentence that says which
    /// question it answers counts.
    pub rivals: &'a [&'a Subject],
    /// Whether the passage is not known to answer this question at all.
    pub shared: bool,
    /// The student's earlier text on the same problem, where letters may be defined.
    pub surroundings: Option<&'a Writing<'a>>,
    /// What the student claimed in the problem's earlier questions.
    pub earlier: &'a [(&'a Subject, Claim)],
    /// The problem's statement, which students often copy.
    pub statement: &'a str,
}

/// One passage, being read for one question.
pub(crate) struct Reader<'a> {
    pub text: &'a Passage,
    pub tokens: &'a [Token],
    pub subject: &'a Subject,
    pub shape: &'a Shape,
    pub names: Names<'a>,
    pub context: Context<'a>,
    /// The subject's cues, as [`Phrases`] takes them.
    pub cues: String,
    evidence: RefCell<Option<Span>>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a Passage, subject: &'a Subject, context: Context<'a>) -> Self {
        let (tokens, shape) = (&text.tokens[..], &*subject.shape);
        let cues = subject.cues.join("|").replace('-', " - ");
        Self {
            text,
            tokens,
            subject,
            shape,
            names: Names::new(shape, tokens),
            context,
            cues,
            evidence: RefCell::default(),
        }
    }

    /// The sentences and tables that the reading rests on.
    pub fn evidence(&self) -> Option<Span> {
        self.evidence.borrow().clone()
    }

    /// Adds the sentences around a span to the evidence.
    pub fn cite(&self, span: &Span) {
        let start = self.text.sentence_span(span.start).start;
        let end = self.text.sentence_span(span.end.saturating_sub(1)).end;
        let mut evidence = self.evidence.borrow_mut();
        *evidence = Some(evidence.as_ref().map_or(start..end, |old| old.start.min(start)..old.end.max(end)));
    }

    /// Runs a reading that may only be a step, without citing what it rests on.
    pub fn quietly<T>(&self, read: impl FnOnce() -> T) -> T {
        let before = self.evidence();
        let result = read();
        self.evidence.replace(before);
        result
    }

    pub fn sentences(&self) -> impl DoubleEndedIterator<Item = Span> + use<'a> {
        self.text.sentences.iter().map(|sentence| sentence.span.clone())
    }

    /// The tokens of the sentence around a token.
    pub fn sentence(&self, at: usize) -> &'a [Token] {
        &self.tokens[self.text.sentence_span(at)]
    }

    pub fn clause(&self, at: usize) -> &'a [Token] {
        &self.tokens[self.text.clause(at).span.clone()]
    }

    /// The tokens of a token's clause that come before it.
    pub fn clause_before(&self, at: usize) -> &'a [Token] {
        let clause = &self.text.clause(at).span;
        if clause.is_empty() { &[] } else { &self.tokens[clause.start.min(at)..at] }
    }

    pub fn sentence_before(&self, at: usize) -> &'a [Token] {
        &self.tokens[self.text.sentence_span(at).start.min(at)..at]
    }

    /// The tokens between a span and the end of its sentence.
    pub fn sentence_after(&self, span: &Span) -> &'a [Token] {
        &self.tokens[span.end..self.text.sentence_span(span.start).end.max(span.end)]
    }

    /// Whether one of the phrases governs a token: in its clause, in the clause that a "where" hangs on, or in the
    /// line that introduces it.
    pub fn is_under(&self, at: usize, phrases: &str) -> bool {
        let mut chain = std::iter::successors(Some(self.text.clause(at)), |clause| self.governing_clause(clause));
        if chain.any(|clause| self.tokens[clause.span.clone()].has(phrases)) {
            return true;
        }
        let lead = self.text.lead_span(at);
        !lead.is_empty() && self.tokens[lead.clone()].has(phrases) && self.text.clause(lead.end - 1).asserts()
    }

    /// The clause that one opening with "which", "while" or a semicolon hangs on, unless that is a denial.
    fn governing_clause(&self, clause: &Clause) -> Option<&'a Clause> {
        let hangs = clause.relative || self.tokens[clause.span.clone()].starts(";|while|whereas").is_some();
        let previous = self.text.clause(clause.span.start.checked_sub(1)?);
        (hangs && previous.sentence == clause.sentence && !previous.negated).then_some(previous)
    }
}
