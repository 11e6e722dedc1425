//! The market screen: the caravan, goods, recruits and standing orders.

mod caravan;
mod orders;
mod prices;
mod recruits;
mod screen;
mod trade;

pub use screen::MarketScreen;
pub use trade::TradeSheet;
