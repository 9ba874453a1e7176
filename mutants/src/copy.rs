//! The instrumented copy of the repository: one build that holds every mutant.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::mutant::{self, Mutant};
use crate::{Result, operators, scope};

/// The tests run thousands of times, so the crates that they spend their time in are optimised a little.
const OPTIMISED: &[&str] = &["gamegrade", "dashu-base", "dashu-int", "dashu-ratio"];

pub struct Copy {
    pub folder: PathBuf,
    /// The repository's files as they were at the start, by path.
    files: BTreeMap<String, Vec<u8>>,
}

/// Where each mutant stands in the copy: its file, bytes and id.
type Places<'a> = Vec<(&'a str, Range<usize>, usize)>;

impl Copy {
    pub fn of(repository: &Path, folder: PathBuf) -> Result<Self> {
        let listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
        let paths = String::from_utf8(Command::new("git").current_dir(repository).args(listing).output()?.stdout)?;
        let read = |path: &str| Some((path.to_owned(), fs::read(repository.join(path)).ok()?));
        let mut files: BTreeMap<String, Vec<u8>> = paths.split('\0').filter_map(read).collect();
        files.get_mut("Cargo.toml").ok_or("git lists no Cargo.toml")?.extend(b"\n[workspace]\n");
        files.get_mut("src/lib.rs").ok_or("git lists no src/lib.rs")?.extend(b"\nmod switch;\n");
        files.insert("src/switch.rs".into(), include_bytes!("switch.rs").into());
        fs::create_dir_all(&folder)?;
        let copy = Self { folder, files };
        copy.prune(&copy.folder)?;
        Ok(copy)
    }

    pub fn mutants(&self) -> Result<Vec<Mutant>> {
        let mut found = Vec::new();
        for (path, source) in self.files.iter().filter(|(path, _)| scope::has_file(path)) {
            operators::find(path, str::from_utf8(source)?, &mut found)?;
        }
        Ok(found)
    }

    /// Builds the tests and gives their executables. Mutants that do not compile are added to `dropped`.
    pub fn build(&self, mutants: &[Mutant], dropped: &mut BTreeSet<usize>) -> Result<Vec<PathBuf>> {
        loop {
            let places = self.write(mutants, dropped)?;
            let (succeeded, messages) = self.compile()?;
            if succeeded {
                let tests = messages.iter().filter(|message| message["profile"]["test"] == true);
                return Ok(tests.filter_map(|message| message["executable"].as_str().map(PathBuf::from)).collect());
            }
            let errors: Vec<&Value> =
                messages.iter().map(|message| &message["message"]).filter(|own| own["level"] == "error").collect();
            let culprits: BTreeSet<usize> = errors.iter().filter_map(|error| culprit(error, &places)).collect();
            if culprits.is_empty() {
                let errors: String = errors.iter().filter_map(|error| error["rendered"].as_str()).collect();
                return Err(format!("the copy does not build\n{errors}").into());
            }
            eprintln!("dropping {} mutants that do not compile", culprits.len());
            dropped.extend(culprits);
        }
    }

    /// Deletes what the repository no longer has.
    fn prune(&self, folder: &Path) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                self.prune(&path)?;
            } else if !self.files.contains_key(&*path.strip_prefix(&self.folder)?.to_string_lossy()) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// Leaves unchanged files alone, so that cargo does not build them again.
    fn write(&self, mutants: &[Mutant], dropped: &BTreeSet<usize>) -> Result<Places<'_>> {
        let mut places = Places::new();
        for (file, contents) in &self.files {
            let own: Vec<&Mutant> =
                mutants.iter().filter(|mutant| mutant.file == *file && !dropped.contains(&mutant.id)).collect();
            let mut contents = contents.clone();
            if !own.is_empty() {
                let (text, ranges) = mutant::instrument(str::from_utf8(&contents)?, &own);
                places.extend(ranges.into_iter().zip(own).map(|(bytes, mutant)| (file.as_str(), bytes, mutant.id)));
                contents = text.into();
            }
            let path = self.folder.join(file);
            if !fs::read(&path).is_ok_and(|old| old == contents) {
                fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
                fs::write(path, contents)?;
            }
        }
        Ok(places)
    }

    fn compile(&self) -> Result<(bool, Vec<Value>)> {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(&self.folder).env("CARGO_TARGET_DIR", self.folder.with_file_name("build"));
        cargo.args(["test", "--no-run", "--lib", "--test=cli", "--message-format=json"]);
        cargo.args(OPTIMISED.iter().map(|name| format!("--config=profile.dev.package.{name}.opt-level=1")));
        let output = cargo.stderr(Stdio::inherit()).output()?;
        let messages = str::from_utf8(&output.stdout)?.lines().filter_map(|line| serde_json::from_str(line).ok());
        Ok((output.status.success(), messages.collect()))
    }
}

/// The innermost mutant around any of the code that a compiler error points to.
fn culprit(error: &Value, places: &Places) -> Option<usize> {
    let holds = |file: &str, bytes: &Range<usize>, span: &Value| {
        let offset = |name: &str| span[name].as_u64().unwrap_or_default() as usize;
        span["file_name"] == file && bytes.start <= offset("byte_start") && offset("byte_end") <= bytes.end
    };
    let spans = error["spans"].as_array()?;
    let around = places.iter().filter(|(file, bytes, _)| spans.iter().any(|span| holds(file, bytes, span)));
    around.min_by_key(|(_, bytes, _)| bytes.len()).map(|(.., id)| *id)
}
