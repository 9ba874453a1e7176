//! Survivors written as one thing: `{T, M} x {L}`, `({T, M}, L)` or `(T, L)`.

use super::account::Left;
use crate::notation::discourse::Reader;
use crate::notation::forms::scan::{are_all, as_set, find_all};
use crate::notation::math::items;
use crate::notation::text::Span;

const BETWEEN_FACTORS: &str = "x|×|*|by|,|and|;|vs";

impl Reader<'_> {
    /// The last product of a sentence. Several in a list, as "(T, L) and (M, L)", are the survivors together.
    pub(super) fn last_product(&self, sentence: Span) -> Option<(Left, Span)> {
        let mut found =
            find_all(sentence, |rest| self.factored_at(rest.clone()).or_else(|| self.enclosed_at(rest.start)));
        let (mut left, mut span) = found.pop()?;
        while let Some((more, earlier)) = found.pop_if(|(_, earlier)| are_all(self.gap(earlier, &span), ",|and")) {
            for (own, more) in left.iter_mut().flatten().zip(more.into_iter().flatten()) {
                *own = as_set([own.as_slice(), &more].concat());
            }
            span.start = earlier.start;
        }
        Some((left, span))
    }

    /// As `{T, M} x {L}`, `{T, M} and {L}` or `T x L`.
    fn factored_at(&self, within: Span) -> Option<(Left, Span)> {
        let mut span = self.group_at(within.start);
        let mut factors = vec![span.clone()];
        while factors.len() < self.shape.strategies.len()
            && span.end + 1 < within.end
            && self.tokens[span.end].is(BETWEEN_FACTORS)
        {
            let factor = self.group_at(span.end + 1);
            span.end = factor.end;
            factors.push(factor);
        }
        let are_sets = factors.iter().all(|factor| factor.len() > 1);
        // In "T, M x L" the factors are longer than they seem.
        let is_in_list = self.follows(span.start, ",") || self.says_at(span.end, ",");
        let is_multiplied = factors.len() > 1 && self.tokens[factors[0].end].is("x|×") && !is_in_list;
        if !are_sets && !is_multiplied {
            return None;
        }
        Some((self.sides(&factors)?, span))
    }

    /// As `({T, M}, L)`.
    fn enclosed_at(&self, at: usize) -> Option<(Left, Span)> {
        let span = Some(self.group_at(at)).filter(|span| span.len() > 1 && self.tokens[at].is("(|{|["))?;
        Some((self.sides(&items(self.tokens, span.clone()))?, span))
    }

    /// A set of strategies for each player in turn. Two players may come in either order.
    fn sides(&self, spans: &[Span]) -> Option<Left> {
        if spans.len() != self.shape.strategies.len() {
            return None;
        }
        let side = |(player, span): (usize, &Span)| self.side(span.clone(), player).map(Some);
        let swapped = || spans.iter().rev().enumerate().map(side).collect::<Option<_>>().filter(|_| spans.len() == 2);
        spans.iter().enumerate().map(side).collect::<Option<_>>().or_else(swapped)
    }

    fn side(&self, span: Span, player: usize) -> Option<Vec<usize>> {
        let members = items(self.tokens, span).into_iter().map(|item| self.names.whole_strategy(item, player));
        Some(as_set(members.collect::<Option<_>>()?)).filter(|members| !members.is_empty())
    }
}
