//! Searches that keep all that they reach.

use super::seen::Seen;
use super::Search;
use super::State;
use std::ops::Range;

/// Searches from `start` to the end of the first layer where `stop(state, distance)` holds.
///
/// # Arguments
///
/// - `start`: the state at distance 0.
/// - `max`: the largest state. A move is dropped if any part of its result is below zero or above
///   that part of `max`.
/// - `moves`: the states one move from a state, as an array, a `Vec` or an iterator. To forbid a
///   move, leave it out or let it lead back to the same state.
/// - `stop`: whether a state is a goal. To reach every state, pass `|_, _| false`.
///
/// # Panics
///
/// If `start` is not within zero..=`max`.
///
/// # Complexity
///
/// `moves` and `stop` see each reached state at most once, so the time is O(states + moves), with
/// the set of seen states that a [`Queue`](super::Queue) has. A `Queue` is the better choice where
/// one of these costs matters:
///
/// - A search keeps every state that it reaches, with its parent.
/// - Each search starts a set of its own, which adds up over the many small regions of a grid.
///   One `Queue` serves them all.
///
/// # Examples
///
/// From 2 to 9 by x + 1 and 2x:
///
/// ```
/// let search = fewest::bfs::search(2, 100, |x| [x + 1, 2 * x], |x, _distance| x == 9);
///
/// assert_eq!(format!("{search:?}"), "[[2], [3, 4], [6, 5, 8], [7, 12, 10, 9, 16]]");
/// assert_eq!(search.goal(), Some((9, 3)));
/// assert_eq!(search.route(9), Some(vec![2, 4, 8, 9]));
/// assert_eq!(search.distance(11), None); // it lies beyond the goal's layer
/// ```
///
/// Across a grid, breaking at most one wall. The inner closure outlives `broken`, so it needs
/// `move`. That would take the grid along too, unless `grid` is only a reference:
///
/// ```
/// use fewest::bfs;
///
/// let grid: Vec<Vec<u8>> = vec![b".#.".to_vec(), b"##.".to_vec()];
/// let last = (1, 2);
///
/// let grid = &grid;
/// let moves = |(cell, broken): ((usize, usize), u8)| {
///     let enter = move |(r, c): (usize, usize)| ((r, c), broken + u8::from(grid[r][c] == b'#'));
///     bfs::neighbors(cell, last).map(enter)
/// };
/// let search = bfs::search(((0, 0), 0), (last, 1), moves, |(cell, _), _| cell == last);
///
/// assert_eq!(search.goal(), Some(((last, 1), 3)));
/// assert_eq!(search.ways((last, 1), moves), Ok(1));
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

/// Searches where each of `moves` costs 1, and each of `free_moves` costs 0.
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
pub fn search_01<S: State, F: IntoIterator<Item = S>, M: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    max: S,
    mut free_moves: impl FnMut(S) -> F,
    mut moves: impl FnMut(S) -> M,
    mut stop: impl FnMut(S, usize) -> bool,
) -> Search<S> {
    let mut seen: Seen<S> = Seen::new(max);
    let mut search: Search<S> = Search::empty(max);
    for start in starts {
        assert!(start.index(max).is_some(), "start is not within zero..=max");
        if seen.insert(start) {
            let its_own_place: usize = search.states.len();
            search.add(start, its_own_place);
        }
    }
    let mut layer_start: usize = 0;
    while layer_start < search.states.len() {
        // Free moves add to this very layer, so it grows while we go through it.
        let mut layer: Range<usize> = layer_start..layer_start;
        while layer.end < search.states.len() {
            for next in free_moves(search.states[layer.end]) {
                search.met_free_move = true;
                if seen.insert(next) {
                    search.add(next, layer.end);
                }
            }
            layer.end += 1;
        }

        let depth: usize = search.layers.len();
        search.layers.push(layer.clone());
        let is_goal = |&place: &usize| stop(search.states[place], depth);
        search.goal_place = layer.clone().find(is_goal);
        if search.goal_place.is_some() {
            break;
        }

        // Whatever is new after a paid move makes up the next layer.
        layer_start = layer.end;
        for here in layer {
            for next in moves(search.states[here]) {
                if seen.insert(next) {
                    search.add(next, here);
                }
            }
        }
    }
    search
}
