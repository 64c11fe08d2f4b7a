//! `fewest explain`: what a solver did, in a form that text and figure share.

mod rows;
mod svg;
mod text;
pub mod wording;

pub use rows::{Node, Routes, Row};
pub use svg::svg;
pub use text::{text, COLUMNS};

use fewest::bfs::{Search, State};

#[derive(Default)]
pub struct Explanation {
    pub title: String,
    /// How to read `rows`.
    pub legend: String,
    pub rows: Vec<Row>,
    pub shows_every_route: bool,
    /// A DP's table, which the text shows in place of `legend` and `rows`.
    pub table: Option<Vec<String>>,
    /// The start, then each move with the state after it. Empty if there is no route.
    pub route: Vec<String>,
    pub answer: String,
}

impl Explanation {
    /// A forward search, whose rows highlight the route to its goal.
    pub fn of_search<S: State, M: IntoIterator<Item = (&'static str, S)>>(
        title: String,
        search: &Search<S>,
        named_moves: impl Fn(S) -> M,
        label: impl Fn(S) -> String,
    ) -> Self {
        let rows = |route: &[S]| Row::of_search(search, &Routes::one(route), &label);
        Explanation::with_rows(title, search, named_moves, &label, rows)
    }

    /// The same, with other rows. `rows` is given the route.
    pub fn with_rows<S: State, M: IntoIterator<Item = (&'static str, S)>>(
        title: String,
        search: &Search<S>,
        named_moves: impl Fn(S) -> M,
        label: impl Fn(S) -> String,
        rows: impl FnOnce(&[S]) -> Vec<Row>,
    ) -> Self {
        let (route, answer) = match search.goal() {
            Some((goal, distance)) => (search.route(goal), distance.to_string()),
            None => (None, "-1 (no row holds the target)".to_string()),
        };
        let route: Vec<S> = route.unwrap_or_default();
        Explanation {
            title,
            legend: "Row d holds the states that d moves reach first.".to_string(),
            rows: rows(&route),
            route: wording::steps(&route, named_moves, label),
            answer,
            ..Explanation::default()
        }
    }
}
