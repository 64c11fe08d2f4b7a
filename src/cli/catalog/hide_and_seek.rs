//! What the two hide-and-seek problems share.

use crate::cli::explain::wording::{steps, thousands};
use crate::cli::explain::{Explanation, Node, Routes, Row};
use fewest::bfs::{self, Search};
use fewest::problems::hide_and_seek::INPUT;
use fewest::problems::hide_and_seek_4;

/// The most ways (68), a route of doublings, and long walks upward. The longest walk is an edge.
pub fn hard_inputs() -> Vec<Vec<i128>> {
    let pairs = [
        [1, 91750],
        [0, 91750],
        [0, 65536],
        [37500, 99999],
        [75000, 100_000],
    ];
    pairs.map(Vec::from).into()
}

pub fn named_moves(x: i32) -> [(&'static str, i32); 3] {
    [("−1", x - 1), ("+1", x + 1), ("×2", 2 * x)]
}

pub fn moves(x: i32) -> [i32; 3] {
    named_moves(x).map(|(_, next)| next)
}

/// The layers that the textbook method goes through.
pub fn search_forward(n: i32, k: i32) -> Search<i32> {
    bfs::search(n, *INPUT[0].1.end(), moves, |x, _| x == k)
}

/// Shows the shortcut's `search`, then the walks to its `nearest` positions.
pub fn explain_backward(
    title: String,
    [n, k]: [i32; 2],
    (search, nearest): &(Search<i32>, Vec<i32>),
    highlighted: &Routes<i32>,
    label: impl Fn(i32) -> String,
) -> Explanation {
    let (time, route) = hide_and_seek_4::solve(n, k);
    let route: Vec<i32> = route.collect();
    let (_, depth) = search.goal().expect("it stops at N or at its last layer");
    let mut rows: Vec<Row> = Row::of_search(search, highlighted, label);
    let mut legend: String = format!(
        "The search runs backward from {k}, undoing +1, −1 and ×2. \
         Row d holds the positions whose fastest route to {k} takes d moves."
    );
    if time > depth {
        legend += &format!(
            " It stops at row {depth}: before its last {depth} moves, \
             a fastest route walks straight."
        );
        let last_layer: &[i32] = search.layers().last().unwrap_or_default();
        let walk = |&end: &i32| {
            let step: &str = if end > n { "+1" } else { "−1" };
            let parent: usize = last_layer.iter().filter(|&&x| x < end).count();
            Node {
                label: format!("from {n} to {end}: {step} × {}", thousands(time - depth)),
                parent,
                route_parents: highlighted.passes(end).then(|| vec![parent]),
            }
        };
        rows.push(Row::summary("walk", nearest.iter().map(walk).collect()));
    }
    Explanation {
        title,
        legend,
        rows,
        route: steps(&route, named_moves, |x| x.to_string()),
        answer: time.to_string(),
        ..Explanation::default()
    }
}
