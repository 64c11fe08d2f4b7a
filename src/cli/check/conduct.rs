//! What a checker was seen to do, and what a report says of it. Its printed words decide nothing.

use super::abridge::abridge;
use super::excerpt::{message, shorten, text, LAST_LINES};
use super::inputs::Input;
use super::lengths;
use super::program::Run;
use super::trials::Trials;
use super::wording::{describe, name, show_output};
use itertools::Itertools;

const MOST_QUOTED: usize = 4;

#[derive(Default)]
pub struct Conduct {
    /// For each output that passed though it is not the reference's: what was printed, and where.
    passes: Vec<(String, String)>,
    /// The line on the first of those that has another number of words than the answer.
    other_length: Option<String>,
    pub trials: Trials,
    /// The lines that show the first made-up output in an answer's form that the checker accepted.
    accepted_wrong_output: Option<String>,
}

impl Conduct {
    pub fn has_passed_any(&self) -> bool {
        !self.passes.is_empty()
    }

    /// The checker accepted an output that is not the reference's but may well be right.
    pub fn add_pass(&mut self, run: &Run, input: &Input, expected: &[u8], actual: &[u8]) {
        self.passes.push((shorten(&printed(run)), name(input)));
        if self.other_length.is_none() {
            let as_note = |remark| format!("\nnote: on {}, the checker {remark}.", name(input));
            self.other_length = lengths::remark(actual, expected).map(as_note);
        }
    }

    /// The checker accepted a well-formed `output` that was made up to be wrong.
    pub fn add_accepted_offer(&mut self, input: &Input, expected: &[u8], output: &[u8]) {
        self.accepted_wrong_output
            .get_or_insert_with(|| show_case(input, expected, output));
    }

    /// Lines to append to a report, if outputs have passed on a word that is in doubt.
    pub fn warning(&self) -> String {
        match self.trials.warning(self.accepted_wrong_output.as_deref()) {
            Some(warning) if self.has_passed_any() => format!("\n{warning}"),
            _ => String::new(),
        }
    }

    /// A line to append to a report, if an output has passed with another length than the answer.
    pub fn note_on_length(&self) -> &str {
        self.other_length.as_deref().unwrap_or_default()
    }

    /// Lines to append to a report, if the checker printed anything on the outputs that passed.
    pub fn note(&self) -> String {
        let spoken = self.passes.iter().filter(|(said, _)| !said.is_empty());
        let different = spoken.unique_by(|(said, _)| said);
        let quotes = different.map(|(said, place)| format!("\n  on {place}: {said}"));
        let quotes: String = quotes.take(MOST_QUOTED).collect();
        if quotes.is_empty() {
            return String::new();
        }
        format!(
            "\nnote: {} output(s) that differ from the reference's passed, and only the checker's \
             exit status decided: 0 accepts. On them it first printed:{quotes}",
            self.passes.len()
        )
    }
}

/// Why the checker rejected an output.
pub fn reason(run: &Run) -> String {
    match printed(run).as_str() {
        "" => "the checker rejects it, and printed no reason".to_string(),
        said => message(said),
    }
}

/// Lines to append on an `accepted` output, indented so that they do not pass for a counterexample.
pub fn show_case(input: &Input, expected: &[u8], accepted: &[u8]) -> String {
    let outputs: String = show_output("expected", expected) + &show_output("accepted", accepted);
    format!("\n{}{outputs}", describe(input)).replace('\n', "\n  ")
}

/// testlib's checkers speak on stderr, and most others on stdout.
fn printed(run: &Run) -> String {
    let stdout: Vec<u8> = abridge(&run.stdout, 0, b"", LAST_LINES);
    let both: Vec<u8> = [&stdout[..], b"\n", &run.stderr].concat();
    text(&both).trim().to_string()
}
