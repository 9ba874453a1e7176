//! A piece of writing, cut into sentences and clauses.

use super::clause::{self, Clause};
use super::grid::{self, Grid};
use super::lines::{self, DANGLING, Joined};
use super::{Kind, Span, Token, Voice};

/// A sentence of fewer tokens, all words, may be a heading.
const TITLE_TOKENS: usize = 5;

#[derive(Debug, Clone)]
pub(crate) struct Passage {
    /// Line breaks remain only at the ends of sentences.
    pub tokens: Vec<Token>,
    pub sentences: Vec<Sentence>,
    pub clauses: Vec<Clause>,
    pub grids: Vec<Grid>,
    /// The lines as typed.
    pub lines: Vec<Span>,
    /// Each token's clause. Tables and line breaks belong to an empty one.
    clause_of: Vec<usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct Sentence {
    pub span: Span,
    /// The sentence ending in a colon that introduces this one.
    pub lead: Option<usize>,
    pub paragraph: usize,
}

impl Passage {
    pub fn new(tokens: Vec<Token>) -> Self {
        let Joined { tokens, lines, paragraph_ends } = lines::joined(tokens);
        let grids = grid::grids(&tokens, &lines);
        let sentences = sentences(&tokens, &grids, &paragraph_ends);
        let mut clauses = vec![Clause::default()];
        let mut clause_of = vec![0; tokens.len()];
        for (number, sentence) in sentences.iter().enumerate() {
            clause::split(&tokens, number, sentence.span.clone(), &mut clauses, &mut clause_of);
        }
        Self { tokens, sentences, clauses, grids, lines, clause_of }
    }

    pub fn clause(&self, at: usize) -> &Clause {
        &self.clauses[self.clause_of.get(at).copied().unwrap_or(0)]
    }

    pub fn same_clause(&self, one: usize, other: usize) -> bool {
        self.clause_of.get(one) == self.clause_of.get(other)
    }

    pub fn sentence(&self, at: usize) -> Option<&Sentence> {
        self.sentences.get(self.clause(at).sentence?)
    }

    /// The sentence around a token, or the token alone if it is in a table.
    pub fn sentence_span(&self, at: usize) -> Span {
        self.sentence(at).map_or(at..(at + 1).min(self.tokens.len()), |sentence| sentence.span.clone())
    }

    /// The sentence that introduces the list or table around a token.
    pub fn lead_span(&self, at: usize) -> Span {
        let lead = match self.sentence(at) {
            Some(sentence) => sentence.lead.map(|lead| &self.sentences[lead]),
            None => self.sentences.iter().rfind(|sentence| sentence.span.end <= at),
        };
        lead.map_or(0..0, |lead| lead.span.clone())
    }

    /// Sets aside the sentences that only repeat the question.
    pub fn mute(&mut self, is_restated: impl Fn(&[Token]) -> bool) {
        let muted: Vec<bool> =
            self.sentences.iter().map(|sentence| is_restated(&self.tokens[sentence.span.clone()])).collect();
        for clause in self.clauses.iter_mut().filter(|clause| clause.sentence.is_some_and(|number| muted[number])) {
            (clause.voice, clause.is_copy) = (Voice::Question, true);
        }
    }
}

fn sentences(tokens: &[Token], grids: &[Grid], paragraph_ends: &[usize]) -> Vec<Sentence> {
    let mut found: Vec<Sentence> = Vec::new();
    let mut tables = grids.iter().peekable();
    let (mut start, mut at) = (0, 0);
    while at <= tokens.len() {
        let table = tables.next_if(|grid| grid.span.start <= at);
        let token = tokens.get(at).filter(|_| table.is_none());
        let is_stop = token.is_some_and(|token| token.is(".|?|!"))
            && tokens.get(at + 1).is_none_or(|next| next.spaced || next.is_break());
        if is_stop || token.is_none_or(|token| matches!(token.kind, Kind::Break | Kind::Bullet)) {
            let end = at + usize::from(is_stop);
            if start < end {
                let paragraph = paragraph_ends.partition_point(|&gap| gap < start);
                found.push(Sentence { lead: lead(tokens, &found, start, paragraph), span: start..end, paragraph });
            }
            at = table.map_or(at, |grid| grid.span.end.max(at));
            start = at + 1;
        }
        at += 1 + token.map_or(0, |token| token.reach);
    }
    found
}

/// The sentence that introduces the one at `start`. The items of a list, and the lines of a display, share theirs.
fn lead(tokens: &[Token], earlier: &[Sentence], start: usize, paragraph: usize) -> Option<usize> {
    let previous = earlier.last()?;
    let (own, between) = (&tokens[previous.span.clone()], &tokens[start - 1]);
    let last = own.last()?;
    let is_left_open = previous.lead.is_none() && !between.is_word() && (last.is(DANGLING) || is_title(own));
    if last.is(":") || is_left_open {
        return Some(earlier.len() - 1);
    }
    let is_next_line = between.is_break() && previous.paragraph == paragraph && !last.is(".");
    previous.lead.filter(|_| between.kind == Kind::Bullet || is_next_line)
}

/// "Pure equilibria" or "2 winning moves".
fn is_title(sentence: &[Token]) -> bool {
    let count = usize::from(sentence.len() > 1 && sentence[0].is_number());
    sentence.len() < TITLE_TOKENS && sentence[count..].iter().all(Token::is_word)
}
