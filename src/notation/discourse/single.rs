//! Chooses the answer to a question that has one.

use super::{CONFLICT, Doubt, Mention, NO_CONCLUSION, Read, Reader, Same, Standing, WITHDRAWN};
use crate::notation::text::{Phrases, Span, Voice};

/// How a remark on an answer begins.
const REMARKS: &str = ", which|, the|, ie|, namely|, by|, from|, using|, with|, found|, same|( from|( by|by|from the";
/// In a longer sentence, something that nothing marks as the answer is working.
const MOST_PLAIN_WORDS: usize = 12;

impl Reader<'_> {
    /// The firmest mention stands, unless one that is as firm, or later, says something else.
    pub fn single<T: Same>(&self, mentions: Vec<Mention<T>>) -> Read<T> {
        self.single_mention(mentions).map(|mention| mention.item)
    }

    /// As [`Self::single`], with the place of the answer.
    pub fn single_mention<T: Same>(&self, mut mentions: Vec<Mention<T>>) -> Read<Mention<T>> {
        self.rate(&mut mentions);
        if let Some(first) = mentions.first_mut()
            && first.standing == Standing::Working
            && self.opens_passage(&first.span)
        {
            first.standing = Standing::Stated;
        }
        let (live, unasserted): (Vec<_>, Vec<_>) =
            mentions.into_iter().partition(|mention| mention.standing >= self.least_standing());
        if live.is_empty() {
            return Err(if unasserted.is_empty() || self.context.shared { Doubt::Absent } else { NO_CONCLUSION });
        }
        let live = self.after_last_correction(live);
        let chosen = live.iter().max_by_key(|mention| mention.standing).ok_or(WITHDRAWN)?;
        self.cite(&chosen.span);
        self.check_sole_answer(chosen, &live, &unasserted)?;
        self.commitment(chosen.span.start, chosen.span.end - 1, chosen.standing)?;
        Ok(finest(chosen, &live))
    }

    pub fn ends_passage(&self, at: usize) -> bool {
        self.text.sentences.last().is_some_and(|last| last.span.contains(&at))
    }

    /// As "Two, the ones above": the answer, then a remark.
    fn opens_passage(&self, span: &Span) -> bool {
        let is_preface =
            |at: usize| !self.tokens[at].is_alphanumeric() || self.text.clause(at).voice == Voice::Question;
        !self.context.shared && (0..span.start).all(is_preface) && self.sentence_after(span).starts(REMARKS).is_some()
    }

    /// Drops what the student takes back. There must be some mention.
    fn after_last_correction<T>(&self, mut live: Vec<Mention<T>>) -> Vec<Mention<T>> {
        let (first, last) = (&live[0].span, &live[live.len() - 1].span);
        self.cite(last);
        if let Some(correction) = self.last_correction(first.start, last.start) {
            live.retain(|mention| mention.span.start > correction);
        }
        live
    }

    /// Refuses an answer that another mention contests or denies, or that may be only a step of the working.
    fn check_sole_answer<T: Same>(
        &self,
        chosen: &Mention<T>,
        live: &[Mention<T>],
        unasserted: &[Mention<T>],
    ) -> Read<()> {
        if live.iter().any(|other| !other.item.same(&chosen.item) && self.contests(other, chosen)) {
            return Err(if chosen.standing < Standing::Stated { NO_CONCLUSION } else { CONFLICT });
        }
        let may_be_denied = chosen.standing < Standing::Bold && !self.context.shared;
        if may_be_denied && unasserted.iter().any(|other| self.takes_back(other, chosen)) {
            return Err(WITHDRAWN);
        }
        let is_other_before =
            |other: &Mention<T>| other.span.start < chosen.span.start && !other.item.same(&chosen.item);
        if chosen.standing == Standing::Working
            && (!self.is_short_reply(chosen.span.start) || unasserted.iter().any(is_other_before))
        {
            return Err(NO_CONCLUSION);
        }
        Ok(())
    }

    /// Whether a mention of something else puts the chosen one in doubt.
    fn contests<T>(&self, other: &Mention<T>, chosen: &Mention<T>) -> bool {
        let (top, at) = (chosen.standing, other.span.start);
        let is_beside = self.text.same_clause(at, chosen.span.start);
        let between = other.span.end.min(chosen.span.end)..at.max(chosen.span.start);
        if is_beside && self.tokens.get(between).is_some_and(|between| between.has("or")) {
            return true;
        }
        if at <= chosen.span.start {
            let is_revised = || top >= Standing::Stated && self.thinks_again(other.span.end..chosen.span.start);
            // Working may conclude many things on its way to the last line.
            let is_passed = top == Standing::Concluded && !is_beside && self.ends_passage(chosen.span.start);
            return other.standing == top && !is_passed && !is_revised();
        }
        match other.standing {
            Standing::Stated | Standing::Bold | Standing::Final => true,
            Standing::Concluded => top < Standing::Bold,
            _ => top < Standing::Stated && !self.is_bound(at),
        }
    }

    /// As 2 and 4 in "so 3, which lies between 2 and 4".
    fn is_bound(&self, at: usize) -> bool {
        self.text.clause(at).relative && self.clause_before(at).has("between")
    }

    /// As a later "it is not 3".
    fn takes_back<T: Same>(&self, other: &Mention<T>, chosen: &Mention<T>) -> bool {
        let clause = self.text.clause(other.span.start);
        let is_denial = clause.negated && clause.voice == Voice::Main;
        is_denial && other.span.start > chosen.span.start && other.item.same(&chosen.item)
    }

    /// As "It comes out at 3": a sentence or two that do no more than present the answer.
    fn is_short_reply(&self, at: usize) -> bool {
        self.text.sentences.len() <= 2
            && self.sentence(at).iter().filter(|token| token.is_word()).count() <= MOST_PLAIN_WORDS
            && self.is_plainly_offered(at)
    }
}

/// The chosen mention, with the least rounded value that the student gives for it outside the working.
fn finest<T: Same>(chosen: &Mention<T>, live: &[Mention<T>]) -> Mention<T> {
    let least = chosen.standing.min(Standing::Concluded);
    let agreeing = live.iter().filter(|other| other.standing >= least && other.item.same(&chosen.item));
    let finest = agreeing.min_by_key(|other| other.item.roughness()).unwrap_or(chosen);
    Mention { item: finest.item.clone(), ..chosen.clone() }
}
