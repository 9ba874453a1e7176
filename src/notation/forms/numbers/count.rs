//! How many there are.

use super::Quantity;
use crate::exact::Rational;
use crate::notation::Number;
use crate::notation::discourse::{Doubt, Mention, Read, Reader};
use crate::notation::text::{Phrases, Span, Token};

/// Cues that ask for a count, and do not name what is counted.
const ASKING: [&str; 6] = ["how many", "number of", "there are", "there is", "count*", "count"];
/// What may stand between a count and the thing counted.
const KINDS: &str = "pure|strategy|-|nash|extreme|such|distinct|different|proper|possible|total";
const BEFORE_TOTAL: &str = "there are|there is|there|total :|total of|total";
const AFTER_TOTAL: &str = "in total|total|altogether|in all|of them|out of";
/// After a count, these add to it.
const AMENDING: &str = "plus|and the whole|and the game|as well as|besides|in addition to|apart from|not counting";
const ALL_MIXED: &str = "it is mixed|its mixed|they are mixed|it is in mixed|it is a mixed|which is mixed";
const NOT_ONE_COUNT: Doubt = Doubt::Unclear("it does not give one count for the kind that is asked for");

impl Reader<'_> {
    pub fn count(&self) -> Read<Number> {
        if !self.context.shared {
            self.check_one_count()?;
        }
        let things = self.cues.split('|').filter(|cue| !ASKING.contains(cue)).collect::<Vec<_>>().join("|");
        let mut mentions = Vec::new();
        for quantity in self.quantities().filter(|quantity| !self.counts_something_else(quantity)) {
            let cued = self.is_count_of(&quantity, &things);
            mentions.push(Mention::new(quantity.number()?, quantity.span, cued));
        }
        if !self.context.shared || mentions.is_empty() {
            mentions.extend(self.sentences().filter_map(|sentence| self.uniqueness_in(sentence, &things)));
        }
        let denials = self.denials(&things, "mixed", &[]).into_iter().filter(|denial| denial.item);
        mentions.extend(denials.map(|denial| denial.map(|_| Rational::ZERO.into())));
        let chosen = self.single_mention(mentions)?;
        let after = self.sentence_after(&chosen.span);
        let rest = after.split(|token| token.is(":|(|—|-|namely")).next().unwrap_or_default();
        let is_amended = rest.has(AMENDING) && !rest.has("mixed");
        let is_of_mixed = !chosen.item.value.is_zero() && after.has(ALL_MIXED);
        if is_of_mixed || is_amended { Err(NOT_ONE_COUNT) } else { Ok(chosen.item) }
    }

    /// Refuses "infinitely many", "at least two", and "two pure and one mixed" unless only pure ones are asked for.
    fn check_one_count(&self) -> Read<()> {
        if self.tokens.has("infinite*|∞|continuum") {
            return Err(Doubt::Unclear("it speaks of infinitely many"));
        }
        let is_count = |token: &Token| token.is_number() || token.is("one|two|three|four|a");
        let counts_mixed =
            |at: usize| self.tokens[at].is("mixed") && self.asserts_at(at) && self.previous(at).is_some_and(is_count);
        let wants_only_pure = self.subject.prompt.contains("pure") && !self.subject.prompt.contains("mixed");
        if self.tokens.has("at least|or more") || (!wants_only_pure && (0..self.tokens.len()).any(counts_mixed)) {
            return Err(NOT_ONE_COUNT);
        }
        Ok(())
    }

    /// As "of the 9" or "9 cells".
    fn counts_something_else(&self, quantity: &Quantity) -> bool {
        self.leading_words(quantity).ends("of|of the|among the|all")
            || self.sentence_after(&quantity.span).starts("mixed|player*|cells|profiles|outcomes").is_some()
    }

    /// As "3 pure equilibria", "there are 3" or `|S| = 3`.
    fn is_count_of(&self, quantity: &Quantity, things: &str) -> bool {
        let after = self.sentence_after(&quantity.span);
        let noun = &after[after.iter().take_while(|token| token.is(KINDS) && !token.is(things)).count()..];
        if noun.starts(things).is_some() || (!self.context.shared && after.starts("pure").is_some()) {
            return true;
        }
        let is_total = after.starts(AFTER_TOTAL).is_some()
            || self.leading_words(quantity).ends(BEFORE_TOTAL)
            || self.label_of(quantity).iter().any(Token::is_bar)
            || self.is_said_to_be(quantity, "number|count");
        is_total && (!self.context.shared || self.sentence(quantity.start).has(things))
    }

    /// "The equilibrium is unique" counts one.
    fn uniqueness_in(&self, sentence: Span, things: &str) -> Option<Mention<Number>> {
        let at = self.place_of(sentence, "unique|a single")?;
        Some(Mention::new(Rational::ONE.into(), at..at + 1, self.sentence(at).has(things)))
    }
}
