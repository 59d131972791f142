//! What each reason claims, checked by the solver or by trying every move within a link.

use std::collections::{BTreeMap, HashMap, HashSet};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use sixfold::hex::engine::connections::{End, Link};
use sixfold::hex::engine::{Engine, Level};
use sixfold::hex::record::Record;
use sixfold::hex::study::review::{Reason, Review};
use sixfold::hex::{Board, Cell, Color, Move, Position, Seat};

/// How many kinds of reason there are.
const KINDS: usize = 25;

fn with(board: &Board, cell: Cell, color: Color) -> Board {
    let mut board = *board;
    board.place(cell, color).unwrap();
    board
}

fn is_joined(board: &Board, link: &Link) -> bool {
    let (mut chain, mut pending) = (HashSet::new(), vec![link.from]);
    while let Some(cell) = pending.pop() {
        if board.get(cell) == Some(link.color) && chain.insert(cell) {
            pending.extend(board.neighbors(cell));
        }
    }
    let line = |cell: Cell| if link.color == Color::Red { cell.row() } else { cell.column() };
    chain.into_iter().any(|cell| match link.to {
        End::Stone(stone) => cell == stone,
        End::NearEdge => line(cell) == 0,
        End::FarEdge => line(cell) == board.size() - 1,
    })
}

/// Whether a link's owner can join its ends with only its carrier to play in.
fn holds(board: &Board, link: &Link, mover: Color) -> bool {
    fn search(board: Board, link: &Link, mover: Color, known: &mut HashMap<Board, bool>) -> bool {
        if let Some(&result) = known.get(&board) {
            return result;
        }
        let open =
            Vec::from_iter(link.carrier.iter().copied().filter(|&cell| board.get(cell).is_none()));
        let all_own = open.iter().fold(board, |board, &cell| with(&board, cell, link.color));
        let mut outcomes = open
            .iter()
            .map(|&cell| search(with(&board, cell, mover), link, mover.opponent(), known));
        let result = is_joined(&board, link)
            || is_joined(&all_own, link)
                && if mover == link.color { outcomes.any(|it| it) } else { outcomes.all(|it| it) };
        known.insert(board, result);
        result
    }
    search(*board, link, mover, &mut HashMap::new())
}

fn steps(from: Cell, to: Cell) -> i32 {
    let across = i32::from(from.column()) - i32::from(to.column());
    let down = i32::from(from.row()) - i32::from(to.row());
    (across.abs() + down.abs() + (across + down).abs()) / 2
}

/// The openings of 7x7 and 8x8 are slow to solve, and published.
fn first_stone_wins(board: &Board, winner: &mut dyn FnMut(&Board, Color) -> Color) -> bool {
    let published: HashMap<u8, Vec<String>> =
        serde_json::from_str(include_str!("../data/openings.json")).unwrap();
    match published.get(&board.size()) {
        Some(wins) => board.stones(Color::Red).all(|stone| wins.contains(&stone.to_string())),
        None => winner(board, Color::Blue) == Color::Red,
    }
}

/// Whether all that the reason for the move to a turn says is so.
fn is_true(review: &Review, index: usize, reason: &Reason, solver: &mut Engine) -> bool {
    let [before, turn] = [index - 1, index].map(|at| &review.turns()[at]);
    let (board, after) = (before.position.board(), turn.position.board());
    let mover = before.position.to_move().unwrap();
    let other = mover.opponent();
    let cell_of = |step: Option<Move>| step.unwrap().cell().unwrap();
    let (played, better) = (|| cell_of(turn.step.clone()), || cell_of(before.best_step()));
    let last = || cell_of(before.step.clone());
    let mut winner = |board: &Board, to_move| {
        solver.solve(board, to_move, u32::MAX, &mut || false).unwrap().winner
    };
    let depth = |cell: Cell| {
        let lines = [cell.column(), cell.row()].into_iter();
        lines.map(|line| line.min(board.size() - 1 - line)).min().unwrap()
    };
    match *reason {
        Reason::Resigned => winner(board, mover) == mover,
        Reason::MissedSwap => first_stone_wins(board, &mut winner),
        Reason::WeakSwap => !first_stone_wins(board, &mut winner),
        Reason::StrongOpening => first_stone_wins(after, &mut winner),
        Reason::WeakOpening => !first_stone_wins(after, &mut winner),
        Reason::MissedWin(cell) => with(board, cell, mover).winner() == Some(mover),
        Reason::MissedConnection(cell) => winner(&with(board, cell, mover), other) == mover,
        Reason::LeftOpen(ref link) => {
            let mut earlier = *board;
            earlier.set(last(), None).unwrap();
            link.carrier.contains(&last())
                && holds(&earlier, link, other)
                && !holds(after, link, other)
        }
        Reason::FilledIn(ref link) => link.carrier.contains(&played()) && holds(board, link, other),
        Reason::PlayedInside(ref link) => {
            link.carrier.contains(&played()) && holds(after, link, other)
        }
        Reason::IgnoredThreat(by, ref cells) => {
            let mut others = board.empty_cells().filter(|cell| !cells.contains(cell));
            !cells.contains(&played())
                && others.all(|cell| winner(&with(board, cell, mover), by) == by)
        }
        Reason::KeyCell(by, cell) => {
            winner(&with(board, cell, mover), by) == mover
                && winner(&with(after, cell, by), mover) == by
        }
        Reason::DeadCell(cell) => Color::BOTH.into_iter().all(|to_move| {
            winner(&with(board, cell, mover), to_move) == winner(&with(board, cell, other), to_move)
        }),
        Reason::CapturedCell(by, cell) => {
            winner(&with(board, cell, by), other) == winner(board, other)
                && winner(after, other) == winner(board, other)
        }
        Reason::Killable(by, cell) => {
            winner(&with(after, cell, by), mover) == winner(&with(board, cell, by), mover)
        }
        Reason::MissedTie(cell, ref link) => {
            !is_joined(board, link) && holds(&with(board, cell, mover), link, other)
        }
        Reason::AllowedTie(cell, ref link) => {
            !is_joined(after, link) && holds(&with(after, cell, other), link, mover)
        }
        Reason::TooClose(by, stone) => {
            board.get(stone) == Some(by)
                && steps(stone, played()) == 1
                && steps(stone, better()) > 1
        }
        Reason::ShortStep(ref link) => {
            steps(link.from, played()) == 1 && holds(&with(board, better(), mover), link, other)
        }
        Reason::Unanswered(_, stone) => stone == last() && steps(stone, played()) > 3,
        Reason::OnTheRim(cell) => {
            board.neighbors(cell).all(|next| board.get(next).is_none())
                && depth(cell) < 2
                && depth(better()) >= 2
        }
        Reason::Refuted(by, cell) => by == other && winner(&with(after, cell, by), mover) == by,
        Reason::MissedBlock(by, stone, edge) => {
            let to_edge = |cell: Cell| {
                let line = if by == Color::Red { cell.row() } else { cell.column() };
                i32::from(if edge == End::NearEdge { line } else { board.size() - 1 - line })
            };
            let is_on_the_way = |cell| steps(stone, cell) + to_edge(cell) == to_edge(stone);
            board.get(stone) == Some(other) && is_on_the_way(better()) && !is_on_the_way(played())
        }
        Reason::LooseStone(ref link) => {
            let is_tied = |from| {
                let carrier = board.neighbors(played()).collect();
                holds(after, &Link { color: mover, from, to: End::Stone(played()), carrier }, other)
            };
            !board.stones(mover).any(is_tied) && holds(&with(board, better(), mover), link, other)
        }
        Reason::AllowedBridge(ref link) => {
            let End::Stone(reply) = link.to else { return false };
            let instead = with(board, better(), mover);
            holds(&with(after, reply, other), link, mover)
                && (reply == better() || !holds(&with(&instead, reply, other), link, mover))
        }
    }
}

/// Counts of reasons by their kind, and of mistakes without one.
#[derive(Debug, Default)]
struct Tally {
    kinds: BTreeMap<String, usize>,
    unexplained: usize,
}

impl Tally {
    fn check(&mut self, size: u8, moves: &[Move], engines: &mut [Engine; 2]) {
        let record = Record::from_moves(size, moves).unwrap();
        let ([engine, solver], mut review) = (engines, Review::new(&record, Some(true)));
        while !review.is_complete() {
            review.advance(engine, &mut || false);
        }
        for (index, mistake) in review.mistakes() {
            let Some(reason) = &mistake.reason else {
                self.unexplained += 1;
                continue;
            };
            // Nothing solves the opening of a large board, or a position that is far from decided.
            let is_solvable = size <= 7 || (size == 8 && index <= 2) || !needs_the_solver(reason);
            let game = record.to_move_list(record.end());
            assert!(
                !is_solvable || is_true(&review, index, reason, solver),
                "{reason:?} at {index} of {game}"
            );
            let kind =
                format!("{reason:?}").chars().take_while(char::is_ascii_alphabetic).collect();
            *self.kinds.entry(kind).or_default() += 1;
        }
    }
}

const fn needs_the_solver(reason: &Reason) -> bool {
    use Reason::*;
    matches!(
        reason,
        MissedSwap
            | WeakSwap
            | StrongOpening
            | WeakOpening
            | DeadCell(_)
            | CapturedCell(..)
            | Killable(..)
            | IgnoredThreat(..)
    )
}

/// Random play makes every kind of mistake, whatever the net.
fn random_games(games: u64) -> Tally {
    let (mut tally, mut engines) = (Tally::default(), [1, 1].map(Engine::new));
    for seed in 0..games {
        let (size, rng) =
            (5 + u8::from(seed >= games / 2), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let (mut position, mut moves) = (Position::new(size).unwrap(), Vec::new());
        while let Some(color) = position.to_move() {
            moves.push(match (moves.len(), seed % 4) {
                (1, 0) => Move::SwapSides,
                (14, 1) => Move::Resign(color),
                _ => Move::Place(color, position.board().empty_cells().choose(rng).unwrap()),
            });
            position = position.after(moves.last().unwrap()).unwrap();
        }
        tally.check(size, &moves, &mut engines);
    }
    tally
}

#[test]
fn no_reason_is_false_in_a_sample_of_games() {
    let tally = random_games(16);
    assert!(tally.kinds.len() >= KINDS / 2, "{tally:?}");
}

#[test]
#[ignore = "reviews 1,700 games"]
fn every_kind_of_reason_is_met_and_none_is_false() {
    let (mut tally, mut engines) = (random_games(1000), [1, 1].map(Engine::new));
    for stone in Board::new(8).unwrap().cells().take(32) {
        for reply in [Move::SwapSides, Move::Place(Color::Blue, Cell::new(3, 4))] {
            tally.check(8, &[Move::Place(Color::Red, stone), reply], &mut engines);
        }
    }
    // A small board is soon proven, so the positional kinds need the opening of a larger one.
    let (board, rng) = (Board::new(9).unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(0));
    for _ in 0..600 {
        let stones = Color::BOTH.into_iter().cycle().zip(board.cells().sample(rng, 7));
        let moves = Vec::from_iter(stones.map(|(color, cell)| Move::Place(color, cell)));
        tally.check(9, &moves, &mut engines);
    }
    println!("{tally:?}");
    assert_eq!(tally.kinds.len(), KINDS);
}

#[test]
#[ignore = "plays and reviews 54 games"]
fn seven_in_ten_mistakes_of_the_lower_levels_get_a_reason() {
    use Level::{Easy, Hard, Normal};
    let (mut tally, mut engines) = (Tally::default(), [1, 1].map(Engine::new));
    let pairs = [
        [Easy, Easy],
        [Easy, Normal],
        [Normal, Normal],
        [Normal, Hard],
        [Hard, Normal],
        [Hard, Hard],
    ];
    for size in [7, 9, 11] {
        for (seed, levels) in (0..18).zip(pairs.into_iter().cycle()) {
            let (mut position, mut moves) = (Position::new(size).unwrap(), Vec::new());
            while let Some(color) = position.to_move() {
                let level = levels[usize::from(position.seat_of(color) == Seat::Second)];
                let seed = 1000 * seed + moves.len() as u64;
                let step =
                    engines[0].choose(&position, true, level, seed, &mut || false).unwrap().step;
                position = position.after(&step).unwrap();
                moves.push(step);
            }
            tally.check(size, &moves, &mut engines);
        }
    }
    let explained: usize = tally.kinds.values().sum();
    println!("{explained} explained: {tally:?}");
    assert!(tally.kinds.contains_key("ShortStep"));
    assert!(10 * explained >= 7 * (explained + tally.unexplained));
}
