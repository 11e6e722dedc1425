//! Error messages quote arguments and files, which may hold anything. This makes them safe for a terminal.

/// In characters. Both ends of a longer line are kept, since its cause may be at either.
const LONGEST_LINE: usize = 400;

pub fn print(line: &str) {
    let mut letters = Vec::new();
    for letter in line.chars() {
        match letter {
            '\'' | '"' | '\\' => letters.push(letter),
            _ => letters.extend(letter.escape_debug()),
        }
    }
    if letters.len() > LONGEST_LINE {
        letters.splice(LONGEST_LINE / 2..letters.len() - LONGEST_LINE / 2, ['…']);
    }
    eprintln!("{}", String::from_iter(letters));
}
