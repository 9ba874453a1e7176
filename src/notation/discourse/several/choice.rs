//! Which mentions of a set's members the student offers as the answer.

use super::{EXCLUSIVE, Entry};
use crate::notation::discourse::{CONFLICT, NO_CONCLUSION, Read, Reader, Same, Standing, WITHDRAWN};
use crate::notation::text::{Phrases, Voice};

const JOINS: &str = "and|or|also|+|,|;|:|&|/|(|)|[|]|{|}";
/// The unknown words that may stand in a list's clause if the passage is little more than that list.
const MOST_WORDS_ALONE: usize = 5;
/// And if the list ends some working.
const MOST_WORDS_AFTER_WORKING: usize = 1;

impl Reader<'_> {
    /// The firmest entries, and those that add to them.
    pub(super) fn put_forward<'m, T: Same>(&self, all: &'m [Entry<T>]) -> Read<Vec<&'m Entry<T>>> {
        let top = all.iter().map(|entry| entry.standing).max().unwrap_or(Standing::Unasserted);
        let firmest: Vec<_> = all.iter().filter(|entry| entry.standing == top).collect();
        match top {
            Standing::Unasserted => Err(WITHDRAWN),
            _ if top >= Standing::Stated => self.with_other_statements(&firmest, all),
            _ if self.is_plain_list(&firmest, all) => Ok(firmest),
            _ => Err(NO_CONCLUSION),
        }
    }

    /// Whether entries that nothing marks as the answer are plainly so, as in "I get X and Y" or a closing "so X, Y".
    fn is_plain_list<T>(&self, firmest: &[&Entry<T>], all: &[Entry<T>]) -> bool {
        let (first, last) = (firmest[0], firmest[firmest.len() - 1].span.start);
        let is_alone = self.text.sentences.len() <= 2
            && all.len() == firmest.len()
            && all.iter().all(|entry| self.text.same_clause(entry.span.start, last));
        let is_conclusion =
            first.standing == Standing::Concluded && firmest.iter().all(|entry| self.ends_passage(entry.span.start));
        if self.context.shared || !(is_alone || is_conclusion) {
            return false;
        }
        let spans: Vec<_> = firmest.iter().map(|entry| &entry.span).collect();
        self.other_words(last, &spans) <= if is_alone { MOST_WORDS_ALONE } else { MOST_WORDS_AFTER_WORKING }
            && self.are_one_list(firmest)
            && !self.tokens.has("no|nope|none|neither")
            && self.is_plainly_offered(first.span.start)
    }

    /// Whether nothing but "and", marks and remarks stands between the entries.
    fn are_one_list<T>(&self, entries: &[&Entry<T>]) -> bool {
        let is_join = |at: usize| self.tokens[at].is(JOINS) || self.text.clause(at).voice == Voice::Aside;
        entries.windows(2).all(|pair| (pair[0].span.end..pair[1].span.start).all(is_join))
    }

    /// A statement that is less firm still counts if it shares a clause with a firmest one, or if it gives members of
    /// a kind that adds to theirs.
    fn with_other_statements<'m, T: Same>(
        &self,
        firmest: &[&Entry<T>],
        all: &'m [Entry<T>],
    ) -> Read<Vec<&'m Entry<T>>> {
        let top = firmest[0].standing;
        let is_exclusive = firmest.iter().any(|entry| self.clause(entry.span.start).has(EXCLUSIVE));
        let kinds: Vec<_> = firmest.iter().filter_map(|entry| entry.item.as_ref().map(Same::kind)).collect();
        let is_beside = |at: usize| firmest.iter().any(|own| self.text.same_clause(own.span.start, at));
        let mut chosen = Vec::new();
        for entry in all.iter().filter(|entry| entry.standing >= Standing::Stated) {
            let addition = entry.item.as_ref().filter(|_| !is_exclusive);
            let is_other_kind = addition.is_some_and(|item| !kinds.is_empty() && !kinds.contains(&item.kind()));
            // Bold type may be only emphasis, so it does not overrule a member that is stated without it.
            let is_left_plain =
                || top == Standing::Bold && addition.is_some() && !firmest.iter().any(|own| own.item == entry.item);
            if entry.standing == top || is_beside(entry.span.start) || (is_other_kind && T::KINDS_ADD) {
                chosen.push(entry);
            } else if is_other_kind || is_left_plain() {
                return Err(CONFLICT);
            }
        }
        Ok(chosen)
    }
}
