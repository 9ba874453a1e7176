//! Spells LaTeX mathematics in plain characters.

use super::plain::{BOLD, BOX_CLOSE, BOX_OPEN, Glyph, HIDDEN_CLOSE, HIDDEN_OPEN};

/// Deeper nesting is left unread.
const MOST_DEPTH: usize = 40;

/// How often the digits under a bar are written out, as in `0.\overline{3}`.
const RECURRENCES: usize = 12;
const LONGEST_PERIOD: usize = 19;

/// Each command and its plain spelling.
const SYMBOLS: &str = "le <=|leq <=|leqslant <=|leqq <=|ge >=|geq >=|geqslant >=|geqq >=|lt <|gt >|ne ≠|neq ≠|approx ≈|\
    simeq ≈|sim ≈|equiv =|cdot *|ast *|star *|circ *|times ×|div /|to ->|rightarrow ->|longrightarrow ->|mapsto ->|\
    Rightarrow =>|Longrightarrow =>|implies =>|iff =>|Leftrightarrow =>|therefore therefore|because because|in ∈|\
    notin ∉|emptyset ∅|varnothing ∅|cup ∪|cap ∩|infty ∞|oplus ⊕|pm ±|sqrt √|sum Σ|forall for|dots ...|ldots ...|\
    cdots ...|mid :|colon :|langle (|rangle )|lbrace {|rbrace }|lbrack [|rbrack ]|succ ≻|prec ≺|succeq ≻|preceq ≺|\
    land and|wedge and|lor or|vee or|bmod mod|pmod mod|checkmark ✓|setminus ∖|prime '";
const GREEK: &str = "alpha α|beta β|gamma γ|delta δ|epsilon ε|varepsilon ε|theta θ|lambda λ|mu μ|nu ν|pi π|Pi Π|rho ρ|\
    sigma σ|tau τ|phi φ|varphi φ|Phi φ|psi ψ|omega ω|ell l";
/// Commands that take no argument and print nothing.
const SILENT: &str = "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle textstyle limits \
    nolimits nonumber notag hline toprule midrule bottomrule top intercal bf it rm centering noindent";
const SPACES: &str = "quad qquad enspace hfill item";
/// Commands that only restyle their argument.
const TRANSPARENT: &str =
    "mathrm mathit mathsf mathtt mathcal mathscr mathbb operatorname underline hat bar tilde vec ensuremath";
/// Commands whose argument is words, set apart from the symbols around it.
const WORDS: &str = "text textrm textit textsf texttt textsc textnormal emph mbox";
/// Commands whose argument is struck out, or is no part of the text.
const DISCARDED: &str = "cancel xcancel bcancel sout color label tag hspace vspace phantom cline";

pub(super) fn to_plain(glyphs: &[Glyph]) -> Vec<Glyph> {
    let mut writer = Writer { out: Vec::with_capacity(glyphs.len()), offset: 0, depth: 0 };
    writer.convert(glyphs);
    writer.out
}

struct Writer {
    out: Vec<Glyph>,
    /// The place in the source of what is being converted.
    offset: usize,
    depth: usize,
}

impl Writer {
    fn put(&mut self, text: &str) {
        self.out.extend(text.chars().map(|character| (character, self.offset)));
    }

    fn wrap(&mut self, open: char, inner: &[Glyph], close: char) {
        self.out.push((open, self.offset));
        self.convert(inner);
        self.out.push((close, self.offset));
    }

    fn convert(&mut self, mut rest: &[Glyph]) {
        if self.depth == MOST_DEPTH {
            // No number is read beside a root sign.
            return self.put("√");
        }
        self.depth += 1;
        while let Some((&(character, offset), after)) = rest.split_first() {
            self.offset = offset;
            rest = after;
            match character {
                '\\' => self.command(&mut rest),
                '$' => {}
                '~' if rest.first().is_some_and(|next| next.0.is_ascii_digit()) && self.ends_with(' ') => self.put("≈"),
                '~' => self.put(" "),
                '{' if spells(rest, ",}") => {
                    self.put(".");
                    rest = &rest[2..];
                }
                '_' if spells(rest, "{") || spells(rest, "\\") => self.subscript(argument(&mut rest)),
                '^' => self.superscript(&mut rest),
                _ => self.out.push((character, offset)),
            }
        }
        self.depth -= 1;
    }

    fn ends_with(&self, character: char) -> bool {
        self.out.last().is_none_or(|last| last.0 == character)
    }

    /// Only letters and digits stay, so that `x_{1,2}` is one word.
    fn subscript(&mut self, lowered: &[Glyph]) {
        let start = self.out.len();
        self.put("_");
        self.convert(lowered);
        let subscript = self.out.split_off(start);
        self.out.extend(subscript.into_iter().filter(|glyph| glyph.0.is_alphanumeric() || glyph.0 == '_'));
    }

    /// Powers stay. Stars, transposes and tags such as `^{NE}` are decoration.
    fn superscript(&mut self, rest: &mut &[Glyph]) {
        if rest.first().is_none_or(|next| !matches!(next.0, '{' | '\\' | '*' | 'T' | 't')) {
            return self.put("^");
        }
        let raised = argument(rest);
        match text(raised).as_str() {
            "st" | "nd" | "rd" | "th" => self.convert(raised),
            "\\prime" => self.put("'"),
            power if power.contains(|c: char| c.is_ascii_digit()) => {
                self.put("^");
                self.wrap(HIDDEN_OPEN, raised, HIDDEN_CLOSE);
            }
            _ => {}
        }
    }

    fn command(&mut self, rest: &mut &[Glyph]) {
        let name = command_name(rest);
        let among = |list: &str| list.split(' ').any(|own| own == name);
        match name.as_str() {
            "\\" | "newline" | "par" => self.put("\n"),
            "," | ";" | ":" | " " | "\n" => self.put(" "),
            "!" | "$" | "(" | ")" | "[" | "]" | "" => {}
            "frac" | "dfrac" | "tfrac" | "cfrac" | "nicefrac" | "sfrac" => {
                self.fraction(argument(rest), argument(rest))
            }
            "boxed" | "fbox" | "framebox" => self.wrap(BOX_OPEN, argument(rest), BOX_CLOSE),
            "textbf" => self.wrap(BOLD, argument(rest), BOLD),
            "mathbf" | "boldsymbol" | "bm" => self.bold_mathematics(argument(rest)),
            "textcolor" | "colorbox" => {
                argument(rest);
                self.convert(argument(rest));
            }
            "overline" | "dot" => self.overline(argument(rest)),
            "left" | "right" if spells(rest, ".") => *rest = &rest[1..],
            "begin" => self.environment(rest),
            "end" => drop(argument(rest)),
            _ if among(SILENT) => {}
            _ if among(SPACES) => self.put("  "),
            _ if among(TRANSPARENT) => self.convert(argument(rest)),
            _ if among(WORDS) && self.ends_with('_') => self.convert(argument(rest)),
            _ if among(WORDS) => self.wrap(' ', argument(rest), ' '),
            _ if among(DISCARDED) => drop(argument(rest)),
            _ => self.symbol(&name),
        }
    }

    /// An unknown command is spelt as its name, which serves for `\max` and `\%`.
    fn symbol(&mut self, name: &str) {
        let spelling = |list: &'static str| list.split('|').find_map(|pair| pair.strip_prefix(name)?.strip_prefix(' '));
        match (spelling(GREEK), spelling(SYMBOLS)) {
            (Some(letter), _) => self.put(letter),
            (_, Some(symbol)) => self.put(&format!(" {symbol} ")),
            _ if name.len() > 1 => self.put(&format!(" {name}")),
            _ => self.put(name),
        }
    }

    /// Bold type stresses a result, as in `= \mathbf{3}`. On a letter, or on 0 or 1, it only marks a vector.
    fn bold_mathematics(&mut self, inner: &[Glyph]) {
        let (start, offset) = (self.out.len(), self.offset);
        let is_result = self.out.iter().rfind(|glyph| glyph.0 != ' ').is_some_and(|last| matches!(last.0, '=' | '≈'));
        self.convert(inner);
        let own = text(&self.out[start..]);
        if is_result && !own.contains(char::is_alphabetic) && !matches!(own.trim(), "0" | "1") {
            self.out.insert(start, (BOLD, offset));
            self.out.push((BOLD, self.offset));
        }
    }

    /// A bar over the last digits of a number makes them recur. Any other bar is decoration.
    fn overline(&mut self, inner: &[Glyph]) {
        let is_in_number = self.out.last().is_some_and(|last| last.0 == '.' || last.0.is_ascii_digit());
        let recurs = is_in_number && inner.len() <= LONGEST_PERIOD && is_whole(inner);
        for _ in 0..if recurs { RECURRENCES } else { 1 } {
            self.convert(inner);
        }
    }

    fn fraction(&mut self, top: &[Glyph], bottom: &[Glyph]) {
        self.out.push((HIDDEN_OPEN, self.offset));
        for (part, separator) in [(top, "/"), (bottom, "")] {
            if is_whole(part) {
                self.convert(part);
            } else {
                self.wrap(HIDDEN_OPEN, part, HIDDEN_CLOSE);
            }
            self.put(separator);
        }
        self.out.push((HIDDEN_CLOSE, self.offset));
    }

    fn environment(&mut self, rest: &mut &[Glyph]) {
        let name = text(argument(rest));
        if matches!(name.as_str(), "array" | "tabular" | "alignat" | "alignat*") {
            argument(rest);
        }
        let closing = format!("\\end{{{name}}}");
        let end = (0..rest.len()).find(|&at| spells(&rest[at..], &closing)).unwrap_or(rest.len());
        let body = &rest[..end];
        *rest = &rest[end..];
        let rows = cells(body);
        let layout = Layout::of(&name, &text(body), &rows);
        self.put(layout.open);
        for row in rows {
            self.put(layout.row_open);
            for (column, cell) in row.into_iter().enumerate() {
                self.put(if column > 0 { layout.between } else { "" });
                self.cell(cell, layout == MATRIX);
            }
            self.put(layout.row_close);
        }
        self.put(layout.close);
    }

    /// Writes a cell on one line. In a matrix, payoffs such as `3, 1` get brackets to keep them together.
    fn cell(&mut self, cell: &[Glyph], is_in_matrix: bool) {
        let start = self.out.len();
        let has = |character: char| cell.iter().any(|glyph| glyph.0 == character);
        if is_in_matrix && has(',') && !has('(') {
            self.wrap('(', cell, ')');
        } else {
            self.convert(cell);
        }
        self.out[start..].iter_mut().filter(|glyph| glyph.0 == '\n').for_each(|glyph| glyph.0 = ' ');
    }
}

/// The marks with which an environment's rows and cells are written out.
#[derive(PartialEq)]
struct Layout {
    open: &'static str,
    row_open: &'static str,
    between: &'static str,
    row_close: &'static str,
    close: &'static str,
}

const CASES: Layout = Layout { open: "{", row_open: "", between: " if ", row_close: ";", close: "}" };
const TABLE: Layout = Layout { open: "\n", row_open: "| ", between: " | ", row_close: " |\n", close: "" };
const LINES: Layout = Layout { open: "\n", row_open: "", between: " ", row_close: "\n", close: "" };
const VECTOR: Layout = Layout { open: "(", row_open: "", between: ", ", row_close: ", ", close: ")" };
const MATRIX: Layout = Layout { open: "[", row_open: "[", between: ", ", row_close: "], ", close: "]" };

impl Layout {
    fn of(environment: &str, source: &str, rows: &[Vec<&[Glyph]>]) -> Self {
        let without_left = source.replace("\\left", "");
        let has_relations = ["\\le", "\\ge", "<", ">", "="].iter().any(|sign| without_left.contains(sign));
        match environment {
            "cases" | "dcases" => CASES,
            _ if environment == "tabular" || source.contains("\\hline") => TABLE,
            _ if has_relations || !(environment.contains("matrix") || environment == "array") => LINES,
            _ if rows.len() == 1 || rows.iter().all(|row| row.len() == 1) => VECTOR,
            _ => MATRIX,
        }
    }
}

/// The rows and cells of an environment's body, without empty rows.
fn cells(body: &[Glyph]) -> Vec<Vec<&[Glyph]>> {
    let (mut rows, mut row, mut start, mut at, mut nested) = (Vec::new(), Vec::new(), 0, 0, 0);
    while at < body.len() {
        nested += i32::from(spells(&body[at..], "\\begin")) - i32::from(spells(&body[at..], "\\end"));
        let ends_row = spells(&body[at..], "\\\\");
        let width = if body[at].0 == '\\' { 2 } else { 1 };
        if nested == 0 && (ends_row || body[at].0 == '&') {
            row.push(&body[start..at]);
            start = at + width;
            if ends_row {
                rows.push(std::mem::take(&mut row));
            }
        }
        at += width;
    }
    row.push(&body[start..]);
    rows.push(row);
    rows.retain(|row| row.len() > 1 || !text(row[0]).replace("\\hline", "").trim().is_empty());
    rows
}

/// Takes the name after a backslash.
fn command_name(rest: &mut &[Glyph]) -> String {
    let letters = rest.iter().take_while(|glyph| glyph.0.is_ascii_alphabetic()).count();
    let (name, after) = rest.split_at(letters.max(1).min(rest.len()));
    *rest = after;
    text(name)
}

/// Takes one argument: a braced group, a command or a character.
fn argument<'a>(rest: &mut &'a [Glyph]) -> &'a [Glyph] {
    let all = &rest[rest.iter().take_while(|glyph| glyph.0 == ' ').count()..];
    let (inner, taken) = match all.first().map(|glyph| glyph.0) {
        None => (all, 0),
        Some('{') => {
            let end = closing_brace(all).unwrap_or(all.len());
            (&all[1..end], (end + 1).min(all.len()))
        }
        Some('\\') => {
            let mut after = &all[1..];
            command_name(&mut after);
            if text(&all[..all.len() - after.len()]).starts_with("\\text") && spells(after, "{") {
                argument(&mut after);
            }
            (&all[..all.len() - after.len()], all.len() - after.len())
        }
        Some(_) => (&all[..1], 1),
    };
    *rest = &all[taken..];
    inner
}

/// Where the group ends that the glyphs start with.
fn closing_brace(group: &[Glyph]) -> Option<usize> {
    let mut depth = 0;
    (0..group.len()).find(|&at| {
        if at == 0 || group[at - 1].0 != '\\' {
            depth += i32::from(group[at].0 == '{') - i32::from(group[at].0 == '}');
        }
        depth == 0
    })
}

pub(super) fn spells(glyphs: &[Glyph], start: &str) -> bool {
    let mut characters = glyphs.iter().map(|glyph| glyph.0);
    start.chars().all(|wanted| characters.next() == Some(wanted))
}

fn is_whole(glyphs: &[Glyph]) -> bool {
    glyphs.iter().all(|glyph| glyph.0.is_ascii_digit())
}

fn text(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.0).collect()
}
