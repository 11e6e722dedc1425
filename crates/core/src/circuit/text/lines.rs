//! The lines and words of a map's text, however it was typed or pasted. The build script uses it too.

/// Each line without its comment and its margins. Empty ones stay, so that lines can be counted.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']));
    // A reply to a mail puts `>` before each line.
    let unquoted = lines.map(|line| line.trim_start_matches(|letter| letter == '>' || is_blank(letter)));
    unquoted.map(|line| trim(without_comment(line)))
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Any kind of space, or a mark that cannot be seen: zero-width, byte-order, padding or an end of file.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\0' | '\u{1a}')
}

fn without_comment(line: &str) -> &str {
    // A map copied from a page or a chat brings the fence of its code block.
    if line.starts_with("```") {
        return "";
    }
    // Slashes in the middle of a word, as in a name, begin no comment.
    let is_in_word = |at: usize| {
        line[..at].ends_with(|letter: char| letter.is_alphanumeric() || letter == ':')
            && line[at + "//".len()..].starts_with(char::is_alphanumeric)
    };
    let start = line.match_indices("//").map(|(at, _)| at).find(|&at| !is_in_word(at));
    start.map_or(line, |at| &line[..at])
}
