//! Lines to append to a report on a solution that takes too much time or memory.

use super::rerun;
use super::solution::Solution;

pub fn on_time(solution: &Solution) -> String {
    let cause = "\nIt may be in an endless loop, as when a search visits a state again.";
    format!("{cause}{}", on_debug_build(solution))
}

pub fn on_memory(solution: &Solution) -> String {
    let causes = "\nA search may have forgotten what it has visited, and so reach a state again \
                  and again.\nOr else a table is too large, or a recursion is too deep.";
    format!("{causes}{}", on_debug_build(solution))
}

/// A debug build is slower, and each of its calls takes more of the stack.
fn on_debug_build(solution: &Solution) -> String {
    if solution.options.is_release {
        return String::new();
    }
    let command: String = rerun::optimised(solution);
    format!("\nThis is a debug build, and a judge optimises. To do so too: {command}")
}
