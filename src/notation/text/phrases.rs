//! Finds phrases among tokens. Reading spends most of its time here, so each search counts as effort.

use super::{Token, spend};

/// `choices` are separated by `|`, and a phrase's words by spaces.
pub(crate) trait Phrases {
    /// The length of the longest phrase that the tokens start with.
    fn starts(&self, choices: &str) -> Option<usize>;
    fn ends(&self, choices: &str) -> bool;
    fn find(&self, choices: &str) -> Option<usize>;
    fn has(&self, choices: &str) -> bool {
        self.find(choices).is_some()
    }
}

impl Token {
    /// Whether this is one of the `|`-separated words or symbols. A final `*` on a word stands for any ending.
    pub fn is(&self, choices: &str) -> bool {
        each(choices).any(|choice| self.fits(choice))
    }

    fn fits(&self, choice: &[u8]) -> bool {
        let own = self.lower.as_bytes();
        own.first() == choice.first()
            && !self.is_name
            && match choice {
                [stem @ .., b'*'] if !stem.is_empty() => own.starts_with(stem),
                _ => own == choice,
            }
    }
}

/// On pieces this short, bytes split much faster than characters.
fn parts(text: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    text.split(move |byte| *byte == separator)
}

fn each(choices: &str) -> impl Iterator<Item = &[u8]> {
    parts(if spend(choices.len() + 4) { choices.as_bytes() } else { b"" }, b'|')
}

fn phrase_length(tokens: &[Token], phrase: &[u8]) -> Option<usize> {
    if phrase.first() != tokens.first()?.lower.as_bytes().first() {
        return None;
    }
    parts(phrase, b' ').try_fold(0, |length, word| tokens.get(length)?.fits(word).then_some(length + 1))
}

impl Phrases for [Token] {
    fn starts(&self, choices: &str) -> Option<usize> {
        each(choices).filter_map(|phrase| phrase_length(self, phrase)).max()
    }

    fn ends(&self, choices: &str) -> bool {
        each(choices).any(|phrase| {
            let start = self.len().checked_sub(parts(phrase, b' ').count());
            start.is_some_and(|start| phrase_length(&self[start..], phrase).is_some())
        })
    }

    fn find(&self, choices: &str) -> Option<usize> {
        spend(self.len()).then_some(())?;
        let mut is_initial = [false; 256];
        self.iter()
            .filter_map(|token| token.lower.bytes().next())
            .for_each(|byte| is_initial[usize::from(byte)] = true);
        let may_occur =
            |phrase: &&[u8]| phrase.first().is_some_and(|byte| is_initial[usize::from(*byte)]) && spend(self.len());
        let first_place = |phrase| (0..self.len()).find(|&at| phrase_length(&self[at..], phrase).is_some());
        each(choices).filter(may_occur).filter_map(first_place).min()
    }
}
