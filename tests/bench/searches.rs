//! `search` against `pathfinding` on one dense case, in one process.

use crate::race::race;
use fewest::bfs;
use std::hint::black_box;

pub fn against_pathfinding() {
    let (ours, theirs) = race(501, search_with_bfs, search_with_pathfinding);
    let ratio: f64 = theirs.div_duration_f64(ours);
    println!("0 → 100000: search {ours:.2?}, pathfinding {theirs:.2?}: {ratio:.1}× as fast");
}

fn moves(x: i32) -> [i32; 3] {
    [x - 1, x + 1, 2 * x]
}

fn search_with_bfs() {
    let goal: i32 = black_box(100_000);
    let route = bfs::search(0, goal, moves, |x, _| x == goal).route(goal);
    assert_eq!(route.unwrap().len(), 23);
}

fn search_with_pathfinding() {
    let goal: i32 = black_box(100_000);
    let successors = |&x: &i32| moves(x).into_iter().filter(|y| (0..=goal).contains(y));
    let route = pathfinding::prelude::bfs(&0, successors, |&x| x == goal);
    assert_eq!(route.unwrap().len(), 23);
}
