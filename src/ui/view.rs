//! Everything that a screen reads, and the ways of putting it that all screens share.

use emberwire_core::game::{Command, Forecast, Game, Moment, Pace, Season, Step};
use emberwire_core::village::{self, Amount, Good, Outlook, Survey, Village};
use emberwire_core::words;

use super::kit::{Button, Coin};
use super::{Draft, Intent, Sheet};
use crate::browser::locale;

/// What is too dear to work out for each panel.
pub struct Prospect {
    forecast: Forecast,
    outlook: Outlook,
}

impl Prospect {
    pub fn of(game: &Game) -> Self {
        Self { forecast: game.forecast(), outlook: game.village().survey().outlook() }
    }
}

/// Never equal: panels that read it also read the season, and compare their own cards.
impl PartialEq for Prospect {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

pub struct View<'a> {
    pub game: &'a Game,
    pub village: &'a Village,
    pub survey: Survey<'a>,
    pub forecast: &'a Forecast,
    pub outlook: &'a Outlook,
    pub draft: &'a Draft,
}

impl<'a> View<'a> {
    pub fn new(game: &'a Game, Prospect { forecast, outlook }: &'a Prospect, draft: &'a Draft) -> Self {
        Self { game, village: game.village(), survey: game.village().survey(), forecast, outlook, draft }
    }

    /// A button that shows the command's price, and the reason if it would be refused.
    pub fn button(&self, label: &str, command: impl Into<Command>) -> Button {
        self.command_button(label, command.into())
    }

    fn command_button(&self, label: &str, command: Command) -> Button {
        let refusal = self.game.check(&command).err().map(|refusal| words::refusal(&refusal));
        let price = match &command {
            Command::Village(command) => self.survey.price(command),
            _ => village::Price::default(),
        };
        let coin = |(good, units)| Coin {
            good,
            amount: words::number(units),
            is_short: self.village.stock(good).units() < units,
        };
        // A sale's label says what goes, so its button shows what comes.
        let proceeds = match command {
            Command::Village(village::Command::Sell(good, units)) => Some(self.survey.proceeds(good, units)),
            _ => None,
        };
        let button = Button { refusal, ..Button::new(label, Intent::Do(command)) };
        match proceeds {
            Some(gold) => button.bringing(Good::Gold, gold),
            None => Button { price: price.parts().map(coin).collect(), ..button },
        }
    }

    /// A button labelled with what the command does.
    pub fn action(&self, command: village::Command) -> Button {
        self.button(&words::action(&command, self.village), command)
    }

    /// A button that asks first, and names the cost.
    pub fn confirm(&self, label: &str, question: String, terms: String, command: Command) -> Button {
        let sheet = Sheet::Confirm { question, terms, label: label.into(), command: command.clone() };
        Button { intent: Intent::Open(sheet), ..self.button(label, command) }.danger()
    }

    pub fn edit(&self, change: &dyn Fn(&mut Draft)) -> Intent {
        let mut draft = Box::new(self.draft.clone());
        change(&mut draft);
        Intent::Edit(draft)
    }

    pub fn is_step(&self, step: Step) -> bool {
        self.game.opening() == Some(step)
    }

    /// Whether the opening has come as far as this step, or is over.
    pub fn has_reached(&self, step: Step) -> bool {
        self.game.opening().is_none_or(|present| present >= step)
    }

    pub fn is_quick(&self) -> bool {
        self.game.pace() == Pace::Quick
    }

    pub fn is_winter(&self) -> bool {
        self.game.season() == Season::Winter
    }

    /// Whether the good has entered this village's life.
    pub fn knows(&self, good: Good) -> bool {
        match good {
            Good::Food => true,
            Good::Wood => self.has_reached(Step::Farm),
            Good::Stone => self.has_reached(Step::Dig),
            Good::Blessings => self.has_reached(Step::Spell),
            Good::Gold => self.has_reached(Step::Trade),
            _ => {
                !self.village.stock(good).is_zero()
                    || self.village.year() + 1 >= good.needed_from_year().unwrap_or(3)
            }
        }
    }

    /// "21:15" or "Tue 09:15".
    pub fn clock(&self, moment: Moment) -> String {
        locale::time_near(moment, self.game.at())
    }

    pub fn wait(&self, moment: Moment) -> String {
        words::duration(moment.millis_since(self.game.at()))
    }

    /// "at 21:15"; or "in 45 s" where the wall clock would mislead.
    pub fn when(&self, moment: Moment) -> String {
        if self.game.is_winter_called() {
            format!("{} after winter ends", self.wait(moment))
        } else if self.is_quick() {
            format!("in {}", self.wait(moment))
        } else {
            let clock = self.clock(moment);
            format!("{} {clock}", if clock == locale::time(moment) { "at" } else { "on" })
        }
    }

    /// As `when`, for a working tick.
    pub fn due(&self, working_tick: u32) -> String {
        self.when(self.game.moment_of(working_tick))
    }

    /// Ticks in the span that rates are given for, and its name.
    pub fn rate_span(&self) -> (i64, &'static str) {
        if self.is_quick() { (1, "/tick") } else { (4, "/h") }
    }

    /// "+36/h", from hundredths a tick.
    pub fn rate(&self, hundredths: i64) -> String {
        let (ticks, unit) = self.rate_span();
        words::signed_decimal(hundredths * ticks) + unit
    }

    /// "+60 food/h".
    pub fn rate_of(&self, good: Good, amount: Amount, is_income: bool) -> String {
        let (ticks, unit) = self.rate_span();
        let hundredths = i64::from(amount.hundredths()) * if is_income { ticks } else { -ticks };
        format!("{} {}{unit}", words::signed_decimal(hundredths), words::Named::noun(good))
    }
}
