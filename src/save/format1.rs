//! Converts format 1, which had two documents. It only moves values about: whether they make
//! sense is found out when the parts are read.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};

use serde_json::{Map, Value, json};

use super::{Part, library};
use crate::order::Gather;
use crate::player::GameId;

/// The name of each document, and the part that it stands for if there is just one kind.
pub const DOCUMENTS: [(&str, Option<Part>); 2] =
    [("save", None), ("library", Some(Part::Library(0)))];

pub struct Converted {
    pub parts: Vec<(Part, Value)>,
    /// Whether it had a key that format 1 never did, and that has no place in any part.
    pub has_strays: bool,
}

/// Takes either document, less its version.
pub(crate) fn convert(mut document: Value) -> Converted {
    let [settings, mut hex, stack, mut study, shop, mut shelf] =
        ["settings", "hex", "stack", "study", "shop", "library"]
            .map(|key| take(&mut document, key));
    let mut play = pick(&mut hex, &["setup", "scores", "show_connections"]);
    if let Some(scores) = play.get_mut("scores") {
        key_by(scores, |row| {
            let [level, size] = ["level", "size"].map(|key| take(row, key));
            format!("{}-{size}", level.as_str().unwrap_or_default())
        });
    }
    let game = take(&mut hex, "game");
    let sgf = take(&mut study, "analysis");
    let mut parts = vec![
        (Part::Settings, settings),
        (Part::Play, play),
        (Part::Course, pick(&mut hex, &["lessons"])),
        (Part::Game(id_of(&game)), seat_players(game)),
        (Part::Analysis, if sgf.is_null() { sgf } else { json!({ "sgf": sgf }) }),
        (Part::Puzzles, pick(&mut study, &["solved", "flawless", "daily", "streak"])),
        (Part::Stack, key_stack_games(stack)),
        (Part::Shop, shop),
    ];
    parts.extend(pages(pick(&mut shelf, &["games"])));
    parts.retain(|(_, value)| !value.is_null());
    let rests = [document, hex, study, shelf];
    Converted {
        parts,
        has_strays: rests.iter().flat_map(Value::as_object).any(|rest| !rest.is_empty()),
    }
}

fn take(object: &mut Value, key: &str) -> Value {
    object.as_object_mut().and_then(|fields| fields.remove(key)).unwrap_or_default()
}

/// Moves some fields into an object of their own. What is no object is passed on as it is.
fn pick(object: &mut Value, keys: &[&str]) -> Value {
    let Some(fields) = object.as_object_mut() else { return object.clone() };
    Value::Object(keys.iter().filter_map(|&key| fields.remove_entry(key)).gather())
}

/// Turns a list into an object, and returns the keys in the list's order.
fn key_by(list: &mut Value, mut key: impl FnMut(&mut Value) -> String) -> Vec<String> {
    let Some(items) = list.as_array_mut() else { return Vec::new() };
    let keys: Vec<_> = items.iter_mut().map(&mut key).collect();
    *list = Value::Object(keys.iter().cloned().zip(items.drain(..)).gather());
    keys
}

/// The same each time, so that converting twice makes no second copy.
fn id_of(game: &Value) -> GameId {
    let mut hasher = DefaultHasher::new();
    hasher.write(game.to_string().as_bytes());
    GameId::new(hasher.finish())
}

fn seat_players(mut game: Value) -> Value {
    let Some(fields) = game.as_object_mut() else { return game };
    let Some(cpu) = fields.remove("cpu") else { return game };
    let here = json!({ "is": "here" });
    let other =
        if cpu.is_null() { here.clone() } else { json!({ "is": "cpu", "level": cpu["level"] }) };
    let [first, second] = match cpu["human_opens"] {
        Value::Bool(false) => [other, here],
        Value::Bool(true) => [here, other],
        _ if cpu.is_null() => [here, other],
        _ => return game,
    };
    fields.extend(
        [("first", first), ("second", second), ("order", json!(0))].map(|(k, v)| (k.into(), v)),
    );
    game
}

fn key_stack_games(mut stack: Value) -> Value {
    if let Some(games) = stack.get_mut("games") {
        let mode = |game: &mut Value| match &game["mode"] {
            Value::Object(mode) => mode.keys().cloned().collect(),
            mode => mode.as_str().unwrap_or_default().to_owned(),
        };
        stack["recent"] = json!(key_by(games, mode));
    }
    stack
}

fn pages(library: Value) -> Vec<(Part, Value)> {
    let Some(games) = library["games"].as_array() else { return vec![(Part::Library(0), library)] };
    let mut pages = BTreeMap::<_, Map<_, _>>::new();
    for (order, mut game) in games.iter().rev().cloned().enumerate() {
        // Analysis could make two games alike.
        let mut id = id_of(&game);
        while pages.get(&library::page(id)).is_some_and(|page| page.contains_key(&id.to_string())) {
            id = id_of(&json!(id.to_string()));
        }
        if game.is_object() {
            game["order"] = json!(order);
        }
        pages.entry(library::page(id)).or_default().insert(id.to_string(), game);
    }
    pages.into_iter().map(|(page, games)| (page, json!({ "games": games }))).collect()
}
