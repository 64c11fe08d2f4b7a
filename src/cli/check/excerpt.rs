//! Cuts what a program printed down to what a report can show.

use itertools::Itertools;
use std::str::Utf8Chunk;

/// This many lines hold a message above a short stack trace.
pub const LAST_LINES: usize = 24;
/// How much is kept at each end of a long line. An error message gets more, as it often begins with
/// a long path.
const KEPT_CHARS: usize = 40;
const KEPT_MESSAGE_CHARS: usize = 120;

/// A byte that is not UTF-8 is spelled out, as `\xbf`, so that a difference in it shows.
pub fn text(bytes: &[u8]) -> String {
    let spell = |chunk: Utf8Chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii());
    bytes.utf8_chunks().map(spell).collect()
}

/// The first `count` lines of `output`, each after a line break and indented.
pub fn first_lines(output: &[u8], count: usize) -> String {
    let output: String = text(output);
    let mut lines = output.trim_end().lines();
    let shown: String = indent(lines.by_ref().take(count), KEPT_CHARS);
    match lines.count() {
        0 if shown.is_empty() => " (nothing)".to_string(),
        0 => shown,
        more => format!("{shown}\n  … {more} more line(s)"),
    }
}

pub fn show_stderr(stderr: &[u8]) -> String {
    match text(stderr).trim_end() {
        "" => String::new(),
        said => format!("\nstderr:\n  {}", message(said)),
    }
}

/// `said`, with every line but the first indented.
pub fn message(said: &str) -> String {
    let indented: String = indent(said.lines(), KEPT_MESSAGE_CHARS);
    indented.replacen("\n  ", "", 1)
}

fn indent<'a>(lines: impl Iterator<Item = &'a str>, kept: usize) -> String {
    lines
        .map(|line| format!("\n  {}", ends(&line.replace('\t', " "), kept)))
        .join("")
}

pub fn shorten(line: &str) -> String {
    ends(line, KEPT_CHARS)
}

/// Keeps both ends of a long line, and escapes what a terminal would hide or obey.
fn ends(line: &str, kept: usize) -> String {
    let starts = || line.char_indices().map(|(offset, _)| offset);
    let short: String = match (starts().nth(kept), starts().nth_back(kept)) {
        (Some(head), Some(tail)) if head < tail => format!("{} … {}", &line[..head], &line[tail..]),
        _ => line.to_string(),
    };
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    short.chars().map(escape).collect()
}
