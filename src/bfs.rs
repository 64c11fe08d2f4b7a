//! Breadth-first search. Layer d holds the states that d moves reach and fewer do not.
//!
//! # Example
//!
//! A maze. A state is (row, column), and the search drops the moves that leave the grid.
//!
//! ```
//! use fewest::bfs;
//!
//! let maze = [b"...#", b".#..", b"...."];
//! let (start, exit) = ((0, 0), (2, 3));
//! let max = (2, 3); // the last row and the last column
//!
//! let moves = |(row, column): (i32, i32)| {
//!     let mut steps = vec![(row - 1, column), (row + 1, column)];
//!     steps.extend([(row, column - 1), (row, column + 1)]);
//!     steps.retain(|&(row, column)| {
//!         let cell = maze.get(row as usize).and_then(|line| line.get(column as usize));
//!         cell != Some(&b'#')
//!     });
//!     steps
//! };
//! let search = bfs::search(start, max, moves, |cell, _distance| cell == exit);
//!
//! assert_eq!(search.distance(exit), Some(5));
//! assert_eq!(search.distance((1, 1)), None); // a wall
//! assert_eq!(search.route((2, 0)), Some(vec![(0, 0), (1, 0), (2, 0)]));
//! assert_eq!(search.ways(exit, moves), Ok(3));
//! assert_eq!(search.layers().nth(1), Some(&[(1, 0), (0, 1)][..]));
//! ```
//!
//! To reach every state, pass `|_, _| false` as the last argument. To get every state's
//! distance, go through `search.layers().enumerate()` once. A move that is not allowed can be
//! left out, as above, or lead back to the same state, which lets `moves` return an array.

use std::collections::BTreeMap;

/// An integer, a `bool`, or a pair of states.
pub trait State: Copy + Ord {
    /// Its number among the states from zero to `max`, if it is one of them.
    fn index(self, max: Self) -> Option<usize>;
}

macro_rules! single_states {
    ($($type:ty)*) => {$(
        impl State for $type {
            fn index(self, max: Self) -> Option<usize> {
                (Self::default()..=max).contains(&self).then_some(self as usize)
            }
        }
    )*};
}
single_states!(bool u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl<A: State, B: State> State for (A, B) {
    fn index(self, (a, b): Self) -> Option<usize> {
        Some(self.0.index(a)? * (b.index(b)? + 1) + self.1.index(b)?)
    }
}

/// Searches from `start` to the end of the first layer where `stop(state, distance)` holds.
/// Moves out of zero..=`max` are dropped, and a `start` out there panics.
/// Each reached state is expanded once; each possible state takes one bit.
pub fn search<S: State, M: IntoIterator<Item = S>>(
    start: S,
    max: S,
    moves: impl Fn(S) -> M,
    stop: impl Fn(S, usize) -> bool,
) -> Search<S> {
    let size: usize = max.index(max).map_or(0, |last| last + 1);
    let mut seen: Vec<u8> = vec![0; size / 8 + 1];
    let mut first_visit = |state: S| match state.index(max) {
        Some(i) if seen[i / 8] & 1 << (i % 8) == 0 => {
            seen[i / 8] |= 1 << (i % 8);
            true
        }
        _ => false,
    };
    assert!(first_visit(start), "start is not within zero..=max");

    let (mut queue, mut parents, mut starts) = (vec![start], vec![0], vec![0]);
    // Unused room costs nothing, but growing would copy everything.
    queue.reserve(size.min(1 << 17));
    parents.reserve(size.min(1 << 17));
    let mut layer = 0..1;
    while !layer.is_empty() {
        let distance: usize = starts.len() - 1;
        starts.push(layer.end);
        if queue[layer.clone()].iter().any(|&s| stop(s, distance)) {
            break;
        }
        for from in layer.clone() {
            for to in moves(queue[from]) {
                if first_visit(to) {
                    queue.push(to);
                    parents.push(from as u32);
                }
            }
        }
        layer = layer.end..queue.len();
    }
    Search {
        queue,
        parents,
        starts,
    }
}

/// What a search reached. Each question about a state scans it, in linear time.
pub struct Search<S> {
    queue: Vec<S>,
    /// Where in `queue` each state's discoverer is.
    parents: Vec<u32>,
    /// Layer d is `queue[starts[d]..starts[d + 1]]`.
    starts: Vec<usize>,
}

/// A count does not fit in `u64`.
#[derive(Debug, PartialEq, Eq)]
pub struct Overflow;

impl<S: State> Search<S> {
    /// The layers, from the start's on.
    pub fn layers(&self) -> impl Iterator<Item = &[S]> {
        self.starts.windows(2).map(move |w| &self.queue[w[0]..w[1]])
    }

    /// Each move that discovered a state, as (from, to).
    pub fn discoveries(&self) -> impl Iterator<Item = (S, S)> + '_ {
        (1..self.queue.len()).map(move |i| (self.queue[self.parents[i] as usize], self.queue[i]))
    }

    /// The fewest moves to `goal`, if it was reached.
    pub fn distance(&self, goal: S) -> Option<usize> {
        self.layers().position(|layer| layer.contains(&goal))
    }

    /// A shortest route from the start to `goal`, both included.
    pub fn route(&self, goal: S) -> Option<Vec<S>> {
        let mut at: usize = self.queue.iter().rposition(|&s| s == goal)?;
        let mut route: Vec<S> = vec![goal];
        while at != 0 {
            at = self.parents[at] as usize;
            route.push(self.queue[at]);
        }
        route.reverse();
        Some(route)
    }

    /// Counts the shortest sequences of the search's `moves` to `goal`; 0 if not reached.
    /// Two moves between the same states count as two.
    pub fn ways<M: IntoIterator<Item = S>>(
        &self,
        goal: S,
        moves: impl Fn(S) -> M,
    ) -> Result<u64, Overflow> {
        // Back from the goal, a state's ways are the sum of those a move later.
        let mut ways: BTreeMap<S, u64> = BTreeMap::from([(goal, 1)]);
        for d in (0..self.distance(goal).unwrap_or(0)).rev() {
            let later: BTreeMap<S, u64> = std::mem::take(&mut ways);
            for &from in &self.queue[self.starts[d]..self.starts[d + 1]] {
                for to in moves(from) {
                    if let Some(&more) = later.get(&to) {
                        let sum: &mut u64 = ways.entry(from).or_insert(0);
                        *sum = sum.checked_add(more).ok_or(Overflow)?;
                    }
                }
            }
        }
        Ok(ways.remove(&self.queue[0]).unwrap_or(0))
    }
}
