//! Numbers in, an answer out, and an `error: …` line in place of any panic.
//!
//! # Input
//!
//! Integers may have a sign and leading zeros. Any Unicode white space separates them, and a
//! byte-order mark may come first. A terminal is read until it has given enough numbers;
//! anything else is read to its end.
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
use std::io::{self, BufRead, BufWriter, ErrorKind, IsTerminal, Read, Write};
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
    let text: String = read_text(N).unwrap_or_else(|cause| fail(2, cause));
    let mut source = OnceSource::new(without_bom(&text).as_bytes());
    let names: [&str; N] = fields.each_ref().map(|field| field.0);
    let numbers: [T; N] = fields.map(|(name, range)| {
        parse(source.next_token(), name, range).unwrap_or_else(|cause| fail(2, cause))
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

fn read_text(wanted: usize) -> Result<String, String> {
    let mut input = io::stdin().lock().take(MAX_INPUT_BYTES as u64 + 1);
    let mut bytes: Vec<u8> = Vec::new();
    let unreadable = |error: io::Error| format!("cannot read the input: {error}");
    if io::stdin().is_terminal() {
        while input.read_until(b'\n', &mut bytes).map_err(unreadable)? > 0 {
            let typed = String::from_utf8_lossy(&bytes);
            if without_bom(&typed).split_whitespace().count() >= wanted {
                break;
            }
        }
    } else {
        input.read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if bytes.len() > MAX_INPUT_BYTES {
        return Err("the input is longer than the 64 KiB allowed".to_string());
    }
    String::from_utf8(bytes).map_err(|_| "the input is not UTF-8; save it as UTF-8".to_string())
}

fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

fn parse<T>(token: Option<&str>, name: &str, range: RangeInclusive<T>) -> Result<T, String>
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
