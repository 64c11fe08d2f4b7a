//! Tries a checker on outputs that are made to be wrong, and decides what counts as a rejection.
//!
//! The sample runner includes this file too.

use super::lengths;
use super::lines::lines;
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
It must exit with 1 to reject, as only its exit status counts. Printing WA is not enough, and
neither is a hang or a crash on nonsense. The output is the second of its three files.";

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

impl<E> Accepted<'_, E> {
    /// Whether the output is the answer but for trailing white space. If so, it may pass even
    /// though the checker is not trusted.
    pub fn is_copy(&self) -> bool {
        lines(self.output) == lines(self.answer)
    }
}

/// What one checker has shown so far, on any number of inputs.
#[derive(Default)]
pub struct Trials {
    pub has_rejected: bool,
    has_rejected_well_formed: bool,
    /// The recipes that made it hang, each with the time that it was given.
    hangs: HashMap<Recipe, Duration>,
}

impl Trials {
    /// Offers wrong outputs for as long as a rejection would tell something new. If the checker
    /// rejects no well-formed one, this gives the first of those that it accepts.
    pub fn offer_wrong_outputs<E>(&mut self, real: &Accepted<E>) -> Result<Option<String>, E> {
        if self.has_rejected_well_formed {
            return Ok(None);
        }
        // An empty answer has nothing to change.
        let model = String::from_utf8_lossy(match lengths::word_count(real.answer) {
            0 => real.output,
            _ => real.answer,
        });
        let mut well_formed: Vec<(Recipe, String)> = wrong_outputs::well_formed(&model);
        let mut ill_formed = vec![
            (Recipe::Nonsense, NONSENSE.into()),
            (Recipe::Empty, "".into()),
        ];
        // A raised count of 0 may crash even a checker that never rejects. That risk is taken only
        // for an output that differs from the answer, which may have no other way to pass.
        if real.is_copy() && wrong_outputs::may_become_ill_formed(&model) {
            ill_formed.append(&mut well_formed);
        }

        let mut first_accepted: Option<String> = None;
        for (recipe, wrong) in well_formed {
            match self.offer(recipe, &wrong, real)? {
                // A checker may be made of assertions, so here a crash counts.
                Response::Rejects | Response::Crashes => {
                    (self.has_rejected, self.has_rejected_well_formed) = (true, true);
                    return Ok(None);
                }
                Response::Accepts => first_accepted = first_accepted.or(Some(wrong)),
                Response::Hangs => {}
            }
        }
        for (recipe, wrong) in ill_formed {
            if !self.has_rejected && wrong.as_bytes() != real.answer {
                // Here a crash does not count, as the checker may only have failed to read it.
                self.has_rejected = self.offer(recipe, &wrong, real)? == Response::Rejects;
            }
        }
        Ok(first_accepted)
    }

    /// Why the checker is not believed, if it may have accepted `real` only as it ignores lengths.
    pub fn doubt_on_length<E>(&mut self, real: &Accepted<E>) -> Result<Option<String>, E> {
        let accepts_empty = || Ok(self.offer(Recipe::Empty, "", real)? == Response::Accepts);
        lengths::doubt(real.output, real.answer, accepts_empty)
    }

    /// The warning that goes with a pass on the checker's word, if that is in doubt.
    /// `accepted_wrong_output` shows what `offer_wrong_outputs` gave, if it gave anything.
    pub fn warning(&self, accepted_wrong_output: Option<&str>) -> Option<String> {
        let case: &str = accepted_wrong_output.filter(|_| !self.has_rejected_well_formed)?;
        Some(format!(
            "warning: the checker never rejected a well-formed wrong output, so wrong ones may \
             have passed. It must exit with 1 to reject. Is this output right?{case}"
        ))
    }

    /// The checker has rejected a real `output`.
    pub fn add_rejection(&mut self, output: &[u8]) {
        self.has_rejected = true;
        self.has_rejected_well_formed |=
            lengths::word_count(output) > 0 && output != NONSENSE.as_bytes();
    }

    fn offer<E>(&mut self, recipe: Recipe, wrong: &str, real: &Accepted<E>) -> Result<Response, E> {
        let limit: Duration = LEAST_TIME.max(real.time * TIME_FACTOR);
        // A hang is waited for again only if the checker has since proved to be much slower, as
        // one may be that is quick only on a copy of the answer.
        let hung_for: Option<&Duration> = self.hangs.get(&recipe);
        if hung_for.is_some_and(|&time| limit < 2 * time) {
            return Ok(Response::Hangs);
        }
        let response: Response = (real.ask)(wrong, limit)?;
        if response == Response::Hangs {
            self.hangs.insert(recipe, limit);
        }
        Ok(response)
    }
}
