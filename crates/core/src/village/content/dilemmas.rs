//! The cards that the first release had, by the names that programs know them by.

use super::Card;
use crate::table::keyed;

keyed! {
    pub enum Dilemma {
        Refugees, Tinker, Hermit, Wedding, Feast, SeedCorn, Rations, Rats, OldGrove, Fences, Bonfire, WhiteStag,
        Wolves, CaveIn, BrightSeam, Idol, Masterwork, Finery, Strike, Scapegoat, NightWork, Knocking, Humming,
        Prophet, Drills, Scholar, Summons, Tolls, Lodgers, Pilgrims, Penance, Brawl,
        /// Any other card.
        Story,
    }
}

impl Dilemma {
    pub(crate) fn card(self) -> Option<Card> {
        Card::with_id(self.key())
    }
}

impl Card {
    pub(crate) fn dilemma(self) -> Dilemma {
        Dilemma::all().find(|dilemma| dilemma.key() == self.id()).unwrap_or(Dilemma::Story)
    }
}
