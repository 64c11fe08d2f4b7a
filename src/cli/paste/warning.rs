//! Tells the user of something that does not stop a paste.

use std::io::{self, Write};

pub fn warn(warning: &str) {
    let _ = writeln!(io::stderr(), "warning: {warning}");
}
