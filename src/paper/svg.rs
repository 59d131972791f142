//! A drawing as SVG, with circles and text that an editor can still change.

use super::{Drawing, Form, Item, baseline};
use crate::ui::{Color, Vec2};

const STYLE: &str = "stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\" \
                     font-family=\"Nunito, Helvetica, Arial, sans-serif\" font-weight=\"800\"";

impl Drawing {
    /// `title` is what a screen reader calls the picture.
    pub fn to_svg(&self, title: &str) -> String {
        let (Vec2 { x: width, y: height }, title) = (self.size, escaped(title));
        let items = String::from_iter(self.items.iter().map(element));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" \
             height=\"{height}\" viewBox=\"0 0 {width} {height}\" {STYLE}>\n<title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{items}</svg>\n"
        )
    }
}

fn element(Item { form, fill, pen }: &Item) -> String {
    let fill = fill.map_or("none".to_owned(), code);
    let stroke =
        |(color, width)| format!(" stroke=\"{}\" stroke-width=\"{width:.2}\"", code(color));
    let paint = format!("fill=\"{fill}\"{}", pen.map(stroke).unwrap_or_default());
    let through = |name: &str, points: &[Vec2]| {
        let points = Vec::from_iter(points.iter().map(|Vec2 { x, y }| format!("{x:.2},{y:.2}")));
        format!("<{name} points=\"{}\" {paint}/>\n", points.join(" "))
    };
    match *form {
        Form::Hexagon(hexagon) => through("polygon", &hexagon.corners()),
        Form::Polygon(ref points) => through("polygon", points),
        Form::Line(ref points) => through("polyline", points),
        Form::Circle(Vec2 { x, y }, radius) => {
            format!("<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\" {paint}/>\n")
        }
        Form::Text { center, size, ref text } => {
            let (Vec2 { x, y }, text) = (baseline(center, size), escaped(text));
            format!(
                "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\" {paint}>{text}</text>\n"
            )
        }
    }
}

fn code(color: Color) -> String {
    let [red, green, blue, _]: [u8; 4] = color.into();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
