//! The Hex Text Protocol, over any reader and writer.

mod clocks;
mod player;
mod session;
mod text;
mod views;

use std::io::{self, BufRead, Read, Write};

pub use player::{Method, Player, Settings};
pub use session::{Dialect, Session};

/// No command comes near this length, so an endless line need not be held in memory.
const MAX_LINE_BYTES: usize = 8192;

/// Answers commands until `quit` or the end of the input.
pub fn serve(
    session: &mut Session,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    while !session.has_quit() {
        bytes.clear();
        if input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        let cut_short = bytes.len() == MAX_LINE_BYTES && !bytes.ends_with(b"\n");
        if cut_short {
            input.skip_until(b'\n')?;
        }
        if let Some(reply) = answer(session, &String::from_utf8_lossy(&bytes), cut_short) {
            output.write_all(reply.as_bytes())?;
            output.flush()?;
        }
    }
    Ok(())
}

/// The framed reply to one line; blank lines and comments get none.
fn answer(session: &mut Session, line: &str, cut_short: bool) -> Option<String> {
    let (request, cut_short) =
        line.split_once('#').map_or((line, cut_short), |(before, _)| (before, false));
    let request = request.replace(|letter: char| letter.is_control() || letter == '\u{feff}', " ");
    let request = Some(request.trim()).filter(|request| !request.is_empty())?;
    let (id, command) = match first_word(request) {
        (id, command) if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, command),
        _ => ("", request),
    };
    let (name, arguments) = first_word(command);
    let reply = if cut_short {
        Err(format!("the line is longer than {MAX_LINE_BYTES} bytes").into())
    } else {
        session.execute(name, arguments)
    };
    Some(match reply {
        Ok(text) => format!("={id} {text}\n\n"),
        Err(error) => format!("?{id} {error}\n\n"),
    })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
