//! The grammar of mathematics that every form of answer shares: numbers, expressions, lists and inequalities.

mod chain;
mod expression;
mod list;
mod literal;
mod polynomial;
mod relation;

pub(crate) use chain::{chain_at, whole_number};
pub(crate) use expression::{Atoms, expression_at, no_atoms, variables, whole_expression};
pub(crate) use list::{entries, items, number_run, separated, unwrapped};
pub(crate) use literal::{exact_number, literal, number_word, written_out_length};
pub(crate) use polynomial::{Atom, Polynomial};
pub(crate) use relation::{Comparison, comparisons_at};
