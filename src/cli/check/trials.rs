//! Tries a checker on outputs that are made to be wrong, and decides what counts as a rejection.
//!
//! The sample runner includes this file too.

use super::lengths;
use super::wrong_outputs::{self, Recipe, NONSENSE};
use std::collections::HashMap;
use std::process::ExitStatus;
use std::time::Duration;

/// A trial may take this many times as long as the checker took on the real output.
const TIME_FACTOR: u32 = 5;
const LEAST_TIME: Duration = Duration::from_secs(1);

/// Why a checker that fails its trials is not trusted, in words that follow its name.
pub const REJECTS_NOTHING: &str = "\
rejects nothing, not even outputs that are made to be wrong, so nothing passes on its word
It must exit with 1 to reject, as only its exit status counts. The output is the second of its three files.
Printing WA is not enough, and neither is a hang or a crash on nonsense.";

/// What a checker does with an output.
#[derive(Clone, Copy, PartialEq)]
pub enum Response {
    Accepts,
    Rejects,
    Crashes,
    Hangs,
}

impl Response {
    /// A checker has no `status` if it went beyond a limit, be that of time, memory or output.
    pub fn of(status: Option<ExitStatus>) -> Self {
        match status.map(|status| status.code()) {
            Some(Some(0)) => Response::Accepts,
            Some(Some(1 | 2)) => Response::Rejects,
            Some(_) => Response::Crashes,
            None => Response::Hangs,
        }
    }
}

/// A real output that the checker has accepted.
pub struct Accepted<'a, E> {
    pub output: &'a [u8],
    pub answer: &'a [u8],
    /// How long the checker took on it.
    pub time: Duration,
    /// Runs the checker on another output for the same input, within a time limit.
    pub ask: &'a dyn Fn(&str, Duration) -> Result<Response, E>,
}

/// What one checker has shown so far, on any number of inputs.
#[derive(Default)]
pub struct Trials {
    pub has_rejected: bool,
    pub has_rejected_well_formed: bool,
    /// The recipes that made it hang, each with the time that it was given.
    hangs: HashMap<Recipe, Duration>,
}

impl Trials {
    /// Offers wrong outputs for as long as a rejection would tell something new. Gives the first
    /// well-formed one that the checker accepts.
    pub fn offer_wrong_outputs<E>(&mut self, real: &Accepted<E>) -> Result<Option<String>, E> {
        if self.has_rejected_well_formed {
            return Ok(None);
        }
        // An empty answer has nothing to change.
        let model: &[u8] = match lengths::words(real.answer) {
            0 => real.output,
            _ => real.answer,
        };
        let mut first_accepted: Option<String> = None;
        for (recipe, wrong) in wrong_outputs::well_formed(&String::from_utf8_lossy(model)) {
            if !self.has_rejected_well_formed && self.accepts(recipe, &wrong, real)? {
                first_accepted.get_or_insert(wrong);
            }
        }
        for (recipe, wrong) in [(Recipe::Nonsense, NONSENSE), (Recipe::Empty, "")] {
            if !self.has_rejected && wrong.as_bytes() != real.answer {
                self.accepts(recipe, wrong, real)?;
            }
        }
        Ok(first_accepted)
    }

    /// Why the checker is not believed, if it may have accepted `real` only as it ignores lengths.
    pub fn doubt_on_length<E>(&mut self, real: &Accepted<E>) -> Result<Option<String>, E> {
        let accepts_empty = || self.accepts(Recipe::Empty, "", real);
        lengths::doubt(real.output, real.answer, accepts_empty)
    }

    /// A crash on a well-formed output counts as a rejection, as a checker may be made of
    /// assertions. A crash on nonsense does not, as it may only have failed to read that.
    pub fn count(&mut self, output: &[u8], response: Response) {
        let is_well_formed = lengths::words(output) > 0 && output != NONSENSE.as_bytes();
        if response == Response::Rejects || response == Response::Crashes && is_well_formed {
            self.has_rejected = true;
            self.has_rejected_well_formed |= is_well_formed;
        }
    }

    /// Runs one trial, and counts it.
    fn accepts<E>(&mut self, recipe: Recipe, wrong: &str, real: &Accepted<E>) -> Result<bool, E> {
        let limit: Duration = LEAST_TIME.max(real.time * TIME_FACTOR);
        // A hang is waited for again only if the checker has since proved to be much slower, as
        // one may be that is quick only on a copy of the answer.
        if self
            .hangs
            .get(&recipe)
            .is_some_and(|&given| limit < 2 * given)
        {
            return Ok(false);
        }
        let response: Response = (real.ask)(wrong, limit)?;
        if response == Response::Hangs {
            self.hangs.insert(recipe, limit);
        }
        self.count(wrong.as_bytes(), response);
        Ok(response == Response::Accepts)
    }
}
