//! The `sixfold-lab` commands for Hex Stack, run as programs.

use std::process::{Command, Output};

use serde_json::Value;

use crate::rules::CASES;

fn lab(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_sixfold-lab")).args(arguments).output().unwrap()
}

fn resolve(text: &str) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    lab(&["stack-resolve", file.path().to_str().unwrap()])
}

#[test]
fn resolve_prints_each_outcome_even_from_a_file_saved_on_windows() {
    let output = resolve(&format!("\u{feff}{}", CASES.replace('\n', "\r\n")));
    let lines = String::from_utf8(output.stdout).unwrap();
    let found: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    let cases: Vec<Value> = serde_json::from_str(CASES).unwrap();
    assert_eq!(found, cases.iter().map(|case| case["expect"].clone()).collect::<Vec<_>>());
}

#[test]
fn resolve_names_a_faulty_case() {
    let output = resolve(
        r#"[{"name":"taken","radius":1,"board":{"0,0":"1"},"place":{"cell":"0,0","stack":"2"}}]"#,
    );
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("case 1 \"taken\"") && message.contains("0,0 is occupied"));
}

#[test]
fn random_play_mostly_loses_level_4_and_greedy_play_loses_one_in_five_at_level_8() {
    let table =
        String::from_utf8(lab(&["stack-sim", "--levels=4,8", "--games=60"]).stdout).unwrap();
    let entry = |row: usize, column: usize| -> u32 {
        table.lines().nth(row).unwrap().split('|').nth(column).unwrap().trim().parse().unwrap()
    };
    assert!(entry(2, 6) < 50 && entry(3, 7) <= 80, "{table}");
}
