//! A tree's moves and the places where they are made.

use super::{Names, Slot, Vocabulary, only};
use crate::games::shape::Plan;
use crate::notation::text::{Phrases, Span, Token};

impl Names<'_> {
    fn move_words(&self) -> &(Vec<String>, Vocabulary) {
        self.moves.get_or_init(|| {
            let mut names: Vec<String> =
                self.shape.nodes.iter().flat_map(|node| &node.moves).map(|(name, _)| name.clone()).collect();
            names.extend(self.shape.decisions.iter().flat_map(|decision| decision.moves.iter().cloned()));
            names.sort();
            names.dedup();
            let words = Vocabulary::new(&names);
            (names, words)
        })
    }

    /// The moves at the start of a span, each as the names that it might be, and how many tokens they take.
    /// There are several only where they are run together, as in `Ll`.
    pub fn moves_at(&self, span: Span, slot: Slot) -> Option<(Vec<Vec<&str>>, usize)> {
        let (names, words) = self.move_words();
        let spelt = |indexes: Vec<usize>| indexes.into_iter().map(|index| names[index].as_str()).collect();
        let rest = &self.tokens[span.clone()];
        if let Some((found, length)) = words.at(&self.tokens[..span.start], rest, slot, &|_| true) {
            return Some((vec![spelt(found)], length));
        }
        let stands_out = |word: &Token| slot == Slot::Expected || !word.text.contains(char::is_lowercase);
        let word = rest.first().filter(|word| word.is_word() && stands_out(word))?;
        Some((words.run_together(word, &|_, _| true)?.into_iter().map(spelt).collect(), 1))
    }

    /// The information set named at the start of a span, and how many tokens name it.
    pub fn decision_at(&self, span: Span) -> Option<(usize, usize)> {
        let words =
            self.decisions.get_or_init(|| Vocabulary::new(self.shape.decisions.iter().map(|decision| &decision.name)));
        let first = &self.tokens[span.clone()].first()?.lower;
        // An initial or an inflection is not enough here: the name must start with the very token.
        let is_spelt = |index: usize| {
            let name = self.shape.decisions[index].name.to_lowercase().replace('_', "");
            name.trim_start_matches(|character: char| !character.is_alphanumeric()).starts_with(&first.replace('_', ""))
                || !first.starts_with(char::is_alphanumeric)
        };
        let (found, length) = words.at(&[], &self.tokens[span], Slot::Expected, &is_spelt)?;
        Some((only(found)?, length))
    }

    /// The information set that two or more moves from the root lead to, where a colon follows them, as in `L l:`
    /// or `after L, l:`. With it comes how many tokens name it.
    pub fn route_at(&self, span: Span) -> Option<(usize, usize)> {
        let before = &self.tokens[..span.start];
        let links = if before.ends("after|following|(") { "-|/|.|->|,|then|and" } else { "-|/|.|->" };
        if before.ends(":|=") {
            return None;
        }
        let (mut node, mut at, mut steps) = (self.shape.nodes.first()?, span.start, 0);
        loop {
            let (moves, length) = self.moves_at(at..span.end, Slot::Expected)?;
            for spellings in moves {
                let (_, next) = only(node.moves.iter().filter(|(name, _)| spellings.contains(&name.as_str())))?;
                (node, steps) = (&self.shape.nodes[(*next)?], steps + 1);
            }
            at += length;
            if self.tokens[at..span.end].starts(":|) :").is_some() {
                return Some((node.decision.filter(|_| steps > 1)?, at - span.start));
            }
            at += self.tokens[at..span.end].starts(links).unwrap_or(0);
        }
    }

    /// The next of these information sets that is still open and offers the move, with the move's place there.
    pub fn next_offering(
        &self,
        plan: &Plan,
        spellings: &[&str],
        allowed: impl Fn(usize) -> bool,
    ) -> Option<(usize, usize)> {
        let is_meant = |name: &String| spellings.contains(&name.as_str());
        let moves = |decision: usize| &self.shape.decisions[decision].moves;
        let mut open =
            (0..self.shape.decisions.len()).filter(|&decision| plan[decision].is_none() && allowed(decision));
        let decision = open.find(|&decision| moves(decision).iter().any(is_meant))?;
        let (chosen, _) = only(moves(decision).iter().enumerate().filter(|(_, name)| is_meant(name)))?;
        Some((decision, chosen))
    }

    /// The moves that fill a span, given to the open information sets that `allowed` accepts.
    pub fn whole_plan(&self, span: Span, allowed: &dyn Fn(usize) -> bool) -> Option<Plan> {
        let (mut plan, mut at) = (vec![None; self.shape.decisions.len()], span.start);
        while at < span.end {
            if self.tokens[at].is(",|;|-|/|(|)|[|]|then|and") {
                at += 1;
                continue;
            }
            let (moves, length) = self.moves_at(at..span.end, Slot::Expected)?;
            for spellings in moves {
                let (decision, chosen) = self.next_offering(&plan, &spellings, allowed)?;
                plan[decision] = Some(chosen);
            }
            at += length;
        }
        Some(plan)
    }

    /// In a tree's normal form, the player's strategy that a plan amounts to.
    pub fn strategy_of_plan(&self, plan: &Plan, player: usize) -> Option<usize> {
        let agrees = |own: &Plan| own.iter().zip(plan).all(|(own, said)| own.is_none() || own == said);
        only(self.shape.plans.get(player)?.iter().enumerate().filter(|(_, own)| agrees(own))).map(|(index, _)| index)
    }

    /// In a tree's normal form, the player's strategy that is written as its moves.
    pub(super) fn strategy_by_moves(&self, span: Span, player: usize) -> Option<usize> {
        self.shape.plans.get(player)?;
        let plan = self.whole_plan(span, &|decision| self.shape.decisions[decision].player == player)?;
        self.strategy_of_plan(&plan, player)
    }
}
