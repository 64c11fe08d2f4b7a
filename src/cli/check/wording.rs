//! How a report or an error speaks of an input, an output, and a helper program that failed.

use super::excerpt::{first_lines, shorten, show_stderr, text};
use super::inputs::Input;
use super::program::{Program, Run};
use crate::cli::scratch;

const SHOWN_INPUT_LINES: usize = 40;
const SHOWN_OUTPUT_LINES: usize = 6;

pub fn name(input: &Input) -> String {
    match input.seed {
        Some(seed) => format!("seed {seed}"),
        None => format!("input {}", shorten(text(&input.bytes).trim_end())),
    }
}

/// The lines that show `input`. A long generated one is cut, so call [`save_if_cut`] too.
pub fn describe(input: &Input) -> String {
    let text: String = text(input.bytes.trim_ascii_end());
    match input.seed {
        None => format!("input: {text}"),
        Some(seed) if !text.contains('\n') => format!("input: {}\nseed: {seed}", shorten(&text)),
        Some(seed) => format!(
            "input:{}\nseed: {seed}",
            first_lines(&input.bytes, SHOWN_INPUT_LINES)
        ),
    }
}

/// Lines to append, which show the start of `output` under `label`.
pub fn show_output(label: &str, output: &[u8]) -> String {
    format!("\n{label}:{}", first_lines(output, SHOWN_OUTPUT_LINES))
}

/// Saves an input that [`describe`] cuts or alters, since its seed may not bring it back.
/// Gives a line to append that says where it is, or nothing if it is shown whole.
pub fn save_if_cut(input: &Input) -> String {
    let is_whole: bool = std::str::from_utf8(&input.bytes).is_ok_and(|text| {
        text.lines().count() <= SHOWN_INPUT_LINES && text.lines().all(|line| shorten(line) == line)
    });
    if input.seed.is_none() || is_whole {
        return String::new();
    }
    match scratch::save_input(&input.bytes) {
        Ok(file) => format!("\nnote: the whole input is in {}", file.display()),
        Err(error) => format!(
            "\nnote: {error}; so here is the whole input:\n{}",
            text(&input.bytes)
        ),
    }
}

/// Says that the `run` of a reference, generator or checker on `case` failed.
pub fn blame(role: &str, program: &Program, case: &str, run: &Run) -> String {
    let reason: &str = run.fault.as_ref().map_or("", |(_, reason)| reason);
    let stderr: String = show_stderr(&run.stderr);
    format!("the {role} `{program}` failed\n{case}\nreason: {reason}{stderr}")
}
