//! Finds a game's players, strategies and moves in text, by name, position or abbreviation.

mod everyday;
mod marking;
mod moves;
mod players;
mod spelling;
mod strategies;
mod strategy_phrase;
mod vocabulary;

use std::cell::OnceCell;

pub(crate) use marking::mark_names;
pub(crate) use players::TITLES;
pub(crate) use strategies::Named;
pub(crate) use vocabulary::{Slot, Vocabulary};

use super::text::Token;
use crate::games::shape::{Shape, Strategy};

/// A game's names, and the tokens to find them in.
pub(crate) struct Names<'a> {
    shape: &'a Shape,
    tokens: &'a [Token],
    // Built on first use: most answers need only one of them.
    players: OnceCell<Vocabulary>,
    strategies: OnceCell<(Vec<Strategy>, Vocabulary)>,
    moves: OnceCell<(Vec<String>, Vocabulary)>,
    decisions: OnceCell<Vocabulary>,
}

impl<'a> Names<'a> {
    pub fn new(shape: &'a Shape, tokens: &'a [Token]) -> Self {
        let (players, strategies, moves, decisions) = Default::default();
        Self { shape, tokens, players, strategies, moves, decisions }
    }
}

/// The one item of a list, if it has exactly one.
pub(crate) fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().filter(|_| items.next().is_none())
}
