//! A search's layers as rows of labelled nodes, with the routes to highlight.

use fewest::bfs::{Search, State};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::iter::repeat_n;

/// A longer search keeps only its first and last layers.
const MAX_LAYERS: usize = 40;
const FIRST_LAYERS: usize = 16;
const LAST_LAYERS: usize = 10;

pub struct Row {
    pub(super) name: String,
    pub(super) nodes: Vec<Node>,
    /// Its nodes are words about skipped layers or a walk, not states.
    pub(super) is_summary: bool,
}

pub struct Node {
    pub label: String,
    /// Its discoverer's place in the row above.
    pub parent: usize,
    /// If it is on a highlighted route, a place in the row above for each such move to it.
    pub route_parents: Option<Vec<usize>>,
}

/// Each state on some routes, with a state of the layer before for each of their moves to it.
pub struct Routes<S>(BTreeMap<S, Vec<S>>);

impl<S: State> Routes<S> {
    /// `route` goes from the first layer down.
    pub fn one(route: &[S]) -> Self {
        let before = |i: usize| route[i.saturating_sub(1)..i].to_vec();
        Routes((0..route.len()).map(|i| (route[i], before(i))).collect())
    }

    /// Every shortest route to `ends`, which are on the last layer.
    pub fn every(search: &Search<S>, ends: &[S], moves_between: impl Fn(S, S) -> usize) -> Self {
        let mut routes: BTreeMap<S, Vec<S>> = BTreeMap::new();
        let mut later: Vec<S> = ends.to_vec();
        for layer in search.layers().collect_vec().into_iter().rev().skip(1) {
            for &state in &later {
                let moves = |&above: &S| repeat_n(above, moves_between(above, state));
                routes.insert(state, layer.iter().flat_map(moves).collect());
            }
            let earlier = later.iter().flat_map(|state| &routes[state]);
            later = earlier.copied().sorted().dedup().collect();
        }
        routes.extend(later.into_iter().map(|start| (start, Vec::new())));
        Routes(routes)
    }

    pub fn passes(&self, state: S) -> bool {
        self.0.contains_key(&state)
    }
}

impl Row {
    pub fn summary(name: &str, nodes: Vec<Node>) -> Row {
        Row {
            name: name.to_string(),
            nodes,
            is_summary: true,
        }
    }

    pub fn of_search<S: State>(
        search: &Search<S>,
        routes: &Routes<S>,
        label: impl Fn(S) -> String,
    ) -> Vec<Row> {
        let layers: Vec<Vec<S>> = search.layers().map(<[S]>::to_vec).collect();
        let parents = search.discoveries().map(|(from, to)| (to, from)).collect();
        Row::of_layers(layers, &parents, routes, label)
    }

    /// A sorted row for each layer, with the middle of a long search folded into one.
    pub fn of_layers<S: State>(
        mut layers: Vec<Vec<S>>,
        parents: &BTreeMap<S, S>,
        routes: &Routes<S>,
        label: impl Fn(S) -> String,
    ) -> Vec<Row> {
        layers.iter_mut().for_each(|layer| layer.sort());
        let row = |depth: usize| {
            let place = |above: &S| layers[depth - 1].partition_point(|state| state < above);
            let node = |state: &S| Node {
                label: label(*state),
                parent: parents.get(state).map_or(0, place),
                route_parents: routes.0.get(state).map(|s| s.iter().map(place).collect()),
            };
            Row {
                name: depth.to_string(),
                nodes: layers[depth].iter().map(node).collect(),
                is_summary: false,
            }
        };
        if layers.len() <= MAX_LAYERS {
            return (0..layers.len()).map(row).collect();
        }
        let folded = FIRST_LAYERS..layers.len() - LAST_LAYERS;
        let mut rows: Vec<Row> = (0..folded.start)
            .chain(folded.end..layers.len())
            .map(row)
            .collect();
        for node in &mut rows[FIRST_LAYERS].nodes {
            node.parent = 0;
            node.route_parents = node.route_parents.as_ref().map(|_| vec![0]);
        }
        let entrances: Vec<usize> = rows[FIRST_LAYERS - 1].route_places().collect();
        let summary = Node {
            label: format!("… {} more layers", folded.len()),
            parent: entrances.first().copied().unwrap_or(0),
            route_parents: Some(entrances).filter(|places| !places.is_empty()),
        };
        rows.insert(FIRST_LAYERS, Row::summary("…", vec![summary]));
        rows
    }

    pub(super) fn route_places(&self) -> impl Iterator<Item = usize> + '_ {
        let nodes = self.nodes.iter();
        nodes.positions(|node| node.route_parents.is_some())
    }
}
