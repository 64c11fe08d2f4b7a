//! What `fewest check` notes about the program itself, beside its verdict.

use crate::check_own::check;
use crate::check_rules::assert_reports;

const ONE_TO_FIVE: [&str; 4] = ["--against", "cat", "--numbers", "1..=5"];
const PASSED: &str = "5 inputs passed: that is every legal input\n";

#[test]
#[ignore = "cargo long-test"]
fn long_a_pass_names_its_slowest_run() {
    let program = "read n; case $n in 2 | 5) sleep 0.15;; 4) sleep 0.8;; esac; echo $n";
    let ran = check(&ONE_TO_FIVE, program);
    assert_reports(&ran, 0, PASSED, &[" s, on input 4. "]);
    let (_, rest) = ran.stdout.split_once("slowest run took ").unwrap();
    let seconds: f64 = rest.split(' ').next().unwrap().parse().unwrap();
    assert!(seconds >= 0.8, "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_build_or_a_slow_reference_is_no_slow_run() {
    let after_a_build = |options: &[&str], program: &str| {
        let folder = tempfile::tempdir().unwrap();
        let built = folder.path().join("built").display().to_string();
        let script = format!("[ -e {built} ] || {{ sleep 1.2; touch {built}; }}; {program}");
        check(&[&ONE_TO_FIVE, options].concat(), &script)
    };
    assert_eq!(after_a_build(&[], "cat").stdout, PASSED);
    assert_eq!(after_a_build(&["--time-limit", "1"], "cat").stdout, PASSED);
    let slow_on_3 = after_a_build(&[], "read n; [ $n = 3 ] && sleep 0.3; echo $n");
    assert_reports(&slow_on_3, 0, PASSED, &["on input 3."]);

    let slow_reference = ["--against", "sh -c 'sleep 0.2; cat'", "--numbers", "1..=5"];
    assert_eq!(check(&slow_reference, "cat").stdout, PASSED);
}
