mod arcade;
mod classic;
mod geometry;
pub mod players;
mod timing;
