//! Settles each mention's standing from its clause, its emphasis and what else its sentence holds.

use super::{Mention, Reader, Standing};
use crate::notation::text::{Phrases, Span, Voice};

const ANSWER_MARKS: &str = "ans|answer :|answer =|answer is|answers :|answer ->|answer -|final answer|final :|\
    conclusion :|go with|going with|settle* on|i will put|i will say";

impl Reader<'_> {
    /// A mention below this standing is no candidate for the answer.
    pub(super) fn least_standing(&self) -> Standing {
        if self.context.shared { Standing::Stated } else { Standing::Working }
    }

    /// Puts the mentions in the passage's order, and gives each its standing.
    pub fn rate<T>(&self, mentions: &mut [Mention<T>]) {
        mentions.sort_by_key(|mention| mention.span.start);
        let mut covered = vec![false; self.tokens.len()];
        mentions.iter().for_each(|mention| covered[mention.span.clone()].fill(true));
        let sentence = |mention: &Mention<T>| self.text.sentence_span(mention.span.start);
        let mut bare_sentences = Vec::new();
        for together in mentions.chunk_by_mut(|one, next| sentence(one) == sentence(next)) {
            let is_bare = self.is_bare(sentence(&together[0]), &covered);
            for mention in together {
                mention.standing = self.standing(mention, is_bare);
                let is_listed = is_bare && mention.standing > Standing::Unasserted;
                bare_sentences.push(self.text.clause(mention.span.start).sentence.filter(|_| is_listed));
            }
        }
        level_lists(mentions, &bare_sentences);
        self.level_likened(mentions);
    }

    /// In "X is an equilibrium, and so is Y", Y is stated as X is.
    fn level_likened<T>(&self, mentions: &mut [Mention<T>]) {
        for next in 1..mentions.len() {
            let (one, at) = (&mentions[next - 1], mentions[next].span.start);
            let is_likened = one.standing == Standing::Stated
                && self.text.sentence_span(at).contains(&one.span.start)
                && self.sentence_before(at).ends("and so is|and so are")
                && self.sentence_after(&mentions[next].span).iter().all(|token| !token.is_word());
            if is_likened && mentions[next].standing > Standing::Unasserted {
                mentions[next].standing = mentions[next].standing.max(Standing::Stated);
            }
        }
    }

    fn standing<T>(&self, mention: &Mention<T>, is_bare: bool) -> Standing {
        let at = mention.span.start;
        if !self.is_mention_asserted(mention) || self.has_tentative_lead(at) {
            Standing::Unasserted
        } else if self.context.shared && mention.standing < Standing::Stated {
            Standing::Working
        } else if self.is_in_box(&mention.span) || self.is_marked_as_answer(mention, is_bare) {
            Standing::Final
        } else if self.is_in_bold(&mention.span) {
            Standing::Bold
        } else if is_bare && self.stands_apart(at) {
            Standing::Stated
        } else if self.text.clause(at).concludes {
            mention.standing.max(Standing::Concluded)
        } else {
            mention.standing
        }
    }

    fn is_mention_asserted<T>(&self, mention: &Mention<T>) -> bool {
        let (span, clause) = (&mention.span, self.text.clause(mention.span.start));
        match clause.voice {
            Voice::Question | Voice::Tentative => false,
            _ if mention.as_worded || self.is_in_box(span) => true,
            _ if clause.negated => false,
            Voice::Main => true,
            // Here it counts only if bold type sets it off from the rest of its sentence.
            Voice::Reason | Voice::Condition | Voice::Aside => {
                self.is_in_bold(span) && !self.sentence(span.start).iter().all(|token| token.bold)
            }
        }
    }

    /// As in a list under "Candidates:".
    fn has_tentative_lead(&self, at: usize) -> bool {
        self.text.lead_span(at).next_back().is_some_and(|last| self.text.clause(last).voice == Voice::Tentative)
    }

    fn is_in_box(&self, span: &Span) -> bool {
        self.tokens[span.clone()].iter().any(|token| token.boxed)
    }

    /// Bold type in a table does not count, as it is used for headings and best responses.
    fn is_in_bold(&self, span: &Span) -> bool {
        self.tokens[span.clone()].iter().any(|token| token.bold) && self.text.clause(span.start).sentence.is_some()
    }

    /// "Final answer: 3", or a bare "3" under the line "Answer:".
    fn is_marked_as_answer<T>(&self, mention: &Mention<T>, is_bare: bool) -> bool {
        let at = mention.span.start;
        if !self.sentence_before(at).has(ANSWER_MARKS) {
            return is_bare && self.tokens[self.text.lead_span(at)].has(ANSWER_MARKS);
        }
        is_bare || mention.standing >= Standing::Stated || self.clause_before(at).has(ANSWER_MARKS)
    }

    /// Whether a bare line stands outside the working: first, last or before nothing but prose, or in a passage with
    /// no equations and no prose after it.
    fn stands_apart(&self, at: usize) -> bool {
        let Some(number) = self.text.clause(at).sentence else { return false };
        let is_prose = |sentence: Span| {
            self.tokens[sentence].iter().filter(|token| token.is_word() && token.text.len() > 2).count() > 2
        };
        let later = || self.sentences().skip(number + 1);
        let has_equations = || self.sentences().any(|sentence| self.tokens[sentence].has("="));
        number == 0 || later().all(is_prose) || !(later().any(is_prose) || has_equations())
    }
}

/// Bare lines that follow one another are one list, and stand or fall together. `bare_sentences` holds the number of
/// each mention's sentence, if that is bare.
fn level_lists<T>(mentions: &mut [Mention<T>], bare_sentences: &[Option<usize>]) {
    let mut start = 0;
    for run in bare_sentences.chunk_by(|one, next| one.zip(*next).is_some_and(|(one, next)| next <= one + 1)) {
        let list = &mut mentions[start..start + run.len()];
        start += run.len();
        if list.iter().any(|mention| mention.standing >= Standing::Stated) {
            list.iter_mut().for_each(|mention| mention.standing = mention.standing.max(Standing::Stated));
        }
    }
}
