//! The tests, with the mutants that each one can notice.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Result;
use crate::outcomes::Outcome;

/// A slow machine must not pass for an endless loop.
const TIME_FACTOR: u32 = 5;
const TIME_MARGIN: Duration = Duration::from_secs(5);
const FIRST_RUN_LIMIT: Duration = Duration::from_secs(1200);

/// The tests that reach a mutant, quickest first.
pub struct Suite(Vec<Test>);

struct Test {
    executable: PathBuf,
    folder: PathBuf,
    name: String,
    time: Duration,
    /// For each mutant that it reaches, whether it infects it.
    infects: HashMap<usize, bool>,
}

impl Suite {
    /// Runs each wanted test once with no mutant live.
    pub fn survey(folder: &Path, executables: &[PathBuf], is_wanted: impl Fn(&str) -> bool) -> Result<Self> {
        let (log, mut tests) = (folder.with_file_name("reached.log"), Vec::new());
        for executable in executables {
            let listing = String::from_utf8(Command::new(executable).arg("--list").output()?.stdout)?;
            for name in listing.lines().filter_map(|line| line.strip_suffix(": test")).filter(|name| is_wanted(name)) {
                let (executable, folder) = (executable.clone(), folder.into());
                let mut test =
                    Test { executable, folder, name: name.into(), time: Duration::ZERO, infects: HashMap::new() };
                test.survey(&log)?;
                tests.extend((!test.infects.is_empty()).then_some(test));
            }
        }
        tests.sort_by_key(|test| test.time);
        Ok(Self(tests))
    }

    /// Runs the tests that infect a mutant until one fails.
    pub fn try_mutant(&self, id: usize) -> std::io::Result<Outcome> {
        for test in self.0.iter().filter(|test| test.infects.get(&id) == Some(&true)) {
            let (start, limit) = (Instant::now(), test.time * TIME_FACTOR + TIME_MARGIN);
            if !test.command(limit).env("MUTANT", id.to_string()).status()?.success() {
                return Ok(if start.elapsed() < limit { Outcome::Killed } else { Outcome::TimedOut });
            }
        }
        Ok(match self.0.iter().filter_map(|test| test.infects.get(&id)).max() {
            Some(true) => Outcome::Survived,
            Some(false) => Outcome::Uninfected,
            None => Outcome::Unreached,
        })
    }
}

impl Test {
    /// `timeout` also ends the programs that the test has started.
    fn command(&self, limit: Duration) -> Command {
        let mut command = Command::new("timeout");
        command.arg("--signal=KILL").arg(limit.as_secs_f64().to_string());
        command.arg(&self.executable).args(["--exact", &self.name]).current_dir(&self.folder);
        command.env("INSTA_UPDATE", "no").env("INSTA_OUTPUT", "none").env("INSTA_WORKSPACE_ROOT", &self.folder);
        command.env("CARGO_MANIFEST_DIR", &self.folder).env("RAYON_NUM_THREADS", "1");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    fn survey(&mut self, log: &Path) -> Result<()> {
        fs::write(log, "")?;
        let start = Instant::now();
        if !self.command(FIRST_RUN_LIMIT).env("MUTANT_LOG", log).status()?.success() {
            eprintln!("leaving out {}, which fails with no mutant", self.name);
            return Ok(());
        }
        self.time = start.elapsed();
        for (id, infects) in fs::read_to_string(log)?.lines().filter_map(|line| line.split_once(' ')) {
            *self.infects.entry(id.parse()?).or_default() |= infects == "true";
        }
        eprintln!("{:7.2} s {:5} reached  {}", self.time.as_secs_f64(), self.infects.len(), self.name);
        Ok(())
    }
}
