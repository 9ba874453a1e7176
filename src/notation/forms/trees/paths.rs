//! The moves that are played in a tree, in order.

use super::PLAYED;
use super::moves::Move;
use crate::notation::discourse::{Mention, PARTLY_READ, Read, Reader};
use crate::notation::forms::findings::Findings;
use crate::notation::forms::scan::has_word;
use crate::notation::names::only;
use crate::notation::text::{Phrases, Span};

/// With one of these, a sentence weighs moves or gives a whole plan.
const NOT_TELLING: &str = "vs|>|<|would|prefer*|compar*|spe|spne";
const OUT_OF_TURN: &str = "after|once|when|following|in reply|in response|from|than|latter|former";
const ROOT: usize = 0;

type Path = Vec<String>;

impl Reader<'_> {
    pub fn paths(&self) -> Read<Vec<Path>> {
        let mut found = Findings::new();
        for sentence in self.sentences() {
            found.members.extend(self.paths_in(sentence)?);
        }
        let is_list = found.has_neighbours(|one, next| self.in_one_sentence(one.span.start, next.span.start));
        if self.subject.all || is_list || found.members.is_empty() {
            return self.several(found.listing(&self.cues, ""));
        }
        let has_others = found.members.len() > 1;
        let chosen = self.single_mention(found.members)?;
        // A path that stops short may go on in other words.
        if self.stops_short(&chosen.item) && (has_others || has_word(self.sentence_after(&chosen.span))) {
            return Err(PARTLY_READ);
        }
        Ok(vec![chosen.item])
    }

    fn paths_in(&self, sentence: Span) -> Read<Vec<Mention<Path>>> {
        let own = &self.tokens[sentence.clone()];
        let is_announced = own.has(&self.cues) || own.has(PLAYED);
        let opens_answer = !self.context.shared && sentence == self.text.sentences[0].span && !own.has(NOT_TELLING);
        let moves = self.moves_in(sentence.clone());
        let paths = self.followed(&if is_announced { self.after_cue(moves, sentence) } else { moves })?;
        // Moves that make no path may have been compared, or told in another order than they are played.
        let is_offered = is_announced || opens_answer;
        if is_offered && own.has(OUT_OF_TURN) && paths.iter().any(|(path, _)| !self.is_playable(path)) {
            return Err(PARTLY_READ);
        }
        Ok(paths.into_iter().map(|(path, span)| Mention::new(path, span, is_offered)).collect())
    }

    /// Follows moves down the tree. One that is not on offer is kept as named, for the judge to point out.
    fn followed(&self, moves: &[Move]) -> Read<Vec<(Path, Span)>> {
        let (mut node, mut paths) = (None, Vec::<(Path, Span)>::new());
        for own in moves {
            if paths.last().is_none_or(|(_, last)| node.is_none() && self.starts_another_path(own, last)) {
                node = Some(ROOT);
                paths.push((Vec::new(), own.span.clone()));
            }
            let edge = node.and_then(|node| self.edge_for(own, node));
            let name = edge.map(|(name, _)| name.as_str()).or_else(|| only(own.spellings.iter().copied()));
            node = edge.and_then(|(_, next)| *next);
            if let Some((path, span)) = paths.last_mut() {
                path.push(name.ok_or(PARTLY_READ)?.to_string());
                span.end = own.span.end;
            }
        }
        Ok(paths)
    }

    fn starts_another_path(&self, own: &Move, last: &Span) -> bool {
        self.edge_for(own, ROOT).is_some() && (self.subject.all || self.gap(last, &own.span).has(";|or|(|and"))
    }

    fn edge_for(&self, own: &Move, node: usize) -> Option<&(String, Option<usize>)> {
        only(self.shape.nodes.get(node)?.moves.iter().filter(|(name, _)| own.spellings.contains(&name.as_str())))
    }

    fn is_playable(&self, path: &Path) -> bool {
        let step =
            |node: Option<usize>, name| Some(self.shape.nodes.get(node?)?.moves.iter().find(|(own, _)| own == name)?.1);
        path.iter().try_fold(Some(ROOT), step).is_some()
    }

    /// Whether a path ends at a node where there is still a move to make.
    fn stops_short(&self, path: &Path) -> bool {
        let step = |node: usize, name| self.shape.nodes.get(node)?.moves.iter().find(|(own, _)| own == name)?.1;
        path.iter().try_fold(ROOT, step).is_some()
    }
}
