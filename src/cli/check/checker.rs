//! Judges by a user's checker, called as testlib's are. Only its exit status decides.

use super::conduct::{reason, show_case, Conduct, NONSENSE};
use super::inputs::Input;
use super::lengths;
use super::program::{Program, Run, Stop};
use super::verdict::Verdict;
use super::wording::{blame, describe, save_if_cut, show_output};
use crate::cli::scratch;
use std::fs;
use std::path::PathBuf;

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
        let run: Run = self.ask(input, expected, expected)?;
        if is_rejection(&run) {
            let (checker, case, reason) = (&self.program, describe(input), reason(&run));
            return Err(Stop::Broken(format!(
                "the checker `{checker}` rejects the reference's own answer\n\
                 {case}\nreason: {reason}{STATUSES}{}",
                save_if_cut(input)
            )));
        }
        if actual != expected {
            let run: Run = self.ask(input, expected, actual)?;
            if is_rejection(&run) {
                self.conduct.add_refusal(actual);
                return Ok(Some(reason(&run)));
            }
            self.require_a_look_at_the_length(input, expected, actual)?;
            self.conduct.add_pass(&run, input);
        }
        // The checker may rightly accept anything on some inputs, so each input is another chance.
        for output in other_numbers(expected) {
            if !self.conduct.has_refused_well_formed() {
                self.offer(input, expected, &output)?;
            }
        }
        for output in [NONSENSE, b""] {
            if !self.conduct.has_refused() {
                self.offer(input, expected, output)?;
            }
        }
        Ok(None)
    }

    /// Fails if the checker may have accepted `actual` only because it ignores lengths.
    fn require_a_look_at_the_length(
        &self,
        input: &Input,
        expected: &[u8],
        actual: &[u8],
    ) -> Result<(), Stop> {
        let accepts_empty = || {
            self.run(input, expected, b"")
                .map(|run| run.fault.is_none())
        };
        let Some(doubt) = lengths::doubt(actual, expected, accepts_empty)? else {
            return Ok(());
        };
        let (checker, case) = (&self.program, show_case(input, expected, actual));
        Err(Stop::Broken(format!(
            "the checker `{checker}` {doubt}{case}{STATUSES}{}",
            save_if_cut(input)
        )))
    }

    /// Fails if outputs have passed on the word of a checker that accepts even nonsense.
    pub(super) fn vouch(&self) -> Result<(), Stop> {
        if self.conduct.has_refused() || !self.conduct.has_passed_any() {
            return Ok(());
        }
        Err(Stop::Broken(format!(
            "the checker `{}` rejects nothing, not even the wrong outputs that it was offered, \
             so nothing counts as passed{STATUSES} Printing a verdict is not enough.",
            self.program
        )))
    }

    /// Shows the checker a `wrong` output, and records what it made of that.
    fn offer(&mut self, input: &Input, expected: &[u8], wrong: &[u8]) -> Result<(), Stop> {
        if wrong == expected {
            return Ok(());
        }
        match self.run(input, expected, wrong)?.fault {
            Some(_) => self.conduct.add_refusal(wrong),
            None => self.conduct.add_accepted_offer(input, expected, wrong),
        }
        Ok(())
    }

    /// Runs the checker, and fails if it neither accepts nor rejects.
    fn ask(&self, input: &Input, expected: &[u8], actual: &[u8]) -> Result<Run, Stop> {
        let run: Run = self.run(input, expected, actual)?;
        if run.fault.is_none() || is_rejection(&run) {
            return Ok(run);
        }
        let mut case: String = describe(input) + &show_output("expected", expected);
        if actual != expected {
            case += &show_output("actual", actual);
        }
        let cause: String = blame("checker", &self.program, &case, &run);
        Err(Stop::Broken(cause + STATUSES + &save_if_cut(input)))
    }

    fn run(&self, input: &Input, expected: &[u8], actual: &[u8]) -> Result<Run, Stop> {
        let folder = scratch::folder()?;
        let files: [PathBuf; 3] =
            ["input", "output", "answer"].map(|name| folder.path().join(name));
        for (file, bytes) in files.iter().zip([&input.bytes, actual, expected]) {
            fs::write(file, bytes)?;
        }
        self.program
            .run_patiently(&files.map(PathBuf::into_os_string), b"")
    }
}

fn is_rejection(run: &Run) -> bool {
    matches!(
        (&run.fault, run.exit_code),
        (Some((Verdict::RuntimeError, _)), Some(1 | 2))
    )
}

/// Two outputs in the shape of `output`: one with each digit raised, and one with zeros.
fn other_numbers(output: &[u8]) -> [Vec<u8>; 2] {
    [b"1234567891", b"0000000000"].map(|digits| {
        let replace = |&byte: &u8| match byte {
            b'0'..=b'9' => digits[usize::from(byte - b'0')],
            _ => byte,
        };
        output.iter().map(replace).collect()
    })
}
