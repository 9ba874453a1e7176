//! The strategies that a stretch of text mentions, and whose they are.

use super::{Names, Slot, Vocabulary, only};
use crate::games::shape::Strategy;
use crate::notation::math::unwrapped;
use crate::notation::text::{Phrases, Span};

/// A mention of a strategy. Where players share a name, it may be either's.
#[derive(Debug, Clone)]
pub(crate) struct Named {
    pub options: Vec<Strategy>,
    pub span: Span,
}

impl Named {
    /// Which of a player's strategies it is.
    pub fn of(&self, player: usize) -> Option<usize> {
        only(self.options.iter().filter(|strategy| strategy.player == player)).map(|strategy| strategy.index)
    }

    pub fn sole(&self) -> Option<Strategy> {
        only(&self.options).copied()
    }

    /// Gives it to a player, if it can be theirs.
    fn give_to(&mut self, player: usize) {
        if self.options.iter().any(|strategy| strategy.player == player) {
            self.options.retain(|strategy| strategy.player == player);
        }
    }
}

impl Names<'_> {
    /// Every player's strategies, and their names in the same order.
    pub(super) fn strategy_words(&self) -> &(Vec<Strategy>, Vocabulary) {
        self.strategies.get_or_init(|| {
            let own =
                |(player, names): (usize, &Vec<String>)| (0..names.len()).map(move |index| Strategy { player, index });
            let all = self.shape.strategies.iter().enumerate().flat_map(own).collect();
            (all, Vocabulary::new(self.shape.strategies.iter().flatten()))
        })
    }

    /// Every strategy mentioned in a span. A name that two players share goes to the player named last, or as in
    /// "High for Ann and Low for Ben", to the one named next.
    pub fn strategies_in(&self, span: Span, slot: Slot) -> Vec<Named> {
        let (mut found, mut at) = (Vec::<Named>::new(), span.start);
        let (mut owner, mut since_player) = (None, 0);
        while at < span.end {
            let phrase = self.phrase(at..span.end, slot, None).unwrap_or_default();
            if let Some((player, length)) = self.player_rather_than(at, phrase.first()) {
                if owner.is_none() && since_player < found.len() && self.tokens[..at].ends("for|for the") {
                    found[since_player..].iter_mut().for_each(|named| named.give_to(player));
                } else {
                    owner = Some(player);
                }
                since_player = found.len();
                at += length;
            } else {
                at = phrase.last().map_or(at + 1, |last| last.span.end);
                found.extend(phrase.into_iter().map(|named| self.owned_by(named, owner)));
            }
        }
        found
    }

    /// The player at a token, unless it is rather the `strategy` that starts there, as `R` may be Rose or Right.
    fn player_rather_than(&self, at: usize, strategy: Option<&Named>) -> Option<(usize, usize)> {
        let (player, length) = self.player_at(at, Slot::Prose)?;
        let Some(strategy) = strategy else { return Some((player, length)) };
        let (token, after) = (&self.tokens[at], &self.tokens[at + 1..]);
        let spells = |name: &str| name.to_lowercase() == token.lower;
        let is_acting = length > 1 || token.possessive || after.starts(":|plays|should|chooses|has|gets").is_some();
        let spells_player = self.shape.players.get(player).is_some_and(|name| spells(name));
        let spells_strategy = strategy.span.len() > 1 || spells(self.shape.name(strategy.options[0]));
        ((is_acting && strategy.span.len() <= length) || (spells_player && !spells_strategy))
            .then_some((player, length))
    }

    /// "Colin's best reply to Up" speaks of the other player's strategy, so that one is not the owner's.
    fn owned_by(&self, mut named: Named, owner: Option<usize>) -> Named {
        if let Some(owner) = owner
            && !self.tokens[..named.span.start].ends("against|to|vs")
        {
            named.give_to(owner);
        }
        named
    }

    /// The strategy at the start of a span and its length, for use inside an expression.
    pub fn strategy_at(&self, span: Span, player: usize) -> Option<(usize, usize)> {
        let named = self.phrase(span, Slot::Expected, Some(player))?.into_iter().next()?;
        Some((named.of(player)?, named.span.len()))
    }

    /// The player's strategy that fills a span, perhaps in brackets or after the player's own name.
    pub fn whole_strategy(&self, span: Span, player: usize) -> Option<usize> {
        let whole = |span: Span| {
            self.strategy_at(span.clone(), player).filter(|(_, length)| *length == span.len()).map(|(index, _)| index)
        };
        let bare = unwrapped(self.tokens, span.clone());
        whole(span).or_else(|| whole(bare.clone())).or_else(|| {
            let start = self.after_owner(bare.clone(), player)?;
            whole(start..bare.end).or_else(|| self.strategy_by_moves(bare, player))
        })
    }

    /// Where a span goes on after any opening such as "Ann:" or "Ann plays".
    fn after_owner(&self, span: Span, player: usize) -> Option<usize> {
        let name = self.player_at(span.start, Slot::Expected).filter(|(own, _)| *own == player);
        let at = span.start + name.map_or(0, |(_, length)| length);
        Some(at + self.tokens.get(at..span.end)?.starts(":|=|plays|chooses|the").unwrap_or(0))
    }

    /// A profile written as one word, such as `ULX`.
    pub fn run_together_profile(&self, at: usize) -> Option<Vec<usize>> {
        let (all, words) = self.strategy_words();
        let word = self.tokens.get(at).filter(|token| token.is_word())?;
        let parts = words.run_together(word, &|place, index| all[index].player == place)?;
        if parts.len() != self.shape.strategies.len() {
            return None;
        }
        parts.into_iter().map(|part| Some(all[only(part)?].index)).collect()
    }
}
