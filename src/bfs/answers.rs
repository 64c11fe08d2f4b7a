//! What a finished search can tell.

use super::memory::Places;
use super::State;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex};

/// What a search reached. Its `Debug` form lists the layers.
#[derive(Clone)]
pub struct Search<S> {
    pub(super) max: S,
    pub(super) queue: Vec<S>,
    /// Where in `queue` each state's discoverer is. A start is its own.
    pub(super) parents: Vec<u32>,
    /// Layer d is `queue[borders[d]..borders[d + 1]]`.
    pub(super) borders: Vec<usize>,
    /// The goal's place in `queue`. It is on the last layer.
    pub(super) stop_at: Option<usize>,
    pub(super) met_free_move: bool,
    /// Built by the first question that needs it.
    pub(super) places: Arc<Mutex<Option<Places<S>>>>,
}

impl<S: State> Search<S> {
    /// The first state that met `stop`, and its distance.
    pub fn goal(&self) -> Option<(S, usize)> {
        Some((self.queue[self.stop_at?], self.borders.len() - 2))
    }

    /// The layers, from that of the starts on.
    pub fn layers(&self) -> impl Iterator<Item = &[S]> {
        self.borders
            .windows(2)
            .map(move |w| &self.queue[w[0]..w[1]])
    }

    /// Each move that discovered a state, as (from, to).
    pub fn discoveries(&self) -> impl Iterator<Item = (S, S)> + '_ {
        let places = self.parents.iter().map(|&from| from as usize).zip(0..);
        places
            .filter(|(from, to)| from != to)
            .map(move |(from, to)| (self.queue[from], self.queue[to]))
    }

    /// The fewest moves to `state`, if it was reached.
    ///
    /// # Complexity
    ///
    /// O(log layers), after the first question about a state other than the goal has built a
    /// table in O(states) time and memory. [`route`](Self::route) shares it.
    pub fn distance(&self, state: S) -> Option<usize> {
        let at: usize = self.locate(state)?;
        Some(self.borders.partition_point(|&border| border <= at) - 1)
    }

    /// A shortest route from a start to `state`, both included, if it was reached.
    ///
    /// # Complexity
    ///
    /// That of [`distance`](Self::distance), and O(1) for each move of the route.
    pub fn route(&self, state: S) -> Option<Vec<S>> {
        let mut at: usize = self.locate(state)?;
        let mut route: Vec<S> = vec![state];
        while self.parents[at] as usize != at {
            at = self.parents[at] as usize;
            route.push(self.queue[at]);
        }
        route.reverse();
        Some(route)
    }

    /// Counts the shortest sequences of the search's `moves` from any start to `state`.
    /// Two moves between the same states count as two, and a state not reached has 0.
    ///
    /// # Errors
    ///
    /// [`Overflow`], if the count does not fit in `u64`.
    ///
    /// # Panics
    ///
    /// If the search met a free move. Those can run in circles, which makes the ways endless.
    ///
    /// # Complexity
    ///
    /// Each call makes the moves of all earlier layers again, in O(moves × log(states)) time.
    pub fn ways<M: IntoIterator<Item = S>>(
        &self,
        state: S,
        mut moves: impl FnMut(S) -> M,
    ) -> Result<u64, Overflow> {
        assert!(!self.met_free_move, "ways cannot count after free moves");
        let add = |sum: u64, more: &u64| sum.checked_add(*more).ok_or(Overflow);
        // Back from `state`, the ways from a place are the sum of those a move later.
        let mut ways: BTreeMap<S, u64> = BTreeMap::from([(state, 1)]);
        let depth: usize = match self.layers().position(|layer| layer.contains(&state)) {
            Some(depth) => depth,
            None => return Ok(0),
        };
        for w in self.borders[..=depth].windows(2).rev() {
            let later: BTreeMap<S, u64> = std::mem::take(&mut ways);
            for &here in &self.queue[w[0]..w[1]] {
                for more in moves(here).into_iter().filter_map(|next| later.get(&next)) {
                    let sum: &mut u64 = ways.entry(here).or_insert(0);
                    *sum = add(*sum, more)?;
                }
            }
        }
        ways.values().try_fold(0, add)
    }

    /// Its place in `queue`.
    fn locate(&self, state: S) -> Option<usize> {
        if self.stop_at.map(|at| self.queue[at]) == Some(state) {
            return self.stop_at;
        }
        let mut places = self.places.lock().unwrap();
        let places = places.get_or_insert_with(|| Places::of(&self.queue, self.max));
        Some(places.look_up(state.index(self.max)?, state)? as usize)
    }
}

impl<S: State + fmt::Debug> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.layers()).finish()
    }
}

/// A count does not fit in `u64`.
#[derive(Debug, PartialEq, Eq)]
pub struct Overflow;

impl fmt::Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the number of ways does not fit in u64")
    }
}

impl std::error::Error for Overflow {}
