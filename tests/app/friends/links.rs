//! The link itself: its length, and what it survives.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use sixfold::date::Date;
use sixfold::hex::{Board, Color, Move, Seat};
use sixfold::player::letter::{Letter, Unreadable};
use sixfold::player::{Action, Contest, Name, Player, Players, Profile};

const TODAY: Date = Date { year: 2026, month: 12, day: 25 };
const PINNED: &str = "#play184p9cfv0hlf0d0msrg1001f0on";

/// The first player's letter, after at most so many random stones.
fn letter(size: u8, stones: usize, names: [&str; 2], seed: u64) -> Letter {
    let players = Players([Player::Here, Player::Elsewhere]);
    let contest = Contest::new(size, true, players, Vec::new()).unwrap();
    let mut profile = Profile::default();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let id = profile.begin(contest.named(names.map(Name::new)), rng.random());
    let mut cells = Vec::from_iter(Board::new(size).unwrap().cells());
    cells.shuffle(&mut rng);
    let turns = cells.into_iter().zip([Seat::First, Seat::Second].into_iter().cycle());
    for (cell, seat) in turns.take(stones) {
        // Stones after the end are refused.
        profile.act(id, seat, Action::Place(cell), TODAY).ok();
    }
    profile.letter(id).unwrap()
}

fn find(text: &str) -> Option<Result<Letter, Unreadable>> {
    Letter::find(text.as_bytes())
}

#[test]
fn links_are_as_short_as_the_manual_says() {
    let length = |size, stones| 1 + letter(size, stones, ["Ann", "Bo"], 1).fragment().len();
    assert_eq!([length(11, 1), length(11, 41), length(19, 121)], [35, 91, 252]);
}

#[test]
fn a_link_of_the_first_version_still_opens() {
    let letter = find(PINNED).unwrap().unwrap();
    let mut profile = Profile::default();
    profile.deliver(&letter, TODAY).unwrap();
    let contest = profile.games.get(letter.id).unwrap();
    assert_eq!((contest.name(Seat::First).as_str(), contest.game().board().size()), ("Ann", 11));
    assert_eq!(contest.game().moves(), [Move::Place(Color::Red, "f6".parse().unwrap())]);
}

#[test]
fn any_game_comes_back_whole_and_fits_in_a_code() {
    let longest = "🐝".repeat(Name::LONGEST);
    for size in Board::SIZES {
        let letter = letter(size, usize::MAX, [&longest, "Żółć 棋"], size.into());
        let link = format!("#{}", letter.fragment());
        assert_eq!(find(&link), Some(Ok(letter)));
        assert!(link[1..].bytes().all(|byte| byte.is_ascii_alphanumeric()) && link.len() < 1500);
    }
}

#[test]
fn a_link_survives_chat_apps_and_mail() {
    let (letter, earlier) = (letter(11, 41, ["Ann", "Bo"], 1), letter(11, 39, ["Ann", "Bo"], 1));
    let link = format!("#{}", letter.fragment());
    let wrapped = |width: usize, joint: &str| {
        let lines = link.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        Vec::from_iter(lines).join(joint)
    };
    let messages = [
        format!("Your move! ({link}). See you at 8 #playtime"),
        format!("*_{link}_*"),
        format!("[Mon] #{}\n[Tue] {link}\n[Wed] #play1", earlier.fragment()),
        link.to_uppercase(),
        link.replace('#', "%23"),
        wrapped(3, "\r\n> "),
        wrapped(20, "=\n"),
        wrapped(30, "\u{200b}"),
        wrapped(40, "-\n  "),
    ];
    for message in messages {
        assert_eq!(find(&message).as_ref(), Some(&Ok(letter.clone())), "{message}");
    }
}

#[test]
fn no_cut_and_no_change_of_one_character_passes_for_a_game() {
    let link = format!("#{}", letter(11, 21, ["Ann", "Bo"], 2).fragment());
    for at in "#play1".len()..link.len() {
        assert_eq!(find(&link[..at]), Some(Err(Unreadable::CutShort)));
        let others = ('0'..='9').chain('a'..='z').filter(|&other| !link[at..].starts_with(other));
        for other in others {
            let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
            assert!(matches!(find(&changed), Some(Err(_))), "{changed}");
        }
    }
}

#[test]
fn records_and_other_links_are_left_to_their_readers() {
    let link = format!("#{}", letter(7, 1, ["", ""], 1).fragment());
    let quoting = format!("(;GM[11]SZ[7]C[{link}];B[a1])");
    for text in ["#9c1,c2e5", "https://playhex.org/#playing", "a1 b2", &quoting, &link.repeat(9999)]
    {
        assert_eq!(find(text), None);
    }
}
