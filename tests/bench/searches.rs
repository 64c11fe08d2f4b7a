//! `bfs` against a loop written by hand and against `pathfinding`, in one process.

use crate::by_hand;
use crate::race::{missed, race};
use fewest::bfs;
use std::fmt::Debug;
use std::hint::black_box;

// The benchmark calls their `solve`, and never their `main`.
#[allow(dead_code)]
#[path = "../programs/next"]
mod next {
    pub mod depths;
    pub mod knight;
    pub mod puzzle;
    pub mod teleport;
    pub mod tomatoes;
    pub mod wall;
}

const ROUNDS: usize = 51;

pub fn against_loops_by_hand() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut tomatoes = vec![vec![0; 1000]; 1000];
    for _ in 0..10 {
        tomatoes[random.usize(..1000)][random.usize(..1000)] = 1;
    }
    // With some walls, most cells are reached both before and after breaking one.
    let mut cell = |_| if random.u8(..10) == 0 { b'1' } else { b'0' };
    let mut walls: Vec<Vec<u8>> = (0..1000)
        .map(|_| (0..1000).map(&mut cell).collect())
        .collect();
    (walls[0][0], walls[999][999]) = (b'0', b'0');
    let mut square = || (random.i32(0..300), random.i32(0..300));
    let journeys: Vec<_> = (0..20).map(|_| (square(), square())).collect();
    let knights = |solve: fn(i32, (i32, i32), (i32, i32)) -> usize| {
        Vec::from_iter(journeys.iter().map(|&(a, b)| solve(black_box(300), a, b)))
    };
    let mut graph = vec![Vec::new(); 100_000];
    for _ in 0..200_000 {
        let (a, b) = (random.usize(..100_000), random.usize(..100_000));
        graph[a].push(b);
        graph[b].push(a);
    }
    let hardest_puzzle: [u8; 9] = [8, 6, 7, 2, 5, 4, 3, 0, 1];

    println!("problem                                 bfs   by hand  ratio (target 1.5×)");
    let ratios: [f64; 6] = [
        compare(
            "7576, 1000 × 1000, 10 starts",
            &tomatoes[..],
            next::tomatoes::solve,
            by_hand::tomatoes,
        ),
        compare(
            "2206, 1000 × 1000, 10% walls",
            &walls[..],
            next::wall::solve,
            by_hand::wall,
        ),
        compare(
            "7562, 300 × 300, 20 searches",
            (),
            |()| knights(next::knight::solve),
            |()| knights(by_hand::knight),
        ),
        compare(
            "13549, 0 → 91750",
            91_750,
            |k| next::teleport::solve(0, k),
            |k| by_hand::teleport(0, k),
        ),
        compare(
            "1525, 31 moves",
            hardest_puzzle,
            next::puzzle::solve,
            by_hand::puzzle,
        ),
        compare(
            "24446, 200,000 random edges",
            &graph[..],
            |graph| next::depths::solve(graph, 0),
            |graph| by_hand::depths(graph, 0),
        ),
    ];
    let mean: f64 = ratios.iter().product::<f64>().powf(1.0 / 6.0);
    println!(
        "geometric mean {mean:.2}× (target 1.1×){}",
        missed(mean > 1.1)
    );
    compare(
        "2206 again, with u16 parts",
        &walls[..],
        narrow_wall,
        by_hand::wall,
    );
}

/// Shows how much of 2206's time goes into keeping two million 24-byte states.
fn narrow_wall(grid: &[Vec<u8>]) -> Option<usize> {
    let last = (grid.len() - 1, grid[0].len() - 1);
    let moves = |(row, column, broken): (u16, u16, bool)| {
        bfs::neighbors((row.into(), column.into()), last).filter_map(move |(r, c)| {
            let wall = grid[r][c] == b'1';
            (!(wall && broken)).then_some((r as u16, c as u16, wall || broken))
        })
    };
    let max = (last.0 as u16, last.1 as u16, true);
    let at_exit = |(r, c, _), _| (r, c) == (max.0, max.1);
    let search = bfs::search((0, 0, false), max, moves, at_exit);
    search.goal().map(|(_, steps)| steps + 1)
}

fn compare<I: Copy, T: PartialEq + Debug>(
    name: &str,
    input: I,
    ours: impl Fn(I) -> T,
    theirs: impl Fn(I) -> T,
) -> f64 {
    assert_eq!(ours(input), theirs(input), "{name}");
    let (ours, theirs) = race(
        ROUNDS,
        || ours(black_box(input)),
        || theirs(black_box(input)),
    );
    let ratio: f64 = ours.div_duration_f64(theirs);
    println!(
        "{name:33} {ours:9.2?} {theirs:9.2?} {ratio:5.2}×{}",
        missed(ratio > 1.5)
    );
    ratio
}

pub fn against_pathfinding() {
    let (ours, theirs) = race(501, search_with_bfs, search_with_pathfinding);
    let ratio: f64 = theirs.div_duration_f64(ours);
    let missed: &str = missed(ratio < 4.0);
    println!("0 → 100000: bfs {ours:.2?}, pathfinding {theirs:.2?}: {ratio:.1}× faster (target 4×){missed}");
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
