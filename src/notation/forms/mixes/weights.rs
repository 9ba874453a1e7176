//! Pairs strategies with probabilities, as in "Up with probability 1/3" or "let p be the chance of Up".

use super::pieces::Piece;
use crate::exact::{Rational, ratio};
use crate::games::shape::Strategy;
use crate::notation::discourse::Reader;
use crate::notation::forms::scan::{are_all, covering, has_number, last_few};
use crate::notation::math::Polynomial;
use crate::notation::names::{Named, Slot, only};
use crate::notation::text::{Phrases, Span, Token};

/// What may stand between a strategy and its probability.
const AFTER_NAME: &str = "with|w|/|a|an|the|probabilit*|prob|probs|wp|p|pr|chance|of|:|=|(|)|]|about|approximately|\
    approx|roughly|around|≈|exactly|played|is|are|should|be|at|for|weight|frequency|other|remaining|->|chosen|used|\
    only|just|in|ratio|proportion*|each|both|equal|-|—|strategy|shown";
/// What may stand between a probability and its strategy.
const BEFORE_NAME: &str = "of|the|time|on|for|to|*|chance*|probabilit*|prob|probs|be|that|denote*|represent*|=|is|p|pr|\
    (|[|weight|:|play*|go*|choos*|pick*|use*|run*|with|which|he|she|it|they|a|fraction|proportion|.|,|puts|assigns|\
    strategy|as|his|her|its";
const EVENLY: &str = "equal prob*|equal chance*|equal weight*|equally|uniform*|evenly|50 - 50|50 / 50|half and half|\
    fifty - fifty|fair coin";
/// "Equally" is about mixing only beside one of these.
const MIXING: &str = "probabilit*|prob|chance*|mix*|randomi*|likely|often|coin|50|half|weight*|play*|between";
const EVERYONE: &str = "both|each|every|everyone|everybody";
/// With one of these, the players may not be mixing alike.
const NOT_ALIKE: &str = "respectively|other|another|opponent|together|once|simultaneous*|=";
const UNUSED: &str = "not at all|never|is never|is not used|is not played";

#[derive(Debug, Clone)]
pub(super) struct Weight {
    pub strategy: Strategy,
    /// None for "the rest of the time".
    pub chance: Option<Polynomial>,
    pub span: Span,
}

impl Weight {
    pub fn letters(&self) -> impl Iterator<Item = &String> {
        self.chance.iter().flat_map(Polynomial::variables)
    }

    pub fn has_letters(&self) -> bool {
        self.letters().next().is_some()
    }
}

/// The probability that is given to a name, and where that is said.
type Share = (Option<Polynomial>, Span);

/// What a reading makes of the first few pieces: a share for each name that gets one. Chances get none.
type Pairing = Vec<Option<Share>>;

impl Reader<'_> {
    /// The strategies that a span gives probabilities. A name that players share goes to `player`.
    pub(super) fn weights_in(&self, span: Span, player: Option<usize>) -> Vec<Weight> {
        self.weighed_names(span, player).into_iter().flatten().collect()
    }

    /// For each strategy that a span names, its weight if it is given one.
    pub(super) fn weighed_names(&self, span: Span, player: Option<usize>) -> Vec<Option<Weight>> {
        let pieces = self.pieces(span.clone());
        let mut shares = Vec::new();
        while shares.len() < pieces.len() {
            shares.extend(self.pairing(&pieces[shares.len()..], span.end));
        }
        let mut weights = Vec::new();
        for (piece, share) in pieces.iter().zip(shares) {
            let Piece::Name(named) = piece else { continue };
            let Some((chance, said)) = share.or_else(|| self.zero_share(named, &span)) else {
                weights.push(None);
                continue;
            };
            let weight = |strategy| Weight { strategy, chance: chance.clone(), span: covering(&named.span, &said) };
            match named.sole().or_else(|| Some(Strategy { player: player?, index: named.of(player?)? })) {
                None if self.is_played_by_all(named, chance.as_ref()) => {
                    weights.extend(named.options.iter().copied().map(weight).map(Some))
                }
                strategy => weights.push(strategy.map(weight)),
            }
        }
        weights
    }

    /// As "both swerve with probability 3/4", where that is the whole answer. Beside other numbers or in "the chance
    /// that both swerve", it may be the chance that they do so at once.
    fn is_played_by_all(&self, named: &Named, chance: Option<&Polynomial>) -> bool {
        let subjects = (0..self.tokens.len()).filter(|&at| self.tokens[at].is(EVERYONE));
        let subject = self.is_short_answer().then(|| only(subjects)).flatten();
        let Some(lead) = subject.filter(|&at| at < named.span.start).map(|at| &self.tokens[..at]) else { return false };
        named.options.len() == self.shape.strategies.len()
            && chance.is_none_or(|chance| chance.constant().is_some())
            && !has_number(lead)
            && !lead.has("probabilit*|prob|chance*|time")
            && !self.tokens.has(NOT_ALIKE)
            && self.names.players_in(0..self.tokens.len()).is_empty()
    }

    /// Pairs the first run of names or chances with the run of the other kind that follows it.
    fn pairing(&self, pieces: &[Piece], end: usize) -> Pairing {
        let names_first = pieces[0].is_name();
        let (leading, rest) = pieces.split_at(self.run_length(pieces, names_first));
        let trailing = &rest[..self.run_length(rest, !names_first)];
        let is_linked = trailing.first().is_some_and(|next| self.are_linked(&leading[leading.len() - 1], next));
        let trailing = if is_linked { trailing } else { &[] };
        let after = self.rest_of_clause(leading, end);
        let mut shares = vec![None; leading.len()];
        if names_first && trailing.len() != leading.len() && self.is_mixed_evenly(leading, after) {
            let even = Polynomial::number(ratio(1, leading.len() as u64));
            shares.fill(Some((Some(even), leading[0].span().clone())));
            shares.resize(leading.len() + trailing.len(), None);
        } else if names_first && trailing.len() == 1 && after.has("each|both|apiece") {
            shares.fill(share_of(&trailing[0]));
            shares.push(None);
        } else if is_linked {
            // With unequal runs, only the two pieces that meet belong together.
            let count = if leading.len() == trailing.len() { leading.len() } else { 1 };
            let (first, second) = (&leading[leading.len() - count..], &trailing[..count]);
            shares.truncate(leading.len() - count);
            shares.extend(second.iter().chain(first).map(share_of));
        }
        shares
    }

    /// How many pieces at the start are names, or else chances, listed together.
    fn run_length(&self, pieces: &[Piece], of_names: bool) -> usize {
        let are_listed = |one: &Piece, next: &Piece| {
            next.is_name() == of_names && are_all(self.gap(one.span(), next.span()), ",|and|&|/|or|:")
        };
        match pieces.first() {
            Some(first) if first.is_name() == of_names => pieces.chunk_by(are_listed).next().map_or(0, <[_]>::len),
            _ => 0,
        }
    }

    /// Whether the words between a name and a chance, in either order, give the one to the other.
    fn are_linked(&self, one: &Piece, next: &Piece) -> bool {
        let between = self.gap(one.span(), next.span());
        let is_glued = if one.is_name() {
            are_all(between, AFTER_NAME)
        } else {
            self.leads_to_name(one.span().end..next.span().start)
        };
        // A comma parts them, except in "half the time, Up" and "with probability p, Up".
        is_glued && (!between.has(",") || between.has("time ,") || self.follows(one.span().start, "probability|prob"))
    }

    /// As "of the time on" or "be the chance that Ann shoots".
    fn leads_to_name(&self, between: Span) -> bool {
        let is_verb = |at: usize| {
            at + 1 == between.end && self.tokens[at].is_word() && self.tokens[between.start..at].has("that")
        };
        let mut at = between.start;
        while at < between.end {
            at += match self.names.player_at(at, Slot::Prose) {
                Some((_, length)) => length,
                None if self.tokens[at].is(BEFORE_NAME) || is_verb(at) => 1,
                None => return false,
            };
        }
        true
    }

    /// What follows a run in the clause where it starts, up to `end`.
    fn rest_of_clause(&self, run: &[Piece], end: usize) -> &[Token] {
        let from = run[run.len() - 1].span().end;
        &self.tokens[from..self.text.clause(run[0].span().start).span.end.clamp(from, end)]
    }

    /// As "Up and Down with equal probability" or "mixes evenly between Up and Down".
    fn is_mixed_evenly(&self, names: &[Piece], after: &[Token]) -> bool {
        let at = names[0].span().start;
        names.len() > 1 && (after.has(EVENLY) || self.clause_before(at).has(EVENLY)) && self.clause(at).has(MIXING)
    }

    /// As "never plays Up" or "Up is not used".
    fn zero_share(&self, named: &Named, within: &Span) -> Option<Share> {
        let is_unused = last_few(&self.tokens[within.start..named.span.start], 2).has("never")
            || self.opens_with(named.span.end..within.end, UNUSED);
        is_unused.then(|| (Some(Polynomial::number(Rational::ZERO)), named.span.clone()))
    }
}

fn share_of(piece: &Piece) -> Option<Share> {
    match piece {
        Piece::Chance(chance, span) => Some((chance.clone(), span.clone())),
        Piece::Name(_) => None,
    }
}
