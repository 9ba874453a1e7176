//! Where one clause of a sentence ends and the next begins.

use super::{Clause, Phrases, Token, Voice};

const CONCLUSIONS: &str = "so|thus|hence|therefore|=>|meaning|consequently|it follows|in conclusion|which means|\
    this means|overall|in summary|to sum up";
/// Here "so" draws no conclusion.
const PLAIN_SO: &str = "so on|so far|so does|so do|so much|so many";
const REASONS: &str = "because|since|as|although|even though|owing to|due to|given that|bc|cause|despite";
/// Here "as" gives no reason.
const PLAIN_AS: &str = "as well|as follows|as the answer|as my|as a vector|as a fraction|as a decimal|as a result|\
    as above|as before|as expected|as is|as are";
/// Nor does it after these.
const BEFORE_PLAIN_AS: &str = "such|same|well|written|long|out|much|far|little";
const CONDITIONS: &str = "if|when|whenever|unless|once|after|suppose|assuming|assume|in the case|whatever|whichever|\
    regardless|no matter|provided|as long as|iff";
pub(super) const CONTRASTS: &str = "but|however|though|while|whereas|yet|until|;|—";
const RELATIVES: &str = "which|where|whence|in which";
const EXCLUSIONS: &str = "rather than|instead of|as opposed to|, not|and not|unlike";
/// After a comma or "and", these start a clause and not one more item of a list.
const NEW_SUBJECTS: &str = "there|it|its|no|nothing|none|neither|nobody|we|i|never|that is|this|they|he|she|you|\
    can not|do not|did not|could not";
/// After one of these, what follows may still describe the thing that is denied.
const QUALIFYING: &str = "with|has|have|having|that|such|for|at|of|like|satisf*|give*";
const OWN_VERBS: &str = "should|can|get|have|see|would|will|must|choose|is|are|know|find|got|found|end";

/// A place between two tokens of a sentence.
pub(super) struct Gap<'a> {
    pub before: &'a [Token],
    /// Never empty.
    pub rest: &'a [Token],
    /// The clause so far.
    pub open: &'a Clause,
    /// Whether the latest reason or condition came before its main clause.
    pub leads: bool,
}

impl Gap<'_> {
    /// The kind of clause that opens here, if one does.
    pub fn opening(&self) -> Option<Clause> {
        let main = Clause::default();
        let is_subordinate = matches!(self.open.voice, Voice::Reason | Voice::Condition);
        // "After all", "at once" and "one after another" set no condition.
        if self.starts(CONDITIONS) && !self.starts("after all") && !self.before.ends("at|one") {
            Some(Clause { voice: Voice::Condition, ..main })
        } else if self.starts(EXCLUSIONS) {
            Some(Clause { negated: true, ..main })
        } else if self.starts(REASONS) && !self.starts(PLAIN_AS) && !self.before.ends(BEFORE_PLAIN_AS) {
            Some(Clause { voice: Voice::Reason, ..main })
        } else if self.starts(CONCLUSIONS) && !self.starts(PLAIN_SO) {
            Some(Clause { concludes: true, ..main })
        } else if self.starts(CONTRASTS) && !self.before.ends("even|all|everything|anything") {
            Some(main)
        } else if self.starts(RELATIVES) && !self.before.ends("in") {
            Some(Clause { relative: true, voice: if is_subordinate { self.open.voice } else { Voice::Main }, ..main })
        } else if is_subordinate {
            self.resumes_main_clause().then_some(main)
        } else {
            self.joins_main_clause().then_some(main)
        }
    }

    fn starts(&self, phrases: &str) -> bool {
        self.rest.starts(phrases).is_some()
    }

    /// Whether one of the phrases comes after the next token.
    fn then(&self, phrases: &str) -> bool {
        self.rest[1..].starts(phrases).is_some()
    }

    /// Whether a reason or a condition ends here.
    fn resumes_main_clause(&self) -> bool {
        let is_in_list =
            self.rest.get(1).is_some_and(Token::is_number) && self.before.last().is_some_and(Token::is_number);
        let is_at_comma = self.starts(",") && !is_in_list;
        if self.leads {
            is_at_comma || self.starts("then|:|->") || self.starts_subject()
        } else if self.open.voice == Voice::Condition {
            is_at_comma || self.starts_next_case()
        } else {
            is_at_comma && self.then("and")
        }
    }

    /// The "we" of "since 3 > 2 we choose Top".
    fn starts_subject(&self) -> bool {
        self.open.span.len() > 3
            && self.starts("we|one should|i|you|there")
            && self.then(OWN_VERBS)
            && !self.before.ends("and|that|,|than|to|for|with|by|=|<|>")
    }

    /// The "and" of "Left if Up and Right if Down".
    fn starts_next_case(&self) -> bool {
        let has_own_condition = || self.rest.get(2..4).is_some_and(|words| words.has("if|after|when"));
        self.open.span.len() <= 4 && self.starts("and") && has_own_condition()
    }

    /// Whether a comma or "and" joins two main clauses, and not two items of a list.
    fn joins_main_clause(&self) -> bool {
        if !self.starts(",|and") || (self.starts("and") && self.before.ends(",")) {
            return false;
        }
        // As in "it is not Top, only Bottom" and "No, Top".
        let ends_denial =
            self.open.negated && self.before.len() > 2 && (self.starts(", and") || self.then("the|only|just"));
        let ends_reply = self.before.len() <= 2 && self.before.ends("no");
        ends_denial
            || ends_reply
            || self.starts_equation_after_no()
            || starts_new_subject(&self.rest[1 + usize::from(self.then("and"))..])
    }

    /// The comma of "no saddle point, v = 3". In "no solution with p = 0, q = 1" the denial goes on.
    fn starts_equation_after_no(&self) -> bool {
        if !matches!(self.rest, [comma, letter, sign, ..] if comma.is(",") && letter.is_variable() && sign.is("=")) {
            return false;
        }
        let own = &self.before[self.before.len() - self.open.span.len()..];
        let is_plain = |word: &Token| word.is_word() && !word.is_variable() && !word.is_name && !word.is(QUALIFYING);
        own.find("no").is_some_and(|at| own[at..].iter().all(is_plain))
    }
}

/// "There is" or "I think", but not the name in "H, I, J".
fn starts_new_subject(tokens: &[Token]) -> bool {
    let [first, next, ..] = tokens else { return false };
    tokens.starts(NEW_SUBJECTS).is_some() && (next.is_word() || !first.is("i"))
}
