//! What is past a limit is refused, and says which. `benches/limits` measures how long that takes.

use insta::assert_snapshot;

use crate::support::{Scratch, rubric_of};

const DUEL: &str = "{kind: matrix, payoffs: [[4, 1], [2, 3]]}";
const VALUE: &str = "{id: 1a, ask: value}";

fn matrix(entry: &str, count: usize) -> String {
    rubric_of(&format!("{{kind: matrix, payoffs: [[{}]]}}", vec![entry; count].join(",")), &[VALUE])
}

#[test]
fn a_rubric_past_a_limit_is_refused() {
    let scratch = Scratch::new();
    let step = |at: usize| format!("p \"\" 1 {at} \"\" {{\"go\"}} 0\n");
    let chain: String = (1..=50_001).map(step).collect();
    scratch.write("deep.efg", format!("EFG 2 R \"\" {{\"A\"}}\n{chain}t \"\" 0"));
    scratch.write("long.nfg", format!("NFG 1 R \"\" {{\"A\"}} {{20000}}\n{}", "9e999 ".repeat(20_000)));
    let cases = [
        ("size", "#".repeat(9 << 20)),
        ("values on one line", matrix("1", 1_600_000)),
        ("exponents", matrix("9e999", 20_000)),
        ("powers", matrix("9^64", 20_000)),
        ("one exponent", matrix("1e999999999", 1)),
        ("one sum", matrix(&"1+".repeat(20_000), 1)),
        ("a pasted table", rubric_of(&format!("{{kind: matrix, payoffs: '{}'}}", "1 ".repeat(1_000_001)), &[VALUE])),
        ("nodes in a file", rubric_of("{file: deep.efg}", &[VALUE])),
        ("exponents in a file", rubric_of("{file: long.nfg}", &[VALUE])),
    ];
    let refusal = |(name, rubric): (&str, String)| {
        let run = scratch.write("quiz.yaml", rubric).run(&["solve", "quiz.yaml"]);
        assert_eq!(run.code, 2, "{name}");
        let is_message = |line: &&str| ["error", "-->", "help"].iter().any(|mark| line.contains(mark));
        format!("# {name}\n{}\n", run.stderr.lines().filter(is_message).collect::<Vec<_>>().join("\n"))
    };
    assert_snapshot!(cases.map(refusal).concat());
}

#[test]
fn work_past_a_limit_goes_to_review_and_leaves_the_others_alone() {
    let scratch = Scratch::new();
    let half = "x".repeat(1_100_000);
    scratch
        .write("quiz.yaml", rubric_of(DUEL, &[VALUE]))
        .write("class/good.txt", "1a. 5/2")
        .write("class/exponent.yaml", "1a: 1e999999999")
        .write("class/headers.eml", format!("From: s001@example.org\n{}\n1a. 5/2", "a: b\n".repeat(1_800_000)))
        .write("class/labels.txt", format!("1a. {}", "(a) ".repeat(90_000)))
        .write("class/text/first.yaml", format!("1a:\ntitle: {half}"))
        .write("class/text/second.yaml", format!("1a: 5/2\ntitle: {half}"));
    let result = scratch.run(&["grade", "quiz.yaml", "class", "--format", "json"]).json();
    let line = |submission: &serde_json::Value| {
        let answer = &submission["answers"][0];
        format!("{}: {} {}\n", submission["student"], answer["verdict"], answer["feedback"][0])
    };
    assert_snapshot!(result["submissions"].as_array().unwrap().iter().map(line).collect::<String>());
}

#[test]
fn a_decision_on_a_long_answer_notices_a_change_at_its_end() {
    let scratch = Scratch::new();
    let essay = "9^9 ".repeat(20_000);
    let decision = format!("overrides: [{{student: s001, question: 1a, score: 1, written: '{essay}end'}}]");
    scratch.write("quiz.yaml", rubric_of(DUEL, &["{id: 1a, ask: manual}"])).write("out/overrides.yaml", decision);
    let is_flagged = |ending: &str| {
        scratch.write("s001.yaml", format!("1a: {essay}{ending}"));
        let result = scratch.run(&["grade", "quiz.yaml", "s001.yaml", "--out", "out", "--format", "json"]).json();
        assert_eq!(result["submissions"][0]["score"], 1.0);
        result["submissions"][0]["flags"].to_string().contains("has changed")
    };
    assert_eq!([is_flagged("end"), is_flagged("other")], [false, true]);
}
