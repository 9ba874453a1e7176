//! A game's value, or at blackjack the value of one action.

use super::signs::Signed;
use super::{Quantity, is_one_call};
use crate::exact::Rational;
use crate::games::shape::Action;
use crate::notation::discourse::{Doubt, Mention, Read, Reader, Standing};
use crate::notation::forms::scan::has_word;
use crate::notation::text::{Phrases, Span, Token, Voice};
use crate::notation::{Form, Number};

const VALUE_WORDS: &str = "value|val|ev|expect*|worth|average gain|average payoff|net gain";
const VALUE_SYMBOLS: &str = "v|ν|val|value|ev|e|eu|eg|ex";
/// With one of these, a "value" is not the game's.
const OTHER_VALUES: &str = "lower|upper|maximin|minimax|maxmin|minmax|shifted|new|modified|transformed|objective|\
    absolute|security|grundy|sg|nim";
const BEFORE_CHANCE: &str = "probabilit*|prob|chance*|p (|pr (|odds";
const AFTER_CHANCE: &str = "of the time|chance|probability|ways|out of|time|times";
const BEFORE_WORTH: &str =
    "works out at|works out to|is worth|comes to|comes out at|comes out to|standing gives|drawing gives|hitting gives";
/// These show that a gain or loss is the value, and not one payoff among many.
const ON_AVERAGE: &str = "average|expect*|value|optimal*|best play|perfect play|long run";
const TWO_PERCENTS: Doubt =
    Doubt::Unclear("the payoffs are themselves percentages, so the per cent sign can be read in two ways");

impl Reader<'_> {
    pub fn value(&self, action: Option<Action>) -> Read<Number> {
        let mut mentions = Vec::new();
        for quantity in self.quantities() {
            mentions.extend(self.offered_value(&quantity, action)?);
        }
        if mentions.is_empty() {
            let is_fair = |sentence: &Span| self.tokens[sentence.clone()].has("is fair|fair game|break* even");
            mentions
                .extend(self.sentences().filter(is_fair).map(|said| Mention::new(Rational::ZERO.into(), said, true)));
        }
        let chosen = self.single_mention(mentions)?;
        if self.tokens[chosen.span].has("%|percent|per cent") && self.has_percent_payoffs() {
            return Err(TWO_PERCENTS);
        }
        Ok(chosen.item)
    }

    fn has_percent_payoffs(&self) -> bool {
        let given = [self.context.statement, &self.subject.prompt];
        given.iter().any(|text| ["%", "percent", "per cent"].iter().any(|word| text.contains(word)))
    }

    /// A quantity as a possible value, unless it is plainly something else.
    fn offered_value(&self, quantity: &Quantity, asked: Option<Action>) -> Read<Option<Mention<Number>>> {
        let is_called_value = self.is_called_value(quantity);
        let is_other_number = !is_called_value && (self.is_chance(quantity) || self.is_stray_number(quantity));
        let action = self.action_of(quantity);
        if is_other_number || self.is_only_bound(quantity) || self.is_of_other_action(quantity, action, asked) {
            return Ok(None);
        }
        let Some(signed) = self.signed(quantity, is_called_value)? else { return Ok(None) };
        let is_named = is_called_value || (action.is_some() && self.leading_words(quantity).ends(BEFORE_WORTH));
        if !is_named && self.has_other_label(quantity) {
            return Ok(None);
        }
        // "If I stand I lose 50 cents" answers the question, whatever its grammar.
        let clause = self.text.clause(quantity.start);
        let supposes_action = action.is_some() && clause.voice == Voice::Condition && !clause.negated;
        let as_worded = supposes_action && (is_named || signed.is_gain_or_loss);
        Ok(Some(Mention { as_worded, ..self.rated_value(quantity, signed, is_named) }))
    }

    /// A gain or loss is at least a conclusion, and is a stated answer if it is said to be the average.
    fn rated_value(&self, quantity: &Quantity, signed: Signed, is_named: bool) -> Mention<Number> {
        let mention = self.mention_of(quantity, signed.number, is_named);
        if !signed.is_gain_or_loss {
            return mention;
        }
        let around = if self.context.shared { self.sentence(quantity.start) } else { self.clause(quantity.start) };
        mention.at_least(if around.has(ON_AVERAGE) { Standing::Stated } else { Standing::Concluded })
    }

    /// The last few words of its clause before a quantity, and its label.
    fn words_near(&self, quantity: &Quantity) -> &[Token] {
        let count = self.leading_words(quantity).len().min(self.clause_before(quantity.start).len()).min(4);
        &self.tokens[quantity.start - count..quantity.label.end]
    }

    /// As "the value is 3" or `v = 3`, but not "the lower value is 3".
    fn is_called_value(&self, quantity: &Quantity) -> bool {
        let phrase = self.words_near(quantity).rsplit(|token| token.is(",")).next().unwrap_or_default();
        (self.has_value_symbol(quantity) || self.is_said_to_be(quantity, VALUE_WORDS)) && !phrase.has(OTHER_VALUES)
    }

    /// As `v`, `EV(stand)` or `v_A`.
    fn has_value_symbol(&self, quantity: &Quantity) -> bool {
        let label = self.label_of(quantity);
        let has_known_subscript = || self.action_in_label(quantity).is_some() || self.holder(quantity).is_some();
        let is_symbol = |first: &Token| first.is(VALUE_SYMBOLS) || (first.is("ev_*|e_*|v_*") && has_known_subscript());
        label.first().is_some_and(is_symbol) && (label.len() == 1 || is_one_call(label))
    }

    /// As "with probability 1/3", "1/3 of the time", or a percentage among other words.
    fn is_chance(&self, quantity: &Quantity) -> bool {
        let is_percentage = self.tokens[quantity.span.clone()].has("%") && self.tokens.len() > quantity.span.len() + 2;
        is_percentage
            || self.words_near(quantity).has(BEFORE_CHANCE)
            || self.sentence_after(&quantity.span).starts(AFTER_CHANCE).is_some()
    }

    /// As "at least 3", but not "guarantees at least 3".
    fn is_only_bound(&self, quantity: &Quantity) -> bool {
        self.leading_words(quantity).ends("at least") && !self.clause(quantity.start).has("guarantee*")
    }

    /// As `p = 1/3`, whose label names some other thing.
    fn has_other_label(&self, quantity: &Quantity) -> bool {
        let label = self.label_of(quantity);
        let is_formula = label.starts("( ad -|ad -").is_some();
        let is_boxed = self.tokens[quantity.span.clone()].iter().any(|token| token.boxed) && !label.has("p|q|x|y");
        has_word(label) && !is_formula && !is_boxed && !self.is_lone_optimum(quantity)
    }

    /// As `z = 3` or `maximin = minimax = 3`, with nothing else in the passage.
    fn is_lone_optimum(&self, quantity: &Quantity) -> bool {
        let label = self.label_of(quantity);
        let is_alone = quantity.start == 0 && self.tokens.len() <= quantity.span.end + 1;
        is_alone
            && (label.ends("z|w|u|g")
                || label.starts("max (").is_some()
                || self.says_at(0, "maximin = minimax|minimax = maximin"))
    }

    /// Whether a quantity is, or in a shared passage may be, the value of something that is not asked about.
    fn is_of_other_action(&self, quantity: &Quantity, spoken_of: Option<Action>, asked: Option<Action>) -> bool {
        match (asked, spoken_of) {
            (Some(asked), Some(spoken_of)) => asked != spoken_of,
            (None, Some(_)) => self.context.shared && !self.sentence_before(quantity.start).has("ans|answer"),
            (Some(_), None) => self.context.shared && self.has_rival(|form| matches!(form, Form::Value { .. })),
            (None, None) => false,
        }
    }

    /// At blackjack, the action whose value a quantity is.
    fn action_of(&self, quantity: &Quantity) -> Option<Action> {
        if !self.is_against_dealer() {
            return None;
        }
        self.action_in_label(quantity)
            .or_else(|| self.action_after(quantity))
            .or_else(|| self.last_action_in(self.text.sentence_span(quantity.start).start..quantity.start))
            .or_else(|| self.last_action_in(self.text.lead_span(quantity.start)))
    }

    /// As `EV_s` or `EV(stand)`.
    fn action_in_label(&self, quantity: &Quantity) -> Option<Action> {
        match self.label_of(quantity).first()?.lower.split_once('_') {
            Some((_, "s" | "st" | "stand" | "stay")) => Some(Action::Stand),
            Some((_, "d" | "h" | "draw" | "hit")) => Some(Action::Draw),
            _ => self.last_action_in(quantity.label.clone()),
        }
    }

    /// As "-0.3 if I stand".
    fn action_after(&self, quantity: &Quantity) -> Option<Action> {
        let (end, after) = (quantity.span.end, self.sentence_after(&quantity.span));
        after.starts("for|if|when|by|from")?;
        self.actions_in(end..end + after.len().min(4)).first().map(|(action, _)| *action)
    }

    fn last_action_in(&self, span: Span) -> Option<Action> {
        self.actions_in(span).pop().map(|(action, _)| action)
    }
}
