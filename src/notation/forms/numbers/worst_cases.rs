//! The worst case of each of a player's strategies: a list, the margin of a table, or one by one.

use super::{Quantity, negated};
use crate::exact::Rational;
use crate::notation::Number;
use crate::notation::discourse::{Mention, Read, Reader, Standing};
use crate::notation::forms::scan::{covering, has_number};
use crate::notation::math::whole_number;
use crate::notation::names::{Named, Slot};
use crate::notation::text::{Grid, Phrases, Span, Token};

const EXTREMES: &str = "min*|max*|worst*|security|lowest|smallest|largest|highest|greatest|guarantee*";

/// The worst case of one strategy.
struct WorstCase {
    /// None where only the order tells which.
    strategy: Option<usize>,
    number: Number,
    span: Span,
}

impl Reader<'_> {
    pub fn worst_cases(&self, player: usize) -> Read<Vec<Number>> {
        let size = self.shape.strategies[player].len();
        let (mut rows, mut cases) = (Vec::new(), Vec::new());
        for sentence in self.sentences() {
            let own = self.worst_cases_in(sentence.clone(), player);
            if own.is_empty() {
                rows.extend(self.number_runs(sentence));
            }
            cases.extend(own);
        }
        if size == 1 && cases.is_empty() && !self.context.shared {
            return self.plain_number(None).map(|number| vec![number]);
        }
        // In `3, 1, 4 -> 1` the run is a strategy's payoffs.
        rows.retain(|(_, span)| !self.says_at(span.end, "->|=>|so|min"));
        rows.extend(full_rows(cases, size));
        let mut mentions: Vec<_> = self.text.grids.iter().filter_map(|grid| self.margin(grid, player)).collect();
        mentions.extend(rows.into_iter().filter_map(|(numbers, span)| self.offered_row(numbers, span, player)));
        if mentions.iter().any(|row| row.item.len() == size) {
            mentions.retain(|row| row.item.len() == size);
        } else if self.text.sentences.len() > 1 {
            mentions.retain(|row| self.is_plainly_the_row(row));
        }
        self.single(mentions)
    }

    /// As `minima = [1, 2]`, which is the answer even if its length is wrong.
    fn is_plainly_the_row(&self, row: &Mention<Vec<Number>>) -> bool {
        !self.context.shared && row.standing >= Standing::Stated && self.follows(row.span.start, "[|(|=")
    }

    /// A row as a possible answer, unless it is the other player's.
    fn offered_row(&self, numbers: Vec<Number>, span: Span, player: usize) -> Option<Mention<Vec<Number>>> {
        let at = span.start;
        let side =
            self.side_in(self.text.sentence_span(at).start..at).or_else(|| self.side_in(self.text.lead_span(at)));
        let is_own = |named: &Named| {
            self.tokens[named.span.start].is_word() && named.sole().is_some_and(|own| own.player == player)
        };
        let names_own = self.names.strategies_in(span.clone(), Slot::Prose).iter().any(is_own);
        if side.is_some_and(|side| side != player) && !names_own && !self.is_short_answer() {
            return None;
        }
        let is_topic = self.sentence(at).has(EXTREMES) || self.introduction(at).has(EXTREMES);
        let cued =
            if self.context.shared { is_topic && (names_own || side == Some(player)) } else { is_topic || names_own };
        Some(Mention::new(numbers, span, cued))
    }

    /// The player that a span speaks of last: by name, or else as "rows" or "columns".
    fn side_in(&self, span: Span) -> Option<usize> {
        let side = |token: &Token| ["row|rows", "col|cols|column|columns"].iter().position(|words| token.is(words));
        self.last_player_in(span.clone()).or_else(|| self.tokens[span].iter().rev().find_map(side))
    }

    /// The numbers of a sentence that go with the player's strategies, or that come from `min(…)` one after another.
    fn worst_cases_in(&self, sentence: Span, player: usize) -> Vec<WorstCase> {
        let names = self.labelling_strategies(sentence.clone(), player);
        let quantities = self.quantities_beside(sentence, &names);
        let case = |named: Option<&Named>, quantity: &Quantity| {
            let span = named.map_or(quantity.start..quantity.span.end, |named| covering(&named.span, &quantity.span));
            Some(WorstCase {
                strategy: named.and_then(|named| named.of(player)),
                number: self.payoff(quantity, player)?,
                span,
            })
        };
        match (&names[..], &quantities[..]) {
            ([], _) => {
                quantities.iter().filter(|own| self.is_extreme_of_list(own)).filter_map(|own| case(None, own)).collect()
            }
            // As "Top: 3, 1, 4 -> 1".
            ([named], [_, .., last]) if self.follows(last.span.start, "=|->|=>|is|min") => {
                case(Some(named), last).into_iter().collect()
            }
            _ if names.len() == quantities.len() => {
                let pairs = names.iter().zip(&quantities).map(|(named, quantity)| case(Some(named), quantity));
                pairs.collect::<Option<_>>().unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    /// The player's strategies that a sentence may give numbers for. One that is a number needs a colon after it.
    fn labelling_strategies(&self, sentence: Span, player: usize) -> Vec<Named> {
        let mut names = self.names.strategies_in(sentence.clone(), Slot::Prose);
        names.retain(|named| self.tokens[named.span.start].is_word() || self.says_at(named.span.end, ":"));
        let is_numbered =
            matches!(&self.tokens[sentence.clone()], [number, colon, _, ..] if number.is_number() && colon.is(":"));
        if names.is_empty() && is_numbered {
            names = self.names.strategies_in(sentence.start..sentence.start + 1, Slot::Expected);
        }
        names.retain(|named| named.of(player).is_some() && !self.follows(named.span.start, "against|vs|if|when"));
        names
    }

    /// A sentence's asserted quantities that are not names. Beside digits, a number in words is only talk.
    fn quantities_beside(&self, sentence: Span, names: &[Named]) -> Vec<Quantity> {
        let has_digits = has_number(&self.tokens[sentence.clone()]);
        let mut quantities = self.quantities_in(sentence);
        quantities.retain(|quantity| {
            let at = quantity.span.start;
            let is_talk = has_digits && self.tokens[at].is_word();
            !is_talk && self.asserts_at(at) && names.iter().all(|named| !named.span.contains(&at))
        });
        quantities
    }

    /// As `min(3, 1, 4) = 1`.
    fn is_extreme_of_list(&self, quantity: &Quantity) -> bool {
        let label = self.label_of(quantity);
        label.starts("min|max").is_some() && label.has(",")
    }

    /// "Loses 3" is -3, except for a matrix's minimiser, whose losses are its entries.
    fn payoff(&self, quantity: &Quantity, player: usize) -> Option<Number> {
        let number = quantity.number().ok()?;
        let is_loss = self.leading_words(quantity).ends("los*|loss of")
            && self.shape.maximizer.is_none_or(|maximizer| maximizer == player)
            && number.value > Rational::ZERO;
        Some(if is_loss { negated(number) } else { number })
    }

    /// The extra column of a table for the first player, or its extra row for the second. A table that holds nothing
    /// else may run either way.
    fn margin(&self, grid: &Grid, player: usize) -> Option<Mention<Vec<Number>>> {
        let (top, body) = grid.rows.split_first()?;
        let down = (player == 0 || top.len() == 2).then(|| self.margin_column(top, body, player)).flatten();
        let across = || (player == 1 || body.len() == 1).then(|| self.margin_row(top, body, player))?;
        Some(Mention::new(down.or_else(across)?, grid.span.clone(), true))
    }

    fn margin_column(&self, top: &[Span], body: &[Vec<Span>], player: usize) -> Option<Vec<Number>> {
        let from_end = top.iter().rev().position(|cell| self.tokens[cell.clone()].has(EXTREMES))?;
        let rows = || body.iter().filter(|row| !self.is_margin_row(row));
        let numbers = rows().map(|row| whole_number(self.tokens, row.iter().rev().nth(from_end)?.clone()));
        self.are_all_strategies(rows().filter_map(|row| row.first()), player).then(|| numbers.collect())?
    }

    fn margin_row(&self, top: &[Span], body: &[Vec<Span>], player: usize) -> Option<Vec<Number>> {
        let cells = body.iter().rfind(|row| self.is_margin_row(row))?.get(1..=self.shape.strategies[player].len())?;
        let numbers = cells.iter().map(|cell| whole_number(self.tokens, cell.clone()));
        self.are_all_strategies(top.iter(), player).then(|| numbers.collect())?
    }

    fn is_margin_row(&self, row: &[Span]) -> bool {
        row.first().is_some_and(|cell| self.tokens[cell.clone()].has(EXTREMES))
    }

    /// Whether the cells name each of the player's strategies in turn.
    fn are_all_strategies<'g>(&self, cells: impl Iterator<Item = &'g Span>, player: usize) -> bool {
        cells
            .filter_map(|cell| self.names.whole_strategy(cell.clone(), player))
            .eq(0..self.shape.strategies[player].len())
    }
}

/// Groups worst cases into rows, starting anew when a strategy comes again. Only those of the full size are kept.
fn full_rows(cases: Vec<WorstCase>, size: usize) -> Vec<(Vec<Number>, Span)> {
    let mut groups: Vec<Vec<WorstCase>> = Vec::new();
    for case in cases {
        let is_new_to =
            |group: &[WorstCase]| case.strategy.is_none() || group.iter().all(|own| own.strategy != case.strategy);
        match groups.last_mut() {
            Some(group) if group.len() < size && is_new_to(group) => group.push(case),
            _ => groups.push(vec![case]),
        }
    }
    let row = |mut group: Vec<WorstCase>| {
        let span = group[0].span.start..group[size - 1].span.end;
        group.sort_by_key(|case| case.strategy);
        (group.into_iter().map(|case| case.number).collect(), span)
    };
    groups.into_iter().filter(|group| group.len() == size).map(row).collect()
}
