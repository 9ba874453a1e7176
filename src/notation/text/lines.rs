//! Tells the line breaks that end a sentence from those that only wrap one.

use super::{Kind, Phrases, Span, Token};

/// A line this long that stops in mid-sentence was wrapped, not ended.
const WRAPPED_LINE_BYTES: usize = 58;
const WRAPPED_LINE_WORDS: usize = 6;
/// No sentence ends on one of these.
pub(super) const DANGLING: &str = "the|an|of|and|or|is|are|to|with|that|for|by|at|than|from|gives|giving|get|thus|\
    hence|therefore|so|plays|play|be|as|but|then|namely|probability|,|+|=|×|->|=>|≈";

/// Tokens without the line breaks that only wrap a sentence.
pub(super) struct Joined {
    pub tokens: Vec<Token>,
    /// The lines as typed.
    pub lines: Vec<Span>,
    /// Where each empty line stands.
    pub paragraph_ends: Vec<usize>,
}

pub(super) fn joined(typed: Vec<Token>) -> Joined {
    let is_wrap = wraps(&typed);
    // Where each token stands once the wraps are gone.
    let mut place = vec![0; typed.len() + 1];
    (0..typed.len()).for_each(|at| place[at + 1] = place[at] + usize::from(!is_wrap[at]));
    let mut joined = Joined { tokens: Vec::with_capacity(typed.len()), lines: Vec::new(), paragraph_ends: Vec::new() };
    let mut start = 0;
    for (at, token) in typed.into_iter().enumerate() {
        if token.is_break() {
            if start == place[at] && !is_wrap[at] {
                joined.paragraph_ends.push(start);
            }
            joined.lines.push(start..place[at]);
            start = place[at + 1];
        }
        if !is_wrap[at] {
            joined.tokens.push(Token { reach: place[at + token.reach] - place[at], ..token });
        }
    }
    joined.lines.push(start..joined.tokens.len());
    joined
}

/// For each token, whether it is a line break inside brackets or inside a sentence.
fn wraps(typed: &[Token]) -> Vec<bool> {
    let mut is_wrap = vec![false; typed.len()];
    let (mut line_start, mut bracket_end) = (0, 0);
    for (at, token) in typed.iter().enumerate() {
        bracket_end = bracket_end.max(at + token.reach);
        if token.is_break() {
            // Breaks in a row go together: a sentence may run on into a display after an empty line.
            is_wrap[at] = match at.checked_sub(1).filter(|&last| typed[last].is_break()) {
                Some(last) => is_wrap[last],
                None => at < bracket_end || continues(&typed[line_start..at], &typed[at + 1..]),
            };
            line_start = at + 1;
        }
    }
    is_wrap
}

/// Whether a line's sentence goes on in the next line of `rest` that is not empty.
fn continues(line: &[Token], rest: &[Token]) -> bool {
    let gap = rest.iter().take_while(|token| token.is_break()).count();
    let below = rest[gap..].split(Token::is_break).next().unwrap_or_default();
    let (Some(last), Some(next)) = (line.last(), below.first()) else { return false };
    let is_table = next.is_bar() || line.iter().chain(below).filter(|token| token.is_bar()).count() > 2;
    if is_table || next.kind == Kind::Bullet {
        return false;
    }
    let is_wrapped = || gap == 0 && is_full_line(line) && !last.is(".|:|?|!") && !starts_anew(below);
    last.is(DANGLING) || next.is("=|≈") || is_wrapped()
}

fn is_full_line(line: &[Token]) -> bool {
    let bytes = line[line.len() - 1].source.end.saturating_sub(line[0].source.start);
    let words = line.iter().filter(|token| token.is_word() && token.text.len() > 1).count();
    bytes >= WRAPPED_LINE_BYTES && words >= WRAPPED_LINE_WORDS
}

/// "Step 2", "Answer" or "For Ann:".
fn starts_anew(line: &[Token]) -> bool {
    line.starts("ans|answer|step|round|final").is_some() || line.iter().take(4).any(|token| token.is(":"))
}
