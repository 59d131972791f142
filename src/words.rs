//! Everything that a player reads or hears, as values that a Fluent catalogue turns into sentences.
//!
//! ```
//! use sixfold::say;
//!
//! assert_eq!(say!("row-done", row = say!("ok")).to_string(), "OK, done");
//! ```

mod catalogue;
mod packing;
mod pseudo;
mod shelf;
mod text;

pub use text::Text;
pub(crate) use text::Variable;

pub use crate::language::Language;
pub use crate::say;

/// A [`Text`] from a message's key and its variables: `say!("hints-used", count = 3)`.
///
/// `tests/app/words.rs` checks every use against the catalogue.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($key:literal) => {
        $crate::words::Text::plain($key)
    };
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::words::Text::with($key, vec![$(
            (stringify!($name), $crate::say!(@value $name $(= $value)?).into())
        ),+])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}
