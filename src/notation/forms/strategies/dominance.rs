//! Dominant and dominated strategies.

use super::comparisons::{DOMINANT, Dominance, uncompared};
use crate::games::shape::Strategy;
use crate::notation::Form;
use crate::notation::discourse::{Doubt, Mention, PARTLY_READ, Read, Reader, WHOSE};
use crate::notation::forms::findings::Findings;
use crate::notation::names::Named;
use crate::notation::text::{Phrases, Span, Token, Voice};

const DOMINATED: &str = "dominated|dominance|dominates";
/// With one of these, dominance may be claimed in a table that has already been reduced.
const AFTERWARDS: &str = "once|after|now|then|next|step|round|reduced|remaining|gone|become*";
const REMOVING: &str = "remov*|delet*|eliminat*|gone";
const PRONOUNS: &str = "it|that|this|they|these|those|which|others|rest";
const EITHER_KIND: &str = "strictly or weakly|weakly or strictly|strict or weak|weak or strict";
const FOR_EVERYONE: &str = "both|each|either|every*|for all|all players";
const NO_STRATEGY: &str = "no|none|not|nothing|neither|nil|n / a|0|zero|empty|∅|undominated";
/// In a passage that answers other questions too, a longer sentence is no list of players' strategies.
const LONGEST_LIST: usize = 16;
const WHICH_TABLE: Doubt = Doubt::Unclear("it is not clear which table the dominance is claimed in");

/// The strategies that a question asks for.
#[derive(Clone, Copy)]
pub(super) struct Sought {
    pub player: Option<usize>,
    /// Otherwise the dominated ones.
    pub dominant: bool,
    pub weak: bool,
}

impl Sought {
    fn cues(self) -> &'static str {
        if self.dominant { DOMINANT } else { DOMINATED }
    }

    /// The word for the kind of dominance that is not asked about.
    fn other_kind(self) -> &'static str {
        if self.weak { "strict*" } else { "weak*" }
    }
}

struct Claims {
    sought: Sought,
    found: Findings<Strategy>,
    /// Those put as weak, where strict dominance is asked about.
    only_weak: Vec<Mention<Strategy>>,
}

impl Reader<'_> {
    pub(super) fn dominance(&self, sought: Sought) -> Read<Vec<Strategy>> {
        let mut claims = Claims { sought, found: Findings::new(), only_weak: Vec::new() };
        for sentence in self.sentences() {
            let names = self.strategies_of(sentence.clone());
            let statements = self.dominances(sentence.clone(), &names);
            for statement in &statements {
                self.take_statement(statement, &sentence, &mut claims)?;
            }
            self.take_bare_names(sentence, &names, &statements, &mut claims)?;
        }
        if sought.player.is_none() {
            self.check_each_players_part(&claims.found.members)?;
        }
        let limits = if self.tokens.has(EITHER_KIND) { "" } else { sought.other_kind() };
        self.several(self.with_weak_claims(claims).listing(sought.cues(), limits))
    }

    /// In a list that goes player by player, each part must name that player's strategies, or say that there are none.
    fn check_each_players_part(&self, members: &[Mention<Strategy>]) -> Read<()> {
        for (player, part) in self.sentences().flat_map(|sentence| self.parts_by_player(sentence)) {
            let own = &self.tokens[part.clone()];
            let has_claim = members.iter().any(|member| member.item.player == player);
            let is_unread = || {
                let is_brief = self.sentence(part.start).len() <= LONGEST_LIST || !self.context.shared;
                let names = self.strategies_of(self.text.sentence_span(part.start));
                is_brief
                    && own.iter().any(Token::is_alphanumeric)
                    && !own.has(NO_STRATEGY)
                    && names.iter().all(|named| !part.contains(&named.span.start))
            };
            if members.iter().any(|member| member.span.start == part.start && member.item.player != player) {
                return Err(WHOSE);
            } else if !members.is_empty() && !has_claim && is_unread() {
                return Err(PARTLY_READ);
            }
        }
        Ok(())
    }

    /// What follows each "Ann:" or "for Ann", up to the next player.
    fn parts_by_player(&self, sentence: Span) -> Vec<(usize, Span)> {
        let players = self.names.players_in(sentence.clone());
        let ends = players.iter().skip(1).map(|(_, name)| name.start).chain([sentence.end]);
        let part = |((player, name), end): (&(usize, Span), usize)| {
            let opens_phrase = name.start == sentence.start + 1 || self.follows(name.start, ", for|; for|and for");
            let after_for = (opens_phrase && self.follows(name.start, "for")).then_some(name.end);
            let start = self.past(name.end..end.max(name.end), ":|=|-|->").or(after_for)?;
            (start < end && self.asserts_at(name.start)).then_some((*player, start..end))
        };
        players.iter().zip(ends).filter_map(part).collect()
    }

    fn take_statement(&self, statement: &Dominance, sentence: &Span, claims: &mut Claims) -> Read<()> {
        let (verb, sought) = (statement.verb, claims.sought);
        let claimed = self.claimed_by(statement, sought);
        if claimed.is_empty() && self.asserts_at(verb) {
            claims.found.loose.extend(self.unread_claims(statement, sought));
        }
        let own = &self.tokens[sentence.clone()];
        if !self.context.shared && (own.has("become*") || (own.has("after|once") && own.has(REMOVING))) {
            return Err(WHICH_TABLE);
        }
        if self.may_be_in_reduced_table(verb) {
            let is_answered = !claims.found.members.is_empty() || !self.denials(sought.cues(), "", &[]).is_empty();
            return if is_answered { Ok(()) } else { Err(WHICH_TABLE) };
        }
        let near = &self.tokens[verb.saturating_sub(2).max(sentence.start)..(verb + 2).min(sentence.end)];
        let is_only_weak = !sought.weak && near.has("weakly|weak");
        let mentions = if is_only_weak { &mut claims.only_weak } else { &mut claims.found.members };
        let as_worded = self.is_claim_in_reason(verb);
        for named in claimed {
            let mention = |strategy| Mention { as_worded, ..Mention::new(strategy, named.span.clone(), true) };
            mentions.extend(self.meant(named, sought.player)?.into_iter().map(mention));
        }
        Ok(())
    }

    /// The side of a statement that answers the question. To be dominant, a strategy must beat all the others.
    fn claimed_by<'s>(&self, statement: &'s Dominance, sought: Sought) -> &'s [Named] {
        let beats_all = |named: &Named| {
            named.options.iter().any(|own| statement.worse.len() + 1 == self.shape.strategies[own.player].len())
        };
        if !sought.dominant {
            &statement.worse
        } else if statement.is_outright || statement.better.iter().all(beats_all) {
            &statement.better
        } else {
            &[]
        }
    }

    /// Where a statement that claims no strategy may still mean one: "T dominates M", or "it is dominated".
    fn unread_claims(&self, statement: &Dominance, sought: Sought) -> impl Iterator<Item = usize> {
        let beats_some = statement.better.first().filter(|_| sought.dominant).map(|named| named.span.start);
        let is_nameless = sought.dominant == statement.is_outright && self.clause(statement.verb).has(PRONOUNS);
        beats_some.into_iter().chain(is_nameless.then_some(statement.verb))
    }

    /// As "now Left is dominated", in a passage that also answers a question on elimination.
    fn may_be_in_reduced_table(&self, verb: usize) -> bool {
        self.context.shared
            && self.has_rival(|form| *form == Form::Elimination)
            && self.sentence_before(verb).has(AFTERWARDS)
    }

    /// As "delete Top, since it is dominated".
    fn is_claim_in_reason(&self, verb: usize) -> bool {
        let clause = self.text.clause(verb);
        clause.voice == Voice::Reason && !clause.negated && (self.context.shared || self.is_one_sentence())
    }

    /// Takes the names that no statement compares, as in a plain list.
    fn take_bare_names(
        &self,
        sentence: Span,
        names: &[Named],
        statements: &[Dominance],
        claims: &mut Claims,
    ) -> Read<()> {
        let bare = uncompared(names, statements);
        for named in bare.iter().filter(|named| !self.is_partner(named, names)) {
            let at = named.span.start;
            let cued = self.introduction(at).has(claims.sought.cues()) && !self.tokens[sentence.clone()].has("<|>");
            let mention = |strategy| Mention::new(strategy, named.span.clone(), cued);
            match self.meant(named, claims.sought.player) {
                Ok(meant) => claims.found.members.extend(meant.into_iter().map(mention)),
                Err(doubt) if self.is_one_sentence() && bare.len() == names.len() => return Err(doubt),
                Err(_) => claims.found.loose.push(at),
            }
        }
        let is_unread = |at: &usize| names.iter().all(|named| !named.span.contains(at));
        claims.found.loose.extend(sentence.filter(is_unread).filter(|&at| self.is_unknown_name(at, names)));
        Ok(())
    }

    /// A weak claim is the answer only where the student offers nothing about strict dominance.
    fn with_weak_claims(&self, claims: Claims) -> Findings<Strategy> {
        let Claims { sought, mut found, only_weak } = claims;
        if self.tokens.has("strict*|only weak*") {
            return found;
        }
        if found.members.iter().any(|member| self.clause(member.span.start).has(sought.cues())) {
            found.loose.extend(only_weak.iter().map(|mention| mention.span.start));
        } else {
            found.members.extend(only_weak);
        }
        found
    }

    /// The strategies that a name stands for, of those that the question asks about.
    fn meant(&self, named: &Named, player: Option<usize>) -> Read<Vec<Strategy>> {
        let sentence = self.text.sentence_span(named.span.start);
        let players_named = || self.names.players_in(sentence.clone()).len();
        if let Some(strategy) = named.sole() {
            let is_asked = player.is_none_or(|player| player == strategy.player);
            // An answer that is only the wrong player's strategy is still the student's answer.
            let is_offered = is_asked || (self.is_one_sentence() && players_named() == 0);
            return Ok(if is_offered { vec![strategy] } else { Vec::new() });
        }
        if player.is_none() && (self.tokens[sentence.clone()].has(FOR_EVERYONE) || players_named() > 1) {
            return Ok(named.options.clone());
        }
        let player = player.or_else(|| self.last_player_in(self.text.lead_span(sentence.start))).ok_or(WHOSE)?;
        Ok(vec![Strategy { player, index: named.of(player).ok_or(WHOSE)? }])
    }
}
