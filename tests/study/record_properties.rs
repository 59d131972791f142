use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sixfold::hex::record::{self, NodeId, Record};
use sixfold::hex::{Board, Cell, Color, Move};

const SIZE: u8 = 5;

fn any_move() -> impl Strategy<Value = Move> {
    let color = || select(&Color::BOTH[..]);
    let cell = || (0..SIZE, 0..SIZE).prop_map(|(column, row)| Cell::new(column, row));
    let edits = prop::collection::vec((cell(), prop::option::of(color())), 1..4);
    prop_oneof![
        12 => (color(), cell()).prop_map(|(color, cell)| Move::Place(color, cell)),
        4 => select(vec![Move::SwapSides, Move::SwapPieces]),
        1 => color().prop_map(Move::Pass),
        1 => color().prop_map(Move::Resign),
        1 => color().prop_map(Move::Forfeit),
        1 => (edits, color()).prop_map(|(cells, to_move)| Move::Setup { cells, to_move }),
    ]
}

/// A tree of every kind of move, with awkward comments, and all its nodes.
fn any_record() -> impl Strategy<Value = (Record, Vec<NodeId>)> {
    let branch = prop::option::weighted(0.3, any::<Index>());
    let growth =
        prop::collection::vec((branch, any_move(), "[a\\]\\[\\\\();:\n é六#%]{0,6}"), 0..40);
    growth.prop_map(|growth| {
        let mut record = Record::new(SIZE).unwrap();
        let mut nodes = vec![Record::ROOT];
        for (branch, step, comment) in growth {
            let parent = branch.map_or(nodes[nodes.len() - 1], |index| *index.get(&nodes));
            if let Ok(node) = record.play(parent, step) {
                record.set_comment(node, &comment);
                nodes.push(node);
            }
        }
        (record, nodes)
    })
}

fn state(record: &Record, node: NodeId) -> (Board, Option<Color>) {
    (*record[node].position().board(), record[node].position().to_move())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sgf_brings_back_the_whole_tree((record, _) in any_record()) {
        let copy = record::read(record.to_sgf()).unwrap().record;
        let mut pairs = vec![(Record::ROOT, Record::ROOT)];
        while let Some((original, copied)) = pairs.pop() {
            let (original, copied) = (&record[original], &copy[copied]);
            prop_assert_eq!(original.position(), copied.position());
            prop_assert_eq!(original.comment(), copied.comment());
            prop_assert_eq!(original.children().len(), copied.children().len());
            pairs.extend(original.children().iter().copied().zip(copied.children().iter().copied()));
        }
        prop_assert_eq!(copy.to_sgf(), record.to_sgf());
    }

    #[test]
    fn links_and_lists_bring_back_any_position((record, nodes) in any_record(), pick: Index) {
        let node = *pick.get(&nodes);
        for text in [record.to_hexworld(node), record.to_move_list(node)] {
            let copy = record::read(&text).unwrap();
            prop_assert_eq!(state(&copy.record, copy.cursor), state(&record, node), "{}", text);
        }
    }

    #[test]
    fn portable_exports_alternate_and_reach_the_same_position((record, _) in any_record()) {
        let (swapped, end) = (record.with_pieces_swapped(), record.end());
        prop_assume!(record.path_to(end).iter().all(|&n| record[n].position().board().winner().is_none()));
        // Without our own note, as another program sees it.
        let sgf = record.to_portable_sgf().map(|sgf| sgf.replace("XS[swap-sides]", ""));
        for text in [sgf.unwrap(), record.to_portable_list(end)] {
            let copy = record::read(&text).unwrap().record;
            prop_assert_eq!(state(&copy, copy.end()), state(&swapped, end), "{}", text);
            for pair in copy.line_through(Record::ROOT).windows(2) {
                let in_turn = match copy[pair[1]].step() {
                    Some(&(Move::Place(color, _) | Move::Pass(color))) => {
                        copy[pair[0]].position().to_move() == Some(color)
                    }
                    Some(Move::SwapSides | Move::Setup { .. }) => false,
                    _ => true,
                };
                prop_assert!(in_turn, "{}", text);
            }
        }
    }

    #[test]
    fn damaged_text_is_refused_or_read_as_a_sound_record(
        (record, _) in any_record(),
        format in 0..3_usize,
        damage in prop::collection::vec((any::<Index>(), select(&b"()[];:,#%\\ x19aB\n\xc3"[..])), 1..5),
    ) {
        let end = record.end();
        let texts = [record.to_sgf(), record.to_hexworld(end), record.to_move_list(end)];
        let mut bytes = texts[format].clone().into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(import) = record::read(bytes) {
            let copy = record::read(import.record.to_sgf()).unwrap().record;
            prop_assert_eq!(state(&copy, copy.end()), state(&import.record, import.record.end()));
        }
    }
}
