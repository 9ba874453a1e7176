//! Recognises a list of names in running text, however they are cased, inflected or shortened.

use super::everyday::is_everyday;
use super::spelling::{inflects, shortens, spelt};
use crate::notation::text::{Commas, Token, spend, tokenize};

/// What trying one name costs, against the limit on reading.
const STEPS_PER_NAME: usize = 20;

/// Whether a name is expected here, as inside a tuple, or must be told from ordinary words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slot {
    Expected,
    Prose,
}

pub(crate) struct Vocabulary {
    /// Each name's tokens, without hyphens between them.
    names: Vec<Vec<Token>>,
}

/// How well a name fits the start of a run-together word. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    bytes: usize,
    is_whole: bool,
    same_case: bool,
}

impl Vocabulary {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a String>) -> Self {
        let words = |name: &String| {
            let mut tokens = tokenize(name, Commas::Separate).into_iter();
            tokens.next().into_iter().chain(tokens.filter(|token| !token.is("-"))).collect()
        };
        Self { names: names.into_iter().map(words).collect() }
    }

    /// The names that fit best at the start of `rest`, among those allowed, and how many tokens they take.
    pub fn at(
        &self,
        before: &[Token],
        rest: &[Token],
        slot: Slot,
        allowed: &dyn Fn(usize) -> bool,
    ) -> Option<(Vec<usize>, usize)> {
        let first = rest.first().filter(|_| spend(STEPS_PER_NAME * self.names.len()))?;
        let (found, length) = match self.best(allowed, |name| spelt(name, rest)) {
            Some((found, fit)) => (found, fit.tokens),
            None if first.is_word() => (self.suggested_by(first, slot, allowed)?, 1),
            None => return None,
        };
        (slot == Slot::Expected || length > 1 || !is_everyday(before, rest)).then_some((found, length))
    }

    /// Splits a word such as `ULX` into names or their initials. `allowed` takes a place in the word and a name.
    pub fn run_together(&self, word: &Token, allowed: &dyn Fn(usize, usize) -> bool) -> Option<Vec<Vec<usize>>> {
        let (mut rest, mut parts) = (word.text.as_str(), Vec::new());
        while !rest.is_empty() {
            let (found, piece) = self.best(&|index| allowed(parts.len(), index), |name| piece(&name[0].text, rest))?;
            parts.push(found);
            rest = &rest[piece.bytes..];
        }
        (parts.len() > 1).then_some(parts)
    }

    /// The names that a word inflects, or else those that it shortens.
    fn suggested_by(&self, word: &Token, slot: Slot, allowed: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        let inflected = self.best(allowed, |name| inflects(name, word).then_some(()));
        inflected
            .or_else(|| self.best(allowed, |name| shortens(name, word, slot).then_some(())))
            .map(|(found, ())| found)
    }

    /// The allowed names that share the greatest fit, and that fit.
    fn best<F: Ord + Copy>(
        &self,
        allowed: &dyn Fn(usize) -> bool,
        fit: impl Fn(&[Token]) -> Option<F>,
    ) -> Option<(Vec<usize>, F)> {
        let candidates = self.names.iter().enumerate().filter(|(index, name)| !name.is_empty() && allowed(*index));
        let fits: Vec<_> = candidates.filter_map(|(index, name)| Some((index, fit(name)?))).collect();
        let best = fits.iter().map(|(_, fit)| *fit).max()?;
        Some((fits.into_iter().filter(|(_, fit)| *fit == best).map(|(index, _)| index).collect(), best))
    }
}

/// How a text starts with a name or with its initial.
fn piece(name: &str, text: &str) -> Option<Piece> {
    let initial = &name[..name.chars().next()?.len_utf8()];
    let is_start = |piece: &&str| text.get(..piece.len()).is_some_and(|start| start.eq_ignore_ascii_case(piece));
    let piece = [name, initial].into_iter().find(is_start)?;
    Some(Piece { bytes: piece.len(), is_whole: piece == name, same_case: text.starts_with(piece) })
}
