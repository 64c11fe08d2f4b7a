//! Decides whether an output is right. The tests include this file too, so it stands alone.

/// Accepts `actual` as a judge of `binary` would, or gives the reason not to.
pub fn judge(binary: &str, input: &str, expected: &str, actual: &str) -> Result<(), String> {
    let (expected, actual) = (lines(expected), lines(actual));
    if actual.is_empty() && !expected.is_empty() {
        return Err("nothing was printed".to_string());
    }
    if actual.len() != expected.len() {
        let (want, got) = (expected.len(), actual.len());
        return Err(format!("expected {want} line(s), got {got}"));
    }
    if binary == "hide_and_seek_4" {
        return judge_route(input, &expected, &actual);
    }
    match (0..expected.len()).find(|&i| expected[i] != actual[i]) {
        Some(i) => Err(wrong_line(i, expected[i], actual[i])),
        None => Ok(()),
    }
}

/// Checks that `route` goes from `n` to `k` by legal moves, and takes the `least` time.
pub fn validate_route(n: i64, k: i64, least: usize, route: &[i64]) -> Result<(), String> {
    if route.first() != Some(&n) {
        return Err(format!("the route does not start at {n}"));
    }
    if route.last() != Some(&k) {
        return Err(format!("the route does not end at {k}"));
    }
    for step in route.windows(2) {
        let (from, to) = (i128::from(step[0]), i128::from(step[1]));
        if ![from - 1, from + 1, 2 * from].contains(&to) {
            return Err(format!("{from} → {to} is not a move"));
        }
    }
    match route.len() - 1 {
        time if time == least => Ok(()),
        time => Err(format!("the route takes {time} moves, the fastest {least}")),
    }
}

fn judge_route(input: &str, expected: &[&str], actual: &[&str]) -> Result<(), String> {
    let ends: Vec<i64> = numbers(input.trim_start_matches('\u{feff}'))?;
    let (&[n, k], &[least, _], &[time, route]) = (&ends[..], expected, actual) else {
        return Err("a case needs `N K`, then a time and a route".to_string());
    };
    let moves: usize = least
        .parse()
        .map_err(|_| "the expected time is no number")?;
    validate_route(n, k, moves, &numbers(route)?)?;
    if time != least {
        return Err(wrong_line(0, least, time));
    }
    Ok(())
}

/// The lines without the trailing white space that judges ignore.
fn lines(text: &str) -> Vec<&str> {
    let text: &str = text.trim_ascii_end();
    text.lines().map(str::trim_ascii_end).collect()
}

fn numbers(text: &str) -> Result<Vec<i64>, String> {
    let parse = |token: &str| {
        let number = token.parse();
        number.map_err(|_| format!("\"{}\" is not a position", shorten(token)))
    };
    text.split_whitespace().map(parse).collect()
}

fn wrong_line(index: usize, expected: &str, actual: &str) -> String {
    let (line, expected, actual) = (index + 1, shorten(expected), shorten(actual));
    format!("line {line} should be \"{expected}\", not \"{actual}\"")
}

/// Keeps both ends of a long line, and escapes what a terminal would hide or obey.
pub fn shorten(line: &str) -> String {
    const KEPT: usize = 40;
    let starts = || line.char_indices().map(|(offset, _)| offset);
    let short: String = match (starts().nth(KEPT), starts().nth_back(KEPT)) {
        (Some(head), Some(tail)) if head < tail => format!("{} … {}", &line[..head], &line[tail..]),
        _ => line.to_string(),
    };
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    short.chars().map(escape).collect()
}
