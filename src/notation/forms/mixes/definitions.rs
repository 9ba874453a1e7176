//! Which strategies a student's letters are the probabilities of, and the mix that their values then give.

use super::completion::placed;
use super::letters::{Values, value_of, with_values};
use super::weights::Weight;
use super::{Chances, constants};
use crate::exact::{Rational, abs, ratio, sum};
use crate::games::shape::Strategy;
use crate::notation::discourse::{Context, Doubt, Mention, Read, Reader};
use crate::notation::forms::scan::has_word;
use crate::notation::math::{Polynomial, variables, whole_expression};
use crate::notation::names::only;
use crate::notation::text::{Grid, Phrases, Span};
use crate::notation::{Form, Number, Writing};

/// The letters that each of two players usually has.
const USUAL_LETTERS: [[&str; 2]; 2] = [["p", "x"], ["q", "y"]];
const DEFINING: &str = "let|denote*|probability that|chance that|prob that|probability of|prob of|chance of|pr (|p (";
/// The span of a definition that is not in this passage.
const UNWRITTEN: Span = 0..0;

fn assumed(player: usize, index: usize, letter: &str) -> Weight {
    Weight { strategy: Strategy { player, index }, chance: Some(Polynomial::variable(letter)), span: UNWRITTEN }
}

impl Reader<'_> {
    /// The mix that follows from the values of the student's letters.
    pub(super) fn derived_mix(&self, player: usize, values: &Values) -> Read<Mention<Vec<Number>>> {
        if values.is_empty() {
            return Err(Doubt::Absent);
        }
        let chances = self.mix_in_letters(player, values)?;
        let value = |letter| values.get(letter).ok_or(Doubt::Absent)?.as_ref().map_err(|doubt| *doubt);
        let used: Vec<_> = chances.iter().flat_map(Polynomial::variables).map(value).collect::<Read<_>>()?;
        let last = used.iter().max_by_key(|mention| mention.span.start).ok_or(Doubt::Absent)?;
        let numbers = constants(&with_values(&chances, values)?).ok_or(Doubt::Absent)?;
        Ok(Mention { item: numbers, span: last.span.clone(), standing: last.standing, as_worded: true })
    }

    fn asks_for_one_mix(&self) -> bool {
        matches!(self.subject.form, Form::Mix { .. })
    }

    fn mix_in_letters(&self, player: usize, values: &Values) -> Read<Chances> {
        let defined = self.definitions(self.asks_for_one_mix().then_some(player));
        let (mut own, others): (Vec<_>, Vec<_>) =
            defined.into_iter().partition(|weight| weight.strategy.player == player);
        if own.is_empty() {
            let is_free = |letter: &str| {
                values.contains_key(letter) && !others.iter().flat_map(Weight::letters).any(|own| own == letter)
            };
            own = self
                .numbered_letters(player, values, &is_free)
                .or_else(|| {
                    Some(vec![assumed(player, 0, self.usual_letter(player, values).filter(|letter| is_free(letter))?)])
                })
                .ok_or(Doubt::Absent)?;
        }
        if own.iter().any(|weight| others.iter().any(|other| other.chance == weight.chance)) {
            return Err(Doubt::Absent);
        }
        if own.len() > 1 && own.iter().all(|weight| weight.span.is_empty()) {
            return Ok(self.mix_of_numbered(player, own));
        }
        self.completed(player, &own)
    }

    /// Numbered letters may count only the strategies that survived.
    fn mix_of_numbered(&self, player: usize, weights: Vec<Weight>) -> Chances {
        let (size, count) = (self.shape.strategies[player].len(), weights.len());
        let stops_short = count < size && weights[count - 1].strategy.index + 1 == count;
        let mut chances =
            placed(size, weights.into_iter().map(|own| (own.strategy.index, own.chance.unwrap_or_default())));
        if stops_short && self.text.sentences.len() > 1 {
            chances.truncate(count);
            return self.spread(chances, player, &UNWRITTEN);
        }
        chances
    }

    /// The probabilities that are given in letters: in this passage, or else earlier in the problem.
    pub(super) fn definitions(&self, player: Option<usize>) -> Vec<Weight> {
        let mut found: Vec<_> = self.sentences().flat_map(|sentence| self.weights_in(sentence, player)).collect();
        if self.shape.strategies.len() == 2 {
            found.extend(self.text.grids.iter().flat_map(|grid| self.weights_in_margins(grid)));
        }
        found.retain(Weight::has_letters);
        match self.context.surroundings.and_then(Writing::passage) {
            Some(earlier) if found.is_empty() => {
                let found = Reader::new(earlier, self.subject, Context::default()).definitions(player);
                found.into_iter().map(|weight| Weight { span: UNWRITTEN, ..weight }).collect()
            }
            _ => found,
        }
    }

    /// Letters in a table: in a heading, as `Up (p)`, or in a cell of their own in its row or column.
    fn weights_in_margins(&self, grid: &Grid) -> Vec<Weight> {
        let is_heading =
            |cell: &&Span| has_word(&self.tokens[(*cell).clone()]) && self.names_a_strategy((*cell).clone());
        let mut found = Vec::new();
        for row in &grid.rows {
            let heads_columns = row.iter().filter(is_heading).count() > 1;
            for (column, cell) in row.iter().enumerate() {
                found.extend(self.weights_in(cell.clone(), Some(usize::from(heads_columns))));
                if heads_columns {
                    found.extend(self.weight_in_line(cell, 1, grid.rows.iter().filter_map(|other| other.get(column))));
                } else if column < 2 {
                    found.extend(self.weight_in_line(cell, 0, row.iter()));
                }
            }
        }
        found
    }

    /// The one cell such as `p` or `1 - p` in the row or column of a heading.
    fn weight_in_line<'g>(
        &self,
        heading: &Span,
        player: usize,
        line: impl Iterator<Item = &'g Span>,
    ) -> Option<Weight> {
        let index = self.names.whole_strategy(heading.clone(), player)?;
        let in_letters = |cell: &Span| {
            let chance = whole_expression(&self.tokens[cell.clone()], &variables)?;
            let is_chance = chance.constant().is_none() && chance.terms.iter().all(|(_, own)| abs(&own.value).is_one());
            (is_chance && !self.names_a_strategy(cell.clone())).then_some(chance)
        };
        let chance = only(line.filter(|cell| *cell != heading).filter_map(in_letters))?;
        Some(Weight { strategy: Strategy { player, index }, chance: Some(chance), span: heading.clone() })
    }

    /// Undefined, `x1`, `x2` and so on are one player's probabilities in turn.
    fn numbered_letters(&self, player: usize, values: &Values, is_free: &dyn Fn(&str) -> bool) -> Option<Vec<Weight>> {
        let size = self.shape.strategies[player].len();
        let numbered = |letter: &&str| -> Vec<Weight> {
            let names = (0..size).map(|index| (index, format!("{letter}{}", index + 1)));
            names.filter(|(_, name)| is_free(name)).map(|(index, name)| assumed(player, index, &name)).collect()
        };
        // The solution of a program, before it is scaled, does not sum to 1.
        let is_mix = |weights: &Vec<Weight>| {
            let numbers = weights.iter().flat_map(Weight::letters).filter_map(|letter| value_of(values, letter));
            abs(&(sum(numbers.map(|number| &number.value)) - Rational::ONE)) < ratio(1, 20)
                || (self.is_one_sentence() && weights.len() == size)
        };
        let anyones = USUAL_LETTERS.iter().filter(|_| self.asks_for_one_mix() && !self.context.shared);
        USUAL_LETTERS.get(player).into_iter().chain(anyones).flatten().map(numbered).find(is_mix)
    }

    /// Undefined, `p` and `q` are the chances of the first of two strategies, for the first and the second player.
    fn usual_letter(&self, player: usize, values: &Values) -> Option<&'static str> {
        let is_two_by_two = self.shape.sizes() == [2, 2];
        let has_two = is_two_by_two || (self.asks_for_one_mix() && self.shape.strategies[player].len() == 2);
        if !has_two || self.context.shared {
            return None;
        }
        let has_value = |letter: &&str| values.contains_key(*letter);
        let own = USUAL_LETTERS.get(player).map(|letters| letters[0]).filter(has_value);
        let sole = || only(["p", "q"].into_iter().filter(has_value)).filter(|_| !is_two_by_two);
        // A definition that could not be read must not be replaced by a guess.
        own.or_else(sole).filter(|letter| !self.seems_to_define(letter))
    }

    fn seems_to_define(&self, letter: &str) -> bool {
        let defines = |sentence: Span| {
            let own = &self.tokens[sentence];
            own.iter().any(|token| token.lower == letter) && own.has(DEFINING)
        };
        self.sentences().any(defines) || self.text.grids.iter().any(|grid| self.tokens[grid.span.clone()].has(letter))
    }
}
