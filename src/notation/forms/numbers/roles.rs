//! What the words around a quantity say that it is, and whose.

use super::Quantity;
use crate::notation::Number;
use crate::notation::discourse::{Mention, Reader, Standing};
use crate::notation::forms::scan::{first_few, has_number};
use crate::notation::names::Slot;
use crate::notation::text::{Phrases, Token};

const LINKS: &str = "is|are|be|equals|:|of|to|at|as|was|=|->|becomes|-|—|of the game";
const NAMING: &str = "is the|is our|is its|, which is the|as the";
const RESULTING: &str = "which is|that is|ie|we get|i get|equals|comes to|->|namely";
/// Words in "s" that are not things being counted.
const UNITS: &str = "is|as|points|units|dollars|euros|pounds|cents|pts";
const RECEIVER_LINKS: &str = "for|for the|to|to the|in favour of|in favor of";
/// A player after one of these is the other party.
const OPPOSING: &str = "against|from|vs|than|pays|paying";

impl Reader<'_> {
    /// Whether a quantity is what its sentence says the thing named by `cues` is.
    pub(super) fn is_said_to_be(&self, quantity: &Quantity, cues: &str) -> bool {
        self.label_of(quantity).starts(cues).is_some()
            || self.leading_words(quantity).ends(cues)
            || self.is_linked_to(quantity, cues)
            || self.is_named_afterwards(quantity, cues)
            || self.is_resumed_as(quantity, cues)
            || self.is_listed_under(quantity, cues)
    }

    /// As "the value of the game is 3".
    fn is_linked_to(&self, quantity: &Quantity, cues: &str) -> bool {
        let own = &self.tokens[self.text.clause(quantity.start).span.start.min(quantity.start)..quantity.label.end];
        let since_last = &own[own.iter().rposition(|token| token.is("=|,")).unwrap_or(0)..];
        (!quantity.label.is_empty() || self.leading_words(quantity).ends(LINKS)) && since_last.has(cues)
    }

    /// As "3 is the value".
    fn is_named_afterwards(&self, quantity: &Quantity, cues: &str) -> bool {
        let after = self.sentence_after(&quantity.span);
        after.starts(NAMING).is_some_and(|link| first_few(&after[link..], 3).has(cues))
    }

    /// As "The value is not 2 but 3", or "The value is found thus. Here it is 3."
    fn is_resumed_as(&self, quantity: &Quantity, cues: &str) -> bool {
        let words = self.leading_words(quantity);
        if words.ends("but") {
            return words.has("is not") && words.has(cues);
        }
        let previous = self.text.clause(quantity.start).sentence.and_then(|own| self.text.sentences[..own].last());
        words.ends("it is|it equals|it comes to|this is")
            && previous.is_some_and(|previous| first_few(&self.tokens[previous.span.clone()], 3).has(cues))
    }

    /// As a number on a line of its own, under "Value:".
    fn is_listed_under(&self, quantity: &Quantity, cues: &str) -> bool {
        let is_alone = quantity.label.is_empty()
            && self.sentence_before(quantity.start).is_empty()
            && self.sentence_after(&quantity.span).len() < 2;
        is_alone && self.introduction(quantity.start).has(cues)
    }

    /// A number that only counts things, as in "the two numbers that I circled".
    pub(super) fn is_stray_number(&self, quantity: &Quantity) -> bool {
        let is_plural = |next: &Token| next.is_word() && next.lower.ends_with('s') && !next.is(UNITS);
        let is_counting = self.tokens[quantity.span.start].is_word()
            && self.sentence_after(&quantity.span).first().is_some_and(is_plural);
        is_counting || self.leading_words(quantity).ends("the|these|those|all|both")
    }

    /// A calculation that ends the passage is its conclusion, unless it finds some other named thing.
    pub(super) fn mention_of(&self, quantity: &Quantity, number: Number, cued: bool) -> Mention<Number> {
        let clause_end = self.text.clause(quantity.start).span.end.max(quantity.span.end);
        let is_last = self.ends_passage(quantity.start) && !has_number(&self.tokens[quantity.span.end..clause_end]);
        let is_result = || self.tokens[quantity.span.clone()].has("=") || self.leading_words(quantity).ends(RESULTING);
        let mention = Mention::new(number, quantity.span.clone(), cued);
        if is_last && quantity.label.is_empty() && is_result() {
            mention.at_least(Standing::Concluded)
        } else {
            mention
        }
    }

    /// The player whom a quantity is said to belong to: in its label, just after it, or before it in its clause.
    pub fn holder(&self, quantity: &Quantity) -> Option<usize> {
        self.holder_in_label(quantity).or_else(|| self.holder_after(quantity)).or_else(|| self.holder_before(quantity))
    }

    /// As `u_A = 3`, `u(Ann) = 3` or `Ann = 3`.
    fn holder_in_label(&self, quantity: &Quantity) -> Option<usize> {
        let label = self.label_of(quantity);
        let first = label.first()?;
        self.names.subscripted_player(first).or_else(|| {
            let has_argument = label.len() > 3 && label[1].reach > 0;
            let at = if has_argument { quantity.start + 2 } else { first.is_word().then_some(quantity.start)? };
            self.names.player_at(at, Slot::Expected).map(|(player, _)| player)
        })
    }

    /// As "3 dollars for Ann".
    fn holder_after(&self, quantity: &Quantity) -> Option<usize> {
        let after = self.sentence_after(&quantity.span);
        let unit = first_few(after, 3).iter().take_while(|token| token.is_word() && !token.is("for|to|in|and")).count();
        self.player_named_at(quantity.span.end + unit + after[unit..].starts(RECEIVER_LINKS)?)
    }

    /// As "Ann gets 3".
    pub(super) fn holder_before(&self, quantity: &Quantity) -> Option<usize> {
        let before = quantity.start - self.clause_before(quantity.start).len()..quantity.start;
        let (player, _) =
            self.names.players_in(before).into_iter().rfind(|(_, name)| !self.follows(name.start, OPPOSING))?;
        Some(player)
    }
}
