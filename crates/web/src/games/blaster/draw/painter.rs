//! The few strokes that everything is drawn with. Angles are in degrees, clockwise.

use std::f64::consts::TAU;

use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::parts::Part;
use crate::browser::pictures::context_of;

pub const INK: &str = "#2b2135";
pub type Place = (f64, f64);

/// A canvas refuses only numbers that are not finite, and then draws nothing, so its errors are
/// dropped.
pub struct Painter<'a> {
    context: CanvasRenderingContext2d,
    parts: &'a [Part],
    pub density: f64,
}

impl<'a> Painter<'a> {
    pub fn new(canvas: &HtmlCanvasElement, parts: &'a [Part], density: f64) -> Option<Self> {
        let context = context_of(canvas)?;
        context.set_transform(density, 0.0, 0.0, density, 0.0, 0.0).ok()?;
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        Some(Self { context, parts, density })
    }

    /// Draws with the origin moved and turned. Any scaling or fading inside ends with it.
    pub fn at(&self, place: Place, angle: f64, draw: impl FnOnce()) {
        self.enter(place, angle);
        draw();
        self.context.restore();
    }

    fn enter(&self, (x, y): Place, angle: f64) {
        self.context.save();
        let _ = self.context.translate(x, y);
        let _ = self.context.rotate(angle.to_radians());
    }

    pub fn scale(&self, across: f64, down: f64) {
        let _ = self.context.scale(across, down);
    }

    pub fn fade(&self, opacity: f64) {
        self.context.set_global_alpha(opacity.clamp(0.0, 1.0));
    }

    pub fn part(&self, name: &str, place: Place, angle: f64) {
        if let Some(Part { bounds: [left, top, width, height], bitmap, .. }) =
            self.parts.iter().find(|part| part.name == name)
        {
            self.enter(place, angle);
            let _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
                bitmap, *left, *top, *width, *height,
            );
            self.context.restore();
        }
    }

    pub fn line(&self, from: Place, to: Place, width: f64, colour: &str) {
        self.context.begin_path();
        self.context.move_to(from.0, from.1);
        self.context.line_to(to.0, to.1);
        self.stroke(width, colour);
    }

    /// With a dark edge, which shows on any ground.
    pub fn edged_line(&self, from: Place, to: Place, width: f64, colour: &str) {
        self.line(from, to, width + 4.0, INK);
        self.line(from, to, width, colour);
    }

    pub fn shadow(&self, centre: Place, radius: f64) {
        self.trace_oval(centre, (radius, radius / 5.0));
        self.context.set_fill_style_str("#2b213540");
        self.context.fill();
    }

    pub fn ring(&self, centre: Place, radii: Place, width: f64, colour: &str) {
        self.trace_oval(centre, radii);
        self.stroke(width + 3.0, INK);
        self.stroke(width, colour);
    }

    fn trace_oval(&self, (x, y): Place, (across, down): Place) {
        self.context.begin_path();
        let _ = self.context.ellipse(x, y, across.max(0.0), down.max(0.0), 0.0, 0.0, TAU);
    }

    fn stroke(&self, width: f64, colour: &str) {
        self.context.set_line_width(width);
        self.context.set_stroke_style_str(colour);
        self.context.stroke();
    }

    pub fn words(&self, words: &str, (x, y): Place, size: f64, colour: &str) {
        self.context
            .set_font(&format!("900 {}px ui-rounded, Nunito, system-ui, sans-serif", size as u32));
        self.context.set_line_width(size / 4.0);
        self.context.set_stroke_style_str(INK);
        self.context.set_fill_style_str(colour);
        let _ = self.context.stroke_text(words, x, y);
        let _ = self.context.fill_text(words, x, y);
    }
}
