//! The sign of a value that is put as someone's gain or loss.

use super::{Quantity, negated};
use crate::exact::Rational;
use crate::notation::Number;
use crate::notation::discourse::{Doubt, Read, Reader};
use crate::notation::text::{Phrases, Token};

const GAINS: &str = "gain*|win|wins|winning*|won|get|gets|getting|earn*|receiv*|make|makes|profit*|payoff|take*|\
    guarantee*|nets|ahead by|up";
const LOSSES: &str = "lose|loses|losing|loss|lost|cost*|down|give* up|give* away|concede*";
const PARTING: &str = "lose|loses|losing|lost|pay|pays|concede*|give* up|give* away";
/// Verbs that may have a player between them and the amount, as in "costs Ann 3".
const WITH_OBJECT: &str = "wins|pays|gives|costs|earns|nets|gets|guarantees";
const DEALER: &str = "dealer|house|casino";
const PLAYER: &str = "i|you|player|we|my|your";

pub(super) struct Signed {
    /// From the side of the player whose value is asked for.
    pub number: Number,
    pub is_gain_or_loss: bool,
}

impl Reader<'_> {
    /// Whether the game is blackjack, the one kind that has no table, tree or piles.
    pub(super) fn is_against_dealer(&self) -> bool {
        self.shape.strategies.is_empty() && self.shape.piles.is_empty() && self.shape.nodes.is_empty()
    }

    /// None for a quantity whose sign is in doubt, unless it `is_named` as the value and is all that is said.
    pub(super) fn signed(&self, quantity: &Quantity, is_named: bool) -> Read<Option<Signed>> {
        let number = quantity.number()?;
        let verb = self.up_to_verb(quantity);
        // In "Ann loses 3 to Ben", the player after the amount is the other party.
        let payer = self.holder_before(quantity).filter(|_| verb.ends(PARTING));
        let holder = payer.or_else(|| self.holder(quantity));
        let after = self.sentence_after(&quantity.span);
        let is_gain = verb.ends(GAINS) || after.starts("gain|profit").is_some();
        let is_loss = verb.ends(LOSSES)
            || self.label_of(quantity).ends("loss")
            || after.starts("loss|lost|dollar loss").is_some()
            || (verb.ends("pays|pay") && holder.is_some());
        let is_opponents = if self.is_against_dealer() {
            (is_gain || is_loss) && self.is_dealers(quantity)
        } else {
            holder.is_some_and(|player| player != self.shape.maximizer.unwrap_or(0))
        };
        let changes_hands = is_loss || (is_gain && !verb.ends("guarantee*"));
        // "A loss of -3" and "the value for B is 3" are each meant in both ways.
        if (is_loss && number.value < Rational::ZERO) || (is_opponents && !changes_hands && !number.value.is_zero()) {
            let is_whole_answer = is_named && self.is_short_answer() && self.quantities().count() == 1;
            return if is_whole_answer { Err(Doubt::Unclear("its sign can be read in two ways")) } else { Ok(None) };
        }
        let number = if is_loss == is_opponents { number } else { negated(number) };
        Ok(Some(Signed { number, is_gain_or_loss: is_gain || is_loss }))
    }

    /// The words before a quantity, without the "Ann" of "costs Ann 3" or the "of" of "a loss of 3".
    fn up_to_verb(&self, quantity: &Quantity) -> &[Token] {
        let words = self.leading_words(quantity);
        let start = self.text.sentence_span(quantity.start).start;
        let object =
            (words.len().saturating_sub(2)..words.len()).find(|&at| self.player_named_at(start + at).is_some());
        let words = object.map(|at| &words[..at]).filter(|verb| verb.ends(WITH_OBJECT)).unwrap_or(words);
        &words[..words.len() - usize::from(words.ends("of|is|:|=|me|you|us"))]
    }

    /// Whether the dealer is the last party that its clause names.
    fn is_dealers(&self, quantity: &Quantity) -> bool {
        let party = self.clause_before(quantity.start).iter().rfind(|token| token.is(DEALER) || token.is(PLAYER));
        party.is_some_and(|party| party.is(DEALER))
    }
}
