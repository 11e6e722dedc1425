//! The handle that every component shares, and what a tap can mean.

use emberwire_core::game::{Command, Moment};
use emberwire_core::village::VillagerId;
use emberwire_core::words;
use leptos::prelude::*;

use super::view::Prospect;
use super::{Draft, Route, Sheet, View, safety};
use crate::browser::audio::{self, Sound};
use crate::browser::transfer::Delivery;
use crate::browser::{self, Session, history};

#[derive(Clone, PartialEq)]
pub enum Intent {
    Do(Command),
    /// Does it, then closes the sheet.
    Finish(Command),
    Open(Sheet),
    Close,
    Go(Route),
    Edit(Box<Draft>),
    /// Adds a villager to those chosen, or takes them out.
    Toggle(VillagerId),
    /// Saves a calendar file for this moment, with this description.
    Remind(Moment, String),
    Safety(safety::Action),
}

#[derive(Clone, Copy)]
pub struct Ui {
    pub session: Session,
    pub draft: RwSignal<Draft>,
    pub safety: safety::State,
    hash: RwSignal<String>,
    sheets: RwSignal<Vec<Sheet>>,
    top_sheet: Memo<Option<Sheet>>,
    /// Counted, so that the same words twice are shown twice.
    pub(super) last_toast: RwSignal<(u32, String)>,
    prospect: Memo<Prospect>,
}

impl Ui {
    pub fn provide(session: Session) -> Self {
        let game = session.game();
        let hash = RwSignal::new(history::hash());
        let sheets = RwSignal::new(Vec::<Sheet>::new());
        // The season turns between ticks, when the game has nothing to tell.
        let season = Memo::new(move |_| {
            session.now().track();
            game.with(|game| game.season())
        });
        let ui = Self {
            session,
            draft: RwSignal::default(),
            safety: safety::State::new(),
            hash,
            sheets,
            top_sheet: Memo::new(move |_| {
                let report = game.with(|game| game.report().map(|_| Sheet::Report));
                let top = sheets.with(|sheets| sheets.last().cloned());
                safety::cover(session, top.as_ref()).or(report).or(top)
            }),
            last_toast: RwSignal::default(),
            prospect: Memo::new(move |_| {
                season.track();
                game.with(Prospect::of)
            }),
        };
        ui.follow_history();
        provide_context(ui);
        ui
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Back closes the top sheet, if there is one.
    fn follow_history(self) {
        history::watch(move |hash| {
            let has_moved = self.hash.with_untracked(|old| *old != hash);
            let was_covered = self.top_sheet.with_untracked(Option::is_some);
            if has_moved {
                self.sheets.set(Vec::new());
                self.hash.set(hash);
            } else {
                self.close();
            }
            has_moved || was_covered
        });
        Effect::new(move || {
            if self.is_covered() {
                history::catch_back();
            }
        });
    }

    pub fn hash(self) -> String {
        self.hash.get()
    }

    pub fn route(self) -> Route {
        Route::of(&self.hash.read())
    }

    pub fn top_sheet(self) -> Option<Sheet> {
        self.top_sheet.get()
    }

    pub fn is_covered(self) -> bool {
        self.top_sheet.with(Option::is_some)
    }

    /// Reads the game for a screen, and subscribes to it.
    pub fn with_view<T>(self, read: &dyn Fn(&View) -> T) -> T {
        let (prospect, game, draft) = (self.prospect.read(), self.session.game().read(), self.draft.read());
        read(&View::new(&game, &prospect, &draft))
    }

    pub fn toast(self, text: impl Into<String>) {
        self.last_toast.update(|toast| *toast = (toast.0 + 1, text.into()));
    }

    pub fn sound(self, sound: Sound) {
        let settings = self.session.game().with_untracked(|game| game.settings());
        audio::play(sound, settings.volume);
        if settings.haptics {
            audio::buzz(sound);
        }
    }

    pub fn refuse(self, reason: String) {
        self.sound(Sound::Refuse);
        self.toast(reason);
    }

    pub fn act(self, intent: Intent) {
        match intent {
            Intent::Do(command) => _ = self.send(command),
            Intent::Finish(command) => {
                // A command can open a sheet of its own, which must stay.
                let beneath = self.sheets.with_untracked(Vec::len).saturating_sub(1);
                let closing = self.sheets.with_untracked(|sheets| sheets.last().cloned());
                if self.send(command) {
                    self.sheets.update(|sheets| {
                        if sheets.get(beneath).is_some() && sheets.get(beneath) == closing.as_ref() {
                            sheets.remove(beneath);
                        }
                    });
                }
            }
            Intent::Open(sheet) => {
                self.sound(Sound::Tap);
                self.open(sheet);
            }
            Intent::Close => self.close(),
            Intent::Go(route) => self.go(route.href()),
            Intent::Safety(action) => action.run(self),
            Intent::Edit(draft) => self.draft.set(*draft),
            Intent::Toggle(id) => self.draft.update(|draft| draft.toggle(id)),
            Intent::Remind(at, description) => self.remind(at, &description),
        }
    }

    fn remind(self, at: Moment, description: &str) {
        let (name, seed) =
            self.session.game().with_untracked(|game| (words::village_name(game), game.village().seed()));
        browser::download_reminder(seed, at, &format!("Look in on {name}"), description, move |delivery| {
            match delivery {
                Delivery::Failed => self.refuse("The file could not be saved. Set an alarm instead.".into()),
                // Also after a cancelled share: the player may have looked for Calendar there in vain.
                _ => self.open(Sheet::Reminder(at)),
            }
        });
    }

    pub fn go(self, hash: String) {
        self.sheets.set(Vec::new());
        history::go(&hash);
        self.hash.set(hash);
    }

    /// Opening a sheet that is already open further down goes back to it.
    pub fn open(self, sheet: Sheet) {
        self.toast("");
        self.sheets.update(|sheets| {
            sheets.truncate(sheets.iter().position(|open| *open == sheet).unwrap_or(sheets.len()));
            sheets.push(sheet);
        });
    }

    pub fn close(self) {
        self.toast("");
        if self.top_sheet.get_untracked() == Some(Sheet::Report) {
            _ = self.session.send(Command::DismissReport);
        } else {
            self.sheets.update(|sheets| _ = sheets.pop());
        }
    }

    fn send(self, command: Command) -> bool {
        let sound = super::shell::sound_of(&command);
        let sent = self.session.send(command);
        match &sent {
            Ok(_) => self.sound(sound),
            Err(refusal) => self.refuse(words::refusal(refusal)),
        }
        sent.is_ok()
    }
}
