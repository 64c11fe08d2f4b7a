//! Judges by a user's checker, called as testlib's are.

use super::excerpt;
use super::inputs::Input;
use super::program::{Program, Run, Stop};
use super::verdict::Verdict;
use super::wording::{blame, describe, save_if_cut};
use crate::cli::scratch;
use std::fs;
use std::path::PathBuf;

/// Why `actual` is wrong, if it is.
pub fn objection(
    checker: &Program,
    input: &Input,
    expected: &[u8],
    actual: &[u8],
) -> Result<Option<String>, Stop> {
    // A checker that is broken often ends with status 1 too, so it must first accept something.
    if let Some(reason) = ask(checker, input, expected, expected)? {
        let case: String = describe(input);
        return Err(Stop::Broken(format!(
            "the checker `{checker}` rejects the reference's own answer\n\
             {case}\nreason: {reason}{}",
            save_if_cut(input)
        )));
    }
    if actual == expected {
        return Ok(None);
    }
    ask(checker, input, expected, actual)
}

fn ask(
    checker: &Program,
    input: &Input,
    expected: &[u8],
    actual: &[u8],
) -> Result<Option<String>, Stop> {
    let folder = scratch::folder()?;
    let files: [PathBuf; 3] = ["input", "output", "answer"].map(|name| folder.path().join(name));
    for (file, bytes) in files.iter().zip([&input.bytes, actual, expected]) {
        fs::write(file, bytes)?;
    }
    let run: Run = checker.run_patiently(&files.map(PathBuf::into_os_string), b"")?;
    match (&run.fault, run.exit_code) {
        (None, _) => Ok(None),
        (Some((Verdict::RuntimeError, _)), Some(1 | 2)) => Ok(Some(reason(&run))),
        (Some(_), _) => {
            let cause: String = blame("checker", checker, &describe(input), &run);
            Err(Stop::Broken(cause + &save_if_cut(input)))
        }
    }
}

/// testlib's checkers speak on stderr, and most others on stdout.
fn reason(run: &Run) -> String {
    let said: Vec<u8> = [run.stdout.trim_ascii_end(), b"\n", &run.stderr].concat();
    match excerpt::text(&said).trim() {
        "" => "the checker rejects it, and printed no reason".to_string(),
        said => excerpt::message(said),
    }
}
