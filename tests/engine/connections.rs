use sixfold::hex::engine::connections::{End, Link, dead_cells, links, must_play, virtual_winner};
use sixfold::hex::{Board, Color};

use crate::brute_force::{self, Fight};
use crate::{board, cells, random_boards, with_stone};

const EXHAUSTIBLE: usize = 11;

fn holds(board: &Board, link: &Link) -> bool {
    let goal = match link.to {
        End::Stone(cell) => vec![cell],
        End::NearEdge => brute_force::edge(board, link.color, 0),
        End::FarEdge => brute_force::edge(board, link.color, board.size() - 1),
    };
    assert!(link.carrier.iter().all(|&cell| board.get(cell).is_none()));
    let mut fight = Fight::new(board, link.color, &[link.from], &goal, &link.carrier);
    if link.carrier.len() <= EXHAUSTIBLE { fight.joiner_wins(false) } else { fight.joiner_holds() }
}

fn check_links(boards_per_kind: usize, sizes: std::ops::RangeInclusive<usize>) -> usize {
    let kinds = [(7, 36), (9, 64), (13, 130), (19, 270)];
    let boards = kinds
        .into_iter()
        .flat_map(|(size, empty)| random_boards(size, empty, 1).take(boards_per_kind));
    let mut checked = 0;
    for (board, color) in boards {
        for link in links(&board, color).iter().filter(|link| sizes.contains(&link.carrier.len())) {
            assert!(holds(&board, link), "{link:?} on {board:?}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn small_links_hold_against_every_attack() {
    assert!(check_links(40, 1..=EXHAUSTIBLE) > 1000);
}

#[test]
#[ignore = "slow"]
fn large_links_hold_against_every_attack() {
    assert!(check_links(25, EXHAUSTIBLE + 1..=usize::MAX) > 20);
}

#[test]
fn the_brute_force_search_rejects_a_broken_link() {
    let link = |carrier| Link {
        color: Color::Red,
        from: cells("c2")[0],
        to: End::NearEdge,
        carrier: cells(carrier),
    };
    assert!(holds(&board(5, "c2", ""), &link("c1 d1")));
    assert!(!holds(&board(5, "c2", ""), &link("c1 b1 b2")));
    assert!(!holds(&board(5, "c2", ""), &link("c1 a3 b3 c3 d3 e3 a4 b4 c4 d4 e4 b2")));
}

#[test]
fn bridges_and_edge_templates_are_found() {
    let found = links(&board(11, "f3 e5 c10", ""), Color::Red);
    let summary: Vec<_> =
        found.iter().map(|link| (link.from.to_string(), link.to, link.carrier.len())).collect();
    let expected =
        [("f3", End::NearEdge, 8), ("e5", End::Stone(cells("f3")[0]), 2), ("c10", End::FarEdge, 2)];
    for (from, to, size) in expected {
        assert!(summary.contains(&(from.to_owned(), to, size)), "{from} in {summary:?}");
    }
}

#[test]
fn verdicts_and_must_play_regions_agree_with_brute_force() {
    let (mut verdicts, mut regions) = (0, 0);
    for (board, color) in random_boards(5, 12, 2).take(150).chain(random_boards(6, 11, 3).take(150))
    {
        if let Some(winner) = virtual_winner(&board, color) {
            assert_eq!(winner, brute_force::winner(&board, color), "{board:?}");
            verdicts += 1;
        }
        if let Some(region) = must_play(&board, color) {
            for cell in board.empty_cells().filter(|cell| !region.contains(cell)) {
                let after = with_stone(board, cell, color);
                assert_eq!(
                    brute_force::winner(&after, color.opponent()),
                    color.opponent(),
                    "{cell} on {board:?}"
                );
            }
            regions += usize::from(!region.is_empty());
        }
    }
    assert!(verdicts > 200 && regions > 30, "{verdicts} verdicts, {regions} regions");
}

#[test]
fn a_dead_cell_changes_no_outcome() {
    let mut checked = 0;
    for (board, _) in random_boards(5, 7, 4).take(100) {
        for dead in dead_cells(&board) {
            let others: Vec<_> = board.empty_cells().filter(|&cell| cell != dead).collect();
            for colors in 0..1usize << others.len() {
                let fill =
                    |board, (bit, &cell)| with_stone(board, cell, Color::BOTH[colors >> bit & 1]);
                let full = others.iter().enumerate().fold(board, fill);
                let [red, blue] = Color::BOTH.map(|color| with_stone(full, dead, color).winner());
                assert_eq!(red, blue, "{dead} on {board:?}");
            }
            checked += 1;
        }
    }
    assert!(checked > 50);
}
