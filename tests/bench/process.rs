//! Runs a whole process, and reads its peak memory.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// How often to read the memory of a short run.
pub const READINGS: usize = 9;

fn start(command: &mut Command, input: &str) -> io::Result<Child> {
    // Cargo's library path would slow each start-up, and so flatter the ratios.
    let mut child: Child = command
        .env_remove("LD_LIBRARY_PATH")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    child
        .stdin
        .take()
        .unwrap()
        .write_all(format!("{input}\n").as_bytes())?;
    Ok(child)
}

pub fn run(program: &Path, input: &str) {
    let mut child: Child = start(&mut Command::new(program), input).unwrap();
    io::copy(child.stdout.as_mut().unwrap(), &mut io::sink()).unwrap();
    assert!(child.wait().unwrap().success());
}

/// The median of `count` readings of the peak resident set.
pub fn peak_kib(
    program: &Path,
    variables: &[(&str, &str)],
    input: &str,
    count: usize,
) -> Option<i64> {
    let reading = |_| {
        let mut time = Command::new("time");
        time.args(["-f", "%M"]).arg(program).stderr(Stdio::piped());
        time.envs(variables.iter().copied());
        let output = start(&mut time, input).ok()?.wait_with_output().ok()?;
        String::from_utf8_lossy(&output.stderr).trim().parse().ok()
    };
    let mut readings: Vec<i64> = (0..count).map(reading).collect::<Option<_>>()?;
    readings.sort();
    Some(readings[count / 2])
}
