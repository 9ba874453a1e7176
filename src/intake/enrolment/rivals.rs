//! Keeps apart the submissions that claim to be the same student.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::listed;
use crate::intake::submission::{Standing, Submission};

/// Of those that claim one student, the one whose account or file name backs the claim keeps the id.
pub(super) fn separate<Work>(submissions: &mut [Submission<Work>]) {
    let mut claims: HashMap<String, Vec<usize>> = HashMap::with_capacity(submissions.len());
    for (index, submission) in submissions.iter().enumerate() {
        claims.entry(submission.student.to_lowercase()).or_default().push(index);
    }
    let contested: BTreeMap<&String, &Vec<usize>> = claims.iter().filter(|(_, rivals)| rivals.len() > 1).collect();
    let mut given = HashSet::new();
    for (id, rivals) in contested {
        let mut rivals = rivals.clone();
        rivals.sort_by_cached_key(|index| weakness(&submissions[*index], id));
        let sources =
            listed(rivals.iter().map(|index| submissions[*index].source.clone()).filter(|source| !source.is_empty()));
        for (rank, index) in rivals.into_iter().enumerate() {
            let rival = &mut submissions[index];
            contest(rival, &sources);
            if rank > 0 {
                rival.student = spare_id(rival, rank, |id| claims.contains_key(id) || given.contains(id));
                given.insert(rival.student.to_lowercase());
            }
        }
    }
}

/// Sorts the strongest claim to `id` first. Sources and paths only break ties.
fn weakness<Work>(rival: &Submission<Work>, id: &str) -> impl Ord + use<Work> {
    let is_named_so = rival.source.to_lowercase().split(['.', '/']).any(|part| part == id);
    let path = rival.origins.first().map(|origin| origin.path.clone());
    (rival.roster_row.is_none(), rival.account.is_none(), !is_named_so, rival.source.clone(), path)
}

fn contest<Work>(rival: &mut Submission<Work>, sources: &str) {
    let id = &rival.student;
    rival.flags.push(format!("duplicate: more than one submission claims to be {id} ({sources}); each is kept"));
    if rival.standing == Standing::Present {
        rival.standing = Standing::Contested;
    }
}

/// The claimed id with the source after it, and a number too if need be. `is_taken` is asked in lower case.
fn spare_id<Work>(rival: &Submission<Work>, rank: usize, is_taken: impl Fn(&str) -> bool) -> String {
    let source = if rival.source.is_empty() { "roster" } else { &rival.source };
    let numbered = (rank + 1..).map(|number| format!("{} ({source}, {number})", rival.student));
    let mut ids = std::iter::once(format!("{} ({source})", rival.student)).chain(numbered);
    ids.find(|id| !is_taken(&id.to_lowercase())).unwrap_or_default()
}
