//! A letter as the fragment of a link, and finding one in whatever a chat app has made of it.

use percent_encoding::percent_decode;

use super::bits::{Reader, Writer};
use super::{Deed, Letter};
use crate::hex::{Cell, Seat};
use crate::player::{Action, GameId, Name};

/// A digit for the version follows, and then the letter.
const MARK: &str = "#play";
const VERSION: char = '1';
/// A longer text is no message with a link in it.
const MOST_BYTES: usize = 64 << 10;
/// Of the links in a pasted conversation, so many are tried.
const MOST_LINKS: usize = 8;
const LONGEST_SITE: usize = 200;

const ID_BITS: usize = 48;
const SIZE_BITS: usize = 5;
const WINS_BITS: usize = 10;
const NAME_LENGTH_BITS: usize = 7;
const _: () = assert!(Name::LONGEST * char::MAX.len_utf8() < 1 << NAME_LENGTH_BITS);

// The codes of deeds. Those of the cells follow, row by row.
const END: u64 = 0;
const SWAP: u64 = 1;
const FIRST_RESIGNS: u64 = 2;
const SECOND_RESIGNS: u64 = 3;
const FIRST_CELL: u64 = 4;

/// What is wrong with a text that is meant as a link to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    CutShort,
    Damaged,
    Newer,
}

impl Letter {
    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        let mut bits = Writer::default();
        self.write(&mut bits);
        bits.flag(self.previous.is_some());
        self.previous.iter().for_each(|previous| previous.write(&mut bits));
        format!("{}{VERSION}{}", &MARK[1..], bits.finish())
    }

    /// The last sound letter in a text. `None` if nothing in it is meant as one.
    pub fn find(bytes: &[u8]) -> Option<Result<Self, Unreadable>> {
        let text = String::from_utf8_lossy(Some(bytes).filter(|bytes| bytes.len() <= MOST_BYTES)?);
        // A record may quote a link in a comment.
        if ["GM[", "SZ["].iter().any(|property| text.contains(property)) {
            return None;
        }
        let kept =
            percent_decode(bytes).filter(|&byte| byte.is_ascii_alphanumeric() || byte == b'#');
        let squeezed = String::from_iter(kept.map(|byte| char::from(byte.to_ascii_lowercase())));
        let links = squeezed.rmatch_indices(MARK).map(|(at, _)| &squeezed[at + MARK.len()..]);
        let links = links.filter(|link| link.starts_with(|version: char| version.is_ascii_digit()));
        let found = links
            .take(MOST_LINKS)
            .map(Self::read)
            .reduce(|last, earlier| last.or_else(|fault| earlier.or(Err(fault))))?;
        Some(
            found.map(|letter| Self { site: site(&text).unwrap_or_default().to_owned(), ..letter }),
        )
    }

    fn read(link: &str) -> Result<Self, Unreadable> {
        let mut bits = Reader::new(link.strip_prefix(VERSION).ok_or(Unreadable::Newer)?);
        let mut letter = Self::take(&mut bits)?;
        if bits.flag()? {
            letter.previous = Some(Self::take(&mut bits)?.into());
        }
        bits.finish()?;
        let is_sound = letter.is_legal()
            && letter.previous.iter().all(|it| it.is_legal() && it.id.rematch() == letter.id);
        is_sound.then_some(letter).ok_or(Unreadable::Damaged)
    }

    fn write(&self, bits: &mut Writer) {
        bits.put(self.id.bits(), ID_BITS);
        bits.put(self.size.into(), SIZE_BITS);
        bits.flag(self.swap_rule);
        bits.flag(self.recipient == Seat::Second);
        let is_rematch = self.earlier_wins != [0; 2];
        bits.flag(is_rematch);
        for wins in self.earlier_wins.into_iter().filter(|_| is_rematch) {
            bits.put(u64::from(wins).min((1 << WINS_BITS) - 1), WINS_BITS);
        }
        for name in self.names.iter().map(Name::as_str) {
            bits.put(name.len() as u64, NAME_LENGTH_BITS);
            name.bytes().for_each(|byte| bits.put(byte.into(), 8));
        }
        for code in self.deeds.iter().map(|&deed| code(deed, self.size)).chain([END]) {
            bits.put(code, deed_bits(self.size));
        }
    }

    fn take(bits: &mut Reader) -> Result<Self, Unreadable> {
        let (id, size) = (GameId::new(bits.take(ID_BITS)?), bits.take(SIZE_BITS)? as u8);
        let swap_rule = bits.flag()?;
        let recipient = if bits.flag()? { Seat::Second } else { Seat::First };
        let mut earlier_wins = [0; 2];
        if bits.flag()? {
            earlier_wins = [bits.take(WINS_BITS)? as u32, bits.take(WINS_BITS)? as u32];
        }
        let names = [take_name(bits)?, take_name(bits)?];
        let mut deeds = Vec::new();
        for turn in [Seat::First, Seat::Second].into_iter().cycle() {
            match bits.take(deed_bits(size))? {
                END => break,
                code => deeds.push(deed(code, turn, size)),
            }
        }
        let (previous, site) = Default::default();
        Ok(Self { id, recipient, size, swap_rule, names, earlier_wins, deeds, previous, site })
    }
}

fn take_name(bits: &mut Reader) -> Result<Name, Unreadable> {
    let bytes = (0..bits.take(NAME_LENGTH_BITS)?).map(|_| bits.take(8).map(|byte| byte as u8));
    Ok(Name::new(&String::from_utf8_lossy(&bytes.collect::<Result<Vec<_>, _>>()?)))
}

fn deed_bits(size: u8) -> usize {
    (FIRST_CELL + u64::from(size).pow(2)).next_power_of_two().ilog2() as usize
}

fn code(deed: Deed, size: u8) -> u64 {
    match deed {
        (_, Action::Place(cell)) => {
            FIRST_CELL + u64::from(cell.row()) * u64::from(size) + u64::from(cell.column())
        }
        (_, Action::Swap) => SWAP,
        (Seat::First, _) => FIRST_RESIGNS,
        (Seat::Second, _) => SECOND_RESIGNS,
    }
}

fn deed(code: u64, turn: Seat, size: u8) -> Deed {
    match code {
        SWAP => (turn, Action::Swap),
        FIRST_RESIGNS => (Seat::First, Action::Resign),
        SECOND_RESIGNS => (Seat::Second, Action::Resign),
        _ => {
            let (index, size) = (code - FIRST_CELL, u64::from(size));
            (turn, Action::Place(Cell::new((index % size) as u8, (index / size) as u8)))
        }
    }
}

/// The address before the last link's `#`, unless a line break has split it.
fn site(text: &str) -> Option<&str> {
    let before = text[..text.rfind(MARK)?].rsplit(char::is_whitespace).next()?;
    let site = &before[before.rfind("https://").or_else(|| before.rfind("http://"))?..];
    let is_plain =
        site.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":/.-_~%".contains(&byte));
    Some(site).filter(|site| is_plain && site.len() <= LONGEST_SITE)
}
