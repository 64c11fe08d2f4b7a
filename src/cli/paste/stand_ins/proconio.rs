//! Stands in for proconio.

pub use self::stdin_source::StdinSource;
pub use crate::proconio_fastout as fastout;
pub use crate::proconio_input as input;
pub use crate::proconio_input as input_interactive;
pub use crate::proconio_read_value as read_value;

/// Only a name for a template to import. The attribute itself needs the real crate.
pub fn derive_readable() {}

pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(&mut StdinSource::lock())
}

#[macro_export]
macro_rules! proconio_input {
    (@ $source:ident) => {};
    (@ $source:ident mut $name:tt: $($rest:tt)*) => {
        $crate::proconio_input!(@ $source [mut $name] = $($rest)*);
    };
    (@ $source:ident $name:tt: $($rest:tt)*) => {
        $crate::proconio_input!(@ $source [$name] = $($rest)*);
    };
    (@ $source:ident [$name:pat] = $($kind:tt)::+ $(, $($rest:tt)*)?) => {
        let $name = $crate::proconio_read_value!(@ $source $($kind)::+);
        $crate::proconio_input!(@ $source $($($rest)*)?);
    };
    (@ $source:ident [$name:pat] = $kind:ty $(, $($rest:tt)*)?) => {
        $crate::proconio_input!(@ $source [$name] = $kind, $($($rest)*)?);
    };
    (@ $source:ident $($other:tt)*) => {
        std::compile_error!(std::concat!(
            "the proconio stand-in cannot read: ",
            std::stringify!($($other)*)
        ));
    };
    (from $from:expr $(, $($fields:tt)*)?) => {
        let source = &mut { $from };
        $crate::proconio_input!(@ source $($($fields)*)?);
    };
    ($($fields:tt)*) => {
        let mut stdin = $crate::proconio::StdinSource::lock();
        $crate::proconio_input!(from &mut stdin, $($fields)*);
        std::mem::drop(stdin);
    };
}

#[macro_export]
macro_rules! proconio_read_value {
    (@ $source:ident [$($kind:tt)::+; $length:expr]) => {
        (0..$length)
            .map(|_| $crate::proconio_read_value!(@ $source $($kind)::+))
            .collect::<std::vec::Vec<_>>()
    };
    (@ $source:ident [$($kind:tt)::+]) => {
        $crate::proconio_read_value!(
            @ $source [$($kind)::+; $crate::proconio_read_value!(@ $source usize)]
        )
    };
    (@ $source:ident [$kind:ty $(; $length:expr)?]) => {
        $crate::proconio_read_value!(@ $source [$kind $(; $length)?])
    };
    (@ $source:ident ($($($kind:tt)::+),* $(,)?)) => {
        ($($crate::proconio_read_value!(@ $source $($kind)::+),)*)
    };
    (@ $source:ident ($($kind:ty),* $(,)?)) => {
        $crate::proconio_read_value!(@ $source ($($kind),*))
    };
    (@ $source:ident $kind:ty) => {
        <$kind as $crate::proconio::source::Readable>::read($source)
    };
    (from $from:expr, $($kind:tt)+) => {{
        $crate::proconio_input!(from $from, value: $($kind)+);
        value
    }};
    ($($kind:tt)+) => {{
        $crate::proconio_input!(value: $($kind)+);
        value
    }};
}

/// Does the work of `#[fastout]`: within the body, `print!` and `println!` fill a buffer.
#[macro_export]
macro_rules! proconio_fastout {
    (($dollar:tt) $body:block) => {{
        #[allow(unused)]
        let mut buffer = std::io::BufWriter::new(std::io::stdout().lock());
        #[allow(unused)]
        macro_rules! print {
            ($dollar($dollar text:tt)*) => {{
                use std::io::Write as _;
                std::write!(buffer, $dollar($dollar text)*).unwrap();
            }};
        }
        #[allow(unused)]
        macro_rules! println {
            ($dollar($dollar text:tt)*) => {{
                use std::io::Write as _;
                std::writeln!(buffer, $dollar($dollar text)*).unwrap();
            }};
        }
        $body
    }};
    // A macro within a macro has to be handed its `$`.
    ($body:block) => {
        $crate::proconio_fastout!(($) $body)
    };
}

mod line_source;
pub mod marker;
pub mod source;
mod stdin_source;
mod tokens;
