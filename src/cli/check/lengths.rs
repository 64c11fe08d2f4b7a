//! Catches a checker that never looks at an output's length. A checker that zips the words of the
//! output and the answer stops with the shorter, and so misses the words that are lacking or extra.
//!
//! The sample runner includes this file too.

/// Why a checker that has accepted `output` is not believed, in words that follow its name.
/// `accepts_empty` tries it on an empty output for the same input.
pub fn doubt<E>(
    output: &[u8],
    answer: &[u8],
    accepts_empty: impl FnOnce() -> Result<bool, E>,
) -> Result<Option<String>, E> {
    let (printed, expected) = (word_count(output), word_count(answer));
    let accepted: String = match printed {
        // A sound checker has to accept an empty output where that is the answer.
        _ if printed == expected || expected == 0 => return Ok(None),
        0 => "an empty output".into(),
        _ if accepts_empty()? => format!("both an empty output and one of {printed} word(s)"),
        _ => return Ok(None),
    };
    Ok(Some(format!(
        "is not believed: for an answer of {expected} word(s), it accepts {accepted}. \
         Make it compare the lengths of the output and the answer."
    )))
}

/// What a user is told of an `output` that passes with another length, after the checker's name.
pub fn remark(output: &[u8], answer: &[u8]) -> Option<String> {
    let (printed, expected) = (word_count(output), word_count(answer));
    (printed != expected).then(|| format!("passed {printed} word(s) for an answer of {expected}"))
}

pub fn word_count(text: &[u8]) -> usize {
    String::from_utf8_lossy(text).split_whitespace().count()
}
