use std::fs;
use std::process::Command;

use serde_json::{Value, json};

/// Whether `sixfold-lab agreement` succeeds on these openings, and all that it prints.
fn agreement(openings: &[Value]) -> (bool, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, json!(openings).to_string()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sixfold-lab"));
    let output = command.args(["agreement", "--visits=50"]).arg(file.path()).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn rated(moves: &[&str], first_player_wins: u8) -> Value {
    json!({"size": 5, "moves": moves, "first_player_wins": first_player_wins})
}

#[test]
fn agreement_counts_lopsided_openings_from_the_first_players_side() {
    let right = [rated(&["c3"], 95), rated(&["a1"], 5), rated(&["c3", "a1"], 95)];
    let (wrong, even) = (rated(&["c3"], 5), rated(&["b1"], 50));
    let (succeeded, report) = agreement(&[&right[..], &[wrong, even]].concat());
    assert!(succeeded && report.starts_with("3 of 4 "), "{report}");
}

#[test]
fn openings_that_cannot_be_judged_are_refused_with_the_reason() {
    for (opening, reason) in [
        (rated(&["c3"], 50), "no opening is rated under 20 or over 80"),
        (rated(&["f6"], 95), "f6 is off the board"),
        (json!({"size": 5, "moves": []}), "missing field `first_player_wins`"),
    ] {
        let (succeeded, report) = agreement(&[opening]);
        assert!(!succeeded && report.contains(reason), "{report}");
    }
}

/// The tables that `sixfold-lab calibration` prints for a few short games.
fn calibration(more: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sixfold-lab"));
    command.args(["calibration", "--sizes=9", "--games=4", "--visits=8"]).args(more);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn calibration_depends_on_the_seed_and_not_on_the_jobs() {
    let alone = calibration(&[]);
    assert_eq!(calibration(&["--jobs=3"]), alone);
    assert_ne!(calibration(&["--seed=2"]), alone);
}

#[test]
fn calibration_by_time_has_a_table_for_each_search() {
    let tables = calibration(&["--seconds=0"]);
    let headings = tables.lines().filter_map(|line| Some(line.split_once(':')?.0));
    assert_eq!(Vec::from_iter(headings), ["after 8 visits", "after 0 s"]);
}
