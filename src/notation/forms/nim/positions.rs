//! The losing sizes of a pile: a list, a row of letters or a rule.

use super::{MOST_SIZES, as_size, counts_up};
use crate::notation::discourse::{Doubt, Mention, PARTLY_READ, Read, Reader, Standing};
use crate::notation::forms::scan::{are_all, as_set, has_number, has_word, overlaps};
use crate::notation::text::{Phrases, Span, Voice};

const LOSING: &str = "losing|lose|loses|loser*|lost|p - position*|p position*|p - pos|p =|l =|p :|l :|p ∩|cold|\
    l - position*|l position*";
const WINNING: &str = "winning|n - position*|n position*|n =|w =|n :|w :|hot|w - position*";
const DREADING: &str = "not want to|never want to|not like to|hate to|hate|dread|rather not|avoid|bad to";
const INHERITING: &str =
    "face|facing|faced with|handed|given|left with|stuck with|receive|receiving|start from|move from";
/// Beside a wish, one of these may turn it round.
const REVERSING: &str = "not|no|never|but|other|than|except|leav*|win*|good";
const TRAILING_OFF: &str = ", ...|...|, etc|and so on|, and so on";
const TRAILS_OFF: Doubt = Doubt::Unclear("the list trails off, so its rule must be guessed");
const CONDITIONS: &str = "iff|if and only if|exactly when|when|if";

impl Reader<'_> {
    pub fn positions(&self, up_to: u64) -> Read<Vec<u64>> {
        let mut mentions = self.lettered_rows(up_to);
        for sentence in self.sentences() {
            let rule = self.rule_in(sentence.clone(), up_to)?;
            let lists = self.lists_of_sizes(sentence, rule.as_ref().map(|(_, span)| span), up_to)?;
            let sets = lists.into_iter().chain(rule).filter(|(_, span)| !self.is_about_wins(span.start));
            mentions.extend(sets.map(|(sizes, span)| self.losing_sizes(sizes, span)));
        }
        // In a longer passage, "no …" is more likely part of the reasoning.
        if self.tokens.len() < 8 {
            let denials = self.denials(LOSING, "", &[]).into_iter().filter(|denial| denial.item);
            mentions.extend(denials.map(|denial| denial.map(|_| Vec::new())));
        }
        let chosen = self.single_mention(mentions)?;
        if self.is_amended(&chosen.span) || (chosen.standing < Standing::Stated && self.text.sentences.len() > 1) {
            return Err(PARTLY_READ);
        }
        Ok(chosen.item)
    }

    /// The finished lists of a sentence, outside the span of its rule.
    fn lists_of_sizes(&self, sentence: Span, rule: Option<&Span>, up_to: u64) -> Read<Vec<(Vec<u64>, Span)>> {
        let mut lists = self.number_runs(sentence.clone());
        if let [token] = &self.tokens[sentence.clone()] {
            lists.extend(token.number.clone().map(|number| (vec![number], sentence)));
        }
        lists.retain(|(_, span)| rule.is_none_or(|rule| !overlaps(rule, span)));
        let mut found = Vec::new();
        for (numbers, span) in lists {
            let sizes: Option<Vec<_>> = numbers.iter().map(|number| as_size(&number.value)).collect();
            let Some(mut sizes) = sizes else { continue };
            let trails_off = self.says_at(span.end, TRAILING_OFF) && sizes.last() < Some(&up_to);
            if trails_off && rule.is_none() && (self.is_one_sentence() || self.is_under(span.start, LOSING)) {
                return Ok(vec![(self.continued(&sizes, &span, up_to).ok_or(TRAILS_OFF)?, span)]);
            }
            let heads_table = sizes.len() > 5 && span.len() < self.tokens.len() && counts_up(&sizes);
            if !trails_off && !heads_table {
                sizes.retain(|&size| size <= up_to);
                found.push((as_set(sizes), span));
            }
        }
        Ok(found)
    }

    /// As "1, 5, 9, …": three or more sizes at equal steps, with no other number in the passage and no word after.
    fn continued(&self, sizes: &[u64], list: &Span, up_to: u64) -> Option<Vec<u64>> {
        let [first, second, _, ..] = *sizes else { return None };
        let step = second.checked_sub(first).filter(|&step| step > 1)?;
        let is_even = sizes.windows(2).all(|pair| pair[0].checked_add(step) == Some(pair[1]));
        let after = &self.tokens[self.past(list.end..self.tokens.len(), TRAILING_OFF)?..];
        let is_alone =
            self.is_one_sentence() && !has_number(&self.tokens[..list.start]) && are_all(after, ".|}|]|)|\n");
        let step = usize::try_from(step).ok()?;
        (is_even && is_alone && up_to <= MOST_SIZES).then(|| (first..=up_to).step_by(step).collect())
    }

    /// Whether the nearest word for a kind of position is one for the winning kind.
    fn is_about_wins(&self, at: usize) -> bool {
        let (before, clause) = (self.sentence_before(at), self.clause(at));
        let last = |words| (0..before.len()).rfind(|&from| before[from..].starts(words).is_some());
        match (last(WINNING), last(LOSING)) {
            (None, None) => {
                let is_first = |winning| clause.find(LOSING).is_none_or(|losing| winning < losing);
                clause.find(WINNING).is_some_and(is_first) || self.introduction(at).has(WINNING)
            }
            (winning, losing) => winning > losing,
        }
    }

    fn losing_sizes(&self, sizes: Vec<u64>, span: Span) -> Mention<Vec<u64>> {
        let (at, is_rule) = (span.start, has_word(&self.tokens[span.clone()]));
        if self.is_dreaded(at) {
            return Mention::new(sizes, span, true).taken_as_worded();
        }
        let cued = (is_rule && self.is_short_answer())
            || self.is_under(at, LOSING)
            || self.is_under(at, &self.cues)
            || (self.sentence_before(at).has(LOSING) && self.follows(at, "are|:"));
        // "You lose if n is even" states the rule, and supposes nothing.
        let as_worded = is_rule && self.sentence(at).has(CONDITIONS) && self.sentence(at).has(LOSING);
        Mention { as_worded, ..Mention::new(sizes, span, cued) }
    }

    /// As "the piles that you do not want to face are …". Those that you do not want to *leave* are the opposite.
    fn is_dreaded(&self, at: usize) -> bool {
        let clause = at - self.clause_before(at).len()..at;
        let is_wish = |start: usize| {
            let verb = self.skipping(self.after_phrase(start..at, DREADING)?, "be|being|get|getting");
            let rest = &self.tokens[self.after_phrase(verb, INHERITING)?];
            let leads_to_list = rest.is_empty() || rest.starts("are|is|:").is_some();
            Some(leads_to_list && !rest.has(REVERSING) && !self.tokens[clause.start..start].has(REVERSING))
        };
        self.voice_at(at) == Voice::Main && self.place_of(clause.clone(), DREADING).and_then(is_wish) == Some(true)
    }

    /// As "multiples of 4, except 0".
    fn is_amended(&self, set: &Span) -> bool {
        self.sentence_after(set).has("except|plus|also|as well|apart|together")
            || self.sentence_before(set.start).has("except|apart from")
    }
}
