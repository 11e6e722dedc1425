//! The one handle that every component shares: the game, the address, sheets, toasts and sound.

use std::ops::Deref;

use emberwire_core::game::{Command, Forecast, Game, Timeline};
use emberwire_core::phrases;
use emberwire_core::village::Outlook;
use leptos::prelude::*;

use super::back::Levels;
use super::lasting::Lasting;
use super::route::Route;
use super::sheet_stack::Sheets;
use super::sounds;
use super::toast::Toasts;
use crate::browser::audio::{self, Sound};
use crate::browser::{Session, history};
use crate::words::say;

#[derive(Clone, Copy)]
pub struct Ui {
    pub session: Session,
    pub sheets: Sheets,
    pub(super) toasts: Toasts,
    pub(super) levels: Levels,
    pub(super) hash: Lasting<String>,
    root: StoredValue<Owner>,
    forecast: Memo<Forecast>,
    timeline: Memo<Timeline>,
    rates: Memo<Outlook>,
    working_rates: Memo<Outlook>,
}

pub fn use_ui() -> Ui {
    expect_context()
}

impl Ui {
    pub fn provide(session: Session) -> Self {
        let (game, toasts) = (session.game(), Toasts::default());
        // A pause pushes every tick to come further off, though the game has no change to tell of.
        let next_tick_at = Memo::new(move |_| {
            session.now().track();
            game.read().next_tick_at()
        });
        let foresee = move || {
            _ = next_tick_at.get();
            game.read()
        };
        let ui = Self {
            session,
            sheets: Sheets::new(toasts),
            toasts,
            levels: Levels::default(),
            hash: Lasting::new(history::hash()),
            root: StoredValue::new(Owner::current().expect("the app has an owner")),
            forecast: Memo::new_with_compare(move |_| foresee().forecast(), |_, _| true),
            timeline: Memo::new_with_compare(move |_| foresee().timeline(), |_, _| true),
            rates: Memo::new_with_compare(move |_| foresee().rates(), |_, _| true),
            working_rates: Memo::new_with_compare(move |_| foresee().working_rates(), |_, _| true),
        };
        super::back::follow_history(ui);
        provide_context(ui);
        ui
    }

    /// State that a feature's screen shares with its sheets. It is made when first asked for, and then kept.
    pub fn shared<T: Clone + Default + Send + Sync + 'static>(self) -> T {
        self.root.get_value().with(|| {
            use_context().unwrap_or_else(|| {
                let made = T::default();
                provide_context(made.clone());
                made
            })
        })
    }

    /// Subscribes to the game. Let go of it before sending a command.
    pub fn game(self) -> impl Deref<Target = Game> {
        self.session.game().read()
    }

    /// For a handler, or for what is read once.
    pub fn game_untracked(self) -> impl Deref<Target = Game> {
        self.session.game().read_untracked()
    }

    /// Worked out once for each change of the game, and only if something reads it.
    pub fn forecast(self) -> impl Deref<Target = Forecast> {
        // Readers subscribe to the game, since a memo would remember each of them for good.
        self.session.game().track();
        self.forecast.read_untracked()
    }

    /// As [`Ui::forecast`].
    pub fn timeline(self) -> impl Deref<Target = Timeline> {
        self.session.game().track();
        self.timeline.read_untracked()
    }

    /// As [`Ui::forecast`].
    pub fn rates(self) -> impl Deref<Target = Outlook> {
        self.session.game().track();
        self.rates.read_untracked()
    }

    /// As [`Ui::forecast`].
    pub fn working_rates(self) -> impl Deref<Target = Outlook> {
        self.session.game().track();
        self.working_rates.read_untracked()
    }

    /// The game as a command would leave it, for one that is not the village's and so has no preview.
    pub fn game_after(self, command: &Command) -> Option<Game> {
        let mut game = self.game().clone();
        game.execute(command).is_ok().then_some(game)
    }

    /// Carries a command out with its sound, or else says why it is refused. True if it was done.
    pub fn send(self, command: impl Into<Command>) -> bool {
        let command = command.into();
        let sound = sounds::of_command(&command);
        let is_done = self.send_silently(command);
        if is_done {
            self.sound(sound);
        }
        is_done
    }

    pub fn send_silently(self, command: impl Into<Command>) -> bool {
        let refused = |refusal: &_| self.refuse(say(phrases::refusal(refusal)));
        self.session.send(command.into()).inspect_err(refused).is_ok()
    }

    pub fn hash(self) -> String {
        self.hash.get()
    }

    pub fn route(self) -> Route {
        Route::of(&self.hash.read())
    }

    /// Closes the sheets, and shows the screen at an address.
    pub fn go(self, href: &str) {
        history::go(href);
        self.show(href.into());
    }

    pub(super) fn show(self, hash: String) {
        self.sheets.close_all();
        if self.hash.with_untracked(|shown| *shown != hash) {
            self.hash.set(hash);
        }
    }

    pub fn toast(self, text: String) {
        self.toasts.show(text);
    }

    pub fn refuse(self, reason: String) {
        self.sound(Sound::Refuse);
        self.toast(reason);
    }

    pub fn sound(self, sound: Sound) {
        let settings = self.game_untracked().settings();
        audio::play(sound, settings.volume);
        if settings.haptics {
            audio::buzz(sound);
        }
    }
}
