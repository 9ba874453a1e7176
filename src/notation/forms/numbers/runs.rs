//! Numbers that are listed one after another.

use crate::notation::Number;
use crate::notation::discourse::Reader;
use crate::notation::math::number_run;
use crate::notation::text::Span;

impl Reader<'_> {
    /// Each run of two or more numbers in a sentence that is not the argument of some function.
    pub fn number_runs(&self, sentence: Span) -> Vec<(Vec<Number>, Span)> {
        let (mut found, mut at) = (Vec::new(), sentence.start);
        while at < sentence.end {
            let token = &self.tokens[at];
            if token.reach > 0 && (self.opens_arguments(at) || self.follows(at, "min|max|mex|∩|∈|in")) {
                at = self.group_at(at).end;
            } else if (token.reach > 0 && !token.is("⟮")) || self.follows(at, "+|*|/|^") {
                at += 1;
            } else {
                let (numbers, end) = number_run(self.tokens, at, sentence.end);
                found.extend((numbers.len() > 1).then_some((numbers, at..end)));
                at = end.max(at + 1);
            }
        }
        found
    }
}
