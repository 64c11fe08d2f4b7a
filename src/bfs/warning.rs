//! Tells of moves that do not all cost the same.

use std::sync::Once;

const WARNING: &str = concat!(
    "warning: bfs::Queue got a smaller distance after a larger one, so the first arrival ",
    "may no longer be the shortest. For free moves, use bfs::search_01. ",
    "Other costs need Dijkstra's algorithm."
);

/// Where all moves cost the same, the distances in a queue never go down.
pub fn if_out_of_order<S>(last_waiting: Option<&(S, usize)>, distance: usize) {
    use std::io::Write;
    static WARNED: Once = Once::new();
    if matches!(last_waiting, Some(&(_, last_distance)) if distance < last_distance) {
        // `eprintln!` would panic if stderr could not be written.
        WARNED.call_once(|| {
            let _ = writeln!(std::io::stderr(), "{WARNING}");
        });
    }
}
