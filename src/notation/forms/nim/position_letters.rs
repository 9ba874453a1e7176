//! Sizes of a pile marked one by one, as in `L W W L`, `PNNP` or `0: L, 1: W`.

use super::counts_up;
use crate::notation::discourse::{Mention, Reader};
use crate::notation::forms::scan::{has_number, has_word};
use crate::notation::text::{Span, Token};

/// What may head the row of marks, between it and the row of sizes.
const ROW_LABELS: &str = "status|type|outcome|result|p|n|w|l|position|or";

struct Mark {
    at: usize,
    loses: bool,
}

/// One mark, several that are run together, or none.
fn marks_of(at: usize, token: &Token) -> Vec<Mark> {
    let is_spelt_with = |pair: &[u8; 2]| token.lower.bytes().all(|letter| pair.contains(&letter));
    if token.text.len() > 3 && (is_spelt_with(b"lw") || is_spelt_with(b"pn")) {
        return token.lower.bytes().map(|letter| Mark { at, loses: matches!(letter, b'l' | b'p') }).collect();
    }
    let loses = token.is("l|p|lose|loss|losing");
    if loses || token.is("w|n|win|winning") { vec![Mark { at, loses }] } else { Vec::new() }
}

impl Reader<'_> {
    /// The losing sizes of each row of marks that runs from size 0 to at least `up_to`.
    pub(super) fn lettered_rows(&self, up_to: u64) -> Vec<Mention<Vec<u64>>> {
        let marks: Vec<_> = self.tokens.iter().enumerate().flat_map(|(at, token)| marks_of(at, token)).collect();
        let are_adjacent = |one: &Mark, next: &Mark| one.at == next.at || !has_word(&self.tokens[one.at + 1..next.at]);
        let rows = marks.chunk_by(are_adjacent).filter(|row| row.len() > 2);
        rows.filter_map(|row| self.lettered_row(row, up_to)).collect()
    }

    fn lettered_row(&self, row: &[Mark], up_to: u64) -> Option<Mention<Vec<u64>>> {
        // A small `n` before capital marks heads the sizes, and is no mark.
        let is_headed = self.tokens[row[0].at].text == "n" && self.tokens[row[1].at].has_capital();
        let row = &row[usize::from(is_headed)..];
        let span = row[0].at..row[row.len() - 1].at + 1;
        if row.len() as u64 <= up_to || !self.marks_start_at_zero(&span, row.len(), up_to) {
            return None;
        }
        let losing = (0..=up_to).zip(row).filter(|(_, mark)| mark.loses).map(|(size, _)| size).collect();
        Some(Mention::new(losing, span, true).taken_as_worded())
    }

    /// Goes by the sizes that are written with the marks, or else by how many marks there are.
    fn marks_start_at_zero(&self, marks: &Span, count: usize, up_to: u64) -> bool {
        let is_prose = |token: &Token| token.is_word() && token.text.len() > 1 && !token.is(ROW_LABELS);
        let table_start = self.tokens[..marks.start].iter().rposition(is_prose).map_or(0, |at| at + 1);
        let sizes: Vec<u64> = self.tokens[table_start..marks.end].iter().filter_map(Token::whole).collect();
        if sizes.len() == count && counts_up(&sizes) {
            return sizes[0] == 0;
        }
        let is_most_of_passage = self.tokens.len() < 3 * count;
        !has_number(&self.tokens[marks.clone()]) && (count as u64 == up_to.saturating_add(1) || is_most_of_passage)
    }
}
