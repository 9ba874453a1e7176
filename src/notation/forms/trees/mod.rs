//! Answers about a tree: plans, which give a move at every node, and paths, which give only the moves played.

mod assembly;
mod moves;
mod paths;
mod plans;

/// With one of these, a sentence gives the moves that are played, and not a whole plan.
const PLAYED: &str = "path|played|on - path|actually|happens|sequence|play goes|play is";
