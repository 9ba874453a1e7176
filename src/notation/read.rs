//! Reads a passage as the answer to one question.

use std::ops::Range;

use super::commas;
use super::discourse::{Context, Doubt, Read, Reader};
use super::names::mark_names;
use super::text::{Commas, Passage, Phrases, Token, counted_tokens, within_limit};
use super::{Claim, Subject};

const MOST_BYTES: usize = 400_000;
/// Tables aside, no answer is this long, and the work on one sentence grows faster than its length.
const MOST_SENTENCE_TOKENS: usize = 12_000;
const MOST_TOKENS: usize = 60_000;
const MOST_BRACKET_DEPTH: usize = 32;
const TOO_LONG: Doubt = Doubt::Unclear("it is past the limits on the length and nesting of an answer");
const NO_ANSWER: &str = "nothing in it has the form of an answer to this question";
const LOST_CHARACTER: &str = "a character in it was lost when the file was saved, and may have been a sign or a digit";
/// These are all that an untouched answer box holds.
const ANSWER_LABELS: &str = "answer|ans|solution|sol";
const PLACEHOLDERS: &str = "todo|tbd|tba|your answer|answer here|n / a|blank|skip*|not attempted|not answered|not done|\
    no answer|did not do|fixme|xxx";
/// What may stand beside a placeholder. A word that could be an answer, such as "no" or "A", does so only in a phrase.
const BESIDE_PLACEHOLDERS: &str = "your|here|goes|type|write|insert|na|not|attempted|answered|done|did|do|this|part|it|\
    sorry|question|to|come|back|later|this one|part a|left blank|left it|left this|i left|i did|i skip*";
/// Fewer words cannot be told to be a copy of the question's end.
const LEAST_COPIED_WORDS: usize = 3;
/// Nor these, of its middle.
const LEAST_EXCERPT_WORDS: usize = 5;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Reading {
    /// Nothing was written.
    Blank,
    Claim(Claim),
    /// A person must read it, for this reason.
    Unread(String),
}

/// A reading, and the bytes of the passage that it rests on.
pub(crate) struct Found {
    pub reading: Reading,
    pub evidence: Option<Range<usize>>,
    /// Whether nothing in the passage has the form of an answer. A blank one has nothing.
    pub is_absent: bool,
}

/// The outcome of reading a passage in one way, and the bytes that it rests on.
struct Attempt {
    claim: Read<Claim>,
    evidence: Option<Range<usize>>,
}

/// A passage, cut up for one question.
pub(crate) struct Writing<'a> {
    text: &'a str,
    subject: &'a Subject,
    /// The question's own words, which a student may have copied.
    given: Vec<Vec<String>>,
    passage: Read<Passage>,
}

/// Reads text that is known to be the answer to one question.
pub(crate) fn read(text: &str, subject: &Subject) -> Reading {
    Writing::new(text, subject, &[&subject.prompt]).read(Context::default()).reading
}

/// A text's words and numbers in lower case, without markup.
pub(crate) fn words(text: &str) -> Vec<String> {
    words_of(&counted_tokens(text, Commas::Separate).unwrap_or_default())
}

fn words_of(tokens: &[Token]) -> Vec<String> {
    tokens.iter().filter(|token| token.is_alphanumeric()).map(|token| token.lower.clone()).collect()
}

fn bracket_depth(tokens: &[Token]) -> usize {
    let (mut closes, mut deepest) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        closes.pop_if(|close| *close == at);
        closes.extend((token.reach > 0).then_some(at + token.reach));
        deepest = deepest.max(closes.len());
    }
    deepest
}

impl<'a> Writing<'a> {
    /// Sentences that only repeat one of the `given` texts are set aside.
    pub fn new(text: &'a str, subject: &'a Subject, given: &[&str]) -> Self {
        let may_copy = text.split_whitespace().nth(LEAST_COPIED_WORDS - 1).is_some();
        let given = given.iter().filter(|own| may_copy && !own.is_empty()).map(|own| words(own)).collect();
        let mut writing = Self { text, subject, given, passage: Err(Doubt::Absent) };
        writing.passage = writing.cut(Commas::Separate);
        writing
    }

    fn cut(&self, commas: Commas) -> Read<Passage> {
        if self.text.len() > MOST_BYTES {
            return Err(TOO_LONG);
        }
        let mut tokens = counted_tokens(self.text, commas).ok_or(TOO_LONG)?;
        if tokens.len() > MOST_TOKENS || bracket_depth(&tokens) > MOST_BRACKET_DEPTH {
            return Err(TOO_LONG);
        }
        mark_names(&mut tokens, &self.subject.shape);
        let mut passage = within_limit(|| Passage::new(tokens)).ok_or(TOO_LONG)?;
        if passage.sentences.iter().any(|sentence| sentence.span.len() > MOST_SENTENCE_TOKENS) {
            return Err(TOO_LONG);
        }
        if !self.given.is_empty() {
            passage.mute(|sentence| self.is_copy(sentence));
        }
        Ok(passage)
    }

    fn is_copy(&self, sentence: &[Token]) -> bool {
        if sentence.iter().filter(|token| token.is_word() && token.text.len() > 1).count() < LEAST_COPIED_WORDS {
            return false;
        }
        let own = words_of(sentence);
        let is_excerpt =
            |given: &[String]| own.len() >= LEAST_EXCERPT_WORDS && given.windows(own.len()).any(|part| part == own);
        self.given.iter().any(|given| given.ends_with(&own) || is_excerpt(given))
    }

    pub(super) fn passage(&self) -> Option<&Passage> {
        self.passage.as_ref().ok()
    }

    /// Whether it holds nothing but the question's own words and placeholders such as "TODO".
    pub fn is_blank(&self) -> bool {
        let Ok(passage) = &self.passage else { return false };
        let uncopied = passage.tokens.iter().enumerate().filter(|(at, _)| !passage.clause(*at).is_copy);
        let own: Vec<Token> = uncopied.map(|(_, token)| token.clone()).collect();
        let fillers: &[&str] =
            if own.has(PLACEHOLDERS) { &[ANSWER_LABELS, PLACEHOLDERS, BESIDE_PLACEHOLDERS] } else { &[ANSWER_LABELS] };
        holds_only(&own, fillers)
    }

    pub fn read(&self, context: Context) -> Found {
        if self.is_blank() {
            return Found { reading: Reading::Blank, evidence: None, is_absent: true };
        }
        let Attempt { claim, evidence } =
            self.with_decimal_commas(context).unwrap_or_else(|| self.attempt(&self.passage, context));
        let is_absent = claim == Err(Doubt::Absent);
        let reading = match claim {
            Ok(Claim::Text(_)) => Reading::Claim(Claim::Text(self.text.trim().into())),
            Ok(_) if self.text.contains(char::REPLACEMENT_CHARACTER) => Reading::Unread(LOST_CHARACTER.into()),
            Ok(claim) => Reading::Claim(claim),
            Err(Doubt::Absent) => Reading::Unread(NO_ANSWER.into()),
            Err(Doubt::Unclear(reason)) => Reading::Unread(reason.into()),
        };
        Found { reading, evidence, is_absent }
    }

    /// The reading with commas as decimal marks, if that is how they are meant.
    fn with_decimal_commas(&self, context: Context) -> Option<Attempt> {
        let commas = commas::possible_decimals(self.text, self.subject)?;
        let attempt = self.attempt(&self.cut(commas), context);
        let fits = attempt.claim.as_ref().is_ok_and(|claim| commas::has_expected_size(claim, self.subject));
        (commas == Commas::DecimalAlone || fits).then_some(attempt)
    }

    fn attempt(&self, passage: &Read<Passage>, context: Context) -> Attempt {
        let passage = match passage {
            Ok(passage) => passage,
            Err(doubt) => return Attempt { claim: Err(*doubt), evidence: None },
        };
        let reader = Reader::new(passage, self.subject, context);
        let claim = within_limit(|| reader.claim().map_err(|doubt| reader.explain(doubt))).unwrap_or(Err(TOO_LONG));
        Attempt { claim, evidence: reader.evidence().and_then(|span| source_of(passage.tokens.get(span)?)) }
    }
}

/// Whether there is nothing in the tokens but punctuation and phrases from these lists.
fn holds_only(tokens: &[Token], lists: &[&str]) -> bool {
    let mut covered = 0;
    tokens.iter().enumerate().all(|(at, token)| {
        let phrase = lists.iter().filter_map(|phrases| tokens[at..].starts(phrases)).max();
        covered = covered.max(at + phrase.unwrap_or(0));
        at < covered || !(token.is_alphanumeric() || token.is("∅|{|[|✓|✗|∞|\u{fffd}"))
    })
}

/// The bytes that some tokens were made from.
fn source_of(tokens: &[Token]) -> Option<Range<usize>> {
    let start = tokens.first()?.source.start;
    Some(start..tokens.last()?.source.end.max(start))
}
