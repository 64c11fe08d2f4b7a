use std::fmt::{Debug, Display, Formatter, Result};

pub struct Format<'a, I>(pub std::cell::Cell<Option<I>>, pub &'a str);

macro_rules! format_as {
    ($($style:ident)*) => {$(
        impl<T: $style, I: Iterator<Item = T>> $style for Format<'_, I> {
            fn fmt(&self, f: &mut Formatter) -> Result {
                for (i, item) in self.0.take().expect("printed twice").enumerate() {
                    f.write_str(if i == 0 { "" } else { self.1 })?;
                    $style::fmt(&item, f)?;
                }
                Ok(())
            }
        }
    )*};
}
format_as!(Display Debug);
