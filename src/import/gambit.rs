//! The words, labels and braces that Gambit's two formats share.

use std::collections::HashMap;
use std::hash::Hash;

use super::{ImportFault, MOST_PAYOFFS, distinct_names, quoted, tidy};
use crate::exact::Rational;
use crate::notation::exact_number;

/// The most players in a file.
const MOST_PLAYERS: usize = 100;

/// What is left of a file. Commas count as space.
pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// The line on which `rest` starts.
    next_line: u32,
    /// The line of the token read last.
    pub line: u32,
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == ','
}

impl<'a> Tokens<'a> {
    /// Reads the header, which starts with `format` and `version`, as far as the players' names.
    pub fn open(text: &'a str, format: &str, version: &str) -> Result<(Self, Vec<String>), ImportFault> {
        let mut tokens = Self { rest: text, next_line: 1, line: 1 };
        tokens.advance(0);
        let words = [(); 3].map(|()| tokens.word("").unwrap_or_default());
        if words[..2] != [format, version] || !matches!(words[2], "R" | "D") {
            let remedy = format!("start it with `{format} {version} R \"title\" {{ \"player\" … }}`");
            return Err(tokens.fault(format!("this is not a Gambit {format} file of version {version}"), remedy));
        }
        tokens.label("the title in quotes")?;
        let players = tokens.braced(|tokens| tokens.label("a player's name in quotes"))?;
        if !(1..=MOST_PLAYERS).contains(&players.len()) {
            let message = format!("the file names {} players", players.len());
            return Err(tokens.fault(message, format!("name from 1 to {MOST_PLAYERS}")));
        }
        Ok((tokens, distinct_names(&players)))
    }

    fn advance(&mut self, bytes: usize) {
        let rest = self.rest[bytes..].trim_start_matches(is_space);
        let lines = self.rest[..self.rest.len() - rest.len()].matches('\n').count();
        self.line = self.next_line;
        self.next_line = self.next_line.saturating_add(lines as u32);
        self.rest = rest;
    }

    pub fn is_at(&self, start: char) -> bool {
        self.rest.starts_with(start)
    }

    pub fn is_finished(&self) -> bool {
        self.rest.is_empty()
    }

    /// A fault in the token read last.
    pub fn fault(&self, message: impl Into<String>, remedy: impl Into<String>) -> ImportFault {
        ImportFault::new(self.line, message, remedy)
    }

    /// A fault in the token that comes next.
    pub fn expected(&self, wanted: &str) -> ImportFault {
        match self.rest.split(is_space).next().filter(|word| !word.is_empty()) {
            Some(found) => {
                let message = format!("expected {wanted}, found {}", quoted(found));
                ImportFault::new(self.next_line, message, "look here for a missing or extra quote, brace or number")
            }
            None => self.fault(format!("expected {wanted}, but the file ends"), "add the rest of the game"),
        }
    }

    fn peek_word(&self) -> &'a str {
        self.rest.split(|letter| is_space(letter) || "{}\"".contains(letter)).next().unwrap_or_default()
    }

    /// The next word, if `read` makes something of it.
    pub fn parsed<T>(&mut self, wanted: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Result<T, ImportFault> {
        let word = self.peek_word();
        let value = Some(word).filter(|word| !word.is_empty()).and_then(read).ok_or_else(|| self.expected(wanted))?;
        self.advance(word.len());
        Ok(value)
    }

    fn word(&mut self, wanted: &str) -> Result<&'a str, ImportFault> {
        self.parsed(wanted, Some)
    }

    pub fn whole(&mut self, wanted: &str) -> Result<usize, ImportFault> {
        self.parsed(wanted, |word| word.parse().ok())
    }

    pub fn number(&mut self, wanted: &str) -> Result<Rational, ImportFault> {
        self.parsed(wanted, |word| exact_number(word).ok())
    }

    pub fn label(&mut self, wanted: &str) -> Result<String, ImportFault> {
        let Some(inside) = self.rest.strip_prefix('"') else { return Err(self.expected(wanted)) };
        let Some((end, _)) = inside.match_indices('"').find(|&(at, _)| !inside[..at].ends_with('\\')) else {
            return Err(ImportFault::new(self.next_line, "this quote is never closed", "add the closing `\"`"));
        };
        let label = tidy(&inside[..end].replace("\\\"", "\""));
        self.advance(end + 2);
        Ok(label)
    }

    pub fn optional_label(&mut self) -> Result<Option<String>, ImportFault> {
        self.is_at('"').then(|| self.label("a label")).transpose()
    }

    pub fn brace(&mut self, brace: char) -> Result<(), ImportFault> {
        if !self.is_at(brace) {
            return Err(self.expected(&format!("`{brace}`")));
        }
        self.advance(1);
        Ok(())
    }

    /// The items up to the next closing brace.
    pub fn until_brace<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, ImportFault>,
    ) -> Result<Vec<T>, ImportFault> {
        let mut items = Vec::new();
        while !self.is_at('}') {
            if items.len() > MOST_PAYOFFS {
                return Err(ImportFault::too_large(self.line));
            }
            items.push(item(self)?);
        }
        self.advance(1);
        Ok(items)
    }

    pub fn braced<T>(&mut self, item: impl FnMut(&mut Self) -> Result<T, ImportFault>) -> Result<Vec<T>, ImportFault> {
        self.brace('{')?;
        self.until_brace(item)
    }

    /// An outcome's payoffs, up to their closing brace.
    pub fn payoffs(&mut self, players: usize) -> Result<Vec<Rational>, ImportFault> {
        let payoffs = self.until_brace(|tokens| tokens.number("a payoff"))?;
        if payoffs.len() != players {
            let message = format!("this outcome has {} payoffs for {players} players", payoffs.len());
            return Err(self.fault(message, "give one payoff for each player"));
        }
        Ok(payoffs)
    }

    /// What a numbered thing was first described as. A later description may be left out, but must not differ.
    pub fn described<Id: Eq + Hash, T: Clone + PartialEq>(
        &self,
        known: &mut HashMap<Id, T>,
        id: Id,
        description: Option<T>,
        what: &str,
    ) -> Result<T, ImportFault> {
        match (known.get(&id), description) {
            (None, Some(description)) => Ok(known.entry(id).or_insert(description).clone()),
            (None, None) => Err(self.fault(format!("{what} is not described"), "describe it where it first appears")),
            (Some(first), Some(again)) if *first != again => {
                Err(self
                    .fault(format!("{what} was described differently before"), "make the two agree, or renumber one"))
            }
            (Some(first), _) => Ok(first.clone()),
        }
    }
}
