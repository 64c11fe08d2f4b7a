//! Routes, counts and long lines, put into words the same way for text and figure.

use itertools::Itertools;

/// The start, then `move → state` for each step. A long walk becomes one step.
pub fn steps<S: Copy + Eq, M: IntoIterator<Item = (&'static str, S)>>(
    route: &[S],
    named_moves: impl Fn(S) -> M,
    label: impl Fn(S) -> String,
) -> Vec<String> {
    let name_move = |from: S, to: S| {
        let made = named_moves(from).into_iter().find(|&(_, next)| next == to);
        made.expect("a route is made of moves").0
    };
    let mut steps = Vec::from_iter(route.first().map(|&start| label(start)));
    for (name, run) in &route
        .windows(2)
        .chunk_by(|pair| name_move(pair[0], pair[1]))
    {
        let states: Vec<S> = run.map(|pair| pair[1]).collect();
        match states[..] {
            [_, _, _, _, .., last] if name == "+1" || name == "−1" => {
                steps.push(format!(
                    "{name} × {} → {}",
                    thousands(states.len()),
                    label(last)
                ));
            }
            _ => steps.extend(states.iter().map(|&s| format!("{name} → {}", label(s)))),
        }
    }
    steps
}

/// The route and the answer, which end both text and figure.
pub fn ending(route: &[String], answer: &str, columns: usize) -> Vec<String> {
    let steps = route.iter().enumerate().map(|(i, step)| {
        let before: &str = if i == 0 { "Route: " } else { "" };
        let after: &str = if i + 1 < route.len() { "," } else { "" };
        format!("{before}{step}{after}")
    });
    let mut lines: Vec<String> = wrap(steps, columns);
    lines.push(format!("Answer: {answer}"));
    lines
}

/// Fills lines with `pieces`, a space apart, and never breaks a piece.
pub fn wrap(pieces: impl Iterator<Item = impl ToString>, columns: usize) -> Vec<String> {
    let join = |line: String, piece: String| {
        if width(&line) + 1 + width(&piece) <= columns {
            Ok(format!("{line} {piece}"))
        } else {
            Err((line, piece))
        }
    };
    pieces
        .map(|piece| piece.to_string())
        .coalesce(join)
        .collect()
}

pub fn width(text: &str) -> usize {
    text.chars().count()
}

pub fn more(hidden: usize) -> String {
    format!("… {} more", thousands(hidden))
}

pub fn thousands(count: usize) -> String {
    indicatif::HumanCount(count as u64).to_string()
}
