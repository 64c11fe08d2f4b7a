use super::hide_and_seek::{explain_backward, hard_inputs, named_moves, search_forward};
use super::{widen, Problem};
use crate::cli::check::{same_words, shorten, text};
use crate::cli::explain::{Explanation, Routes};
use crate::cli::paste::Textbook;
use fewest::problems::hide_and_seek;
use fewest::problems::hide_and_seek_4::{output, solve, INPUT};
use itertools::Itertools;

pub fn problem() -> Problem {
    Problem {
        binary: "hide_and_seek_4",
        number: Some(13913),
        title: "숨바꼭질 4",
        input: widen(INPUT),
        hard_inputs,
        answer: |x| output(solve(x[0] as i32, x[1] as i32)).to_string(),
        judge: any_fastest_route,
        textbook: Textbook::ReplacesSolve,
        explain_stdin: |is_textbook| Ok(explain(fewest::io::read(INPUT), is_textbook)),
    }
}

fn any_fastest_route(expected: &[u8], actual: &[u8]) -> Result<(), String> {
    let printed: String = text(actual);
    let (best, route) = (positions(&text(expected))?, positions(&printed)?);
    let (Some(&start), Some(&end)) = (route.first(), route.last()) else {
        return same_words(expected, actual);
    };
    let (time, least) = (route.len() - 1, best.len() - 1);
    if start != best[0] {
        return Err(format!("the route does not start at {}", best[0]));
    }
    if end != best[least] {
        return Err(format!("the route does not end at {}", best[least]));
    }
    // In `i128`, no move from a printed `i64` overflows.
    for (from, to) in route.into_iter().map(i128::from).tuple_windows() {
        if ![from - 1, from + 1, 2 * from].contains(&to) {
            return Err(format!("{from} → {to} is not a move"));
        }
    }
    if time != least {
        return Err(format!("the route takes {time} moves, the fastest {least}"));
    }
    let printed_time: &str = printed.split_ascii_whitespace().next().unwrap_or_default();
    same_words(least.to_string().as_bytes(), printed_time.as_bytes())
}

/// The words after the time.
fn positions(output: &str) -> Result<Vec<i64>, String> {
    let parse = |word: &str| {
        let number = word.parse();
        number.map_err(|_| format!("\"{}\" is not a position", shorten(word)))
    };
    output.split_ascii_whitespace().skip(1).map(parse).collect()
}

fn explain([n, k]: [i32; 2], is_textbook: bool) -> Explanation {
    let title: String = format!("hide_and_seek_4: from {n} to {k}");
    let label = |x: i32| x.to_string();
    if is_textbook {
        return Explanation::of_search(title, &search_forward(n, k), named_moves, label);
    }
    let found = hide_and_seek::search(n, k);
    let (search, nearest) = &found;
    let searched: Vec<i32> = search.route(nearest[0]).expect("it was reached");
    explain_backward(title, [n, k], &found, &Routes::one(&searched), label)
}
