//! The ways to spell one profile of pure strategies.

use crate::notation::discourse::Reader;
use crate::notation::forms::scan::has_word;
use crate::notation::math::items;
use crate::notation::names::{Named, Slot, only};
use crate::notation::text::{Span, Token};

/// Words that the initials of strategies may happen to spell.
const TERMS: &str = "ne|spe|br|sp|psne|ok|or|if|is|so|no";
const BEFORE_TERM: &str = "the|a|an|no|pure|not|is|one|two|each";
const AFTER_TERM: &str = "(|:|=|to|of|is|are|for|at";

impl Reader<'_> {
    /// As `ULX`, or the `a23` of a matrix.
    pub(super) fn one_word_profile(&self, at: usize) -> Option<Vec<usize>> {
        let token = &self.tokens[at];
        if !token.is_word() || self.is_term(at) || self.is_name_by_itself(at) {
            return None;
        }
        if let [b'a', row @ b'1'..=b'9', column @ b'1'..=b'9'] = token.text.as_bytes() {
            return self.place_in_matrix([row, column].map(|digit| Some(u64::from(digit - b'0'))));
        }
        let has_inner_capital = token.text.chars().skip(1).any(|letter| !letter.is_lowercase());
        let is_alike = |other: &Token| !other.is_word() || other.is("and") || other.text.len() == token.text.len();
        (has_inner_capital || self.tokens.iter().all(is_alike)).then(|| self.names.run_together_profile(at))?
    }

    /// As the "NE" of "the NE is", in a game whose strategies include North and East.
    fn is_term(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        let goes_on = |next: &Token| next.is(AFTER_TERM) || (next.is_word() && !token.has_capital());
        token.is(TERMS) && (self.follows(at, BEFORE_TERM) || self.tokens.get(at + 1).is_some_and(goes_on))
    }

    fn is_name_by_itself(&self, at: usize) -> bool {
        !self.names.strategies_in(at..at + 1, Slot::Expected).is_empty() || self.player_named_at(at).is_some()
    }

    /// The cell at a row and a column that are counted from 1. A matrix's cell holds one number, so there, unlike in
    /// other tables, a pair of numbers cannot be payoffs.
    fn place_in_matrix(&self, numbers: impl IntoIterator<Item = Option<u64>>) -> Option<Vec<usize>> {
        self.shape.maximizer?;
        let index = |(number, size): (Option<u64>, usize)| {
            usize::try_from(number?).ok()?.checked_sub(1).filter(|&index| index < size)
        };
        numbers.into_iter().zip(self.shape.sizes()).map(index).collect()
    }

    /// A bracketed strategy for each player, in any order that the names settle.
    pub fn tuple(&self, span: Span) -> Option<Vec<usize>> {
        let (parts, players) = (items(self.tokens, span.clone()), self.shape.strategies.len());
        if parts.len() != players {
            return (parts.len() > players).then(|| self.profile_by_moves(span))?;
        }
        let in_turn = parts.iter().enumerate().map(|(player, part)| self.names.whole_strategy(part.clone(), player));
        let numbers = parts.iter().map(|part| only(&self.tokens[part.clone()])?.whole());
        in_turn
            .collect::<Option<_>>()
            .or_else(|| self.profile_in_any_order(&parts))
            .or_else(|| self.place_in_matrix(numbers))
    }

    /// In a tree's normal form, as `(In, Fight, Stay)`.
    fn profile_by_moves(&self, span: Span) -> Option<Vec<usize>> {
        self.shape.plans.first()?;
        let plan = self.names.whole_plan(span, &|_| true)?;
        (0..self.shape.strategies.len()).map(|player| self.names.strategy_of_plan(&plan, player)).collect()
    }

    /// As `(Left, Up)`.
    fn profile_in_any_order(&self, parts: &[Span]) -> Option<Vec<usize>> {
        let strategy = |part: &Span, player| self.names.whole_strategy(part.clone(), player);
        let players = 0..parts.len();
        let profile = players.clone().map(|player| only(parts.iter().filter_map(|part| strategy(part, player))));
        let is_used = |part: &Span| players.clone().any(|player| strategy(part, player).is_some());
        let has_names = parts.iter().any(|part| has_word(&self.tokens[part.clone()]));
        profile.collect::<Option<_>>().filter(|_| has_names && parts.iter().all(is_used))
    }

    /// A name for each player: in turn, or in any order if no name is shared.
    pub(super) fn profile_of(&self, group: &[Named]) -> Option<Vec<usize>> {
        if group.len() != self.shape.strategies.len() {
            return None;
        }
        let in_turn: Option<_> = group.iter().enumerate().map(|(player, named)| named.of(player)).collect();
        let owned = |player| only(group.iter().filter_map(Named::sole).filter(|own| own.player == player));
        in_turn.or_else(|| (0..group.len()).map(|player| Some(owned(player)?.index)).collect())
    }
}
