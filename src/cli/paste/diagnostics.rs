//! Turns rustc's errors in a paste into errors at the user's own files and lines.

use super::checkout::STAND_INS;
use super::code::{Code, Origin};

#[derive(PartialEq)]
pub struct Error {
    pub text: String,
    pub shows_a_stand_in: bool,
}

impl Error {
    fn heading(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }

    /// Whether its first line has any of these `words`.
    pub fn says(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.heading().contains(word))
    }

    /// Those in its first line.
    pub fn quoted_paths(&self) -> impl Iterator<Item = &str> {
        self.heading().split('`').skip(1).step_by(2)
    }

    pub fn offers_an_import(&self) -> bool {
        self.text.contains("consider importing")
    }
}

/// Heads an error with the first line that it shows outside the stand-ins, and numbers each line
/// as in its own file. rustc's pointers into `compiled`, which held `code`, are dropped.
pub fn locate(error: &str, compiled: &str, code: &Code) -> Error {
    let origin = |number: &str| code.origin_of_line(number.trim().parse().ok()?);
    let mut origins: Vec<&Origin> = Vec::new();
    // Each line's margin, where rustc numbers the code that it quotes, and the rest of the line.
    let mut rows: Vec<(Option<String>, &str)> = Vec::new();
    let (mut margin_width, mut quotes_code) = (0, false);
    for line in error.lines() {
        let unindented: &str = line.trim_start();
        if let Some(("-->" | ":::", place)) = unindented.split_once(' ') {
            margin_width = line.len() - unindented.len();
            quotes_code = place.starts_with(compiled);
            if quotes_code {
                origins.extend(place.rsplit(':').nth(1).and_then(origin));
                continue;
            }
        }
        let is_margin = |text: &str| text.chars().all(|c| c == ' ' || c.is_ascii_digit());
        rows.push(match line.split_at_checked(margin_width) {
            Some((margin, rest)) if !margin.is_empty() && is_margin(margin) => {
                let mut number: String = margin.trim().to_string();
                if quotes_code {
                    origins.extend(origin(margin));
                    number = origin(margin).map_or(String::new(), |o| o.line.to_string());
                }
                (Some(number), rest)
            }
            _ => (None, line),
        });
    }
    let numbers = rows.iter().filter_map(|(number, _)| number.as_ref());
    let width: usize = numbers.map(String::len).max().unwrap_or(0);
    let lines = rows.iter().map(|(number, rest)| match number {
        Some(number) => format!("{number:>width$}{rest}"),
        None => rest.replace(compiled, "the paste"),
    });
    let error: String = itertools::join(lines, "\n");
    let is_stand_in = |origin: &&Origin| origin.file.contains(STAND_INS);
    let (stand_ins, own): (Vec<&Origin>, Vec<&Origin>) = origins.into_iter().partition(is_stand_in);
    Error {
        text: match own.first() {
            Some(origin) => format!("{origin}: {error}"),
            None => error,
        },
        shows_a_stand_in: !stand_ins.is_empty(),
    }
}
