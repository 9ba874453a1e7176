//! No submission can stop, stall or alter the marking of another.

use super::{RIGHT, fixture, grade, pdf, scratch, zipped};
use crate::support::Scratch;

/// Checks that `good` keeps full marks and that everyone else is under review, and gives the reasons.
fn reasons(scratch: &Scratch, path: &str) -> String {
    let mut reasons = String::new();
    let result = grade(scratch, &[path]).json();
    let submissions = result["submissions"].as_array().unwrap();
    assert!(submissions.iter().any(|submission| submission["student"] == "good" && submission["score"] == 2.0));
    for submission in submissions.iter().filter(|submission| submission["student"] != "good") {
        assert_eq!(submission["pending"], 2.0, "{submission}");
        reasons += &format!("{}: {}\n", submission["student"], submission["answers"][0]["feedback"][0]);
    }
    reasons
}

#[test]
fn a_file_that_cannot_be_opened_stays_under_review() {
    let scratch = scratch();
    let deep = format!("{}{}", "<a>".repeat(200_000), "</a>".repeat(200_000));
    scratch
        .write("class/good.yaml", RIGHT)
        .write("class/empty.yaml", "")
        .write("class/cut.pdf", &fixture("script.pdf")[..2000])
        .write("class/scan.pdf", pdf("50 600 m 100 640 l 150 600 l S"))
        .write("class/cut-word.docx", &fixture("script.docx")[..2000])
        .write("class/deep.docx", zipped(&[("word/document.xml", deep)]))
        .write("class/fake.xlsx", "not a workbook")
        .write("class/photo.jpg", [0xff, 0xd8, 0xff, 0xe0])
        .write("class/binary.txt", [1, 0, 0, 0, 0, 0, 2, 3, 0])
        .write("class/litter/.DS_Store", [0]);
    std::fs::File::create(scratch.path("class/huge.txt")).unwrap().set_len(65 << 20).unwrap();
    insta::assert_snapshot!(reasons(&scratch, "class"));
}

#[test]
fn an_entry_cannot_reach_into_another_students_folder() {
    let scratch = scratch();
    scratch.write("class.zip", zipped(&[("good/answers.yaml", RIGHT), ("../good/more.yaml", "1a: 9")]));
    assert!(reasons(&scratch, "class.zip").contains("points outside the archive"));
}

#[cfg(unix)]
#[test]
fn links_and_pipes_are_not_opened() {
    let scratch = scratch();
    scratch.write("class/good.yaml", RIGHT).write("class/inside/.keep", "");
    std::os::unix::fs::symlink("good.yaml", scratch.path("class/link.yaml")).unwrap();
    std::os::unix::fs::symlink("..", scratch.path("class/inside/up")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(scratch.path("class/pipe.yaml")).status().unwrap().success());
    insta::assert_snapshot!(reasons(&scratch, "class"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_never_ends_is_stopped_and_uses_up_only_its_owners_time() {
    let scratch = scratch();
    let endless = "*a ".repeat(600_000);
    scratch.write("class/good.pdf", fixture("script.pdf")).write("class/slow/first.md", endless);
    scratch.write("class/slow/second.pdf", fixture("script.pdf"));
    let result = grade(&scratch, &["class"]).json();
    let [good, slow] = [0, 1].map(|student| &result["submissions"][student]);
    assert_eq!([&good["score"], &slow["pending"]], [2.0, 2.0], "{result}");
}

#[test]
fn one_students_control_characters_spoil_no_other_row() {
    let scratch = scratch();
    scratch.write("responses.csv", "student,1a,1b\nodd,7\0/\x1b3,\"(1/6,\0?)\"\ngood,7/3,\"(1/6, 5/6)\"\n");
    assert!(reasons(&scratch, "responses.csv").starts_with("\"odd\""));
}
