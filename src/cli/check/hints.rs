//! Notes on a failure whose cause may lie in how a program is set up, and not in its method.

use super::findings::Failure;
use super::{Inputs, Judge, Program, Reference, Task};

/// A note if the program gives its wrong answer without reading the input.
pub fn stdin_note(program: &Program, failure: &Failure) -> String {
    match program.ignores_stdin(&failure.input.bytes, &failure.actual) {
        Ok(true) => "\nnote: the program seems not to read stdin. \
                     Does it still open a file, such as input.txt?"
            .to_string(),
        _ => String::new(),
    }
}

/// A note for each command that seems to be meant for a shell.
pub fn shell_notes(task: &Task, program: &Program) -> String {
    let mut notes: String = program.shell_note("");
    if let Reference::Program(reference) = &task.reference {
        notes += &reference.shell_note("");
    }
    if let Inputs::Generator(generator) = &task.inputs {
        notes += &generator.shell_note("\n  In there, write $0 where the seed goes.");
    }
    if let Judge::Checker(checker) = &task.judge {
        notes += &checker
            .program
            .shell_note("\n  In there, write $0 $1 $2 where the files go.");
    }
    notes
}
