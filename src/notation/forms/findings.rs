//! What a reader gathers on its way through a passage.

use crate::notation::discourse::{Listing, Mention};

pub(crate) struct Findings<T> {
    pub members: Vec<Mention<T>>,
    /// Tokens that seem to be part of a member but were not understood.
    pub loose: Vec<usize>,
}

impl<T> Findings<T> {
    pub fn new() -> Self {
        Self::of(Vec::new())
    }

    pub fn of(members: Vec<Mention<T>>) -> Self {
        Self { members, loose: Vec::new() }
    }

    /// Takes in what another reading found, changing each member to this kind.
    pub fn absorb<U>(&mut self, other: Findings<U>, change: impl Fn(U) -> T) {
        self.members.extend(other.members.into_iter().map(|member| member.map(&change)));
        self.loose.extend(other.loose);
    }

    /// Whether some member and the one after it pass a test.
    pub fn has_neighbours(&self, test: impl Fn(&Mention<T>, &Mention<T>) -> bool) -> bool {
        self.members.windows(2).any(|pair| test(&pair[0], &pair[1]))
    }

    pub fn listing<'a>(self, cues: &'a str, limits: &'a str) -> Listing<'a, T> {
        Listing { members: self.members, loose: self.loose, cues, limits }
    }
}
