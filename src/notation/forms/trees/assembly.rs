//! Makes plans of moves, by giving each move to its information set.

use super::moves::Move;
use crate::games::shape::Plan;
use crate::notation::discourse::{Doubt, PARTLY_READ, Read, Reader};
use crate::notation::math::items;
use crate::notation::text::{Phrases, Span, Token};

const OPENING: &str = "(|{|[";
const CLOSING: &str = ")|}|]";
const TWO_MOVES: Doubt = Doubt::Unclear("it names two moves for one node");
const NOT_OFFERED: Doubt = Doubt::Unclear("it names a move that the node does not offer");

/// As the `), (` between two lists.
fn parts_lists(gap: &[Token]) -> bool {
    gap.has(CLOSING) && gap.has(OPENING)
}

impl Reader<'_> {
    /// The plans of the `owner`, or else of all players, that some moves spell out.
    pub(super) fn assemble(&self, moves: &[Move], owner: Option<usize>) -> Read<Vec<(Plan, Span)>> {
        match owner {
            Some(owner) if moves.iter().all(|own| own.place.is_none() && own.after.is_empty()) => {
                self.listed_strategies(moves, owner)
            }
            _ => self.plans_in_turn(moves, owner),
        }
    }

    fn blank_plan(&self) -> Plan {
        vec![None; self.shape.decisions.len()]
    }

    /// Adds each move to the last plan, or starts a new one if that is over.
    fn plans_in_turn(&self, moves: &[Move], owner: Option<usize>) -> Read<Vec<(Plan, Span)>> {
        let mut plans: Vec<(Plan, Span)> = Vec::new();
        for own in moves {
            let allowed = self.sets_for(own, owner.or(own.player).or_else(|| self.player_by_grouping(own, moves)));
            let place_in = |plan: &Plan| self.names.next_offering(plan, &own.spellings, |set| allowed[set]);
            let (first_set, first_move) = place_in(&self.blank_plan()).ok_or(NOT_OFFERED)?;
            let goes_on =
                |(plan, span): &(Plan, Span)| !self.is_over(plan, self.gap(span, &own.span), owner, first_set);
            if !plans.last().is_some_and(goes_on) {
                plans.push((self.blank_plan(), own.span.clone()));
            }
            let last = plans.len() - 1;
            let (plan, span) = &mut plans[last];
            match place_in(plan) {
                Some((set, chosen)) => plan[set] = Some(chosen),
                None if plan[first_set] == Some(first_move) => {}
                None => return Err(TWO_MOVES),
            }
            span.end = own.span.end;
        }
        Ok(plans)
    }

    /// Which information sets a move may be meant for. Its player and its condition count only if some set fits them.
    fn sets_for(&self, own: &Move, player: Option<usize>) -> Vec<bool> {
        let (sets, blank) = (0..self.shape.decisions.len(), self.blank_plan());
        if let Some(place) = own.place {
            return sets.map(|set| set == place).collect();
        }
        let is_players = |set: usize| Some(self.shape.decisions[set].player) == player;
        let is_after_condition = |set: usize| self.is_reached_by(set, &own.after);
        let mut allowed = vec![true; sets.len()];
        for fits in [&is_players as &dyn Fn(usize) -> bool, &is_after_condition] {
            let narrowed: Vec<_> = sets.clone().map(|set| allowed[set] && fits(set)).collect();
            if self.names.next_offering(&blank, &own.spellings, |set| narrowed[set]).is_some() {
                allowed = narrowed;
            }
        }
        allowed
    }

    fn is_reached_by(&self, set: usize, names: &[&str]) -> bool {
        let nodes = &self.shape.nodes;
        let is_edge = |(name, next): &(String, Option<usize>)| {
            names.contains(&name.as_str()) && next.is_some_and(|next| nodes[next].decision == Some(set))
        };
        !names.is_empty() && nodes.iter().flat_map(|node| &node.moves).any(is_edge)
    }

    /// Whether a plan has ended before the next move, which comes after the `gap` and would first go to `next_set`.
    fn is_over(&self, plan: &Plan, gap: &[Token], owner: Option<usize>, next_set: usize) -> bool {
        let is_wanted = |set: &usize| owner.is_none_or(|owner| owner == self.shape.decisions[*set].player);
        let is_complete = (0..plan.len()).filter(is_wanted).all(|set| plan[set].is_some());
        if is_complete && (self.subject.all || gap.has(CLOSING) || gap.has(";|or")) {
            return true;
        }
        // One player's strategies may be reduced, and so be over before they are complete.
        owner.is_some() && (parts_lists(gap) || (gap.has(",|;") && plan[next_set].is_some()))
    }

    /// The player of a move, where the moves come in one group for each player, as in `((L, l), r)` or `(Ll, r)`.
    fn player_by_grouping(&self, own: &Move, moves: &[Move]) -> Option<usize> {
        let at = own.span.start;
        let sentence = self.text.sentence_span(at);
        let brackets = (sentence.start..at).filter(|&open| self.encloses(open, at)).map(|open| self.group_at(open));
        let from_first_move = moves[0].span.start.max(sentence.start)..sentence.end;
        brackets.chain([sentence, from_first_move]).find_map(|span| {
            let groups = Some(items(self.tokens, span)).filter(|groups| groups.len() == self.shape.players.len())?;
            let count = |group: &Span| moves.iter().filter(|other| group.contains(&other.span.start)).count();
            let are_whole_plans = groups.iter().all(|group| count(group) == self.shape.decisions.len());
            let is_grouping = !are_whole_plans && groups.iter().any(|group| count(group) > 1);
            groups.iter().position(|group| group.contains(&at)).filter(|_| is_grouping)
        })
    }

    /// One player's strategies as bare moves, as in `Lx, Ly, R` or `(l, l), (l, r)`.
    fn listed_strategies(&self, moves: &[Move], owner: usize) -> Read<Vec<(Plan, Span)>> {
        let is_bracketed = moves.windows(2).any(|pair| parts_lists(self.gap(&pair[0].span, &pair[1].span)));
        let separators = if is_bracketed { ")|}|]|(|{|[" } else { ",|;|and|or" };
        moves
            .chunk_by(|one, next| !self.gap(&one.span, &next.span).has(separators))
            .map(|group| Ok((self.strategy_from(group, owner)?, group[0].span.start..group[group.len() - 1].span.end)))
            .collect()
    }

    /// A strategy that is too short to be full is reduced, so its moves go only where its earlier ones can lead.
    fn strategy_from(&self, moves: &[Move], owner: usize) -> Read<Plan> {
        let decisions = &self.shape.decisions;
        let is_reduced = moves.len() < decisions.iter().filter(|decision| decision.player == owner).count();
        let mut plan = self.blank_plan();
        for own in moves {
            let open = is_reduced.then(|| self.shape.open_decisions(&plan));
            let allowed = |set: usize| decisions[set].player == owner && open.as_ref().is_none_or(|open| open[set]);
            let (set, chosen) = self.names.next_offering(&plan, &own.spellings, allowed).ok_or(PARTLY_READ)?;
            plan[set] = Some(chosen);
        }
        Ok(plan)
    }
}
