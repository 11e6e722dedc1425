//! How a tile comes apart on a win. It looks random, and is the same every time.

use std::fmt::Write;

use emberwire_core::circuit::Cell;

use crate::ui::circuit::grid::Size;

const ACROSS: i32 = 2;
const DOWN: i32 = 3;
/// In `vmax`, so that it is off any screen.
const FLIGHT: i32 = 110;

/// The base in 2 by 3 pieces, each bound away from the board's middle.
pub fn markup(at: Cell, size: Size) -> String {
    let mut markup = String::new();
    for piece in 0..ACROSS * DOWN {
        let luck = scatter(at, piece);
        let column = ACROSS * i32::from(at.x) + piece % ACROSS - ACROSS * i32::from(size.width) / 2;
        let row = DOWN * i32::from(at.y) + piece / ACROSS - DOWN * i32::from(size.height) / 2;
        let (x, y) = (column * 12 + luck % 41 - 14, row * 8 + luck / 41 % 41 - 24);
        let reach = x.abs().max(y.abs());
        let (x, y) = if reach == 0 { (0, -FLIGHT) } else { (x * FLIGHT / reach, y * FLIGHT / reach) };
        let (spin, delay) = (luck % 1080 - 540, luck % 160);
        let to = format!("translate({x}vmax,{y}vmax) rotate({spin}deg)");
        _ = write!(markup, r#"<i style="--to:{to};animation-delay:{delay}ms"></i>"#);
    }
    markup
}

/// From 0 to 99: how late the tile's wire falls, and how it turns.
pub fn fall(at: Cell) -> i32 {
    scatter(at, ACROSS * DOWN) % 100
}

/// Below 65,536.
fn scatter(at: Cell, salt: i32) -> i32 {
    let seed = u32::from(at.x) * 61 + u32::from(at.y) * 499 + salt.unsigned_abs() * 7 + 1;
    let mixed = seed.wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as i32
}
