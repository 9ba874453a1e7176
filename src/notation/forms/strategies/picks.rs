//! The strategies that one player should pick: best responses and maximin choices.

use super::lists::span_of;
use crate::games::shape::Strategy;
use crate::notation::discourse::{Doubt, Mention, PARTLY_READ, Read, Reader, Standing};
use crate::notation::forms::scan::{as_set, first_few, has_number, last_few};
use crate::notation::names::Named;
use crate::notation::text::{Phrases, Span, Token, Voice};
use crate::notation::{Form, Role};

const CHOOSING: &str = "choos*|chose|select*|pick*|should play|would play|will play|plays|play|go* for|go* with|\
    should go|recommend*|opt* for|says|best thing|best choice|best option|should use|prefer*|is go|is to";
const PRAISE: &str = "is best|is the best|is optimal|is the safest|is safer|is safest|wins|is better";
const OPPOSING: &str = "against|vs|respon* to|repl* to|br to|than|facing";
const CAUTION: &str = "cautious|worst|safe*|pessimist*";
const TIES: &str = "too|as well|also|tie*|equally";

/// What one sentence shows about whose pick it gives.
struct Setting {
    player: usize,
    /// Whether it names all that the pick is a response to.
    names_opponent: bool,
    names_several: bool,
}

impl Reader<'_> {
    /// `against` holds the strategies that the pick responds to, if any.
    pub(super) fn picks(&self, player: usize, against: &[Strategy]) -> Read<Vec<Strategy>> {
        let mut mentions = Vec::new();
        for sentence in self.sentences() {
            mentions.extend(self.picks_in(sentence, player, against)?);
        }
        if let [against] = *against
            && !self.context.shared
        {
            self.apply_response_equations(&mut mentions, player, against);
        }
        let says_none = || self.denials(&self.cues, "", &[]).iter().any(|denial| denial.item);
        if mentions.is_empty() && !self.context.shared && says_none() {
            return Ok(Vec::new());
        }
        let chosen = self.single_mention(mentions)?;
        if chosen.item.len() == 1 && self.sentence_after(&chosen.span).has(TIES) {
            return Err(Doubt::Unclear("it speaks of a tie, but only one strategy could be read"));
        }
        Ok(chosen.item)
    }

    fn picks_in(&self, sentence: Span, player: usize, against: &[Strategy]) -> Read<Vec<Mention<Vec<Strategy>>>> {
        let names = self.strategies_of(sentence);
        let (own, others): (Vec<_>, Vec<_>) =
            names.iter().cloned().partition(|named| named.of(player).is_some() && !self.is_opposed(named));
        let names_all = against.iter().all(|strategy| names.iter().any(|named| named.options.contains(strategy)));
        let is_another_case = |named: &Named| {
            !self.in_aside(named.span.start) && named.options.iter().all(|option| !against.contains(option))
        };
        if !names_all && others.iter().any(is_another_case) {
            return Ok(Vec::new());
        }
        let setting =
            Setting { player, names_opponent: names_all && !against.is_empty(), names_several: names.len() > 1 };
        let mut mentions = Vec::new();
        for run in self.runs(&own) {
            if !self.context.shared && self.is_unknown_name(span_of(run).end + 1, run) {
                return Err(PARTLY_READ);
            }
            mentions.extend(self.pick(run, &setting));
        }
        Ok(mentions)
    }

    /// A run of the player's strategies, unless it is only one of the options being weighed.
    fn pick(&self, run: &[Named], setting: &Setting) -> Option<Mention<Vec<Strategy>>> {
        let span = span_of(run);
        let (before, after) = (self.clause_before(span.start), self.sentence_after(&span));
        let is_weighed = self.is_weighed(&span, setting);
        let has_cue = self.has_pick_cue(span.start);
        let is_chosen = last_few(before, 6).has(CHOOSING) || after.starts(PRAISE).is_some();
        let is_linked = before.ends("is|are|=|:|{|be|->") || after.starts("is|are").is_some();
        let cued = if self.context.shared {
            (is_chosen || is_linked) && self.is_about_this_pick(span.start, has_cue, setting)
        } else {
            (has_cue && is_linked) || (is_chosen && !is_weighed)
        };
        if is_weighed && !cued {
            return None;
        }
        let concludes = self.follows(span.start, "->|=>") || (has_cue && !is_weighed);
        let player = setting.player;
        let strategies = run.iter().filter_map(|named| Some(Strategy { player, index: named.of(player)? }));
        let mention = Mention::new(as_set(strategies.collect()), span, cued);
        Some(if concludes { mention.at_least(Standing::Concluded) } else { mention })
    }

    /// As "Top gives 3", "Top (3), Bottom (1)" or "the payoff from Top".
    fn is_weighed(&self, span: &Span, setting: &Setting) -> bool {
        let (before, after) = (self.clause_before(span.start), self.sentence_after(span));
        let opens_payoff = after.starts("=|:|->|gives|pays|has|could|can").is_some()
            || (after.starts("(").is_some() && setting.names_several && !self.in_aside(span.end));
        let is_source = before.ends("from|for|with|under|in|of")
            && !before.ends("go* for|go* with|opt* for|respon* with|repl* with");
        is_source || (opens_payoff && has_number(first_few(after, 5)))
    }

    /// As "the best response is …" or `BR_1(Left) = …`.
    fn has_pick_cue(&self, at: usize) -> bool {
        let is_function = |token: &Token| token.lower.starts_with("br_") || token.is("br1|br2");
        (self.is_under(at, &self.cues) && !self.clause_before(at).ends("min (|max ("))
            || self.sentence_before(at).iter().any(is_function)
    }

    /// As the `Late` of "best response to Late" or `BR(Late)`.
    fn is_opposed(&self, named: &Named) -> bool {
        let at = named.span.start;
        self.function_before(at, "(").is_some()
            || self.follows(at, OPPOSING)
            || (self.voice_at(at) == Voice::Condition && named.sole().is_none())
    }

    /// In a shared passage, whether a sentence gives this player's pick for this very question.
    fn is_about_this_pick(&self, at: usize, has_cue: bool, setting: &Setting) -> bool {
        let sentence = self.sentence(at);
        if sentence.has("%|probabilit*|of the time") {
            return false;
        }
        if !matches!(self.subject.form, Form::Strategies { role: Role::Maximin, .. }) {
            return setting.names_opponent && (has_cue || sentence.has("best"));
        }
        let subject = self.last_player_in(self.text.sentence_span(at).start..at);
        let is_topic = has_cue || (sentence.has(CAUTION) && !sentence.has("optimal"));
        let is_only_topic = || {
            !self.has_rival(|form| matches!(form, Form::Mix { .. } | Form::Equilibria)) && self.tokens.has(&self.cues)
        };
        subject.map_or(is_topic, |subject| subject == setting.player && (is_topic || is_only_topic()))
    }
}
