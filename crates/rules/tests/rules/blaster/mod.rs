mod arcade;
mod classic;
mod geometry;
mod missions;
mod timing;
