//! Which solution a name stands for.

mod binaries;
mod textbook;

pub use textbook::Textbook;

use super::checkout::{self, Project};
use super::code::Code;
use super::library_home;
use binaries::{in_src_bin, known_to_cargo, own_names};
use std::path::{Path, PathBuf};

/// A solution that comes with the helper.
pub struct BuiltIn {
    pub binary: &'static str,
    pub textbook: Textbook,
}

pub struct Source {
    pub(super) path: PathBuf,
    /// It is the helper's own copy, so no file has that path.
    is_embedded: bool,
    pub(super) code: Code,
}

impl Source {
    /// A binary of the user's, a built-in one, or a file. `built_in` is the solution that goes by
    /// this `name`, or else what to say if nothing does.
    pub fn find(
        name: &str,
        built_in: Result<BuiltIn, String>,
        textbook: bool,
    ) -> Result<Source, String> {
        let path: PathBuf = match built_in {
            Ok(built_in) if textbook => return Source::built_in(built_in, true),
            Ok(built_in) => match known_to_cargo(name)?.or_else(|| in_src_bin(name)) {
                Some(own) => own,
                None => return Source::built_in(built_in, false),
            },
            Err(_) if name.ends_with(".rs") => name.into(),
            Err(unknown) => known_to_cargo(name)?
                .or_else(|| Path::new(name).is_file().then(|| name.into()))
                .or_else(|| in_src_bin(name))
                .ok_or_else(|| unknown + &other_choices(textbook))?,
        };
        if textbook {
            return Err("--textbook takes a problem from `fewest list`, not a file".to_string());
        }
        let code: Code = checkout::read(&path)?;
        Ok(Source {
            path,
            is_embedded: false,
            code,
        })
    }

    /// Under whatever name a link gives it.
    pub fn is_in(&self, file: &Path) -> bool {
        // Opening a pipe, such as /dev/stdout, could wait for ever.
        let are_files = !self.is_embedded && self.path.is_file() && file.is_file();
        are_files && same_file::is_same_file(&self.path, file).unwrap_or(false)
    }

    fn built_in(solution: BuiltIn, textbook: bool) -> Result<Source, String> {
        let path: PathBuf = format!("src/bin/{}.rs", solution.binary).into();
        let project: Project = match library_home::of(".".as_ref()) {
            home if home.has(&path) => home,
            _ => Project::Embedded,
        };
        let mut code: Code = project.read(&path)?;
        if textbook {
            code = solution.textbook.rewrite(code)?;
        }
        let path: PathBuf = project.place_of(&path);
        let is_embedded = matches!(project, Project::Embedded);
        Ok(Source {
            path,
            is_embedded,
            code,
        })
    }
}

/// Lines to append to the list of built-in solutions, on what else can be pasted.
fn other_choices(textbook: bool) -> String {
    const PATH: &str = "\nThe path of an .rs file works too.";
    if textbook {
        return "\n--textbook takes only these.".to_string();
    }
    match own_names().as_slice() {
        [] => PATH.to_string(),
        names => format!("\nYour own binaries are: {}{PATH}", names.join(", ")),
    }
}
