//! `check`, and what every command does with its output.

use std::process::Stdio;

use insta::assert_snapshot;

use crate::support::{Run, Scratch, rubric_of};

fn quiz(sheet: &str) -> Scratch {
    let game = "{kind: matrix, players: [A, B], strategies: [[T, D], [L, R]], payoffs: [[4, 1], [2, 3]]}";
    let questions = [
        "{id: worst, ask: worst-cases, player: A}",
        "{id: saddle, ask: saddle-point}",
        "{id: mix, ask: optimal-strategy, player: A}",
        "{id: value, ask: value}",
        "{id: reply, ask: maximin, player: B}",
    ];
    let scratch = Scratch::new();
    scratch.write("quiz.yaml", rubric_of(game, &questions)).write("s001.yaml", sheet);
    scratch
}

const SHEET: &str = "answers:\n  worst: 1 and 2\n  saddle: (D, R)\n  mix: see my sketch\n  value: 2\n";

fn check(scratch: &Scratch, options: &[&str]) -> Run {
    scratch.run(&[&["check", "quiz.yaml", "s001.yaml"], options].concat())
}

#[test]
fn each_level_shows_more() {
    let scratch = quiz(SHEET);
    for level in ["form", "verdict", "hint", "full"] {
        assert_snapshot!(level, check(&scratch, &["--feedback", level]));
    }
    assert_snapshot!("json", check(&scratch, &["--format", "json"]).success());
}

#[test]
fn the_rubric_sets_the_default_level() {
    let scratch = quiz(SHEET);
    scratch.write("quiz.yaml", format!("feedback: Verdict\n{}", scratch.read("quiz.yaml")));
    assert_eq!(check(&scratch, &["--format", "json"]).json()["feedback"], "verdict");
    assert_eq!(check(&scratch, &["--format", "json", "--feedback", "hint"]).json()["feedback"], "hint");
}

#[test]
fn swapped_arguments_are_pointed_out() {
    for command in ["check", "grade"] {
        let run = quiz(SHEET).run(&[command, "s001.yaml", "quiz.yaml"]);
        assert!(run.code == 2 && run.stderr.contains("put quiz.yaml before s001.yaml"), "{run}");
    }
}

#[test]
fn the_minimum_is_compared_exactly() {
    let scratch = quiz(SHEET);
    for (least, code) in [("0", 0), ("20", 0), ("20%", 0), ("20.0000000000000000001", 1), ("101", 2), ("most", 2)] {
        assert_eq!(check(&scratch, &["--min-score", least]).code, code, "{least}");
    }
    assert_eq!(check(&scratch, &[]).code, 0);
}

#[test]
fn a_students_text_cannot_steer_the_terminal() {
    let scratch = quiz("student: \"s\\e[2J1\"\nanswers:\n  value: \"\\e]0;title\\a \\x9b31m \\u202e2\\r\"\n");
    scratch.write("s002.yaml", SHEET);
    for output in
        [check(&scratch, &[]).success(), scratch.run(&["grade", "quiz.yaml", "s001.yaml", "s002.yaml"]).success()]
    {
        assert!(!output.contains(|sign: char| (sign.is_control() && sign != '\n') || sign == '\u{202e}'), "{output:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let scratch = quiz(SHEET);
    let calls: [&[&str]; 8] = [
        &["grade", "quiz.yaml", "s001.yaml"],
        &["grade", "quiz.yaml", "s001.yaml", "--format", "json"],
        &["check", "quiz.yaml", "s001.yaml"],
        &["solve", "quiz.yaml"],
        &["lint", "quiz.yaml"],
        &["schema"],
        &["man"],
        &["completions", "zsh"],
    ];
    for arguments in calls {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(scratch.command(arguments).stdout(Stdio::from(writer)));
        assert_eq!((run.code, run.stderr.as_str()), (0, ""), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn colour_needs_a_terminal_and_yields_to_no_color() {
    let scratch = quiz(SHEET);
    let on_terminal = |no_color: &str| {
        let call = format!("'{}' check quiz.yaml s001.yaml", env!("CARGO_BIN_EXE_gamegrade"));
        let mut script = std::process::Command::new("script");
        script.args(["--quiet", "--return", "--command", &call, "/dev/null"]).current_dir(scratch.path(""));
        Run::of(script.env("TERM", "xterm").env("NO_COLOR", no_color)).success()
    };
    assert!(on_terminal("").contains("\x1b[31m"));
    assert!(!on_terminal("1").contains('\x1b'));
    assert!(!check(&scratch, &[]).stdout.contains('\x1b'));
}

#[test]
fn completions_and_man_pages_cover_the_options() {
    let scratch = Scratch::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(scratch.run(&["completions", shell]).success().contains("min-score"), "{shell}");
    }
    assert!(scratch.run(&["man"]).success().contains(".TH gamegrade 1"));
    scratch.run(&["man", "--out", "man1"]).success();
    assert!(scratch.read("man1/gamegrade-check.1").contains("min\\-score"));
}
