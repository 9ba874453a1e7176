//! Statements that there is nothing to name.

use super::{Mention, Reader};
use crate::notation::names::{Slot, TITLES};
use crate::notation::text::{Clause, Phrases, Span, Token, Voice};

/// These deny a cue near them, as in "no saddle point".
const NOTHING: &str = "no|none|nothing|neither|nobody|zero|not any|not have|not has|not exist|not find any|\
    there is not|there are not|∅|{ }|empty|never";
/// How many tokens from the start of a denial a cue may stand.
const DENIAL_REACH: usize = 9;
/// These deny a cue earlier in their sentence.
const NONE_OF_THEM: &str = "there is not one|there are none|there is none|there are not any|\
    there is not any|found none|not find one|not find any";
/// These are an answer with no cue, among `BARE_FILLERS`.
const BARE: &str =
    "none|no|nothing|nope|nil|neither|nobody|∅|{ }|[ ]|empty|not any|not exist|not one|dne|not have any|not have one";
const BARE_FILLERS: &str = "there|is|are|not|any|one|does|do|it|they|have|has|exist*|such|set|the|a|an|of|them|at|all|\
    for|either|players|firms|ans|answer|final|so|thus|hence|therefore|game|this|here|found|really|i|think|believe";
/// These are an answer at the start of a passage, whatever follows.
const OPENINGS: &str = "none :|no :|none ,|none -|no -|none (|nope|empty ,|empty :|empty -";
/// These are an answer when said of the game.
const LACKS: &str = "does not have one|does not have any|there is not one|has none";
/// With these, only some kinds are denied.
const LIMITS: &str = "other|others|more|else|further|row|rows|column|columns|col|cols|second|additional|remaining";

/// A clause that may say that there are none.
struct Statement<'a> {
    reader: &'a Reader<'a>,
    clause: &'a Clause,
    tokens: &'a [Token],
    players: Vec<(usize, Span)>,
    cues: &'a str,
}

impl Reader<'_> {
    /// Each statement that there are none, and whether it speaks for all of them.
    ///
    /// `limits` are words that narrow it to some other kind. No clause that holds one of `taken` is a denial.
    pub fn denials(&self, cues: &str, limits: &str, taken: &[Span]) -> Vec<Mention<bool>> {
        let statements = self.text.clauses.iter().filter_map(|clause| Statement::new(self, clause, cues, taken));
        statements.filter_map(|statement| statement.denial(limits)).collect()
    }
}

impl<'a> Statement<'a> {
    /// None for a clause that tells nothing, or that holds one of `taken`.
    fn new(reader: &'a Reader<'a>, clause: &'a Clause, cues: &'a str, taken: &[Span]) -> Option<Self> {
        let (span, tokens) = (&clause.span, &reader.tokens[clause.span.clone()]);
        let is_told =
            matches!(clause.voice, Voice::Main | Voice::Reason) || (clause.voice == Voice::Aside && tokens.has(cues));
        let holds = |member: &Span| span.contains(&member.start) && reader.text.same_clause(member.start, span.start);
        if !is_told || !tokens.iter().any(|token| token.is_word() || token.is("∅|{|[")) || taken.iter().any(holds) {
            return None;
        }
        Some(Self { reader, clause, tokens, players: reader.names.players_in(span.clone()), cues })
    }

    fn start(&self) -> usize {
        self.clause.span.start
    }

    fn denial(&self, limits: &str) -> Option<Mention<bool>> {
        let denies_cue = self.denies_own_cue() || self.denies_earlier_cue();
        if !(denies_cue || self.is_opening_denial() || self.says_game_lacks_one() || self.is_bare_denial()) {
            return None;
        }
        let is_whole = !self.is_one_sided() && !self.tokens.has(limits) && !self.tokens.has("other*|else|more|further");
        let is_cued = denies_cue || !self.reader.context.shared || self.reader.is_under(self.start(), self.cues);
        Some(Mention::new(is_whole, self.clause.span.clone(), is_cued).taken_as_worded())
    }

    /// "There is no saddle point", "a saddle point does not exist" or "saddle points: zero".
    fn denies_own_cue(&self) -> bool {
        let is_denial = |rest: &[Token]| rest.starts(NOTHING).is_some() && rest.starts("zero - sum|zero sum").is_none();
        let Some(at) = (0..self.tokens.len()).find(|&at| is_denial(&self.tokens[at..])) else { return false };
        let (before, rest) = self.tokens.split_at(at);
        // In "at the equilibrium no player gains", the denial is about the word after it.
        let looks_ahead = rest[0].is("no|zero|never") && rest[1..].iter().any(Token::is_word);
        rest[..rest.len().min(DENIAL_REACH)].has(self.cues) || (!looks_ahead && before.has(self.cues))
    }

    /// "I looked for a saddle point, but there is none".
    fn denies_earlier_cue(&self) -> bool {
        self.tokens.has(NONE_OF_THEM) && self.reader.sentence_before(self.start()).has(self.cues)
    }

    /// "None: the maximin is 2 and the minimax 3", but not "None, for Ann".
    fn is_opening_denial(&self) -> bool {
        self.start() == self.reader.text.sentences[0].span.start
            && self.tokens.starts(OPENINGS).is_some()
            && self.reader.names.player_at(self.start() + 1, Slot::Prose).is_none()
            && !self.tokens.has("for")
    }

    /// "The game does not have one".
    fn says_game_lacks_one(&self) -> bool {
        let is_of_game = self.clause.voice == Voice::Main && self.players.is_empty();
        is_of_game && !self.reader.context.shared && (self.tokens.has(LACKS) || self.denies_property())
    }

    /// "The game is not strictly determined" is an answer only to a question that has that property as a cue.
    fn denies_property(&self) -> bool {
        self.tokens.find("not strictly determined").is_some_and(|at| self.tokens[at + 1..].starts(self.cues).is_some())
    }

    /// "None" or "there are not any", with only small words beside it.
    fn is_bare_denial(&self) -> bool {
        self.clause.voice == Voice::Main
            && self.tokens.has(BARE)
            && self.is_reply()
            && self.clause.span.clone().all(|at| self.is_small(at))
    }

    /// A lone "no" may be a step of the working. It is the reply if it comes first or is called the answer.
    fn is_reply(&self) -> bool {
        let Reader { text, tokens, .. } = self.reader;
        let opens = !self.reader.sentence_before(self.start()).iter().any(Token::is_alphanumeric)
            || tokens[..self.start()].ends(";")
            || self.tokens.starts(";").is_some();
        self.tokens.has("none|nothing|∅|any|neither|{ }|exist*|there")
            || (opens && text.sentence_span(self.start()).start == text.sentences[0].span.start)
            || self.reader.sentence(self.start()).has("ans|answer")
    }

    fn is_small(&self, at: usize) -> bool {
        let token = &self.reader.tokens[at];
        let is_aside = !self.reader.text.same_clause(at, self.start());
        is_aside
            || !token.is_alphanumeric()
            || token.is_variable()
            || [BARE, BARE_FILLERS, TITLES, LIMITS, self.cues].iter().any(|small| token.is(small))
            || self.players.iter().any(|(_, span)| span.contains(&at))
    }

    /// "Ann has none" or "no row is dominated", but not "neither Ann nor Ben has one".
    fn is_one_sided(&self) -> bool {
        let (own, reader) = (self.tokens, self.reader);
        let speaks_of_both = self.players.iter().any(|(player, _)| *player != self.players[0].0)
            || own.has("either|neither|both")
            || (own.has("row*") && own.has("col*"));
        // As "I checked the rows, and none of them is".
        let refers_back = own.has("of them|of these|of those") && reader.sentence_before(self.start()).has(LIMITS);
        let has_limited_lead = reader.tokens[reader.text.lead_span(self.start())].has(LIMITS);
        !speaks_of_both && (!self.players.is_empty() || own.has(LIMITS) || refers_back || has_limited_lead)
    }
}
