//! `bfs` on its own, against a brute force.

use fewest::bfs::{self, Overflow};
use itertools::Itertools;

#[test]
fn the_textbook_layers() {
    let search = bfs::search(2, 9, |x| [x + 1, 2 * x], |_, _| false);
    let layers = search.layers().map(|l| l.iter().sorted().join(" "));
    assert_eq!(layers.collect_vec(), ["2", "3 4", "5 6 8", "7 9"]);
    assert_eq!(search.route(9), Some(vec![2, 4, 8, 9]));
}

/// (distance, ways) of each node, by following every move sequence that repeats no node.
fn follow(graph: &[Vec<usize>], path: &mut Vec<usize>, best: &mut [Option<(usize, u64)>]) {
    let (at, length) = (path[path.len() - 1], path.len() - 1);
    best[at] = match best[at] {
        Some((shortest, ways)) if shortest == length => Some((length, ways + 1)),
        Some((shortest, ways)) if shortest < length => Some((shortest, ways)),
        _ => Some((length, 1)),
    };
    for &next in &graph[at] {
        if !path.contains(&next) {
            path.push(next);
            follow(graph, path, best);
            path.pop();
        }
    }
}

#[test]
fn random_graphs_with_loops_and_parallel_moves() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let (rows, columns) = (random.usize(1..=4), random.usize(1..=3));
        let size = rows * columns;
        let graph = (0..size)
            .map(|_| {
                (0..random.usize(0..5))
                    .map(|_| random.usize(0..size))
                    .collect_vec()
            })
            .collect_vec();
        let start = random.usize(0..size);
        let mut best = vec![None; size];
        follow(&graph, &mut vec![start], &mut best);

        let moves = |x: usize| graph[x].clone();
        let single = bfs::search(start, size - 1, moves, |_, _| false);
        let split = |x| (x / columns, x % columns);
        let pair_moves = |(r, c): (usize, usize)| moves(r * columns + c).into_iter().map(split);
        let paired = bfs::search(split(start), split(size - 1), pair_moves, |_, _| false);

        for (x, best) in best.iter().enumerate() {
            let (distance, ways) = (best.map(|b| b.0), best.map_or(0, |b| b.1));
            assert_eq!(single.distance(x), distance, "{graph:?}");
            assert_eq!(paired.distance(split(x)), distance, "{graph:?}");
            assert_eq!(single.ways(x, moves), Ok(ways), "{graph:?}");
            assert_eq!(paired.ways(split(x), pair_moves), Ok(ways), "{graph:?}");
            assert_eq!(single.route(x).map(|route| route.len() - 1), distance);
            if let Some(route) = single.route(x) {
                assert_eq!((route[0], route[route.len() - 1]), (start, x));
                assert!(route.windows(2).all(|w| graph[w[0]].contains(&w[1])));
            }
        }
        let reached = best.iter().flatten().count();
        assert_eq!(single.layers().flatten().count(), reached);
        assert_eq!(single.discoveries().count(), reached - 1);
        for (from, to) in single.discoveries() {
            assert!(graph[from].contains(&to));
            assert_eq!(best[from].unwrap().0 + 1, best[to].unwrap().0);
        }
    }
}

#[test]
fn stops_at_the_end_of_a_layer() {
    let moves = |x: i32| [x - 1, x + 1];
    let layers = |search: bfs::Search<i32>| search.layers().map(<[_]>::to_vec).collect_vec();
    let by_goal = bfs::search(5, 99, moves, |x, _| x == 3);
    assert_eq!(layers(by_goal), [vec![5], vec![4, 6], vec![3, 7]]);
    let by_distance = bfs::search(5, 99, moves, |_, distance| distance == 0);
    assert_eq!(layers(by_distance), [vec![5]]);
}

#[test]
fn a_move_off_the_grid_does_not_wrap_to_another_row() {
    let search = bfs::search(
        (1, 1),
        (2, 2),
        |(r, c)| [(r, c - 1), (r, c + 1)],
        |_, _| false,
    );
    let reached = search.layers().flatten().copied().collect_vec();
    assert_eq!(reached, [(1, 1), (1, 0), (1, 2)]);
}

#[test]
fn overflow_is_reported_only_where_it_happens() {
    // Up from 0 each move is doubled; up from 100 none is.
    let moves = |x: u8| match x {
        0 => vec![1, 1, 100],
        1..=70 => vec![x + 1, x + 1],
        100.. => vec![x + 1],
        _ => vec![],
    };
    let search = bfs::search(0, 200, moves, |_, _| false);
    assert_eq!(search.ways(63, moves), Ok(1 << 63));
    assert_eq!(search.ways(64, moves), Err(Overflow));
    assert_eq!(search.ways(200, moves), Ok(1));
}

#[test]
#[should_panic(expected = "start is not within")]
fn a_start_out_of_bounds_panics() {
    bfs::search(10, 9, |x| [x], |_, _| false);
}
