//! Keeps the dependency rule of docs/architecture.md true, by reading the source.

use std::fs;
use std::path::Path;

/// Each module, and the others that it may name.
const MAY_USE: &[(&str, &[&str])] = &[
    ("grid", &[]),
    ("date", &[]),
    ("skin", &[]),
    ("sound", &[]),
    ("words", &["date", "say"]),
    ("ui", &["grid", "skin", "words"]),
    ("hex", &["grid", "date"]),
    ("stack", &["grid", "date"]),
    ("think", &["hex", "stack"]),
    ("player", &["date", "skin", "hex", "stack"]),
    ("save", &["date", "hex", "stack", "player"]),
    (
        "app",
        &[
            "grid", "date", "skin", "sound", "words", "ui", "hex", "stack", "think", "player",
            "save",
        ],
    ),
    ("driver", &["date", "words", "ui", "think", "player", "save", "app"]),
    ("platform", &["date", "sound", "words", "ui", "think", "save", "app"]),
];

/// What needs a window or an operating system, and so panics in a test or in a browser.
const OUTSIDE_WORLD: &[&str] = &[
    "macroquad::",
    "std::fs",
    "std::env",
    "std::process",
    "Instant",
    "SystemTime",
    "thread::",
    "target_arch",
];

/// Where parts of the outside world are allowed, besides `platform`.
const EXCEPTIONS: &[(&str, &str)] =
    &[("ui.rs", "macroquad::"), ("hex/engine", "thread::"), ("hex/engine", "target_arch")];

/// The library's files, as paths under `src` with their code but no comments or unit tests.
fn sources(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.strip_prefix("src").unwrap().to_string_lossy().replace('\\', "/");
        if path.is_dir() && name != "bin" {
            sources(&path, found);
        } else if name.ends_with(".rs") && name != "main.rs" && name != "lib.rs" {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| !line.starts_with("mod tests"));
            found.push((name, lines.filter(|line| !line.trim().starts_with("//")).collect()));
        }
    }
}

#[test]
fn imports_point_one_way_and_only_the_platform_touches_the_world() {
    let mut files = Vec::new();
    sources(Path::new("src"), &mut files);
    assert!(files.len() > MAY_USE.len());
    let mut faults = Vec::new();
    for (path, code) in &files {
        let module = path.split(['/', '.']).next().unwrap();
        let (_, allowed) = MAY_USE.iter().find(|(name, _)| *name == module).expect(path);
        for rest in code.split("crate::").skip(1) {
            let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            if used != module && !allowed.contains(&used) {
                faults.push(format!("{path} uses crate::{used}"));
            }
        }
        for word in OUTSIDE_WORLD.iter().filter(|&word| code.contains(word)) {
            let excepted =
                EXCEPTIONS.iter().any(|(place, what)| path.starts_with(place) && what == word);
            if module != "platform" && !excepted {
                faults.push(format!("{path} uses {word}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
