use serde::Deserialize;
use sixfold::hex::Color;
use sixfold::hex::engine::net::features::Features;
use sixfold::hex::engine::net::{Net, NetError, Scratch};

use crate::board;

const SHIPPED: &[u8] = include_bytes!("../../assets/net/net.bin");

#[derive(Deserialize)]
struct Example {
    planes: Vec<u8>,
    chain_roots: Vec<u16>,
    logits: Vec<f32>,
    value: f32,
}

#[test]
fn the_net_reproduces_the_trainers_outputs() {
    let examples: Vec<Example> =
        serde_json::from_str(include_str!("../../assets/net/examples.json")).unwrap();
    assert!(!examples.is_empty());
    let (mut cell_errors, mut value_errors) = (Vec::new(), Vec::new());
    for Example { planes, chain_roots, logits, value } in examples {
        let features = Features {
            size: logits.len().isqrt(),
            planes: planes.as_chunks().0.to_vec(),
            chain_roots,
        };
        let output = Net::shipped().evaluate(&features, &mut Scratch::default());
        assert_eq!(output.logits.len(), logits.len());
        cell_errors.extend(output.logits.iter().zip(logits).map(|(a, b)| (a - b).abs()));
        value_errors.push((output.value - value).abs());
    }
    // The engine rounds each layer's inputs to about five bits. That puts an output about 0.1 off,
    // where the logits span twenty, and a board's worst cell about 0.45.
    let mean = |errors: &[f32]| errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(mean(&cell_errors) < 0.14, "{}", mean(&cell_errors));
    assert!(cell_errors.iter().all(|&error| error < 1.0), "{cell_errors:?}");
    assert!(mean(&value_errors) < 0.25, "{value_errors:?}");
}

/// The net was trained on exactly these inputs, so a change to them needs further training.
#[test]
fn the_inputs_keep_their_signature() {
    let features = Features::of(&board(11, "a4 d7 h5 c4 c5", "f6 e5 h7 b9"), Color::Blue).unwrap();
    let total = |plane: usize| {
        (1..)
            .zip(&features.planes)
            .map(|(cell, planes)| cell * u32::from(planes[plane]))
            .sum::<u32>()
    };
    assert_eq!((0..32).map(|plane| total(plane) * (plane as u32 + 1)).sum::<u32>(), 104_304_954);
}

/// Covers the sizes that the net trains on. Beyond them it cannot yet rate a first stone.
#[test]
fn the_net_knows_the_centre_from_a_corner() {
    for size in 7..=13 {
        let value_after = |cell: &str| {
            let features = Features::of(&board(size, cell, ""), Color::Blue);
            Net::shipped().evaluate(&features.unwrap(), &mut Scratch::default()).value
        };
        let centre = sixfold::hex::Cell::new(size / 2, size - 1 - size / 2).to_string();
        assert!(value_after(&centre) < 0.0 && value_after("b1") > value_after(&centre), "{size}");
    }
}

#[test]
fn a_damaged_net_file_is_refused() {
    assert_eq!(Net::from_bytes(b"<html>not a net").err(), Some(NetError::Format));
    assert_eq!(Net::from_bytes(&SHIPPED[..SHIPPED.len() - 2]).err(), Some(NetError::Length));
    assert_eq!(Net::from_bytes(&[SHIPPED, &[0]].concat()).err(), Some(NetError::Length));
}
