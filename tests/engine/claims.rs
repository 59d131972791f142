//! Each kind of thing that the solver believes, against brute force.

use sixfold::hex::engine::solver::audit::{Claim, urgent_moves};
use sixfold::hex::engine::{Engine, connections};
use sixfold::hex::{Board, Color};

use crate::brute_force::{self, Fight};
use crate::{board, cells, random_boards};

/// Plays a claim out on a board where the opponent has every cell that it does not name.
fn holds(size: u8, claim: &Claim) -> bool {
    let mut board = Board::new(size).unwrap();
    for cell in board.cells().filter(|cell| !claim.carrier.contains(cell)) {
        let color = if claim.stones.contains(&cell) { claim.color } else { claim.color.opponent() };
        board.place(cell, color).unwrap();
    }
    let edges = [0, size - 1].map(|depth| brute_force::edge(&board, claim.color, depth));
    let (start, goal) = match &claim.way {
        Some((side, anchors)) => (&edges[*side], anchors),
        None => (&edges[0], &edges[1]),
    };
    Fight::new(&board, claim.color, start, goal, &claim.carrier).joiner_wins(false)
}

/// Checks what solving leaves behind, and counts the wins and the ways to an edge.
fn check_claims(boards_per_kind: usize, most_cells: usize, most_claims: usize) -> [usize; 2] {
    let mut counts = [0; 2];
    for (size, empty) in [(6, 28), (7, 38), (9, 52), (13, 75)] {
        let mut engine = Engine::new(1);
        for (board, color) in random_boards(size, empty, 11).take(boards_per_kind) {
            engine.solve(&board, color, 300, &mut || false);
        }
        let mut claims = engine.claims();
        claims.retain(|claim| claim.carrier.len() <= most_cells);
        // The largest rest on the most reasoning.
        claims.sort_by_key(|claim| std::cmp::Reverse(claim.carrier.len()));
        for (kind, count) in counts.iter_mut().enumerate() {
            let of_kind = claims.iter().filter(|claim| usize::from(claim.way.is_some()) == kind);
            for claim in of_kind.take(most_claims) {
                assert!(holds(size, claim), "{claim:?} on {size}x{size}");
                *count += 1;
            }
        }
    }
    counts
}

#[test]
fn remembered_wins_and_ways_hold_with_all_else_given_to_the_opponent() {
    let [wins, ways] = check_claims(80, 12, 40);
    assert!(wins > 100 && ways > 100, "{wins} wins, {ways} ways");
}

#[test]
#[ignore = "slow"]
fn larger_remembered_wins_and_ways_hold() {
    let [wins, ways] = check_claims(150, 15, 60);
    assert!(wins > 200 && ways > 200, "{wins} wins, {ways} ways");
}

#[test]
fn the_check_rejects_a_claim_that_lacks_a_cell() {
    let claim = |carrier| Claim {
        color: Color::Red,
        stones: cells("b2"),
        carrier: cells(carrier),
        way: None,
    };
    assert!(holds(3, &claim("b1 c1 a3 b3")));
    assert!(!holds(3, &claim("b1 c1 a3 a2")));
}

#[test]
fn a_position_with_no_move_left_to_refute_is_lost() {
    let kinds = [(4, 11), (5, 12), (6, 12), (7, 12)];
    let boards =
        kinds.into_iter().flat_map(|(size, empty)| random_boards(size, empty, 13).take(4000));
    let beyond_the_connections = |(board, color): &_| {
        urgent_moves(board, *color).is_empty()
            && connections::must_play(board, *color) != Some(vec![])
    };
    let lost: Vec<_> = boards.filter(beyond_the_connections).collect();
    assert!(lost.len() > 20, "{}", lost.len());
    for (board, color) in lost {
        assert_eq!(brute_force::winner(&board, color), color.opponent(), "{board:?}");
    }
}

#[test]
fn moves_inside_a_safe_edge_template_need_no_refuting() {
    // Red's d3 is safe towards the top, and only the gap at d5 is in doubt.
    let board = board(7, "d3 d4 d6 d7", "a4 b4 c4 c5 e4 f4 g4 e5 e3");
    assert!(connections::must_play(&board, Color::Blue).unwrap().len() > 5);
    assert_eq!(urgent_moves(&board, Color::Blue), cells("d5"));
}
