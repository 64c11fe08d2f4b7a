//! Ends the program with an `error: …` line on bad input or a failed write.
//!
//! No paste holds this file, so nothing here may change an answer.

use proconio::source::{once::OnceSource, Source};
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::process;

const MAX_INPUT_BYTES: usize = 64 * 1024;
const MAX_QUOTED_CHARS: usize = 24;

/// Gives `input` back unchanged, if it holds a number for each of the `fields` and no more.
pub fn input<T>(input: impl Read, fields: &[(&str, RangeInclusive<T>)]) -> impl BufRead
where
    T: TryFrom<i128> + Ord + Display,
{
    let is_enough = |lines: &str| {
        let tokens: Vec<&str> = lines.split_whitespace().collect();
        let mut paired = tokens.iter().zip(fields);
        tokens.len() >= fields.len()
            || paired.any(|(token, (name, range))| check_number(Some(token), name, range).is_err())
    };
    let text: String = read_text(input, is_enough).unwrap_or_else(|cause| fail(2, cause));
    let mut source = OnceSource::new(without_bom(&text).as_bytes());
    for (name, range) in fields {
        check_number(source.next_token(), name, range).unwrap_or_else(|cause| fail(2, cause));
    }
    if let Some(surplus) = source.next_token() {
        let names: Vec<&str> = fields.iter().map(|field| field.0).collect();
        let (surplus, names) = (quote(surplus), names.join(" "));
        fail(2, format!("surplus {surplus}: the input is only {names}"));
    }
    Cursor::new(text)
}

pub fn output(written: io::Result<()>) {
    match written {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => fail(1, format!("cannot write the output: {error}")),
    }
}

fn read_text(input: impl Read, is_enough: impl Fn(&str) -> bool) -> Result<String, String> {
    // With this much room, one read takes all that a file or a pipe holds.
    let mut input = BufReader::with_capacity(MAX_INPUT_BYTES + 1, input);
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

fn check_number<T>(token: Option<&str>, name: &str, range: &RangeInclusive<T>) -> Result<(), String>
where
    T: TryFrom<i128> + Ord + Display,
{
    let number: Option<T> = token.and_then(|t| T::try_from(t.parse::<i128>().ok()?).ok());
    if number.is_some_and(|number| range.contains(&number)) {
        return Ok(());
    }
    let found: String = token.map_or("missing".to_string(), quote);
    let (min, max) = (range.start(), range.end());
    Err(format!(
        "{name} is {found}; it must be an integer from {min} to {max}, in plain digits"
    ))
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
