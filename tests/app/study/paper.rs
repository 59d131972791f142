//! Diagrams and printed sheets.

use sixfold::app::Go;
use sixfold::driver::Driver;
use sixfold::hex::{Color, record};
use sixfold::paper::Exercise;
use sixfold::words::Text;

use super::{expect, reviewing};

const MARKED: &str = "(;GM[11]SZ[5]AP[HexGui:0.10];B[c2];W[swap-pieces];B[c3];W[d4]\
                      LB[a1:<&>]TR[d4]SL[e5]AR[a2:a4])";

fn diagram() -> Driver {
    let mut app = reviewing(MARKED);
    app.tap("Share").tap("Diagram");
    app
}

fn texts(svg: &str) -> Vec<&str> {
    let elements = svg.lines().filter_map(|line| line.strip_suffix("</text>"));
    elements.map(|element| element.rsplit('>').next().unwrap()).collect()
}

#[test]
fn an_svg_has_the_stones_numbers_and_marks() {
    let mut app = diagram();
    let (name, svg) = app.audit_layout().tap("Coordinates").tap("Save SVG").saved_file().unwrap();
    assert_eq!(name, "hex-2026-12-25-4.svg");
    // The triangle takes the place of move 4's number, and is the one polygon that is no cell.
    assert_eq!(texts(svg), ["2", "3", "&lt;&amp;&gt;"]);
    assert_eq!(["<circle", "<polygon"].map(|tag| svg.matches(tag).count()), [3, 26]);
    assert_eq!(texts(app.tap("Marks").tap("Save SVG").saved_file().unwrap().1), ["2", "3", "4"]);
    assert!(texts(app.tap("Move numbers").tap("Save SVG").saved_file().unwrap().1).is_empty());
}

#[test]
fn a_png_shows_what_the_svg_does() {
    let mut app = diagram();
    let svg = app.tap("Save SVG").saved_file().unwrap().1.to_owned();
    let file = app.tap("Save PNG").saved_bytes().unwrap().1;
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let stones = Vec::from_iter(svg.lines().filter(|line| line.starts_with("<circle")));
    assert_eq!(stones.len(), 3);
    for stone in stones {
        let values = Vec::from_iter(stone.split('"').skip(1).step_by(2));
        let [x, y, radius] = [0, 1, 2].map(|index| 3.0 * values[index].parse::<f32>().unwrap());
        let beside_number = 3 * (y as usize * width + (x + 0.8 * radius) as usize);
        let [red, green, blue] = pixels[beside_number..][..3] else { unreachable!() };
        assert_eq!(format!("#{red:02x}{green:02x}{blue:02x}"), values[3]);
    }
}

/// The size of each page of the file last saved.
fn pages(app: &Driver) -> Vec<String> {
    let file = String::from_utf8_lossy(app.saved_bytes().unwrap().1);
    assert!(file.starts_with("%PDF-") && file.ends_with("%%EOF"));
    let boxes = file.split("/MediaBox [0 0 ").skip(1);
    boxes.map(|rest| rest.split(']').next().unwrap().to_owned()).collect()
}

#[test]
fn blank_boards_are_printed_on_either_paper() {
    let mut app = Driver::new();
    app.tap("Library")
        .tap("More")
        .tap("Print blank boards")
        .audit_layout()
        .tap("Save PDF to print");
    assert_eq!(
        (app.saved_bytes().unwrap().0, pages(&app)),
        ("hex-11x11.pdf", vec!["595 842".into()])
    );
    app.tap("Boards on a page: 1").tap("Paper: US Letter").tap("Save PDF to print");
    assert_eq!(pages(&app), ["792 612"]);
}

#[test]
fn puzzle_sheets_keep_the_answers_on_a_page_apart() {
    let game = record::read("4x4 b2 a4").unwrap().record;
    let exercise = |number: usize| Exercise {
        board: *game[game.end()].position().board(),
        to_move: Color::Red,
        title: Text::verbatim(number),
        answer: vec!["b3".parse().unwrap()],
    };
    let mut app = Driver::new();
    app.arrange(|_, cx| cx.go(Go::Print((1..=7).map(exercise).collect()))).audit_layout();
    assert_eq!(pages(app.tap("Save PDF, 3 pages")).len(), 3);
    expect(app.tap("Answers"), "Save PDF, 2 pages");
}
