use super::{widen, Problem};
use crate::cli::check::same_words;
use crate::cli::explain::Explanation;
use crate::cli::paste::Textbook;
use fewest::problems::double_once::{moves, output, search, solve, INPUT};
use std::iter::zip;

pub fn problem() -> Problem {
    Problem {
        binary: "double_once",
        number: None,
        title: "x+1, and 2x at most once",
        input: widen(INPUT),
        // The search that reaches the most, and the longest routes with and without a doubling.
        hard_inputs: || vec![vec![2, 1], vec![1, 99], vec![51, 100]],
        answer: |x| output(solve(x[0] as i32, x[1] as i32)).to_string(),
        judge: same_words,
        textbook: Textbook::IsSolve,
        explain_stdin: |_| Ok(explain(fewest::io::read(INPUT))),
    }
}

fn explain([a, b]: [i32; 2]) -> Explanation {
    let title: String = format!("double_once: from {a} to {b}");
    let named_moves = |state: (i32, bool)| zip(["+1", "×2"], moves(state));
    let label = |(x, doubled): (i32, bool)| format!("({x},{})", if doubled { "yes" } else { "no" });
    let mut explanation = Explanation::of_search(title, &search(a, b), named_moves, label);
    explanation.legend += " A state is (value, doubling used).";
    explanation
}
