//! The moves that a sentence mentions, with the node, player or earlier move that each goes with.

use crate::notation::discourse::Reader;
use crate::notation::forms::scan::{is_within, last_few};
use crate::notation::names::Slot;
use crate::notation::text::{Phrases, Span, Token, Voice};

/// Words that a shortened name could be mistaken for.
const SMALL_WORDS: &str = "a|i|in|to|is|so|or|the|and|at|if";
/// All else that a sentence may hold and still be a plain list of moves.
const AMONG_MOVES: &str = "and|then|or|at|if|after|ans|answer|is|the|plays";

/// The names in the tree that some words may stand for.
type Spellings<'a> = Vec<&'a str>;

/// A move as mentioned.
#[derive(Clone)]
pub(super) struct Move<'a> {
    pub spellings: Spellings<'a>,
    pub span: Span,
    /// The information set that the student names for it.
    pub place: Option<usize>,
    pub player: Option<usize>,
    /// The move that it is said to follow.
    pub after: Spellings<'a>,
}

/// Something of the tree that is named.
enum Term<'a> {
    Place(usize),
    Player(usize),
    /// Several where they are run together, as in `Ll`.
    Moves(Vec<Spellings<'a>>),
}

/// What has been read of a sentence so far.
#[derive(Default)]
struct Walk<'a> {
    moves: Vec<Move<'a>>,
    /// The moves that are only supposed, as the `L` of "l if L", and where.
    conditions: Vec<(usize, Spellings<'a>)>,
    /// The spans of all the terms.
    read: Vec<Span>,
    /// The place and the player that the next move will have.
    place: Option<usize>,
    player: Option<usize>,
}

impl Reader<'_> {
    /// The moves that a sentence says are made. One that holds nothing else may shorten them freely.
    pub(super) fn moves_in(&self, sentence: Span) -> Vec<Move<'_>> {
        let mut walk = self.walk(sentence.clone(), Slot::Expected);
        if !self.is_list_of_moves(sentence.clone(), &walk) {
            walk = self.walk(sentence, Slot::Prose);
        }
        for (at, spellings) in walk.conditions {
            if let Some(place) = self.conditioned_move(&walk.moves, at) {
                walk.moves[place].after = spellings;
            }
        }
        walk.moves
    }

    /// In "… so the SPE is X", only X is the answer, unless no move follows the cue.
    pub(super) fn after_cue<'m>(&self, mut moves: Vec<Move<'m>>, sentence: Span) -> Vec<Move<'m>> {
        let cue = self.place_of(sentence.clone(), &self.cues).unwrap_or(sentence.start);
        if moves.iter().any(|own| own.span.start <= cue) && !self.moves_in(cue..sentence.end).is_empty() {
            moves.retain(|own| own.span.start > cue);
        }
        moves
    }

    fn is_list_of_moves(&self, sentence: Span, walk: &Walk) -> bool {
        let is_small_word = |own: &Move| {
            self.tokens[own.span.start].is(SMALL_WORDS)
                && self.tokens[own.span.end..sentence.end].first().is_some_and(Token::is_word)
        };
        let belongs = |at: usize| {
            let token = &self.tokens[at];
            !token.is_word() || token.is(AMONG_MOVES) || is_within(&walk.read, at) || self.says_at(at, &self.cues)
        };
        !walk.moves.iter().any(is_small_word) && sentence.clone().all(belongs)
    }

    fn walk(&self, sentence: Span, slot: Slot) -> Walk<'_> {
        let (mut walk, mut at) = (Walk::default(), sentence.start);
        while at < sentence.end {
            let is_due = walk.place.is_some() && self.follows(at, ":|=");
            let Some((term, length)) = self.term_at(at..sentence.end, if is_due { Slot::Expected } else { slot })
            else {
                at += 1;
                continue;
            };
            let span = at..at + length;
            match term {
                Term::Place(decision) => self.take_place(decision, at, &mut walk),
                Term::Player(_) if self.voice_at(at) == Voice::Condition => {}
                Term::Player(player) => walk.player = Some(player),
                Term::Moves(moves) => self.take_moves(moves, &span, sentence.start, &mut walk),
            }
            at = span.end;
            walk.read.push(span);
        }
        walk
    }

    /// The term at the start of a span, and its length. A place, a player and a move may share a name.
    fn term_at(&self, span: Span, slot: Slot) -> Option<(Term<'_>, usize)> {
        let at = span.start;
        let place = self.place_at(span.clone());
        let moves = self.names.moves_at(span, slot);
        let player = self.names.player_at(at, Slot::Prose).filter(|&(_, length)| {
            let is_acting = length > 1 || self.tokens[at].possessive || self.says_at(at + 1, ":|plays|chooses");
            place.is_none_or(|(_, own)| own < length) && (moves.is_none() || is_acting)
        });
        (player.map(|(player, length)| (Term::Player(player), length)))
            .or(place.map(|(decision, length)| (Term::Place(decision), length)))
            .or(moves.map(|(moves, length)| (Term::Moves(moves), length)))
    }

    /// An information set, as in "at root", `root:`, `root ->` or `L l:`, and the length of its name.
    fn place_at(&self, span: Span) -> Option<(usize, usize)> {
        let at = span.start;
        let is_used_as_place = |&(_, length): &(usize, usize)| {
            self.follows(at, "at|node|in|at the")
                || self.opens_with(at + length..span.end, ":|=")
                || (self.says_at(at + length, "->") && self.names.moves_at(at..at + length, Slot::Expected).is_none())
        };
        self.names.decision_at(span.clone()).filter(is_used_as_place).or_else(|| self.names.route_at(span.clone()))
    }

    /// A place goes with the move before it in "L at root", and otherwise with the next one.
    fn take_place(&self, decision: usize, at: usize, walk: &mut Walk) {
        match walk.moves.last_mut() {
            Some(last) if last.place.is_none() && self.opens_with(last.span.end..at, "at|in|( at") => {
                last.place = Some(decision)
            }
            _ => walk.place = Some(decision),
        }
    }

    fn take_moves<'m>(&self, moves: Vec<Spellings<'m>>, span: &Span, floor: usize, walk: &mut Walk<'m>) {
        let at = span.start;
        if self.is_supposed_move(span, floor) {
            walk.conditions.extend(moves.into_iter().map(|spellings| (at, spellings)));
        } else if self.asserts_at(at) || self.tokens[at].boxed {
            for spellings in moves {
                let (place, player) = (walk.place.take(), walk.player);
                walk.moves.push(Move { spellings, span: span.clone(), place, player, after: Vec::new() });
            }
        }
    }

    /// As the `L` of "if L", "after L", `L: l` or `l | L`.
    fn is_supposed_move(&self, span: &Span, floor: usize) -> bool {
        let at = span.start;
        self.voice_at(at) == Voice::Condition
            || self.clause_before(at).ends("if|after|following|given|against|on")
            || self.says_at(span.end, ":")
            || self.previous(at).is_some_and(Token::is_bar)
            || self.is_supposed_in_brackets(at, floor)
    }

    /// As the `L` of "(l if Ann plays L, r otherwise)". Brackets are not cut into clauses.
    fn is_supposed_in_brackets(&self, at: usize, floor: usize) -> bool {
        let is_near_if =
            self.tokens[at].is_word() && last_few(&self.tokens[..at], 3).has("if|after") && !self.follows(at, ",|;|(");
        is_near_if
            && (floor..at)
                .rfind(|&open| self.encloses(open, at))
                .is_some_and(|open| self.tokens[open..at].has("if|after"))
    }

    /// The move that a condition belongs to: the one that it trails, as in "l if L", or else the next.
    fn conditioned_move(&self, moves: &[Move], condition: usize) -> Option<usize> {
        let is_trailed = |own: &Move| own.span.end < condition && !self.tokens[own.span.end..condition].has(",|;|and");
        let trailed = moves.iter().rposition(is_trailed).filter(|_| !self.says_at(condition + 1, ":"));
        trailed.or_else(|| moves.iter().position(|own| own.span.start > condition))
    }
}
