use emberwire_core::game::{Game, Moment, Offsets};
use emberwire_core::save;

/// Plays random commands over some days, with a save and a load now and then, and gives the digests on the way.
pub fn play(seed: u32) -> String {
    let mut now = Moment::from_millis(1_799_658_000_000);
    let offsets = Offsets::sample(now, |_| seed as i32 * 90 - 300);
    let mut game = Game::new(seed, now, offsets.clone());
    let mut entropy = u64::from(seed);
    let mut digests = Vec::new();
    for step in 1..=600 {
        entropy = entropy.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f);
        now = Moment::from_millis(now.millis() + (entropy >> 44) as i64);
        game.advance(now, &offsets);
        let _ = game.execute(&game.sample_command(entropy.rotate_left(32)));
        if step % 100 == 0 {
            game = save::import(save::export(&game).as_bytes()).expect("an export opens");
            digests.push(game.digest());
        }
    }
    digests.join(" ")
}
