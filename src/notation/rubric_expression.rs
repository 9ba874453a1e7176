//! Expressions as a rubric's author writes them, such as `if(a > b, 10 - a, 0)`.
//!
//! From loosest to tightest: `or`, `and`, `not`, comparisons, `+` and `-`, `*` and `/`, a leading sign, `^`.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::fmt;

use super::exact_number;
use crate::games::expression::{Expression, Operator};

const MOST_CHARACTERS: usize = 10_000;
/// Of numbers, names and operations, with every definition written out.
const MOST_PARTS: usize = 5_000;
const MOST_BRACKETS: usize = 32;
const MOST_DEPTH: usize = 100;

/// Each function with the least and the most operands that it takes.
const FUNCTIONS: &[(&str, Operator, usize, usize)] = &[
    ("if", Operator::If, 3, 3),
    ("min", Operator::Min, 1, usize::MAX),
    ("max", Operator::Max, 1, usize::MAX),
    ("abs", Operator::Abs, 1, 1),
    ("floor", Operator::Floor, 1, 1),
    ("ceil", Operator::Ceiling, 1, 1),
];
const CONNECTIVES: &[&str] = &["and", "or", "not"];
/// Longer signs come before those that they start with.
const COMPARISONS: &[(&str, &[Ordering])] = &[
    ("<=", &[Less, Equal]),
    ("≤", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("≥", &[Greater, Equal]),
    ("!=", &[Less, Greater]),
    ("≠", &[Less, Greater]),
    ("==", &[Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

/// What each name that an expression may use stands for.
pub(crate) type Names = [(String, Expression)];

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ExpressionFault {
    UnknownName(String),
    Other(String),
}

type Parsed = Result<Expression, ExpressionFault>;

impl fmt::Display for ExpressionFault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownName(name) => write!(out, "nothing here is called `{name}`"),
            Self::Other(message) => out.write_str(message),
        }
    }
}

pub(crate) fn parse(text: &str, names: &Names) -> Parsed {
    if text.chars().count() > MOST_CHARACTERS {
        return fault(format!("an expression may have at most {MOST_CHARACTERS} characters"));
    }
    let text = text.replace('−', "-").replace(['×', '·'], "*").replace("**", "^");
    let mut parser = Parser { rest: text.trim_start(), names, brackets: 0, parts: 0 };
    let expression = parser.either()?;
    if !parser.rest.is_empty() {
        return parser.unexpected("an operator such as `*`");
    }
    if expression.size() > MOST_PARTS {
        return too_large();
    }
    if expression.depth() > MOST_DEPTH {
        return fault(format!("an expression may be at most {MOST_DEPTH} operations deep"));
    }
    Ok(expression)
}

/// Whether a variable or a definition may be called this.
pub(crate) fn is_name(text: &str) -> bool {
    let reserved = CONNECTIVES.contains(&text) || FUNCTIONS.iter().any(|(name, ..)| *name == text);
    !text.is_empty() && leading_word(text) == text && !reserved
}

fn leading_word(text: &str) -> &str {
    if !text.starts_with(char::is_alphabetic) {
        return "";
    }
    let in_word = |letter: char| letter.is_alphabetic() || letter.is_ascii_digit() || letter == '_';
    &text[..text.find(|letter| !in_word(letter)).unwrap_or(text.len())]
}

fn fault<T>(message: String) -> Result<T, ExpressionFault> {
    Err(ExpressionFault::Other(message))
}

fn too_large<T>() -> Result<T, ExpressionFault> {
    fault(format!("an expression may have at most {MOST_PARTS} parts, with its definitions written out"))
}

fn apply(operator: Operator, operand: Expression) -> Expression {
    Expression::Apply(operator, vec![operand])
}

fn joined(operator: Operator, operands: Vec<Expression>) -> Expression {
    match <[Expression; 1]>::try_from(operands) {
        Ok([only]) => only,
        Err(operands) => Expression::Apply(operator, operands),
    }
}

struct Parser<'a> {
    /// What is still to be read. It never starts with a space.
    rest: &'a str,
    names: &'a Names,
    brackets: usize,
    /// The size of all that has been copied, which alone can outgrow the text.
    parts: usize,
}

impl Parser<'_> {
    fn take(&mut self, sign: &str) -> bool {
        let is_word = !leading_word(sign).is_empty();
        let found = if is_word { leading_word(self.rest) == sign } else { self.rest.starts_with(sign) };
        if found {
            self.rest = self.rest[sign.len()..].trim_start();
        }
        found
    }

    fn unexpected<T>(&self, wanted: &str) -> Result<T, ExpressionFault> {
        match self.rest.chars().take(12).collect::<String>() {
            next if next.is_empty() => fault(format!("the expression ends where {wanted} should come")),
            next => fault(format!("{wanted} should come before `{}`", next.trim_end())),
        }
    }

    fn copy(&mut self, expression: &Expression) -> Parsed {
        self.parts += expression.size();
        if self.parts > MOST_PARTS { too_large() } else { Ok(expression.clone()) }
    }

    fn nested(&mut self, read: fn(&mut Self) -> Parsed) -> Parsed {
        if self.brackets == MOST_BRACKETS {
            return fault(format!("brackets, signs and powers may be nested at most {MOST_BRACKETS} deep"));
        }
        self.brackets += 1;
        let inner = read(self);
        self.brackets -= 1;
        inner
    }

    fn separated(&mut self, sign: &str, read: fn(&mut Self) -> Parsed) -> Result<Vec<Expression>, ExpressionFault> {
        let mut items = vec![read(self)?];
        while self.take(sign) {
            items.push(read(self)?);
        }
        Ok(items)
    }

    fn either(&mut self) -> Parsed {
        let both = |parser: &mut Self| Ok(joined(Operator::And, parser.separated("and", Self::condition)?));
        Ok(joined(Operator::Or, self.separated("or", both)?))
    }

    /// A chain such as `0 < a <= 1` holds when each of its links does.
    fn condition(&mut self) -> Parsed {
        if self.take("not") {
            return Ok(apply(Operator::Not, self.nested(Self::condition)?));
        }
        let mut left = self.sum()?;
        let mut links = Vec::new();
        while let Some((_, ways)) = COMPARISONS.iter().find(|(sign, _)| self.take(sign)) {
            let right = self.sum()?;
            let goes_on = COMPARISONS.iter().any(|(sign, _)| self.rest.starts_with(sign));
            let next = if goes_on { Some(self.copy(&right)?) } else { None };
            links.push(Expression::Apply(Operator::Compare(ways), vec![left, right]));
            let Some(next) = next else { return Ok(joined(Operator::And, links)) };
            left = next;
        }
        Ok(left)
    }

    fn sum(&mut self) -> Parsed {
        let mut terms = vec![self.product()?];
        loop {
            if self.take("+") {
                terms.push(self.product()?);
            } else if self.take("-") {
                terms.push(apply(Operator::Negate, self.product()?));
            } else {
                return Ok(joined(Operator::Sum, terms));
            }
        }
    }

    /// The `*` may be left out before a name or a bracket, except after a division: `1/2x` has two readings.
    fn product(&mut self) -> Parsed {
        let mut factors = vec![self.signed()?];
        let mut has_just_divided = false;
        loop {
            let word = leading_word(self.rest);
            let adjoins = self.rest.starts_with('(') || !(word.is_empty() || CONNECTIVES.contains(&word));
            if adjoins && has_just_divided {
                return self.unexpected("after a division, `*`");
            }
            has_just_divided = self.take("/");
            if has_just_divided {
                factors.push(apply(Operator::Invert, self.signed()?));
            } else if adjoins || self.take("*") {
                factors.push(self.signed()?);
            } else {
                return Ok(joined(Operator::Product, factors));
            }
        }
    }

    fn signed(&mut self) -> Parsed {
        if self.take("-") {
            return Ok(apply(Operator::Negate, self.nested(Self::signed)?));
        }
        self.take("+");
        let base = self.operand()?;
        if !self.take("^") {
            return Ok(base);
        }
        Ok(Expression::Apply(Operator::Power, vec![base, self.nested(Self::signed)?]))
    }

    fn operand(&mut self) -> Parsed {
        if self.take("(") {
            let inner = self.nested(Self::either)?;
            return if self.take(")") { Ok(inner) } else { self.unexpected("`)`") };
        }
        let rest = self.rest;
        let digits = &rest[..number_length(rest)];
        if !digits.is_empty() {
            self.take(digits);
            return exact_number(digits).map(Expression::Number).or_else(fault);
        }
        let word = leading_word(rest);
        if word.is_empty() || CONNECTIVES.contains(&word) {
            return self.unexpected("a number, a name or `(`");
        }
        self.take(word);
        if let Some(&(_, operator, least, most)) = FUNCTIONS.iter().find(|(name, ..)| *name == word) {
            let operands = self.operands()?;
            if !(least..=most).contains(&operands.len()) {
                return fault(format!("`{word}` has {} operands here, and takes {least}", operands.len()));
            }
            return Ok(Expression::Apply(operator, operands));
        }
        match self.names.iter().find(|(name, _)| name == word) {
            Some((_, meaning)) => self.copy(meaning),
            None => Err(ExpressionFault::UnknownName(word.into())),
        }
    }

    fn operands(&mut self) -> Result<Vec<Expression>, ExpressionFault> {
        if !self.take("(") {
            return self.unexpected("`(`");
        }
        let operands = self.separated(",", |parser| parser.nested(Self::either))?;
        if self.take(")") { Ok(operands) } else { self.unexpected("`)`") }
    }
}

/// The length of the number that starts the text, with an exponent as in `1e3`.
fn number_length(text: &str) -> usize {
    let after = text.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let exponent = after.strip_prefix(['e', 'E']).map(|rest| rest.strip_prefix('-').unwrap_or(rest));
    let exponent = exponent.filter(|rest| after.len() < text.len() && rest.starts_with(|c: char| c.is_ascii_digit()));
    text.len() - exponent.map_or(after, |rest| rest.trim_start_matches(|letter: char| letter.is_ascii_digit())).len()
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::exact::{Rational, ratio};

    pub fn over(variables: &[&str], text: &str) -> Parsed {
        let named = |(at, name): (usize, &&str)| (name.to_string(), Expression::Variable(at));
        parse(text, &variables.iter().enumerate().map(named).collect::<Vec<_>>())
    }

    fn outcome(text: &str) -> String {
        let value = over(&["a", "b"], text).map(|parsed| parsed.evaluate(&[ratio(3, 1), ratio(1, 2)]));
        value.map_or_else(|fault| fault.to_string(), |value| value.map_or_else(str::to_string, |v| v.to_string()))
    }

    #[test]
    fn values_follow_the_usual_precedence() {
        for (text, value) in [
            ("1 + 2 * 3 - 4 / 8", "13/2"),
            ("10 - a - b", "13/2"),
            ("12 / a / 2", "2"),
            ("-a^2", "-9"),
            ("2^3^2", "512"),
            ("2 ** -2", "1/4"),
            ("2a(1 − b)", "3"),
            ("0.1 + 0.2 = 0.3", "1"),
            ("1e3 + 2e-1", "5001/5"),
            ("0 < b < a <= 3", "1"),
            ("0 < a < b", "0"),
            ("a > 5 or b < 1 and not a = 3", "0"),
            ("(a == 3) + (b != 3)", "2"),
            ("if(a = 3, 7, 1/(a - 3))", "7"),
            ("a = 3 or 1/(a - 3) > 0", "1"),
            ("max(a, b, 2) - min(a, b) + abs(b - a)", "5"),
            ("floor(-b) + 10 ceil(b)", "9"),
        ] {
            assert_eq!(outcome(text), value, "{text}");
        }
    }

    #[test]
    fn what_is_unclear_inexact_or_too_large_is_refused() {
        let nested = format!("{}1{}", "(".repeat(2000), ")".repeat(2000));
        let doubling = (0..30).fold("a".to_string(), |inner, _| format!("(0 < {inner} < 1)"));
        for (text, reason) in [
            ("1/2a", "after a division"),
            ("2 3", "an operator"),
            ("sqrt(a)", "called `sqrt`"),
            ("max(a", "`)` should come"),
            ("if(a, 1)", "takes 3"),
            ("", "ends where"),
            ("1/(a - 3)", "divides by zero"),
            ("a^b", "not a whole number"),
            ("9^9^9", "binary digits"),
            ("(9^100)^1000", "binary digits"),
            (&nested, "nested"),
            (&"-".repeat(5000), "nested"),
            (&doubling, "parts"),
            (&"1+".repeat(6000), "characters"),
        ] {
            assert!(outcome(text).contains(reason), "{text}: {}", outcome(text));
        }
    }

    fn random_polynomial(random: &mut fastrand::Rng, depth: u32) -> String {
        if depth == 0 {
            return ["a", "b", "2", "0.5", "(-3)"][random.usize(..5)].into();
        }
        let (left, right) = (random_polynomial(random, depth - 1), random_polynomial(random, depth - 1));
        format!("({left} {} {right})", ["+", "-", "*", "/4 +"][random.usize(..4)])
    }

    #[test]
    fn multiplying_out_and_writing_keep_the_value() {
        let mut random = fastrand::Rng::with_seed(8);
        for _ in 0..300 {
            let expression = over(&["a", "b"], &random_polynomial(&mut random, 2)).unwrap();
            let polynomial = expression.expand(&mut 0).unwrap();
            let rewritten = over(&["a", "b"], &polynomial.written(&["a".into(), "b".into()])).unwrap();
            let values: Vec<Rational> = (0..2).map(|_| ratio(random.i64(-9..9), random.u64(1..5))).collect();
            assert_eq!(expression.evaluate(&values), Ok(polynomial.at(&values)));
            assert_eq!(rewritten.evaluate(&values), Ok(polynomial.at(&values)));
        }
    }
}
