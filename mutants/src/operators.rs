//! Finds the mutants of one file. The arguments of macros are not parsed, so they have none.

use std::collections::HashMap;
use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Lit, Stmt, UnOp};

use crate::mutant::{Change, Mutant};
use crate::scope;

/// Methods whose last argument is a closure that gives a condition.
const TAKE_CONDITION: &str =
    "all any filter find is_none_or is_ok_and is_some_and partition position retain skip_while take_while";
/// Methods whose call is skipped, where it is a whole statement.
const SKIPPED: &str = "dedup insert remove retain reverse sort sort_by sort_by_key sort_unstable swap truncate";
const SWAPPED_METHODS: &[[&str; 2]] = &[
    ["any", "all"],
    ["min", "max"],
    ["min_by", "max_by"],
    ["min_by_key", "max_by_key"],
    ["is_some_and", "is_none_or"],
];
const SWAPPED_CONSTANTS: &[[&str; 2]] = &[["Rational::ZERO", "Rational::ONE"], ["Followed::Yes", "Followed::No"]];

/// Adds the mutants of `source` to `found`, outermost first.
pub fn find(file: &str, source: &str, found: &mut Vec<Mutant>) -> syn::Result<()> {
    let mut finder = Finder { file, source, function: String::new(), forced: HashMap::new(), found };
    finder.visit_file(&syn::parse_file(source)?);
    Ok(())
}

struct Finder<'a> {
    file: &'a str,
    source: &'a str,
    /// Empty outside functions, where code must stay constant.
    function: String,
    /// The values to force on expressions that their parents show to be conditions.
    forced: HashMap<Range<usize>, &'static [bool]>,
    found: &'a mut Vec<Mutant>,
}

fn bytes(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

fn partner(pairs: &[[&'static str; 2]], name: &str) -> Option<&'static str> {
    pairs.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|own| *own == name)?]))
}

fn is_listed(list: &str, method: &syn::Ident) -> bool {
    list.split(' ').any(|name| method == name)
}

fn binds(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(chain) => binds(&chain.left) || binds(&chain.right),
        other => matches!(other, Expr::Let(_)),
    }
}

impl Finder<'_> {
    fn add(&mut self, node: &impl Spanned, label: &str, change: Change) {
        let code = self.source[bytes(node)].split_whitespace().collect::<Vec<_>>().join(" ");
        let mut name = format!("{}: `{code}` {label}", self.function);
        while self.found.iter().any(|other| other.file == self.file && other.name == name) {
            name.push('\'');
        }
        let (id, file, line) = (self.found.len(), self.file.into(), node.span().start().line);
        self.found.push(Mutant { id, file, line, name, bytes: bytes(node), change });
    }

    /// A mutant of `whole` with `code` in the place of `part`.
    fn swap(&mut self, whole: &Expr, part: &impl Spanned, code: &str) {
        let (outer, inner) = (bytes(whole), bytes(part));
        let changed = [&self.source[outer.start..inner.start], code, &self.source[inner.end..outer.end]].concat();
        self.add(whole, &format!("-> {code}"), Change::Replace(changed));
    }

    fn expect_condition(&mut self, expr: &Expr, values: &'static [bool]) {
        match expr {
            Expr::Paren(inner) => self.expect_condition(&inner.expr, values),
            Expr::Closure(closure) => self.expect_condition(&closure.body, values),
            Expr::Block(inner) => self.expect_result(&inner.block),
            _ => drop(self.forced.insert(bytes(expr), values)),
        }
    }

    fn expect_result(&mut self, block: &syn::Block) {
        if let Some(Stmt::Expr(result, None)) = block.stmts.last() {
            self.expect_condition(result, &[true, false]);
        }
    }

    /// Forcing a condition both ways is a finer test than negating it, as is dropping each side of `&&` or `||` than
    /// swapping the two. A value that a part's own mutant all but covers is not forced on the whole.
    fn force(&mut self, expr: &Expr) {
        let asked = self.forced.remove(&bytes(expr));
        let own: Option<&[bool]> = match expr {
            _ if binds(expr) => Some(&[]),
            Expr::Lit(syn::ExprLit { lit: Lit::Bool(literal), .. }) => {
                Some(if literal.value { &[false] } else { &[true] })
            }
            Expr::Unary(unary) if matches!(unary.op, UnOp::Not(_)) => Some(&[true, false]),
            Expr::Binary(binary) => match binary.op {
                BinOp::And(_) => Some(&[false]),
                BinOp::Or(_) => Some(&[true]),
                BinOp::Eq(_) | BinOp::Ne(_) | BinOp::Lt(_) | BinOp::Le(_) | BinOp::Gt(_) | BinOp::Ge(_) => {
                    Some(&[true, false])
                }
                _ => None,
            },
            _ => None,
        };
        for value in [true, false] {
            if own.or(asked).is_some() && [own, asked].iter().flatten().all(|values| values.contains(&value)) {
                self.add(expr, &format!("-> {value}"), Change::Force(value));
            }
        }
    }

    fn mutate_binary(&mut self, expr: &Expr, binary: &syn::ExprBinary) {
        let mut boundary = |method, other| {
            self.add(expr, &format!("-> {other}"), Change::Boundary { operator: bytes(&binary.op), method });
        };
        match binary.op {
            BinOp::Lt(_) => boundary("lt", "<="),
            BinOp::Le(_) => boundary("le", "<"),
            BinOp::Gt(_) => boundary("gt", ">="),
            BinOp::Ge(_) => boundary("ge", ">"),
            BinOp::Add(_) => self.swap(expr, &binary.op, "-"),
            BinOp::Sub(_) => self.swap(expr, &binary.op, "+"),
            BinOp::Mul(_) => self.swap(expr, &binary.op, "/"),
            BinOp::Div(_) => self.swap(expr, &binary.op, "*"),
            BinOp::And(_) | BinOp::Or(_) => {
                let neutral: &[bool] = if matches!(binary.op, BinOp::And(_)) { &[true] } else { &[false] };
                self.expect_condition(&binary.left, neutral);
                self.expect_condition(&binary.right, neutral);
            }
            _ => {}
        }
    }

    fn mutate(&mut self, expr: &Expr) {
        self.force(expr);
        match expr {
            Expr::Binary(binary) => self.mutate_binary(expr, binary),
            Expr::If(branch) if binds(&branch.cond) => self.add(&branch.cond, "-> false", Change::Mismatch),
            Expr::If(branch) => self.expect_condition(&branch.cond, &[true, false]),
            Expr::Match(choice) => {
                for (_, guard) in choice.arms.iter().filter_map(|arm| arm.guard.as_ref()) {
                    self.expect_condition(guard, &[true, false]);
                }
            }
            Expr::MethodCall(call) => {
                if let Some(other) = partner(SWAPPED_METHODS, &call.method.to_string()) {
                    self.swap(expr, &call.method, other);
                }
                match call.args.last() {
                    Some(closure @ Expr::Closure(_)) if is_listed(TAKE_CONDITION, &call.method) => {
                        self.expect_condition(closure, &[true, false]);
                    }
                    _ if is_listed("then then_some", &call.method) => {
                        self.expect_condition(&call.receiver, &[true, false]);
                    }
                    _ => {}
                }
            }
            Expr::Call(call) => match &self.source[bytes(&call.func)] {
                "Judgement::correct" => self.swap(expr, expr, "Judgement::wrong(String::new())"),
                "Judgement::wrong" => self.swap(expr, expr, "Judgement::correct()"),
                _ => {}
            },
            Expr::Path(_) => {
                if let Some(other) = partner(SWAPPED_CONSTANTS, &self.source[bytes(expr)]) {
                    self.swap(expr, expr, other);
                }
            }
            _ => {}
        }
    }

    fn enter(&mut self, signature: &syn::Signature, body: &syn::Block) {
        let (name, result) = (signature.ident.to_string(), &self.source[bytes(&signature.output)]);
        if signature.constness.is_none() && scope::has_function(&name, result) {
            if result == "-> bool" {
                self.expect_result(body);
            }
            let outer = std::mem::replace(&mut self.function, name);
            self.visit_block(body);
            self.function = outer;
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Fn(function) => self.enter(&function.sig, &function.block),
            syn::Item::Impl(_) | syn::Item::Trait(_) => visit::visit_item(self, item),
            _ => {}
        }
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.enter(&function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        if let Some(body) = &function.default {
            self.enter(&function.sig, body);
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        let is_skipped = match statement {
            Stmt::Expr(Expr::MethodCall(call), Some(_)) => is_listed(SKIPPED, &call.method),
            Stmt::Expr(Expr::Assign(_) | Expr::Binary(_), Some(_)) => true,
            _ => false,
        };
        if is_skipped {
            self.add(statement, "skipped", Change::Skip);
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            _ if self.function.is_empty() => {}
            Expr::MethodCall(call) if !scope::has_arguments_of(&call.method.to_string()) => {
                self.visit_expr(&call.receiver);
            }
            _ => {
                self.mutate(expr);
                visit::visit_expr(self, expr);
            }
        }
    }
}
