//! Keeps the dependency rules of docs/architecture.md true, by reading the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// Each module, and the others that it may name.
const MAY_USE: &[(&str, &str)] = &[
    ("grid", ""),
    ("date", ""),
    ("skin", ""),
    ("sound", ""),
    ("order", ""),
    ("parcel", ""),
    ("charset", "parcel"),
    ("language", "date"),
    ("hex", "grid date order charset"),
    ("stack", "grid date"),
    ("think", "hex stack"),
    ("player", "date order language skin hex stack"),
    ("save", "date order charset hex stack player"),
    ("words", "date language say"),
    ("ui", "grid skin words"),
    ("paper", "hex words ui"),
    ("app", "paper grid date order skin sound hex stack think player save words ui"),
    ("driver", "date think player save words ui app"),
    ("platform", "date parcel sound think save words ui paper app"),
];

/// The parts of `app` that any other may use.
const SHARED: &str = "board context door exchange go handout jobs trouble";
/// The parts that may use the rest, which are the rooms.
const SHELL: &str = "bookmark home saving screen";
/// The parts that hold methods of `App`. No other may use what `app.rs` itself defines.
const APP_ITSELF: &str = "saving";

/// What needs a window or an operating system, and so panics in a test or in a browser.
const OUTSIDE_WORLD: &str = "macroquad fs env::var process Instant SystemTime thread target_arch";
/// Where parts of the outside world are allowed, besides `platform`.
const EXCEPTIONS: &[(&str, &str)] =
    &[("ui.rs", "macroquad"), ("charset.rs", "target_arch"), ("hex/engine", "thread target_arch")];

fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

type Segments = Vec<String>;

/// Every path in some code, with `use` groups spelt out. Unit tests do not count.
fn paths(code: TokenStream, prefix: &[String], found: &mut Vec<Segments>) {
    let mut path = prefix.to_vec();
    let mut goes_on = true;
    for token in code {
        match token {
            TokenTree::Ident(name) if name == "tests" && path == ["mod"] => return,
            TokenTree::Ident(name) => {
                if !goes_on {
                    path.clear();
                }
                path.push(name.to_string());
                found.push(path.clone());
                goes_on = false;
            }
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                // Only the first colon of a pair is joined to what follows.
                goes_on |= mark.spacing() == proc_macro2::Spacing::Joint;
            }
            other => {
                if let TokenTree::Group(group) = other {
                    paths(group.stream(), if goes_on { &path } else { &[] }, found);
                }
                (path, goes_on) = (prefix.to_vec(), true);
            }
        }
    }
}

/// A file, by its path under `src`.
struct Source {
    name: String,
    paths: Vec<Segments>,
}

impl Source {
    fn new(name: &str, code: &str) -> Self {
        let mut source = Self { name: name.to_owned(), paths: Vec::new() };
        paths(code.parse().expect(name), &[], &mut source.paths);
        source
    }

    fn all(folder: &Path) -> Vec<Self> {
        let read = |path: &Path| {
            let name = path.strip_prefix("src").unwrap().to_string_lossy().replace('\\', "/");
            match name.as_str() {
                "bin" | "main.rs" | "lib.rs" => Vec::new(),
                _ if path.is_dir() => Self::all(path),
                _ if name.ends_with(".rs") => {
                    vec![Self::new(&name, &fs::read_to_string(path).unwrap())]
                }
                _ => Vec::new(),
            }
        };
        fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
    }

    fn module(&self) -> Vec<&str> {
        self.name.trim_end_matches(".rs").split('/').collect()
    }

    /// The paths into this crate, from its root.
    fn imports(&self) -> impl Iterator<Item = Vec<&str>> {
        self.paths.iter().filter_map(|path| {
            let path = Vec::from_iter(path.iter().map(String::as_str));
            let (module, ups) = (self.module(), path.iter().take_while(|&&s| s == "super").count());
            let full = match path[..] {
                ["crate", ..] => path[1..].to_vec(),
                ["super", ..] if ups < path.len() => {
                    [&module[..module.len() - ups], &path[ups..]].concat()
                }
                _ => return None,
            };
            (!full.is_empty()).then_some(full)
        })
    }
}

/// The part of `app` that a path lies in. What `app.rs` re-exports counts where it is defined.
fn part<'a>(path: &[&'a str], sources: &'a [Source]) -> Option<&'a str> {
    let ["app", item, ..] = *path else { return None };
    let is_part = |name: &str| sources.iter().any(|it| it.name == format!("app/{name}.rs"));
    if is_part(item) {
        return Some(item);
    }
    let root = sources.iter().find(|source| source.name == "app.rs").unwrap();
    let origin = root.paths.iter().find(|path| path.len() == 2 && path[1] == item);
    Some(origin.map(|path| path[0].as_str()).filter(|name| is_part(name)).unwrap_or("app"))
}

fn faults(sources: &[Source]) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    let mut uses: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for source in sources {
        let (name, module) = (&source.name, source.module());
        let (_, allowed) = MAY_USE.iter().find(|(listed, _)| *listed == module[0]).expect(name);
        let own_part = part(&module, sources);
        for import in source.imports() {
            if import[0] != module[0] && !lists(allowed, import[0]) {
                faults.insert(format!("{name} uses {}", import[0]));
            }
            if let Some((own, used)) = own_part.zip(part(&import, sources))
                && own != used
            {
                uses.entry(own).or_default().insert(used);
                let is_allowed = match used {
                    "app" => lists(APP_ITSELF, own),
                    _ => lists(SHARED, used) || lists(SHELL, own),
                };
                if !is_allowed {
                    faults.insert(format!("{name} uses app::{}", import[1]));
                }
            }
        }
        let is_excused = |word| {
            let excuses = |&(place, words)| name.starts_with(place) && lists(words, word);
            module[0] == "platform" || EXCEPTIONS.iter().any(excuses)
        };
        for path in &source.paths {
            let is_named =
                |word: &&str| format!("::{}", path.join("::")).ends_with(&format!("::{word}"));
            let words = OUTSIDE_WORLD.split(' ').filter(is_named).filter(|word| !is_excused(word));
            faults.extend(words.map(|word| format!("{name} uses {word}")));
        }
    }
    // Peeling off whatever uses none of the rest leaves the circles, and what leads into them.
    while let Some((&leaf, _)) =
        uses.iter().find(|(_, used)| used.iter().all(|part| !uses.contains_key(part)))
    {
        uses.remove(leaf);
    }
    faults.extend((!uses.is_empty()).then(|| format!("a circle among {:?}", uses.keys())));
    faults
}

#[test]
fn imports_point_one_way_and_only_the_platform_touches_the_world() {
    let sources = Source::all(Path::new("src"));
    for (index, (module, allowed)) in MAY_USE.iter().enumerate() {
        assert!(sources.iter().any(|source| source.module() == [*module]), "{module} is gone");
        assert!(MAY_USE[index..].iter().all(|(later, _)| !lists(allowed, later)), "{module}");
    }
    assert_eq!(faults(&sources), BTreeSet::new());
}

#[test]
fn each_kind_of_fault_is_found_however_the_path_is_written() {
    let app = [
        ("app.rs", "pub use go::Go; pub use screen::Screen; struct App;"),
        ("app/screen.rs", "use super::{Go, play, study};"),
        ("app/go.rs", ""),
        ("app/board.rs", "use super::Go;"),
        ("app/play.rs", "use crate::app::{Go, board::Look}; mod tests { use crate::app::App; }"),
        ("app/study.rs", ""),
    ];
    let with = |extra: (&str, &str)| {
        let sources = app.into_iter().chain([extra]).map(|(name, code)| Source::new(name, code));
        Vec::from_iter(faults(&Vec::from_iter(sources))).join("; ")
    };
    assert_eq!(with(("hex.rs", "// crate::ui\nuse crate::grid::DIRECTIONS;")), "");
    for (name, code, fault) in [
        ("hex/game.rs", "use crate::{grid, ui::Rect};", "hex/game.rs uses ui"),
        ("hex/game.rs", "fn f(r: super::super::ui::Rect) {}", "hex/game.rs uses ui"),
        ("hex/game.rs", "use std::{fmt, fs};", "hex/game.rs uses fs"),
        ("app/play/menu.rs", "fn f() { crate::app::study::open() }", "uses app::study"),
        ("app/study/menu.rs", "use super::super::{Go, Screen};", "uses app::Screen"),
        ("app/board/view.rs", "use crate::app::App;", "uses app::App"),
        ("app/go/place.rs", "use crate::app::board::Look;", "a circle among"),
    ] {
        assert!(with((name, code)).contains(fault), "{code}: {}", with((name, code)));
    }
}
