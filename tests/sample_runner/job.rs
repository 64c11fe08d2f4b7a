//! One run of a solution: all that it takes to start the program and watch it.

use crate::common::process::{self, Limits, Run};
use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};

pub struct Job {
    pub program: PathBuf,
    /// The sample's name, for the note on a slow run.
    pub name: String,
    pub advice_if_slow: String,
    pub limits: Limits,
}

impl Job {
    /// Runs the program from this process. An error says why it could not start.
    pub fn run(&self, input: &str) -> Result<Run, String> {
        let mut command = Command::new(&self.program);
        self.watch(process::start(&mut command, input.as_bytes()))
    }

    pub fn watch(&self, started: io::Result<Child>) -> Result<Run, String> {
        let cannot_run = |error| format!("cannot run {}: {error}", self.program.display());
        let child: Child = started.map_err(cannot_run)?;
        let (name, advice) = (&self.name, &self.advice_if_slow);
        Ok(process::watch(child, Some(name), advice, self.limits))
    }
}
