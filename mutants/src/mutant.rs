//! A mutant, and how it is written into its file beside the original code.

use std::ops::Range;

pub struct Mutant {
    /// Its place among all mutants, by which the switch knows it.
    pub id: usize,
    pub file: String,
    pub line: usize,
    /// Its function, code and change, which stay the same when other lines move.
    pub name: String,
    pub bytes: Range<usize>,
    pub change: Change,
}

pub enum Change {
    /// A condition always has this value.
    Force(bool),
    /// An `if let` never matches.
    Mismatch,
    /// `<` becomes `<=`, and so on. `method` is the operator's name in `PartialOrd`.
    Boundary { operator: Range<usize>, method: &'static str },
    /// Other code stands in for an expression.
    Replace(String),
    /// A statement is skipped.
    Skip,
}

impl Mutant {
    /// What goes before the original code, and what after it.
    fn wrapping(&self) -> (String, String) {
        let id = self.id;
        let strikes = format!("crate::switch::strikes({id}, true)");
        match &self.change {
            Change::Force(value) => (format!("crate::switch::force({id}, {value}, "), ")".into()),
            Change::Mismatch => (String::new(), format!(" && !{strikes}")),
            Change::Boundary { method, .. } => {
                (format!("crate::switch::compare({id}, PartialOrd::{method}, &("), "))".into())
            }
            Change::Replace(code) => (format!("(if {strikes} {{ {code} }} else {{ "), " })".into()),
            Change::Skip => (format!("if !{strikes} {{ "), " }".into()),
        }
    }
}

/// The source with its mutants, which come outermost first, and the bytes that each one takes up in it.
pub fn instrument(source: &str, mutants: &[&Mutant]) -> (String, Vec<Range<usize>>) {
    // At one offset, inner mutants close first and outer ones open first.
    let mut edits = Vec::new();
    for (at, mutant) in mutants.iter().enumerate() {
        let (before, after) = mutant.wrapping();
        let Range { start, end } = mutant.bytes;
        edits.push((start..start, at as isize + 1, at, before));
        edits.push((end..end, -(at as isize) - 1, at, after));
        if let Change::Boundary { operator, .. } = &mutant.change {
            edits.push((operator.clone(), 0, at, "), &(".into()));
        }
    }
    edits.sort_by_key(|(bytes, rank, ..)| (bytes.start, *rank));
    let (mut text, mut copied, mut places) = (String::new(), 0, vec![0..0; mutants.len()]);
    for (bytes, rank, at, inserted) in edits {
        text += &source[copied..bytes.start];
        if rank > 0 {
            places[at].start = text.len();
        }
        text += &inserted;
        places[at].end = text.len();
        copied = bytes.end;
    }
    (text + &source[copied..], places)
}
