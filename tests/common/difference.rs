//! Shows two outputs around the place where they first differ.

use super::judge::lines;

const SHOWN_LINES: usize = 20;
const LINES_BEFORE: usize = 5;
const SHOWN_CHARS: usize = 100;
const CHARS_BEFORE: usize = 40;

pub fn side_by_side(expected: &str, actual: &str) -> String {
    let (expected, actual) = (characters(expected), characters(actual));
    let line = common_start(&expected, &actual);
    let column = match (expected.get(line), actual.get(line)) {
        (Some(want), Some(got)) => common_start(want, got),
        _ => 0,
    };
    let first_line = if line < SHOWN_LINES {
        0
    } else {
        line - LINES_BEFORE
    };
    let first_column = if column < SHOWN_CHARS {
        0
    } else {
        column - CHARS_BEFORE
    };
    let place = match (first_line, first_column) {
        (0, 0) => String::new(),
        (_, 0) => format!(", from line {}", first_line + 1),
        _ => format!(
            ", from line {}, column {}",
            first_line + 1,
            first_column + 1
        ),
    };
    let show = |lines: &[Vec<char>]| -> String {
        let shown = lines.iter().skip(first_line).take(SHOWN_LINES);
        shown
            .map(|line| format!("\n{}", excerpt(line, first_column)))
            .collect()
    };
    format!(
        "expected{place}:{}\nactual{place}:{}",
        show(&expected),
        show(&actual)
    )
}

/// Line by line, as the judge sees them.
fn characters(text: &str) -> Vec<Vec<char>> {
    let lines = lines(text).into_iter();
    lines.map(|line| line.chars().collect()).collect()
}

fn common_start<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// Escapes what a terminal would hide.
fn excerpt(line: &[char], first_column: usize) -> String {
    let shown = line.iter().skip(first_column).take(SHOWN_CHARS);
    let rest = if line.len() > first_column + SHOWN_CHARS {
        "…"
    } else {
        ""
    };
    shown
        .flat_map(|c| c.escape_debug())
        .chain(rest.chars())
        .collect()
}
