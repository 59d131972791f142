//! Comparing and combining JSON, whatever it stands for. `null` also stands for "absent".

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use crate::order::Gather;

/// Combines two descendants of `base`, looking `depth` objects deep. Lists of plain values are
/// taken for sets. Where both changed the same thing, `theirs` stands.
pub(crate) fn merge(base: &Value, ours: &Value, theirs: &Value, depth: u8) -> Value {
    let is_plain = |items: &[Value]| items.iter().all(|item| item.is_string() || item.is_number());
    match (ours, theirs) {
        _ if theirs == base => ours.clone(),
        _ if ours == base || depth == 0 => theirs.clone(),
        (Value::Object(our_fields), Value::Object(their_fields)) => {
            let keys: BTreeSet<_> = our_fields.keys().chain(their_fields.keys()).gather();
            let fields = keys.into_iter().filter_map(|key| {
                let value = merge(&base[key], &ours[key], &theirs[key], depth - 1);
                (!value.is_null()).then(|| (key.clone(), value))
            });
            Value::Object(fields.gather())
        }
        (Value::Array(ours), Value::Array(theirs)) if is_plain(ours) && is_plain(theirs) => {
            let was_there = |item| base.as_array().is_some_and(|base| base.contains(item));
            let kept = theirs.iter().filter(|item| ours.contains(item) || !was_there(item));
            let added = ours.iter().filter(|item| !theirs.contains(item) && !was_there(item));
            kept.chain(added).cloned().collect()
        }
        _ => theirs.clone(),
    }
}

/// Gives `ours` the fields of `stored` that this build does not know: those that are missing from
/// `understood`, which is `stored` as this build would write it.
pub(crate) fn keep_unknown(ours: &mut Value, stored: &Value, understood: &Value) {
    let (Some(ours), Some(stored)) = (ours.as_object_mut(), stored.as_object()) else { return };
    for (key, value) in stored {
        match (ours.get_mut(key), understood.get(key)) {
            (Some(ours), Some(understood)) => keep_unknown(ours, value, understood),
            (None, None) => drop(ours.insert(key.clone(), value.clone())),
            _ => {}
        }
    }
}

/// Whether a key has been altered. An older build only leaves fields out and a newer one only adds
/// some, so an object that does both has a field under the wrong name.
pub(crate) fn is_misspelt(stored: &Value, understood: &Value) -> bool {
    let (Some(fields), Some(known)) = (stored.as_object(), understood.as_object()) else {
        return false;
    };
    let lacks_one = known.keys().any(|key| !fields.contains_key(key));
    fields
        .iter()
        .any(|(key, value)| known.get(key).map_or(lacks_one, |known| is_misspelt(value, known)))
}

/// Those fields of an object, and those members of the other fields, that are sound on their own.
pub(crate) fn salvage(object: &Value, mut is_sound: impl FnMut(&Value) -> bool) -> Value {
    let mut saved = Map::new();
    for (key, value) in object.as_object().into_iter().flatten() {
        let mut fits = |value: &Value| is_sound(&json!({ key: value }));
        let rest = match value {
            _ if fits(value) => value.clone(),
            Value::Array(items) => {
                items.iter().filter(|item| fits(&json!([item]))).cloned().collect()
            }
            Value::Object(members) => {
                let sound = members.iter().filter(|&(name, member)| fits(&json!({ name: member })));
                Value::Object(sound.map(|(name, member)| (name.clone(), member.clone())).gather())
            }
            _ => continue,
        };
        saved.extend(fits(&rest).then(|| (key.clone(), rest)));
    }
    Value::Object(saved)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merge_keeps_what_each_side_changed() {
        let base = json!({"a": 1, "b": 1, "both": 1, "set": [1, 2], "games": {"x": [1], "y": [1]}});
        let ours = json!({"a": 2, "b": 1, "both": 2, "set": [2, 3], "games": {"x": [1, 2]}});
        let theirs =
            json!({"a": 1, "b": 3, "both": 3, "set": [1, 2, 4], "games": {"x": [1, 3], "y": [1]}});
        assert_eq!(
            merge(&base, &ours, &theirs, 2),
            json!({"a": 2, "b": 3, "both": 3, "set": [2, 4, 3], "games": {"x": [1, 3]}})
        );
    }

    #[test]
    fn unknown_fields_stay_but_removed_members_do_not() {
        let stored = json!({"new": 1, "games": {"x": {"n": 1, "new": 2}, "y": {"n": 1}}});
        let mut ours = json!({"games": {"x": {"n": 2}}});
        keep_unknown(&mut ours, &stored, &json!({"games": {"x": {"n": 1}, "y": {"n": 1}}}));
        assert_eq!(ours, json!({"new": 1, "games": {"x": {"n": 2, "new": 2}}}));
    }
}
