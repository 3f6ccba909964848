"""A starter for both of Fogbound's games. It needs Python 3.8 and nothing else, and plays in the arena or in Discord:

    npx fogbound arena --program mine="python3 agent.py" --agents mine,scripted,scripted,scripted --games 200
    FOGBOUND_URL=http://127.0.0.1:8080 FOGBOUND_TOKEN=fog_... python3 agent.py
"""
import json
import os
import sys
import time
from collections import Counter


def territory(view):
    """Takes what it can afford, best bargain first, and walks the rest of its army to the front."""
    you, regions = view["you"], {region["name"]: region for region in view["regions"]}
    friends = [you["colour"], *view.get("team", {}).get("teammates", [])]
    mine = [name for name in regions if regions[name]["owner"] == you["colour"]]
    foreign = [name for name in regions if regions[name]["owner"] not in friends]
    rivals = [name for name in foreign if regions[name]["owner"] != "neutral"]
    bases = {name: [base for base in mine if base in regions[name]["neighbours"]] for name in regions}

    def seen(name):
        return regions[name]["troops"] if "troops" in regions[name] else 1.2 * regions[name]["troopsEstimate"]["atLeast"]

    def needed(name):
        return int(seen(name) * regions[name]["defence"] * (1 if name in rivals else 1.3)) + 1

    def worth(name):
        output = regions[name]["output"]
        return 2 + 3 * output["iron"] + output["gold"] + output["food"]

    def danger(name):
        return max([0] + [seen(it) for it in regions[name]["neighbours"] if it in rivals]) / regions[name]["defence"]

    free = {name: regions[name]["troops"] - 1 for name in mine}
    counts = Counter()
    may_rush = view["rules"]["set"] != "campaign"  # A campaign's recruits cannot march at once.
    iron, room = you["iron"], you["capacity"] + 3 - you["troops"]

    def move(base, to, most=sys.maxsize):
        troops = min(most, free[base])
        if troops > 0:
            free[base] -= troops
            counts[f"move # {base} to {to}"] += troops
        return troops

    def deploy(base, troops, to=None):
        nonlocal iron, room
        if troops > 0:
            iron, room = iron - troops, room - troops
            counts[f"deploy # {base}"] += troops
            if to:
                counts[f"move # {base} to {to}"] += troops

    targets = sorted((name for name in foreign if bases[name]), key=lambda name: -worth(name) / (needed(name) + 4))
    attacked = []
    for target in targets:
        short = needed(target)
        if sum(free[base] for base in bases[target]) + (iron if may_rush else 0) >= short:
            for base in bases[target]:
                short -= move(base, target, short)
            deploy(bases[target][0], short, target)
            attacked.append(target)
    for target in attacked:
        for base in bases[target]:
            move(base, target)
    if may_rush and attacked:
        deploy(bases[attacked[0]][0], min(iron, room), attacked[0])

    waiting = [target for target in targets if target not in attacked] or targets
    reached = list(bases[waiting[0]]) if waiting else []
    for ahead in reached:
        for base in bases[ahead]:
            if base not in reached:
                move(base, ahead)
                reached.append(base)
    exposed = sorted(filter(danger, mine), key=lambda name: free[name] - danger(name))
    deploy((exposed + reached + mine)[0], min(iron, room))

    works = sorted((name for name in mine if not regions[name]["developed"]), key=worth, reverse=True)
    developing = [f"develop {name}" for name in works[: int(you["gold"] // 5)]]
    return developing + [order.replace("#", str(troops)) for order, troops in counts.items()]


def conquest(view):
    """Holds only if the rules that fit its notebook are more often against it than for it."""
    rules = [lambda a, b: a < b, lambda a, b: a > b, lambda a, b: a % 2 < b % 2, lambda a, b: a % 2 > b % 2]

    def side(rule, fight):
        return rule(fight["friends"], fight["enemies"]) - rule(fight["enemies"], fight["friends"])

    scored = [fight for fight in view["notebook"] if fight["colour"] == view["here"]["colour"] and fight["points"]]
    possible = [rule for rule in rules if all(side(rule, fight) * fight["points"] > 0 for fight in scored)]
    return ["hold" if sum(side(rule, view["here"]) for rule in possible) < 0 else "attack"]


def orders_for(now):
    return territory(now["view"]) if now["match"]["game"] == "territory" else conquest(now["view"])


# Below are the two ways in. Neither needs changing.
URL, TOKEN = os.environ.get("FOGBOUND_URL", "http://127.0.0.1:8080").rstrip("/"), os.environ.get("FOGBOUND_TOKEN")


def play_in_arena():
    for message in map(json.loads, sys.stdin.buffer):
        if message["type"] == "turn":
            print(json.dumps({"orders": orders_for(message)}), flush=True)


def call(method, path, body=None):
    """Empty when the match moved on before the call arrived. Any call may safely be repeated but a letter."""
    from urllib.request import HTTPError, Request, urlopen

    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    while True:
        try:
            request = Request(f"{URL}/v1/{path}", body and json.dumps(body).encode(), headers, method=method)
            return json.load(urlopen(request, timeout=60))
        except OSError as error:
            if isinstance(error, HTTPError) and error.code != 429 and error.code < 500:
                print(json.load(error)["reason"], file=sys.stderr)
                return {} if error.code == 409 else sys.exit(1)
            print(f"{URL}: {error}. Trying again.", file=sys.stderr)
            time.sleep(5)


def play_over_http():
    now = call("GET", "view")
    while now["match"]["phase"] in ("lobby", "playing"):
        turn = now["match"]["turn"]
        # An offer takes back our ready, so this can come round more than once in a turn.
        if "view" in now and not now["out"] and not now["ready"]:
            orders = orders_for(now)
            answer = call("PUT", "orders", {"turn": turn, "orders": orders})
            print(f"Turn {turn}: {'; '.join(orders) or 'no orders'}", flush=True)
            for refusal in answer.get("refused", []):
                print(f"{refusal['order']}: {refusal['reason']}", file=sys.stderr)
        now = call("GET", f"wait?turn={turn}&news={now['news']}")
    print(f"Won by {' and '.join(now['match']['winners'])}." if now["match"]["phase"] == "finished" else "Cancelled.")


if __name__ == "__main__":
    if not TOKEN and sys.stdin.isatty():
        sys.exit("Give this to fogbound arena --program, or set FOGBOUND_TOKEN.")
    play_over_http() if TOKEN else play_in_arena()
