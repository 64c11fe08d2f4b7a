//! What to type instead, when a command does not start or was meant for a shell.

use itertools::Itertools;
use std::ffi::OsStr;
use std::io;
use std::path::Path;

pub fn explain_failure(program: &OsStr, error: &io::Error) -> String {
    let advice: Option<String> = advice(&program.to_string_lossy());
    let advice: String = advice.map(|text| format!("\n{text}")).unwrap_or_default();
    format!("cannot run {program:?}: {error}{advice}")
}

fn advice(program: &str) -> Option<String> {
    let path: &Path = program.as_ref();
    if !path.is_file() {
        let unquoted =
            format!("If that is a program and its arguments, type it without quotes: {program}");
        let words: Vec<String> = shell_words::split(program).unwrap_or_default();
        return for_a_shell(&words).or(program.contains(' ').then_some(unquoted));
    }
    let file = shell_words::quote(program);
    Some(match path.extension().and_then(OsStr::to_str) {
        Some("py") => format!("Name its interpreter first: python3 {file}"),
        Some("js") => format!("Name its interpreter first: node {file}"),
        Some("rs" | "c" | "cc" | "cpp" | "java" | "kt" | "go") => {
            "Compile it, and name the program that this makes.".to_string()
        }
        _ if path.components().count() == 1 => {
            format!("For the file in this folder, type ./{file}")
        }
        _ => "If it is a script, name its interpreter first.".to_string(),
    })
}

/// How to give `words` to a shell, if one of them begins with an operator such as `|` or `2>`.
pub fn for_a_shell(words: &[impl AsRef<str>]) -> Option<String> {
    let parts = || words.iter().map(|word| split_operator(word.as_ref()));
    let (operator, _) = parts().find(|(operator, _)| !operator.is_empty())?;
    // Only the operators go unquoted, so that the rest stays text.
    let script: String = parts()
        .map(|(operator, rest)| match rest {
            "" if !operator.is_empty() => operator.to_string(),
            _ => format!("{operator}{}", shell_words::quote(rest)),
        })
        .join(" ");
    let script = shell_words::quote(&script);
    Some(format!(
        "no shell runs a command, so `{operator}` is plain text. For a shell, use: sh -c {script}"
    ))
}

fn split_operator(word: &str) -> (&str, &str) {
    let rest: &str = word.strip_prefix("2>").unwrap_or(word);
    let rest: &str = rest.trim_start_matches(['|', '<', '>', '&']);
    word.split_at(word.len() - rest.len())
}
