//! Words by which a student takes an answer back, will not commit, or points elsewhere.

use super::{Doubt, PARTLY_READ, Read, Reader, Standing};
use crate::notation::text::{Phrases, Span, Token, Voice};

/// These take back all that came before.
const CORRECTIONS: &str = "wait ,|wait no|wait .|wait !|wait i|wait that|wait —|no wait|oh wait|oops|whoops|\
    scratch that|correction|on second thought*|edit :|update :|my mistake|my bad|i mean|i meant|ignore that|ignore the|\
    ignore what|disregard|that is wrong|thats wrong|that wrong|that was wrong|never mind|no sorry|sorry no|sorry ,|\
    hang on|hold on|redo*|strike that|made a mistake|made an error|changed my mind|actually no|actually ,|\
    on reflection|corrected|revised";
/// These let a later statement replace an earlier one.
const SECOND_THOUGHTS: &str = "actually|really|in fact|instead|realis*|realiz*|rechecking|should be|should have";
const HEDGES: &str = "not sure|unsure|not certain|not decide|not know|no idea|no clue|dunno|idk|one of these|\
    one of them is|one of those|not work out|not figure|not tell|not remember|not say which|not choose|not pick|\
    not find which|not find the mistake|maybe|perhaps|possibly|or is it|might be|might also|could be|could also be|\
    may be|or else|torn between|undecided|i can not commit|not want to commit|whichever is right|whichever one|\
    depends on whether|depending on whether|depends how|depending on how|take your pick";
const GIVING_UP: &str = "ran out of time|out of time|not finish|not get to|not get further|not complete|skip*|\
    got stuck|i am stuck|im stuck|gave up|give up|incomplete|unfinished|to be continued|todo";
const POINTERS: &str = "attach*|photo*|scan|scanned|screenshot|picture|drawing|in bold|starred|circled|highlighted|\
    see above|see below|see the|see my|on paper|handwritten";
/// What follows one of these is not the answer, but the opposite.
const EXCEPTIONS: &str = "except|other than|all but|everything but|anything but|excluding";
/// What follows one of these is only near the answer, or is to be shunned.
const QUALIFIERS: &str = "less than|more than|greater than|smaller than|at most|below|above|under|over|avoid*|without|\
    risky to|bad to|worse to|wrong to|mistake to";
/// What comes before one of these is turned down.
const TURNED_DOWN: &str = "is blocked|would be blocked|gets blocked|can be blocked";
/// These give an amount by another one.
const RELATIVE: &str = "half that|half of that|half as|twice that|twice as|double that|times as|times that";

const HEDGED: Doubt = Doubt::Unclear("it does not commit to one answer");
const UNFINISHED: Doubt = Doubt::Unclear("it says that the work is unfinished");
const UNREADABLE_NUMBER: Doubt =
    Doubt::Unclear("a number in it is past the limits on digits and exponents, or its comma can be read in two ways");
const ELSEWHERE: Doubt = Doubt::Unclear("it points to a picture or to marks that are not in the text");

impl Reader<'_> {
    /// The last place at which the student takes back something said from `first` on.
    pub fn last_correction(&self, first: usize, last: usize) -> Option<usize> {
        self.last_marker(CORRECTIONS, first..self.reach(first, last, 1).end)
    }

    pub fn thinks_again(&self, between: Span) -> bool {
        self.last_marker(SECOND_THOUGHTS, between).is_some()
    }

    /// Refuses the answer between two tokens if the student hedges it, qualifies it or breaks it off. One that is
    /// marked as final overrules any earlier doubts.
    pub fn commitment(&self, first: usize, last: usize, standing: Standing) -> Read<()> {
        let holds = |marker: &usize| standing != Standing::Final || *marker >= self.text.sentence_span(first).start;
        let is_asked = self.sentence(last).ends("?") || self.sentence(last).has("( ? )|? ?");
        let hedge = self.last_marker(HEDGES, self.reach(first, last, 1)).filter(holds);
        if is_asked || hedge.is_some_and(|hedge| !self.is_about_rival(hedge, last)) {
            Err(HEDGED)
        } else if self.is_excepted_or_qualified(first, last) || self.is_beside_relative_amount(last) {
            Err(PARTLY_READ)
        } else if self.last_marker(GIVING_UP, self.reach(first, last, 0)).filter(holds).is_some() {
            Err(UNFINISHED)
        } else {
            Ok(())
        }
    }

    /// A better reason for a passage that gave no claim, where its words offer one.
    pub fn explain(&self, doubt: Doubt) -> Doubt {
        match doubt {
            _ if self.context.shared => doubt,
            _ if self.tokens.has(HEDGES) => HEDGED,
            _ if self.tokens.iter().any(Token::is_unreadable_number) => UNREADABLE_NUMBER,
            Doubt::Absent if self.tokens.has(POINTERS) => ELSEWHERE,
            _ => doubt,
        }
    }

    /// Where one of the phrases stands in the last sentence that has any. Those in questions do not count.
    fn last_marker(&self, phrases: &str, within: Span) -> Option<usize> {
        let overlaps = |sentence: &Span| sentence.end > within.start && sentence.start < within.end;
        self.sentences().rev().filter(overlaps).find_map(|sentence| {
            let from = sentence.start.max(within.start);
            let at = from + self.tokens[from..sentence.end].find(phrases)?;
            (at < within.end && self.text.clause(at).voice != Voice::Question).then_some(at)
        })
    }

    /// Where a remark bears on an answer. In a shared passage, that is only near it.
    fn reach(&self, first: usize, last: usize, sentences_after: usize) -> Span {
        if !self.context.shared {
            return 0..self.tokens.len();
        }
        let paragraph = self.text.sentence(last).map(|sentence| sentence.paragraph);
        let onward = self.text.sentences.iter().filter(|sentence| sentence.span.end > last);
        let near = onward.filter(|sentence| paragraph.is_none_or(|own| own == sentence.paragraph));
        let end = near.take(1 + sentences_after).last().map_or(self.tokens.len(), |sentence| sentence.span.end);
        self.text.sentence_span(first).start..end
    }

    /// "Every row but Top", "all except Top" or "less than 3".
    fn is_excepted_or_qualified(&self, first: usize, last: usize) -> bool {
        let before = self.sentence_before(first);
        let is_all_but = before.ends("but") && before.has("every|all|any") && !before.has(",|not|is|are");
        is_all_but
            || before.ends(QUALIFIERS)
            || self.tokens[last + 1..].starts(TURNED_DOWN).is_some()
            || [first, last].iter().any(|&at| self.clause_before(at).has(EXCEPTIONS))
    }

    /// As "Ann has 2 and Ben twice as many", where no later number works it out.
    fn is_beside_relative_amount(&self, last: usize) -> bool {
        let sentence = self.text.sentence_span(last);
        let at = self.tokens[last..sentence.end.max(last)].find(RELATIVE);
        at.is_some_and(|at| self.text.clause(last + at).asserts() && !self.text.clause(last + at).relative)
    }

    /// Whether a remark after an answer's own sentence is about another question.
    fn is_about_rival(&self, marker: usize, last: usize) -> bool {
        let sentence = self.sentence(marker);
        let names_rival = self.context.rivals.iter().any(|rival| sentence.has(&rival.cues.join("|")));
        marker >= self.text.sentence_span(last).end && names_rival && !sentence.has(&self.cues)
    }
}
