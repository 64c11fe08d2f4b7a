/// From one to twelve items of the same type.
pub trait Tuple: Sized {
    type Item;
    const LENGTH: usize;
    fn filled(items: impl Iterator<Item = Self::Item>) -> Option<Self>;
}

macro_rules! tuples_up_to {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first> Tuple for ($first, $($rest,)*) {
            type Item = $first;
            const LENGTH: usize = [std::stringify!($first), $(std::stringify!($rest)),*].len();
            fn filled(mut items: impl Iterator<Item = $first>) -> Option<Self> {
                Some((items.next()?, $(Option::<$rest>::from(items.next())?,)*))
            }
        }
        tuples_up_to!($($rest)*);
    };
}
tuples_up_to!(T T T T T T T T T T T T);
