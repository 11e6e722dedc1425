//! Text that a player typed, or that came with a stranger's save or board.

use unicode_segmentation::UnicodeSegmentation;

/// Without control characters, or those that would turn the text round it back to front.
pub(crate) fn printable(text: &str) -> String {
    let is_unruly = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(|&letter| !is_unruly(letter)).collect()
}

/// Whether a character leaves no mark on the page.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// What is kept of a name. `None` if there would be nothing to see.
pub(crate) fn name(typed: &str) -> Option<String> {
    let name = printable(typed);
    (!name.chars().all(is_blank)).then(|| name.trim().to_owned())
}

/// As [`name`], and no longer than so many letters.
pub(crate) fn fitted_name(typed: &str, most_letters: usize) -> Option<String> {
    name(shortened(&name(typed)?, most_letters))
}

/// The first so many letters, as a reader counts them.
pub(crate) fn shortened(text: &str, most_letters: usize) -> &str {
    /// A family of four is seven. Beyond this, marks are only being piled up.
    const MOST_CHARACTERS_A_LETTER: usize = 16;
    let letters = text.graphemes(true).take(most_letters);
    let plain = letters.take_while(|letter| letter.chars().nth(MOST_CHARACTERS_A_LETTER).is_none());
    &text[..plain.map(str::len).sum()]
}
