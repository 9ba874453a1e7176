//! Sorts the strategies that a passage names into those that are deleted and those that are left.

use crate::notation::discourse::{Mention, Reader};
use crate::notation::forms::scan::{as_set, has_word, last_few};
use crate::notation::forms::strategies::comparisons::uncompared;
use crate::notation::forms::strategies::lists::span_of;
use crate::notation::names::{Named, Slot};
use crate::notation::text::{Grid, Phrases, Span, Voice};

pub(super) const DELETING: &str = "delet*|remov*|eliminat*|cross* out|cross* off|drop*|throw* out|throw* away|discard*|\
    strike out|strike|get rid of|got rid of|rule out|kill*|cut|knock* out|scrap";
const GOING: &str = "goes|go|is out|are out|is gone|are gone|drop* out|is delet*|are delet*|is remov*|are remov*|\
    is eliminat*|are eliminat*|can be delet*|can be remov*|can be eliminat*|can go|deleted|removed|eliminated|out|\
    gets delet*|gets remov*|gets eliminat*|is dropped|falls";
const SURVIVING: &str = "surviv*|remain*|left with|leaves|leaving|is left|are left|left :|left is|left are|left over|\
    end* up with|end* at|end* with|solution|result*|outcome|reduces to|reduced to|reduced game|reduced matrix|\
    still ha*|keeps|stuck with|down to|rationali*|prediction";
const NEXT: &str = "then|and|next|finally|lastly|last|by then|followed by|;|,";
const EXCEPTING: &str = "except|other than|all but|apart from";

/// The survivors that one statement names, for those players that it speaks of.
pub(super) type Left = Vec<Option<Vec<usize>>>;

#[derive(Default)]
pub(super) struct Account {
    pub steps: Vec<Mention<Vec<Named>>>,
    pub left: Vec<Mention<Left>>,
    /// Names in neither, and deletions of "it".
    pub loose: Vec<usize>,
}

impl Account {
    pub fn last_step(&self) -> Option<usize> {
        self.steps.last().map(|step| step.span.start)
    }
}

/// How far the reading of one sentence has come.
struct Progress<'n> {
    names: &'n [Named],
    /// Whether some of its names are in statements of dominance.
    compares: bool,
    /// Whether it is only an order of deletion, as "Row 3, then column 2".
    is_order: bool,
    /// Whether a deletion has been met, so that a list of them may go on.
    is_deleting: bool,
}

/// What a sentence says of a run of strategies.
enum Fate {
    Deleted,
    Kept,
    /// They end a chain of deletions, as in "delete M -> T, L".
    Reached,
    Unclear,
    /// They are only compared with, or remarked on.
    Mentioned,
}

impl Reader<'_> {
    pub(super) fn account(&self) -> Account {
        let mut account = Account::default();
        self.sentences().for_each(|sentence| self.account_for(sentence, &mut account));
        account.left.extend(self.text.grids.iter().filter_map(|grid| self.headings(grid)));
        account
    }

    fn account_for(&self, sentence: Span, account: &mut Account) {
        let mut names = self.strategies_of(sentence.clone());
        if let Some((left, span)) = self.last_product(sentence.clone()) {
            names.retain(|named| !span.contains(&named.span.start));
            account.left.push(Mention::new(left, span.clone(), self.is_surviving_product(&span)));
        }
        let statements = self.dominances(sentence.clone(), &names);
        for statement in &statements {
            match statement.worse.first() {
                Some(first) => account.steps.push(Mention::new(statement.worse.clone(), first.span.clone(), true)),
                None => account.loose.extend(self.asserts_at(statement.verb).then_some(statement.verb)),
            }
        }
        let rest = uncompared(&names, &statements);
        let compares = rest.len() < names.len();
        let is_order = !compares && self.is_order_of_deletion(sentence.clone());
        self.account_for_runs(&rest, Progress { names: &names, compares, is_order, is_deleting: is_order }, account);
        if !compares {
            account.loose.extend(sentence.filter(|&at| self.deletes_pronoun(at)));
        }
    }

    fn account_for_runs(&self, names: &[Named], mut progress: Progress, account: &mut Account) {
        let (mut kept, mut runs) = (Vec::new(), self.runs(names).peekable());
        while let Some(run) = runs.next() {
            let span = span_of(run);
            match self.fate_of(run, runs.peek().is_none(), &progress) {
                Fate::Deleted => {
                    progress.is_deleting = true;
                    let as_worded = self.is_past_deletion(span.start);
                    account.steps.push(Mention { as_worded, ..Mention::new(run.to_vec(), span, true) });
                }
                Fate::Kept => kept.extend_from_slice(run),
                Fate::Reached => self.account_for_kept(run, true, account),
                Fate::Unclear => account.loose.push(span.start),
                Fate::Mentioned => {}
            }
        }
        let is_said_to_survive = |named: &Named| self.is_under(named.span.start, SURVIVING);
        let cued = kept.iter().any(is_said_to_survive);
        if cued {
            kept.retain(is_said_to_survive);
        }
        self.account_for_kept(&kept, cued, account);
    }

    fn fate_of(&self, run: &[Named], is_last: bool, progress: &Progress) -> Fate {
        let span = span_of(run);
        let (at, before, after) = (span.start, self.clause_before(span.start), self.sentence_after(&span));
        if before.has(EXCEPTING) {
            return Fate::Unclear;
        }
        let ends_chain = is_last && self.follows(at, "->|=>") && !has_word(after);
        if ends_chain && progress.is_deleting && run.len() > 1 {
            return Fate::Reached;
        }
        let is_kept = self.is_said_to_stay(&span);
        let is_partner = !is_kept && !before.ends("rid of") && self.is_partner(&run[0], progress.names);
        if is_partner || self.in_aside(at) {
            Fate::Mentioned
        } else if self.is_said_to_go(&span) || self.is_next_to_go(at, progress) {
            Fate::Deleted
        } else if is_kept || (!progress.is_deleting && !progress.compares) {
            Fate::Kept
        } else if self.asserts_at(at) {
            Fate::Unclear
        } else {
            Fate::Mentioned
        }
    }

    /// As "delete Top" or "Top is removed", but not "deleting it leaves Top".
    fn is_said_to_go(&self, span: &Span) -> bool {
        let near = last_few(self.clause_before(span.start), 4);
        let is_object = near
            .find(DELETING)
            .is_some_and(|verb| !near[verb..].has(SURVIVING) && !near[verb..].has("by|of dominated|is|gives"));
        is_object || self.sentence_after(span).starts(GOING).is_some()
    }

    /// As the `Left` of "delete Top, then Left".
    fn is_next_to_go(&self, at: usize, progress: &Progress) -> bool {
        (progress.is_order && self.sentence_before(at).is_empty())
            || (progress.is_deleting && self.follows(at, NEXT) && !self.clause_before(at).has(SURVIVING))
    }

    /// As "we are left with Top" or "Top survives".
    fn is_said_to_stay(&self, span: &Span) -> bool {
        let at = span.start;
        self.is_under(at, SURVIVING)
            && (self.clause_before(at).has(SURVIVING)
                || self.sentence_after(span).starts(SURVIVING).is_some()
                || !self.clause(at).has(DELETING))
    }

    /// "Once Top is gone" reports a deletion, though it has the grammar of a condition.
    fn is_past_deletion(&self, at: usize) -> bool {
        let clause = self.text.clause(at);
        clause.voice == Voice::Condition && !clause.negated && self.clause_before(at).has("after|once")
    }

    fn is_order_of_deletion(&self, sentence: Span) -> bool {
        let own = &self.tokens[sentence];
        self.is_one_sentence() && own.has("then") && !own.has(SURVIVING) && !own.has(DELETING)
    }

    /// As "delete it".
    fn deletes_pronoun(&self, at: usize) -> bool {
        self.says_at(at + 1, "it|that|this|them|those|both") && self.says_at(at, DELETING) && self.asserts_at(at)
    }

    /// Whether a product such as `{T, M} x {L}` is given as the end of the elimination, and not its start.
    fn is_surviving_product(&self, span: &Span) -> bool {
        let is_start = self.sentence_after(span).starts("->|=>").is_some()
            || self.sentence_before(span.start).has("start*|original*");
        let speaks_for_itself = !self.context.shared && self.tokens[span.clone()].has("x|×");
        !is_start && (speaks_for_itself || self.sentence(span.start).has(SURVIVING))
    }

    fn account_for_kept(&self, kept: &[Named], cued: bool, account: &mut Account) {
        if kept.is_empty() {
            return;
        }
        let span = span_of(kept);
        let is_asserted = self.asserts_at(span.start);
        let alike = kept.iter().filter(|named| self.asserts_at(named.span.start) == is_asserted);
        let Some(strategies) = alike.map(Named::sole).collect() else { return account.loose.push(span.start) };
        let mut left: Left = vec![None; self.shape.strategies.len()];
        for strategy in as_set(strategies) {
            left[strategy.player].get_or_insert_default().push(strategy.index);
        }
        if is_asserted && !cued {
            account.loose.push(span.start);
        }
        account.left.push(Mention::new(left, span, cued));
    }

    /// The strategies that head a table's rows and columns, if it is smaller than the game.
    fn headings(&self, grid: &Grid) -> Option<Mention<Left>> {
        let (top, body) = grid.rows.split_first().filter(|_| self.shape.strategies.len() == 2)?;
        let width = body.first()?.len().checked_sub(1)?;
        let named = |cell: &Span, player| self.names.strategies_in(cell.clone(), Slot::Expected).first()?.of(player);
        let mut rows: Vec<_> = body.iter().map(|row| named(row.first()?, 0)).collect::<Option<_>>()?;
        let above = &top[top.len().checked_sub(width)?..];
        let mut columns: Vec<_> = above.iter().map(|cell| named(cell, 1)).collect::<Option<_>>()?;
        rows.sort_unstable();
        columns.sort_unstable();
        let is_smaller = self.shape.sizes() != [rows.len(), columns.len()];
        let cued = !self.context.shared || self.introduction(grid.span.start).has(SURVIVING);
        is_smaller.then(|| Mention::new(vec![Some(rows), Some(columns)], grid.span.clone(), cued))
    }
}
