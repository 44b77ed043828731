//! Names from a file or from the network, made fit to show.

/// At most `max_length` characters of `text`, without those that a screen would obey instead of show.
pub fn printable(text: &str, max_length: usize) -> String {
    let steers_text = |c| matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = text.trim().chars().filter(|&c| !c.is_control() && !steers_text(c));
    kept.take(max_length).collect()
}
