//! "Report a problem", in both games.

use super::{Context, Data};
use crate::save::Slot;
use crate::ui::Ui;

/// Copies the version and the saved games, for the player to send.
pub fn copy(ui: &mut Ui, data: &Data, cx: &mut Context) {
    let (version, save) = (env!("CARGO_PKG_VERSION"), data.document(Slot::Main));
    cx.copy(format!("Sixfold {version}\nWhat went wrong:\n\nSaved games:\n{save}\n"));
    ui.toast("Version and saved games copied. Paste them into your report.");
}
