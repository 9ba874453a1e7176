//! Answers that name pure strategies.

mod comparisons;
mod dominance;
mod elimination;
mod lists;
mod picks;
mod response_equations;

use dominance::Sought;

use crate::games::shape::Strategy;
use crate::notation::Role;
use crate::notation::discourse::{Read, Reader, WHOSE};

impl Reader<'_> {
    pub(super) fn strategies(&self, player: Option<usize>, role: &Role) -> Read<Vec<Strategy>> {
        match *role {
            Role::Dominant { weak } => self.dominance(Sought { player, dominant: true, weak }),
            Role::Dominated { weak } => self.dominance(Sought { player, dominant: false, weak }),
            Role::BestResponse { ref against } => self.picks(player.ok_or(WHOSE)?, against),
            Role::Maximin => self.picks(player.ok_or(WHOSE)?, &[]),
        }
    }
}
