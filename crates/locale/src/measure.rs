//! The room that text takes. A Chinese, Japanese or Korean letter is two columns wide.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Its width in a terminal. In a window, too, a wide letter is about twice as wide as another.
pub fn columns(text: &str) -> usize {
    text.width()
}

pub fn is_wide(letter: char) -> bool {
    letter.width() == Some(2)
}

/// As much of its start as fits.
pub fn cut(text: &str, width: usize) -> &str {
    let ends = text.char_indices().map(|(index, letter)| index + letter.len_utf8());
    &text[..ends.take_while(|&end| columns(&text[..end]) <= width).last().unwrap_or(0)]
}

/// With spaces after it, up to `width`. `format!` would count letters and not columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// With spaces on both sides, up to `width`.
pub fn centred(text: &str, width: usize) -> String {
    padded(&format!("{}{text}", " ".repeat(width.saturating_sub(columns(text)) / 2)), width)
}

/// Breaks text into lines that pass `fits`, at spaces and between wide letters. A word that does
/// not fit by itself gets a line of its own.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let text = text.trim();
    let mut lines = Vec::new();
    let (mut start, mut end) = (0, 0);
    for next in breaks(text) {
        if end > start && !fits(text[start..next].trim_end()) {
            lines.push(text[start..end].trim_end());
            start = end;
        }
        end = next;
    }
    lines.extend((end > start).then(|| &text[start..end]));
    lines
}

/// Where a line may end. Unicode's full rules would add 12 kB to the page, and keep a path with
/// the word before it.
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    const OPENING: &str = "([“‘（《「『【";
    const CLOSING: &str = ")]”’.,:;!?…%）》」』】。，、：；！？";
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let allowed = pairs.filter(|&(before, (_, after))| match (before, after) {
        (_, ' ' | '\u{a0}') | ('\u{a0}', _) => false,
        (' ' | '\n', _) => true,
        _ if OPENING.contains(before) || CLOSING.contains(after) => false,
        _ => is_wide(before) || is_wide(after),
    });
    allowed.map(|(_, (index, _))| index).chain([text.len()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_take_two_columns() {
        assert_eq!(
            [cut("a日本", 4), &padded("日本", 5), &centred("日", 6)],
            ["a日", "日本 ", "  日  "]
        );
    }

    #[test]
    fn lines_break_at_spaces_and_between_wide_letters() {
        let wrap = |text| wrap(text, |line| columns(line) <= 8);
        assert_eq!(wrap("a super-fire shot is  "), ["a", "super-fire", "shot is"]);
        assert_eq!(wrap("一条命长。到 20 节"), ["一条命", "长。到", "20 节"]);
        assert_eq!(wrap("a file /to/it"), ["a file", "/to/it"]);
        assert!(wrap("").is_empty());
    }
}
