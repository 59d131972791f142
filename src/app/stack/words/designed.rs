//! The worlds, goals and features of the Journey and the puzzles, in words.

use super::name;
use crate::stack::design::Design;
use crate::stack::goal::Part;
use crate::stack::journey::World;
use crate::stack::run::Run;
use crate::stack::terrain::{Feature, VENT_CLEARS_AT};
use crate::stack::{Board, Cell};
use crate::words::{Text, say};

pub fn world(world: World) -> Text {
    match world {
        World::Meadow => say!("stack-meadow"),
        World::Harbor => say!("stack-harbor"),
        World::Glacier => say!("stack-glacier"),
        World::Canyon => say!("stack-canyon"),
        World::Skies => say!("stack-skies"),
        World::Volcano => say!("stack-volcano"),
    }
}

pub fn stars(stars: u8) -> Text {
    say!("stack-stars", stars)
}

pub fn goal(design: &Design) -> Text {
    let goal = design.goal;
    let part = |part| match part {
        Part::Tiles => say!("stack-goal-tiles", tiles = goal.tiles),
        Part::Color(color) => say!("stack-goal-color", count = goal.colors[color as usize], color),
        Part::Crates => say!("stack-goal-crates"),
        Part::Ice => say!("stack-goal-ice"),
        Part::Stacks => say!("stack-goal-empty"),
    };
    let limit = design.limit.map(|placements| say!("stack-goal-limit", placements));
    Text::sentences(goal.parts().map(part).chain(limit))
}

/// What is left of one part of a goal.
pub fn left(part: Part, count: u32) -> Text {
    match part {
        Part::Tiles => say!("stack-left-tiles", tiles = count),
        Part::Color(color) => say!("stack-left-color", count, color),
        Part::Crates => say!("stack-left-crates", count),
        Part::Ice => say!("stack-left-ice", count),
        Part::Stacks => say!("stack-left-stacks", count),
    }
}

pub fn progress(run: &Run, design: &Design) -> Text {
    let (goal, board) = (run.goal().unwrap_or_default(), &run.board);
    let part = |part| left(part, goal.left(part, board.terrain(), board.stacks().count()));
    Text::list(design.goal.parts().map(part))
}

/// What a cell is, beyond what it holds.
pub fn feature(board: &Board, cell: Cell) -> Text {
    board.terrain().at(cell).map_or(Text::NONE, |feature| match feature {
        Feature::Lock(tiles) => say!("stack-feature-lock", tiles),
        Feature::Crate(hits) => say!("stack-feature-crate", hits),
        Feature::Ice(hits) => say!("stack-feature-ice", hits),
        Feature::Paint(color) => say!("stack-feature-paint", color),
        Feature::Portal(twin) => say!("stack-feature-portal", twin = name(board, twin)),
        Feature::Vent => say!("stack-feature-vent", tiles = VENT_CLEARS_AT),
    })
}

pub fn rule(feature: Feature) -> Text {
    match feature {
        Feature::Lock(_) => say!("stack-rule-lock"),
        Feature::Crate(hits) => say!("stack-rule-crate", hits),
        Feature::Ice(hits) => say!("stack-rule-ice", hits),
        Feature::Paint(_) => say!("stack-rule-paint"),
        Feature::Portal(_) => say!("stack-rule-portal"),
        Feature::Vent => say!("stack-rule-vent", tiles = VENT_CLEARS_AT),
    }
}

pub fn worn(cell: Text, was: Feature) -> Text {
    match was {
        Feature::Crate(hits) => say!("stack-worn-crate", cell, hits),
        Feature::Ice(hits) => say!("stack-worn-ice", cell, hits),
        _ => say!("stack-worn-lock", cell),
    }
}
