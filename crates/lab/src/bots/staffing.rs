//! Who works where: hands move, one at a time, to where the stores will want them most.

use emberwire_core::village::Command::{BoardUp, Move, Train};
use emberwire_core::village::{Building, Flow, Good, Order, Post, Stratum};

use super::Player;
use super::appraisal::{Books, GOODS, units};

/// Working ticks that it looks ahead.
const HORIZON: f64 = 28.0;
/// A move must gain this share of a hand's work, or skilled people would be shuffled for nothing.
const WORTH_MOVING: f64 = 0.2;
const MOST_MOVES: usize = 12;

type Rates = [f64; GOODS];

/// What one hand made and used at each post, when that was last seen at full stretch.
#[derive(Default)]
pub(super) struct Yields(Vec<(Post, Rates)>);

impl Yields {
    fn at(&self, post: Post) -> Rates {
        self.0.iter().find(|each| each.0 == post).map_or(Rates::default(), |each| each.1)
    }

    fn note(&mut self, post: Post, rates: Rates) {
        self.0.retain(|each| each.0 != post);
        self.0.push((post, rates));
    }
}

struct Crew {
    post: Post,
    heads: u32,
    least: u32,
    most: u32,
    rates: Rates,
    /// Gold a tick that a hand is worth for what no store shows.
    service: f64,
}

/// How a store is valued: dearly below `low`, and at `glut` once it is full.
#[derive(Clone, Copy)]
struct Appetite {
    price: f64,
    low: f64,
    room: f64,
    glut: f64,
}

impl Appetite {
    fn for_one_more(self, stock: f64) -> f64 {
        let between =
            |from: f64, to: f64, start: f64, end: f64| start + (end - start) * (stock - from) / (to - from);
        self.price
            * match stock {
                _ if stock < 0.0 => 4.0 - stock / self.room * 4.0,
                _ if stock < self.low => between(0.0, self.low, 4.0, 1.5),
                _ if stock < self.room => between(self.low, self.room, 1.5, 0.5).max(self.glut),
                _ => self.glut,
            }
    }
}

impl Player {
    pub(super) fn staff(&mut self) {
        let books = Books::of(self.village());
        let mut crews = self.crews(&books);
        let appetites: Vec<Appetite> = Good::all().map(|good| self.appetite(good, &books)).collect();
        let mut ahead = self.stores_ahead(&books, &crews);
        let hand = books.upkeep / f64::from(self.village().population());
        for _ in 0..MOST_MOVES {
            // The worth of the next hand to come (+1) or to go (-1), judged halfway through its effect.
            let worth = |crew: &Crew, step: f64| {
                let goods = crew.rates.iter().zip(&appetites).zip(ahead);
                let made = goods.map(|((rate, appetite), stock)| {
                    rate * appetite.for_one_more(stock + step * rate * HORIZON / 2.0)
                });
                made.sum::<f64>() + crew.service
            };
            let need = |crew: &Crew| if crew.heads < crew.least { f64::MAX } else { worth(crew, 1.0) };
            let takers = (0..crews.len()).filter(|&index| crews[index].heads < crews[index].most);
            let givers = (0..crews.len()).filter(|&index| crews[index].heads > crews[index].least);
            let taker = takers.map(|index| (index, need(&crews[index]))).max_by(|a, b| a.1.total_cmp(&b.1));
            let giver =
                givers.map(|index| (index, worth(&crews[index], -1.0))).min_by(|a, b| a.1.total_cmp(&b.1));
            let (Some((to, won)), Some((from, lost))) = (taker, giver) else { break };
            let friction =
                if crews[from].post == Post::Forager { 0.0 } else { WORTH_MOVING * lost.max(hand) };
            if won <= lost + friction
                || !self.act(Move { from: crews[from].post, to: crews[to].post, count: 1 })
            {
                break;
            }
            crews[from].heads -= 1;
            crews[to].heads += 1;
            for (good, stock) in ahead.iter_mut().enumerate() {
                *stock += (crews[to].rates[good] - crews[from].rates[good]) * HORIZON;
            }
        }
        for crew in crews.iter().filter(|crew| crew.heads == 0 && crew.least > 0) {
            if let Post::At(building) = crew.post {
                self.act(BoardUp(building));
            }
        }
        if self.visits.is_multiple_of(4) {
            self.retrain();
        }
    }

    fn crews(&mut self, books: &Books) -> Vec<Crew> {
        let survey = self.game.village().survey();
        let mut crews = Vec::new();
        for post in Post::all().filter(|&post| survey.posts(post) > 0) {
            let heads = survey.crew(post);
            let is_held_back =
                matches!(post, Post::At(building) if books.outlook.short_of(building).is_some());
            if heads > 0 && !is_held_back {
                self.yields.note(post, rates(books, post).map(|rate| rate / f64::from(heads)));
            }
            let (least, most, service) = self.duty(post, survey.posts(post), books);
            let for_trial = self.hands_for_trial(post);
            let (least, most) = (least.max(for_trial), most.max(for_trial));
            crews.push(Crew { post, heads, least, most, rates: self.yields.at(post), service });
        }
        crews
    }

    /// The fewest and the most hands for a post, and what each is worth besides goods.
    fn duty(&self, post: Post, posts: u32, books: &Books) -> (u32, u32, f64) {
        let village = self.village();
        let hand = books.upkeep / f64::from(village.population());
        match post {
            Post::Builder => {
                let labour: u32 =
                    village.queue().iter().map(|project| village.labour(project.building())).sum();
                let hands = labour.div_ceil(1600).min(village.population() / 7 + 1);
                (hands, hands, -f64::from(village.population()))
            }
            Post::Digger if Stratum::all().any(|find| find.metres() > village.depth_metres()) => {
                (u32::from(village.discontent() < 30), 1 + village.population() / 20, hand * 1.5)
            }
            Post::At(Building::Infirmary) => (1, posts, books.upkeep * 0.04),
            Post::At(Building::Tavern) => (1, posts, books.upkeep * f64::from(village.discontent()) / 1500.0),
            Post::At(Building::Watchtower) => (1, posts, books.upkeep * 0.02 * village.omens().len() as f64),
            Post::At(_) => (1, posts, 0.0),
            _ => (0, posts, 0.0),
        }
    }

    fn appetite(&self, good: Good, books: &Books) -> Appetite {
        let account = books[good];
        let saving = f64::from(self.saving.units(good)) + self.wanted_for_trial(good);
        match good {
            Good::Gold => {
                let (low, room) = (books.upkeep * 2.0 + saving, books.upkeep * 30.0 + saving);
                Appetite { price: self.style.greed, low, room, glut: 0.5 }
            }
            Good::Blessings => {
                Appetite { price: account.price * self.style.piety, low: 0.0, room: 0.0, glut: 1.0 }
            }
            _ => {
                let is_sold = self.style.exports.contains(&good)
                    || self.village().orders().iter().any(|order| order.is_like(Order::SellAbove(good, 0)));
                let low = (account.outgo * 12.0 + saving).clamp(account.room * 0.15, account.room * 0.7);
                Appetite {
                    price: account.price,
                    low,
                    room: account.room,
                    glut: if is_sold { 0.5 } else { -0.5 },
                }
            }
        }
    }

    /// The stores at the horizon, if every workshop had its inputs and gold paid for what nobody makes.
    fn stores_ahead(&self, books: &Books, crews: &[Crew]) -> Rates {
        let mut ahead = Rates::default();
        for good in Good::all() {
            let index = good as usize;
            let planned = crews.iter().map(|crew| crew.rates[index] * f64::from(crew.heads)).sum::<f64>();
            let actual = crews.iter().map(|crew| rates(books, crew.post)[index]).sum::<f64>();
            ahead[index] = books[good].after(HORIZON) + (planned - actual) * HORIZON;
        }
        let imports: f64 =
            Good::wares().map(|good| (-ahead[good as usize]).max(0.0) * books[good].price).sum();
        ahead[Good::Gold as usize] -= imports;
        ahead
    }

    /// Those who have been moved out of their trade take up the new one.
    fn retrain(&mut self) {
        for villager in self.village().villagers().to_vec() {
            if let (Post::At(_), Some(trade)) = (villager.post(), villager.post().trade())
                && villager.profession().is_some_and(|own| own != trade)
            {
                self.act(Train(vec![villager.id()], trade));
            }
        }
    }
}

/// What a post's whole crew adds to each store in a tick.
pub(super) fn rates(books: &Books, post: Post) -> Rates {
    let mut rates = Rates::default();
    for (good, flow, amount) in books.outlook.flows() {
        match flow {
            Flow::From(from) if from == post => rates[good as usize] += units(amount),
            Flow::To(building) if Post::At(building) == post => rates[good as usize] -= units(amount),
            _ => {}
        }
    }
    rates
}
