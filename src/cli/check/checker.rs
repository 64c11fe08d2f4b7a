//! Judges by a user's checker, called as testlib's are.

use super::excerpt;
use super::inputs::Input;
use super::program::{Program, Run, Stop};
use super::verdict::Verdict;
use super::wording::{blame, describe, save_if_cut, show_output};
use crate::cli::scratch;
use std::fs;
use std::path::PathBuf;

const STATUSES: &str = "\nnote: a checker rejects by its exit status: 0 accepts; 1 or 2 rejects.";

pub struct Checker {
    pub(super) program: Program,
    can_reject: bool,
    /// Whether an output other than the reference's has passed on its word alone.
    was_trusted: bool,
}

impl Checker {
    pub fn new(program: Program) -> Self {
        Checker {
            program,
            can_reject: false,
            was_trusted: false,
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
        let on_right_answer: Run = self.ask(input, expected, expected)?;
        if is_rejection(&on_right_answer) {
            let reason: String = reason(&on_right_answer);
            let (checker, case) = (&self.program, describe(input));
            return Err(Stop::Broken(format!(
                "the checker `{checker}` rejects the reference's own answer\n\
                 {case}\nreason: {reason}{STATUSES}{}",
                save_if_cut(input)
            )));
        }
        let mut objection: Option<String> = None;
        if actual != expected {
            let run: Run = self.ask(input, expected, actual)?;
            objection = is_rejection(&run).then(|| reason(&run));
            self.was_trusted |= objection.is_none();
        }
        // It may rightly accept anything on some inputs, so each input is another chance.
        if !self.can_reject {
            self.can_reject =
                objection.is_some() || self.rejects_a_decoy(input, expected, &on_right_answer)?;
        }
        Ok(objection)
    }

    /// Fails if outputs have passed on the word of a checker that was never seen to reject.
    pub(super) fn vouch(&self) -> Result<(), Stop> {
        if self.can_reject || !self.was_trusted {
            return Ok(());
        }
        Err(Stop::Broken(format!(
            "the checker `{}` rejects nothing, not even the wrong outputs that it was offered, \
             so nothing counts as passed{STATUSES} Printing a verdict is not enough.",
            self.program
        )))
    }

    /// To crash on every decoy counts too, as a checker made of assertions does so. To crash on
    /// only some does not: one that judges nothing may still fail to parse nonsense.
    fn rejects_a_decoy(
        &self,
        input: &Input,
        expected: &[u8],
        on_right_answer: &Run,
    ) -> Result<bool, Stop> {
        let lookalikes: [Vec<u8>; 2] = [
            replace_digits(expected, b"1234567891"),
            replace_digits(expected, b"0000000000"),
        ];
        let nonsense: [Vec<u8>; 2] = [b"nonsense\n".to_vec(), Vec::new()];
        let mut has_accepted: bool = false;
        for decoy in lookalikes
            .iter()
            .chain(&nonsense)
            .filter(|&decoy| decoy != expected)
        {
            let run: Run = self.run(input, expected, decoy)?;
            if is_rejection(&run) {
                return Ok(true);
            }
            if run.fault.is_some() {
                continue;
            }
            has_accepted = true;
            // One that says "WA" here, in place of "AC", only prints its verdicts. Nonsense would
            // prove nothing, as an uncaught exception gives status 1 in many languages.
            if lookalikes.contains(decoy) && letters(&run) != letters(on_right_answer) {
                return Ok(false);
            }
        }
        Ok(!has_accepted)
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

/// The same shape with other numbers: the digit `d` becomes `digits[d]`.
fn replace_digits(output: &[u8], digits: &[u8; 10]) -> Vec<u8> {
    let replace = |&byte: &u8| match byte {
        b'0'..=b'9' => digits[usize::from(byte - b'0')],
        _ => byte,
    };
    output.iter().map(replace).collect()
}

/// What a checker said, without the numbers that it may have quoted.
fn letters(run: &Run) -> String {
    reason(run).chars().filter(|c| c.is_alphabetic()).collect()
}

/// testlib's checkers speak on stderr, and most others on stdout.
fn reason(run: &Run) -> String {
    let said: Vec<u8> = [run.stdout.trim_ascii_end(), b"\n", &run.stderr].concat();
    match excerpt::text(&said).trim() {
        "" => "the checker rejects it, and printed no reason".to_string(),
        said => excerpt::message(said),
    }
}
