//! What each fuzz target does with its bytes. Any panic, hang or runaway memory is a finding.
//!
//! `seed.py` writes the rubrics in `papers/` and the first inputs, in the layouts that are read here.

use std::fs;
use std::sync::{LazyLock, OnceLock};

use gamegrade::Rubric;

/// A folder of rubrics named 0.yaml, 1.yaml and so on. Each is loaded when it is first picked.
struct Papers {
    folder: String,
    loaded: Vec<OnceLock<Rubric>>,
}

/// Each has one question, `q`, and between them they ask for every form of answer.
static QUESTIONS: LazyLock<Papers> = LazyLock::new(|| Papers::open("questions"));
static ASSIGNMENTS: LazyLock<Papers> = LazyLock::new(|| Papers::open("assignments"));

impl Papers {
    fn open(name: &str) -> Self {
        let folder = format!("{}/papers/{name}", env!("CARGO_MANIFEST_DIR"));
        let files = fs::read_dir(&folder).expect("run fuzz/seed.py first");
        Self { loaded: files.map(|_| OnceLock::new()).collect(), folder }
    }

    fn grade(&self, pick: u8, file: &str, contents: &[u8]) {
        let pick = usize::from(pick) % self.loaded.len();
        let load = || Rubric::load("rubric.yaml", fs::read(format!("{}/{pick}.yaml", self.folder)).unwrap()).unwrap();
        self.loaded[pick].get_or_init(load).grade("s001", [(file, contents)]).to_string();
    }
}

/// The first byte picks a question, and the rest is the answer.
pub fn notation(bytes: &[u8]) {
    let [question, answer @ ..] = bytes else { return };
    let sheet = serde_json::json!({"answers": {"q": String::from_utf8_lossy(answer)}});
    QUESTIONS.grade(*question, "sheet.json", sheet.to_string().as_bytes());
}

/// The first byte picks an assignment.
pub fn sheets(bytes: &[u8]) {
    let [assignment, sheet @ ..] = bytes else { return };
    ASSIGNMENTS.grade(*assignment, "sheet.yaml", sheet);
}

/// The first two bytes pick an assignment and a format.
pub fn labels(bytes: &[u8]) {
    const FILES: [&str; 5] = ["script.txt", "script.md", "script.tex", "script.html", "script.ipynb"];
    let [assignment, format, script @ ..] = bytes else { return };
    ASSIGNMENTS.grade(*assignment, FILES[usize::from(*format) % FILES.len()], script);
}

pub fn rubrics(bytes: &[u8]) {
    // A low step limit keeps the fuzzer in the loader.
    let rubric = [b"max_steps: 2000000\n", bytes].concat();
    drop(Rubric::load("rubric.yaml", rubric).map_err(|error| error.to_string()));
}

/// The first byte picks the format.
pub fn game_files(bytes: &[u8]) {
    let [format, game @ ..] = bytes else { return };
    let ending = ["ini", "nfg", "efg"][usize::from(*format) % 3];
    let problem = format!("{{id: p, game: {{file: game.{ending}}}, questions: [{{id: q, ask: manual}}]}}");
    let rubric = format!("format: 1\ntitle: Fuzz\nproblems: [{problem}]\n");
    drop(Rubric::load_with_files("rubric.yaml", rubric, |_| Ok(game.to_vec())).map_err(|error| error.to_string()));
}
