//! What a checker was seen to do, and what a report says of it. Its printed words decide nothing.

use super::abridge::abridge;
use super::excerpt::{message, shorten, text, LAST_LINES};
use super::inputs::Input;
use super::program::Run;
use super::wording::{describe, name, show_output};
use itertools::Itertools;

/// A wrong output that is not even in the form of an answer.
pub const NONSENSE: &[u8] = b"nonsense\n";
const MOST_QUOTED: usize = 4;

#[derive(Default)]
pub struct Conduct {
    /// For each output that passed though it is not the reference's: what was printed, and where.
    passes: Vec<(String, String)>,
    /// A crash counts as a refusal, since a checker may be made of assertions.
    has_refused: bool,
    has_refused_well_formed: bool,
    /// The lines that show the first output of each kind that it accepted.
    accepted_wrong_numbers: Option<String>,
    accepted_empty: Option<String>,
}

impl Conduct {
    pub fn has_passed_any(&self) -> bool {
        !self.passes.is_empty()
    }

    pub fn has_refused(&self) -> bool {
        self.has_refused
    }

    pub fn has_refused_well_formed(&self) -> bool {
        self.has_refused_well_formed
    }

    pub fn add_refusal(&mut self, output: &[u8]) {
        self.has_refused = true;
        self.has_refused_well_formed |= is_well_formed(output);
    }

    /// It accepted the program's `output`, which is not the reference's but may well be right.
    pub fn add_pass(&mut self, run: &Run, input: &Input, expected: &[u8], output: &[u8]) {
        self.passes.push((shorten(&printed(run)), name(input)));
        self.keep_if_empty(input, expected, output);
    }

    /// It accepted an `output` that was made up to be wrong.
    pub fn add_accepted_offer(&mut self, input: &Input, expected: &[u8], output: &[u8]) {
        if is_well_formed(output) {
            self.accepted_wrong_numbers
                .get_or_insert_with(|| show_case(input, expected, output));
        }
        self.keep_if_empty(input, expected, output);
    }

    fn keep_if_empty(&mut self, input: &Input, expected: &[u8], output: &[u8]) {
        if is_blank(output) && !is_blank(expected) {
            self.accepted_empty
                .get_or_insert_with(|| show_case(input, expected, output));
        }
    }

    /// Lines to append to a report, if outputs have passed on a word that is in doubt.
    pub fn warnings(&self) -> String {
        let mut warnings = String::new();
        if !self.has_passed_any() {
            return warnings;
        }
        if let (Some(case), false) = (&self.accepted_wrong_numbers, self.has_refused_well_formed) {
            warnings += &format!(
                "\nwarning: the checker never rejected a well-formed wrong output, so wrong ones \
                 may have passed. It must exit with 1 to reject. Is this output right?{case}"
            );
        }
        if let Some(case) = &self.accepted_empty {
            warnings += &format!(
                "\nwarning: the checker accepted an empty output for an answer that is not empty, \
                 so outputs that stop early may have passed.{case}"
            );
        }
        warnings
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

/// Indented, so that its lines do not pass for those of a counterexample.
fn show_case(input: &Input, expected: &[u8], accepted: &[u8]) -> String {
    let outputs: String = show_output("expected", expected) + &show_output("accepted", accepted);
    format!("\n{}{outputs}", describe(input)).replace('\n', "\n  ")
}

fn is_well_formed(output: &[u8]) -> bool {
    !is_blank(output) && output != NONSENSE
}

fn is_blank(output: &[u8]) -> bool {
    output.trim_ascii().is_empty()
}

/// testlib's checkers speak on stderr, and most others on stdout.
fn printed(run: &Run) -> String {
    let stdout: Vec<u8> = abridge(&run.stdout, 0, b"", LAST_LINES);
    let both: Vec<u8> = [&stdout[..], b"\n", &run.stderr].concat();
    text(&both).trim().to_string()
}
