//! One phrase that names strategies: `Top`, "rows 1 and 3", "the last column", "her second option" or `R2`.

use super::{Named, Names, Slot};
use crate::games::shape::Strategy;
use crate::notation::text::{Phrases, Span, Token};

/// The words for each player's strategies in a table.
const SIDES: [&str; 2] = ["row|rows", "column|columns|col|cols"];
const OPTIONS: &str = "strategy|strategies|option|options|action|actions|choice";
const PLACES: &str = "last|top|bottom|left|right|middle|leftmost|rightmost";
const JOINS: &str = ", and|,|and|&|or|/";

impl Names<'_> {
    /// The strategies that the phrase at the start of a span names. There is at least one.
    pub(super) fn phrase(&self, span: Span, slot: Slot, player: Option<usize>) -> Option<Vec<Named>> {
        let rest = &self.tokens[span.clone()];
        let first = rest.first()?;
        if let Some(named) = self.by_name(span.clone(), slot, player)
            && (named.span.len() > 1 || !first.is(OPTIONS))
        {
            return Some(vec![named]);
        }
        if let Some(side) = side_of(first) {
            self.after_noun(span, |rest| self.member(rest, Some(side)))
        } else if first.is(OPTIONS) {
            self.after_noun(span, |rest| {
                self.by_name(rest.clone(), Slot::Prose, player).or_else(|| self.member(rest, None))
            })
        } else if first.is(PLACES) {
            Some(vec![self.by_place(span.start, side_of(rest.get(1)?)?)?])
        } else if first.ordinal().is_some() {
            self.by_ordinals(span, player)
        } else {
            Some(vec![self.by_code(span.start)?])
        }
    }

    fn by_name(&self, span: Span, slot: Slot, player: Option<usize>) -> Option<Named> {
        let (all, words) = self.strategy_words();
        let allowed = |index: usize| player.is_none_or(|player| all[index].player == player);
        let (found, length) = words.at(&self.tokens[..span.start], self.tokens.get(span.clone())?, slot, &allowed)?;
        let options = found.into_iter().map(|index| all[index]).collect();
        Some(Named { options, span: span.start..span.start + length })
    }

    fn by_position(&self, index: usize, player: Option<usize>, span: Span) -> Option<Named> {
        let has_it =
            |own: &usize| player.is_none_or(|player| player == *own) && index < self.shape.strategies[*own].len();
        let options: Vec<_> =
            (0..self.shape.strategies.len()).filter(has_it).map(|player| Strategy { player, index }).collect();
        (!options.is_empty()).then_some(Named { options, span })
    }

    /// The member after the noun that starts a span, or after a plural each of them, as in "rows 1 and 3".
    fn after_noun(&self, span: Span, member: impl Fn(Span) -> Option<Named>) -> Option<Vec<Named>> {
        let is_plural = self.tokens[span.start].lower.ends_with('s');
        let mut first = member(span.start + 1..span.end)?;
        first.span.start = span.start;
        let next = |last: &Named| {
            let join = self.tokens[last.span.end..span.end].starts(JOINS).filter(|_| is_plural)?;
            member(last.span.end + join..span.end)
        };
        Some(std::iter::successors(Some(first), next).collect())
    }

    /// What follows "row", "column" or "strategy": a position or a name.
    fn member(&self, span: Span, side: Option<usize>) -> Option<Named> {
        let token = self.tokens[span.clone()].first().filter(|_| !is_quantity(&self.tokens[span.start..]))?;
        let is_tag = token.is_number() || (token.text.len() == 1 && !token.is("a|i"));
        let named = || self.by_name(span.clone(), if is_tag { Slot::Expected } else { Slot::Prose }, side);
        let placed = || self.by_position(token.index()?, side, span.start..span.start + 1);
        if side.is_some() { placed().or_else(named) } else { named().or_else(placed) }
    }

    /// "Top row" or "last column".
    fn by_place(&self, at: usize, side: usize) -> Option<Named> {
        let size = self.shape.strategies.get(side)?.len();
        let index = match &self.tokens[at] {
            place if place.is("middle") => (size == 3).then_some(1)?,
            place if place.is("top|left*") => 0,
            _ => size - 1,
        };
        self.by_position(index, Some(side), at..at + 2)
    }

    /// "First and third rows", or with an owner any noun, as in "her second route".
    fn by_ordinals(&self, span: Span, player: Option<usize>) -> Option<Vec<Named>> {
        let (before, tokens) = (&self.tokens[..span.start], &self.tokens[..span.end]);
        let (mut ranks, mut at) = (Vec::new(), span.start);
        while let Some(rank) = tokens.get(at).and_then(Token::ordinal) {
            ranks.push((rank, at..at + 1));
            at += 1 + tokens[at + 1..].starts(", and|,|and the|and|&|or").unwrap_or(0);
        }
        let is_owned = before.ends("its|his|her|their") || before.last().is_some_and(|last| last.possessive);
        let noun = tokens
            .get(at)
            .filter(|noun| side_of(noun).is_some() || noun.is(OPTIONS) || (is_owned && noun.is_word()))?;
        ranks.last_mut()?.1.end = at + 1;
        ranks.into_iter().map(|(rank, span)| self.by_position(rank, side_of(noun).or(player), span)).collect()
    }

    /// `R2` or `col3`.
    fn by_code(&self, at: usize) -> Option<Named> {
        let code = &self.tokens[at].lower;
        let (letters, digits) = code.split_at(code.find(|character: char| character.is_ascii_digit())?);
        let side = [["r", "row"], ["c", "col"]].iter().position(|spellings| spellings.contains(&letters))?;
        self.by_position(digits.parse::<usize>().ok()?.checked_sub(1)?, Some(side), at..at + 1)
    }
}

fn side_of(word: &Token) -> Option<usize> {
    SIDES.iter().position(|words| word.is(words))
}

/// `1/3`, `50%` or `2 < 3`.
fn is_quantity(tokens: &[Token]) -> bool {
    let is_fraction = matches!(tokens, [top, bar, bottom, ..]
        if top.is_number() && bar.is("/|-") && !bar.spaced && bottom.is_number());
    is_fraction || tokens[1..].starts("%|<|>").is_some()
}
