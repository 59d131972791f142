//! Short loops written out. The page is compiled for size, which unrolls no loop by itself.

/// Runs `$step` for each `$index` below `$count`, a constant of six at most.
macro_rules! unrolled {
    ($index:ident < $count:expr => $step:expr) => {{
        const { assert!($count <= 6) };
        unrolled!($index < $count => $step; 0 1 2 3 4 5)
    }};
    ($index:ident < $count:expr => $step:expr; $($each:literal)*) => {{
        $(if let Some($index) = const { if $each < $count { Some::<usize>($each) } else { None } } {
            $step;
        })*
    }};
}

pub(super) use unrolled;
