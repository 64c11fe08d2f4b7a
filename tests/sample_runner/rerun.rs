//! The commands that run one sample again, in a form that sh and cmd share.

use std::path::{Path, MAIN_SEPARATOR};

/// Between double quotes, one of those shells or PowerShell gives these a meaning.
const UNQUOTABLE: &str = "\"$%!`\\";

/// It keeps this build's profile and features, on which a failure may depend.
pub fn command(test_name: &str) -> String {
    let is_release = env!("BUILD_PROFILE") == "release";
    let profile: &str = if is_release { " --release" } else { "" };
    let (features, filter) = (features(), filter(test_name));
    format!("cargo test --test samples{profile}{features} {filter}")
}

/// Not a test, for which Cargo would optimise every binary, the helper too. `None` if the path of
/// the `input` cannot be quoted.
pub fn optimised(binary: &str, input: &Path) -> Option<String> {
    let input: String = input.to_str()?.replace(MAIN_SEPARATOR, "/");
    let command = format!(
        "cargo run --release{} --bin {binary} < \"{input}\"",
        features()
    );
    input.chars().all(is_quotable).then_some(command)
}

fn features() -> String {
    match env!("ENABLED_FEATURES") {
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
