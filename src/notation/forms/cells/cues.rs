//! Whether the words around a cell offer it as the answer.

use crate::notation::discourse::Reader;
use crate::notation::forms::scan::has_only_words;
use crate::notation::text::{Phrases, Span, Token};

/// A cell after one of these is where someone would go, or what is compared.
const ELSEWHERE: &str = "than|by|from|to|over|vs|like";
const NOT_ELSEWHERE: &str = "correspond* to|given by|lead* to|addition to|apart from";
const COMPARING: &str = "dominates|dominated by|better than|worse than";
const OTHER_SOLUTIONS: &str = "subgame|spe|spne|backward*|iesds|surviv*|dominant";
const ITEMIZING: &str = "the other|one where|one is|one at|another|second is|namely|ie|:";
const RESUMING: &str = "so it is|so this is|so that is|hence it is|so its";
const MARKING: &str = "underlin*|starred|best respons*|circled|stars";
const BY_CHANCE: &str = "probabilit*|prob|wp|chance|of the time|half the time|times out of|time in|times in|%";
const FOR_CERTAIN: &str = "probability one|certain*|all of the time|100 %";
const BEFORE_PAYOFFS: &str = "with payoff*|giving|paying|with value|with entry|, payoff*|, value|=|->|:";

impl Reader<'_> {
    /// The question's cues, with the short forms that are safe for its kind of cell.
    pub(super) fn cell_cues(&self) -> String {
        if self.asks_about("saddle") {
            format!("{}|sp|equilibri*", self.cues)
        } else if self.asks_about("equilibri") && !self.context.shared {
            format!("{}|pure :|pure ones|psne*|nes|eq|eqm|eqs", self.cues)
        } else {
            self.cues.clone()
        }
    }

    pub(super) fn is_offered_cell(&self, cell: &Span, cues: &str) -> bool {
        let is_presented = self.is_under(cell.start, cues)
            || self.is_itemized(cell.start, cues)
            || self.is_concluded_of(cell, cues)
            || self.is_marked_by_all(cell.start)
            || self.is_listed_with_payoffs(cell);
        is_presented && !self.is_in_other_role(cell.start) && !self.is_part_of_mix(cell)
    }

    /// As "Ann plays Up with probability 2/3 and Bob plays Left half the time", which names no cell.
    fn is_part_of_mix(&self, cell: &Span) -> bool {
        let clauses = [self.clause(cell.start), self.clause(cell.end - 1)];
        let is_by_chance = |clause: &&[Token]| clause.has(BY_CHANCE) && !clause.has(FOR_CERTAIN);
        self.tokens[cell.start].reach == 0
            && (clauses.iter().any(is_by_chance) || is_by_chance(&&self.tokens[cell.clone()]))
    }

    /// As "Ann would switch to (Down, Left)", or the outcome of some other method.
    fn is_in_other_role(&self, at: usize) -> bool {
        (self.follows(at, ELSEWHERE) && !self.follows(at, NOT_ELSEWHERE))
            || self.clause(at).has(COMPARING)
            || (self.context.shared && self.clause(at).has(OTHER_SOLUTIONS))
    }

    /// As "there are two equilibria: one is … and the other is …".
    fn is_itemized(&self, at: usize, cues: &str) -> bool {
        let before = self.sentence_before(at);
        before.has(ITEMIZING) && before.has(cues) && self.asserts_at(self.text.sentence_span(at).start)
    }

    /// As "nobody leaves (Up, Left), so it is an equilibrium".
    fn is_concluded_of(&self, cell: &Span, cues: &str) -> bool {
        let after = self.sentence_after(cell);
        after.find(RESUMING).is_some_and(|at| {
            after[at..].has(cues)
                && !after[at..].has("not|no|neither")
                && !self.names_a_strategy(cell.end..cell.end + at)
        })
    }

    /// As "both payoffs are underlined at (Up, Left)".
    fn is_marked_by_all(&self, at: usize) -> bool {
        let before = self.sentence_before(at);
        !self.context.shared && before.has("both|all|mutual") && before.has(MARKING)
    }

    /// As "(Up, Left) giving (3, 1) and (Down, Right) giving (1, 3)", with nothing else in the passage.
    fn is_listed_with_payoffs(&self, cell: &Span) -> bool {
        let is_item = self.follows(cell.start, "and|,")
            || has_only_words(self.clause_before(cell.start), "and|with|payoff*|giving|paying");
        self.is_short_answer() && is_item && self.sentence_after(cell).starts(BEFORE_PAYOFFS).is_some()
    }
}
