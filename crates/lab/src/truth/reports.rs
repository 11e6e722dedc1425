//! The away report leaves no great news to its log.

use emberwire_core::phrases::{self, Named, english};
use emberwire_core::village;

use super::*;

#[test]
fn every_verdict_and_wreck_is_in_the_scene_or_the_headlines() {
    let (mut verdicts, mut wrecks) = (0, 0);
    for game in VISITS.iter() {
        let mut game = game.clone();
        game.execute(&game::Command::DismissReport).ok();
        game.wake(later(game.at(), 48 * TICK), &Offsets::utc());
        let Some(report) = game.report().filter(|_| game.village().is_alive()) else { continue };
        let scene = phrases::scene(game.village(), report).map(|scene| scene.text);
        let headlines = [true, false].map(|is_ill| phrases::headlines(game.village(), report, is_ill));
        let told: String = scene.iter().chain(&headlines).map(english).collect();
        for &(_, event) in report.entries() {
            let (count, news) = match event {
                village::Event::Judged(verdict) => (&mut verdicts, verdict.trial.name()),
                village::Event::Damaged(building) => (&mut wrecks, building.noun()),
                _ => continue,
            };
            *count += 1;
            assert!(told.to_lowercase().contains(&english(&news).to_lowercase()), "{event:?}: {told}");
        }
    }
    assert!(verdicts > 3 && wrecks > 3, "{verdicts}, {wrecks}");
}
