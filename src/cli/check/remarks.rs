//! Quotes what a checker printed. Its words are for the user to read, and decide nothing.

use super::excerpt::{message, shorten, text};
use super::inputs::Input;
use super::program::Run;
use super::wording::name;
use itertools::Itertools;

const MOST_QUOTED: usize = 4;

/// For each output that passed though it is not the reference's: what was printed, and where.
#[derive(Default)]
pub struct Remarks(Vec<(String, String)>);

impl Remarks {
    pub fn add(&mut self, run: &Run, input: &Input) {
        self.0.push((shorten(&printed(run)), name(input)));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_silent(&self) -> bool {
        self.0.iter().all(|(said, _)| said.is_empty())
    }

    /// Lines to append to a report. A silent checker that `has_rejected` needs none.
    pub fn note(&self, has_rejected: bool) -> String {
        if self.is_empty() || self.is_silent() && has_rejected {
            return String::new();
        }
        let spoken = self.0.iter().filter(|(said, _)| !said.is_empty());
        let all = Vec::from_iter(spoken.unique_by(|(said, _)| said));
        // "ok 1", "ok 2", … must not crowd out "WA", so each new first word or wording goes first.
        let openings = all.iter().unique_by(|(said, _)| said.split(' ').next());
        let letters = |said: &str| said.replace(|c: char| !c.is_alphabetic(), "");
        let wordings = all.iter().unique_by(|(said, _)| letters(said));
        let chosen = openings.interleave(wordings).chain(&all).unique();
        let quotes = chosen.map(|(said, place)| format!("\n  on {place}: {said}"));
        let quotes: String = quotes.take(MOST_QUOTED).collect();
        let printed: String = match all.len() {
            0 => "It printed nothing on them.".to_string(),
            1..=MOST_QUOTED => format!("On them it printed:{quotes}"),
            count => format!("On them it printed {count} different things, such as:{quotes}"),
        };
        format!(
            "\nnote: {} output(s) that differ from the reference's passed, and only the checker's \
             exit status decided: 0 accepts. {printed}",
            self.0.len()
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

/// testlib's checkers speak on stderr, and most others on stdout.
fn printed(run: &Run) -> String {
    let both: Vec<u8> = [run.stdout.trim_ascii_end(), b"\n", &run.stderr].concat();
    text(&both).trim().to_string()
}
