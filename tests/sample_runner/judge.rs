//! Compares outputs by line. It shares no code with the helper's judge.

/// Accepts `actual` for a sample of `binary`, or gives the reason not to.
pub fn judge(binary: &str, input: &str, expected: &str, actual: &str) -> Result<(), String> {
    let (expected, actual) = (lines(expected), lines(actual));
    if actual.len() != expected.len() {
        let (want, got) = (expected.len(), actual.len());
        return Err(format!("expected {want} line(s), got {got}"));
    }
    let has_route = binary == "hide_and_seek_4" && expected.len() == 2;
    if has_route {
        let (&[n, k], &[least]) = (&numbers(input)?[..], &numbers(expected[0])?[..]) else {
            return Err("a case needs `N K`, then a time and a route".into());
        };
        validate_route(n, k, least as usize, &numbers(actual[1])?)?;
    }
    match (0..expected.len() - usize::from(has_route)).find(|&i| expected[i] != actual[i]) {
        Some(i) => Err(format!("line {} differs", i + 1)),
        None => Ok(()),
    }
}

/// Checks that `route` goes from `n` to `k` by legal moves, and takes the `least` time.
pub fn validate_route(n: i64, k: i64, least: usize, route: &[i64]) -> Result<(), String> {
    let is_move = |a: i64, b: i64| a.abs_diff(b) == 1 || a.checked_mul(2) == Some(b);
    if (route.first(), route.last()) != (Some(&n), Some(&k)) {
        Err(format!("the route does not lead from {n} to {k}"))
    } else if let Some(step) = route.windows(2).find(|w| !is_move(w[0], w[1])) {
        Err(format!("{step:?} is not a move"))
    } else if route.len() - 1 != least {
        Err(format!("the route does not take {least} moves"))
    } else {
        Ok(())
    }
}

/// Without the trailing white space that judges ignore.
pub fn lines(text: &str) -> Vec<&str> {
    let lines = text.trim_ascii_end().lines();
    lines.map(str::trim_ascii_end).collect()
}

fn numbers(text: &str) -> Result<Vec<i64>, String> {
    let shown = |word: &str| String::from_iter(word.chars().take(40).map(visible));
    let parse = |word: &str| word.parse().map_err(|_| shown(word) + " is no number");
    text.split_whitespace().map(parse).collect()
}

/// Escapes only what a terminal would hide or obey.
pub fn visible(c: char) -> String {
    match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    }
}
