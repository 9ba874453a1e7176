//! One number with no notion of gain or loss: a Grundy value, a share, a threshold.

use super::{Quantity, is_one_call};
use crate::notation::Number;
use crate::notation::discourse::{Mention, Read, Reader};
use crate::notation::text::{Phrases, Token};

const NIM_CUES: &str = "value|g|sg|xor|nim sum|nim - sum|nimsum|nimber";

fn may_be_binary(token: &Token) -> bool {
    token.text.len() > 1 && token.text.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

impl Reader<'_> {
    /// With a `player`, it is that player's part of a vector.
    pub fn plain_number(&self, player: Option<usize>) -> Read<Number> {
        let is_nim = !self.shape.piles.is_empty();
        let cues = if is_nim { format!("{}|{NIM_CUES}", self.cues) } else { self.cues.clone() };
        let skips_binary = is_nim && self.works_in_binary();
        let mut mentions = self.thresholds();
        for quantity in self.quantities() {
            let is_binary = skips_binary && may_be_binary(&self.tokens[quantity.span.end - 1]);
            if !is_binary && !self.is_about_other_piles(&quantity) {
                mentions.extend(self.offered_number(&quantity, player, &cues)?);
            }
        }
        match player {
            Some(player) if mentions.is_empty() => self.single(self.parts_of_vectors(player, &cues)),
            _ => self.single(mentions),
        }
    }

    fn works_in_binary(&self) -> bool {
        self.tokens.has("binary") || self.tokens.iter().any(|token| token.text.len() > 2 && may_be_binary(token))
    }

    /// As `g(7) = 2` on the way to the value of the whole position.
    fn is_about_other_piles(&self, quantity: &Quantity) -> bool {
        let label = self.label_of(quantity);
        let mut sizes: Vec<u64> = label.iter().filter_map(Token::whole).collect();
        let mut piles = self.shape.piles.clone();
        sizes.sort_unstable();
        piles.sort_unstable();
        !piles.is_empty() && !sizes.is_empty() && is_one_call(label) && sizes != piles
    }

    /// A quantity as a possible answer, unless it only counts things or is another player's.
    fn offered_number(&self, quantity: &Quantity, player: Option<usize>, cues: &str) -> Read<Option<Mention<Number>>> {
        let is_named = self.is_said_to_be(quantity, cues);
        let is_own = player.and_then(|player| Some(self.holder(quantity)? == player));
        if is_own == Some(false) || (!is_named && self.is_stray_number(quantity)) {
            return Ok(None);
        }
        let is_own_share = is_own == Some(true) && (!self.context.shared || self.is_under(quantity.start, cues));
        let cued = is_named || is_own_share || (cues.is_empty() && self.is_closing_statement(quantity));
        Ok(Some(self.mention_of(quantity, quantity.number()?, cued)))
    }

    /// A question with no words of its own is answered by whatever the last sentence says that something is.
    fn is_closing_statement(&self, quantity: &Quantity) -> bool {
        !self.context.shared
            && self.ends_passage(quantity.start)
            && self.leading_words(quantity).ends("is|are|will be|equals")
    }

    fn parts_of_vectors(&self, player: usize, cues: &str) -> Vec<Mention<Number>> {
        self.sentences()
            .flat_map(|sentence| self.number_tuples(sentence))
            .filter(|(numbers, _)| numbers.len() == self.shape.players.len())
            .map(|(numbers, span)| Mention::new(numbers[player].clone(), span.clone(), self.is_under(span.start, cues)))
            .collect()
    }
}
