//! The cells of a 2×2 table by where they are, as "top right".

use crate::notation::discourse::{Mention, Reader};
use crate::notation::forms::findings::Findings;
use crate::notation::forms::scan::{find_all, is_within};
use crate::notation::text::{Commas, Phrases, Span, tokenize};
use crate::notation::{Claim, Writing};

const ROWS: [&str; 2] = ["top|upper", "bottom|lower"];
const COLUMNS: [&str; 2] = ["left", "right"];
const DIRECTIONS: &str = "top|upper|up|bottom|lower|down|left|right";
const AMONG_CORNERS: &str =
    "the|a|and|or|both|only|so|at|in|is|are|it|they|there|one|two|pure|strategy|nash|ans|answer";

impl Reader<'_> {
    /// None at all if other words may add to them, as in "top left and right" or "top right and its mirror image".
    pub(super) fn corners(&self) -> Findings<Vec<usize>> {
        let corners = find_all(0..self.tokens.len(), |rest| self.corner_at(rest));
        let spans: Vec<_> = corners.iter().map(|(_, span)| span.clone()).collect();
        let cues = self.cell_cues();
        let is_known = |at: usize| {
            let token = &self.tokens[at];
            !token.is_alphanumeric() || is_within(&spans, at) || token.is(AMONG_CORNERS) || token.is(&cues)
        };
        if corners.is_empty() || !self.has_plain_corners() || !(0..self.tokens.len()).all(is_known) {
            return Findings::new();
        }
        let mention =
            |(profile, span): (_, Span)| Mention::new(profile, span.clone(), self.is_offered_cell(&span, &cues));
        Findings::of(corners.into_iter().map(mention).collect())
    }

    fn corner_at(&self, span: Span) -> Option<(Vec<usize>, Span)> {
        let row = ROWS.iter().position(|words| self.tokens[span.start].is(words))?;
        let rest = self.skipping(span.start + 1..span.end, "-");
        let column = COLUMNS.iter().position(|word| self.opens_with(rest.clone(), word))?;
        let end = self.skipping(rest.start + 1..span.end, "-|hand|corner|cell|box|square").start;
        Some((vec![row, column], span.start..end))
    }

    /// Whether the table is 2×2, no strategy is named for a direction, and the student has not laid it out anew.
    fn has_plain_corners(&self) -> bool {
        let is_direction = |name: &String| tokenize(name, Commas::Separate).has(DIRECTIONS);
        let surroundings = self.context.surroundings.and_then(Writing::passage);
        let is_redrawn = !self.text.grids.is_empty()
            || surroundings.is_some_and(|earlier| !earlier.grids.is_empty())
            || self.context.earlier.iter().any(|(_, claim)| matches!(claim, Claim::Table(_)));
        self.shape.sizes() == [2, 2]
            && self.shape.plans.is_empty()
            && !is_redrawn
            && !self.shape.strategies.iter().flatten().any(is_direction)
    }
}
