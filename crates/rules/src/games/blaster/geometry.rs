//! Places and boxes, in 256ths of a world pixel. `y` is the height above the ground.

use core::ops::{Add, Sub};

pub const PX: i32 = 256;
/// The view has this size on every screen, so that no screen changes a result.
pub const VIEW_WIDTH: i32 = 960 * PX;
pub const VIEW_TOP: i32 = 460 * PX;
/// An aim is in half degrees, anticlockwise from the right.
pub const FULL_TURN: u16 = 720;

const ONE: i64 = 1 << 30;
const QUARTER_TURN: usize = FULL_TURN as usize / 4;

/// The sines of a quarter turn, worked out by the Taylor series and multiplied by `ONE`.
const SINES: [i64; QUARTER_TURN + 1] = {
    const HALF_PI: i64 = 1_686_629_713;
    let (mut sines, mut step) = ([0; QUARTER_TURN + 1], 0);
    while step <= QUARTER_TURN {
        let angle = HALF_PI * step as i64 / QUARTER_TURN as i64;
        let (mut term, mut power) = (angle, 1);
        while term != 0 {
            sines[step] += term;
            term = -term * angle / ONE * angle / ONE / ((power + 1) * (power + 2));
            power += 2;
        }
        step += 1;
    }
    sines
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// Makes a point from coordinates in whole pixels.
pub const fn point(x: i32, y: i32) -> Point {
    Point { x: x * PX, y: y * PX }
}

impl Point {
    /// A step of that length along an aim.
    pub fn along(aim: u16, length: i32) -> Self {
        let sine = |aim: usize| {
            let within_half = aim % (2 * QUARTER_TURN);
            let sine = SINES[within_half.min(2 * QUARTER_TURN - within_half)];
            let size = ((sine * i64::from(length) + ONE / 2) / ONE) as i32;
            if (aim / (2 * QUARTER_TURN)).is_multiple_of(2) { size } else { -size }
        };
        Self { x: sine(usize::from(aim) + QUARTER_TURN), y: sine(aim.into()) }
    }

    pub fn length(self) -> i32 {
        (i64::from(self.x).pow(2) + i64::from(self.y).pow(2)).isqrt() as i32
    }

    /// A vector in the same direction, with that length.
    pub fn with_length(self, length: i32) -> Self {
        self.scaled(length.into(), self.length().max(1).into())
    }

    fn scaled(self, times: i64, over: i64) -> Self {
        let scale = |part: i32| (i64::from(part) * times / over) as i32;
        Self { x: scale(self.x), y: scale(self.y) }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

/// Where something is, and where it was a tick ago.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Track {
    pub at: Point,
    pub was: Point,
}

impl Track {
    pub const fn still(at: Point) -> Self {
        Self { at, was: at }
    }

    pub fn step(&mut self, by: Point) {
        *self = Self { at: self.at + by, was: self.at };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hitbox {
    pub centre: Point,
    pub half: Point,
}

/// Makes a box from measurements in pixels, which are relative to its owner's position.
pub const fn hitbox(x: i32, half_width: i32, bottom: i32, top: i32) -> Hitbox {
    let (centre, half) = ((bottom + top) * PX / 2, (top - bottom) * PX / 2);
    Hitbox { centre: Point { x: x * PX, y: centre }, half: Point { x: half_width * PX, y: half } }
}

impl Hitbox {
    pub fn at(self, place: Point) -> Self {
        Self { centre: self.centre + place, ..self }
    }

    fn grown(self, by: i32) -> Self {
        Self { half: self.half + Point { x: by, y: by }, ..self }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        let (apart, reach) = (self.centre - other.centre, self.half + other.half);
        apart.x.abs() < reach.x && apart.y.abs() < reach.y
    }

    /// Where a path first touches the box, however long the path is.
    pub fn entry(self, path: Track) -> Option<Point> {
        let (start, way) = (path.was - self.centre, path.at - path.was);
        let (mut enters, mut leaves) = (0, ONE);
        for (start, way, half) in [(start.x, way.x, self.half.x), (start.y, way.y, self.half.y)] {
            if way == 0 {
                (start.abs() <= half).then_some(())?;
                continue;
            }
            let [one, other] =
                [-half, half].map(|side| i64::from(side - start) * ONE / i64::from(way));
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        }
        (enters <= leaves).then(|| path.was + way.scaled(enters, ONE))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Head,
    Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub head: Hitbox,
    pub body: Hitbox,
}

impl Figure {
    pub fn at(self, place: Point) -> Self {
        Self { head: self.head.at(place), body: self.body.at(place) }
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        [self.head, self.body]
            .into_iter()
            .any(|own| own.overlaps(other.head) || own.overlaps(other.body))
    }

    /// The part that a bullet of that radius meets first, and where.
    pub(crate) fn hit_by(self, path: Track, radius: i32) -> Option<(Part, Point)> {
        let hits = [(Part::Head, self.head), (Part::Body, self.body)].into_iter();
        hits.filter_map(|(part, hitbox)| Some((part, hitbox.grown(radius).entry(path)?)))
            .min_by_key(|&(_, at)| (at - path.was).length())
    }
}
