//! Answers that are words: free text, yes or no, and names from a list.

use super::findings::Findings;
use super::scan::has_only_words;
use crate::notation::discourse::{Doubt, Mention, Read, Reader};
use crate::notation::names::{Slot, Vocabulary, only};
use crate::notation::text::{Phrases, Span, Voice};

const BEFORE_REPLY: &str = "so|thus|hence|therefore|ans|answer|final|the|is";

impl Reader<'_> {
    pub(super) fn free_text(&self) -> Read<String> {
        if self.context.shared {
            return Err(Doubt::Absent);
        }
        Ok(self.tokens.iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join(" "))
    }

    pub(super) fn yes_or_no(&self) -> Read<bool> {
        let clauses = self.text.clauses.iter().filter(|clause| clause.voice == Voice::Main && !clause.span.is_empty());
        let mentions = clauses.filter_map(|clause| {
            self.reply_in(clause.span.clone()).or_else(|| self.verdict_in(clause.span.clone(), clause.negated))
        });
        self.single(mentions.map(Mention::taken_as_worded).collect())
    }

    /// As "Yes, it is" or "so the answer is no", but not "no player gains".
    fn reply_in(&self, clause: Span) -> Option<Mention<bool>> {
        let at = clause.clone().find(|&at| self.tokens[at].is_word() && !self.tokens[at].is(BEFORE_REPLY))?;
        let next = self.tokens[at + 1..clause.end].first();
        let stands_alone = next.is_none_or(|next| !next.is_word() || next.is("it|this|because|since"));
        let word = &self.tokens[at];
        (word.is("yes|no|true|false") && stands_alone)
            .then(|| Mention::new(word.is("yes|true"), at..at + 1, !self.context.shared))
    }

    /// As "it is not an equilibrium", or only "it is".
    fn verdict_in(&self, clause: Span, negated: bool) -> Option<Mention<bool>> {
        let own = &self.tokens[clause.clone()];
        let is_plain = match own.find(&self.cues).filter(|&cue| own[..cue].has("is|not|forms|it")) {
            Some(cue) => own[..cue].iter().filter(|word| word.is("not|no|never|fails")).count() == usize::from(negated),
            None => !self.context.shared && has_only_words(own, "it|is|not|so|one") && own.has("it is"),
        };
        is_plain.then(|| Mention::new(!negated, clause, true))
    }

    pub(super) fn listed_names(&self, candidates: &[String]) -> Read<Vec<usize>> {
        let (words, mut found) = (Vocabulary::new(candidates), Findings::new());
        for sentence in self.sentences() {
            let mut at = sentence.start;
            while at < sentence.end {
                at = self.take_candidate(at..sentence.end, &words, &mut found);
            }
        }
        self.several(found.listing(&self.cues, ""))
    }

    /// Notes the name at the start of a span, if there is one, and says where to go on.
    fn take_candidate(&self, span: Span, words: &Vocabulary, found: &mut Findings<usize>) -> usize {
        let (at, first) = (span.start, &self.tokens[span.start]);
        let is_item = self.sentence_before(at).last().is_none_or(|last| last.is(",|;|:|{|(|and"));
        let find = |slot| words.at(&self.tokens[..at], &self.tokens[span.clone()], slot, &|_| true);
        let named = find(Slot::Prose).or_else(|| find(Slot::Expected).filter(|_| is_item && !first.is_word()));
        let Some((fitting, length)) = named else {
            if is_item && first.is_word() && !first.is("and") && !found.members.is_empty() {
                found.loose.push(at);
            }
            return at + 1;
        };
        match only(fitting) {
            Some(index) => found.members.push(Mention::new(index, at..at + length, self.is_under(at, &self.cues))),
            None => found.loose.push(at),
        }
        at + length
    }
}
