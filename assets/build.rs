//! The build script: packs the catalogues and, on Windows, gives the programs their icon.

#[path = "../src/words/packing.rs"]
mod packing;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use ppmd_rust::Ppmd7Encoder;

const WORDS: &str = "assets/words";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={WORDS}");
    println!("cargo::rerun-if-changed=assets/icon/sixfold.ico");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/icon/sixfold.ico").set("FileDescription", "Sixfold").compile()?;
    }
    pack_words(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")))
}

/// Writes the English as it is, each translation packed, and a list of the latter in Rust.
fn pack_words(out: &Path) -> io::Result<()> {
    let english = catalogue(&Path::new(WORDS).join("en"))?;
    fs::write(out.join("en.ftl"), &english)?;
    let mut list = String::new();
    for folder in listing(Path::new(WORDS))? {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        if folder.is_dir() && code != "en" {
            let path = out.join(&*code);
            fs::write(&path, pack(&catalogue(&folder)?, &english)?)?;
            list += &format!("({code:?}, include_bytes!({path:?})),");
        }
    }
    fs::write(out.join("translations.rs"), format!("&[{list}]"))
}

fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// A language's files as one text, without the comments.
fn catalogue(folder: &Path) -> io::Result<String> {
    let mut text = String::new();
    for path in listing(folder)? {
        if path.extension().is_some_and(|kind| kind == "ftl") {
            let file = fs::read_to_string(path)?;
            let lines = file.lines().filter(|line| !line.starts_with('#'));
            text.extend(lines.flat_map(|line| [line, "\n"]));
        }
    }
    Ok(text)
}

fn pack(translation: &str, english: &str) -> io::Result<Vec<u8>> {
    let mut left = BTreeMap::from_iter(packing::messages(translation));
    let mut encoder =
        Ppmd7Encoder::new(Vec::new(), packing::ORDER, packing::MEMORY).map_err(io::Error::other)?;
    for (key, _) in packing::messages(english) {
        write!(encoder, "{}{}", left.remove(key).unwrap_or_default(), packing::SEPARATOR)?;
    }
    for (key, value) in left {
        writeln!(encoder, "{key} ={value}")?;
    }
    encoder.finish(true)
}
