//! Tells when a token that could be a name is used in its everyday sense, as "left" is in "what is left".

use crate::notation::text::{Kind, Phrases, Token};

/// Words that are also common names, and what stands before or after them in their everyday sense.
struct Idiom {
    words: &'static str,
    before: &'static str,
    after: &'static str,
}

const IDIOMS: [Idiom; 7] = [
    Idiom {
        words: "left",
        before: "are|none is|nothing|what|what is|ones|strategies|that is|we|only|have|was",
        after: "with|over|to|after",
    },
    Idiom { words: "right", before: "all|that is|was|is not|not", after: "there|away|answer|one|thing|now|hand|?" },
    Idiom {
        words: "out",
        before: "cross*|throw*|rul*|turn*|drop*|work*|figur*|strik*|knock*|cancel*|find|found|point*|come*|ran|writ*|\
            that|it|them|things|play*",
        after: "of|that",
    },
    Idiom {
        words: "up",
        before: "end*|add*|set|sum*|show*|come*|give*|mess*|typ*|line*|work*|back|bottom",
        after: "to|with|the|from",
    },
    Idiom {
        words: "down",
        before: "writ*|wrote|break*|narrow*|come*|boil*|going|looking|reading|face|it",
        after: "to|the|each",
    },
    Idiom { words: "top|bottom|middle", before: "at the|from the|in the|on", after: "up|down|of" },
    Idiom { words: "share|stay|check|call|work|high|low", before: "market|to|we|i|will|can|me|double", after: "of" },
];
pub(super) const FUNCTION_WORDS: &str = "in|on|no|not|the|to|or|and|for|is|it|so|if|at|by|as|one|all|but|be|do|we|an|\
    of|then|there|this|that|with|when|can|has|per|let|now|two|row|col|max|min|sum|set|new|ans|pure|mix|play|part|step|\
    note|both|each|get";
const CHOOSING: &str = "play*|choos*|chose|pick*|go|goes|stay*|move*|:|,|(|=|->";
/// What may follow the names `A` and `I`, but not the article or the pronoun.
const AFTER_NAME: &str = "is|and|or|with|by|to|in|for|at|against|vs|wp|x|as|if|on|because|since|while|are|\
    dominat*|strictly|weakly|then|so|but|unless|regardless";
/// What may follow the name `A`, but not the article.
const AFTER_PLAYER: &str = "should|will|would|can|could|must|may|might|has|always|never|only|also|play|choose|\
    indifferent|about|the|a|an|be|now|still|just";
const SIGNS: &str = "<|>|<=|>=|=|+|-|/|*|%|^|≈";
/// A number after one of these counts or measures something.
const QUANTITIES: &str =
    "player|step|round|part|payoff*|of|than|get*|gives|prob*|value|entry|page|question|problem|pays|table";

/// A token and what stands on either side of it.
struct Usage<'a> {
    before: &'a [Token],
    token: &'a Token,
    after: &'a [Token],
}

/// Whether the first token of `rest` is an ordinary word or number.
pub(super) fn is_everyday(before: &[Token], rest: &[Token]) -> bool {
    let usage = Usage { before, token: &rest[0], after: &rest[1..] };
    if usage.token.is_number() {
        usage.is_quantity()
    } else if usage.token.is("a|i") {
        usage.is_article_or_pronoun()
    } else {
        usage.is_ordinary_word()
    }
}

impl Usage<'_> {
    /// Whether it opens a sentence or an item, where a capital says nothing.
    fn opens(&self) -> bool {
        self.before.last().is_none_or(|last| last.is(".|:") || matches!(last.kind, Kind::Break | Kind::Bullet))
    }

    /// "Step 2", `2 < 3` or `2p`.
    fn is_quantity(&self) -> bool {
        let is_coefficient = self.after.first().is_some_and(|next| next.is_word() && !next.spaced);
        is_coefficient || self.before.ends(SIGNS) || self.before.ends(QUANTITIES) || self.after.starts(SIGNS).is_some()
    }

    /// "A saddle" or "I think", but not "A plays" or "row I".
    fn is_article_or_pronoun(&self) -> bool {
        let Some(next) = self.after.first().filter(|next| next.is_word()) else { return false };
        let is_labelled = self.before.ends("row|column|player|strategy|firm|rows|columns");
        let is_capital_inside = self.token.text == "A" && !self.opens() && !next.has_capital();
        !(is_labelled || self.token.possessive || is_capital_inside || self.follows_only_names(next))
    }

    fn follows_only_names(&self, next: &Token) -> bool {
        let is_verb = next.lower.ends_with('s') && !next.lower.ends_with("ss") && !next.is("was");
        is_verb || next.text.len() == 1 || next.is(AFTER_NAME) || (self.token.is("a") && next.is(AFTER_PLAYER))
    }

    /// "In" in "in the end", or "out" in "it turns out".
    fn is_ordinary_word(&self) -> bool {
        let opens = self.opens();
        if self.token.has_capital() && !opens {
            return false;
        }
        let is_chosen = (opens || self.before.ends(CHOOSING)) && self.ends_choice();
        (!is_chosen && self.token.is(FUNCTION_WORDS)) || ((opens || !is_chosen) && self.is_idiom())
    }

    /// As "in" does in "plays in." and "plays in if".
    fn ends_choice(&self) -> bool {
        self.after.first().is_none_or(|next| (!next.is_alphanumeric() && next.reach == 0) || next.is("and|if|with"))
    }

    fn is_idiom(&self) -> bool {
        let fits = |idiom: &Idiom| self.before.ends(idiom.before) || self.after.starts(idiom.after).is_some();
        IDIOMS.iter().any(|idiom| self.token.is(idiom.words) && fits(idiom))
    }
}
