//! Stands in for proconio's `input!`.

use std::str::FromStr;
use std::sync::Mutex;

macro_rules! input {
    () => {};
    (mut $name:tt: $($kind:tt)::+ $(, $($rest:tt)*)?) => {
        let mut $name = $crate::proconio::read_value!($($kind)::+);
        $crate::proconio::input!($($($rest)*)?);
    };
    ($name:tt: $($kind:tt)::+ $(, $($rest:tt)*)?) => {
        let $name = $crate::proconio::read_value!($($kind)::+);
        $crate::proconio::input!($($($rest)*)?);
    };
    ($($other:tt)*) => {
        compile_error!(concat!("a paste has no `input!` for: ", stringify!($($other)*)));
    };
}

macro_rules! read_value {
    ([$($kind:tt)::+; $length:expr]) => {
        (0..$length).map(|_| $crate::proconio::read_value!($($kind)::+)).collect::<Vec<_>>()
    };
    ([$($kind:tt)::+]) => {
        $crate::proconio::read_value!([$($kind)::+; $crate::proconio::read_value!(usize)])
    };
    (($($($kind:tt)::+),+ $(,)?)) => {
        ($($crate::proconio::read_value!($($kind)::+),)+)
    };
    ($kind:ty) => {
        $crate::proconio::next::<$kind>()
    };
}

pub(crate) use {input, read_value};

pub trait FromToken {
    type Value;
    fn from_token(token: &str) -> Self::Value;
}

impl<T: FromStr> FromToken for T {
    type Value = T;
    fn from_token(token: &str) -> T {
        token.parse().ok().expect("the input has another type")
    }
}

pub mod marker {
    macro_rules! marker {
        ($name:ident, $value:ty, $from_token:expr) => {
            pub enum $name {}
            impl super::FromToken for $name {
                type Value = $value;
                fn from_token(token: &str) -> $value {
                    $from_token(token)
                }
            }
        };
    }
    marker!(Chars, Vec<char>, |t: &str| t.chars().collect());
    marker!(Bytes, Vec<u8>, |t: &str| t.bytes().collect());
    marker!(Usize1, usize, |t: &str| t.parse::<usize>().unwrap() - 1);
    marker!(Isize1, isize, |t: &str| t.parse::<isize>().unwrap() - 1);
}

/// Reads the next token, taking no more lines than it must.
pub fn next<T: FromToken>() -> T::Value {
    static LINE: Mutex<(String, usize)> = Mutex::new((String::new(), 0));
    let (line, used) = &mut *LINE.lock().unwrap();
    loop {
        let rest: &str = line[*used..].trim_start();
        if let Some(token) = rest.split_whitespace().next() {
            *used = line.len() - rest.len() + token.len();
            return T::from_token(token);
        }
        line.clear();
        *used = 0;
        let bytes: usize = std::io::stdin().read_line(line).unwrap();
        assert!(bytes > 0, "the input ended early");
    }
}
