//! Cells given only by their payoffs, and how to tell payoffs from a cell's place.

use crate::notation::Number;
use crate::notation::discourse::{Doubt, Mention, Read, Reader};
use crate::notation::forms::scan::{has_word, last_few};
use crate::notation::text::{Phrases, Span};

const PAYOFF_WORDS: &str = "payoff*|pay|pays|paying|giving|gives|yield*|utilit*|worth|profit*|entry|entries|value";

impl Reader<'_> {
    pub fn cells_by_payoffs(&self) -> Read<Vec<Mention<Vec<Number>>>> {
        let found = self.payoff_tuples();
        if self.context.shared {
            return Ok(found);
        }
        if found.is_empty() {
            return self.cells_by_entry();
        }
        if found.iter().all(|tuple| self.could_be_place(&tuple.item)) && !self.tokens.has(PAYOFF_WORDS) {
            return Err(Doubt::Unclear("the numbers may be the cell's payoffs or its place in the table"));
        }
        Ok(found)
    }

    fn payoff_tuples(&self) -> Vec<Mention<Vec<Number>>> {
        let cues = self.cell_cues();
        let is_payoffs = |(numbers, span): &(Vec<Number>, Span)| {
            numbers.len() == self.shape.players.len() && (self.tokens[span.start].reach > 0 || self.is_one_sentence())
        };
        let mention = |(numbers, span): (Vec<Number>, Span)| {
            let is_introduced = self.is_short_answer() && self.clause_before(span.start).has("cell*|outcome*|payoff*");
            let cued = is_introduced || self.is_under(span.start, &cues);
            Mention::new(numbers, span, cued)
        };
        self.sentences().flat_map(|sentence| self.number_tuples(sentence)).filter(is_payoffs).map(mention).collect()
    }

    /// In a matrix, as "the entry 4".
    fn cells_by_entry(&self) -> Read<Vec<Mention<Vec<Number>>>> {
        if self.shape.maximizer.is_none() || !self.is_one_sentence() {
            return Ok(Vec::new());
        }
        self.quantities()
            .filter(|quantity| self.leading_words(quantity).ends("entry|entry is|cell with|with payoff"))
            .map(|quantity| Ok(Mention::new(vec![quantity.number()?], quantity.span, true)))
            .collect()
    }

    fn could_be_place(&self, numbers: &[Number]) -> bool {
        let fits = |(Number { value, .. }, size): (&Number, usize)| {
            value.is_int() && *value >= 1.into() && *value <= size.into()
        };
        numbers.iter().zip(self.shape.sizes()).all(fits)
    }

    /// As the numbers in "pays (1, 2)" or `(Up, Left) -> (1, 2)`, where strategies too may be called 1 and 2.
    pub(super) fn is_payoff_tuple(&self, span: &Span) -> bool {
        if has_word(&self.tokens[span.clone()]) {
            return false;
        }
        let before = self.clause_before(span.start);
        let since_last_tuple = before.rsplit(|token| token.is(")|]")).next().unwrap_or_default();
        last_few(since_last_tuple, 4).has(PAYOFF_WORDS)
            || before.ends(") ->|) =|) :|) with")
            || (before.has("payoffs") && !before.has(&self.cues))
    }
}
