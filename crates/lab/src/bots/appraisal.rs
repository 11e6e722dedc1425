//! The village's accounts as a planning player reads them, and what a command would do to them, in gold.

use emberwire_core::village::{Amount, Command, Flow, God, Good, Outlook, Post, Village};

use super::Player;

pub(super) const GOODS: usize = 8;
/// Ticks of the village's upkeep that a player would give for one blessing, one point of discontent and so on.
const BLESSING: f64 = 0.55;
const FAVOUR_POINT: f64 = 0.03;
const WARD_POINT: f64 = 0.12;
const VILLAGER: f64 = 2.0;

/// The share of a workplace's output that it counts on a surge to add.
const SURGE_RELIED_ON: f64 = 0.8;

/// Beyond so many, each is worth less: a hoard saves nobody.
const BLESSINGS_TO_SPARE: f64 = 50.0;

pub(super) fn units(amount: Amount) -> f64 {
    f64::from(amount.hundredths()) / 100.0
}

#[derive(Clone, Copy, Default)]
pub(super) struct Account {
    pub stock: f64,
    pub room: f64,
    /// Each tick.
    pub net: f64,
    pub outgo: f64,
    /// The middle of the last year's chart.
    pub price: f64,
}

impl Account {
    pub fn after(self, ticks: f64) -> f64 {
        self.stock + self.net * ticks
    }
}

pub(super) struct Books {
    accounts: [Account; GOODS],
    pub outlook: Outlook,
    /// Gold's worth that the villagers use in a tick.
    pub upkeep: f64,
}

impl std::ops::Index<Good> for Books {
    type Output = Account;

    fn index(&self, good: Good) -> &Account {
        &self.accounts[good as usize]
    }
}

impl Books {
    pub fn of(village: &Village) -> Self {
        let survey = village.survey();
        let (mut accounts, outlook) = ([Account::default(); GOODS], survey.outlook());
        for good in Good::all() {
            let chart = village.price_history(good);
            let price = match chart.len() {
                0 => units(survey.middle_price(good)),
                points => f64::from(chart.iter().sum::<u32>()) / points as f64 / 100.0,
            };
            let (stock, room) = (units(village.stock(good)), units(survey.room(good)));
            accounts[good as usize] = Account { stock, room, price, ..Account::default() };
        }
        let mut upkeep = 0.0;
        for (good, flow, amount) in outlook.flows() {
            let (account, amount) = (&mut accounts[good as usize], units(amount));
            account.net += if flow.is_income() { amount } else { -amount };
            account.outgo += if flow.is_income() { 0.0 } else { amount };
            upkeep += if flow == Flow::ToVillage { amount * account.price } else { 0.0 };
        }
        // A store that a switch stands behind can be let run low.
        let held_back = village.switch_rules().into_iter().flat_map(|rule| rule.lit);
        for building in held_back.filter(|&building| !village.site(building).is_surging()) {
            for (good, _, amount) in outlook.flows().filter(|flow| flow.1 == Flow::From(Post::At(building))) {
                accounts[good as usize].net += units(amount) * SURGE_RELIED_ON;
            }
        }
        let blessings = &mut accounts[Good::Blessings as usize];
        blessings.price = BLESSING * upkeep * (BLESSINGS_TO_SPARE / blessings.stock).min(1.0);
        Self { accounts, outlook, upkeep }
    }

    /// How many times its price one more unit is worth: more as the store nears empty.
    pub fn scarcity(&self, good: Good) -> f64 {
        let account = self[good];
        match account.after(24.0) {
            _ if !good.is_ware() => 1.0,
            left if left < 0.0 => 2.5,
            left if left < account.room * 0.25 => 1.5,
            left if left < account.room => 1.0,
            _ => 0.5,
        }
    }
}

impl Player {
    /// In ticks of upkeep: what the command brings at once, plus what it changes in each of so many ticks.
    pub(super) fn gain(&self, command: &Command, ticks: f64, books: &Books) -> Option<f64> {
        let game = self.preview(command)?;
        let (before, after) = (self.village(), game.village());
        let then = Books::of(after);
        let goods = Good::all().map(|good| {
            let change = then[good].stock - books[good].stock + (then[good].net - books[good].net) * ticks;
            // A passing shortage says little about the years to come.
            let scarcity = if ticks > 64.0 { 1.0 } else { books.scarcity(good) };
            change * books[good].price * scarcity
        });
        Some(goods.sum::<f64>() / books.upkeep + standing(after) - standing(before))
    }

    /// Whether paying would leave every store enough for so many ticks, at the rate that it is used.
    pub(super) fn can_spare(&self, command: &Command, ticks: f64) -> bool {
        let books = Books::of(self.village());
        self.village().survey().price(command).parts().all(|(good, price)| {
            let (account, left) = (books[good], books[good].stock - f64::from(price));
            !self.village().needs(good)
                || left >= account.outgo.min(account.outgo / 3.0 - account.net) * ticks
        })
    }
}

/// What the stores do not show.
fn standing(village: &Village) -> f64 {
    let survey = village.survey();
    let favour: i32 = God::all().map(|god| village.favour(god)).sum();
    let ward: u32 = village.omens().iter().map(|&coming| survey.ward(coming)).sum();
    let discontent = f64::from(village.discontent());
    f64::from(favour) * FAVOUR_POINT
        + f64::from(ward) * WARD_POINT
        + f64::from(village.population()) * VILLAGER
        - discontent * (0.02 + discontent / 400.0)
}
