//! Drawings as the pages of a PDF file. Letters are outlines, so it needs no font.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Pdf, Rect, Ref, TextStr};
use zeno::{Command, Point};

use super::{Drawing, Item};

const COMPRESSION: u8 = 3;

pub fn write(title: &str, pages: &[Drawing]) -> Vec<u8> {
    let mut next = Ref::new(1);
    let [catalog, tree, info] = [(); 3].map(|()| next.bump());
    let ids = Vec::from_iter(pages.iter().map(|_| next.bump()));
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title));
    pdf.pages(tree).kids(ids.iter().copied()).count(ids.len() as i32);
    for (drawing, id) in pages.iter().zip(ids) {
        let (contents, sheet) = (next.bump(), Rect::new(0.0, 0.0, drawing.size.x, drawing.size.y));
        pdf.page(id).parent(tree).media_box(sheet).contents(contents).resources();
        let compressed = compress_to_vec_zlib(&content(drawing).finish(), COMPRESSION);
        pdf.stream(contents, &compressed).filter(Filter::FlateDecode);
    }
    pdf.finish()
}

fn content(drawing: &Drawing) -> Content {
    let mut content = Content::new();
    // PDF measures upwards.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, drawing.size.y]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for Item { form, fill, pen } in &drawing.items {
        if let Some(color) = fill {
            content.set_fill_rgb(color.r, color.g, color.b);
        }
        if let &Some((color, width)) = pen {
            content.set_stroke_rgb(color.r, color.g, color.b).set_line_width(width);
        }
        trace(&mut content, &form.path());
        match (fill, pen) {
            (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
            (Some(_), None) => content.fill_nonzero(),
            (None, _) => content.stroke(),
        };
    }
    content
}

fn trace(content: &mut Content, path: &[Command]) {
    // Hundredths of a point are finer than any printer, and halve the file.
    let short = |point: Point| [point.x, point.y].map(|length| (length * 100.0).round() / 100.0);
    let mut at = Point::ZERO;
    for &command in path {
        // PDF has only cubic curves.
        let command = match command {
            Command::QuadTo(bend, to) => {
                Command::CurveTo((at + bend * 2.0) / 3.0, (to + bend * 2.0) / 3.0, to)
            }
            other => other,
        };
        if let Command::MoveTo(to) | Command::LineTo(to) | Command::CurveTo(.., to) = command {
            at = to;
        }
        let [x, y] = short(at);
        match command {
            Command::MoveTo(_) => content.move_to(x, y),
            Command::LineTo(_) => content.line_to(x, y),
            Command::CurveTo(first, second, _) => {
                let [[x1, y1], [x2, y2]] = [first, second].map(short);
                content.cubic_to(x1, y1, x2, y2, x, y)
            }
            Command::QuadTo(..) | Command::Close => content.close_path(),
        };
    }
}
