//! From text as written to tokens, clauses, sentences and tables.
//!
//! In order: `plain` and `latex` settle the spelling, `lexer` makes tokens, `lines` joins wrapped lines, and `passage`
//! finds the tables, sentences and clauses.

mod boundary;
mod clause;
mod effort;
mod grid;
mod latex;
mod lexer;
mod lines;
mod passage;
mod phrases;
mod plain;
mod token;

pub(crate) use clause::{Clause, Voice};
pub(crate) use effort::{Effort, counted_tokens, spend, spend_on, within_limit};
pub(crate) use grid::Grid;
pub(crate) use lexer::{Commas, tokenize};
pub(crate) use passage::Passage;
pub(crate) use phrases::Phrases;
pub(crate) use token::{Kind, Token};

/// A stretch of a passage's tokens.
pub(crate) type Span = std::ops::Range<usize>;
