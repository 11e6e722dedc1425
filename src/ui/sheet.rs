//! Everything that can rise over a screen.

use emberwire_core::game::{Command, Moment};
use emberwire_core::village::{God, Good, Omen, Post, VillagerId};

use super::kit::{Button, Card, Page};
use super::{Intent, View, chronicle, market, people, safety, settings, temple, village};

#[derive(Clone, PartialEq)]
pub enum Sheet {
    Menu,
    Clock,
    Report,
    Forecast,
    Almanac,
    Guide,
    Begun,
    Reminder(Moment),
    Build,
    Post(Post),
    TakeFrom(Post),
    Store(Good),
    Boon,
    Dilemma,
    Omen(Omen),
    Villager(VillagerId),
    ChoosePost(Vec<VillagerId>),
    ChooseProfession(Vec<VillagerId>),
    God(God),
    Trade(Good),
    Found,
    Rename,
    Perks,
    Achievements,
    /// By its place in the chronicle.
    Life(usize),
    Ending,
    Safety(safety::Panel),
    /// Asks before a command that cannot be taken back.
    Confirm {
        question: String,
        terms: String,
        label: String,
        command: Command,
    },
}

impl Sheet {
    pub fn page(&self, view: &View) -> Page {
        let gone = || Page::new("Too late", vec![Card::note("gone", "That is no longer there.")]);
        match *self {
            Self::Menu => settings::menu(view),
            Self::Clock => settings::clock(view),
            Self::Report => village::report(view).unwrap_or_else(gone),
            Self::Forecast => village::forecast(view),
            Self::Almanac => village::almanac(view),
            Self::Guide => settings::guide(view),
            Self::Begun => village::begun(view),
            Self::Reminder(at) => village::reminder_steps(view, at),
            Self::Build => village::build(view),
            Self::Post(post) => village::post(view, post),
            Self::TakeFrom(post) => village::take_from(view, post),
            Self::Store(good) => village::store(view, good),
            Self::Boon => village::boon(view),
            Self::Dilemma => village::dilemma(view).unwrap_or_else(gone),
            Self::Omen(omen) => village::omen(view, omen).unwrap_or_else(gone),
            Self::Villager(id) => people::villager(view, id).unwrap_or_else(gone),
            Self::ChoosePost(ref ids) => people::choose_post(view, ids),
            Self::ChooseProfession(ref ids) => people::choose_profession(view, ids),
            Self::God(god) => temple::god(view, god),
            Self::Trade(good) => market::trade(view, good),
            Self::Found => chronicle::found(view),
            Self::Rename => settings::rename(view),
            Self::Perks => chronicle::perks(view),
            Self::Achievements => chronicle::achievements(view),
            Self::Life(page) => chronicle::life(view, page).unwrap_or_else(gone),
            Self::Safety(ref panel) => panel.page(view.game),
            Self::Ending => chronicle::ending(),
            Self::Confirm { ref question, ref terms, ref label, ref command } => {
                let footer = vec![
                    Button::new("Cancel", Intent::Close),
                    view.button(label, command.clone()).closing().primary(),
                ];
                Page::new(question, vec![Card::note("terms", terms)]).footer(footer)
            }
        }
    }
}
