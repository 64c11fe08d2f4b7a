//! `fewest paste`: a solution, followed by the modules that it needs, as one file.
//!
//! Each crate becomes a module of the same name at the file's root. There `use fewest::bfs`
//! resolves as written, and nothing collides with the solution's own `io` or `bfs`.

mod items;
mod library;
mod paths;

use super::catalog;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

/// The pasted file, without its last line break.
pub fn paste(solution: &str, keep_crates: bool) -> Result<String, String> {
    let source: String = load(solution)?;
    let inlined: &[&str] = if keep_crates {
        &["fewest"]
    } else {
        &["fewest", "proconio", "itertools"]
    };
    let checked = library::bundle(&source, inlined).and_then(|file| {
        if !keep_crates {
            compile(&file)?;
        }
        Ok(file)
    });
    checked.map_err(|cause| format!("cannot paste {solution}: {cause}"))
}

fn load(solution: &str) -> Result<String, String> {
    let added_binary: PathBuf = Path::new("src/bin").join(format!("{solution}.rs"));
    let path: &Path = match catalog::find(solution) {
        Ok(problem) => return Ok(library::binary_source(problem.binary).to_string()),
        Err(_) if solution.ends_with(".rs") || Path::new(solution).is_file() => solution.as_ref(),
        Err(_) if added_binary.is_file() => &added_binary,
        Err(unknown) => return Err(unknown),
    };
    fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

/// Has rustc compile `file` alone in an empty folder, as a judge would.
fn compile(file: &str) -> Result<(), String> {
    let no_folder = |error: io::Error| format!("cannot write a temporary file: {error}");
    let folder = tempfile::tempdir().map_err(no_folder)?;
    fs::write(folder.path().join("Main.rs"), file).map_err(no_folder)?;
    // Object code, because some errors only show once code is generated.
    let compiled = Command::new("rustc")
        .args([
            "--edition=2021",
            "--emit=obj",
            "--error-format=short",
            "-Awarnings",
            "Main.rs",
        ])
        .current_dir(&folder)
        .output();
    match compiled {
        Ok(output) if output.status.success() => Ok(()),
        Ok(output) => Err(format!(
            "rustc rejects the pasted file, which begins with your source:\n{}\n\
             Of proconio and itertools, a paste has only what `fewest paste --help` lists, and it \
             has no other crate.\nFix the error or write that part with std. If the judge has \
             proconio and itertools, pass --keep-crates.",
            String::from_utf8_lossy(&output.stderr).trim_end()
        )),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let _ = writeln!(
                io::stderr(),
                "warning: no rustc found, so the paste is unchecked"
            );
            Ok(())
        }
        Err(error) => Err(format!("cannot run rustc: {error}")),
    }
}
