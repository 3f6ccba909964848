"""Fits the evaluation of `expert` to matches from self-play.ts, by temporal-difference learning.

    pip install jax optax
    python bench/fit/fit.py matches.jsonl > src/agents/territory/search/fitted/classic.json
"""

import fileinput
import json

import jax
import jax.numpy as jnp
import numpy as np
import optax

FRONT_UNITS, REALM_UNITS = 14, 12
EPOCHS, BATCH = 20, 256
# How far a target looks ahead: 0 is the next turn's forecast, and 1 the result.
LAMBDA = 0.7
# Who wins matters most. The points keep the forecasts in VP.
WINS_WEIGHT, POINTS_WEIGHT = 30, 0.1


def rows_of(match):
    for turn, position in enumerate(match["positions"]):
        fronts, realms = position["fronts"], position["realms"]
        blank = [0] * max(len(realm.get("features", [])) for realm in realms)
        yield [np.float32(column) for column in (
            len(match["positions"]) - 1 - turn,
            match["points"] + match["wins"],
            [[front["owner"], front["attacker"]] for front in fronts],
            [front["features"] for front in fronts],
            [[realm["points"], "features" in realm] for realm in realms],
            [realm.get("features", blank) for realm in realms],
        )]


rows = (row for line in fileinput.input() for row in rows_of(json.loads(line)))
turns_left, results, *positions = map(np.stack, zip(*rows))
sides = results.shape[1] // 2
features = {"front": positions[1], "realm": positions[3]}
scales = {name: (all.mean((0, 1)), all.std((0, 1)) + 0.05) for name, all in features.items()}
random = np.random.default_rng(0)


def new_network(name, units, outputs):
    inputs = features[name].shape[-1]
    return [random.normal(0, 0.25, (inputs, units)), np.full(units, 0.3), random.normal(0, 0.02, (units, outputs))]


def run(networks, name, inputs):
    (mean, spread), (weights, bias, outputs) = scales[name], networks[name]
    return jax.nn.relu((inputs - mean) / spread @ weights + bias) @ outputs


@jax.jit
def forecast(networks, ends, fronts, standing, realms):
    """Each side's points, as forecast.ts has them, and its chance of winning, by `doubt` in evaluate.ts."""
    shares = (run(networks, "front", fronts)[..., None] * (ends[..., None] == jnp.arange(sides))).sum((1, 2))
    points = (standing[..., 0] + shares + run(networks, "realm", realms)[..., 0]) * standing[..., 1]
    return points, jax.nn.log_softmax(points / (2 + 4 * fronts[:, 0, :1]))


def loss(networks, targets, *batch):
    points, log_chances = forecast(networks, *batch)
    surprise = -(targets[:, sides:] * log_chances).sum(1).mean()
    return WINS_WEIGHT * surprise + POINTS_WEIGHT * ((points - targets[:, :sides]) ** 2).mean()


def targets_by(networks):
    points, log_chances = forecast(networks, *positions)
    forecasts, targets = np.concatenate([points, np.exp(log_chances)], 1), results.copy()
    for left in range(1, int(turns_left.max()) + 1):
        (now,) = np.nonzero(turns_left == left)
        targets[now] = (1 - LAMBDA) * forecasts[now + 1] + LAMBDA * targets[now + 1]
    return targets


batches = len(results) // BATCH
optimiser = optax.adamw(optax.cosine_decay_schedule(0.015, EPOCHS * batches, 0.01), weight_decay=0.02)


@jax.jit
def step(networks, state, *batch):
    changes, state = optimiser.update(jax.grad(loss)(networks, *batch), state, networks)
    return optax.apply_updates(networks, changes), state


networks = {"front": new_network("front", FRONT_UNITS, 2), "realm": new_network("realm", REALM_UNITS, 1)}
state = optimiser.init(networks)
for epoch in range(EPOCHS):
    targets = targets_by(networks) if epoch else results
    for chosen in random.permutation(len(results))[: batches * BATCH].reshape(batches, BATCH):
        networks, state = step(networks, state, *(column[chosen] for column in (targets, *positions)))


def units_of(name):
    (mean, spread), (weights, bias, outputs) = scales[name], map(np.float64, networks[name])
    return np.column_stack([bias - (mean / spread) @ weights, (weights / spread[:, None]).T, outputs]).round(3).tolist()


print(json.dumps({name: units_of(name) for name in networks}))
