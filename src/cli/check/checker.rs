//! Judges by a user's checker, called as testlib's are. Only its exit status decides.

use super::inputs::Input;
use super::program::{Program, Run, Stop};
use super::remarks::{reason, Remarks};
use super::verdict::Verdict;
use super::wording::{blame, describe, save_if_cut, show_output};
use crate::cli::scratch;
use std::fs;
use std::path::PathBuf;

const STATUSES: &str = "\nnote: a checker rejects by its exit status: 0 accepts; 1 or 2 rejects.";

pub struct Checker {
    pub(super) program: Program,
    remarks: Remarks,
    accepts_everything: bool,
    /// Its first run that did not accept the reference's answer with other numbers in it.
    on_wrong_numbers: Option<Run>,
}

impl Checker {
    pub fn new(program: Program) -> Self {
        Checker {
            program,
            remarks: Remarks::default(),
            accepts_everything: true,
            on_wrong_numbers: None,
        }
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
                self.accepts_everything = false;
                return Ok(Some(reason(&run)));
            }
            self.remarks.add(&run, input);
        }
        // Once it has refused something and has words to be quoted, more trials change no report.
        if !self.accepts_everything && !self.remarks.is_silent() {
            return Ok(None);
        }
        // It may rightly accept anything on some inputs, so each input is another chance.
        if self.on_wrong_numbers.is_none() {
            self.on_wrong_numbers = self.first_refusal(input, expected, other_numbers(expected))?;
        }
        if self.accepts_everything {
            let nonsense: [Vec<u8>; 2] = [b"nonsense\n".to_vec(), Vec::new()];
            self.accepts_everything = self.on_wrong_numbers.is_none()
                && self.first_refusal(input, expected, nonsense)?.is_none();
        }
        Ok(None)
    }

    /// Fails if outputs have passed on the word of a checker that accepts even nonsense.
    pub(super) fn vouch(&self) -> Result<(), Stop> {
        if !self.accepts_everything || self.remarks.is_empty() {
            return Ok(());
        }
        Err(Stop::Broken(format!(
            "the checker `{}` rejects nothing, not even the wrong outputs that it was offered, \
             so nothing counts as passed{STATUSES} Printing a verdict is not enough.",
            self.program
        )))
    }

    /// Lines to append if outputs have passed on its word, unless it has shown how it rejects.
    pub(super) fn note(&self) -> String {
        // An uncaught exception gives status 1 too, but leaves its trace on stderr.
        let is_plain_rejection = |run: &Run| is_rejection(run) && run.stderr.is_empty();
        let has_rejected: bool = self.on_wrong_numbers.iter().any(is_plain_rejection);
        self.remarks.note(has_rejected)
    }

    /// The first run that does not accept one of these `wrong` outputs, be it by a crash.
    fn first_refusal(
        &self,
        input: &Input,
        expected: &[u8],
        wrong: [Vec<u8>; 2],
    ) -> Result<Option<Run>, Stop> {
        for output in wrong.iter().filter(|&output| output != expected) {
            let run: Run = self.run(input, expected, output)?;
            if run.fault.is_some() {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    /// A run that accepts or rejects. Any other means that the checker is broken.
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

/// The same shape as `output`: once with each digit raised, and once with zeros.
fn other_numbers(output: &[u8]) -> [Vec<u8>; 2] {
    [b"1234567891", b"0000000000"].map(|digits| {
        let replace = |&byte: &u8| match byte {
            b'0'..=b'9' => digits[usize::from(byte - b'0')],
            _ => byte,
        };
        output.iter().map(replace).collect()
    })
}
