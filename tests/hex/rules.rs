use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sixfold::hex::{Board, Cell, Color, Ending, Game, Move, Outcome, Position, RuleError, Seat};

use crate::{LabelledGame, cell};

fn game(size: u8, moves: &str) -> Game {
    let mut game = Game::new(size, true).unwrap();
    for name in moves.split_whitespace() {
        if name == "swap" { game.swap() } else { game.place(cell(name)) }.unwrap();
    }
    game
}

#[test]
fn winners_agree_with_the_labelled_games() {
    for labelled in LabelledGame::all() {
        let game = game(labelled.size, &labelled.moves.join(" "));
        assert_eq!(game.outcome().map(|outcome| outcome.winner), labelled.winner());
    }
}

#[test]
fn a_cell_touches_six_cells_and_a_corner_two_or_three() {
    let board = Board::new(5).unwrap();
    let around = |name| board.neighbors(cell(name)).collect::<BTreeSet<_>>();
    assert_eq!(around("b2"), ["b1", "c1", "a2", "c2", "a3", "b3"].map(cell).into());
    assert_eq!(around("a1"), ["b1", "a2"].map(cell).into());
    assert_eq!(around("e1"), ["d1", "d2", "e2"].map(cell).into());
}

#[test]
fn corners_belong_to_both_colours() {
    for color in Color::BOTH {
        let mut board = Board::new(5).unwrap();
        for name in ["e1", "d2", "c3", "b4", "a5"] {
            board.place(cell(name), color).unwrap();
        }
        assert_eq!(board.winner(), Some(color));
    }
}

#[test]
fn only_cell_names_are_read() {
    assert_eq!("S19".parse(), Ok(Cell::new(18, 18)));
    for text in ["", "a", "7", "a0", "a+1", "a-1", "aa1", "a1 ", "a999", "é1"] {
        assert_eq!(text.parse::<Cell>(), Err(RuleError::NotACell(text.to_owned())));
    }
}

#[test]
fn sizes_run_from_two_to_twenty_five() {
    let accepted: Vec<u8> = (0..=u8::MAX).filter(|&size| Board::new(size).is_ok()).collect();
    assert_eq!(accepted, (2..=25).collect::<Vec<_>>());
}

#[test]
fn a_swap_keeps_the_stone_and_the_opener_moves_next_as_blue() {
    let mut game = game(7, "c2 swap");
    assert_eq!(game.board().get(cell("c2")), Some(Color::Red));
    assert_eq!(game.to_move(), Some(Color::Blue));
    assert_eq!(game.seat_of(Color::Blue), Seat::First);
    assert_eq!(game.undo(), Some(Move::SwapSides));
    assert_eq!(game.seat_of(Color::Blue), Seat::Second);
    assert!(game.can_swap());
}

#[test]
fn a_swap_only_answers_the_first_stone() {
    for moves in ["", "c2 swap", "c2 d4", "c2 d4 e5"] {
        assert_eq!(game(7, moves).swap(), Err(RuleError::MisplacedSwap), "after {moves}");
    }
    let mut plain = Game::new(7, false).unwrap();
    plain.place(cell("c2")).unwrap();
    assert!(!plain.can_swap());
    assert_eq!(plain.swap(), Err(RuleError::SwapDisabled));
}

#[test]
fn swapping_pieces_mirrors_the_stone_and_keeps_the_seats() {
    let swapped = game(7, "c2").position().after(&Move::SwapPieces).unwrap();
    assert_eq!(swapped.board().get(cell("c2")), None);
    assert_eq!(swapped.board().get(cell("b3")), Some(Color::Blue));
    assert_eq!(swapped.to_move(), Some(Color::Red));
    assert_eq!(swapped.seat_of(Color::Red), Seat::First);
}

#[test]
fn a_refused_move_changes_nothing() {
    let before = game(5, "c3");
    for (step, error) in [
        (Move::Place(Color::Blue, cell("c3")), RuleError::Occupied(cell("c3"))),
        (Move::Place(Color::Blue, cell("f1")), RuleError::OffBoard(cell("f1"))),
        (Move::Place(Color::Red, cell("a1")), RuleError::OutOfTurn(Color::Red)),
        (Move::Pass(Color::Blue), RuleError::RecordOnly),
        (Move::SwapPieces, RuleError::RecordOnly),
    ] {
        let mut game = before.clone();
        assert_eq!(game.play(step), Err(error));
        assert_eq!(game, before);
    }
}

#[test]
fn a_connection_or_a_resignation_ends_the_game() {
    let mut won = game(5, "c1 a1 c2 a2 c3 a3 c4 a4 c5");
    assert_eq!(won.outcome(), Some(Outcome { winner: Color::Red, ending: Ending::Connection }));
    assert_eq!(won.place(cell("e5")), Err(RuleError::GameOver));

    let mut given_up = game(5, "c3");
    given_up.play(Move::Resign(Color::Red)).unwrap();
    let resigned = Outcome { winner: Color::Blue, ending: Ending::Resignation };
    assert_eq!(given_up.outcome(), Some(resigned));
    assert!(!given_up.can_swap());
}

#[test]
fn undo_stops_at_the_position_a_game_began_from() {
    let start: Position = *game(7, "c2 d4").position();
    let mut game = Game::from_position(start, true);
    assert_eq!(game.undo(), None);
    assert_eq!(*game.position(), start);
}

/// The length of `color`'s shortest chain, by growing a set ring by ring with its own geometry.
fn shortest_chain(board: &Board, color: Color) -> Option<usize> {
    let depth = |cell: &Cell| if color == Color::Red { cell.row() } else { cell.column() };
    let touch = |a: &Cell, b: &Cell| {
        let across = i16::from(a.column()) - i16::from(b.column());
        let down = i16::from(a.row()) - i16::from(b.row());
        across.abs() + down.abs() + (across + down).abs() == 2
    };
    let (mut ring, mut rest): (Vec<_>, Vec<_>) = board.stones(color).partition(|c| depth(c) == 0);
    let mut length = 1;
    while !ring.iter().any(|cell| depth(cell) == board.size() - 1) {
        ring.first()?;
        (ring, rest) = rest.iter().partition(|cell| ring.iter().any(|near| touch(cell, near)));
        length += 1;
    }
    Some(length)
}

fn shuffled_cells() -> impl Strategy<Value = (u8, Vec<Cell>)> {
    Board::SIZES.prop_flat_map(|size| {
        (Just(size), Just(Board::new(size).unwrap().cells().collect::<Vec<_>>()).prop_shuffle())
    })
}

fn filled(size: u8, cells: &[Cell]) -> Board {
    let mut board = Board::new(size).unwrap();
    for (&cell, color) in cells.iter().zip(Color::BOTH.into_iter().cycle()) {
        board.place(cell, color).unwrap();
    }
    board
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_full_board_has_exactly_one_winner((size, cells) in shuffled_cells()) {
        let board = filled(size, &cells);
        let winner = board.winner().unwrap();
        prop_assert!(shortest_chain(&board, winner).is_some());
        prop_assert!(shortest_chain(&board, winner.opponent()).is_none());
    }

    #[test]
    fn the_winning_path_is_a_shortest_chain((size, cells) in shuffled_cells()) {
        let board = filled(size, &cells);
        let (winner, path) = (board.winner().unwrap(), board.winning_path().unwrap());
        prop_assert_eq!(Some(path.len()), shortest_chain(&board, winner));
        prop_assert!(path.windows(2).all(|pair| board.neighbors(pair[0]).any(|c| c == pair[1])));
        let mut alone = Board::new(size).unwrap();
        for cell in path {
            alone.set(cell, board.get(cell)).unwrap();
        }
        prop_assert!(shortest_chain(&alone, winner).is_some());
    }

    #[test]
    fn a_game_ends_on_the_first_connection((size, cells) in shuffled_cells()) {
        let mut game = Game::new(size, false).unwrap();
        let length = cells.iter().take_while(|&&cell| game.place(cell).is_ok()).count();
        let winner = game.outcome().unwrap().winner;
        prop_assert!(shortest_chain(game.board(), winner).is_some());
        prop_assert!(shortest_chain(&filled(size, &cells[..length - 1]), winner).is_none());
    }

    #[test]
    fn undo_retraces_every_step((size, cells) in shuffled_cells(), swap: bool) {
        let mut game = Game::new(size, true).unwrap();
        let mut seen = Vec::new();
        let mut cells = cells.into_iter();
        while game.outcome().is_none() {
            seen.push(*game.position());
            if swap && game.can_swap() { game.swap()? } else { game.place(cells.next().unwrap())? }
        }
        while game.undo().is_some() {
            prop_assert_eq!(Some(*game.position()), seen.pop());
        }
        prop_assert_eq!(game, Game::new(size, true).unwrap());
    }
}
