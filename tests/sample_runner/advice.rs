//! Lines to append to a report on a solution that takes too much time or memory.

use super::rerun;
use super::solution::Solution;

pub fn on_time(solution: &Solution) -> String {
    let cause = "\nIt may be in an endless loop, as when a search visits a state again.";
    format!("{cause}{}", on_debug_build(solution))
}

pub fn on_memory(solution: &Solution) -> String {
    let causes = "\nThere are three usual causes: a table that is too large, a recursion that is \
                  too deep,\nor a search that forgets what it has visited.";
    format!("{causes}{}", on_debug_build(solution))
}

pub fn on_stack(solution: &Solution) -> String {
    let causes = "\nA recursion may be too deep, or may never end.";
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
