//! Mutation testing of the code that judges and marks. Every mutant is compiled into one copy of the repository, and a
//! variable picks the live one, so there is one build and not thousands.

mod copy;
mod mutant;
mod operators;
mod outcomes;
mod scope;
mod suite;
#[expect(dead_code, reason = "only the copy calls it; it is declared here to be checked and formatted")]
mod switch;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use copy::Copy;
use mutant::Mutant;
use outcomes::{Outcome, Outcomes};
use suite::Suite;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: cargo run --manifest-path mutants/Cargo.toml -- [OPTION]... [PATH]...
  PATH         try only the mutants in files whose paths hold this text
  --jobs=N     try this many mutants at once (default: 1)
  --resume     try only the mutants that earlier runs did not kill
  --skip=TEST  leave out the tests whose names hold this text";

#[derive(Default)]
struct Options {
    jobs: usize,
    resume: bool,
    skipped: Vec<String>,
    paths: Vec<String>,
}

fn options() -> Result<Options> {
    let mut options = Options::default();
    for argument in std::env::args().skip(1) {
        match argument.split_once('=') {
            Some(("--jobs", count)) => options.jobs = count.parse().map_err(|_| USAGE)?,
            Some(("--skip", test)) => options.skipped.push(test.into()),
            None if argument == "--resume" => options.resume = true,
            _ if argument.starts_with('-') => return Err(USAGE.into()),
            _ => options.paths.push(argument),
        }
    }
    Ok(options)
}

fn try_all(suite: &Suite, mutants: &[&Mutant], jobs: usize, outcomes: &mut Outcomes) -> Result<()> {
    let next = AtomicUsize::new(0);
    let waiting = || std::iter::from_fn(|| mutants.get(next.fetch_add(1, Ordering::Relaxed)));
    std::thread::scope(|scope| {
        let (sender, tried) = mpsc::channel();
        for sender in vec![sender; jobs.max(1)] {
            scope.spawn(move || waiting().all(|mutant| sender.send((mutant, suite.try_mutant(mutant.id))).is_ok()));
        }
        for ((mutant, outcome), number) in tried.into_iter().zip(1..) {
            let outcome = outcome?;
            eprintln!("{number}/{} {}:{} {outcome:?}", mutants.len(), mutant.file, mutant.line);
            outcomes.record(mutant, outcome)?;
        }
        Ok(())
    })
}

fn run(Options { jobs, resume, skipped, paths }: Options) -> Result<()> {
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let copy = Copy::of(&home.join(".."), home.join("target/copy"))?;
    let mutants = copy.mutants()?;
    let mut outcomes = Outcomes::open(&home.join("target/outcomes.tsv"), resume)?;

    eprintln!("building {} mutants", mutants.len());
    let was_dropped = |mutant: &&Mutant| outcomes.of(mutant) == Some(Outcome::Dropped);
    let mut dropped: BTreeSet<usize> = mutants.iter().filter(was_dropped).map(|mutant| mutant.id).collect();
    let executables = copy.build(&mutants, &mut dropped)?;
    for mutant in dropped.into_iter().map(|id| &mutants[id]) {
        if outcomes.of(mutant).is_none() {
            outcomes.record(mutant, Outcome::Dropped)?;
        }
    }

    let suite = Suite::survey(&copy.folder, &executables, |test| !skipped.iter().any(|part| test.contains(part)))?;
    let is_chosen = |mutant: &&Mutant| paths.is_empty() || paths.iter().any(|part| mutant.file.contains(part));
    let chosen: Vec<&Mutant> = mutants.iter().filter(is_chosen).collect();
    let untried: Vec<&Mutant> = chosen.iter().copied().filter(|mutant| outcomes.of(mutant).is_none()).collect();
    try_all(&suite, &untried, jobs, &mut outcomes)?;
    outcomes.print(&chosen);
    Ok(())
}

fn main() -> ExitCode {
    options().and_then(run).inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
