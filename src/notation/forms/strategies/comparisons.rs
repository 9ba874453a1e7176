//! Statements that one strategy dominates another.

use crate::notation::discourse::Reader;
use crate::notation::forms::scan::as_set;
use crate::notation::names::{Named, only};
use crate::notation::text::{Phrases, Span};

const PASSIVE: &str = "dominated|dom by|domd|dominted|dominates by";
const ACTIVE: &str = "dominates|dominate|dominating|doms";
pub(super) const DOMINANT: &str = "dominant|dominating strategy";

/// One statement of dominance.
pub(super) struct Dominance {
    pub better: Vec<Named>,
    pub worse: Vec<Named>,
    /// Whether `better` is called dominant outright.
    pub is_outright: bool,
    pub verb: usize,
}

impl Dominance {
    /// A strategy is compared only with the same player's, so either side may tell whose they are.
    fn narrowed(mut self) -> Self {
        let players = self.better.iter().chain(&self.worse).filter_map(Named::sole).map(|strategy| strategy.player);
        if let Some(player) = only(as_set(players.collect())) {
            for named in self.better.iter_mut().chain(&mut self.worse).filter(|named| named.of(player).is_some()) {
                named.options.retain(|strategy| strategy.player == player);
            }
        }
        self
    }
}

/// The names that are on neither side of any statement.
pub(super) fn uncompared(names: &[Named], statements: &[Dominance]) -> Vec<Named> {
    let compared = || statements.iter().flat_map(|statement| statement.better.iter().chain(&statement.worse));
    names.iter().filter(|named| compared().all(|own| own.span.start != named.span.start)).cloned().collect()
}

impl Reader<'_> {
    pub(super) fn dominances(&self, sentence: Span, names: &[Named]) -> Vec<Dominance> {
        let verbs: Vec<_> = sentence.clone().filter(|&at| self.is_dominance_verb(at..sentence.end, names)).collect();
        let (mut found, mut floor) = (Vec::new(), sentence.start);
        for (place, &verb) in verbs.iter().enumerate() {
            let within = |span: Span| -> Vec<Named> {
                let is_near = |at: usize| span.contains(&at) && self.text.same_clause(at, verb);
                names.iter().filter(|named| is_near(named.span.start)).cloned().collect()
            };
            let mut subjects = self.last_run(&within(floor..verb)).to_vec();
            if subjects.is_empty() && self.text.clause(verb).relative {
                // As in "Top, which is dominated".
                subjects.extend(names.iter().rfind(|named| named.span.end <= verb).cloned());
            }
            let next = verbs.get(place + 1).copied().filter(|&next| self.text.same_clause(next, verb));
            let mut objects = within(verb + 1..next.unwrap_or(sentence.end));
            if let Some(next) = next {
                objects.truncate(self.count_of_objects(verb, next, &objects));
            }
            floor = objects.last().map_or(verb, |last| last.span.end);
            found.push(self.dominance_at(verb..sentence.end, subjects, objects).narrowed());
        }
        found
    }

    /// The second "by" of "T is dominated by M, and L by R" stands for the verb.
    fn is_dominance_verb(&self, span: Span, names: &[Named]) -> bool {
        let at = span.start;
        let ends_name = |named: &Named| named.span.end == at && self.text.same_clause(named.span.start, at);
        [PASSIVE, ACTIVE, DOMINANT].iter().any(|verbs| self.opens_with(span.clone(), verbs))
            || (self.tokens[at].is("by") && self.sentence_before(at).has(PASSIVE) && names.iter().any(ends_name))
    }

    /// How many of the names between two verbs belong to the first. In "dominates X and Y dominates Z", only X does.
    fn count_of_objects(&self, verb: usize, next: usize, between: &[Named]) -> usize {
        let before_last_run = between.len() - self.last_run(between).len();
        if before_last_run > 0 {
            return before_last_run;
        }
        let is_next_plural = self.tokens[verb + 1..=next].has("are|dominate");
        if !is_next_plural {
            return between.len().saturating_sub(1);
        }
        let takes_object = self.tokens[verb].is(ACTIVE) || self.tokens[verb + 1].is("by");
        usize::from(takes_object)
    }

    /// Tells the better from the worse, among the names before and after the verb that starts a span.
    fn dominance_at(&self, span: Span, subjects: Vec<Named>, objects: Vec<Named>) -> Dominance {
        let (verb, by) = (span.start, self.place_of(span, "by"));
        let (objects, agents): (Vec<_>, Vec<_>) =
            objects.into_iter().partition(|named| by.is_none_or(|by| named.span.start < by));
        let objects = self.first_list(&objects);
        let is_active = self.tokens[verb].is(ACTIVE);
        let is_outright = self.says_at(verb, DOMINANT) || (is_active && objects.is_empty());
        if is_active && !is_outright && by != Some(verb + 1) {
            return Dominance { better: subjects, worse: self.first_run(objects).to_vec(), is_outright, verb };
        }
        // In "dominated: Top", the subject comes after the verb.
        let subjects = if subjects.is_empty() { objects.to_vec() } else { subjects };
        let (better, worse) = if is_outright { (subjects, Vec::new()) } else { (agents, subjects) };
        Dominance { better, worse, is_outright, verb }
    }
}
