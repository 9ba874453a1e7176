//! Tells what a sentence asserts from what it only supposes, denies or gives as a reason.

use super::boundary::{CONTRASTS, Gap};
use super::{Phrases, Span, Token};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Voice {
    #[default]
    Main,
    /// After "because" or "although".
    Reason,
    /// After "if" or "once".
    Condition,
    /// A remark in brackets.
    Aside,
    /// Raised, but not yet accepted: "at first I thought".
    Tentative,
    /// The question, copied or asked again.
    Question,
}

/// The default is the empty clause to which tables and line breaks belong.
#[derive(Debug, Clone, Default)]
pub(crate) struct Clause {
    /// From its first token to its last, asides included.
    pub span: Span,
    pub sentence: Option<usize>,
    pub voice: Voice,
    pub negated: bool,
    /// It opens with "so" or the like.
    pub concludes: bool,
    /// It opens with "which" or "where".
    pub relative: bool,
    /// It is copied from the question.
    pub is_copy: bool,
}

const NEGATIONS: &str = "not|no|never|neither|nor|none|nothing|nobody|fail*|≠|∉|✗|✘|reject*|nope";
/// Brackets that hold one of these are a remark.
const REMARKS: &str = "<|>|≠|by|since|because|as|so|not|no|the|is|are|it|which|vs|than|see|from|of|ie|eg|leaves|\
    leaving|payoff*|value|gives|i e|both|all|was|we|you|would|only|just|level|check*|worst|compared|max|min|mixed|pure";
/// Words in brackets with one of these may spell out a strategy.
const STRATEGY_WORDS: &str = "if|after|with|prob*|wp|and|play*|row|column";
const TENTATIVE: &str = "at first|initially|originally|first thought|first wrote|first got|first had|first guess|\
    first try|first attempt|thought|tempt*|looked like|looks like|looked stable|looked good|looks good|seemed|seems|\
    candidate*|tried|might think|would be|would have|was going to|for a while|naive*|i had|would of";
/// Of those, the ones that are only a modest way to give an answer, unless the sentence has a "but".
const MODEST: &str = "would be|looks like|looks good|seems|i had";
const TRIALS: &str = "check|try|consider|test|what about|sanity check|verify|verification|to check|compare";
const QUESTIONS: &str = "what|which|who|how|does|do|is|are|can|should|where|why|could|will|would";
const TASKS: &str =
    "find|list|determine|compute|calculate|identify|formulate|discuss|explain|write down|show that|state|give";
/// A sentence up to this long may be a doubtful answer with a question mark, as in "maybe 3?".
const LONGEST_GUESS: usize = 8;

impl Clause {
    pub fn asserts(&self) -> bool {
        self.voice == Voice::Main && !self.negated
    }
}

/// Adds a sentence's clauses to `clauses`, and notes each token's clause in `clause_of`.
pub(super) fn split(tokens: &[Token], sentence: usize, span: Span, clauses: &mut Vec<Clause>, clause_of: &mut [usize]) {
    let first = clauses.len();
    clauses.push(Clause { span: span.start..span.start, sentence: Some(sentence), ..Clause::default() });
    if is_formula(&tokens[span.clone()]) {
        clauses[first].span = span.clone();
        return clause_of[span].fill(first);
    }
    let (mut current, mut at, mut leads) = (first, span.start, true);
    while at < span.end {
        let (before, rest) = (&tokens[span.start..at], &tokens[at..span.end]);
        let open = &clauses[current];
        if let Some(next) = (Gap { before, rest, open, leads }).opening() {
            let is_empty = is_only_link(tokens, open);
            if next.voice != Voice::Main {
                leads = is_empty;
            }
            // The "so" of "so, since 2 > 1, Top is best" belongs to the last clause.
            let concludes = next.concludes || (open.concludes && (is_empty || open.voice != Voice::Main));
            current = clauses.len();
            clauses.push(Clause { span: at..at, sentence: Some(sentence), concludes, ..next });
        }
        let group = &rest[..(rest[0].reach + 1).min(rest.len())];
        let end = at + group.len();
        if rest[0].reach > 0 && is_aside(before, group) {
            clause_of[at..end].fill(clauses.len());
            let aside = Clause { voice: Voice::Aside, negated: group.has(NEGATIONS), ..Clause::default() };
            clauses.push(Clause { span: at..end, sentence: Some(sentence), ..aside });
        } else {
            clause_of[at..end].fill(current);
            clauses[current].negated |= rest[0].is(NEGATIONS) && rest.starts("no matter|not only|not at all").is_none();
        }
        (clauses[current].span.end, at) = (end, end);
    }
    mark_unsettled(tokens, span, &mut clauses[first..]);
}

/// Only numbers, letters and simple marks, which make one clause.
fn is_formula(sentence: &[Token]) -> bool {
    sentence.iter().all(|token| (token.text.len() <= 1 || token.is_number()) && !token.is(";|<|>"))
}

/// Whether a clause so far is nothing, or nothing but its "so", "and" or comma.
fn is_only_link(tokens: &[Token], clause: &Clause) -> bool {
    clause.span.len() <= usize::from(clause.concludes || tokens[clause.span.start].is("and|but|;|,|then"))
}

/// Brackets hold an aside, not mathematics, if they follow other text and hold a remark or a legend.
fn is_aside(before: &[Token], group: &[Token]) -> bool {
    let is_argument = !group[0].spaced && before.last().is_some_and(Token::is_word);
    let is_answer = before.is_empty() || before.ends("=|:|is|are");
    let inner = &group[1..group.len() - 1];
    !is_argument && !is_answer && ((group[0].is("(") && is_remark(inner)) || is_legend(inner))
}

/// A comparison or ordinary words, as in "(since 3 > 2)" or "(her safest route)".
fn is_remark(inner: &[Token]) -> bool {
    let is_ordinary = |token: &&Token| !token.has_capital() && !token.is_name;
    let is_phrase = |run: &[Token]| run.iter().all(Token::is_word) && run.iter().filter(is_ordinary).count() > 1;
    inner.has(REMARKS) || (inner.windows(3).any(is_phrase) && !inner.has(STRATEGY_WORDS))
}

/// `[T = Top, B = Bottom]`
fn is_legend(inner: &[Token]) -> bool {
    inner.iter().filter(|token| token.is("=")).count() > 1 && !inner.iter().any(Token::is_number)
}

/// Marks questions, and candidates that a sentence raises before any "but" or "so".
fn mark_unsettled(tokens: &[Token], span: Span, clauses: &mut [Clause]) {
    let sentence = &tokens[span];
    if is_question(sentence) {
        return clauses.iter_mut().for_each(|clause| clause.voice = Voice::Question);
    }
    let is_retracted = sentence.has("but|however|until|though");
    let mut is_unsettled = sentence.starts(TRIALS).is_some();
    for clause in clauses.iter_mut().filter(|clause| clause.voice == Voice::Main && !clause.span.is_empty()) {
        let own = &tokens[clause.span.clone()];
        is_unsettled &= !clause.concludes && own.starts(CONTRASTS).is_none();
        is_unsettled |= raises_candidate(own) && (is_retracted || !own.has(MODEST));
        if is_unsettled {
            clause.voice = Voice::Tentative;
        }
    }
}

/// "Find the value." or "Is there a saddle point?"
fn is_question(sentence: &[Token]) -> bool {
    let is_task = sentence.starts(TASKS).is_some() && !sentence.has("=|:|->");
    is_task || (sentence.ends("?") && (sentence.starts(QUESTIONS).is_some() || sentence.len() > LONGEST_GUESS))
}

/// "At first I tried", before or after any brackets in the clause.
fn raises_candidate(clause: &[Token]) -> bool {
    let head = clause.split(|token| token.is("(")).next();
    let tail = clause.rsplit(|token| token.is(")")).next();
    head.into_iter().chain(tail).any(|part| part.has(TENTATIVE))
}
