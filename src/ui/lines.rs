//! Where a line of text may break.

use unicode_linebreak::linebreaks;

use super::Style;

/// Where each line but the first may begin, by Unicode's rules. Korean keeps its words whole.
pub(super) fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let is_korean = |character| ('가'..='힣').contains(&character);
    linebreaks(text).map(|(at, _)| at).filter(move |&at| {
        let (before, after) = text.split_at(at);
        let is_within_word = !before.ends_with(' ') && after.starts_with(is_korean);
        !after.is_empty() && !is_within_word
    })
}

/// Breaks text at newlines and between words, and inside a word only if it is wider than a line.
pub(super) fn wrap(text: &str, width: f32, style: Style) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |paragraph| {
        let mut remaining = Some(paragraph);
        std::iter::from_fn(move || {
            let rest = remaining.take()?;
            let fits = style.fitting(rest, width);
            if fits == rest.len() {
                return Some(rest);
            }
            // Spaces may hang over the edge. Nothing further than the next character matters.
            let latest = rest.len() - rest[fits..].trim_start_matches(' ').len();
            let seen = &rest[..rest.ceil_char_boundary(latest + 1)];
            let line = |at: usize| rest[..at].trim_end_matches(' ');
            let ends = breaks(seen).chain((latest == rest.len()).then_some(latest));
            let end = ends.filter(|&at| !line(at).is_empty()).last();
            let end = end.map_or(rest.ceil_char_boundary(fits.max(1)), |at| line(at).len());
            remaining = Some(rest[end..].trim_start()).filter(|rest| !rest.is_empty());
            Some(&rest[..end])
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With room for just what `fitting` takes.
    fn wrapped<'a>(text: &'a str, fitting: &str) -> Vec<&'a str> {
        wrap(text, Style::BODY.measure(fitting) + 0.01, Style::BODY).collect()
    }

    #[test]
    fn words_stay_whole_if_they_can() {
        assert_eq!(
            wrapped("one two three  \n\nfour", "one two"),
            ["one two", "three  ", "", "four"]
        );
        assert_eq!(wrapped("one two   ", "one two"), ["one two"]);
        assert_eq!(wrapped("Hex-Stack-Level", "Hex-Stack-Le"), ["Hex-Stack-", "Level"]);
        assert_eq!(wrapped("00000", "00"), ["00", "00", "0"]);
        assert_eq!(wrapped("ab", ""), ["a", "b"]);
        assert_eq!(wrapped("On y va\u{a0}!", "On y va"), ["On y", "va\u{a0}!"]);
    }

    #[test]
    fn japanese_breaks_between_characters_but_not_before_a_stop() {
        assert_eq!(wrapped("赤の勝ち。次へ", "赤の勝ち"), ["赤の勝", "ち。次へ"]);
        assert_eq!(wrapped("次は「橋」", "次は「"), ["次は", "「橋」"]);
    }

    #[test]
    fn korean_breaks_at_spaces() {
        assert_eq!(wrapped("빨강이 이겼습니다", "빨강이 이겼습"), ["빨강이", "이겼습니다"]);
    }
}
