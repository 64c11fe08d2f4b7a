//! Judges by a user's checker, called as testlib's are. Only its exit status decides.

use super::conduct::{reason, show_case, Conduct};
use super::inputs::Input;
use super::program::{Program, Run, Stop};
use super::trials::{Accepted, Response, REJECTS_NOTHING};
use super::wording::{blame, describe, save_if_cut, show_output};
use crate::cli::scratch;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

const STATUSES: &str = "\nnote: a checker rejects by its exit status: 0 accepts; 1 or 2 rejects.";

pub struct Checker {
    pub(super) program: Program,
    pub(super) conduct: Conduct,
}

impl Checker {
    pub fn new(program: Program) -> Self {
        let conduct = Conduct::default();
        Checker { program, conduct }
    }

    /// Why `actual` is wrong, if it is.
    pub(super) fn objection(
        &mut self,
        input: &Input,
        expected: &[u8],
        actual: &[u8],
    ) -> Result<Option<String>, Stop> {
        // A checker that is broken often ends with status 1 too, so it must first accept something.
        let mut run: Run = self.ask(input, expected, expected)?;
        if Response::of(run.status) == Response::Rejects {
            let (checker, case, reason) = (&self.program, describe(input), reason(&run));
            return Err(Stop::Broken(format!(
                "the checker `{checker}` rejects the reference's own answer\n\
                 {case}\nreason: {reason}{STATUSES}{}",
                save_if_cut(input)
            )));
        }
        if actual != expected {
            run = self.ask(input, expected, actual)?;
            if Response::of(run.status) == Response::Rejects {
                self.conduct.trials.add_rejection(actual);
                return Ok(Some(reason(&run)));
            }
        }
        self.put_on_trial(&run, input, expected, actual)?;
        Ok(None)
    }

    /// Tests the checker after the `run` in which it accepted `actual`. It may rightly accept
    /// anything on some inputs, so each input is another chance to reject a wrong output.
    fn put_on_trial(
        &mut self,
        run: &Run,
        input: &Input,
        expected: &[u8],
        actual: &[u8],
    ) -> Result<(), Stop> {
        let Checker { program, conduct } = self;
        let ask = |wrong: &str, limit: Duration| {
            let texts: [&[u8]; 3] = [&input.bytes, wrong.as_bytes(), expected];
            let run = with_files(texts, |files| program.run_within(files, limit));
            run.map(|run| Response::of(run.status))
        };
        let real = Accepted {
            output: actual,
            answer: expected,
            time: run.time,
            ask: &ask,
        };
        if !real.is_copy() {
            if let Some(doubt) = conduct.trials.doubt_on_length(&real)? {
                let case: String = show_case(input, expected, actual);
                return Err(Stop::Broken(format!(
                    "the checker `{program}` {doubt}{case}{STATUSES}{}",
                    save_if_cut(input)
                )));
            }
            conduct.add_pass(run, input, expected, actual);
        }
        if let Some(wrong) = conduct.trials.offer_wrong_outputs(&real)? {
            conduct.add_accepted_offer(input, expected, wrong.as_bytes());
        }
        Ok(())
    }

    /// Fails if outputs have passed on the word of a checker that has rejected nothing.
    pub(super) fn vouch(&self) -> Result<(), Stop> {
        if self.conduct.trials.has_rejected || !self.conduct.has_passed_any() {
            return Ok(());
        }
        Err(Stop::Broken(format!(
            "the checker `{}` {REJECTS_NOTHING}{STATUSES}",
            self.program
        )))
    }

    /// Runs the checker, and fails if it neither accepts nor rejects.
    fn ask(&self, input: &Input, expected: &[u8], actual: &[u8]) -> Result<Run, Stop> {
        let texts: [&[u8]; 3] = [&input.bytes, actual, expected];
        let run: Run = with_files(texts, |files| self.program.run_patiently(files, b""))?;
        if let Response::Accepts | Response::Rejects = Response::of(run.status) {
            return Ok(run);
        }
        let mut case: String = describe(input) + &show_output("expected", expected);
        if actual != expected {
            case += &show_output("actual", actual);
        }
        let cause: String = blame("checker", &self.program, &case, &run);
        Err(Stop::Broken(cause + STATUSES + &save_if_cut(input)))
    }
}

/// Saves the input, the output and the answer, for as long as `run` needs their file names.
fn with_files(
    texts: [&[u8]; 3],
    run: impl Fn(&[OsString]) -> Result<Run, Stop>,
) -> Result<Run, Stop> {
    let folder = scratch::folder()?;
    let files: [PathBuf; 3] = ["input", "output", "answer"].map(|name| folder.path().join(name));
    for (file, bytes) in files.iter().zip(texts) {
        fs::write(file, bytes)?;
    }
    run(&files.map(PathBuf::into_os_string))
}
