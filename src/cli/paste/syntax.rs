//! Parses code, with errors at the file and line where it was written.

use super::code::Code;
use super::rustc;

pub fn parse(code: &Code) -> Result<syn::File, String> {
    syn::parse_str(code.text()).map_err(|error| {
        let offset: usize = error.span().byte_range().start;
        rustc::unreadable(code).unwrap_or_else(|| code.locate(offset, error))
    })
}
