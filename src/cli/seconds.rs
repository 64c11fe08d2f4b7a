//! Reads a number of seconds from an argument.
//!
//! `cargo samples` includes this file too.

use std::time::Duration;

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number: Option<f64> = text.parse().ok();
    let parsed = number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    parsed.ok_or("expected a number of seconds, such as 2 or 0.5")
}

pub fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?)
        .filter(|time| !time.is_zero())
        .ok_or("expected more than 0 seconds")
}
