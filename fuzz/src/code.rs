//! Board codes: as they come, and with the length and checksum made good so that the body is read.
#![no_main]

use emberwire_core::circuit::Puzzle;
use emberwire_fuzz::check_puzzle;
use libfuzzer_sys::fuzz_target;

const SYMBOLS: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
const HEAD: &str = "EWB1x";
const LENGTH_SYMBOLS: usize = 2;
const CHECK_SYMBOLS: usize = 6;

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(puzzle) = Puzzle::read(&text).or_else(|_| Puzzle::read(&resealed(bytes))) {
        check_puzzle(&puzzle);
    }
});

/// Takes the bytes where a bare code has its body, and seals them as `docs/boards.md` describes.
fn resealed(code: &[u8]) -> String {
    let body = code.get(HEAD.len() + LENGTH_SYMBOLS..code.len().saturating_sub(CHECK_SYMBOLS));
    let value = |byte: &u8| SYMBOLS.iter().position(|symbol| symbol == byte).map_or(byte % 32, |at| at as u8);
    let body: Vec<u8> = body.unwrap_or_default().iter().map(value).collect();
    let number = |number: u32, symbols| (0..symbols).map(move |place| (number >> (5 * place)) as u8 % 32);
    let values = number(body.len() as u32, LENGTH_SYMBOLS)
        .chain(body.iter().copied())
        .chain(number(crc32fast::hash(&body), CHECK_SYMBOLS));
    HEAD.chars().chain(values.map(|value| SYMBOLS[usize::from(value)].into())).collect()
}
