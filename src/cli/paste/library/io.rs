//! Swaps the functions of `fewest::io` for short stand-ins, and keeps what a user has made of it.

use super::{assemble, comments};
use crate::cli::paste::checkout::{Project, STAND_INS};
use crate::cli::paste::code::Code;
use crate::cli::paste::edits::Edits;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Item, Visibility};

pub const PATH: &str = "src/io.rs";

/// The checksums of the functions that have a stand-in: `read`, `print` and `more_has_arrived`.
/// An edited one may do something else, so it is pasted itself.
const STOOD_FOR: [u32; 3] = [524_151_359, 490_075_044, 1_941_431_995];

pub fn with_stand_ins(project: &Project, real: Code) -> Result<Code, String> {
    let stand_ins: Code = project.read(format!("{STAND_INS}/io.rs").as_ref())?;
    let items: Vec<Item> = real.parse()?.items;
    let (replaced, others): (Vec<&Item>, Vec<&Item>) = items
        .iter()
        .partition(|item| checksum(item).is_some_and(|sum| STOOD_FOR.contains(&sum)));
    if replaced.len() == STOOD_FOR.len() && others.into_iter().all(only_serves_the_rest) {
        return Ok(stand_ins);
    }
    let mut edits = Edits::default();
    for item in replaced {
        edits.replace(
            comments::with_its_lines(real.text(), item.span().byte_range()),
            "",
        );
    }
    let own: Code = edits
        .apply(&real)
        .append("\n\npub use self::stand_ins::*;\n\nmod stand_ins");
    Ok(own.append(assemble::body(stand_ins, "stand_ins")))
}

/// Of a function's body, whatever its comments and layout.
fn checksum(item: &Item) -> Option<u32> {
    let Item::Fn(function) = item else {
        return None;
    };
    let body: String = function.block.to_token_stream().to_string();
    let code = body.bytes().filter(|byte| !b" ,".contains(byte));
    let sum = code.fold(0, |sum: u32, byte| {
        sum.wrapping_mul(31).wrapping_add(byte.into())
    });
    Some(sum)
}

fn only_serves_the_rest(item: &Item) -> bool {
    let visibility: &Visibility = match item {
        Item::Const(item) => &item.vis,
        Item::Fn(item) => &item.vis,
        Item::Use(item) => &item.vis,
        _ => return false,
    };
    matches!(visibility, Visibility::Inherited)
}
