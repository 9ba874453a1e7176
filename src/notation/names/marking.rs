//! Marks the tokens that are plainly names, so that a move called `Reject` or `Not Enter` is not taken for a denial.

use std::collections::BTreeSet;

use super::spelling::denied;
use crate::games::shape::Shape;
use crate::notation::text::{Commas, Token, tokenize};

/// With more tokens than this from it on, an opening "No," starts a sentence and not a list of moves.
const LONGEST_SHORT_LIST: usize = 5;

pub(crate) fn mark_names(tokens: &mut [Token], shape: &Shape) {
    if !tokens.iter().any(|token| is_wordy(&token.text)) {
        return;
    }
    let of_tree = shape.decisions.iter().flat_map(|decision| decision.moves.iter().chain([&decision.name]));
    let strategies = shape.strategies.iter().flatten().filter(|_| shape.decisions.is_empty());
    let names: BTreeSet<_> = strategies.chain(of_tree).filter(|name| is_wordy(name)).collect();
    for name in names.into_iter().map(|name| tokenize(name, Commas::Separate)).filter(|name| !name.is_empty()) {
        for at in 0..tokens.len() {
            let (before, rest) = tokens.split_at_mut(at);
            mark(&name, before.last(), rest);
        }
    }
}

/// Only a name of two letters or more can be mistaken for a word.
fn is_wordy(text: &str) -> bool {
    text.chars().filter(|letter| letter.is_alphabetic()).count() > 1
}

/// Marks the name if `rest` starts with it.
fn mark(name: &[Token], previous: Option<&Token>, rest: &mut [Token]) {
    if let Some(length) = denied(name, rest) {
        rest[..length].iter_mut().for_each(|token| token.is_name = true);
    }
    // "Rejects" is the move Reject, not a rejection.
    if matches!(name, [word] if word.is("reject|fail") && rest[0].lower.starts_with(&word.lower)) {
        rest[0].is_name = true;
        return;
    }
    let is_spelt = rest.len() >= name.len() && rest.iter().zip(name).all(|(said, own)| said.lower == own.lower);
    if is_spelt && (name.len() > 1 || is_used_as_name(&name[0], previous, rest)) {
        rest[..name.len()].iter_mut().for_each(|token| token.is_name = token.is_word());
    }
}

/// Whether a one-word name has its own capital, as in "she should Wait", or stands alone, as in "(wait, go)".
fn is_used_as_name(name: &Token, previous: Option<&Token>, rest: &[Token]) -> bool {
    let (said, next) = (&rest[0], rest.get(1));
    let is_before = |words| next.is_some_and(|next| next.is(words));
    let opens = previous.is_none_or(|last| last.is(".|\n"));
    let is_capitalised =
        said.text == name.text && said.has_capital() && (!opens || is_before("is|dominates|with|gives"));
    let is_item = previous.is_none_or(|last| !last.is_word() || last.is("play*|choos*|and|then|or"))
        && next.is_none_or(|next| !next.is_word());
    // "Wait, …" and "No, …" open a sentence in their everyday sense.
    let is_outcry = opens && said.is("wait|no") && is_before(",|!") && rest.len() > LONGEST_SHORT_LIST;
    is_capitalised || (is_item && !is_outcry)
}
