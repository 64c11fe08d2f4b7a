//! The programs that use `bfs::Queue` against loops written by hand, in time and in memory.

use crate::by_hand;
use crate::process::{peak_kib, READINGS};
use crate::race::{missed, race};
use fastrand::Rng;
use fewest::bfs;
use std::fmt::Debug;
use std::hint::black_box;
use std::rc::Rc;

// The benchmark calls their `solve`, and never their `main`.
#[allow(dead_code)]
#[path = "../programs/next"]
mod next {
    pub mod depths;
    pub mod fire;
    pub mod knight;
    pub mod pictures;
    pub mod puzzle;
    pub mod tomatoes;
    pub mod walls;
}

/// With this variable set, the benchmark runs one rival once, so that its memory can be read.
pub const ALONE: &str = "FEWEST_BENCH_ALONE";
const ROUNDS: usize = 31;
const TARGET: f64 = 1.5;
const MEAN_TARGET: f64 = 1.25;

/// `Queue`, then the loop by hand, on one input. Each gives its answer.
type Rivals = [Box<dyn Fn() -> Box<dyn Debug>>; 2];
type Case = (&'static str, fn(&mut Rng) -> Rivals);

const CASES: [Case; 7] = [
    ("7576, 1000 × 1000, 10 starts", tomatoes),
    ("14442, 1000 × 1000, 10% walls", walls),
    ("1926, 1000 × 1000, half painted", pictures),
    ("4179, 1000 × 1000, 10% walls", fire),
    ("7562, 300 × 300, 20 searches", knights),
    ("1525, 31 moves", puzzle),
    ("24446, 200,000 random edges", depths),
];

const FOUR_PARTS: Case = ("16933, 1000 × 1000, 10% walls", day_and_night);

/// Other shapes of work, each with its rounds and its target. The open grid has ten times the states
/// of 14442, all of them reached, and a run takes seconds.
const OTHERS: [(Case, usize, f64); 5] = [
    (FOUR_PARTS, 5, 2.0),
    (("open grid, 3163 × 3163 × 11", open_grid), 1, 2.0),
    (
        ("1,600 searches of 2,500 states", |random| {
            rooms(random, 2000, 50, 1600)
        }),
        11,
        2.0,
    ),
    (
        ("300 searches of 14,400 states", |random| {
            rooms(random, 2400, 120, 300)
        }),
        11,
        2.0,
    ),
    (
        ("200,000 searches of 9 states", |random| {
            rooms(random, 1500, 3, 200_000)
        }),
        11,
        4.0,
    ),
];

/// A debug build is what a learner runs. The other shapes of work would take minutes in it.
pub fn unoptimised() {
    println!(
        "unoptimised                           Queue   by hand  ratio (target 2.5×, the last 3.5×)"
    );
    for case in CASES {
        compare(case, 3, 2.5);
    }
    compare(FOUR_PARTS, 1, 3.5);
}

pub fn against_loops_by_hand() {
    println!("problem                               Queue   by hand  ratio (target {TARGET}×)  peak memory");
    let ratios: [f64; CASES.len()] = CASES.map(|case| compare(case, ROUNDS, TARGET));
    let product: f64 = ratios.iter().product();
    let mean: f64 = product.powf(1.0 / CASES.len() as f64);
    let missed: &str = missed(mean > MEAN_TARGET);
    println!("geometric mean {mean:.2}× (target {MEAN_TARGET}×){missed}");
    let targets: [f64; OTHERS.len()] = OTHERS.map(|(_, _, target)| target);
    println!("other shapes of work (targets {targets:?})");
    for (case, rounds, target) in OTHERS {
        compare(case, rounds, target);
    }
}

fn compare((name, prepare): Case, rounds: usize, target: f64) -> f64 {
    let [ours, theirs]: Rivals = prepare(&mut Rng::with_seed(1));
    assert_eq!(format!("{:?}", ours()), format!("{:?}", theirs()), "{name}");
    let (ours, theirs) = race(rounds, ours, theirs);
    let ratio: f64 = ours.div_duration_f64(theirs);
    let missed: &str = missed(ratio > target);
    print!("{name:33} {ours:9.2?} {theirs:9.2?} {ratio:5.2}×{missed:15} ");
    let peak = |rival: usize| peak_mb(name, rival, rounds.min(READINGS));
    // A debug build takes the same memory, and reading it would double the wait.
    match (!cfg!(debug_assertions)).then(|| (peak(0), peak(1))) {
        Some((Some(ours), Some(theirs))) => println!("{ours:4.1} MB against {theirs:4.1}"),
        Some(_) => println!("needs GNU time"),
        None => println!(),
    }
    ratio
}

/// Of a whole process that also holds the input, as a judge counts it.
fn peak_mb(name: &str, rival: usize, readings: usize) -> Option<f64> {
    let this_program = std::env::current_exe().ok()?;
    let entrant: String = format!("{rival} {name}");
    let kib: i64 = peak_kib(&this_program, &[(ALONE, &entrant)], "", readings)?;
    Some(kib as f64 / 1024.0)
}

/// `entrant` is a rival's index, then a case's name.
pub fn run_alone(entrant: &str) {
    let (rival, name) = entrant.split_once(' ').unwrap();
    let (_, prepare) = CASES
        .iter()
        .chain(OTHERS.iter().map(|(case, ..)| case))
        .find(|case| case.0 == name)
        .unwrap();
    let rivals: Rivals = prepare(&mut Rng::with_seed(1));
    black_box(rivals[rival.parse::<usize>().unwrap()]());
}

fn rivals<I: 'static, T: Debug + 'static>(input: I, solvers: [fn(&I) -> T; 2]) -> Rivals {
    let input: Rc<I> = Rc::new(input);
    solvers.map(|solve| -> Box<dyn Fn() -> Box<dyn Debug>> {
        let input: Rc<I> = input.clone();
        Box::new(move || Box::new(solve(black_box(&input))))
    })
}

/// A 1000 × 1000 grid in which one cell in `rarity` is `rare`.
fn grid(random: &mut Rng, common: u8, rare: u8, rarity: u8) -> Vec<Vec<u8>> {
    let mut cell = |_| {
        if random.u8(..rarity) == 0 {
            rare
        } else {
            common
        }
    };
    let row = |_| (0..1000).map(&mut cell).collect();
    (0..1000).map(row).collect()
}

fn tomatoes(random: &mut Rng) -> Rivals {
    let mut grid: Vec<Vec<i8>> = vec![vec![0; 1000]; 1000];
    for _ in 0..10 {
        grid[random.usize(..1000)][random.usize(..1000)] = 1;
    }
    rivals(
        grid,
        [
            |grid| next::tomatoes::solve(grid),
            |grid| by_hand::tomatoes(grid),
        ],
    )
}

/// With some walls, most cells are reached with each number of them broken.
fn walled_grid(random: &mut Rng) -> Vec<Vec<u8>> {
    let mut grid: Vec<Vec<u8>> = grid(random, b'0', b'1', 10);
    (grid[0][0], grid[999][999]) = (b'0', b'0');
    grid
}

fn walls(random: &mut Rng) -> Rivals {
    rivals(
        (walled_grid(random), 10),
        [
            |(grid, most)| next::walls::solve(grid, *most),
            |(grid, most)| by_hand::walls(grid, *most),
        ],
    )
}

/// As `walls`, but one can be broken only by day, and each move or wait turns day to night.
fn day_and_night(random: &mut Rng) -> Rivals {
    fn with_queue((grid, most_broken): &(Vec<Vec<u8>>, usize)) -> Option<usize> {
        let last = (grid.len() - 1, grid[0].len() - 1);
        let mut queue = bfs::Queue::new((last, *most_broken, true));
        queue.push(((0, 0), 0, false), 1);
        while let Some(((cell, broken, is_night), cells)) = queue.pop() {
            if cell == last {
                return Some(cells);
            }
            queue.push((cell, broken, !is_night), cells + 1);
            for (r, c) in bfs::neighbors(cell, last) {
                let is_wall: bool = grid[r][c] == b'1';
                if !(is_wall && is_night) {
                    queue.push(
                        ((r, c), broken + usize::from(is_wall), !is_night),
                        cells + 1,
                    );
                }
            }
        }
        None
    }
    rivals(
        (walled_grid(random), 10),
        [with_queue, |(grid, most)| {
            by_hand::day_and_night(grid, *most)
        }],
    )
}

/// Counts the states, where a move is a step or breaks a wall on the spot.
fn open_grid(_: &mut Rng) -> Rivals {
    fn with_queue(&(size, most_broken): &(usize, usize)) -> usize {
        let last = (size - 1, size - 1);
        let mut queue = bfs::Queue::new((last.0, last.1, most_broken));
        queue.push((0, 0, 0), 0);
        let mut states: usize = 0;
        while let Some(((row, column, broken), steps)) = queue.pop() {
            states += 1;
            for (r, c) in bfs::neighbors((row, column), last) {
                queue.push((r, c, broken), steps + 1);
            }
            queue.push((row, column, broken + 1), steps + 1);
        }
        states
    }
    rivals(
        (3163, 10),
        [with_queue, |&(size, most)| by_hand::open_grid(size, most)],
    )
}

/// A board of square rooms, `side` cells wide and coloured as a chessboard. Each search has a `Queue`
/// of its own over the whole board, and adds up the distances from a random cell within its room.
fn rooms(random: &mut Rng, size: usize, side: usize, searches: usize) -> Rivals {
    fn with_queues((board, starts): &(Vec<Vec<u8>>, Vec<(usize, usize)>)) -> usize {
        let last = (board.len() - 1, board.len() - 1);
        let mut total: usize = 0;
        for &start in starts {
            let colour: u8 = board[start.0][start.1];
            let mut queue = bfs::Queue::new(last);
            queue.push(start, 0);
            while let Some((cell, distance)) = queue.pop() {
                total += distance;
                for (r, c) in bfs::neighbors(cell, last) {
                    if board[r][c] == colour {
                        queue.push((r, c), distance + 1);
                    }
                }
            }
        }
        total
    }
    let row = |r: usize| (0..size).map(move |c| ((r / side + c / side) % 2) as u8);
    let board = (0..size).map(|r| row(r).collect()).collect();
    let start = |_| (random.usize(..size), random.usize(..size));
    rivals(
        (board, (0..searches).map(start).collect()),
        [with_queues, |(board, starts)| by_hand::rooms(board, starts)],
    )
}

fn pictures(random: &mut Rng) -> Rivals {
    rivals(
        grid(random, 0, 1, 2),
        [
            |grid| next::pictures::solve(grid),
            |grid| by_hand::pictures(grid),
        ],
    )
}

fn fire(random: &mut Rng) -> Rivals {
    let mut grid: Vec<Vec<u8>> = grid(random, b'.', b'#', 10);
    (grid[5][5], grid[500][500]) = (b'F', b'J');
    rivals(
        grid,
        [|grid| next::fire::solve(grid), |grid| by_hand::fire(grid)],
    )
}

fn knights(random: &mut Rng) -> Rivals {
    type Square = (i32, i32);
    fn each(journeys: &[(Square, Square)], solve: fn(i32, Square, Square) -> usize) -> Vec<usize> {
        let moves = |&(from, to): &(Square, Square)| solve(black_box(300), from, to);
        journeys.iter().map(moves).collect()
    }
    let mut square = || (random.i32(0..300), random.i32(0..300));
    let journeys: Vec<(Square, Square)> = (0..20).map(|_| (square(), square())).collect();
    rivals(
        journeys,
        [
            |all| each(all, next::knight::solve),
            |all| each(all, by_hand::knight),
        ],
    )
}

fn puzzle(_: &mut Rng) -> Rivals {
    let hardest: [u8; 9] = [8, 6, 7, 2, 5, 4, 3, 0, 1];
    rivals(
        hardest,
        [
            |&tiles| next::puzzle::solve(tiles),
            |&tiles| by_hand::puzzle(tiles),
        ],
    )
}

fn depths(random: &mut Rng) -> Rivals {
    let mut graph: Vec<Vec<usize>> = vec![Vec::new(); 100_000];
    for _ in 0..200_000 {
        let (a, b) = (random.usize(..100_000), random.usize(..100_000));
        graph[a].push(b);
        graph[b].push(a);
    }
    rivals(
        graph,
        [
            |graph| next::depths::solve(graph, 0),
            |graph| by_hand::depths(graph, 0),
        ],
    )
}
