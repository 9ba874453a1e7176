//! Reduces Unicode, Markdown and LaTeX to one plain spelling, and remembers where each character came from.

use unicode_normalization::char::decompose_compatible;

use super::latex;

/// A character and its byte offset in the source.
pub(super) type Glyph = (char, usize);

pub(super) const BOLD: char = '\u{E000}';
pub(super) const BOX_OPEN: char = '\u{E001}';
pub(super) const BOX_CLOSE: char = '\u{E002}';
/// Brackets that the writer did not type, such as those around a stacked fraction.
pub(super) const HIDDEN_OPEN: char = '⟮';
pub(super) const HIDDEN_CLOSE: char = '⟯';

/// What Python prints around plain numbers, as in `Fraction(1, 3)` and `np.float64(0.5)`.
const CONSTRUCTORS: [&str; 6] = ["Fraction(", "Rational(", "np.float64(", "np.int64(", "np.int32(", "np.str_("];
const LONGEST_CALL: usize = 80;
const DROPPED: char = '\0';

pub(super) fn plain(text: &str) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(text.len());
    for (offset, character) in text.char_indices() {
        unify(character, &mut |plain| glyphs.push((plain, offset)));
    }
    let glyphs = without_markdown(&without_constructors(glyphs));
    if glyphs.iter().any(|(character, _)| matches!(character, '\\' | '_' | '^' | '$' | '{' | '~')) {
        latex::to_plain(&glyphs)
    } else {
        glyphs
    }
}

fn unify(character: char, emit: &mut impl FnMut(char)) {
    let spelling = match character {
        '\r' | '`' | BOLD | BOX_OPEN | BOX_CLOSE => "",
        '\t' => " ",
        ' '..='~' | '\n' => return emit(character),
        '\u{200B}'..='\u{200F}' | '\u{FEFF}' | '\u{AD}' | '\u{2060}'..='\u{2064}' | '\u{FE0F}' => "",
        '€' | '£' | '¥' | '₹' | 'ᵀ' | '⊤' => "",
        '−' | '–' | '‐' | '‑' | '‒' => "-",
        '—' => " — ",
        '⁄' | '∕' | '÷' => "/",
        '·' | '⋅' | '∗' | '∘' | '∙' => "*",
        '✕' | '⨯' => "×",
        '≤' | '⩽' | '≦' => "<=",
        '≥' | '⩾' | '≧' => ">=",
        '→' | '⟶' | '↦' | '➔' => "->",
        '⇒' | '⟹' | '⇔' | '⟺' => "=>",
        '∴' => " therefore ",
        '≃' | '≅' | '∼' => "≈",
        '‘' | '’' | '′' => "'",
        '“' | '”' | '„' | '«' | '»' => "\"",
        '、' => ",",
        '。' => ".",
        '⟨' | '〈' => "(",
        '⟩' | '〉' => ")",
        'Ø' | '⌀' => "∅",
        '∣' => "|",
        '¢' => " cents",
        '²' => "^2",
        '³' => "^3",
        '¼'..='¾' | '⅐'..='⅞' => {
            emit(HIDDEN_OPEN);
            decompose_compatible(character, |part| emit(if part == '⁄' { '/' } else { part }));
            return emit(HIDDEN_CLOSE);
        }
        // Decomposing these would turn a denial into an assertion, or a power into a digit.
        '≠' | '∉' | '¹' | '⁰'..='⁾' => return emit(character),
        _ => {
            return decompose_compatible(character, |part| {
                if !('\u{300}'..='\u{36F}').contains(&part) {
                    emit(part);
                }
            });
        }
    };
    spelling.chars().for_each(emit);
}

/// Spells `Fraction(1, 3)` as `1/3` in hidden brackets.
fn without_constructors(mut glyphs: Vec<Glyph>) -> Vec<Glyph> {
    for at in 0..glyphs.len() {
        let Some(call) = CONSTRUCTORS.iter().find(|call| latex::spells(&glyphs[at..], call)) else { continue };
        let Some(close) = glyphs[at..].iter().take(LONGEST_CALL).position(|glyph| glyph.0 == ')') else { continue };
        let (name, arguments) = glyphs[at..=at + close].split_at_mut(call.len() - 1);
        name.iter_mut().for_each(|glyph| glyph.0 = DROPPED);
        for glyph in arguments {
            glyph.0 = match glyph.0 {
                '(' => HIDDEN_OPEN,
                ')' => HIDDEN_CLOSE,
                ',' => '/',
                ' ' => DROPPED,
                other => other,
            };
        }
    }
    glyphs.retain(|glyph| glyph.0 != DROPPED);
    glyphs
}

/// Turns `**bold**` into marks, and drops struck-out text and the backslashes of Markdown's escapes.
fn without_markdown(glyphs: &[Glyph]) -> Vec<Glyph> {
    let character = |at: usize| glyphs.get(at).map_or(' ', |glyph| glyph.0);
    let mut out = Vec::with_capacity(glyphs.len());
    let (mut at, mut bold, mut may_strike) = (0, false, true);
    while at < glyphs.len() {
        let before = character(at.wrapping_sub(1));
        let offset = glyphs[at].1;
        match (character(at), character(at + 1)) {
            ('*', '*') => {
                let is_power = !bold && (before.is_alphanumeric() || before == ')') && character(at + 2).is_numeric();
                bold ^= !is_power;
                out.push((if is_power { '^' } else { BOLD }, offset));
                at += 2;
            }
            ('~', '~') if may_strike => {
                let close = (at + 2..glyphs.len()).find(|&end| character(end) == '~' && character(end + 1) == '~');
                may_strike = close.is_some();
                at = close.unwrap_or(at) + 2;
            }
            ('\\', '\\') => {
                out.extend_from_slice(&glyphs[at..at + 2]);
                at += 2;
            }
            ('\\', escaped @ ('*' | '<' | '>' | '#' | '.' | '-' | '+')) => {
                out.push((escaped, offset));
                at += 2;
            }
            _ => {
                out.push(glyphs[at]);
                at += 1;
            }
        }
    }
    out
}
