//! Sizes of a pile given by a rule: "multiples of 4", "n ≡ 0 or 1 (mod 7)", "even numbers" or "4k + 1".

use super::MOST_SIZES;
use crate::notation::discourse::{Doubt, Read, Reader};
use crate::notation::math::{number_run, number_word};
use crate::notation::text::{Phrases, Span, Token};

/// Beside a rule, one of these changes it in a way that was not read.
const AMENDING: &str = "mod|multiple*|not|positive|nonzero|except";
const AMONG_RESIDUES: &str = ",|or|and|{|}|(";

/// The sizes that leave one of the residues.
struct Rule {
    modulus: u64,
    residues: Vec<u64>,
    /// Counted from the start of its sentence.
    span: Span,
}

impl Reader<'_> {
    /// The sizes that a sentence's rule gives, and the words of the rule.
    pub(super) fn rule_in(&self, sentence: Span, up_to: u64) -> Read<Option<(Vec<u64>, Span)>> {
        let own = &self.tokens[sentence.clone()];
        let Some(Rule { modulus, residues, span }) = rule(own).filter(|rule| rule.modulus > 1) else { return Ok(None) };
        let is_whole_answer =
            self.is_one_sentence() && number_run(self.tokens, sentence.start, sentence.end).1 < sentence.end;
        let is_amended = own[..span.start].has(AMENDING) || own[span.end..].has(AMENDING);
        if up_to > MOST_SIZES || (is_whole_answer && is_amended) {
            return Err(Doubt::Unclear("its rule could not be read in full"));
        }
        let fits = |size: &u64| residues.iter().any(|residue| residue % modulus == size % modulus);
        Ok(Some(((0..=up_to).filter(fits).collect(), sentence.start + span.start..sentence.start + span.end)))
    }
}

fn rule(tokens: &[Token]) -> Option<Rule> {
    if let Some(at) = tokens.find("multiple* of|divisible by") {
        return multiples(tokens, at);
    }
    if let Some(at) = tokens.find("mod|modulo|%")
        && let Some(modulus) = whole_at(tokens, at + 1)
    {
        return congruence(tokens, at, modulus);
    }
    parity(tokens).or_else(|| progressions(tokens))
}

/// In digits or in words.
fn whole_at(tokens: &[Token], at: usize) -> Option<u64> {
    tokens.get(at)?.whole().or_else(|| u64::try_from(number_word(&tokens[at..])?.0.numerator()).ok())
}

/// As "multiples of 4" or "one more than a multiple of 4", where "multiple" is at `at`.
fn multiples(tokens: &[Token], at: usize) -> Option<Rule> {
    let is_offset = tokens[..at].ends("more than a|more than|above a");
    let offset = (at.saturating_sub(4)..at).find_map(|from| Some((whole_at(tokens, from)?, from)));
    let (residue, start) = offset.filter(|_| is_offset).unwrap_or((0, at));
    Some(Rule { modulus: whole_at(tokens, at + 2)?, residues: vec![residue], span: start..at + 3 })
}

/// As "n mod 7 is 0 or 1" or "0 or 1 (mod 7)", where "mod" is at `at`.
fn congruence(tokens: &[Token], at: usize, modulus: u64) -> Option<Rule> {
    let is_listed = |token: &&Token| token.is_number() || token.is(AMONG_RESIDUES);
    if let Some(link) = tokens[at + 2..].starts("=|is|∈|in|) =") {
        let start = at + 2 + link;
        let end = start + tokens[start..].iter().take_while(is_listed).count();
        return Some(Rule { modulus, residues: residues(&tokens[start..end])?, span: at..end });
    }
    let start = at - tokens[..at].iter().rev().take_while(is_listed).count();
    // "21 = 1 mod 4" is a calculation.
    if matches!(&tokens[..start], [.., number, sign] if number.is_number() && sign.is("=")) {
        return None;
    }
    Some(Rule { modulus, residues: residues(&tokens[start..at])?, span: start..at + 2 })
}

fn residues(list: &[Token]) -> Option<Vec<u64>> {
    let numbers: Vec<_> =
        list.iter().filter(|token| !token.is(AMONG_RESIDUES)).map(Token::whole).collect::<Option<_>>()?;
    (!numbers.is_empty()).then_some(numbers)
}

/// As "the even sizes", or only "odd".
fn parity(tokens: &[Token]) -> Option<Rule> {
    let at = tokens.find("even|odd")?;
    let is_of_sizes = tokens.len() <= 2 || tokens[at + 1..].starts("number*|size*|pile*|n|ones|position*").is_some();
    is_of_sizes.then(|| Rule { modulus: 2, residues: vec![u64::from(tokens[at].is("odd"))], span: at..at + 1 })
}

/// As "7k and 7k + 2".
fn progressions(tokens: &[Token]) -> Option<Rule> {
    let is_term = |&at: &usize| {
        tokens[at].whole().is_some() && tokens.get(at + 1).is_some_and(|letter| letter.is("k|n|m") && !letter.spaced)
    };
    let terms: Vec<_> = (0..tokens.len()).filter(is_term).collect();
    let (&first, &last) = (terms.first()?, terms.last()?);
    let modulus = tokens[first].whole().filter(|&step| terms.iter().all(|&at| tokens[at].whole() == Some(step)))?;
    let residue = |&at: &usize| match tokens.get(at + 2) {
        Some(sign) if sign.is("+") => whole_at(tokens, at + 3),
        Some(sign) if sign.is("-") => None,
        _ => Some(0),
    };
    let end = if tokens[last + 2..].starts("+").is_some() { last + 4 } else { last + 2 };
    Some(Rule {
        modulus,
        residues: terms.iter().map(residue).collect::<Option<_>>()?,
        span: first..end.min(tokens.len()),
    })
}
