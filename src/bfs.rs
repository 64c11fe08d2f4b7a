//! Breadth-first search: take the state that has waited longest, and queue what is new around it.
//!
//! # From 1 to 15
//!
//! A move turns x into x - 1, x + 1 or 2x, and x must stay from 0 to 100. How few moves lead from 1
//! to 15? Write down the start, then everything new that one move reaches from it, then everything
//! new that one move reaches from those. Take the numbers in turn, and the moves in the order
//! above. These are the *layers*: {1}, {0, 2}, {3, 4}, {6, 5, 8}, {7, 12, 10, 9, 16}, and the next
//! one holds 15. Each value of x is a *state*, and its *distance* is the fewest moves to it.
//!
//! A queue goes through the states in just that order. Pop one, test it, and push its moves.
//! This queue ignores a state that it has had before, or that is not from 0 to `max`:
//!
//! ```
//! use fewest::bfs;
//!
//! fn fewest_moves(start: i32, goal: i32, max: i32) -> Option<usize> {
//!     let mut queue = bfs::Queue::new(max);
//!     queue.push(start, 0);
//!     while let Some((x, distance)) = queue.pop() {
//!         if x == goal {
//!             return Some(distance);
//!         }
//!         for next in [x - 1, x + 1, 2 * x] {
//!             queue.push(next, distance + 1);
//!         }
//!     }
//!     None
//! }
//!
//! assert_eq!(fewest_moves(1, 15, 100), Some(5)); // 1, 2, 4, 8, 16, 15
//! assert_eq!(fewest_moves(1, 15, 15), Some(6)); // without 16: 1, 2, 3, 6, 7, 14, 15
//! ```
//!
//! `max` is not the goal. A shortest route may pass the goal and come back, as this one does
//! through 16. Too tight a `max` loses that route.
//!
//! To see what is waiting at any point, add `dbg!(&queue);`. Take it out before you submit: it
//! prints on a judge too, and in the loop that can cost you the time limit.
//!
//! # Why the first arrival is the shortest
//!
//! Layer 0 is the start, at distance 0. Now suppose that layers 0 to d hold every state within d
//! moves. A state that is still new must be more than d moves away. So if one move from layer d
//! reaches it, its distance is exactly d + 1. No state at that distance is missed, since its last
//! move comes from layer d. So layer d + 1 is right as well, and so on.
//!
//! A later arrival can therefore never be better, and the whole method is one rule: **if it is
//! new, queue it**. That is all that [`Queue::push`] does.
//!
//! # Your own problem
//!
//! 1. Choose the [`State`]: all that you must know to tell which moves are possible, and whether
//!    the goal is reached. That may be a position, a cell, a cell and how many walls have been
//!    broken, or a cell and which items have been collected, a bit for each. Leave out a part that
//!    you can work out from the others. A search that reaches few of its possible states pays far
//!    more for each.
//! 2. Shift each part so that it starts at zero, since a state with a part below zero is dropped.
//!    On a board of -200..=200, store x + 200. Zero itself is a state, so for floors from 1, store
//!    floor - 1 or take care never to push floor 0.
//! 3. Choose `max`, the largest that each part of a state may be on any shortest route.
//!    - It must cover the start too. From 17 to 5, a `max` of 10 drops the start.
//!    - The largest `bool` is `true`. For a cell and "has broken a wall", write
//!      `Queue::new((last_cell, true))`. With `false`, every state that broke a wall is dropped.
//! 4. Push every start at distance 0, and write the loop.
//!
//! A move can overflow before the queue sees it: `x - 1` on a `usize` zero, or `10 * x + 1` on a
//! large `i32`. A debug build then panics. On a judge the number wraps round, and may look like a
//! legal state. So use a signed type with room to spare, such as `i64`, or on a grid use
//! [`neighbors`].
//!
//! Every move must cost the same, or the first arrival need not be the shortest. Suppose that
//! doubling is free, so that 4 → 3 → 6 costs 1. This time, push the moves in the order
//! 2x, x + 1, x - 1. From 4 that queues 8, 5, 3. The queue pops 5 before 3, so it first reaches 6
//! by 4 → 5 → 6, which costs 2. [`search_01`] is made for such free moves:
//!
//! ```
//! use fewest::bfs;
//!
//! let mut queue = bfs::Queue::new(20);
//! queue.push(4, 0);
//! let mut wrong: Option<usize> = None;
//! while let Some((x, distance)) = queue.pop() {
//!     if x == 6 {
//!         wrong = Some(distance);
//!     }
//!     queue.push(2 * x, distance); // the mistake
//!     queue.push(x + 1, distance + 1);
//!     queue.push(x - 1, distance + 1);
//! }
//! assert_eq!(wrong, Some(2));
//!
//! let right = bfs::search_01([4], 20, |x| [2 * x], |x| [x + 1, x - 1], |x, _| x == 6);
//! assert_eq!(right.goal(), Some((6, 1)));
//! ```
//!
//! A debug build warns of this mistake here, but it cannot always tell. With a `max` of 7, the same
//! loop gives the same wrong answer and no warning.
//!
//! # When a distance is not enough
//!
//! [`search`] runs the loop for you and keeps all that it reaches. Afterwards you can ask it for a
//! route, for the layers, or for the number of shortest routes. [`search_from`] does the same from
//! several starts at once.
//!
//! [`Search::distance`] is too slow for an inner loop, such as asking at each step when a fire
//! reaches a cell. There, fill a table of your own as you pop. This fire starts at the top left of
//! 2 rows by 3 columns, and takes one step to spread to the cells beside it:
//!
//! ```
//! use fewest::bfs;
//!
//! let last = (1, 2);
//! let mut burns_at = vec![vec![usize::MAX; last.1 + 1]; last.0 + 1];
//! let mut fire = bfs::Queue::new(last);
//! fire.push((0, 0), 0);
//! while let Some(((row, column), time)) = fire.pop() {
//!     burns_at[row][column] = time;
//!     for next in bfs::neighbors((row, column), last) {
//!         fire.push(next, time + 1);
//!     }
//! }
//! assert_eq!(burns_at, [[0, 1, 2], [1, 2, 3]]);
//! ```

mod searches;

// A paste keeps this order, from the searches down to the details.
mod answers;
mod places;
mod seen;
mod state;

mod map;
mod warning;

pub use self::answers::Overflow;
pub use self::answers::Search;
pub use self::searches::search;
pub use self::searches::search_01;
pub use self::searches::search_from;
pub use self::state::State;

use std::collections::VecDeque;

/// A first-in, first-out queue that takes each state only once.
///
/// # Complexity
///
/// Time and memory follow the states reached. Each one seen takes a hash table's entry, until a bit
/// for every possible state would cost less: in time where those bits fit in 8 MiB, and otherwise in
/// room. Bits are far faster, so [keep the state small](self#your-own-problem). A call takes O(1) on
/// average, or O(log states) in a space too large for `usize`.
///
/// # Example
///
/// What it has seen outlasts an empty queue, so one queue counts all the regions of a grid:
///
/// ```
/// use fewest::bfs;
///
/// let grid = [b"##.#", b"#..#", b".#.."];
/// let last = (2, 3);
/// let mut queue = bfs::Queue::new(last);
/// let mut regions = 0;
/// for (row, column) in itertools::iproduct!(0..=last.0, 0..=last.1) {
///     if grid[row][column] == b'#' && queue.push((row, column), 0) {
///         regions += 1;
///         while let Some((cell, distance)) = queue.pop() {
///             for (r, c) in bfs::neighbors(cell, last) {
///                 if grid[r][c] == b'#' {
///                     queue.push((r, c), distance + 1);
///                 }
///             }
///         }
///     }
/// }
/// assert_eq!(regions, 3);
/// ```
pub struct Queue<S> {
    seen: seen::Seen<S>,
    waiting: VecDeque<(S, usize)>,
}

impl<S: State> Queue<S> {
    /// An empty queue for the states whose every part is from zero to that part of `max`.
    pub fn new(max: S) -> Self {
        Queue {
            seen: seen::Seen::new(max),
            waiting: VecDeque::new(),
        }
    }

    /// Queues `state` if it is within zero..=`max` and new, and tells whether it did.
    /// Every move must cost the same, or the first arrival need not be the shortest.
    ///
    /// # Moves of other costs
    ///
    /// [`search_01`] takes free moves, and other costs need Dijkstra's algorithm. If a state is
    /// queued at a smaller distance than the last one waiting, a debug build warns on stderr, once
    /// for the whole program, and goes on as usual. That cannot catch every such mistake: the
    /// cheaper arrival may be at a state already seen.
    // A call for each move would make a search up to twice as slow.
    #[inline(always)]
    pub fn push(&mut self, state: S, distance: usize) -> bool {
        let is_first_arrival: bool = self.seen.insert(state);
        if is_first_arrival {
            if cfg!(debug_assertions) {
                warning::if_out_of_order(self.waiting.back(), distance);
            }
            self.waiting.push_back((state, distance));
        }
        is_first_arrival
    }

    /// The state that has waited longest, with the distance that it was pushed at.
    pub fn pop(&mut self) -> Option<(S, usize)> {
        self.waiting.pop_front()
    }

    /// Whether `push` would queue `state`.
    ///
    /// # Example
    ///
    /// It checks the bounds, so ask it before you look at a cell that may be off the grid:
    ///
    /// ```
    /// let grid = [b"...", b"..#", b"..."];
    /// let mut queue = fewest::bfs::Queue::new((2, 2));
    /// for (r, c) in [(-1, 2), (1, 2), (2, 1), (2, -1)] {
    ///     if queue.is_new((r, c)) && grid[r as usize][c as usize] != b'#' {
    ///         queue.push((r, c), 1);
    ///     }
    /// }
    /// assert_eq!((queue.pop(), queue.pop()), (Some(((2, 1), 1)), None));
    /// ```
    pub fn is_new(&self, state: S) -> bool {
        self.seen.lacks(state)
    }
}

/// Lists what is waiting as (state, distance), the next to be popped first.
///
/// # Example
///
/// ```
/// let mut queue = fewest::bfs::Queue::new((2, 2));
/// queue.push((0, 1), 0);
/// queue.push((1, 1), 1);
/// assert_eq!(format!("{queue:?}"), "[((0, 1), 0), ((1, 1), 1)]");
/// ```
impl<S: std::fmt::Debug> std::fmt::Debug for Queue<S> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        // On one line, where `dbg!` would give each number a line of its own.
        write!(f, "{:?}", self.waiting)
    }
}

/// The cells above, below, left and right of a cell, in a grid from (0, 0) to the last cell.
///
/// # Example
///
/// ```
/// assert!(fewest::bfs::neighbors((0, 2), (2, 2)).eq([(1, 2), (0, 1)]));
/// ```
// Inlined, this is four plain tests. Flattening an array of the four cells would make a search up
// to 1.3 times as slow.
#[inline]
pub fn neighbors(
    (row, column): (usize, usize),
    (last_row, last_column): (usize, usize),
) -> impl Iterator<Item = (usize, usize)> {
    let mut above = (row > 0).then(|| (row - 1, column));
    let mut below = (row < last_row).then(|| (row + 1, column));
    let mut left = (column > 0).then(|| (row, column - 1));
    let mut right = (column < last_column).then(|| (row, column + 1));
    std::iter::from_fn(move || {
        above
            .take()
            .or_else(|| below.take())
            .or_else(|| left.take())
            .or_else(|| right.take())
    })
}
