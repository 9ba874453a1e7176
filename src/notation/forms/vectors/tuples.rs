//! The ways to spell a vector: in brackets, labelled by player, or as a plain run of numbers.

use crate::notation::Number;
use crate::notation::discourse::Reader;
use crate::notation::forms::mixes::constants;
use crate::notation::forms::scan::{are_all, find_all};
use crate::notation::math::{Polynomial, items, number_run, whole_number};
use crate::notation::names::Slot;
use crate::notation::text::{Phrases, Span, Token};

type Tuple = (Vec<Polynomial>, Span);

impl Reader<'_> {
    /// The vectors of a sentence that hold no letters.
    pub fn number_tuples(&self, sentence: Span) -> Vec<(Vec<Number>, Span)> {
        self.tuples(sentence).into_iter().filter_map(|(entries, span)| Some((constants(&entries)?, span))).collect()
    }

    /// The vectors of a sentence that are not part of some larger formula.
    pub(super) fn tuples(&self, sentence: Span) -> Vec<Tuple> {
        let mut found = find_all(sentence.clone(), |rest| {
            self.vector_at(rest.clone())
                .or_else(|| self.labelled_tuple(rest.start))
                .or_else(|| self.unenclosed_tuple(rest))
        });
        found
            .retain(|(_, span)| !self.opens_arguments(span.start) && !self.opens_with(span.end..sentence.end, "=|+|*"));
        found
    }

    /// As `(A: 1, B: 2)` or a printed dictionary.
    fn labelled_tuple(&self, at: usize) -> Option<Tuple> {
        let span = Some(self.group_at(at)).filter(|span| span.len() > 2 && !self.shape.players.is_empty())?;
        let mut numbers = vec![None; self.shape.players.len()];
        for item in items(self.tokens, span.clone()) {
            let (player, length) = self.names.player_at(item.start, Slot::Expected)?;
            let number = self.after_phrase((item.start + length).min(item.end)..item.end, ":|=")?;
            *numbers.get_mut(player)? = Some(Polynomial::number(whole_number(self.tokens, number)?));
        }
        Some((numbers.into_iter().collect::<Option<_>>()?, span))
    }

    /// As `3, 1` or "3 and 1 respectively".
    fn unenclosed_tuple(&self, within: Span) -> Option<Tuple> {
        let at = within.start;
        let (numbers, end) = number_run(self.tokens, at, within.end);
        if numbers.len() < 2
            || self.follows(at, "+|-|*|/|(|[|{|,|<|>")
            || self.previous(at).is_some_and(Token::is_number)
        {
            return None;
        }
        let is_vector = self.tokens[at..end].has(",|;")
            || self.says_at(end, "respectively")
            || self.follows(at, "you get|they get|payoffs are|payoffs")
            || (self.is_one_sentence() && self.sentence_before(at).is_empty());
        (is_vector && !self.is_last_given_apart(at..end, within.end))
            .then(|| (numbers.into_iter().map(Polynomial::number).collect(), at..end))
    }

    /// As "Ann gets 3 and 1 for Bob", where the run only happens to join two statements.
    fn is_last_given_apart(&self, run: Span, end: usize) -> bool {
        let receiver = self.past(run.end..end, "for|to");
        receiver.is_some_and(|receiver| !self.tokens[run].has(",") || self.player_named_at(receiver).is_none())
    }

    /// Whether the labels next to a vector are out of order, as in `(x2, x1) = (…)` or "B and A get …".
    pub fn is_reordered(&self, span: &Span) -> bool {
        let sentence = self.text.sentence_span(span.start);
        let rank = |label: &Token| {
            label.text.get(1..).and_then(|digits| digits.parse().ok()).or_else(|| self.names.subscripted_player(label))
        };
        let ranks = self.labels_of_vector(span.start).iter().filter(|token| token.is_word()).filter_map(rank);
        !ranks.is_sorted()
            || self.lists_players_out_of_order(sentence.start..span.start)
            || self.lists_players_out_of_order(span.end.min(sentence.end)..sentence.end)
    }

    /// The `(x, y) =` before a vector, if there is one.
    fn labels_of_vector(&self, at: usize) -> &[Token] {
        if !self.follows(at, ") =") {
            return &[];
        }
        let open = (self.text.sentence_span(at).start..at).find(|&open| self.group_at(open).end + 1 == at);
        &self.tokens[open.unwrap_or(at)..at]
    }

    fn lists_players_out_of_order(&self, span: Span) -> bool {
        let named = self.names.players_in(span);
        let mut lists = named.chunk_by(|(_, one), (_, next)| are_all(self.gap(one, next), ",|and|the"));
        lists.any(|list| list.len() == self.shape.players.len() && !list.is_sorted_by_key(|(player, _)| *player))
    }
}
