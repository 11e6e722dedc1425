//! Sounds and toasts for what happens while the player watches.

use emberwire_core::game::Event;
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{self, Village};
use leptos::prelude::*;

use crate::browser::audio::Sound;
use crate::ui::kit::{Route, Ui};
use crate::words::{say, t};

/// Of several pieces of news at once, the weightiest is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Passing,
    Welcome,
    Notable,
    /// From here up, news interrupts a puzzle.
    Grave,
    Fatal,
}

struct News {
    weight: Weight,
    sound: Sound,
    text: String,
}

pub fn tell(ui: Ui) {
    ui.session.on_events(move |events| {
        // The report tells of what was not watched.
        if ui.game_untracked().report().is_some() {
            return;
        }
        let is_below = untrack(|| ui.route()) == Route::Circuit;
        let news = events
            .iter()
            .filter_map(|&event| News::of(ui.game_untracked().village(), event))
            .max_by_key(|news| news.weight);
        if let Some(news) = news.filter(|news| !is_below || news.weight >= Weight::Grave) {
            ui.sound(news.sound);
            ui.toast(news.text);
        } else if !is_below && events.contains(&Event::Ticked(1)) {
            ui.sound(Sound::Tick);
        }
    });
}

impl News {
    fn of(village: &Village, event: Event) -> Option<Self> {
        match event {
            Event::Achieved(feat) => {
                let text = t!(ui.shell.achievement, name = feat.name(), about = feat.about());
                Some(Self { weight: Weight::Notable, sound: Sound::Achievement, text })
            }
            Event::NodeFound(find) => Some(Self {
                weight: Weight::Grave,
                sound: Sound::Achievement,
                text: say(phrases::find(find)),
            }),
            Event::Village(event) => Self::of_village(village, event),
            _ => None,
        }
    }

    fn of_village(village: &Village, event: village::Event) -> Option<Self> {
        use village::Event::*;
        let (weight, sound) = match event {
            Died => (Weight::Fatal, Sound::Death),
            Left(..) | Parted(_, Some(_)) => (Weight::Grave, Sound::Leave),
            Told(_) | Demanded(_) | Dealt(_) => (Weight::Notable, Sound::Select),
            TrialBegan(_) => (Weight::Grave, Sound::Omen),
            Judged(_) | VigilEnded { .. } if event.is_ill() => (Weight::Grave, Sound::Omen),
            Judged(_) | VigilEnded { .. } => (Weight::Grave, Sound::Achievement),
            WantMet(..) | Unearthed(_) | CameBack(_) => (Weight::Notable, Sound::Achievement),
            _ if event.is_vague() => return None,
            Struck(..) | Damaged(_) | Foretold(_) | Wrath(_) | DemandMissed(_) => {
                (Weight::Notable, Sound::Omen)
            }
            Built(..) | BrokeThrough(_) => (Weight::Welcome, Sound::Finished),
            Arrived(_) | CaravanCame => (Weight::Welcome, Sound::Arrive),
            // These come and go from tick to tick, and the stores show them.
            RanOut(_) | Overflowed(_) | StoodEmpty(_) | Pleased(_) => return None,
            _ => (Weight::Passing, Sound::Select),
        };
        Some(Self { weight, sound, text: say(phrases::event_in(village, event)) })
    }
}
