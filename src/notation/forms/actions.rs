//! Stand or draw.

use super::scan::{has_number, last_few};
use crate::games::shape::Action;
use crate::notation::discourse::{Mention, Read, Reader, Standing};
use crate::notation::text::{Phrases, Span};

const STAND: &str = "stand|stands|standing|stay|stays|staying|stick|sticks|sticking|hold|stop|stood";
const DRAW: &str = "draw|draws|drawing|hit|hits|hitting|twist*|take a card|take the card|take another|take one more|\
    takes a card|taking a card|taking the card|taking another|another card|take one card|ask for a card";
const ADVICE: &str = "should|ought to|better to|best to|best is|optimal is|decision|choose|choice|recommend*|go with|\
    would|will|better off|prefer*|action|play is|move is|strategy is|option is";
const PRAISE: &str = "is better|is best|is the better|is the best|is optimal|is the optimal|is the right|is correct|\
    is preferable|wins|beats|is slightly better|is much better|is clearly better|is less bad|is the way|is higher|\
    has the higher|has a higher|has higher|loses less|is the smaller loss";
const BLAME: &str =
    "is worse|is worst|is the worse|loses more|has the lower|has a lower|is a mistake|is slightly worse|is much worse";
const TIE: &str = "indifferent|either one|either is|either action|either choice|not matter|no difference|equally good|\
    both are optimal";

fn opposite(action: Action) -> Action {
    if action == Action::Stand { Action::Draw } else { Action::Stand }
}

impl Reader<'_> {
    pub(super) fn decision(&self) -> Read<Vec<Action>> {
        let mut mentions = Vec::new();
        for sentence in self.sentences() {
            mentions.extend(self.tie_in(sentence.clone()));
            let actions = self.actions_in(sentence).into_iter();
            mentions.extend(actions.filter_map(|(action, span)| self.advice_on(action, span)));
        }
        self.single(mentions)
    }

    /// The player's actions that a span speaks of. The dealer's are left out.
    pub(super) fn actions_in(&self, span: Span) -> Vec<(Action, Span)> {
        let action_at = |at: usize| {
            let spelt = |(action, words)| Some((action, at..self.past(at..span.end, words)?));
            let found = [(Action::Stand, STAND), (Action::Draw, DRAW)].into_iter().find_map(spelt)?;
            let before = self.sentence_before(at);
            let is_not_ours = last_few(before, 3).has("dealer|d|he|house") || before.ends("a|take");
            (!is_not_ours).then_some(found)
        };
        span.clone().filter_map(action_at).collect()
    }

    /// As "it makes no difference", or only "either".
    fn tie_in(&self, sentence: Span) -> Option<Mention<Vec<Action>>> {
        let own = &self.tokens[sentence.clone()];
        let is_tie = own.has(TIE) || (own.starts("either|both").is_some() && own.len() <= 2);
        let cued = || !self.context.shared || own.has(STAND);
        is_tie.then(|| Mention::new(vec![Action::Stand, Action::Draw], sentence, cued()).taken_as_worded())
    }

    /// What the words around an action advise. "Do not draw" and "drawing is worse" both advise standing.
    fn advice_on(&self, action: Action, span: Span) -> Option<Mention<Vec<Action>>> {
        let (before, after) = (self.clause_before(span.start), self.sentence_after(&span));
        let is_blamed = after.starts(BLAME).is_some();
        let cued = is_blamed || self.is_advised(&span);
        if self.is_only_compared(&span) || (!cued && self.is_only_described(&span)) {
            return None;
        }
        let is_refused = before.ends("not|never|not to") && before.len() <= 5 && !before.has("than");
        let advised = if is_refused || is_blamed { opposite(action) } else { action };
        let mention = Mention::new(vec![advised], span, cued);
        Some(if is_refused { mention.taken_as_worded().at_least(Standing::Concluded) } else { mention })
    }

    /// As "you should stand", "I stand.", "standing is better" or "so stand".
    fn is_advised(&self, action: &Span) -> bool {
        let at = action.start;
        let (before, after) = (self.clause_before(at), self.sentence_after(action));
        let concludes = self.text.clause(at).concludes && before.len() <= 3 && !self.is_gerund(at);
        concludes
            || last_few(before, 4).has(ADVICE)
            || (before.ends("i") && after.starts(".").is_some())
            || after.starts(PRAISE).is_some()
            || self.sentence_before(at).has("ans|answer")
    }

    /// As "better than drawing", `EV(stand)` or "draw: -0.4".
    fn is_only_compared(&self, action: &Span) -> bool {
        self.clause_before(action.start).ends("(|[|than|over|vs|beats|for|by|from")
            || self.sentence_after(action).starts("=|:|<|>").is_some()
    }

    /// As "standing wins a third of the time" or "when we draw a 5".
    fn is_only_described(&self, action: &Span) -> bool {
        let after = self.sentence_after(action);
        (self.is_gerund(action.start) && after.len() > 1)
            || (has_number(after) && !self.clause_before(action.start).is_empty())
    }

    fn is_gerund(&self, at: usize) -> bool {
        self.tokens[at].lower.ends_with("ing")
    }
}
