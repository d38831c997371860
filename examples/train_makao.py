"""Train a Makao agent against `normal`, by PPO on a `Batch`, and enter it in the arena.

    pip install ".[rl]" torch tqdm
    cd examples
    python train_makao.py
    stolik arena makao --bots train_makao:Agent,normal --games 2000

It trains for 14 minutes, and leaves its weights and its learning curve in the present folder.
"""

from __future__ import annotations

import argparse
import time
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

import stolik
from stolik.adapters.batch import Batch
from stolik.adapters.pettingzoo import observe

WEIGHTS, CURVE = Path("makao-agent.pt"), Path("makao-agent.svg")
STEPS, MINIBATCH, EPOCHS = 32, 1024, 2
RATE, CLIP, ENTROPY = 1.5e-3, 0.2, 0.005
LAMBDA = 0.8  # of generalised advantage estimation
ACTION_COST = 0.001
WIDTH = 96
LAYOUT = Batch("makao", 1).layout
FACTS = ("attack", "fours", "demand", "demand_met", "hand_sizes", "waits", "stock")
# What each of Makao's actions names: cards, jokers, 3 ways to decline, ranks, suits, and "done".
NO_RANK, NO_SUIT = 13, 4
RANKS = torch.tensor(
    [n // 4 for n in range(52)] * 2 + [NO_RANK] * 3 + [*range(3, 9)] + [NO_RANK] * 5
)
SUITS = torch.tensor([*range(4)] * 26 + [NO_SUIT] * 9 + [*range(4), NO_SUIT])

torch.set_num_threads(1)  # the network is small, and the arena has a process for each core


class Network(nn.Module):
    """It rates each legal action by its rank and suit, so what is learned of one holds for all."""

    def __init__(self) -> None:
        super().__init__()
        self.table = nn.Sequential(
            nn.LazyLinear(WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()
        )
        self.value, self.context = nn.Linear(WIDTH, 1), nn.Linear(WIDTH, WIDTH)
        self.action = nn.LazyLinear(WIDTH)
        self.own = nn.Parameter(torch.zeros(len(RANKS), WIDTH))  # two kings differ from the others
        self.rating = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, 32), nn.ReLU(), nn.Linear(32, 1))

    def forward(self, seen: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """The actions' log-probabilities, and the position's value."""
        of_table, of_ranks, of_suits = features(seen, mask)
        table = self.table(of_table)
        rows, actions = mask.nonzero(as_tuple=True)
        ranks, suits = RANKS[actions], SUITS[actions]
        which = nn.functional.one_hot(ranks, NO_RANK + 1)
        named = torch.cat([of_ranks[rows, ranks], of_suits[rows, suits], which], 1)
        context = self.context(table).index_select(0, rows) + self.own.index_select(0, actions)
        ratings = 15 * (self.rating(context + self.action(named))[:, 0] / 15).tanh()
        # Far below any rating, yet not so far that `exp` underflows, which is slow.
        logits = torch.full(mask.shape, -60.0).index_put((rows, actions), ratings)
        return logits.log_softmax(1), self.value(table)[:, 0]


def above(counts: Tensor, steps: int) -> Tensor:
    """Each count as flags: over 0, over 1, and so on."""
    return (counts[..., None] - torch.arange(steps)).clamp(0, 1)


def features(seen: Tensor, mask: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Of the table, of each rank, and of each suit."""
    hand, staged, last, top, pile = (
        seen[:, LAYOUT[name]][:, :52].sign().view(-1, 13, 4)
        for name in ("hand", "staged", "last_staged", "top", "pile")
    )
    hand, legal = hand - staged, mask[:, :52].view(-1, 13, 4).float()
    held, long, gone = hand.sum(2), hand.sum(1), (pile + staged).sum(2)
    top = torch.where(last.sum((1, 2), keepdim=True) > 0, last, top)
    ranks = [above(held, 3), above(gone + held, 4), top.sum(2, keepdim=True), legal.amax(2, True)]
    kinds = [hand[:, :2], hand[:, 2:3], hand[:, 3:9], hand[:, 9:10], hand[:, 11:12], hand[:, 12:]]
    by_kind = [cards.sum(1) for cards in (*kinds, top, hand * (held[..., None] > 1))]
    unseen = 13 - long - (pile + staged).sum(1)
    suits = [above(long, 4), torch.stack([*by_kind, unseen / 6], 2)]
    rival = (30 * seen[:, LAYOUT["hand_sizes"]][:, 1]).round()
    counts = [held.sum(1), held.sign().sum(1), rival, (long * top.sum(1)).sum(1), legal.sum((1, 2))]
    table = [above(count, 9) for count in counts] + [above(long.sign().sum(1), 4)]
    table += [*ranks[:1], *ranks[2:], gone / 2, hand[:, 11], staged.sum((1, 2))[:, None]]
    table += [counts[0][:, None] / 10, *(3 * seen[:, LAYOUT[name]] for name in FACTS)]
    blank = 0, 0, 0, 1  # a further row, for the actions that name none
    return (
        torch.cat([part.flatten(1) for part in table], 1),
        nn.functional.pad(torch.cat(ranks, 2), blank),
        nn.functional.pad(torch.cat(suits, 2), blank),
    )


@torch.no_grad()
def play(network: Network, batch: Batch) -> tuple[list[Tensor], float]:
    """Steps with their advantages, and the share won of the games that ended."""
    steps, wins, games = [], 0, 0
    for _ in range(STEPS):
        seen, mask = torch.from_numpy(batch.observations), torch.from_numpy(batch.masks).bool()
        odds, value = network(seen, mask)
        action = torch.multinomial(odds.exp(), 1)[:, 0]
        rewards, ended = batch.step(action.numpy())
        # If a game that is cut off paid nothing, a losing agent would learn to stall.
        rewards -= batch.truncated + np.float32(ACTION_COST)
        taken = odds.gather(1, action[:, None])[:, 0]
        steps.append((seen, mask, action, taken, value, torch.tensor(rewards), torch.tensor(ended)))
        wins, games = wins + (rewards > 0).sum(), games + ended.sum()
    seen, mask, action, taken, value, rewards, ended = map(torch.stack, zip(*steps, strict=True))
    last = network(torch.from_numpy(batch.observations), torch.from_numpy(batch.masks).bool())[1]
    gains, gain = torch.zeros_like(value), 0
    for at in reversed(range(STEPS)):
        goes_on, following = ~ended[at], value[at + 1] if at + 1 < STEPS else last
        gains[at] = gain = rewards[at] - value[at] + goes_on * (following + LAMBDA * gain)
    columns = seen, mask, action, taken, gains, gains + value
    return [column.flatten(0, 1) for column in columns], wins / max(games, 1)


def learn(network: Network, optimiser: torch.optim.Optimizer, columns: list[Tensor]) -> None:
    for rows in torch.randperm(len(columns[0])).split(MINIBATCH):
        seen, mask, action, taken, gains, returns = (column[rows] for column in columns)
        odds, value = network(seen, mask)
        ratio = (odds.gather(1, action[:, None])[:, 0] - taken).exp()
        gains = (gains - gains.mean()) / gains.std()
        gained = torch.min(ratio * gains, ratio.clamp(1 - CLIP, 1 + CLIP) * gains).mean()
        entropy = -(odds.exp() * odds).sum(1).mean()
        optimiser.zero_grad()
        ((value - returns).square().mean() - gained - ENTROPY * entropy).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()


def train(minutes: float, games: int, seed: int) -> None:
    torch.manual_seed(seed)
    network, seconds, curve = Network(), 60 * minutes, []
    batch = Batch("makao", games, seed=seed * 10**12, opponents="normal", max_actions=400)
    network(torch.from_numpy(batch.observations), torch.from_numpy(batch.masks).bool())  # sizes it
    optimiser = torch.optim.Adam(network.parameters(), RATE, fused=True)
    began = time.monotonic()
    with tqdm(total=100, bar_format="{l_bar}{bar}| {elapsed}<{remaining}{postfix}") as bar:
        while not curve or curve[-1][0] < 1:
            columns, won = play(network, batch)
            for _ in range(EPOCHS):
                learn(network, optimiser, columns)
            done = min((time.monotonic() - began) / seconds, 1)
            optimiser.param_groups[0]["lr"] = RATE * (1 - done)
            curve.append((done, won))
            bar.set_postfix_str(f"wins {np.mean([won for _, won in curve[-20:]]):.1%}")
            bar.update(int(100 * done) - bar.n)
    torch.save(network.state_dict(), WEIGHTS)
    CURVE.write_text(drawn(curve, minutes), encoding="utf-8")


def drawn(curve: list[tuple[float, float]], minutes: float) -> str:
    """As SVG: the share of training games won, over time."""
    points = " ".join(f"{50 + 500 * done:.0f},{270 - 300 * won:.0f}" for done, won in curve)
    rules = "".join(
        f'<path d="M50 {270 - 3 * share}h500" stroke="#ccc"/>'
        f'<text x="44" y="{274 - 3 * share}" text-anchor="end">{share}%</text>'
        for share in (0, 25, 50, 75)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 570 300" font-family="sans-serif" '
        f'font-size="13"><rect width="570" height="300" fill="#fff"/>{rules}'
        f'<polyline points="{points}" fill="none" stroke="#d62f35" stroke-width="2"/>'
        '<text x="50" y="24">Games won against normal, while training</text>'
        f'<text x="550" y="290" text-anchor="end">{minutes:g} minutes</text></svg>\n'
    )


@cache
def trained(path: Path) -> Network:
    network = Network()
    network.load_state_dict(torch.load(path))
    return network


class Agent(stolik.Bot):
    """For two players. It reads its weights from the present folder."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        if not WEIGHTS.exists():
            raise FileNotFoundError(f"no {WEIGHTS} here: run train_makao.py in this folder first")
        self.network = trained(WEIGHTS.resolve())

    @torch.no_grad()
    def choose(self, view: stolik.View) -> int:
        if view.game != "makao" or view.players != 2:
            raise ValueError("this agent has learned only Makao for two players")
        seen = {name: torch.from_numpy(part)[None] for name, part in observe(view).items()}
        odds, _ = self.network(seen["observation"], seen["action_mask"].bool())
        # Drawn, as in training: always taking the likeliest action can go round for ever.
        return self.rng.choices(range(odds.shape[1]), odds[0].exp().tolist())[0]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a Makao agent.")
    parser.add_argument("--minutes", type=float, default=14)
    parser.add_argument("--games", type=int, default=512, help="played at once")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    train(arguments.minutes, arguments.games, arguments.seed)
    print(f"Saved {WEIGHTS} and {CURVE}. Now: stolik arena makao --bots train_makao:Agent,normal")
