//! Turns features on in the code itself, since a judge sets none.

use super::code::Code;
use super::tokens;

pub fn turn_on(code: Code, features: &[String]) -> Result<Code, String> {
    if features.is_empty() {
        return Ok(code);
    }
    tokens::rewrite(&code, |place| {
        // A macro may put its argument into a `cfg`.
        let may_be_condition = place.context.is_condition || place.context.is_argument;
        if !may_be_condition || !matches!(place.before, [_, "feature", "="]) {
            return Ok(None);
        }
        if place.word == "$" {
            return Err("a macro fills in this feature's name; write it out".to_string());
        }
        let name = syn::parse_str(place.word).map(|name: syn::LitStr| name.value());
        let bytes = place.span.byte_range();
        let start: Option<usize> = code.text()[..bytes.start].rfind("feature");
        let start = start.filter(|_| name.is_ok_and(|name| features.contains(&name)));
        Ok(start.map(|start| (start..bytes.end, "all()".to_string())))
    })
}
