//! Breadth-first search. Layer d holds the states that d moves reach and fewer do not.
//!
//! # From 2 to 9
//!
//! A move turns x into x + 1 or 2x. How few moves lead from 2 to 9? Write down the start, then
//! everything new that one move reaches from it, then everything new that one move reaches from
//! those, until 9 turns up:
//!
//! ```
//! use fewest::bfs;
//!
//! let search = bfs::search(2, 9, |x| [x + 1, 2 * x], |x, _distance| x == 9);
//!
//! assert_eq!(format!("{search:?}"), "[[2], [3, 4], [6, 5, 8], [7, 9]]");
//! assert_eq!(search.goal(), Some((9, 3)));
//! assert_eq!(search.route(9), Some(vec![2, 4, 8, 9]));
//! ```
//!
//! # Why the first arrival is the shortest
//!
//! Suppose that layers 0 to d hold every state within d moves; for d = 0 that is just the start.
//! A state that is still new is then more than d moves away, so if one move from layer d reaches
//! it, it is exactly d + 1 away. And no state at that distance is missed, since its last move
//! comes from one at distance d. So layer d + 1 is right as well, and so on.
//!
//! A later arrival can therefore never be better, and the whole method is one rule: **if it is
//! new, queue it**. The queue hands states back in the order they came, so each layer is finished
//! before the next begins. The loop is in [`search_01`].
//!
//! # Your own problem
//!
//! 1. Choose the [`State`]: all that decides which moves are left. That may be a position, a
//!    cell, or a cell and whether a wall has been broken yet. Every reached state is kept, so
//!    with millions of them narrow parts, such as `u16`, save time as well as memory.
//! 2. Choose `max`, the largest that each part of a state may be.
//! 3. Write `moves`. To forbid one, leave it out or let it lead back to the same state.
//!
//! # Moves must not overflow
//!
//! The search sees only a move's result. `x - 1` on a `usize` zero, or `10 * x + 1` on a large
//! `i32`, panics in a debug build, and on a judge wraps round to what may be a legal state.
//! Use a signed type with room to spare, such as `i64`, or checked arithmetic:
//!
//! ```
//! let moves = |x: u32| [x.checked_sub(1), x.checked_mul(10)].into_iter().flatten();
//! let search = fewest::bfs::search(1, u32::MAX, moves, |x, _| x == 99);
//! assert_eq!(search.route(99), Some(vec![1, 10, 100, 99]));
//! ```

mod answers;
mod memory;
mod state;

pub use self::answers::Overflow;
pub use self::answers::Search;
pub use self::state::State;

use self::memory::Seen;

/// Searches from `start` to the end of the first layer where `stop(state, distance)` holds.
///
/// # Arguments
///
/// - `start`: the state at distance 0.
/// - `max`: the largest state. A move is dropped if any part of its result is below zero or above
///   that part of `max`.
/// - `moves`: the states one move from a state, as an array, a `Vec` or an iterator.
/// - `stop`: whether a state is a goal. To reach every state, pass `|_, _| false`.
///
/// # Panics
///
/// If `start` is not within zero..=`max`.
///
/// # Complexity
///
/// `moves` and `stop` see each reached state at most once, so the time is O(states + moves).
/// Each reached state, of fewer than 2³², is stored with 4 more bytes. Up to 2²⁶ possible states
/// take a bit each during the search; beyond that, memory follows the states reached. With
/// `usize::MAX` or more possible states, the time may gain a factor of log(states).
///
/// # Example
///
/// The fewest steps through a maze, from its first cell to its last:
///
/// ```
/// use fewest::bfs;
/// use proconio::{input, marker::Bytes, source::once::OnceSource};
///
/// let source = OnceSource::from("3 4  ...#  .#..  ....");
/// input! { from source, rows: usize, columns: usize, maze: [Bytes; rows] }
///
/// let last = (rows - 1, columns - 1);
/// let moves = |cell| bfs::neighbors(cell, last).filter(|&(r, c)| maze[r][c] != b'#');
/// let search = bfs::search((0, 0), last, moves, |cell, _| cell == last);
///
/// assert_eq!(search.distance(last), Some(5));
/// assert_eq!(search.distance((1, 1)), None); // a wall
/// assert_eq!(search.ways(last, moves), Ok(3));
/// ```
pub fn search<S: State, M: IntoIterator<Item = S>>(
    start: S,
    max: S,
    moves: impl FnMut(S) -> M,
    stop: impl FnMut(S, usize) -> bool,
) -> Search<S> {
    search_01([start], max, |_| [], moves, stop)
}

/// Like [`search`], from any number of `starts`. A distance is from the nearest one.
///
/// # Arguments
///
/// `starts` make up layer 0, where a repeated one counts once. With none, there is no layer.
/// The other arguments, the panic and the complexity are those of [`search`].
///
/// # Example
///
/// Fires at 0 and 9 spread along a line. They reach 4 and 5 last, after four moves:
///
/// ```
/// let search = fewest::bfs::search_from([0, 9], 9, |x| [x - 1, x + 1], |_, _| false);
/// assert_eq!(search.layers().enumerate().last(), Some((4, &[4, 5][..])));
/// ```
pub fn search_from<S: State, M: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    max: S,
    moves: impl FnMut(S) -> M,
    stop: impl FnMut(S, usize) -> bool,
) -> Search<S> {
    search_01(starts, max, |_| [], moves, stop)
}

/// The one search loop. Each of `moves` costs 1, and each of `free_moves` costs 0.
///
/// # Arguments
///
/// `free_moves` has the form of `moves`. What it reaches joins the same layer, and it is followed
/// to its end before any move is paid for, so the first arrival is still the cheapest.
/// The other arguments, the panic and the complexity are those of [`search_from`].
///
/// # Example
///
/// From 5 to 17, where doubling is free:
///
/// ```
/// let search = fewest::bfs::search_01([5], 99, |x| [2 * x], |x| [x - 1, x + 1], |x, _| x == 17);
/// assert_eq!(search.goal(), Some((17, 2)));
/// assert_eq!(search.route(17), Some(vec![5, 10, 9, 18, 17]));
/// ```
#[inline]
pub fn search_01<S: State, F: IntoIterator<Item = S>, M: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    max: S,
    mut free_moves: impl FnMut(S) -> F,
    mut moves: impl FnMut(S) -> M,
    mut stop: impl FnMut(S, usize) -> bool,
) -> Search<S> {
    let mut seen = Seen::new(max);
    let mut queue: Vec<S> = Vec::new();
    let mut parents: Vec<u32> = Vec::new();
    for start in starts {
        assert!(start.index(max).is_some(), "start is not within zero..=max");
        if seen.insert(start) {
            parents.push(queue.len() as u32);
            queue.push(start);
        }
    }
    let (mut borders, mut stop_at, mut met_free_move) = (vec![0], None, false);
    // Nothing leaves the queue, so a layer is a range of places in it.
    let mut layer = 0..0;
    while layer.end < queue.len() {
        layer.start = layer.end;
        // The layer takes in all that is queued, and all that free moves add to it.
        while layer.end < queue.len() {
            for next in free_moves(queue[layer.end]) {
                met_free_move = true;
                if seen.insert(next) {
                    queue.push(next);
                    parents.push(layer.end as u32);
                }
            }
            layer.end += 1;
        }
        let depth: usize = borders.len() - 1;
        borders.push(layer.end);
        if let Some(i) = queue[layer.clone()].iter().position(|&s| stop(s, depth)) {
            stop_at = Some(layer.start + i);
            break;
        }
        // Growing copies everything, so a short queue grows in long steps.
        if queue.capacity() < (2 * queue.len()).min(1 << 13) {
            let more: usize = 32 * queue.capacity() - queue.len();
            queue.reserve(more);
            parents.reserve(more);
        }
        for here in layer.clone() {
            // If it is new, queue it. (`for_each` unrolls a chain of filters; `for` does not.)
            moves(queue[here]).into_iter().for_each(|next| {
                if seen.insert(next) {
                    queue.push(next);
                    parents.push(here as u32);
                }
            });
        }
    }
    Search {
        max,
        queue,
        parents,
        borders,
        stop_at,
        met_free_move,
        places: Default::default(),
    }
}

/// The cells above, below, left and right of a cell, in a grid from (0, 0) to the last cell.
///
/// # Example
///
/// ```
/// assert!(fewest::bfs::neighbors((0, 2), (2, 2)).eq([(1, 2), (0, 1)]));
/// ```
#[inline]
pub fn neighbors(
    (row, column): (usize, usize),
    (last_row, last_column): (usize, usize),
) -> impl Iterator<Item = (usize, usize)> {
    let beside: [Option<(usize, usize)>; 4] = [
        (row > 0).then(|| (row - 1, column)),
        (row < last_row).then(|| (row + 1, column)),
        (column > 0).then(|| (row, column - 1)),
        (column < last_column).then(|| (row, column + 1)),
    ];
    // Not `.into_iter()`, which borrows the array in edition 2018.
    IntoIterator::into_iter(beside).flatten()
}
