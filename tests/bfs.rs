//! `bfs` on its own, against a brute force.

use fewest::bfs::{self, Overflow, State};
use itertools::{iproduct, Itertools};
use std::fmt::Debug;

#[test]
fn the_textbook_layers() {
    let search = bfs::search(2, 9, |x| [x + 1, 2 * x], |_, _| false);
    let layers = search.layers().map(|l| l.iter().sorted().join(" "));
    assert_eq!(layers.collect_vec(), ["2", "3 4", "5 6 8", "7 9"]);
    assert_eq!(search.route(9), Some(vec![2, 4, 8, 9]));
}

/// A robot in the middle of `*o*` must visit both ends, so it has to cross its start again.
#[test]
fn a_state_of_a_cell_and_its_collected_items_may_revisit_the_cell() {
    let (items, last) = ([0b01, 0, 0b10], (0, 2));
    let moves = |(cell, collected): (_, u8)| {
        bfs::neighbors(cell, last).map(move |next| (next, collected | items[next.1]))
    };
    let search = bfs::search(((0, 1), 0), (last, 0b11), moves, |state, _| state.1 == 0b11);
    assert_eq!(search.goal().map(|goal| goal.1), Some(3));
}

#[derive(Debug)]
struct Graph {
    starts: Vec<usize>,
    free: Vec<Vec<usize>>,
    paid: Vec<Vec<usize>>,
    goals: Vec<usize>,
}

const NODES: usize = 12;

impl Graph {
    /// With loops, parallel moves, and repeated starts or none.
    fn random(random: &mut fastrand::Rng, most_free: usize) -> Self {
        let most_paid = random.usize(1..8);
        let mut some = |most| {
            (0..random.usize(..=most))
                .map(|_| random.usize(..NODES))
                .collect_vec()
        };
        Graph {
            starts: some(3),
            free: (0..NODES).map(|_| some(most_free)).collect(),
            paid: (0..NODES).map(|_| some(most_paid)).collect(),
            goals: some(2),
        }
    }

    /// Each node's distance, by relaxing every move until nothing can change.
    fn distances(&self) -> Vec<Option<usize>> {
        let mut best = (0..NODES)
            .map(|x| self.starts.contains(&x).then_some(0))
            .collect_vec();
        for (_, from, (cost, moves)) in
            iproduct!(0..NODES, 0..NODES, [(0, &self.free), (1, &self.paid)])
        {
            for &to in &moves[from] {
                best[to] = best[to]
                    .into_iter()
                    .chain(best[from].map(|d| d + cost))
                    .min();
            }
        }
        best
    }

    /// Follows every sequence of exactly `length` paid moves that ends on `to`.
    fn walks(&self, from: usize, to: usize, length: usize) -> u64 {
        let onward = |&next: &usize| self.walks(next, to, length - 1);
        match length {
            0 => u64::from(from == to),
            _ => self.paid[from].iter().map(onward).sum(),
        }
    }

    /// The least that a move between the two costs.
    fn cost(&self, from: usize, to: usize) -> usize {
        let cost = [&self.free, &self.paid]
            .iter()
            .position(|moves| moves[from].contains(&to));
        cost.expect("it is a move")
    }

    /// The lesson's loop, which must meet each node at most once.
    fn distances_by_queue<S: State>(
        &self,
        max: S,
        state: impl Fn(usize) -> S,
    ) -> Vec<Option<usize>> {
        let mut distances = vec![None; NODES];
        let mut queue = bfs::Queue::new(max);
        for &start in &self.starts {
            queue.push(state(start), 0);
        }
        while let Some((here, distance)) = queue.pop() {
            let node = (0..NODES).find(|&x| state(x) == here).unwrap();
            assert_eq!(distances[node].replace(distance), None);
            for &next in &self.paid[node] {
                queue.push(state(next), distance + 1);
            }
        }
        distances
    }

    /// Searches with `state(x)` standing for node x, and checks every answer.
    fn check<S: State + Debug>(&self, max: S, state: impl Fn(usize) -> S) {
        let node = |s| (0..NODES).find(|&x| state(x) == s).unwrap();
        let states = |nodes: &[usize]| nodes.iter().map(|&x| state(x)).collect_vec();
        let (free, paid) = (
            |s| states(&self.free[node(s)]),
            |s| states(&self.paid[node(s)]),
        );
        let stop = |s, _| self.goals.contains(&node(s));
        let has_free = !self.free.concat().is_empty();
        let search = match self.starts[..] {
            _ if has_free => bfs::search_01(states(&self.starts), max, free, paid, stop),
            [start] => bfs::search(state(start), max, paid, stop),
            _ => bfs::search_from(states(&self.starts), max, paid, stop),
        };

        let mut best = self.distances();
        if !has_free {
            assert_eq!(self.distances_by_queue(max, &state), best, "{self:?}");
        }
        let to_goal = self.goals.iter().filter_map(|&x| best[x]).min();
        best.iter_mut()
            .for_each(|d| *d = d.filter(|&d| d <= to_goal.unwrap_or(NODES)));
        let first_goal = search.layers().flatten().copied().find(|&s| stop(s, 0));
        assert_eq!(search.goal(), first_goal.zip(to_goal), "{self:?}");
        let layered = search
            .layers()
            .enumerate()
            .flat_map(|(d, layer)| layer.iter().map(move |&s| (node(s), d)));
        let reached = (0..NODES).filter_map(|x| Some((x, best[x]?))).collect_vec();
        assert_eq!(layered.sorted().collect_vec(), reached, "{self:?}");
        assert!(search.layers().all(|layer| !layer.is_empty()), "{self:?}");

        for (x, &distance) in best.iter().enumerate() {
            assert_eq!(search.distance(state(x)), distance, "{self:?}");
            let route = search
                .route(state(x))
                .map(|route| route.into_iter().map(node).collect_vec());
            let cost = |route: &Vec<usize>| route.windows(2).map(|w| self.cost(w[0], w[1])).sum();
            assert_eq!(route.as_ref().map(cost), distance, "{self:?}");
            assert!(route.is_none_or(|r| self.starts.contains(&r[0]) && r.ends_with(&[x])));
            if !has_free {
                let walks = |d| {
                    self.starts
                        .iter()
                        .unique()
                        .map(|&start| self.walks(start, x, d))
                        .sum()
                };
                assert_eq!(
                    search.ways(state(x), paid),
                    Ok(distance.map_or(0, walks)),
                    "{self:?}"
                );
            }
        }
        let moves = search
            .discoveries()
            .map(|(from, to)| (node(from), node(to)))
            .collect_vec();
        let discovered = reached
            .iter()
            .map(|pair| pair.0)
            .filter(|x| !self.starts.contains(x));
        assert!(
            moves.iter().map(|pair| pair.1).sorted().eq(discovered),
            "{self:?}"
        );
        for (from, to) in moves {
            assert_eq!(
                Some(best[from].unwrap() + self.cost(from, to)),
                best[to],
                "{self:?}"
            );
        }
    }
}

#[test]
fn random_graphs_in_every_kind_of_space() {
    check_random_graphs(90);
}

#[test]
#[ignore = "cargo long-test"]
fn long_random_graphs_in_every_kind_of_space() {
    check_random_graphs(1500);
}

fn check_random_graphs(count: usize) {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..count {
        let graph = Graph::random(&mut random, round % 3);
        graph.check(NODES - 1, |x| x);
        graph.check((3, 2), |x| (x / 3, x % 3));
        graph.check((2, 1, true), |x| {
            (x as i8 / 4, x as u16 / 2 % 2, x % 2 == 1)
        });
        graph.check((1, 0, 2, 1), |x| (x / 6, 0, x / 2 % 3, x % 2));
        graph.check([1; 4], |x| [x / 8, x / 4 % 2, x / 2 % 2, x % 2]);
        // Few of the possible states are reached; then too many are possible for a bit each;
        // then too many for a number each.
        graph.check(100_000, |x| x * 9000);
        graph.check(u64::MAX, |x| u64::MAX - x as u64 * (u64::MAX / 11));
        graph.check((u32::MAX, u32::MAX), |x| {
            (u32::MAX - x as u32 / 3, u32::MAX - x as u32 % 3)
        });
        graph.check((i64::MAX, i64::MAX), |x| {
            (x as i64 / 3 * 2, x as i64 % 3 * (i64::MAX / 2))
        });
        graph.check([255; 20], |x| std::array::from_fn(|i| u8::from(i == x + 3)));
    }
}

#[test]
fn a_state_out_of_bounds_is_never_reached() {
    let moves = |x: i64| [x - 1, i64::MIN, x + 1, i64::MAX];
    for max in [3, 63, 64, 1 << 40] {
        let search = bfs::search_from([0, max], max, moves, |_, distance| distance == 1);
        assert_eq!(
            format!("{search:?}"),
            format!("[[0, {max}], [1, {}]]", max - 1)
        );
        for outside in [-1, max + 1, i64::MIN] {
            assert_eq!(
                (search.distance(outside), search.route(outside)),
                (None, None)
            );
            assert_eq!(search.ways(outside, moves), Ok(0));
        }
    }
}

#[test]
fn neighbors_are_the_cells_one_step_away() {
    for last in iproduct!(0..4_usize, 0..4_usize) {
        let cells = iproduct!(0..=last.0, 0..=last.1);
        for (r, c) in cells.clone() {
            let near = cells
                .clone()
                .filter(|o| o.0.abs_diff(r) + o.1.abs_diff(c) == 1);
            assert!(bfs::neighbors((r, c), last).sorted().eq(near));
        }
    }
    let corner = (usize::MAX, usize::MAX);
    assert_eq!(bfs::neighbors(corner, corner).count(), 2);
}

/// A search that scanned for each answer would not finish.
#[test]
#[ignore = "cargo long-test"]
fn long_every_cell_of_a_large_grid_can_be_asked_about() {
    let last = (999, 999);
    let search = bfs::search(
        (0, 0),
        last,
        |cell| bfs::neighbors(cell, last),
        |_, _| false,
    );
    assert!(iproduct!(0..1000, 0..1000).all(|(r, c)| search.distance((r, c)) == Some(r + c)));
}

#[test]
fn a_search_fits_in_with_ordinary_rust() -> Result<(), Box<dyn std::error::Error>> {
    let (mut expanded, mut tested) = (0, 0);
    let moves = |x: u8| {
        expanded += 1;
        [x + 1, x + 1]
    };
    let search = bfs::search(0, 5, moves, |_, _| {
        tested += 1;
        false
    });
    assert_eq!((expanded, tested), (6, 6));
    let copy = search.clone();
    std::thread::scope(|scope| drop(scope.spawn(|| assert_eq!(search.distance(4), Some(4)))));
    assert_eq!(copy.ways(5, |x| [x + 1, x + 1])?, 32);
    Ok(())
}

#[test]
#[should_panic(expected = "free moves")]
fn ways_refuses_to_count_after_free_moves() {
    let search = bfs::search_01([1], 9, |x| [2 * x], |x| [x + 1], |_, _| false);
    let _ = search.ways(9, |x| [x + 1]);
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
