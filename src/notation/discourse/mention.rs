//! A possible answer in a passage, and how firmly the student puts it forward.

use crate::notation::text::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// Denied, supposed, or given as a reason.
    Unasserted,
    Working,
    /// It follows "so", or ends the working.
    Concluded,
    /// Its sentence says what it answers, or holds nothing else.
    Stated,
    Bold,
    /// Boxed, or marked as the answer.
    Final,
}

#[derive(Debug, Clone)]
pub(crate) struct Mention<T> {
    pub item: T,
    pub span: Span,
    /// What the words around it show. `Reader::rate` adds what the passage as a whole shows.
    pub standing: Standing,
    /// Its own wording has taken any "not" or "if" into account.
    pub as_worded: bool,
}

impl<T> Mention<T> {
    /// `cued` says that its sentence tells which question it answers.
    pub fn new(item: T, span: Span, cued: bool) -> Self {
        Self { item, span, standing: if cued { Standing::Stated } else { Standing::Working }, as_worded: false }
    }

    pub fn taken_as_worded(self) -> Self {
        Self { as_worded: true, ..self }
    }

    pub fn at_least(self, standing: Standing) -> Self {
        Self { standing: self.standing.max(standing), ..self }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Mention<U> {
        Mention { item: change(self.item), span: self.span, standing: self.standing, as_worded: self.as_worded }
    }
}
