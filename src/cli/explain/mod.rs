//! `fewest explain`: what a solver did, in a form that text and figure share.

mod dp;
mod searches;
mod svg;
mod text;
mod wording;

pub use dp::make_one;
pub use searches::{double_once, emoticon, hide_and_seek_2, hide_and_seek_4, plus_or_double};
pub use svg::svg;
pub use text::text;

use std::collections::BTreeMap;

/// A longer search keeps only its first and last layers.
const MAX_LAYERS: usize = 40;
const FIRST_LAYERS: usize = 16;
const LAST_LAYERS: usize = 10;

pub struct Explanation {
    title: String,
    /// How to read `rows`.
    legend: String,
    rows: Vec<Row>,
    /// A DP's table, which the text shows in place of `legend` and `rows`.
    table: Option<Vec<String>>,
    /// The start, then each move with the state after it. Empty if there is no route.
    route: Vec<String>,
    answer: String,
}

struct Row {
    name: String,
    nodes: Vec<Node>,
    /// Its nodes are words about skipped layers or a walk, not states.
    is_summary: bool,
}

impl Row {
    fn route_place(&self) -> Option<usize> {
        self.nodes.iter().position(|node| node.on_route)
    }
}

struct Node {
    label: String,
    /// Its discoverer's place in the row above.
    parent: usize,
    on_route: bool,
}

/// A sorted row for each layer, with the middle of a long search folded into one.
fn rows<S: Copy + Ord>(
    mut layers: Vec<Vec<S>>,
    parents: &BTreeMap<S, S>,
    route: &[S],
    label: impl Fn(S) -> String,
) -> Vec<Row> {
    layers.iter_mut().for_each(|layer| layer.sort());
    let row = |depth: usize| {
        let node = |state: &S| Node {
            label: label(*state),
            parent: parents
                .get(state)
                .map_or(0, |p| layers[depth - 1].partition_point(|s| s < p)),
            on_route: route.contains(state),
        };
        Row {
            name: depth.to_string(),
            nodes: layers[depth].iter().map(node).collect(),
            is_summary: false,
        }
    };
    let mut rows: Vec<Row> = (0..layers.len()).map(row).collect();
    if rows.len() > MAX_LAYERS {
        let folded = FIRST_LAYERS..rows.len() - LAST_LAYERS;
        let summary = Node {
            label: format!("… {} more layers", folded.len()),
            parent: rows[folded.start - 1].route_place().unwrap_or(0),
            on_route: !route.is_empty(),
        };
        rows[folded.end]
            .nodes
            .iter_mut()
            .for_each(|node| node.parent = 0);
        rows.splice(
            folded,
            [Row {
                name: "…".to_string(),
                nodes: vec![summary],
                is_summary: true,
            }],
        );
    }
    rows
}
