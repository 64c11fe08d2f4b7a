//! The macros that come from outside the library.

const MACROS: [(&str, &str); 3] = [
    (
        "proconio",
        "fastout input input_interactive read_value read_value_interactive",
    ),
    ("itertools", "chain iproduct izip"),
    (
        "std",
        "assert assert_eq assert_ne cfg cfg_select column compile_error concat dbg debug_assert \
         debug_assert_eq debug_assert_ne env eprint eprintln file format format_args include \
         include_bytes include_str is_x86_feature_detected line matches module_path option_env \
         panic print println stringify thread_local todo try unimplemented unreachable vec write \
         writeln",
    ),
];

/// Which of proconio, itertools and std has a macro of this name.
pub fn owner(name: &str) -> Option<&'static str> {
    let has_it = |(_, macros): &(&str, &str)| macros.split(' ').any(|known| known == name);
    MACROS.into_iter().find(has_it).map(|(owner, _)| owner)
}
