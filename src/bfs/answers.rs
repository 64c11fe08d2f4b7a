//! What a finished search can tell.

use super::places::Places;
use super::State;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex};

/// What a search reached. Its `Debug` form lists the layers.
#[derive(Clone)]
pub struct Search<S> {
    max: S,
    /// The states in the order they were reached. A "place" is an index into this list.
    pub(super) states: Vec<S>,
    /// The place of each state's discoverer. A start is its own.
    parents: Vec<usize>,
    /// The places of the states at each distance.
    pub(super) layers: Vec<Range<usize>>,
    pub(super) goal_place: Option<usize>,
    pub(super) met_free_move: bool,
    /// Building this can take as long as the search, so it waits for a question that needs it.
    ///
    /// # Why a mutex
    ///
    /// `OnceLock` would do, but is newer than rustc 1.63.
    places: Arc<Mutex<Option<Places<S>>>>,
}

impl<S: State> Search<S> {
    pub(super) fn empty(max: S) -> Self {
        Search {
            max,
            states: Vec::new(),
            parents: Vec::new(),
            layers: Vec::new(),
            goal_place: None,
            met_free_move: false,
            places: Arc::default(),
        }
    }

    pub(super) fn add(&mut self, state: S, parent: usize) {
        self.states.push(state);
        self.parents.push(parent);
    }

    /// The first state that met `stop`, and its distance.
    pub fn goal(&self) -> Option<(S, usize)> {
        Some((self.states[self.goal_place?], self.layers.len() - 1))
    }

    /// The layers, from that of the starts on.
    pub fn layers(&self) -> impl Iterator<Item = &[S]> {
        let layers = self.layers.iter();
        layers.map(move |layer| &self.states[layer.clone()])
    }

    /// Each move that discovered a state, as (from, to).
    pub fn discoveries(&self) -> impl Iterator<Item = (S, S)> + '_ {
        (0..self.states.len())
            .filter(move |&place| self.parents[place] != place)
            .map(move |place| (self.states[self.parents[place]], self.states[place]))
    }

    /// The fewest moves to `state`, if it was reached.
    ///
    /// # Complexity
    ///
    /// O(log layers), after the first question about a state other than the goal has built a
    /// table in O(states) time and memory, at most 8 bytes for each possible state.
    /// [`route`](Self::route) shares it.
    ///
    /// Asking at every step of another search can make a program about three times as slow as a
    /// loop by hand. For that, [fill a table of your own](super#when-a-distance-is-not-enough) from
    /// a [`Queue`](super::Queue).
    pub fn distance(&self, state: S) -> Option<usize> {
        let place: usize = self.locate(state)?;
        Some(self.layers.partition_point(|layer| layer.end <= place))
    }

    /// A shortest route from a start to `state`, both included, if it was reached.
    ///
    /// # Complexity
    ///
    /// That of [`distance`](Self::distance), and O(1) for each move of the route.
    pub fn route(&self, state: S) -> Option<Vec<S>> {
        let mut place: usize = self.locate(state)?;
        let mut route: Vec<S> = vec![state];
        while self.parents[place] != place {
            place = self.parents[place];
            route.push(self.states[place]);
        }
        route.reverse();
        Some(route)
    }

    /// Counts the shortest sequences of the search's `moves` from any start to `state`.
    /// Two moves between the same states count as two, and a state not reached has 0.
    ///
    /// # Errors
    ///
    /// [`Overflow`], if the count does not fit in `u64`. So a problem that wants it modulo some
    /// number needs the loop of [`textbook`](crate::problems::hide_and_seek_2::textbook), with a
    /// `%` on each sum.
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
        let depth: usize = match self.layers().position(|layer| layer.contains(&state)) {
            Some(depth) => depth,
            None => return Ok(0),
        };
        // Going back from `state`, the ways from a state are the sum of those a move later.
        let mut ways: BTreeMap<S, u64> = BTreeMap::from([(state, 1)]);
        for layer in self.layers[..depth].iter().rev() {
            let later: BTreeMap<S, u64> = std::mem::take(&mut ways);
            for &here in &self.states[layer.clone()] {
                for next in moves(here) {
                    if let Some(&more) = later.get(&next) {
                        let sum: &mut u64 = ways.entry(here).or_insert(0);
                        *sum = sum.checked_add(more).ok_or(Overflow)?;
                    }
                }
            }
        }
        let from_all_starts = ways.into_values().try_fold(0, u64::checked_add);
        from_all_starts.ok_or(Overflow)
    }

    /// The place of `state`, if it was reached.
    fn locate(&self, state: S) -> Option<usize> {
        if self.goal_place.map(|place| self.states[place]) == Some(state) {
            return self.goal_place;
        }
        let mut places = self.places.lock().unwrap();
        let places = places.get_or_insert_with(|| Places::of(&self.states, self.max));
        places.look_up(state, self.max)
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
