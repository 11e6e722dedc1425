//! What time does to a board: power moves, a win falls apart, and the clock runs. All wait out of sight.

use emberwire_core::circuit::Command;
use leptos::prelude::*;

use super::state::{Phase, Play};
use crate::browser::audio::Sound;
use crate::ui::circuit::common::timers::{prefers_stillness, repeat, steady_millis};

/// `style/circuit-motion.css` times its animations to match these three.
const BURST_MILLIS: u32 = 80;
const SURGE_MILLIS: u32 = 450;
const COLLAPSE_MILLIS: u32 = 1750;
/// Between one pencil mark and the next, as they are laid.
const LAY_MILLIS: u32 = 90;

pub fn keep_time(play: Play) {
    let is_running = Memo::new(move |_| play.in_sight.get() && play.is_open());
    move_power(play, is_running);
    repeat(
        LAY_MILLIS,
        move || is_running.get() && !play.to_lay.read().is_empty(),
        move || play.lay_next_mark(),
    );
    stage_win(play);
    run_clock(play, is_running);
}

fn move_power(play: Play, is_running: Memo<bool>) {
    let millis = if prefers_stillness() { BURST_MILLIS / 8 } else { BURST_MILLIS };
    let is_moving = move || is_running.get() && play.attempt.read().bursts_pending;
    repeat(millis, is_moving, move || play.execute(Command::Burst));
}

fn stage_win(play: Play) {
    let during = |phase| move || play.in_sight.get() && play.phase.get() == phase;
    repeat(SURGE_MILLIS, during(Phase::Surging), move || {
        play.phase.set(Phase::Collapsing);
        play.ui.sound(Sound::Shatter);
    });
    repeat(COLLAPSE_MILLIS, during(Phase::Collapsing), move || play.enter(Phase::Fallen));
}

/// The clock rides on the session's beat, and has no timer of its own.
fn run_clock(play: Play, is_running: Memo<bool>) {
    Effect::new(move || {
        if is_running.get() {
            play.ui.session.now().track();
            untrack(|| play.read_clock());
        }
        play.clock_read_at.set_value(is_running.get().then(steady_millis));
    });
}
