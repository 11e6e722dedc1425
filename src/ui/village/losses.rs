//! Names what a command would destroy, by comparing the village with how that command would leave it.

use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Building, Command, Good, Post, Village};

use crate::ui::kit::{Coin, Question, Ui};
use crate::words::{say, t};

/// What to ask first. `None` if nothing would be lost.
pub fn question(ui: Ui, command: &Command) -> Option<Question> {
    let (game, after) = (ui.game(), ui.game_after(&command.clone().into())?);
    let change = Change { before: game.village(), after: after.village() };
    let (title, losses) = match *command {
        Command::BoardUp(building) => (
            t!(ui.village.loss.board_up, building = building.noun()),
            vec![change.crew(building), change.wires(building)],
        ),
        Command::PullDown(building) => (
            t!(ui.village.loss.pull_down, building = building.noun()),
            vec![
                Some(say(phrases::pull_down_terms(building))),
                change.crew(building),
                change.wires(building),
                change.spilled_goods(),
            ],
        ),
        Command::CancelBuild(building) => (
            t!(ui.village.loss.cancel, building = building.noun()),
            vec![change.work(building), change.spilled_refund(building)],
        ),
        _ => return None,
    };
    let terms = Phrase::sentences(losses.into_iter().flatten());
    (!terms.is_empty()).then(|| Question { title, terms: say(terms) })
}

/// What cancelling a building really brings back, which is only as much as fits.
pub fn refund(ui: Ui, building: Building) -> Vec<Coin> {
    let Some(after) = ui.game_after(&Command::CancelBuild(building).into()) else { return Vec::new() };
    let game = ui.game();
    let change = Change { before: game.village(), after: after.village() };
    let price = game.village().survey().price(&Command::Build(building));
    price.parts().map(|(good, _)| Coin::change(good, change.gained(good).into())).collect()
}

struct Change<'a> {
    before: &'a Village,
    after: &'a Village,
}

impl Change<'_> {
    fn gained(&self, good: Good) -> u32 {
        self.after.stock(good).units().saturating_sub(self.before.stock(good).units())
    }

    fn lost(&self, good: Good) -> u32 {
        self.before.stock(good).units().saturating_sub(self.after.stock(good).units())
    }

    fn crew(&self, building: Building) -> Option<String> {
        let crew = |village: &Village| village.survey().crew(Post::At(building));
        let count = crew(self.before).saturating_sub(crew(self.after));
        (count > 0).then(|| t!(ui.village.loss.crew, count))
    }

    fn wires(&self, building: Building) -> Option<String> {
        let count = self.before.site(building).wires().saturating_sub(self.after.site(building).wires());
        (count > 0).then(|| t!(ui.village.loss.wires, count))
    }

    fn work(&self, building: Building) -> Option<String> {
        let percent = self.before.percent_built(building);
        (percent > 0).then(|| t!(ui.village.loss.work, percent))
    }

    fn spilled_goods(&self) -> Option<String> {
        no_room_for(Good::all().map(|good| (good, self.lost(good))))
    }

    fn spilled_refund(&self, building: Building) -> Option<String> {
        let price = self.after.survey().price(&Command::Build(building));
        no_room_for(price.parts().map(|(good, units)| (good, units.saturating_sub(self.gained(good)))))
    }
}

fn no_room_for(goods: impl Iterator<Item = (Good, u32)>) -> Option<String> {
    let goods = goods.filter(|&(_, units)| units > 0).map(|(good, units)| phrases::quantity(good, units));
    let goods = Phrase::and(goods);
    (!goods.is_empty()).then(|| t!(ui.village.loss.goods, goods))
}
