//! Tables drawn with bars, as Markdown writes them and as LaTeX's are rewritten.

use super::{Span, Token};

#[derive(Debug, Clone)]
pub(crate) struct Grid {
    pub span: Span,
    /// Each cell's tokens. Rules between rows are left out.
    pub rows: Vec<Vec<Span>>,
}

pub(super) fn grids(tokens: &[Token], lines: &[Span]) -> Vec<Grid> {
    let bars = |line: &Span| tokens[line.clone()].iter().filter(|token| token.is_bar()).count();
    let is_rule = |line: &Span| {
        !line.is_empty() && tokens[line.clone()].iter().all(|token| token.is_bar() || token.is("-|—|:|+|="))
    };
    let is_row = |line: &Span| bars(line) > 0 || is_rule(line);
    let is_framed = |line: &Span| bars(line) > 2 && tokens[line.start].is_bar() && tokens[line.end - 1].is_bar();
    let mut found = Vec::new();
    for run in lines.chunk_by(|above, below| is_row(above) && is_row(below)) {
        let rows: Vec<_> = run.iter().filter(|line| bars(line) > 0 && !is_rule(line)).collect();
        let is_even = rows.len() > 1 && rows.windows(2).all(|pair| bars(pair[0]).abs_diff(bars(pair[1])) < 2);
        if is_even || rows.iter().any(|row| is_framed(row)) {
            let framed = rows.iter().all(|row| tokens[row.start].is_bar());
            let rows = rows.into_iter().map(|row| cells(tokens, row.clone(), framed)).collect();
            found.push(Grid { span: run[0].start..run[run.len() - 1].end, rows });
        }
    }
    found
}

fn cells(tokens: &[Token], line: Span, framed: bool) -> Vec<Span> {
    let mut start = line.start + usize::from(framed);
    let mut cells = Vec::new();
    for at in (start..line.end).filter(|&at| tokens[at].is_bar()) {
        cells.push(start..at);
        start = at + 1;
    }
    if start < line.end {
        cells.push(start..line.end);
    }
    cells
}
