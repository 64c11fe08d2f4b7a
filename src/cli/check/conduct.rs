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
    /// The lines that show the first made-up output in an answer's form that the checker accepted.
    accepted_wrong_numbers: Option<String>,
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

    /// The checker accepted an output that is not the reference's but may well be right.
    pub fn add_pass(&mut self, run: &Run, input: &Input) {
        self.passes.push((shorten(&printed(run)), name(input)));
    }

    /// The checker accepted an `output` that was made up to be wrong.
    pub fn add_accepted_offer(&mut self, input: &Input, expected: &[u8], output: &[u8]) {
        if is_well_formed(output) {
            self.accepted_wrong_numbers
                .get_or_insert_with(|| show_case(input, expected, output));
        }
    }

    /// Lines to append to a report, if outputs have passed on a word that is in doubt.
    pub fn warning(&self) -> String {
        match &self.accepted_wrong_numbers {
            Some(case) if self.has_passed_any() && !self.has_refused_well_formed => format!(
                "\nwarning: the checker never rejected a well-formed wrong output, so wrong ones \
                 may have passed. It must exit with 1 to reject. Is this output right?{case}"
            ),
            _ => String::new(),
        }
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

fn is_well_formed(output: &[u8]) -> bool {
    !output.trim_ascii().is_empty() && output != NONSENSE
}

/// testlib's checkers speak on stderr, and most others on stdout.
fn printed(run: &Run) -> String {
    let stdout: Vec<u8> = abridge(&run.stdout, 0, b"", LAST_LINES);
    let both: Vec<u8> = [&stdout[..], b"\n", &run.stderr].concat();
    text(&both).trim().to_string()
}
