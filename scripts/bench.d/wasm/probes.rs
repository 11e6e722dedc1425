//! Times the rules in wasm, on saves that `rules.js` leaves in storage, and writes the milliseconds into the page.

use std::hint::black_box;

use emberwire::browser::BrowserStorage;
use emberwire_core::game::{Command, Game, Moment, Offsets};
use emberwire_core::save::{self, Keeper};
use emberwire_core::village::{self, God, Spell, Upgrade};
use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::{document, window};

const TICKS: u32 = 40;
const ROUNDS: usize = 31;
/// For the browser to optimise what it finds hot.
const WARM_UP_MILLIS: f64 = 1000.0;

/// The median time of `work`, each call on its own fresh `input`.
fn time<T>(calls: u32, input: &dyn Fn() -> T, work: &mut dyn FnMut(&mut T)) -> f64 {
    let clock = window().performance().expect("browsers have a clock");
    let mut round = |_| {
        let mut inputs: Vec<T> = (0..calls).map(|_| input()).collect();
        let start = clock.now();
        inputs.iter_mut().for_each(&mut *work);
        (clock.now() - start) / f64::from(calls)
    };
    let warm_at = clock.now() + WARM_UP_MILLIS;
    while clock.now() < warm_at {
        round(0);
    }
    let mut rounds: Vec<f64> = (0..ROUNDS).map(round).collect();
    rounds.sort_by(f64::total_cmp);
    rounds[ROUNDS / 2]
}

fn stored(key: &str) -> Game {
    let text = LocalStorage::raw().get_item(key).ok().flatten().expect("the driver stored it");
    save::import(text.as_bytes()).expect("the lab made it")
}

fn later(game: &Game, minutes: i64) -> Moment {
    Moment::from_millis(game.at().millis() + minutes * 60_000)
}

fn tick(game: &Game) -> f64 {
    let (end, zone) = (later(game, 15 * i64::from(TICKS)), Offsets::utc());
    time(20, &|| game.clone(), &mut |game| _ = black_box(game.advance(end, &zone))) / f64::from(TICKS)
}

/// The least that a tick could be: each villager tires and works, or rests and eats.
fn bare_tick(villagers: u32) -> f64 {
    let roll = || {
        (0..villagers).map(|id| (id * 37 % 1000, 85 + id % 80, false, id as usize % 8)).collect::<Vec<_>>()
    };
    let mut work = |roll: &mut Vec<(u32, u32, bool, usize)>| {
        for _ in 0..TICKS {
            let (mut effort, mut eaten) = ([0u32; 8], 0u32);
            for (fatigue, tiring, resting, post) in black_box(&mut *roll) {
                if *resting {
                    *fatigue = fatigue.saturating_sub(400);
                    *resting = *fatigue > 0;
                    eaten += 2;
                } else {
                    *fatigue += *tiring;
                    *resting = *fatigue >= 1000;
                    effort[*post] += 100;
                }
            }
            black_box((effort, eaten));
        }
    };
    time(100, &roll, &mut work) / f64::from(TICKS)
}

/// All that the Temple, which has the most buttons, works out: each one's refusal, price and words.
fn previews(game: &Game) -> f64 {
    let spells = Spell::all().map(village::Command::Cast);
    let worded: Vec<_> = spells.chain(God::all().map(village::Command::Offer)).collect();
    let all: Vec<_> = worded.iter().cloned().chain(Upgrade::all().map(village::Command::Enact)).collect();
    time(5, &|| (), &mut |()| {
        for command in &all {
            black_box((
                game.check(&command.clone().into()).is_ok(),
                game.village().survey().preview(command),
            ));
        }
        for command in &worded {
            black_box((game.village().survey().preview(command), game.rate_changes(command)));
        }
    })
}

fn absence(game: &Game) -> f64 {
    let ten_years = later(game, 10 * 365 * 24 * 60);
    time(1, &|| game.clone(), &mut |game| _ = black_box(game.wake(ten_years, &Offsets::utc())))
}

fn main() {
    let (small, large, late) = (stored("60"), stored("600"), stored("late"));
    let mut wintering = late.clone();
    wintering.execute(&Command::CallWinter(true)).expect("the late village lives");
    let mut keeper = Keeper::open(Box::new(BrowserStorage), 1, late.clone(), late.at(), &Offsets::utc());
    let rename = Command::Rename("Alderfen".into());
    let figures = [
        ("tick60", tick(&small)),
        ("tick600", tick(&large)),
        ("bare600", bare_tick(600)),
        ("forecast", time(10, &|| (), &mut |()| _ = black_box(small.forecast()))),
        ("timeline", time(5, &|| (), &mut |()| _ = black_box(small.timeline()))),
        ("advice", time(2, &|| small.forecast(), &mut |forecast| _ = black_box(small.counsel(forecast)))),
        ("lateTimeline", time(5, &|| (), &mut |()| _ = black_box(late.timeline()))),
        ("lateAdvice", time(2, &|| late.forecast(), &mut |forecast| _ = black_box(late.counsel(forecast)))),
        ("previews", previews(&stored("temple"))),
        ("save", time(10, &|| (), &mut |()| _ = black_box(keeper.execute(&rename)))),
        ("absence", absence(&late)),
        ("winter", absence(&wintering)),
    ];
    let json: Vec<String> = figures.iter().map(|(name, millis)| format!("\"{name}\":{millis}")).collect();
    document().body().expect("the page has a body").set_inner_text(&format!("{{{}}}", json.join(",")));
}
