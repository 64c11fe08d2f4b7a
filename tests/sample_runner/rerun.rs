//! The command that runs one sample again, in a form that sh, cmd and PowerShell share.

/// Between double quotes, one of those shells or another gives these a meaning.
const UNQUOTABLE: &str = "\"$%!`\\";

/// It keeps this build's profile and features, on which a failure may depend.
pub fn command(test_name: &str) -> String {
    with_profile(test_name, env!("BUILD_PROFILE") == "release")
}

pub fn optimised(test_name: &str) -> String {
    with_profile(test_name, true)
}

fn with_profile(test_name: &str, is_release: bool) -> String {
    let mut command = "cargo test --test samples".to_string();
    if is_release {
        command += " --release";
    }
    if !["", "default"].contains(&env!("ENABLED_FEATURES")) {
        command += &format!(" --features \"{}\"", env!("ENABLED_FEATURES"));
    }
    format!("{command} {}", filter(test_name))
}

/// A name that cannot be quoted is matched by the part of it that can.
pub fn filter(test_name: &str) -> String {
    let is_quotable = |c: char| {
        c.is_alphanumeric() || c == ' ' || c.is_ascii_punctuation() && !UNQUOTABLE.contains(c)
    };
    match test_name.split_once(|c| !is_quotable(c)) {
        None => format!("-- --exact \"{test_name}\""),
        Some((start, _)) => format!("-- \"{start}\""),
    }
}
