//! Tells when `--keep-crates` could mend what rustc rejects.

/// An error that names one of these asks more of a stand-in than it has.
const STAND_IN_NAMES: [&str; 4] = ["proconio", "itertools", "`derive_readable`", "`Format<"];

/// How the versions of rustc speak of a crate that they cannot find.
const NO_CRATE: [&str; 4] = [
    "unlinked crate",
    "undeclared crate",
    "missing crate",
    "find crate",
];

/// The methods and macros of itertools 0.14 and proconio 0.5 that have no stand-in. Any other name
/// that rustc cannot find is the user's own mistake.
const ONLY_IN_REAL_CRATES: &str = "\
    all_equal_value array_combinations at_most_one batching chain chunk_by chunks \
    circular_tuple_windows coalesce collect_array collect_tuple combinations_with_replacement \
    concat contains counts_by dedup_by dedup_by_with_count dedup_with_count dropping dropping_back \
    duplicates duplicates_by exactly_one filter_map_ok filter_ok find_or_first find_or_last \
    find_position flatten_ok fold1 fold_ok fold_options fold_while format_with get group_by \
    interleave interleave_shortest intersperse intersperse_with into_group_map into_group_map_by \
    into_grouping_map into_grouping_map_by k_largest k_largest_by k_largest_by_key \
    k_largest_relaxed k_largest_relaxed_by k_largest_relaxed_by_key k_smallest k_smallest_by \
    k_smallest_by_key k_smallest_relaxed k_smallest_relaxed_by k_smallest_relaxed_by_key kmerge \
    kmerge_by map_into map_ok max_set max_set_by max_set_by_key merge merge_by merge_join_by \
    min_set min_set_by min_set_by_key minmax minmax_by minmax_by_key multi_cartesian_product \
    multipeek multiunzip next_array next_tuple pad_using partition_map partition_result \
    peeking_take_while position_max position_max_by position_max_by_key position_min \
    position_min_by position_min_by_key position_minmax position_minmax_by position_minmax_by_key \
    positions powerset process_results product1 read_value_interactive set_from sorted_by \
    sorted_by_cached_key sorted_unstable sorted_unstable_by sorted_unstable_by_key sum1 tail \
    take_while_inclusive take_while_ref tee tree_fold1 tree_reduce try_collect try_len tuples \
    unique_by update while_some with_position zip_eq zip_longest";

/// What to do about the errors that come from a crate's absence, and not from the code.
pub fn on_crates(errors: &str, modules: &str) -> String {
    let headings: String = errors.lines().filter(|l| l.starts_with("error")).collect();
    let says = |text: &str, phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let mut advice = String::new();
    if says(errors, &NO_CRATE) {
        advice +=
            "\n\nA paste cannot hold other crates. If the judge has them, pass --keep-crates.";
    }
    let is_missing = |name: &str| {
        headings.contains(&format!("no method named `{name}`"))
            || headings.contains(&format!("cannot find macro `{name}`"))
    };
    let lacks_a_name: bool = ONLY_IN_REAL_CRATES.split(' ').any(is_missing);
    if says(&headings, &STAND_IN_NAMES) || lacks_a_name && modules.contains("mod itertools") {
        advice += "\n\nThe stand-ins cover what `fewest paste --help` lists. \
                   If the judge has the real crates, pass --keep-crates.";
    }
    advice
}
