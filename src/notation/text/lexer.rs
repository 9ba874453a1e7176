//! Cuts text into tokens.

use super::latex::spells;
use super::plain::{BOLD, BOX_CLOSE, BOX_OPEN, Glyph, HIDDEN_CLOSE, HIDDEN_OPEN, plain};
use super::token::{Kind, ORDINALS, Token};
use crate::notation::math::literal;

/// A point after one of these ends no sentence.
const ABBREVIATIONS: &str = "vs|approx|prob|resp|col|cols|pt|eqn|eqm|etc|cf|incl|strat";
/// Each word without its apostrophe, and the verb that it denies.
const CONTRACTIONS: &str = "isnt is|arent are|doesnt does|dont do|didnt did|cant can|cannot can|wont will|wasnt was|\
    couldnt could|wouldnt would|shouldnt should|hasnt has|havent have|werent were";
/// Each symbol as typed and as meant. Longer ones come before those that they start with.
#[rustfmt::skip]
const LONG_SYMBOLS: [(&str, &str); 14] = [
    ("<=>", "=>"), ("==>", "=>"), ("-->", "->"), ("...", "..."), ("<=", "<="), (">=", ">="), ("=<", "<="),
    ("->", "->"), ("=>", "=>"), ("!=", "≠"), ("==", "="), (":=", "="), ("~=", "≈"), ("--", "—"),
];

/// What a comma between two digits means.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Commas {
    #[default]
    Separate,
    Decimal,
    /// Decimal, except inside brackets and in a run such as `1,2,3`.
    DecimalAlone,
}

pub(crate) fn tokenize(text: &str, commas: Commas) -> Vec<Token> {
    let glyphs = plain(text);
    let mut lexer = Lexer { text, glyphs, commas, ..Lexer::default() };
    while lexer.at < lexer.glyphs.len() {
        lexer.step();
    }
    lexer.tokens
}

#[derive(Default)]
struct Lexer<'a> {
    text: &'a str,
    glyphs: Vec<Glyph>,
    commas: Commas,
    at: usize,
    tokens: Vec<Token>,
    open_brackets: Vec<usize>,
    // These three are for the next token.
    spaced: bool,
    bold: bool,
    boxed: bool,
}

struct Word {
    /// With any primes, as in `v'`. `x_1` is spelt `x1`.
    text: String,
    /// What follows an apostrophe, in lower case.
    ending: String,
    /// The characters that both take.
    length: usize,
}

impl Lexer<'_> {
    fn peek(&self, ahead: usize) -> char {
        self.glyphs.get(self.at + ahead).map_or('\n', |glyph| glyph.0)
    }

    fn before(&self) -> char {
        self.at.checked_sub(1).map_or('\n', |at| self.glyphs[at].0)
    }

    /// How many characters fit, starting `from` characters ahead.
    fn run(&self, from: usize, fits: impl Fn(char) -> bool) -> usize {
        self.glyphs.iter().skip(self.at + from).take_while(|glyph| fits(glyph.0)).count()
    }

    fn digits(&self, from: usize) -> usize {
        self.run(from, |character| character.is_ascii_digit())
    }

    fn letters(&self, from: usize) -> String {
        (from..from + self.run(from, char::is_alphabetic)).map(|ahead| self.peek(ahead)).collect()
    }

    fn spelling(&self, length: usize) -> String {
        self.glyphs[self.at..self.at + length].iter().map(|glyph| glyph.0).collect()
    }

    /// Makes a token of the next `length` characters.
    fn push(&mut self, kind: Kind, text: String, length: usize) {
        let last = self.glyphs[(self.at + length.max(1) - 1).min(self.glyphs.len() - 1)].1;
        let start = self.glyphs.get(self.at).map_or(last, |glyph| glyph.1);
        let end = last + self.text[last..].chars().next().map_or(0, char::len_utf8);
        self.tokens.push(Token {
            kind,
            lower: text.to_lowercase(),
            number: if kind == Kind::Number { literal(&text) } else { None },
            text,
            spaced: std::mem::take(&mut self.spaced),
            bold: self.bold,
            boxed: self.boxed,
            possessive: false,
            is_name: false,
            reach: 0,
            source: start..end.max(start),
        });
        self.at += length;
    }

    fn step(&mut self) {
        let (character, next) = (self.peek(0), self.peek(1));
        let starts_line = self.tokens.last().is_none_or(Token::is_break);
        match character {
            '\n' => {
                if starts_line {
                    self.bold = false;
                    self.open_brackets.clear();
                }
                self.push(Kind::Break, "\n".into(), 1);
                self.spaced = true;
            }
            '-' | '*' | '•' | '◦' | '▪' if starts_line && next == ' ' && self.open_brackets.is_empty() => {
                self.push(Kind::Bullet, if character == '-' { "–" } else { "•" }.into(), 1);
            }
            '*' if !self.is_product() => self.at += 1,
            BOLD | BOX_OPEN | BOX_CLOSE | '"' | '\'' | '_' | '#' => {
                self.bold ^= character == BOLD;
                self.boxed = character == BOX_OPEN || (self.boxed && character != BOX_CLOSE);
                self.at += 1;
            }
            '0'..='9' => self.number(),
            '.' if next.is_ascii_digit() && !self.before().is_alphanumeric() && self.before() != '.' => self.number(),
            _ if character.is_whitespace() || character.is_control() => {
                self.spaced = true;
                self.at += 1;
            }
            _ if character.is_alphabetic() => self.word(),
            _ => self.symbol(),
        }
    }

    /// A star multiplies only between two operands, with the same spacing on both sides. Otherwise it is emphasis.
    fn is_product(&self) -> bool {
        let gap = self.run(1, |character| character == ' ');
        let next = self.peek(gap + 1);
        let after_operand = self.tokens.last().is_some_and(|last| last.is_alphanumeric() || last.is(")|⟯|]|%"));
        let before_operand = next.is_alphanumeric() || matches!(next, '(' | '[' | '-' | '.' | HIDDEN_OPEN);
        after_operand && before_operand && (self.spaced == (gap > 0) || (self.spaced && next.is_numeric()))
    }

    fn number(&mut self) {
        let whole = self.digits(0);
        if let Some(word) = self.ordinal(whole) {
            return self.push(Kind::Word, word.into(), whole + 2);
        }
        let decimals = self.digits(whole + 1);
        let mantissa = if self.is_decimal_mark(whole, decimals) { whole + 1 + decimals } else { whole };
        let length = mantissa + self.exponent_length(mantissa);
        self.push(Kind::Number, self.spelling(length), length);
        // The dots of `0.333...` belong to the number.
        let dots = self.run(0, |character| character == '.');
        if decimals > 0 && dots >= 3 {
            self.at += dots;
        }
    }

    /// The word for `2nd`.
    fn ordinal(&self, digits: usize) -> Option<&'static str> {
        if !matches!(self.letters(digits).to_lowercase().as_str(), "st" | "nd" | "rd" | "th") {
            return None;
        }
        ORDINALS.get(self.spelling(digits).parse::<usize>().ok()?.checked_sub(1)?).copied()
    }

    /// Whether the character `ahead` is a decimal point or comma, with this many digits after it.
    fn is_decimal_mark(&self, ahead: usize, decimals: usize) -> bool {
        let is_in_brackets = || self.open_brackets.iter().any(|&open| self.tokens[open].is("(|[|{"));
        match (self.peek(ahead), self.commas) {
            // As numpy prints `[1. 0.]`.
            ('.', _) if decimals == 0 => {
                is_in_brackets() && matches!(self.peek(ahead + 1), ' ' | ',' | ']' | ')' | 'e' | '\n')
            }
            ('.', _) | (',', Commas::Decimal) => decimals > 0,
            (',', Commas::DecimalAlone) => {
                let end = ahead + 1 + decimals;
                let is_in_run = self.before() == ',' || (self.peek(end) == ',' && self.peek(end + 1).is_numeric());
                decimals > 0 && !is_in_run && !is_in_brackets()
            }
            _ => false,
        }
    }

    /// Of an ending such as `e-3`, or 0.
    fn exponent_length(&self, from: usize) -> usize {
        let sign = usize::from(matches!(self.peek(from + 1), '+' | '-'));
        let digits = self.digits(from + 1 + sign);
        if matches!(self.peek(from), 'e' | 'E') && digits > 0 { 1 + sign + digits } else { 0 }
    }

    fn word(&mut self) {
        if let Some(length) = self.initials_length() {
            return self.push(Kind::Word, self.spelling(length).replace('.', ""), length);
        }
        let Word { mut text, ending, mut length } = self.typed_word();
        let joined = text.to_lowercase() + &ending;
        if let Some(verb) = CONTRACTIONS.split('|').find_map(|pair| pair.strip_prefix(&joined)?.strip_prefix(' ')) {
            self.push(Kind::Word, verb.into(), 0);
            self.spaced = true;
            return self.push(Kind::Word, "not".into(), length);
        }
        let is_count = joined == "no" && self.shows_count(length);
        if is_count {
            text = "number".into();
        }
        if self.peek(length) == '.' && (is_count || ABBREVIATIONS.split('|').any(|short| short == joined)) {
            length += 1;
        }
        self.push(Kind::Word, text, length);
        if let Some(last) = self.tokens.last_mut() {
            last.possessive = ending == "s";
        }
    }

    /// Whether what follows "no" makes it short for "number", as in `no. = 3` and "no. of moves".
    fn shows_count(&self, from: usize) -> bool {
        if self.peek(from) != '.' {
            return false;
        }
        let next = &self.glyphs[self.at + from + 1 + self.run(from + 1, |character| character == ' ')..];
        spells(next, "=") || (spells(next, "of ") && !spells(next, "of course"))
    }

    /// Of `w.p.` or `i.e`.
    fn initials_length(&self) -> Option<usize> {
        match (0..).take_while(|at| self.peek(2 * at).is_alphabetic() && self.peek(2 * at + 1) == '.').count() {
            0 => None,
            1 => (self.peek(2).is_alphabetic() && !self.peek(3).is_alphanumeric()).then_some(3),
            initials => Some(2 * initials),
        }
    }

    fn typed_word(&self) -> Word {
        let (mut text, mut length) = (String::new(), 0);
        loop {
            match (self.peek(length), self.peek(length + 1)) {
                ('_', next) if next.is_ascii_digit() => {}
                ('_', next) if next.is_alphanumeric() => text.push('_'),
                (own, _) if own.is_alphanumeric() => text.push(own),
                _ => break,
            }
            length += 1;
        }
        let marks = self.run(length, |character| character == '\'');
        if marks == 0 {
            return Word { text, ending: String::new(), length };
        }
        let ending = self.letters(length + 1).to_ascii_lowercase();
        let is_primed = ending.is_empty() && text.chars().count() <= 2 && self.before() != '\'';
        if is_primed {
            return Word { text: text + &"'".repeat(marks), ending, length: length + marks };
        }
        Word { text, length: length + 1 + ending.chars().count(), ending }
    }

    fn symbol(&mut self) {
        let character = self.peek(0);
        let is_next = |typed: &str| typed.chars().enumerate().all(|(at, own)| self.peek(at) == own);
        match LONG_SYMBOLS.into_iter().find(|(typed, _)| is_next(typed)) {
            Some((typed, meant)) => self.push(Kind::Symbol, meant.into(), typed.len()),
            None => self.push(Kind::Symbol, character.into(), 1),
        }
        let here = self.tokens.len() - 1;
        if matches!(character, '(' | '[' | '{' | HIDDEN_OPEN) {
            self.open_brackets.push(here);
        } else if matches!(character, ')' | ']' | '}' | HIDDEN_CLOSE)
            && let Some(open) = self.open_brackets.pop()
        {
            self.tokens[open].reach = here - open;
        }
    }
}
