//! Finds the mixes that a passage writes out, and whose they are.

use super::letters::Values;
use super::weights::Weight;
use super::{CHANCE_WORDS, Chances, has_letters};
use crate::notation::discourse::{Doubt, Read, Reader};
use crate::notation::math::{entries, expression_at, no_atoms};
use crate::notation::names::only;
use crate::notation::text::{Phrases, Span, Token, Voice};

/// A player after one of these is the opponent of the one who mixes.
const ACTING_ON: &str = "make*|making|keep*|against|leav*|hold*|vs";

pub(super) struct WrittenMix {
    pub chances: Read<Chances>,
    /// Whose it is, if the sentence says.
    pub owner: Option<usize>,
    pub span: Span,
    /// Whether it names its strategies.
    pub is_named: bool,
}

impl Reader<'_> {
    /// The vectors, weighted sums and weighted names outside the `taken` spans, in order.
    pub(super) fn written_mixes(&self, taken: &[Span], player: Option<usize>, values: &Values) -> Vec<WrittenMix> {
        let (mut found, mut weights) = (Vec::new(), Vec::new());
        for sentence in self.sentences() {
            let (mut at, mut free) = (sentence.start, sentence.start);
            while at < sentence.end {
                let end = if let Some(span) = taken.iter().find(|span| span.start == at) {
                    span.end
                } else if let Some(mix) = self.mix_at(at..sentence.end, player, free) {
                    let end = mix.span.end;
                    found.push(mix);
                    end
                } else {
                    at += 1;
                    continue;
                };
                weights.extend(self.weights_in(free..at, player));
                (at, free) = (end, end);
            }
            weights.extend(self.weights_in(free..sentence.end, player));
        }
        // A weight in a letter that has a value only defines the letter.
        weights.retain(|weight| weight.letters().all(|name| !values.contains_key(name)));
        found.extend((0..self.shape.strategies.len()).flat_map(|owner| self.mixes_from_weights(&weights, owner)));
        found.sort_by_key(|mix| mix.span.start);
        found
    }

    fn mixes_from_weights(&self, weights: &[Weight], owner: usize) -> Vec<WrittenMix> {
        let mut groups: Vec<Vec<Weight>> = Vec::new();
        for weight in weights.iter().filter(|weight| weight.strategy.player == owner).cloned() {
            match groups.last_mut() {
                Some(group) if self.continues_mix(group, &weight) => group.push(weight),
                _ => groups.push(vec![weight]),
            }
        }
        let mix = |group: Vec<Weight>| {
            let span = group[0].span.start..group[group.len() - 1].span.end;
            let chances = self.completed(owner, &group);
            let is_whole = chances.is_ok() && group.len() > 1;
            let is_mix = is_whole || self.is_one_sentence() || self.sentence(span.start).has(CHANCE_WORDS);
            is_mix.then_some(WrittenMix { chances, owner: Some(owner), span, is_named: true })
        };
        groups.into_iter().filter_map(mix).collect()
    }

    /// Whether a weight is for a new strategy, in the same breath as those before it.
    fn continues_mix(&self, group: &[Weight], next: &Weight) -> bool {
        let last = &group[group.len() - 1];
        let sentence = |weight: &Weight| self.text.clause(weight.span.start).sentence.unwrap_or(0);
        let is_tentative = |weight: &Weight| self.voice_at(weight.span.start) == Voice::Tentative;
        let is_alike = sentence(next) == sentence(last) || next.has_letters() == last.has_letters();
        sentence(next) <= sentence(last) + 1
            && is_alike
            && is_tentative(next) == is_tentative(last)
            && group.iter().all(|weight| weight.strategy != next.strategy)
    }

    /// A weighted sum or a vector at the start of a span. Its owner is looked for back to `floor`.
    fn mix_at(&self, span: Span, player: Option<usize>, floor: usize) -> Option<WrittenMix> {
        let (at, first) = (span.start, &self.tokens[span.start]);
        let may_open = first.reach > 0 || first.is_number() || first.is_variable();
        if !may_open || self.opens_arguments(at) || self.follows(at, "+|-|*|/|^") {
            return None;
        }
        let mut likely_owners =
            self.owner(at..at, floor).into_iter().chain(player).chain(0..self.shape.strategies.len());
        let summed = likely_owners.find_map(|owner| {
            let (chances, end) = self.weighted_sum(span.clone(), owner)?;
            Some(WrittenMix { chances: Ok(chances), owner: Some(owner), span: at..end, is_named: true })
        });
        summed.or_else(|| self.listed_mix_at(span, player, floor))
    }

    fn listed_mix_at(&self, span: Span, player: Option<usize>, floor: usize) -> Option<WrittenMix> {
        let (chances, span) = self
            .vector_at(span.clone())
            .or_else(|| self.bare_ratio(span.clone()))
            .or_else(|| self.unenclosed_vector(span))?;
        let is_pattern = has_letters(&chances) && self.says_at(span.end, "=");
        if is_pattern || self.is_tuple_of_names(&chances, &span) {
            return None;
        }
        let has_size = |&own: &usize| self.shape.strategies[own].len() == chances.len();
        let by_size = || only((0..self.shape.strategies.len()).filter(has_size)).filter(|_| player.is_none());
        let owner = self.owner(span.clone(), floor).or_else(by_size);
        let is_reordered = self.follows(span.start, ") =") && self.is_reordered(&span);
        let chances =
            if is_reordered { Err(Doubt::Unclear("its entries are labelled out of order")) } else { Ok(chances) };
        Some(WrittenMix { chances, owner, span, is_named: false })
    }

    /// As `(T, L)`, whose entries only look like letters that stand for numbers.
    pub fn is_tuple_of_names(&self, entries: &Chances, span: &Span) -> bool {
        entries.iter().all(|entry| entry.as_variable().is_some()) && self.names_a_strategy(span.clone())
    }

    /// As `1:3`, where that is the whole answer.
    fn bare_ratio(&self, span: Span) -> Option<(Chances, Span)> {
        let opens_passage = self.is_one_sentence() && self.sentence_before(span.start).is_empty();
        let shares = (opens_passage && self.tokens[span.start].is_number()).then(|| self.ratio_in(span.clone()))??;
        Some((shares.into_iter().map(|(share, _)| share).collect(), span))
    }

    /// As in "Ann plays 1/4, 3/4".
    fn unenclosed_vector(&self, span: Span) -> Option<(Chances, Span)> {
        let (at, first) = (span.start, &self.tokens[span.start]);
        let is_introduced = self.sentence_before(at).is_empty() || self.follows(at, ":|=|is|plays");
        if !is_introduced || !(first.is_number() || first.is("⟮")) {
            return None;
        }
        let stop =
            span.clone().find(|&end| self.tokens[end].is_word() || self.tokens[end].is(".|;")).unwrap_or(span.end);
        let span = at..stop - usize::from(self.follows(stop, ","));
        let chances = entries(self.tokens, span.clone())?;
        (!has_letters(&chances) && !self.tokens[span.clone()].has("(|[|=")).then_some((chances, span))
    }

    /// A bracketed vector at the start of a span, perhaps scaled as in `1/4 (1, 3)` or `(1, 3)/4`.
    pub fn vector_at(&self, span: Span) -> Option<(Chances, Span)> {
        let at = span.start;
        let factor_end = expression_at(&self.tokens[span.clone()], &no_atoms).map(|(_, length)| at + length);
        let open = factor_end.map_or(at, |end| end + usize::from(self.says_at(end, "*|×")));
        let is_bracket = open < span.end && self.tokens[open].reach > 0;
        if !is_bracket || (open > at && !self.tokens[at..open].has("/")) {
            return None;
        }
        let close = self.group_at(open).end;
        let is_divided = self.tokens.get(close..span.end)?.starts("/").is_some()
            && self.tokens.get(close + 1).is_some_and(Token::is_number);
        let whole = at..if is_divided { close + 2 } else { close };
        Some((entries(self.tokens, whole.clone())?, whole))
    }

    /// Whose a vector is said to be: by a name after it or before it, or by its label.
    fn owner(&self, span: Span, floor: usize) -> Option<usize> {
        let link = self.tokens[span.end..].starts("for|for the").filter(|_| !span.is_empty());
        let label = self.tokens[floor..span.start].iter().rev().nth(1).filter(|_| self.follows(span.start, "="));
        link.and_then(|link| self.player_named_at(span.end + link))
            .or_else(|| self.names.subscripted_player(label?))
            .or_else(|| self.last_mixer_in(floor..span.start))
            .or_else(|| only(self.names.players_in(self.text.lead_span(span.start))).map(|(player, _)| player))
            .or_else(|| ["p|x", "q|y"].iter().position(|letters| label.is_some_and(|label| label.is(letters))))
    }

    /// The last player named in a span, other than the Bob of "to make Bob indifferent".
    fn last_mixer_in(&self, span: Span) -> Option<usize> {
        let is_mixer =
            |name: &Span| !self.follows(name.start, ACTING_ON) && !self.says_at(name.end, "indifferent|is indifferent");
        self.names.players_in(span).into_iter().rfind(|(_, name)| is_mixer(name)).map(|(player, _)| player)
    }
}
