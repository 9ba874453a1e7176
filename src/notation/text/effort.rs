//! Limits on the work of reading, counted in steps so that they are the same on every machine.
//!
//! A step is about one comparison of bytes. Once the steps run out no phrase matches any more, so the work soon ends.

use std::cell::Cell;

use super::{Commas, Token, tokenize};

/// The steps that reading one passage may take.
const STEPS_PER_PASSAGE: usize = 200_000_000;
const STEPS_PER_BYTE: usize = 20;
const STEPS_PER_TOKEN: usize = 300;

thread_local! {
    /// Set only during reading, which for one student happens on one thread.
    static STEPS_LEFT: Cell<Option<usize>> = const { Cell::new(None) };
}

/// A limit that holds until it is dropped, even by a panic. Its steps also count against any limit around it.
pub(crate) struct Effort {
    outer: Option<usize>,
    granted: usize,
}

impl Effort {
    pub fn limit(steps: usize) -> Self {
        let outer = STEPS_LEFT.get();
        let granted = outer.map_or(steps, |left| left.min(steps));
        STEPS_LEFT.set(Some(granted));
        Self { outer, granted }
    }

    pub fn is_spent(&self) -> bool {
        STEPS_LEFT.get() == Some(0)
    }
}

impl Drop for Effort {
    fn drop(&mut self) {
        let used = self.granted - STEPS_LEFT.get().unwrap_or(0);
        STEPS_LEFT.set(self.outer.map(|left| left - used));
    }
}

/// The result of reading one passage, or none if that takes too many steps.
pub(crate) fn within_limit<T>(read: impl FnOnce() -> T) -> Option<T> {
    let effort = Effort::limit(STEPS_PER_PASSAGE);
    Some(read()).filter(|_| !effort.is_spent())
}

/// Counts steps, and says whether any are left.
pub(crate) fn spend(steps: usize) -> bool {
    let left = STEPS_LEFT.get().map(|left| left.saturating_sub(steps));
    STEPS_LEFT.set(left);
    left != Some(0)
}

/// Counts one pass over a text, and says whether any steps are left.
pub(crate) fn spend_on(text: &str) -> bool {
    spend((text.len() + 1).saturating_mul(STEPS_PER_BYTE))
}

/// The text's tokens, unless the steps run out.
pub(crate) fn counted_tokens(text: &str, commas: Commas) -> Option<Vec<Token>> {
    spend_on(text).then(|| tokenize(text, commas)).filter(|tokens| spend(tokens.len() * STEPS_PER_TOKEN))
}
