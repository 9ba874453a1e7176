//! Which of the plans that a passage describes are its answer.

use super::PLAYED;
use super::moves::Move;
use crate::games::shape::Plan;
use crate::notation::Form;
use crate::notation::discourse::{Doubt, Mention, NO_CONCLUSION, PARTLY_READ, Read, Reader, Standing};
use crate::notation::forms::findings::Findings;
use crate::notation::forms::scan::as_set;
use crate::notation::names::{Slot, only};
use crate::notation::text::{Phrases, Span, Voice};

const DECIDING: &str = "choos*|choos* to|plays|play|pick*|should|will|would|so|->|=>|would rather|prefers|prefers to|\
    goes for|opts for|takes";
/// With one of these, a move may be meant for more nodes than one.
const EVERYWHERE: &str = "always|everywhere|both|every|all|otherwise|either|whatever|regardless";
/// These give a move by another one.
const BY_ANOTHER: &str = "the opposite|the same|the latter|the former|the other one|the other move|likewise";

/// The moves of one sentence, or of several lines that each give one player's or one node's part.
struct Statement<'a> {
    moves: Vec<Move<'a>>,
    cued: bool,
}

/// Whether one plan gives a move where another has a gap.
fn fills_gap(one: &Plan, other: &Plan) -> bool {
    one.iter().zip(other).any(|(one, other)| one.is_some() && other.is_none())
}

fn is_part_of(part: &Plan, whole: &Plan) -> bool {
    part != whole && part.iter().zip(whole).all(|(part, whole)| part.is_none() || part == whole)
}

impl Reader<'_> {
    pub fn plans(&self, owner: Option<usize>) -> Read<Vec<Plan>> {
        let wants_one_profile = owner.is_none() && !self.subject.all;
        match self.stated_plans(owner) {
            Err(doubt @ (Doubt::Absent | NO_CONCLUSION | PARTLY_READ)) if wants_one_profile => {
                self.folded_plan().map(|plan| vec![plan]).ok_or(doubt)
            }
            stated => stated,
        }
    }

    fn stated_plans(&self, owner: Option<usize>) -> Read<Vec<Plan>> {
        let found = self.described_plans(owner)?;
        let is_list = found.has_neighbours(|one, next| self.text.same_clause(one.span.start, next.span.start));
        if self.subject.all || owner.is_some() || is_list || found.members.is_empty() {
            return self.several(found.listing(&self.cues, ""));
        }
        let (all, is_all_read) = (found.members, found.loose.is_empty() && !self.tokens.has(BY_ANOTHER));
        let is_within_firm_one =
            |part: &Plan| all.iter().any(|whole| whole.standing >= Standing::Stated && is_part_of(part, &whole.item));
        let chosen =
            self.single_mention(all.iter().filter(|plan| !is_within_firm_one(&plan.item)).cloned().collect())?;
        if chosen.item.contains(&None) && !(is_all_read && self.are_gaps_meant(&chosen, &all)) {
            return Err(PARTLY_READ);
        }
        Ok(vec![chosen.item])
    }

    fn described_plans(&self, owner: Option<usize>) -> Read<Findings<Plan>> {
        let (statements, mut found) = (self.statements(), Findings::new());
        let is_alone = statements.len() == 1;
        for Statement { moves, cued } in statements.into_iter().filter(|statement| !statement.moves.is_empty()) {
            let mention = |(plan, span): (Plan, Span)| {
                let is_explicit =
                    !plan.contains(&None) || moves[0].place.is_some() || self.tokens[span.clone()].has(":");
                Mention::new(plan, span, cued || (is_alone && is_explicit && !self.context.shared))
            };
            match self.assemble(&moves, owner) {
                Ok(plans) => found.members.extend(plans.into_iter().map(mention)),
                Err(doubt) if cued || is_alone => return Err(doubt),
                Err(_) => found.loose.push(moves[0].span.start),
            }
        }
        Ok(found)
    }

    fn statements(&self) -> Vec<Statement<'_>> {
        let (mut statements, mut was_part) = (Vec::<Statement>::new(), false);
        for sentence in self.sentences() {
            let moves = self.moves_in(sentence.clone());
            let Some(first) = moves.first() else {
                was_part = false;
                continue;
            };
            let is_announced = self.tokens[sentence.clone()].has(&self.cues);
            let is_weighing = self.is_weighing(sentence.clone(), moves.len(), is_announced);
            let is_part = !is_weighing && (first.place.is_some() || first.player.is_some() || !first.after.is_empty());
            let at = first.span.start;
            let cued = (is_announced && !is_weighing)
                || self.sentence_before(at).has(&self.cues)
                || self.is_under(at, &self.cues);
            match statements.last_mut() {
                _ if is_announced => statements.push(Statement { moves: self.after_cue(moves, sentence), cued }),
                _ if self.tokens[sentence].has(PLAYED) => {}
                Some(earlier) if was_part && is_part => earlier.moves.extend(moves),
                _ => statements.push(Statement { moves, cued }),
            }
            was_part = is_part;
        }
        statements
    }

    /// Whether a sentence compares moves, in words or by giving more payoffs than it has moves.
    fn is_weighing(&self, sentence: Span, moves: usize, is_announced: bool) -> bool {
        let own = &self.tokens[sentence];
        let numbers = own.iter().filter(|token| token.is_number()).count();
        own.has("vs|>|<|compar*|prefer*") || (numbers > moves + 1 && !is_announced)
    }

    /// Whether the nodes that a plan leaves out were left out by the student, and not by this reading.
    fn are_gaps_meant(&self, chosen: &Mention<Plan>, all: &[Mention<Plan>]) -> bool {
        let at = chosen.span.start;
        if self.context.shared || chosen.standing < Standing::Stated || self.sentence(at).has(EVERYWHERE) {
            return false;
        }
        let is_set_apart = chosen.standing >= Standing::Bold || self.follows(at, "(|{");
        let is_filled_elsewhere = all.iter().any(|other| fills_gap(&other.item, &chosen.item));
        (is_set_apart || !is_filled_elsewhere)
            && !self.text.sentence_span(at).any(|own| self.is_unasserted_move(own))
            && !(0..self.tokens.len()).any(|own| self.heads_gap(own, &chosen.item))
    }

    fn is_unasserted_move(&self, at: usize) -> bool {
        !self.asserts_at(at)
            && self.voice_at(at) != Voice::Reason
            && self.names.moves_at(at..at + 1, Slot::Prose).is_some()
    }

    /// As `root:`, where the plan has no move for the root.
    fn heads_gap(&self, at: usize, plan: &Plan) -> bool {
        let named = self.names.decision_at(at..self.tokens.len());
        named.is_some_and(|(set, length)| plan[set].is_none() && self.says_at(at + length, ":"))
    }

    /// The plan of a student who folds the tree back node by node and gives no summary, if it settles every node.
    fn folded_plan(&self) -> Option<Plan> {
        if self.has_repeated_moves() || self.has_rival(|form| matches!(form, Form::Cells | Form::Equilibria)) {
            return None;
        }
        let mut moves: Vec<_> = self.sentences().flat_map(|sentence| self.moves_in(sentence)).collect();
        moves.retain(|own| self.is_decided(own.span.start));
        let (first, last) = (moves.first()?.span.start, moves.last()?.span.start);
        if self.last_correction(first, last).is_some() || self.commitment(first, last, Standing::Stated).is_err() {
            return None;
        }
        let (plan, _) = only(self.assemble(&moves, None).ok()?).filter(|(plan, _)| !plan.contains(&None))?;
        self.cite(&(first..last + 1));
        Some(plan)
    }

    /// Where names repeat, the order of working does not tell which node is meant.
    fn has_repeated_moves(&self) -> bool {
        let names: Vec<_> = self.shape.decisions.iter().flat_map(|decision| &decision.moves).collect();
        names.len() > as_set(names).len()
    }

    /// As "chooses Fight", or "the incumbent fights".
    fn is_decided(&self, at: usize) -> bool {
        let ends_here =
            |from: usize| self.names.player_at(from, Slot::Prose).is_some_and(|(_, length)| from + length == at);
        self.follows(at, DECIDING)
            || (self.tokens[at].lower.ends_with('s') && (at.saturating_sub(2)..at).any(ends_here))
    }
}
