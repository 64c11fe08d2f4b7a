//! The commands that run samples again, in a form that sh and cmd share.

use super::solution::{Options, Solution};
use crate::common::process::{MEMORY_LIMIT_MB, TIME_LIMIT};

/// Between double quotes, one of those shells or PowerShell gives these a meaning.
const UNQUOTABLE: &str = "\"$%!`\\";

/// Runs one test again with this build's profile and features, on which a failure may depend.
pub fn command(test_name: &str) -> String {
    let options = Options::of_this_test();
    let profile: &str = if options.is_release { " --release" } else { "" };
    let (features, filter) = (features(&options), filter(test_name));
    format!("cargo test --test samples{profile}{features} {filter}")
}

/// Runs the samples of `solution` as before, but optimised.
pub fn optimised(solution: &Solution) -> String {
    let (binary, features) = (&solution.binary, features(&solution.options));
    // A filter that would not stay plain text is left out, so all the samples run.
    let filter: String = match solution.options.filter.as_str() {
        text if text.is_empty() || text.starts_with('-') || !text.chars().all(is_quotable) => {
            String::new()
        }
        text => format!(" \"{text}\""),
    };
    let time: String = match solution.options.time_limit {
        TIME_LIMIT => String::new(),
        limit => format!(" --time-limit {}", limit.as_secs_f64()),
    };
    let memory: String = match solution.options.memory_limit_mb {
        MEMORY_LIMIT_MB => String::new(),
        limit => format!(" --memory-limit {limit}"),
    };
    format!("cargo samples {binary}{filter} --release{features}{time}{memory}")
}

/// Cargo has accepted these names, so they hold nothing that a shell would obey.
fn features(options: &Options) -> String {
    match options.features.as_str() {
        "" | "default" => String::new(),
        features => format!(" --features \"{features}\""),
    }
}

/// A name that cannot be quoted is matched by the part of it that can.
pub fn filter(test_name: &str) -> String {
    match test_name.split_once(|c| !is_quotable(c)) {
        None => format!("-- --exact \"{test_name}\""),
        Some((start, _)) => format!("-- \"{start}\""),
    }
}

fn is_quotable(c: char) -> bool {
    c.is_alphanumeric() || c == ' ' || c.is_ascii_punctuation() && !UNQUOTABLE.contains(c)
}
