//! A number for each pile size from 0: a list, a line of a table, or `g(0) = 0, g(1) = 1` and so on.

use crate::exact::Rational;
use crate::notation::Number;
use crate::notation::discourse::{Mention, Read, Reader};
use crate::notation::math::whole_number;
use crate::notation::text::{Grid, Phrases, Span};

type Row = (Vec<Number>, Span);

impl Reader<'_> {
    pub fn grundy_row(&self, up_to: u64) -> Read<Vec<Number>> {
        let mut rows: Vec<_> = self.sentences().flat_map(|sentence| self.number_runs(sentence)).collect();
        rows.extend(self.text.grids.iter().flat_map(|grid| self.long_lines(grid)));
        rows.extend(self.values_by_size()?);
        drop_sizes(&mut rows);
        // A short row is the student's answer only if nothing suggests that there is more to it.
        let is_alone = self.is_one_sentence() && rows.len() == 1 && !self.tokens.has("...|repeat*|period*|etc");
        rows.retain(|(numbers, _)| is_alone || numbers.len() as u64 > up_to);
        let mention = |(mut numbers, span): Row| {
            numbers.truncate(usize::try_from(up_to).unwrap_or(usize::MAX).saturating_add(1));
            let cued = !self.context.shared || self.is_under(span.start, &self.cues);
            Mention::new(numbers, span, cued)
        };
        self.single(rows.into_iter().map(mention).collect())
    }

    /// The numbers in each row of a wide table, or in each column of a tall one.
    fn long_lines(&self, grid: &Grid) -> Vec<Row> {
        let number = |cell: &Span| whole_number(self.tokens, cell.clone());
        let width = grid.rows.iter().map(Vec::len).max().unwrap_or(0);
        let lines: Vec<Vec<_>> = if width > grid.rows.len() {
            grid.rows.iter().map(|row| row.iter().filter_map(number).collect()).collect()
        } else {
            (0..width).map(|column| grid.rows.iter().filter_map(|row| number(row.get(column)?)).collect()).collect()
        };
        lines.into_iter().filter(|line| line.len() > 1).map(|line| (line, grid.span.clone())).collect()
    }

    /// As `g(0) = 0, g(1) = 1`, for as long as the sizes come in turn.
    fn values_by_size(&self) -> Read<Option<Row>> {
        let (mut numbers, mut span) = (Vec::new(), None::<Span>);
        for quantity in self.quantities() {
            if let [name, _, size, _] = self.label_of(&quantity)
                && name.is_word()
                && size.whole() == Some(numbers.len() as u64)
            {
                numbers.push(quantity.number()?);
                span = Some(span.map_or(quantity.span.start, |span| span.start)..quantity.span.end);
            }
        }
        Ok(span.map(|span| (numbers, span)))
    }
}

/// Drops the row of sizes that heads the values. If those do not start at 0, the values are of no use either.
fn drop_sizes(rows: &mut Vec<Row>) {
    let is_sizes = |(numbers, _): &Row| {
        numbers.len() > 3
            && numbers[0].value <= Rational::ONE
            && numbers.windows(2).all(|pair| &pair[0].value + Rational::ONE == pair[1].value)
    };
    if let Some(place) = rows.iter().position(is_sizes).filter(|_| rows.len() > 1) {
        let (sizes, _) = rows.remove(place);
        if !sizes[0].value.is_zero() {
            rows.clear();
        }
    }
}
