//! The jointed figure that heroes, troopers and snipers share. It faces right, from its feet.

use super::painter::Painter;
use js_sys::Math::{cos, sin};

const BONE: f64 = 25.0;
const NECK: (f64, f64) = (0.0, -46.0);
const SHOULDER: (f64, f64) = (0.0, -36.0);

#[derive(Clone, Copy)]
pub enum Legs {
    Standing,
    Jumping,
    /// With how far it has walked, in pixels.
    Walking(f64),
    /// It too holds the distance walked, in pixels.
    Crouching(f64),
}

pub struct Pose {
    pub legs: Legs,
    /// Where the gun points, whatever the body does.
    pub arm_angle: f64,
    /// Each from 0 to 1.
    pub recoil: f64,
    /// The size of the flash at the muzzle, from 0 to 1.
    pub flare: f64,
    pub flinch: f64,
    /// The length of the arm with its gun.
    pub muzzle: f64,
}

pub fn draw(painter: &Painter, prefix: &str, pose: &Pose) {
    let part = |name: &str, place, angle| painter.part(&format!("{prefix}-{name}"), place, angle);
    let stride = |phase: f64| (sin(phase) * 34.0, 8.0 + cos(phase).min(0.0) * -48.0);
    // The hip's height, the body's lean, and each leg's angles at the hip and at the knee.
    let (hip, lean, legs) = match pose.legs {
        Legs::Standing => (2.0 * BONE, 0.0, [(10.0, 2.0), (-14.0, 12.0)]),
        Legs::Walking(distance) => (
            2.0 * BONE,
            0.0,
            [stride(distance / 19.0), stride(distance / 19.0 + std::f64::consts::PI)],
        ),
        Legs::Jumping => (2.0 * BONE, 4.0, [(-25.0, 95.0), (-70.0, 85.0)]),
        Legs::Crouching(distance) => {
            let shuffle = sin(distance / 6.0) * 14.0;
            (16.0, 34.0, [(-100.0, 112.0 + shuffle), (-108.0, 108.0 - shuffle)])
        }
    };
    let in_body = |draw: &dyn Fn()| painter.at((0.0, -hip), lean - pose.flinch * 7.0, draw);
    in_body(&|| part("backarm", SHOULDER, 12.0 - legs[0].0.clamp(-30.0, 30.0)));
    for (thigh, knee) in legs {
        painter.at((0.0, -hip), thigh, || {
            part("thigh", (0.0, 0.0), 0.0);
            part("shin", (0.0, BONE), knee);
        });
    }
    in_body(&|| {
        part("body", (0.0, 0.0), 0.0);
        let nod = pose.arm_angle.clamp(-50.0, 40.0) / 4.0 - pose.flinch * 16.0 - lean / 2.0;
        part(if pose.flinch > 0.0 { "head-hurt" } else { "head" }, NECK, nod);
    });
    // Not turned with a flinch, so that the gun always points where the bullet goes.
    painter.at((0.0, -hip), lean, || {
        painter.at(SHOULDER, pose.arm_angle - lean, || {
            part("arm", (-6.0 * pose.recoil, 0.0), 0.0);
            if pose.flare > 0.0 {
                painter.at((pose.muzzle - 4.0, 0.0), 0.0, || {
                    painter.scale(pose.flare, pose.flare);
                    painter.part("flash", (0.0, 0.0), 0.0);
                });
            }
        });
    });
}
