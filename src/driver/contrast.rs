//! Measures each text against the colour that is really painted behind it.

use crate::ui::{
    Affine2, Brush, Color, Hexagon, Layout, Picture, Rect, Shape, TextRun, Tint, Vec2, Weight,
};

/// The texts of the topmost layer that fall short of WCAG's level AA.
pub(super) fn faults(picture: &Picture) -> Vec<String> {
    let mut transform = Affine2::IDENTITY;
    let mut clip: Option<Rect> = None;
    let mut painted = Vec::new();
    let mut faults = Vec::new();
    for (index, shape) in picture.shapes.iter().enumerate() {
        match shape {
            Shape::Clip(next) => clip = *next,
            Shape::Transform(next) => transform = *next,
            Shape::Text(run) if index >= picture.top_shapes && run.color.a > 0.0 => {
                let at = transform.transform_point2(run.bounds().center());
                let is_disabled = picture.widgets.iter().any(|w| !w.enabled && w.rect.contains(at));
                if !is_disabled && !run.text.is_empty() && clip.is_none_or(|clip| clip.contains(at))
                {
                    faults.extend(fault(run, backdrop(&painted, at)));
                }
            }
            _ => painted.push(Painted { shape, to_local: transform.inverse(), clip }),
        }
    }
    faults
}

struct Painted<'a> {
    shape: &'a Shape,
    to_local: Affine2,
    clip: Option<Rect>,
}

fn fault(run: &TextRun, backdrop: Color) -> Option<String> {
    let is_large = run.size >= if run.weight == Weight::Bold { 18.66 } else { 24.0 };
    let (ink, paper) = (luminance(over(backdrop, run.color)), luminance(backdrop));
    let ratio = (ink.max(paper) + 0.05) / (ink.min(paper) + 0.05);
    (ratio < if is_large { 3.0 } else { 4.5 })
        .then(|| format!("text \"{}\" has a contrast of only {ratio:.1}", run.text))
}

fn luminance(color: Color) -> f32 {
    let linear = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
}

fn over(below: Color, above: Color) -> Color {
    below.mix(Color { a: 1.0, ..above }, above.a)
}

fn backdrop(painted: &[Painted], at: Vec2) -> Color {
    let unclipped = painted.iter().filter(|p| p.clip.is_none_or(|clip| clip.contains(at)));
    let colors = unclipped.filter_map(|p| color_at(p.shape, p.to_local.transform_point2(at)));
    colors.fold(Color::new(0.0, 0.0, 0.0, 1.0), over)
}

/// Corners are ignored, and so are outlines, since text does not sit on either.
fn color_at(shape: &Shape, at: Vec2) -> Option<Color> {
    let shade = |brush: Brush, bounds: Rect| {
        (brush.outline == 0.0).then(|| brush.top.mix(brush.bottom, (at.y - bounds.y) / bounds.h))
    };
    match *shape {
        Shape::Rounded { rect, brush, .. } if rect.contains(at) => shade(brush, rect),
        Shape::Hexagon(hexagon, brush)
            if hexagon.center.distance(at) < hexagon.radius * Hexagon::APOTHEM =>
        {
            shade(brush, Rect::around(hexagon.center, Vec2::splat(2.0 * hexagon.radius)))
        }
        Shape::Line { from, to, width, brush } => {
            let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
            (from.lerp(to, along).distance(at) < width / 2.0).then_some(brush.top)
        }
        Shape::Polygon(ref points, color) => encloses(points, at).then_some(color),
        _ => None,
    }
}

fn encloses(outline: &[Vec2], at: Vec2) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let is_crossed = |&(a, b): &(&Vec2, &Vec2)| {
        (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges.filter(is_crossed).count() % 2 == 1
}
