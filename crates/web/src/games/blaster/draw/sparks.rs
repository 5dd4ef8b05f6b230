use super::painter::Painter;
use crate::games::blaster::effects::{Look, Particle};

/// In pixels a second, each second.
const GRAVITY: f64 = 1300.0;

pub(super) fn draw(painter: &Painter, particles: &[Particle], now_ms: f64) {
    for Particle { look, from, speed, born_ms, life_ms } in
        particles.iter().filter(|particle| particle.born_ms <= now_ms)
    {
        let (seconds, spent) = ((now_ms - born_ms) / 1000.0, (now_ms - born_ms) / life_ms);
        let drop = if matches!(look, Look::Spark(_) | Look::Debris(_)) {
            GRAVITY * seconds * seconds / 2.0
        } else {
            0.0
        };
        painter.at((from.0 + speed.0 * seconds, from.1 + speed.1 * seconds + drop), 0.0, || {
            painter.fade((1.0 - spent) * 3.0);
            match look {
                Look::Spark(colour) => {
                    painter.line((0.0, 0.0), (-speed.0 / 30.0, -speed.1 / 30.0), 4.0, colour)
                }
                Look::Debris(part) => painter.part(part, (0.0, 0.0), speed.0 * seconds * 2.5),
                Look::Words(words, colour, size) => painter.words(words, (0.0, 0.0), *size, colour),
                Look::Blast(size) => {
                    let size = size * (0.55 + spent.sqrt() * 0.6);
                    painter.scale(size, size);
                    painter.part("blast", (0.0, 0.0), from.0 + spent * 30.0);
                }
            }
        });
    }
}
