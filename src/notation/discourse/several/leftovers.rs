//! Makes sure that nothing outside the list that was read could be one more member, or could take one away.

use super::{ADDING, ADDITIONS, EXCLUSIVE, Entry, Offer};
use crate::notation::discourse::{CONFLICT, PARTLY_READ, Read, Reader, Same, Standing};
use crate::notation::math::number_word;
use crate::notation::names::Slot;
use crate::notation::text::{Phrases, Span, Token, Voice};

const REJECTIONS: &str = "is not|are not|not a|not an|not one|not ne|fail*|no good|not work|so no|so not|- no|: no|\
    -> no|nope|✗|✘|reject*|not stable|not dominated";
/// What may stand between a count and the thing counted.
const KINDS: &str = "pure strategy|pure|mixed|nash|winning|extreme|different|distinct";
const TOTALS: &str = "of them|in total|in all|altogether|total";
/// These pick among the members that were just listed.
const PICKS: &str = "the latter|the former|the first|the second|the third|the last|one of them|one of these|\
    one of which|one of those|the other";
/// These describe a member by another one.
const DERIVING: &str = "the opposite|the reverse|reversed|swapped|vice versa|doing the same|does the same|same argument|\
    same logic|same reasoning|a second one|another one";
const CONTRASTS: &str = "but|however|though|although|not|no|fail*";

/// After "the second", these show that no member is meant.
const OTHER_THINGS: &str = "row|column|player*|firm*|mover|pile*|heap*|round|step|stage|node|part|time|payoff|number";

fn has_pick(tokens: &[Token]) -> bool {
    let picks = |rest: &[Token]| rest.starts(PICKS).is_some_and(|length| rest[length..].starts(OTHER_THINGS).is_none());
    (0..tokens.len()).any(|at| picks(&tokens[at..]))
}

impl Reader<'_> {
    /// `taken` holds the span of every member that was mentioned, and `loose` the tokens that were not understood.
    pub(super) fn check_leftovers<T: Same>(
        &self,
        offer: &Offer<T>,
        all: &[Entry<T>],
        taken: &[Span],
        loose: &[usize],
    ) -> Read<()> {
        if offer.entries.iter().any(|entry| entry.item.is_some() && self.has_unread_neighbour(&entry.span, taken)) {
            return Err(PARTLY_READ);
        }
        for other in all {
            if self.contradicts_offer(other, offer) {
                return Err(CONFLICT);
            }
            if self.may_be_missed_member(other, offer) {
                return Err(PARTLY_READ);
            }
        }
        let is_short = self.subject.all && self.promised_count(offer) > offer.items.len();
        if is_short || self.may_be_narrowed(offer) || self.adds_by_description(offer) {
            return Err(PARTLY_READ);
        }
        if loose.iter().any(|&at| !self.is_accounted_for(&(at..at + 1), offer, offer.closing)) {
            return Err(PARTLY_READ);
        }
        Ok(())
    }

    /// As "X and Y are stable, but only the second is subgame perfect".
    fn may_be_narrowed<T: Same>(&self, offer: &Offer<T>) -> bool {
        let last = offer.last_entry();
        let picks = |sentence: Span| {
            let rest = &self.tokens[sentence.start.max(last.end)..sentence.end];
            has_pick(rest) && (!self.subject.all || [EXCLUSIVE, CONTRASTS, offer.cues].iter().any(|own| rest.has(own)))
        };
        offer.items.len() > 1 && self.sentences_from(last.end).any(picks)
    }

    /// As "and so is mutual cooperation", or "there is a second one with the roles reversed".
    fn adds_by_description<T: Same>(&self, offer: &Offer<T>) -> bool {
        let starts = || offer.entries.iter().map(|entry| entry.span.start);
        let adds = |at: usize, sentence: &Span| {
            let rest = &self.tokens[at..sentence.end];
            let is_named_after = || starts().any(|own| (at..sentence.end).contains(&own));
            let is_named_beside = || starts().any(|own| self.text.same_clause(own, at));
            // "X has no deviation, and so is an equilibrium" adds nothing.
            let is_adding = rest.starts(ADDING).is_some_and(|length| !rest[length..].has(offer.cues));
            (is_adding || (rest.starts(DERIVING).is_some() && !is_named_beside()))
                && self.text.clause(at).asserts()
                && !is_named_after()
        };
        let last = offer.last_entry().end;
        !offer.items.is_empty()
            && self
                .sentences_from(last)
                .any(|sentence| (last.max(sentence.start)..sentence.end).any(|at| adds(at, &sentence)))
    }

    /// The sentences that may go on with an answer which ends before a token.
    fn sentences_from(&self, at: usize) -> impl Iterator<Item = Span> {
        let later = self.sentences().filter(move |sentence| sentence.end > at);
        later.take(if self.context.shared { 2 } else { usize::MAX })
    }

    /// Whether a member is listed next to something short that is no member, as in `TL, XY`.
    fn has_unread_neighbour(&self, member: &Span, taken: &[Span]) -> bool {
        let sentence = self.text.sentence_span(member.start);
        let is_unread = |at: usize| {
            let last = at + self.tokens[at].reach;
            self.looks_like_list_item(at, &sentence)
                && self.text.same_clause(at, member.start)
                && !taken.iter().any(|own| own.start <= last && at < own.end)
        };
        let next = self.sentence_after(member).starts(", and|,|and").map(|join| member.end + join);
        let follows_short_word = matches!(self.sentence_before(member.start), [first, join]
            if join.is(",|and") && first.text.len() <= 3 && !first.is("yes|so|no|ok"));
        next.is_some_and(|at| at < sentence.end && is_unread(at)) || (follows_short_word && is_unread(sentence.start))
    }

    /// Something in brackets, or a word with a capital that is no player, which stands alone between commas.
    fn looks_like_list_item(&self, at: usize, sentence: &Span) -> bool {
        let token = &self.tokens[at];
        let is_unknown_name = token.is_word() && token.has_capital() && self.names.player_at(at, Slot::Prose).is_none();
        let next = self.tokens[..sentence.end].get(at + token.reach + 1);
        (is_unknown_name || token.reach > 0) && next.is_none_or(|next| next.is(",|.|;|and|}|]"))
    }

    /// Whether an entry after the list states something else, or takes a member back, as "X is not an equilibrium".
    fn contradicts_offer<T: Same>(&self, other: &Entry<T>, offer: &Offer<T>) -> bool {
        let at = other.span.start;
        if at <= offer.last_token() {
            return false;
        }
        match &other.item {
            None => other.standing >= Standing::Stated && !offer.items.is_empty(),
            Some(item) if !offer.lists(item) => other.standing >= Standing::Stated,
            Some(_) => {
                other.standing == Standing::Unasserted
                    && self.text.clause(at).voice == Voice::Main
                    && self.sentence_after(&other.span).starts("is not|are not").is_some()
                    && self.clause(at).has(offer.cues)
            }
        }
    }

    fn may_be_missed_member<T: Same>(&self, other: &Entry<T>, offer: &Offer<T>) -> bool {
        let Some(item) = other.item.as_ref().filter(|item| !offer.lists(item)) else { return false };
        // A closing list of mixed equilibria says nothing of the pure ones.
        let is_other_kind = !offer.items.is_empty() && offer.items.iter().all(|own| own.kind() != item.kind());
        let is_apart = T::KINDS_ADD && self.subject.all && is_other_kind;
        !self.is_accounted_for(&other.span, offer, offer.closing.filter(|_| !is_apart))
    }

    /// Whether something that is not in the answer can safely be taken for working, or for a rejected candidate.
    fn is_accounted_for<T: Same>(&self, span: &Span, offer: &Offer<T>, closing: Option<usize>) -> bool {
        let (at, clause) = (span.start, self.text.clause(span.start));
        let is_in_table = clause.sentence.is_none();
        if !is_in_table && offer.entries.iter().any(|entry| self.text.same_clause(entry.span.start, at)) {
            return false;
        }
        let is_remark = matches!(clause.voice, Voice::Reason | Voice::Aside | Voice::Question);
        if is_remark || self.is_rejected_candidate(span) || self.is_premise_of(at, offer) {
            return true;
        }
        let is_joined_to = |next: &Span| {
            self.tokens.get(span.end..next.start).is_some_and(|gap| gap.starts(", or|, and") == Some(gap.len()))
        };
        if offer.entries.iter().any(|entry| is_joined_to(&entry.span)) {
            return false;
        }
        let is_after_closing = closing.is_none_or(|closing| at >= closing);
        let may_add = closing.is_none() || self.sentence(at).has(ADDITIONS);
        if self.context.shared {
            return !self.may_continue_offer(at, offer, may_add);
        }
        is_in_table || clause.voice == Voice::Condition || !(is_after_closing && may_add)
    }

    /// "X is not stable", "rather than X" or "at X, Ann would deviate".
    fn is_rejected_candidate(&self, span: &Span) -> bool {
        let (at, sentence) = (span.start, self.sentence(span.start));
        self.sentence_after(span).has(REJECTIONS)
            || (self.text.clause(at).negated && self.clause_before(at).ends("not|than|of|nor"))
            || (sentence.has("deviat*|switch*") && !sentence.has("no|not|nobody|neither|none|never|nor"))
    }

    /// As X in "X is dominated, so Y is the equilibrium".
    fn is_premise_of<T>(&self, at: usize, offer: &Offer<T>) -> bool {
        let sentence = self.text.clause(at).sentence;
        let later = offer.entries.iter().filter(|entry| entry.span.start > at);
        later.map(|entry| self.text.clause(entry.span.start)).any(|own| own.concludes && own.sentence == sentence)
    }

    /// In a shared passage, only what comes just after the list can belong to it. The rest answers other questions.
    fn may_continue_offer<T: Same>(&self, at: usize, offer: &Offer<T>, may_add: bool) -> bool {
        let last = offer.last_entry().start;
        let (clause, last_sentence) = (self.text.clause(at), self.text.clause(last).sentence);
        if offer.items.is_empty() {
            return clause.sentence == last_sentence;
        }
        let is_near = clause.sentence.zip(last_sentence).is_some_and(|(own, last)| own == last || own == last + 1);
        may_add && is_near && at > last && clause.voice == Voice::Main
    }

    /// The most members that the student says there are.
    fn promised_count<T: Same>(&self, offer: &Offer<T>) -> usize {
        let span = if self.context.shared {
            self.text.sentence_span(offer.first_token()).start..self.text.sentence_span(offer.last_token()).end
        } else {
            0..self.tokens.len()
        };
        span.filter_map(|at| self.count_promised_at(at, offer.cues)).max().unwrap_or(0)
    }

    /// "Three pure equilibria" or "there are 3 in all".
    fn count_promised_at(&self, at: usize, cues: &str) -> Option<usize> {
        let (token, after) = (&self.tokens[at], &self.tokens[at + 1..]);
        let count = token.whole().or_else(|| u64::try_from(number_word(&self.tokens[at..])?.0.numerator()).ok())?;
        let kind = after.starts(KINDS).unwrap_or(0);
        let is_counted = after[kind..].starts(cues).is_some() || after.starts(TOTALS).is_some();
        let before = self.sentence_before(at);
        let is_announced =
            !token.is_number() || before.is_empty() || before.ends("are|has|have|find|found|get|the|exactly");
        usize::try_from(count).ok().filter(|_| is_counted && is_announced && self.text.clause(at).asserts())
    }
}
