//! BOJ 24446 너비 우선 탐색 3. Prints each vertex's distance from a root, or -1.

use fewest::bfs;
use proconio::{fastout, input, marker::Usize1};

pub fn solve(graph: &[Vec<usize>], root: usize) -> Vec<i32> {
    let mut depths = vec![-1; graph.len()];
    let mut queue = bfs::Queue::new(graph.len() - 1);
    queue.push(root, 0);
    while let Some((vertex, depth)) = queue.pop() {
        depths[vertex] = depth as i32;
        for &next in &graph[vertex] {
            queue.push(next, depth + 1);
        }
    }
    depths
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
