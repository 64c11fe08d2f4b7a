//! Cuts a panic's backtrace down to the user's own lines. Whole, it would bury the message.

use itertools::Itertools;

const START: &str = "stack backtrace:\n";
const END: &str = "for a verbose backtrace.\n";
/// Where the standard library and its own dependencies were built.
const FOREIGN_ROOTS: [&str; 2] = ["/rustc/", "/rust/deps/"];
/// Found in the paths of an installed standard library, and of downloaded crates.
const FOREIGN_FOLDERS: [&str; 4] = [
    "library/core/",
    "library/alloc/",
    "library/std/",
    "/registry/src/",
];
const SHOWN_PLACES: usize = 8;

/// Splits `stderr` into what is no backtrace, and the places to show, the innermost first.
pub fn take_out(mut stderr: &str) -> (String, Vec<&str>) {
    let (mut other_text, mut places) = (String::new(), Vec::new());
    // A panic in a thread is often followed by a second one in `main`.
    while let Some((before, rest)) = stderr.split_once(START) {
        let Some((backtrace, after)) = rest.split_once(END) else {
            break;
        };
        other_text += before;
        places.extend(backtrace.lines().filter_map(own_place));
        stderr = after;
    }
    let shown = places.into_iter().unique().take(SHOWN_PLACES);
    (other_text + stderr, shown.collect())
}

fn own_place(line: &str) -> Option<&str> {
    let place: &str = line.trim_start().strip_prefix("at ")?;
    let with_slashes: String = place.replace('\\', "/");
    let is_foreign = FOREIGN_ROOTS
        .iter()
        .any(|root| with_slashes.starts_with(root))
        || FOREIGN_FOLDERS
            .iter()
            .any(|folder| with_slashes.contains(folder));
    (!is_foreign).then_some(place)
}
