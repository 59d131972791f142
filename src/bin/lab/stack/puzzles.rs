//! Makes the puzzles: draws small positions at random, and keeps those whose proof is interesting.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use sixfold::stack::design::Design;
use sixfold::stack::hint::Move;
use sixfold::stack::journey::{self, World};
use sixfold::stack::run::{Mode, Run, Status};
use sixfold::stack::terrain::Feature;
use sixfold::stack::{Color, Step, line, solve};

/// Every line of a puzzle fits in this many placements, which keeps its hint quick.
const BUDGET: u32 = 12_000;
const SHAPES: [&str; 6] = [
    "- . -\n. . .\n. . .",
    "- . -\n. . .\n. . .\n. . .",
    ". . .\n. . .\n. - .",
    "- . - . -\n. . . . .\n. - . - .",
    "- - . - -\n- . . . -\n. . . . .\n- - . - -",
    "- . . . -\n. . - . .\n- . . . -",
];
const ISLANDS: [&str; 2] = ["- . - . -\n. . - . .\n. . - . .", ". . - . .\n. . - . .\n. - - - ."];
/// The shortest solution of each of a world's puzzles.
const PARS: [usize; World::PUZZLES as usize] = [2, 2, 3, 3, 3, 3, 4, 4, 4, 5];

#[derive(clap::Args)]
pub struct Options {
    /// Puzzles to make, such as 4,8 [default: all]
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..=i64::from(journey::PUZZLES)))]
    puzzles: Vec<u32>,
}

pub fn print(options: &Options) -> anyhow::Result<()> {
    let chosen = |number: &u32| options.puzzles.is_empty() || options.puzzles.contains(number);
    for number in (1..=journey::PUZZLES).filter(chosen) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(number.into());
        let found =
            std::iter::repeat_with(|| accept(&sketch(number, &mut random))).flatten().next();
        println!("{}\n", found.expect("the sketches never run out"));
    }
    Ok(())
}

/// Portals and vents win in so many ways that a long puzzle with them has no rare solution.
fn is_loose(number: u32) -> bool {
    matches!(World::of_puzzle(number), World::Skies | World::Volcano)
}

fn par(number: u32) -> usize {
    let par = PARS[((number - 1) % World::PUZZLES) as usize];
    if is_loose(number) { par.min(4) } else { par }
}

/// A spare stack makes the shortest solution something to find.
fn offered(number: u32) -> usize {
    let has_spare = number.is_multiple_of(2) && !(is_loose(number) && par(number) > 3);
    par(number) + usize::from(has_spare)
}

/// A puzzle's text, as yet without a solution. Each colour has just enough tiles to clear.
fn sketch(number: u32, random: &mut Xoshiro256PlusPlus) -> String {
    let (world, par) = (World::of_puzzle(number), par(number));
    let shapes = if world == World::Skies { &ISLANDS[..] } else { &SHAPES };
    let shape = shapes.choose(random).expect("there are shapes");
    let room = shape.matches('.').count();
    let mut marks: Vec<String> = match world {
        World::Meadow if number > World::PUZZLES / 2 => vec!["L10".into(); 2],
        World::Meadow | World::Glacier | World::Canyon => Vec::new(),
        World::Harbor => vec!["C".into(); random.random_range(2..=3)],
        World::Skies => vec!["@a".into(); 2],
        World::Volcano => vec!["V".into()],
    };
    let mut colors = Color::ALL[..6].to_vec();
    colors.shuffle(random);
    colors.truncate(if par > 2 { 3 } else { 2 });
    if world == World::Canyon {
        marks.extend(colors[..2].iter().map(|&color| format!("P{}", color as u8)));
    }
    let offered = offered(number);
    let standing = (room - marks.len()).saturating_sub(random.random_range(2..=4)).clamp(2, 5);
    let mut stacks = vec![String::new(); offered + standing];
    let mut layers = Vec::new();
    for &color in &colors {
        let mut left = random.random_range(if world == World::Volcano { 6..=11 } else { 10..=13 });
        while left > 0 {
            let count = random.random_range(2..=4).min(left);
            layers.push((color as u8).to_string().repeat(count));
            left -= count;
        }
    }
    layers.shuffle(random);
    let last = stacks.len() - 1;
    for (index, layer) in layers.iter().enumerate() {
        stacks[if index <= last { index } else { random.random_range(0..=last) }] += layer;
    }
    let mut words = stacks.split_off(offered);
    if world == World::Glacier {
        words[..2].iter_mut().for_each(|stack| stack.insert(0, '*'));
    }
    words.extend(marks);
    words.resize(room, ".".into());
    words.shuffle(random);
    let goal = match world {
        _ if number % 2 == 1 => "empty".to_owned(),
        World::Harbor => "crates".to_owned(),
        World::Glacier => "ice".to_owned(),
        _ => format!("{} 10; {} 10", colors[0], colors[1]),
    };
    let picture =
        words.iter().fold(shape.replace('.', "?"), |text, word| text.replacen('?', word, 1));
    format!("{number}: {goal}; colors 6; opening {}\n{picture}", stacks.join(" "))
}

/// The text with its solution, if that has the wanted length, is rare, uses the board's features
/// and escapes greed.
fn accept(text: &str) -> Option<String> {
    let design = Design::read_all(text).ok()?.pop()?;
    let (par, board) = (par(design.number), design.board());
    let stacks = || design.opening.iter().flatten().chain(board.stacks().map(|(_, stack)| stack));
    let is_tidy = stacks().all(|stack| stack.height() <= 8 && stack.layers().count() <= 3)
        && design.opening.iter().flatten().all(|stack| stack.top().count < 6);
    if !is_tidy || !board.is_at_rest() || design.opening.len() < offered(design.number) {
        return None;
    }
    let start = Run::designed(Mode::Puzzle(Box::leak(Box::new(design))));
    let proof = solve::prove(&start, BUDGET)?;
    let solution = proof.shortest.filter(|line| line.len() == par && proof.ways as usize <= par)?;
    let mut greedy = start.clone();
    while greedy.search().advise_greedily(false).is_some_and(|action| greedy.follow(action).is_ok())
    {
    }
    let falls_to_greed = greedy.status() == Status::Won && greedy.moves.len() == par;
    if par > 2 && falls_to_greed || !uses_features(&start, &solution) || size(&start) > BUDGET {
        return None;
    }
    Some(text.replacen('\n', &format!("; par {}\n", line::write(&board, &solution)), 1))
}

/// The placements in every line from a position, wins or not.
fn size(run: &Run) -> u32 {
    let open = run.placements().filter(|_| !run.has_ended());
    let next = open.filter_map(|(slot, cell)| run.replay(&[Move::Place { slot, cell }]));
    next.map(|next| 1 + size(&next)).sum()
}

fn uses_features(start: &Run, solution: &[Move]) -> bool {
    let (terrain, mut run) = (start.board.terrain(), start.clone());
    let is_use = |step: &Step| match *step {
        Step::Moved { from, to, .. } => {
            terrain.beyond(from) == Some(to) && !from.neighbors().contains(&to)
        }
        Step::Placed { cell, .. } => terrain.at(cell).is_some() && terrain.beyond(cell).is_none(),
        Step::Worn { was, .. } => !matches!(was, Feature::Lock(_)),
        _ => false,
    };
    terrain.features().next().is_none()
        || solution.iter().any(|&action| {
            let Move::Place { slot, cell } = action else { return false };
            run.place(slot, cell).is_ok_and(|turn| turn.outcome.steps.iter().any(is_use))
        })
}
