use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use sixfold::hex::engine::{Choice, Engine, Level, opening_value};
use sixfold::hex::{Board, Cell, Color, Game, Move, Position};

use crate::{cells, game, random_boards};

fn choose(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Choice {
    let mut polls = 0..200;
    engine
        .choose(game.position(), game.swap_rule(), level, seed, &mut || polls.next().is_none())
        .unwrap()
}

fn game_from(board: &Board, to_move: Color) -> Game {
    let cells = board.cells().map(|cell| (cell, board.get(cell))).collect();
    let position = Position::new(board.size()).unwrap().after(&Move::Setup { cells, to_move });
    Game::from_position(position.unwrap(), false)
}

#[test]
fn every_level_finishes_a_game_on_every_size() {
    let mut engine = Engine::new(1);
    for (size, level) in Board::ENGINE_SIZES.flat_map(|size| Level::ALL.map(|level| (size, level)))
    {
        let (board, color) =
            random_boards(size, usize::from(size * size.min(3)), 7).next().unwrap();
        let mut game = game_from(&board, color);
        while game.outcome().is_none() {
            game.play(choose(&mut engine, &game, level, game.moves().len() as u64).step).unwrap();
        }
        assert_eq!(engine.choose(game.position(), false, level, 0, &mut || false), None);
    }
}

#[test]
fn a_proven_win_is_never_let_slip() {
    let (mut engine, mut rng) = (Engine::new(1), Xoshiro256PlusPlus::seed_from_u64(8));
    for (round, (board, color)) in random_boards(7, 30, 9).take(60).enumerate() {
        let winner = engine.solve(&board, color, u32::MAX, &mut || false).unwrap().winner;
        let mut game = game_from(&board, color);
        while let Some(mover) = game.to_move() {
            if mover != winner && round % 2 == 0 {
                game.place(game.board().empty_cells().choose(&mut rng).unwrap()).unwrap();
            } else {
                let choice =
                    engine.choose(game.position(), false, Level::Master, 0, &mut || false).unwrap();
                assert!(!(choice.proven_lost && mover == winner));
                game.play(choice.step).unwrap();
            }
        }
        assert_eq!(game.outcome().unwrap().winner, winner, "{board:?}");
    }
}

#[test]
fn a_won_game_is_finished_by_the_shortest_route() {
    let mut game = game(7, false, "e2 a1 d4 a2 c6 a3");
    let mut engine = Engine::new(1);
    for reply in cells("a4 a5 a6") {
        game.play(choose(&mut engine, &game, Level::Master, 0).step).unwrap();
        game.place(reply).unwrap();
    }
    game.play(choose(&mut engine, &game, Level::Master, 0).step).unwrap();
    assert_eq!(game.outcome().map(|outcome| outcome.winner), Some(Color::Red));
}

#[test]
fn a_lost_game_is_resisted_and_reported() {
    let game = game(5, false, "c2 a1 c3 a2 c4 c1 d1");
    let choice = choose(&mut Engine::new(1), &game, Level::Master, 0);
    assert!(choice.proven_lost);
    assert!(cells("b5 c5").into_iter().any(|cell| choice.step == Move::Place(Color::Blue, cell)));
}

#[test]
fn only_easy_misses_a_one_move_threat() {
    let game = game(7, false, "d1 a7 d2 e6 d3 c7 d4 e7 d5 c6 d6");
    let block = Move::Place(Color::Blue, cells("d7")[0]);
    for level in Level::ALL {
        let blocks = (0..20)
            .filter(|&seed| choose(&mut Engine::new(1), &game, level, seed).step == block)
            .count();
        assert_eq!(blocks < 20, level == Level::Easy, "{level} blocked {blocks} times");
    }
}

#[test]
fn swap_decisions_match_the_solved_openings() {
    let winning: HashMap<u8, Vec<String>> =
        serde_json::from_str(include_str!("../data/openings.json")).unwrap();
    let mut engine = Engine::new(1);
    for size in [7, 8] {
        for cell in Board::new(size).unwrap().cells().map(|cell| cell.to_string()) {
            let step = choose(&mut engine, &game(size, true, &cell), Level::Hard, 0).step;
            assert_eq!(step == Move::SwapSides, winning[&size].contains(&cell), "{size}: {cell}");
        }
    }
}

#[test]
fn every_size_swaps_the_centre_and_leaves_the_first_row() {
    let mut engine = Engine::new(1);
    for size in Board::ENGINE_SIZES.filter(|&size| size >= 5) {
        let mut swaps = |cell: Cell| {
            choose(&mut engine, &game(size, true, &cell.to_string()), Level::Hard, 0).step
                == Move::SwapSides
        };
        assert!(swaps(Cell::new(size / 2, size / 2)), "{size}");
        assert!(!swaps(Cell::new(size / 2, 0)) && !swaps(Cell::new(size / 2, size - 1)), "{size}");
    }
}

#[test]
fn openings_vary_and_are_fair_with_swap_and_central_without() {
    let mut engine = Engine::new(1);
    for size in 9..=19 {
        let mut openings = |swap_rule| -> HashSet<_> {
            let steps = (0..30).map(|seed| {
                choose(&mut engine, &game(size, swap_rule, ""), Level::Hard, seed).step
            });
            steps
                .map(|step| if let Move::Place(_, cell) = step { cell } else { panic!("{step:?}") })
                .collect()
        };
        let (fair, central) = (openings(true), openings(false));
        assert!(fair.len() >= 4 && central.len() >= 2);
        assert!(
            fair.iter().all(|&cell| (0.3..0.7).contains(&opening_value(size, cell))),
            "{fair:?}"
        );
        let is_central = |line: u8| (2 * line + 1).abs_diff(size) <= 3;
        assert!(central.iter().all(|cell| is_central(cell.row()) && is_central(cell.column())));
    }
}

#[test]
fn level_names_round_trip() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse::<Level>().unwrap(), level);
    }
    assert!("grandmaster".parse::<Level>().is_err());
}
