//! The problems, one a file.

macro_rules! problems {
    ($($module:ident),* $(,)?) => {
        $(mod $module;)*

        /// Every problem, in the order in which they are listed.
        pub const PROBLEMS: &[&super::Problem] = &[$(&$module::PROBLEM),*];
    };
}

problems![
    poj2226,
    p1002,
    poj3041,
    cses1709,
    p2825,
    cf1404e,
    cses1638,
    cses1078,
    dp_h,
    dp_y,
    cf559c,
    bipartitematching,
];
