//! Answers written in algebra: best-response functions, ranges of a parameter, and linear programs.

mod function;
mod interval_sets;
mod intervals;
mod piecewise;
mod program;
