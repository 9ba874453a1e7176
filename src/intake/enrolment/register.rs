//! Matches submissions to the rows of a roster.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::listed;
use crate::intake::roster::Roster;
use crate::intake::submission::{Platform, Standing, Submission};

/// Gives each submission its student's id in the roster, and adds the absentees with `no_work`.
pub(super) fn enrol<Work>(submissions: &mut Vec<Submission<Work>>, roster: &Roster, no_work: impl Fn() -> Work) {
    let register = Register::new(roster);
    let matches: Vec<Option<(usize, usize)>> =
        submissions.iter().map(|submission| register.row_of(submission)).collect();
    let ids = student_ids(roster, &matches);
    let mut is_absent = vec![true; roster.rows.len()];
    for (submission, found) in submissions.iter_mut().zip(matches) {
        if let Some((row, _)) = found {
            is_absent[row] = false;
            submission.student.clone_from(&ids[row]);
            submission.roster_row = Some(row);
            submission.name = roster.name(row).or(submission.name.take());
        } else {
            submission.standing = Standing::Stranger;
            submission.flags.push(register.stranger_flag(submission, &ids));
        }
    }
    submissions.extend(ids.into_iter().enumerate().filter(|(row, _)| is_absent[*row]).map(|(row, id)| Submission {
        name: roster.name(row),
        standing: Standing::Absent,
        roster_row: Some(row),
        flags: vec!["absent: on the roster, with nothing handed in".to_owned()],
        ..Submission::new(id, no_work())
    }));
}

/// Each row's id. Students go by the kind of id that most of the work came under.
fn student_ids(roster: &Roster, matches: &[Option<(usize, usize)>]) -> Vec<String> {
    let uses = |column: usize| matches.iter().flatten().filter(|(_, used)| *used == column).count();
    let mut columns = roster.id_columns.clone();
    columns.sort_by_cached_key(|column| Reverse(uses(*column)));
    let id_of = |row: usize| {
        let id = columns.iter().map(|column| roster.id(row, *column)).find(|id| !id.is_empty());
        id.map_or_else(|| format!("roster row {}", row + 1), str::to_owned)
    };
    (0..roster.rows.len()).map(id_of).collect()
}

struct Register<'a> {
    roster: &'a Roster,
    /// The row and column of each cell that holds an id.
    cells: HashMap<String, Vec<(usize, usize)>>,
    /// Rows by the `letters` of their names.
    by_name: HashMap<Vec<char>, Vec<usize>>,
}

impl<'a> Register<'a> {
    fn new(roster: &'a Roster) -> Self {
        let mut register = Self { roster, cells: HashMap::new(), by_name: HashMap::new() };
        for row in 0..roster.rows.len() {
            for &column in roster.id_columns.iter().filter(|column| !roster.id(row, **column).is_empty()) {
                register.cells.entry(comparable(roster.id(row, column))).or_default().push((row, column));
            }
            if let Some(name) = roster.name(row) {
                register.by_name.entry(letters(&name)).or_default().push(row);
            }
        }
        register
    }

    fn stranger_flag<Work>(&self, submission: &Submission<Work>, ids: &[String]) -> String {
        match self.by_name.get(&letters(submission.name.as_deref().unwrap_or(&submission.student))) {
            Some(rows) => format!(
                "not on the roster by id; {} has the same name, but a name alone is no match",
                listed(rows.iter().map(|row| ids[*row].clone()))
            ),
            None => "not on the roster".to_owned(),
        }
    }

    /// The one row that has `id` in a cell that `admits` accepts, and the column.
    fn find(&self, id: &str, admits: impl Fn(usize, usize) -> bool) -> Option<(usize, usize)> {
        let mut cells = self.cells.get(&comparable(id))?.iter().copied().filter(|(row, column)| admits(*row, *column));
        let first = cells.next()?;
        cells.all(|(row, _)| row == first.0).then_some(first)
    }

    fn row_of<Work>(&self, submission: &Submission<Work>) -> Option<(usize, usize)> {
        let participants = self.roster.account_column(Platform::Moodle);
        let anywhere = |id: &str| self.find(id, |_, column| Some(column) != participants);
        let by_alias = || submission.aliases.iter().find_map(|alias| anywhere(alias));
        let Some(account) = &submission.account else {
            return anywhere(&submission.student)
                .or_else(by_alias)
                .or_else(|| self.find(&submission.student, |_, _| true));
        };
        if let Some(own) = self.roster.account_column(account.platform) {
            return self.find(&account.id, |_, column| column == own);
        }
        // A platform's own number may be someone else's number elsewhere, so the name must not disagree.
        let agrees = |row: usize, _| {
            let names = submission.name.as_deref().zip(self.roster.name(row));
            account.platform == Platform::Blackboard
                || names.is_none_or(|(own, listed)| letters(own) == letters(&listed))
        };
        let numbers_in_name = submission
            .name
            .iter()
            .flat_map(|name| name.split([' ', '(', ')']))
            .filter(|word| word.contains(|c: char| c.is_ascii_digit()));
        std::iter::once(account.id.as_str())
            .chain(numbers_in_name)
            .find_map(|id| self.find(id, agrees))
            .or_else(by_alias)
    }
}

/// Letter case is ignored, and so are the leading zeros that spreadsheets drop.
fn comparable(id: &str) -> String {
    let id = id.trim().trim_start_matches('#');
    if id.bytes().all(|byte| byte.is_ascii_digit()) && id.contains(|c| c != '0') {
        id.trim_start_matches('0').to_owned()
    } else {
        id.to_lowercase()
    }
}

/// The same for `Given Family`, `Family, Given` and Canvas's `familygiven`.
fn letters(name: &str) -> Vec<char> {
    let mut letters: Vec<char> = name.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    letters.sort_unstable();
    letters
}
