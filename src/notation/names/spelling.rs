//! The ways to write one name: in full, with another denial, inflected or shortened.

use super::Slot;
use super::everyday::FUNCTION_WORDS;
use crate::notation::text::Token;

/// How well tokens spell a name. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    pub tokens: usize,
    same_case: bool,
}

/// How the tokens start with the whole of a name, if they do.
pub(super) fn spelt(name: &[Token], tokens: &[Token]) -> Option<Fit> {
    word_for_word(name, tokens).or_else(|| Some(Fit { tokens: denied(name, tokens)?, same_case: false }))
}

/// Hyphens may stand between the words, and a number may be written another way.
fn word_for_word(name: &[Token], tokens: &[Token]) -> Option<Fit> {
    let value = |token: &Token| token.number.as_ref().map(|number| number.value.clone());
    let (mut at, mut same_case) = (0, true);
    for part in name {
        at += usize::from(at > 0 && tokens.get(at)?.is("-"));
        let token = tokens.get(at)?;
        if token.lower != part.lower && !(token.is_number() && part.is_number() && value(token) == value(part)) {
            return None;
        }
        same_case &= token.text == part.text;
        at += 1;
    }
    Some(Fit { tokens: at, same_case })
}

/// How many tokens spell a name such as "Do Not Enter" with another denial, as "no enter" or "not entering" do.
pub(super) fn denied(name: &[Token], tokens: &[Token]) -> Option<usize> {
    let (verb, at) = (name.get(denial_length(name)?)?, denial_length(tokens)?);
    (stem(&verb.lower) == stem(&tokens.get(at)?.lower)).then_some(at + 1)
}

/// Of "no", "does not" or "never to". The words may be marked as names already, so they are not matched as phrases.
fn denial_length(words: &[Token]) -> Option<usize> {
    let helper = words.iter().take_while(|word| matches!(word.lower.as_str(), "do" | "does")).count();
    let is_denial = matches!(words.get(helper)?.lower.as_str(), "not" | "no" | "never");
    is_denial.then(|| helper + 1 + usize::from(words.get(helper + 1).is_some_and(|word| word.lower == "to")))
}

/// As "enters" for Enter, or "high" for High price.
pub(super) fn inflects(name: &[Token], word: &Token) -> bool {
    let (own, root) = (&name[0], stem(&name[0].lower));
    own.is_word() && root.len() >= 3 && root == stem(&word.lower) && !own.is(FUNCTION_WORDS)
}

/// As "Coop" for Cooperate, "HP" for High price or "B" for Plan B. In prose it needs a capital.
pub(super) fn shortens(name: &[Token], word: &Token, slot: Slot) -> bool {
    let is_start = name[0].is_word() && name[0].lower.starts_with(&word.lower);
    let is_initials = name.iter().filter_map(|part| part.lower.chars().next()).eq(word.lower.chars());
    let is_own_letter = matches!(name, [_, last] if last.is_word() && last.text.len() == 1 && last.lower == word.lower);
    let stands_out = || word.text.starts_with(char::is_uppercase) && !word.is(FUNCTION_WORDS);
    (is_start || is_initials || is_own_letter) && (slot == Slot::Expected || stands_out())
}

fn stem(word: &str) -> &str {
    let word = ["ing", "ed", "es", "s", "e"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    match word.as_bytes() {
        [.., one, other] if one == other && one.is_ascii() => &word[..word.len() - 1],
        _ => word,
    }
}
