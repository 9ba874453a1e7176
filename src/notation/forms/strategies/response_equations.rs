//! Best responses as the values of a function, such as `BR(1) = {2, 3}, BR(2) = 1`.

use crate::games::shape::Strategy;
use crate::notation::discourse::{Mention, Reader};
use crate::notation::forms::scan::{as_set, overlaps};
use crate::notation::math::{separated, unwrapped};
use crate::notation::text::Span;

const FUNCTION: &str = "br|br1|br2|br_*";

impl Reader<'_> {
    /// Replaces what was read of each equation as prose. Only the equation for `against` answers the question.
    pub(super) fn apply_response_equations(
        &self,
        mentions: &mut Vec<Mention<Vec<Strategy>>>,
        player: usize,
        against: Strategy,
    ) {
        for equation in self.sentences().flat_map(|sentence| self.response_equations(sentence)) {
            let Some((argument, value)) = self.argument_and_value(equation, player, against.player) else { continue };
            mentions.retain(|mention| !overlaps(&mention.span, &value.span));
            mentions.extend((argument == against.index).then_some(value));
        }
    }

    /// From each name of the function to the next, or to the end of the sentence.
    fn response_equations(&self, sentence: Span) -> Vec<Span> {
        let starts: Vec<_> = sentence.clone().filter(|&at| self.tokens[at].is(FUNCTION)).collect();
        let ends = starts.iter().skip(1).chain([&sentence.end]);
        starts.iter().zip(ends).map(|(&start, &end)| start..end).collect()
    }

    /// None unless the function is the player's, and nothing follows its `=` but the player's strategies.
    fn argument_and_value(
        &self,
        equation: Span,
        player: usize,
        opponent: usize,
    ) -> Option<(usize, Mention<Vec<Strategy>>)> {
        let name = &self.tokens[equation.start];
        let is_own = name.is("br") || self.names.subscripted_player(name) == Some(player);
        let sign = self.place_of(equation.clone(), "=").filter(|&sign| is_own && self.follows(sign, ")"))?;
        let argument = self.names.whole_strategy(equation.start + 1..sign, opponent)?;
        let last = (sign + 1..equation.end).rfind(|&at| !self.tokens[at].is(",|;|and|."))?;
        let value = sign + 1..last + 1;
        let members = separated(self.tokens, unwrapped(self.tokens, value.clone()), ",|and|or").into_iter();
        let strategies =
            members.map(|member| Some(Strategy { player, index: self.names.whole_strategy(member, player)? }));
        Some((argument, Mention::new(as_set(strategies.collect::<Option<_>>()?), value, true)))
    }
}
