//! Finds a state's place in a list of states, without going through the list.

use super::map::Map;
use super::state::count;
use super::State;

/// No list is this long. An `Option` in each slot would double a table's size.
const ABSENT: usize = usize::MAX;

/// The place of each state on a list.
///
/// # Speed
///
/// A map could serve for every list, but a table is several times as fast.
pub enum Places<S> {
    /// A slot for each possible state.
    Table(Vec<usize>),
    Entries(Map<S, usize>),
}

impl<S: State> Places<S> {
    pub fn of(states: &[S], max: S) -> Self {
        // A table is only worth its memory if one possible state in 8 is on the list.
        let mut places: Self = if count(max) / 8 < states.len() {
            Places::Table(vec![ABSENT; count(max)])
        } else {
            Places::Entries(Map::new())
        };
        for (place, &state) in states.iter().enumerate() {
            let number: usize = state.index(max).expect("it is within bounds");
            match &mut places {
                Places::Table(slots) => slots[number] = place,
                Places::Entries(map) => {
                    map.insert(number, state, place);
                }
            }
        }
        places
    }

    pub fn look_up(&self, state: S, max: S) -> Option<usize> {
        let number: usize = state.index(max)?;
        match self {
            Places::Table(slots) => Some(slots[number]).filter(|&place| place != ABSENT),
            Places::Entries(map) => map.get(number, state).copied(),
        }
    }
}
