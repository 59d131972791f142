//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::ui::{Color, Layout, Rect, Ui, Vec2, metric};
use crate::words::say;

/// The clear margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;
/// Smooth edges would leave pale seams between modules that only touch.
const OVERLAP: f32 = 0.25;

pub struct Code {
    /// In modules, with the margin.
    side: f32,
    /// The stretches of dark modules in each row.
    runs: Vec<Rect>,
}

impl Code {
    /// `None` if the text is too long for any code, which no link is.
    pub fn new(text: &str) -> Option<Self> {
        let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        let mut runs: Vec<Rect> = Vec::new();
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        for (x, y) in modules.filter(|&(x, y)| code.get_module(x, y)) {
            match runs.last_mut().filter(|_| code.get_module(x - 1, y)) {
                Some(run) => run.w += 1.0,
                None => {
                    runs.push(Rect::new((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32, 1.0, 1.0))
                }
            }
        }
        Some(Self { side: (code.size() + 2 * QUIET_ZONE) as f32, runs })
    }

    /// Dark on white in either theme, since not every camera reads the reverse.
    pub fn draw(&self, ui: &mut Ui, room: Rect) {
        let card = Rect::around(room.center(), Vec2::splat(room.size().min_element()));
        ui.describe(card, say!("send-code"));
        ui.rounded(card, metric::CORNER, ui.theme.white);
        let module = card.w / self.side;
        for run in &self.runs {
            let run = Rect::around(card.point() + run.center() * module, run.size() * module);
            ui.rounded(run.inset(-OVERLAP), 0.0, Color::from_hex(0));
        }
    }
}
