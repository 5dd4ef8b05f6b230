//! The ground of the expeditions' swamps. [`Terrain`](super::Terrain) says what each character stands for.

#[rustfmt::skip]
pub(super) const POND: &[&str] = &[
    ".....",
    ".....",
    ".....",
    ".....",
    ".....",
];
#[rustfmt::skip]
pub(super) const MEADOW: &[&str] = &[
    ".......",
    ".......",
    ".......",
    ".......",
    ".......",
    ".......",
    ".......",
];
#[rustfmt::skip]
pub(super) const ROCKS: &[&str] = &[
    "#...#.",
    "..#...",
    ".###..",
    "..##.#",
    "......",
    ".#..#.",
];
#[rustfmt::skip]
pub(super) const CRAGS: &[&str] = &[
    "..#....",
    "..##..#",
    "...#...",
    ".####..",
    "...##..",
    "#......",
    "....#..",
];
#[rustfmt::skip]
pub(super) const HAZE: &[&str] = &[
    ".......",
    ".......",
    "..~~~..",
    "..~~~..",
    "..~~~..",
    ".......",
    ".......",
];
#[rustfmt::skip]
pub(super) const FOG: &[&str] = &[
    "........",
    "...~~...",
    ".~~~~~..",
    ".~~~~~~.",
    "..~~~~~.",
    "..~~~~..",
    "....~...",
    "........",
];
#[rustfmt::skip]
pub(super) const TOWERS: &[&str] = &[
    "^.......^",
    "....~....",
    "...~~~...",
    "..~~~~~..",
    ".~~~~~~~.",
    "..~~~~~..",
    "...~~~...",
    "....~....",
    "^.......^",
];
#[rustfmt::skip]
pub(super) const RIDGE: &[&str] = &[
    "........",
    ".^......",
    "...~~...",
    "..~~~~..",
    "..~~~~..",
    "...~~...",
    "......^.",
    "........",
];
#[rustfmt::skip]
pub(super) const BRAMBLES: &[&str] = &[
    ".......",
    ".x...x.",
    "..xxx..",
    ".xxxxx.",
    "..xxx..",
    ".x...x.",
    ".......",
];
#[rustfmt::skip]
pub(super) const HEDGE: &[&str] = &[
    "^...x...",
    "...xx...",
    ".x.xx.x.",
    "xxxxxxx.",
    ".xxxxxxx",
    ".x.xx.x.",
    "...xx...",
    "...x...^",
];
#[rustfmt::skip]
pub(super) const PUDDLES: &[&str] = &[
    "......",
    ".o....",
    "..oo..",
    "...o..",
    "....o.",
    "......",
];
#[rustfmt::skip]
pub(super) const LAIR: &[&str] = &[
    ".......",
    ".o...o.",
    ".......",
    "...o...",
    "..~.~..",
    ".o...o.",
    ".......",
];
#[rustfmt::skip]
pub(super) const HOLLOW: &[&str] = &[
    "^.......",
    "..#..o..",
    ".o~~~...",
    "..~ox~..",
    "..~xo~..",
    "...~~~o.",
    "..o..#..",
    ".......^",
];
#[rustfmt::skip]
pub(super) const WILDS: &[&str] = &[
    "....#....",
    ".^..x..o.",
    "..o~~~...",
    "..~~x~~..",
    "#x~xox~x#",
    "..~~x~~..",
    "...~~~o..",
    ".o..x..^.",
    "....#....",
];
