//! Numbers in, an answer out, and an `error: …` line in place of any panic.
//!
//! # Input
//!
//! Integers may have a sign and leading zeros. Any Unicode white space separates them, and a
//! byte-order mark may come first. Reading ends once the finished lines hold enough numbers or a
//! bad one, and nothing more has arrived, so Enter is enough at a terminal or on a pipe that stays
//! open. All that has arrived by then is checked, and so is all of a file.
//!
//! A missing, malformed, out-of-range or surplus number, text that is not UTF-8, and more than
//! 64 KiB of input are refused with exit status 2.
//!
//! # Example
//!
//! ```no_run
//! use fewest::io;
//!
//! let [a, b]: [i32; 2] = io::read([("A", 1..=9), ("B", -9..=9)]);
//! io::print(a + b);
//! ```

use proconio::source::{once::OnceSource, Source};
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write};
use std::ops::RangeInclusive;
use std::process;

const MAX_INPUT_BYTES: usize = 64 * 1024;
const MAX_QUOTED_CHARS: usize = 24;

/// Reads the whole input, so call it once: an integer for each (name, allowed range).
///
/// On bad input it prints the cause and exits with status 2.
pub fn read<T, const N: usize>(fields: [(&str, RangeInclusive<T>); N]) -> [T; N]
where
    T: TryFrom<i128> + Ord + Display,
{
    let is_enough = |lines: &str| {
        let tokens: Vec<&str> = lines.split_whitespace().collect();
        let mut paired = tokens.iter().zip(&fields);
        tokens.len() >= N
            || paired.any(|(token, (name, range))| parse(Some(token), name, range).is_err())
    };
    let text: String = read_text(is_enough).unwrap_or_else(|cause| fail(2, cause));
    let mut source = OnceSource::new(without_bom(&text).as_bytes());
    let names: [&str; N] = fields.each_ref().map(|field| field.0);
    let numbers: [T; N] = fields.map(|(name, range)| {
        parse(source.next_token(), name, &range).unwrap_or_else(|cause| fail(2, cause))
    });
    if let Some(surplus) = source.next_token() {
        let (surplus, names) = (quote(surplus), names.join(" "));
        fail(2, format!("surplus {surplus}: the input is only {names}"));
    }
    numbers
}

/// Prints `answer` and a line break, through a buffer.
///
/// A closed pipe ends the program quietly. Any other failed write exits with status 1.
pub fn print(answer: impl Display) {
    let mut out = BufWriter::with_capacity(32 * 1024, io::stdout().lock());
    match writeln!(out, "{answer}").and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => fail(1, format!("cannot write the output: {error}")),
    }
}

fn read_text(is_enough: impl Fn(&str) -> bool) -> Result<String, String> {
    // With this much room, one read takes all that a file or a pipe holds.
    let mut input = BufReader::with_capacity(MAX_INPUT_BYTES + 1, io::stdin().lock());
    let mut bytes: Vec<u8> = Vec::new();
    loop {
        let arrived: &[u8] = input
            .fill_buf()
            .map_err(|error| format!("cannot read the input: {error}"))?;
        let length: usize = arrived.len();
        bytes.extend_from_slice(arrived);
        input.consume(length);
        if bytes.len() > MAX_INPUT_BYTES {
            return Err("the input is longer than the 64 KiB allowed".to_string());
        }
        if length == 0 || is_enough(&finished_lines(&bytes)) && !more_has_arrived() {
            let not_text = |_| "the input is not UTF-8; save it as UTF-8".to_string();
            return String::from_utf8(bytes).map_err(not_text);
        }
    }
}

fn finished_lines(bytes: &[u8]) -> String {
    let last_break: Option<usize> = bytes.iter().rposition(|byte| b"\r\n".contains(byte));
    let lines = String::from_utf8_lossy(&bytes[..last_break.unwrap_or(0)]);
    without_bom(&lines).to_string()
}

/// A terminal hands over one line at a time, even when several were pasted into it.
fn more_has_arrived() -> bool {
    #[cfg(unix)]
    return rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|waiting| waiting > 0);
    #[cfg(not(unix))]
    false
}

fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

fn parse<T>(token: Option<&str>, name: &str, range: &RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<i128> + Ord + Display,
{
    let number: Option<T> = token.and_then(|t| T::try_from(t.parse::<i128>().ok()?).ok());
    number.filter(|n| range.contains(n)).ok_or_else(|| {
        let found: String = token.map_or("missing".to_string(), quote);
        let (min, max) = (range.start(), range.end());
        format!("{name} is {found}; it must be an integer from {min} to {max}, in plain digits")
    })
}

/// Shortens a token and escapes what a terminal would hide or obey.
fn quote(token: &str) -> String {
    let mut shown = String::new();
    for c in token.chars() {
        if shown.chars().count() >= MAX_QUOTED_CHARS {
            return format!("\"{shown}…\"");
        }
        shown.extend(c.escape_debug());
    }
    format!("\"{shown}\"")
}

fn fail(status: i32, cause: String) -> ! {
    // Not `eprintln!`, which panics when stderr is closed too.
    let _ = writeln!(io::stderr(), "error: {cause}");
    process::exit(status)
}
