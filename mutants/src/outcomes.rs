//! What became of each mutant. The file gets a line as each is tried, so a run can be broken off and taken up again.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::Result;
use crate::mutant::Mutant;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// It does not compile.
    Dropped,
    Killed,
    TimedOut,
    /// It changed a value, and no test failed.
    Survived,
    /// Tests reach it, but in none would it change a value.
    Uninfected,
    Unreached,
}

/// The outcomes that more tests cannot change.
const SETTLED: [Outcome; 3] = [Outcome::Dropped, Outcome::Killed, Outcome::TimedOut];

pub struct Outcomes {
    file: File,
    /// By the mutant's file and name.
    known: HashMap<(String, String), Outcome>,
}

fn key(mutant: &Mutant) -> (String, String) {
    (mutant.file.clone(), mutant.name.clone())
}

impl Outcomes {
    /// With `resume`, the settled outcomes of earlier runs are kept.
    pub fn open(path: &Path, resume: bool) -> Result<Self> {
        if !resume {
            fs::write(path, "")?;
        }
        let file = File::options().create(true).append(true).open(path)?;
        let settled = |line: &str| {
            let [outcome, file, _line, name] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
            Some(((file.into(), name.into()), SETTLED.into_iter().find(|own| format!("{own:?}") == outcome)?))
        };
        Ok(Self { file, known: fs::read_to_string(path)?.lines().filter_map(settled).collect() })
    }

    pub fn of(&self, mutant: &Mutant) -> Option<Outcome> {
        self.known.get(&key(mutant)).copied()
    }

    pub fn record(&mut self, mutant: &Mutant, outcome: Outcome) -> Result<()> {
        self.known.insert(key(mutant), outcome);
        Ok(writeln!(self.file, "{outcome:?}\t{}\t{}\t{}", mutant.file, mutant.line, mutant.name)?)
    }

    /// Prints each mutant that no test noticed, and then the counts.
    pub fn print(&self, mutants: &[&Mutant]) {
        let mut counts = BTreeMap::new();
        for (mutant, outcome) in mutants.iter().filter_map(|mutant| Some((mutant, self.of(mutant)?))) {
            *counts.entry(outcome).or_insert(0) += 1;
            if !SETTLED.contains(&outcome) {
                println!("{outcome:?} {}:{} {}", mutant.file, mutant.line, mutant.name);
            }
        }
        println!("{} mutants: {counts:?}", mutants.len());
    }
}
