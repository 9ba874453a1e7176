//! Players, by name or by role.

use super::{Names, Slot, Vocabulary, only};
use crate::notation::text::{Commas, Phrases, Span, Token, tokenize};

/// Words for a player, as in "Firm B".
pub(crate) const TITLES: &str = "player|firm|agent|bidder|voter|company|country";
/// What follows "Row" or "Column" where it is a player.
const ACTING: &str = ":|plays|gets|mixes|chooses|should|has|earns|receives|wins|loses|gains|picks|goes|will|would";
const FIRST_MOVER: &str = "player who starts|player who goes first|player who moves first|player who begins|\
    player that starts|player to move|player about to move|player moving first|player going first|starting player|\
    next player|first mover|whoever moves first|whoever goes first|whoever starts|whoever plays first|\
    person who starts|person who goes first|person going first|one who starts|one who goes first|one who moves first|\
    starter|opener|opening player|first person|going first|moving first";
const SECOND_MOVER: &str = "player who goes second|player who moves second|player moving second|player going second|\
    previous player|second mover|whoever moves second|whoever goes second|whoever plays second|person who goes second|\
    person going second|one who goes second|one who moves second|second person|going second|moving second";

/// A player, and how many tokens name them.
type Found = Option<(usize, usize)>;

impl Names<'_> {
    /// The player named at a token, and how many tokens name them.
    pub fn player_at(&self, at: usize, slot: Slot) -> Found {
        let (before, rest) = self.tokens.split_at_checked(at)?;
        let first = rest.first()?;
        if first.is_number() && slot == Slot::Prose {
            return self.player_by_number(before, rest);
        }
        if first.is("row|column|col") && self.shape.strategies.len() >= 2 {
            let as_player = self.player_by_side(before, rest);
            if as_player.is_some() || is_part_of_table(before) {
                return as_player;
            }
        }
        let by_name = self.player_by_name(before, rest, slot);
        by_name.filter(|&(player, length)| length > 1 || self.is_enough_for(player, rest, slot)).or_else(|| {
            let by_role = self.player_by_turn(rest).or_else(|| self.player_by_title(before, rest));
            by_role.filter(|(player, _)| *player < self.shape.players.len().max(2))
        })
    }

    /// Each player mentioned in a span, and where.
    pub fn players_in(&self, span: Span) -> Vec<(usize, Span)> {
        let (mut found, mut at) = (Vec::new(), span.start);
        while at < span.end {
            let here = self.player_at(at, Slot::Prose);
            found.extend(here.map(|(player, length)| (player, at..at + length)));
            at += here.map_or(1, |(_, length)| length);
        }
        found
    }

    /// The player in a label such as `u_A`, `σ2` or `EU1`, or the one whose variable it is.
    pub fn subscripted_player(&self, label: &Token) -> Option<usize> {
        let is_label = |variable: &String| variable.replace('_', "").to_lowercase() == label.lower.replace('_', "");
        if let Some(player) = self.shape.variables.iter().position(is_label) {
            return Some(player);
        }
        let subscript = tokenize(subscript(&label.text)?, Commas::Separate);
        let by_name = self.player_by_name(&[], &subscript, Slot::Expected).map(|(player, _)| player);
        let by_number = || position(subscript.first().filter(|token| token.is_number())?);
        let by_side = || {
            let side = ["r|row", "c|col|column"].iter().position(|side| subscript.starts(side).is_some());
            side.filter(|_| self.shape.strategies.len() == 2)
        };
        by_name.or_else(by_number).or_else(by_side).filter(|&player| player < self.shape.players.len())
    }

    fn player_by_name(&self, before: &[Token], rest: &[Token], slot: Slot) -> Found {
        let words = self.players.get_or_init(|| Vocabulary::new(&self.shape.players));
        let (players, length) = words.at(before, rest, slot, &|_| true)?;
        Some((only(players)?, length))
    }

    /// Whether one token that fits a player's name is enough to name them. A lone letter in prose is too often a
    /// variable or a strategy, and the "Firm" of "Firm B" is only a title.
    fn is_enough_for(&self, player: usize, rest: &[Token], slot: Slot) -> bool {
        let (first, next, name) = (&rest[0], rest.get(1), &self.shape.players[player]);
        let is_label = || next.is_some_and(|next| next.is(":")) && name.ends_with(&format!(" {}", first.text));
        let is_spelt = first.text.len() > 1 || slot == Slot::Expected || name.chars().count() == 1 || is_label();
        let is_tag =
            |next: &Token| (next.is_word() && next.text.len() == 1) || (next.is_number() && first.is("player"));
        is_spelt && !(first.is(TITLES) && next.is_some_and(is_tag))
    }

    /// "2 plays" or "2:", where that is the player's name.
    fn player_by_number(&self, before: &[Token], rest: &[Token]) -> Found {
        let is_acting = rest[1..].starts(":|plays|chooses|gets|receives|picks").is_some();
        if !is_acting || before.ends("row|column|step|round|/") {
            return None;
        }
        self.player_by_name(before, rest, Slot::Expected)
    }

    /// "The row player", "Column's" or "Row mixes". If some player's name starts with that word, it means them.
    fn player_by_side(&self, before: &[Token], rest: &[Token]) -> Found {
        let (first, after) = (&rest[0], &rest[1..]);
        let side = usize::from(!first.is("row"));
        if after.starts("player").is_some() {
            Some((side, 2))
        } else if !first.possessive && after.starts(ACTING).is_none() {
            None
        } else if !self.shape.players.iter().any(|name| name.to_lowercase().starts_with(&first.lower)) {
            Some((side, 1))
        } else {
            self.player_by_name(before, rest, Slot::Expected).filter(|_| !is_part_of_table(before))
        }
    }

    /// In a game of piles, "whoever starts" or "the second mover".
    fn player_by_turn(&self, rest: &[Token]) -> Found {
        if self.shape.piles.is_empty() {
            return None;
        }
        [FIRST_MOVER, SECOND_MOVER].iter().enumerate().find_map(|(player, turn)| Some((player, rest.starts(turn)?)))
    }

    /// "Firm B", "player two", "second player" or `P2`. Outside games of piles, `p2` is a probability.
    fn player_by_title(&self, before: &[Token], rest: &[Token]) -> Found {
        let (first, after) = rest.split_first()?;
        if first.is(TITLES) {
            let tag = after.first()?;
            let stands_out = tag.is_number() || tag.has_capital() || tag.text.len() == 1;
            let by_name = self.player_by_name(before, after, Slot::Expected).filter(|_| stands_out);
            return by_name.or_else(|| Some((position(tag)?, 1))).map(|(player, length)| (player, length + 1));
        }
        if let Some(rank) = first.ordinal() {
            let hyphen = after.starts("-").unwrap_or(0);
            return after[hyphen..].starts(TITLES).map(|title| (rank, 1 + hyphen + title));
        }
        let initials: &[char] = if self.shape.piles.is_empty() { &['P'] } else { &['P', 'p'] };
        Some((first.text.strip_prefix(initials)?.parse::<usize>().ok()?.checked_sub(1)?, 1))
    }
}

/// Whether "row" or "column" after these words is a part of the table, as in "each row" or "the second column".
fn is_part_of_table(before: &[Token]) -> bool {
    before.ends("the|each|every|its|that|this|a|per|in") || before.last().is_some_and(|last| last.ordinal().is_some())
}

/// The end of `u_A`, `EU1` or `uA`.
fn subscript(label: &str) -> Option<&str> {
    if let Some(at) = label.find(|character: char| character == '_' || character.is_ascii_digit()) {
        return Some(&label[at..]);
    }
    let rest = label.strip_prefix(|first: char| !first.is_uppercase())?;
    only(rest.chars()).is_some_and(char::is_uppercase).then_some(rest)
}

/// From 0, for `1`, "one" or `I`.
fn position(token: &Token) -> Option<usize> {
    ["one|i", "two|ii", "three|iii", "four|iv"]
        .iter()
        .position(|spellings| token.is(spellings))
        .or_else(|| token.index())
}
