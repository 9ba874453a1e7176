//! Which code is mutated: what judges and marks, and not what only words, draws or counts.

const FOLDERS: &[&str] = &["src/asks/", "src/marking/"];

/// Parts of paths.
const FILES_LEFT_OUT: &[&str] = &[
    "/tests",
    "/round_trip.rs",
    "/mistakes/",
    "/words.rs",
    "/statement.rs",
    "/exhibit.rs",
    "/worked.rs",
    "/drawing.rs",
    "/grids.rs",
    "/plot.rs",
    "/plots.rs",
    "/statistics.rs",
];

const FUNCTIONS_LEFT_OUT: &[&str] = &["cues", "pitfalls", "fmt"];

/// A function is left out if its result holds one of these types, or is a bare `String`.
const RESULTS_LEFT_OUT: &[&str] = &["Block", "Mistake"];

/// The arguments of these methods are left out.
const ARGUMENTS_LEFT_OUT: &[&str] = &["with_hint", "with_mistakes", "with_mistake_if", "with_exhibits"];

pub fn has_file(path: &str) -> bool {
    FOLDERS.iter().any(|folder| path.starts_with(folder))
        && path.ends_with(".rs")
        && !FILES_LEFT_OUT.iter().any(|part| path.contains(part))
}

pub fn has_function(name: &str, result: &str) -> bool {
    let mut types = result.split(|sign: char| !sign.is_alphanumeric());
    !FUNCTIONS_LEFT_OUT.contains(&name) && result != "-> String" && !types.any(|own| RESULTS_LEFT_OUT.contains(&own))
}

pub fn has_arguments_of(method: &str) -> bool {
    !ARGUMENTS_LEFT_OUT.contains(&method)
}
