//! What to type instead, when a command does not start.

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
        return program.contains(' ').then_some(unquoted);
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
