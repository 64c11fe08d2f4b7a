//! A checker for BOJ 12852 1로 만들기 2, which takes any shortest route from N down to 1 by ÷3, ÷2
//! and -1. The output is the number of moves, then the route.

use std::process::ExitCode;
use std::{env, fs};

fn judge(input: &str, output: &str, answer: &str) -> Result<(), String> {
    let (n, fewest) = (numbers(input)?[0], numbers(answer)?[0]);
    let output: Vec<u64> = numbers(output)?;
    if output.first() != Some(&fewest) || output.len() as u64 != fewest + 2 {
        return Err(format!("expected {fewest}, then a route of as many moves"));
    }
    let route: &[u64] = &output[1..];
    if route[0] != n || route.last() != Some(&1) {
        return Err(format!("the route must lead from {n} to 1"));
    }
    for step in route.windows(2) {
        let (from, to) = (step[0], step[1]);
        if ![to.checked_mul(3), to.checked_mul(2), to.checked_add(1)].contains(&Some(from)) {
            return Err(format!("{from} to {to} is not a move"));
        }
    }
    Ok(())
}

fn numbers(text: &str) -> Result<Vec<u64>, String> {
    let parse = |word: &str| word.parse().map_err(|_| format!("{word} is no number"));
    text.split_whitespace().map(parse).collect()
}

fn main() -> ExitCode {
    let [input, output, answer] = [1, 2, 3].map(|place| {
        let file = env::args_os().nth(place).expect("three file names");
        String::from_utf8_lossy(&fs::read(file).expect("a readable file")).into_owned()
    });
    // A wrong output must not cause a panic, which counts as the checker's own fault.
    match judge(&input, &output, &answer) {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            println!("{reason}");
            ExitCode::from(1)
        }
    }
}
