//! One reader for each form of answer. Each finds what a passage mentions, and lets `discourse` choose.
//!
//! A reader also says whether each mention is *cued*: whether its sentence tells which question it answers. In a
//! *shared* passage, which may answer several questions, only cued mentions count, so the tests for a cue are stricter
//! there. What looks like part of an answer but cannot be read is reported as *loose*, and may send it to review.
//!
//! A method named `…_at` reads from the start of a span, and one named `…_in` searches the whole of it.

mod actions;
mod cells;
mod findings;
mod formulas;
mod mixes;
mod nim;
mod numbers;
mod scan;
mod strategies;
mod tables;
mod trees;
mod vectors;
mod words;

use super::discourse::{Read, Reader};
use super::{Claim, Form};

impl Reader<'_> {
    pub(super) fn claim(&self) -> Read<Claim> {
        Ok(match &self.subject.form {
            Form::Free => Claim::Text(self.free_text()?),
            Form::Number => Claim::Number(self.plain_number(None)?),
            Form::Share { player } => Claim::Number(self.plain_number(Some(*player))?),
            Form::Count => Claim::Number(self.count()?),
            Form::Value { action } => Claim::Number(self.value(*action)?),
            Form::WorstCases { player } => Claim::Numbers(self.worst_cases(*player)?),
            Form::Row { up_to } => Claim::Numbers(self.grundy_row(*up_to)?),
            Form::Table => Claim::Table(self.table()?),
            Form::Strategies { player, role } => Claim::Strategies(self.strategies(*player, role)?),
            Form::Elimination => Claim::Elimination(self.elimination()?),
            Form::Cells => Claim::Cells(self.cells()?),
            Form::Equilibria => Claim::Points(self.equilibria()?),
            Form::Mix { player } => Claim::Points(self.mixes(*player)?),
            Form::Vectors => Claim::Points(self.vectors()?),
            Form::Program { player } => Claim::Program(self.program(*player)?),
            Form::Plans { player } => Claim::Plans(self.plans(*player)?),
            Form::Paths => Claim::Paths(self.paths()?),
            Form::Winner => Claim::Winner(self.winner()?),
            Form::NimMoves => Claim::NimMoves(self.nim_moves()?),
            Form::Positions { up_to } => Claim::Positions(self.positions(*up_to)?),
            Form::Decision => Claim::Actions(self.decision()?),
            Form::YesNo => Claim::YesNo(self.yes_or_no()?),
            Form::Names { candidates } => Claim::Names(self.listed_names(candidates)?),
            Form::Intervals { variable } => Claim::Intervals(self.intervals(variable)?),
            Form::Function { player } => Claim::Function(self.function(*player)?),
        })
    }
}
