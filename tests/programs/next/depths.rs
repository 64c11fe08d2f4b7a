//! BOJ 24446 너비 우선 탐색 3. Prints each vertex's distance from a root, or -1.

use fewest::bfs;
use proconio::{fastout, input, marker::Usize1};

pub fn solve(graph: &[Vec<usize>], root: usize) -> Vec<i32> {
    let moves = |vertex: usize| graph[vertex].iter().copied();
    let search = bfs::search(root, graph.len() - 1, moves, |_, _| false);
    let depth = |vertex| search.distance(vertex).map_or(-1, |d| d as i32);
    (0..graph.len()).map(depth).collect()
}

#[fastout]
fn main() {
    input! { n: usize, m: usize, root: Usize1, edges: [(Usize1, Usize1); m] }
    let mut graph = vec![Vec::new(); n];
    for (a, b) in edges {
        graph[a].push(b);
        graph[b].push(a);
    }
    for depth in solve(&graph, root) {
        println!("{depth}");
    }
}
