//! Gathers the members of a set from a passage.
//!
//! `choice` picks the mentions that are offered as the answer, and `leftovers` makes sure that no member is missed.

mod choice;
mod leftovers;

use super::{CONFLICT, Doubt, Mention, NO_CONCLUSION, Read, Reader, Same, Standing, WITHDRAWN};
use crate::notation::text::{Phrases, Span};

/// A sentence with one of these adds to a list, and so does not give all of it.
const ADDITIONS: &str =
    "also|too|another|as well|plus|similarly|likewise|same|other|second one|in addition|finally|so is|so does|so are";
/// These add whatever follows them to a list.
pub(crate) const ADDING: &str = "so is|so are|so does|so do|same goes for|same holds for|same is true|same applies|\
    same for|also the one|and the one|plus the one";
const EXCLUSIVE: &str = "only|just|exactly|unique|sole";

/// All that a passage says about a set.
pub(crate) struct Listing<'a, T> {
    pub members: Vec<Mention<T>>,
    /// Tokens that seem to be part of a member but were not understood.
    pub loose: Vec<usize>,
    /// The words that say which question a sentence answers.
    pub cues: &'a str,
    /// Words that make "there are none" speak of some other kind only.
    pub limits: &'a str,
}

/// The mention of a member. With no item, it says that there are none.
type Entry<T> = Mention<Option<T>>;

/// What a student offers as the answer.
struct Offer<'a, T> {
    /// In the passage's order, and never empty.
    entries: Vec<&'a Entry<T>>,
    /// The distinct members.
    items: Vec<T>,
    /// Where the last entry stands whose sentence presents the whole list.
    closing: Option<usize>,
    cues: &'a str,
}

impl<T: Same> Offer<'_, T> {
    fn first_token(&self) -> usize {
        self.entries[0].span.start
    }

    fn last_entry(&self) -> &Span {
        &self.entries[self.entries.len() - 1].span
    }

    fn last_token(&self) -> usize {
        self.last_entry().end - 1
    }

    fn lists(&self, item: &T) -> bool {
        self.items.iter().any(|own| own.same(item))
    }
}

impl Reader<'_> {
    /// The members that the student names, unless some are in doubt or may have been missed.
    pub fn several<T: Same>(&self, listing: Listing<T>) -> Read<Vec<T>> {
        let Listing { members, mut loose, cues, limits } = listing;
        let taken: Vec<Span> = members.iter().map(|member| member.span.clone()).collect();
        let mut all = self.with_denials(members, self.denials(cues, limits, &taken), limits);
        self.rate(&mut all);
        let mut live = all.iter().filter(|entry| entry.standing >= self.least_standing()).map(|entry| entry.span.start);
        let Some(first) = live.next() else {
            let is_absent = self.context.shared || (all.is_empty() && loose.is_empty());
            return Err(if is_absent { Doubt::Absent } else { NO_CONCLUSION });
        };
        let last = live.next_back().unwrap_or(first);
        self.cite(&(last..last + 1));
        let correction = self.last_correction(first, last);
        if let Some(correction) = correction {
            all.retain(|entry| entry.span.start > correction);
            loose.retain(|&at| at > correction);
        }
        let offer = self.offer_among(&all, cues, correction.is_some())?;
        self.check_leftovers(&offer, &all, &taken, &loose)?;
        let firmest = offer.entries.iter().map(|entry| entry.standing).fold(Standing::Working, Ord::max);
        self.commitment(offer.first_token(), offer.last_token(), firmest)?;
        Ok(offer.items)
    }

    /// The members, and each "there are none". One that is limited, as "Ann has none" is, counts only where nothing
    /// else is asserted.
    fn with_denials<T>(&self, members: Vec<Mention<T>>, denials: Vec<Mention<bool>>, limits: &str) -> Vec<Entry<T>> {
        let (whole, limited): (Vec<_>, Vec<_>) = denials.into_iter().partition(|denial| denial.item);
        let none = |denial: Mention<bool>| denial.map(|_| None);
        let mut all: Vec<_> = members.into_iter().map(|member| member.map(Some)).collect();
        all.extend(whole.into_iter().map(none));
        let is_asserted = |entry: &Entry<T>| entry.as_worded || self.text.clause(entry.span.start).asserts();
        if !self.context.shared && !all.iter().any(is_asserted) {
            let is_of_this_kind = |denial: &Mention<bool>| {
                let own = &self.tokens[denial.span.clone()];
                !own.has(limits) && !own.has("other|else|more|further")
            };
            all.extend(limited.into_iter().filter(is_of_this_kind).map(none));
        }
        all
    }

    fn offer_among<'a, T: Same>(&self, all: &'a [Entry<T>], cues: &'a str, is_corrected: bool) -> Read<Offer<'a, T>> {
        let entries = self.put_forward(all)?;
        entries.iter().for_each(|entry| self.cite(&entry.span));
        let closing = entries.iter().rfind(|entry| self.closes_list(entry, cues)).map(|entry| entry.span.start);
        // A correction that does not give the whole list again may mend only one member.
        if is_corrected && closing.is_none() && self.subject.all {
            return Err(WITHDRAWN);
        }
        let items = self.distinct_members(&entries);
        let says_none = entries.iter().any(|entry| entry.item.is_none());
        if (says_none && !items.is_empty()) || self.breaks_exclusive(&entries, &items) {
            return Err(CONFLICT);
        }
        Ok(Offer { entries, items, closing, cues })
    }

    /// Whether an entry's sentence presents the whole list, as "the equilibria are …" does.
    fn closes_list<T>(&self, entry: &Entry<T>, cues: &str) -> bool {
        if entry.standing > Standing::Stated || entry.item.is_none() {
            return true;
        }
        let at = entry.span.start;
        let is_announced = self.sentence_before(at).has(cues) || self.tokens[self.text.lead_span(at)].has(cues);
        let is_whole =
            is_announced || self.is_summing_up(at) || !self.sentence(at).has(cues) || self.clause(at).has(EXCLUSIVE);
        is_whole && !self.sentence_before(at).has(ADDITIONS)
    }

    /// A last sentence such as "Hence X and Y are equilibria".
    fn is_summing_up(&self, at: usize) -> bool {
        self.text.clause(at).concludes
            && self.ends_passage(at)
            && self.sentence_before(at).starts("therefore|thus|hence|so|in conclusion").is_some()
            && (self.clause(at).has("are") || !self.subject.all)
    }

    /// Each member once, in its finest rounding.
    fn distinct_members<T: Same>(&self, entries: &[&Entry<T>]) -> Vec<T> {
        let mut items: Vec<T> = Vec::new();
        for entry in entries {
            let Some(item) = &entry.item else { continue };
            // Two like roundings in one list may be two claims, but a later clause only repeats an earlier one.
            let is_later = !self.text.same_clause(entries[0].span.start, entry.span.start);
            let repeats =
                |own: &T| own == item || (own.same(item) && (is_later || own.roughness() != item.roughness()));
            match items.iter_mut().find(|own| repeats(own)) {
                Some(own) if item.roughness() < own.roughness() => *own = item.clone(),
                Some(_) => {}
                None => items.push(item.clone()),
            }
        }
        items
    }

    /// "The only one is X" cannot stand beside a Y of the same kind.
    fn breaks_exclusive<T: Same>(&self, entries: &[&Entry<T>], items: &[T]) -> bool {
        let Some(exclusive) = entries.iter().find(|entry| self.clause_before(entry.span.start).has(EXCLUSIVE)) else {
            return false;
        };
        let sentence = self.text.sentence_span(exclusive.span.start);
        let within = entries.iter().filter(|entry| sentence.contains(&entry.span.start));
        let named: Vec<&T> = within.filter_map(|entry| entry.item.as_ref()).collect();
        items
            .iter()
            .any(|item| named.iter().any(|own| own.kind() == item.kind()) && !named.iter().any(|own| own.same(item)))
    }
}
