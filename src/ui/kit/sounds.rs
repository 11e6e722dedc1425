//! What a command sounds like.

use emberwire_core::game::Command;
use emberwire_core::village;

use crate::browser::audio::Sound;

pub(super) fn of_command(command: &Command) -> Sound {
    match command {
        Command::Village(command) => of_village_command(command),
        Command::BuyPerk(_) => Sound::Blessing,
        _ => Sound::Tap,
    }
}

fn of_village_command(command: &village::Command) -> Sound {
    use village::Command::*;
    match command {
        Build(_) | BoardUp(_) | PullDown(_) | Prepare(_) => Sound::Build,
        Buy(..) | Sell(..) | Barter { .. } | Deal(..) | SendAway(_) => Sound::Coin,
        Cast(_) => Sound::Spell,
        Offer(_) | Enact(_) | Choose(_) => Sound::Blessing,
        Wire(_) => Sound::Spark,
        _ => Sound::Tap,
    }
}
