//! The helper's arguments and its help.

use super::catalog;
use super::check::Numbers;
use super::paste::EDITIONS;
use super::seconds::{positive_seconds, seconds};
use clap::{arg, value_parser, Arg, ArgGroup, ArgMatches, Command};
use std::ffi::OsString;
use std::path::PathBuf;

const OUTPUT_HELP: &str = "\
-o ends a file with its digest, and replaces only a file that it wrote and that is still unchanged.";

const PASTE_HELP: &str = "\
A judge takes one file, and most judges have no crates. So a paste is your solution without its
tests, followed by the library code that it needs. Some unused code may come along.

Which solution. Inside a Cargo package, a name means the file that `cargo run --bin <name>` runs,
or else src/bin/<name>.rs. If there is neither, or with --textbook, it means the problem in
`fewest list`. If Cargo is missing or cannot read Cargo.toml, only src/bin is searched, and a paste
that depends on its default features or its [lib] path is refused.

The library. It is the code that Cargo builds: that of the checkout, or of the dependency by path
that your code calls fewest. Otherwise it is the copy in this helper, with a warning if Cargo may
take another. Besides fewest::bfs, fewest::io and fewest::problems, modules of your own work:
declare them in its src/lib.rs, with any #[macro_export] macros. Their tests stay out, and so does
what has no bearing on the solution. Comments stay, except a // remark above #[inline], and a doc
comment from its first `# Heading` on. io::read and io::print are pasted without their checks, so
they assume valid input.

These do not paste: a `mod x;` or an exported macro that a macro makes, #[cfg_attr(…, path = …)],
`use ::{…}`, and in the library `extern crate alloc`, `extern crate … as …` and a module named
proconio or itertools. A macro of yours may share its name with one of std, proconio or itertools,
but an unclear call of it is refused.

A paste behaves as `cargo build --release` does, but in the judge's edition and profile, and with
other names for its types, files and lines. Its package's default features are on, and so are the
binary's required-features, with those that they turn on. So keep a feature for local use out of
both, and pass it to Cargo with --features. If the library is a dependency and has features, `cargo
tree` says which are on. That downloads nothing, so build your package once before you paste.

Your solution and your modules may use these parts of two crates, for which the paste holds small
replacements (stand-ins):
  proconio   input! and input_interactive! with numbers, String, char, mut, tuples, nested
             [T; n], [T], Chars, Bytes, Usize1 and Isize1; `from` a LineSource, OnceSource
             or AutoSource; read_value!; is_stdin_empty; #[fastout]; an unused import of
             derive_readable
  itertools  the macros chain!, iproduct! and izip!; the functions chain, concat, enumerate, join,
             repeat_n, rev and sorted; and these methods of Itertools: all_equal, all_unique,
             cartesian_product, circular_tuple_windows, collect_tuple, collect_vec, combinations,
             combinations_with_replacement, counts, dedup, dedup_with_count, find_position, format
             (for {} and {:?}), join, multi_cartesian_product, permutations, positions, powerset,
             tuple_combinations, tuple_windows and unique; position_min and position_max, also with
             _by_key; sorted and sorted_unstable, also with _by and _by_key
For anything else, you need a judge that has the real crates, and --keep-crates.

A judge cannot see your other files or your environment, so include_str!, env! and a solution's own
`mod x;` are refused. They are allowed under a #[cfg] that is off on every judge, such as
debug_assertions or a feature that the paste leaves off.

To catch errors early, rustc compiles the paste. If it cannot run, as when rust-toolchain names a
Rust that is not installed, a warning says that the paste is unchecked. To use the judge's version
of rustc, name it in the environment variable RUSTC and run the helper itself, since `cargo run`
heeds RUSTC too. It is an error if that one cannot run. On any error, the exit status is 2 and
nothing is pasted.

For --keep-crates, Cargo first builds the [dependencies] that the paste needs, as from the
solution's folder, and downloads nothing. Where rustc cannot get them just as the solution does, the
paste is unchecked too, and the warning says why.

A `dbg!` is pasted all the same, but usually gets a warning unless a cfg turns it off. The warning
cannot tell whether the line runs, and it misses eprintln! and a `dbg` macro of your own.

OUTPUT

Example: fewest paste 12851 --textbook -o Main.rs";

const CHECK_EXAMPLES: &str = r#"Examples:
  fewest check 13913 -- python3 mine.py
  fewest check --against "python3 brute.py" --numbers "1..=100 -5..=5" -- ./mine
  fewest check --against ./brute --generator "python3 gen.py" -- ./mine
  fewest check --against ./brute --numbers "1..=1000" --checker "python3 judge.py" -- ./mine"#;

const CHECK_USAGE: &str = "fewest check [OPTIONS] <problem> -- <command>...
       fewest check [OPTIONS] --against <COMMAND> --numbers <RANGES> -- <command>...
       fewest check [OPTIONS] --against <COMMAND> --generator <COMMAND> -- <command>...";

/// The options of `check` that no problem in `fewest list` takes.
const FOR_OWN_PROBLEMS: [&str; 4] = ["against", "numbers", "generator", "checker"];

const CHECK_HELP: &str = "\
For a problem in `fewest list`, just name it. For another, --against names the reference: a program
that you trust. No shell runs a COMMAND: quotes work, but | and < are plain text. Outside quotes, a
backslash escapes the next character, except on Windows.

Inputs. From ranges, small ones, the ends and random ones are tried. The smallest has its numbers
nearest to zero or, from a generator, is the shortest. With --numbers, every combination may be
tried, so numbers that are related, as by A < B, need --generator. A generator gets the last
argument 1, then 2, and so on, to seed its random numbers with.

Answers are compared word by word, and any fastest route is right for 13913. Stderr is not compared,
but printing it takes time.

A checker, which also serves for a tolerance on real numbers, gets three file names: the input, your
output and the reference's answer. Only its exit status decides: 0 accepts, and 1 or 2 rejects.
Printing WA rejects nothing.

The checker is tested too, by the same rules as for a sample, on outputs that are made to be wrong.
A crash on a well-formed one counts as a rejection; a crash on nonsense, or a hang, does not. Such a
trial gets 1 s, or 5 times what the real output took if that is more. If the checker rejects nothing
on any input, it is not trusted, and only copies of the reference's answers pass, trailing white
space aside. If it rejects only nonsense, you get a warning when it passes any other output.

A line that is just 0, -1, NO or IMPOSSIBLE often says that no list follows, so changing it may make
a checker crash on the missing list. Where an answer has such a line and your output is a copy of
it, every wrong output that is tried for that input counts as nonsense.

A checker has to compare the lengths. If it accepts an output with another number of words than the
answer, it must not accept an empty output for that input, or the check ends. That does not apply
where the answer is empty. The first output that passes with another length gets a note.

Limits. Output may be 8 MiB. Memory has no limit, and the stack is raised to STACK MiB where the
system allows it, which Windows does not. Java sets its own stack, so it needs -Xss, as in
`java -XssSTACKm Main`. A check may go on past --seconds, for the ends of the ranges or the first five
seeds. Ctrl-C reports the smallest failure so far.

A reference, a generator or a checker gets 5 times --time-limit. It gets more if it reports progress
on stderr, as a build does. If its latest report came after 3 s, it gets 6 s more, and so on, up to
100 times the limit in all. Of those reports, only the first 4 KiB count.

Exit status: 0 if all passed, and 1 if an input broke your program. Otherwise 2: the check could not
run or was interrupted, or the reference, generator or checker failed.";

const EXPLAIN_HELP: &str = "\
Reads the problem's input from stdin, as its binary does. A search is shown in layers: the start,
then all that is one move away, then two, and so on. Long rows and long searches are shortened, so
that the text fits 80 lines of 100 columns.

OUTPUT

Example: echo 5 17 | fewest explain 12851 --textbook --svg -o layers.svg";

pub fn command() -> Command {
    let problem: Arg = arg!(<problem> "A binary's name or a Baekjoon number, as in `fewest list`");
    let textbook: Arg =
        arg!(--textbook "Use the plain method that you learn first, not the faster shortcut");
    let output: Arg = arg!(-o --output <FILE> "Write to FILE instead of stdout (see below)")
        .value_parser(value_parser!(PathBuf));
    let list =
        Command::new("list").about("List the problems, with their Baekjoon numbers and inputs");
    let paste = Command::new("paste")
        .about("Print a solution as one file that a judge compiles")
        .after_help(PASTE_HELP.replace("OUTPUT", OUTPUT_HELP))
        .arg(arg!(<solution> "A binary's name, a Baekjoon number, or the path of an .rs file"))
        .args([&textbook, &output])
        .arg(
            arg!(--edition <YEAR> "The Rust edition that your judge uses")
                .value_parser(EDITIONS)
                .default_value("2021"),
        )
        .arg(arg!(--"keep-crates" "Use the judge's own crates, except fewest (AtCoder has many)"));
    let explain = Command::new("explain")
        .about("Show the search or the DP behind an answer")
        .after_help(EXPLAIN_HELP.replace("OUTPUT", OUTPUT_HELP))
        .args([&problem, &textbook, &output])
        .arg(arg!(--svg "Print a figure instead of text"));
    Command::new("fewest")
        .about("Paste, check and explain solutions to \"fewest moves\" problems")
        .after_help(
            "To solve a problem, run its own binary, as in: echo 18 | cargo run --bin emoticon",
        )
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([list, paste, check(problem), explain])
}

fn check(problem: Arg) -> Command {
    Command::new("check")
        .about("Find the smallest input that breaks your program")
        .before_help(CHECK_EXAMPLES)
        .override_usage(CHECK_USAGE)
        .after_help(CHECK_HELP.replace("STACK", env!("STACK_MIB")))
        .args([
            problem
                .required(false)
                .required_unless_present_any(FOR_OWN_PROBLEMS),
            arg!(--against <COMMAND> "A program that gives right answers, such as a brute force")
                .value_parser(words)
                .requires("inputs"),
            arg!(--numbers <RANGES> "The input is one line, with a number from each range")
                .value_parser(Numbers::parse)
                .allow_hyphen_values(true),
            arg!(--generator <COMMAND> "A program that prints one random input, given a seed")
                .value_parser(words),
            arg!(--checker <COMMAND> "A program that judges an output, where several are right")
                .value_parser(words),
            arg!(--seconds <N> "How long to search")
                .default_value("10")
                .value_parser(seconds),
            arg!(--"time-limit" <SECONDS> "How long one run may take")
                .default_value("2")
                .value_parser(positive_seconds),
            arg!(<command> ... "Your program and its arguments")
                .last(true)
                .value_parser(value_parser!(OsString)),
        ])
        .group(ArgGroup::new("inputs").args(["numbers", "generator"]))
}

/// Refuses a name beside the options for a problem of one's own, and those without a reference.
/// clap could too, but would not say what to do instead.
pub fn require_one_reference(args: &ArgMatches) -> Result<(), String> {
    const NEED: &str = "A problem of your own needs --against, a program that gives right \
        answers, and takes no name.";
    let Some(option) = FOR_OWN_PROBLEMS.into_iter().find(|id| args.contains_id(id)) else {
        return Ok(());
    };
    let cause: String = match args.get_one::<String>("problem") {
        None if option == "against" => return Ok(()),
        Some(name) if catalog::find(name).is_ok() => {
            format!("{name} is in `fewest list`, so it cannot be used with --{option}")
        }
        Some(name) if option == "against" => format!("leave out the name {name:?}"),
        _ => format!("--{option} needs --against"),
    };
    Err(format!("{cause}\n{NEED}\n\n{CHECK_EXAMPLES}"))
}

fn words(command: &str) -> Result<Vec<OsString>, String> {
    match split(command, cfg!(windows)) {
        Ok(words) if words.is_empty() => Err("expected a program and its arguments".to_string()),
        Ok(words) => Ok(words.into_iter().map(OsString::from).collect()),
        Err(error) => Err(error.to_string()),
    }
}

/// Windows writes its paths with backslashes, so there they escape nothing.
fn split(command: &str, keeps_backslashes: bool) -> Result<Vec<String>, shell_words::ParseError> {
    if !keeps_backslashes {
        return shell_words::split(command);
    }
    // No argument can hold a NUL, so it can stand for a backslash meanwhile.
    let words: Vec<String> = shell_words::split(&command.replace('\\', "\0"))?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn backslashes_are_kept_only_on_windows() {
        let windows = r#"target\debug\brute.exe "C:\my files\" '\\host\a b'"#;
        let words = [r"target\debug\brute.exe", r"C:\my files\", r"\\host\a b"];
        assert_eq!(super::split(windows, true).unwrap(), words);
        assert_eq!(
            super::split(r"my\ file a\b", false).unwrap(),
            ["my file", "ab"]
        );
    }
}
