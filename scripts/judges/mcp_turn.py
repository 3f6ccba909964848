"""Plays one turn of either game with the Python MCP client, which checks each result against its tool's schema.

docs/agents.md#outside-judges says how to run it.
"""

import asyncio
import os

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


async def play(client: Client) -> None:
    async def use(tool: str, **arguments: object) -> dict:
        result = await client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    print("Tools:", ", ".join(tool.name for tool in (await client.list_tools()).tools))
    game = (await use("get_rules"))["game"]
    now = await use("get_view")
    seat, turn = now["seat"], now["match"]["turn"]
    orders = ["hold"]
    if game == "territory":
        home = next(region for region in now["view"]["regions"] if region["owner"] == seat)
        orders = [f"deploy all {home['name']}"]
        rival = next(player["seat"] for player in now["match"]["players"] if player["seat"] != seat)
        await use("send_letter", to=rival, text="Peace?", enclosure={"type": "peace", "turns": 3})
    stale = await client.call_tool("submit_orders", {"turn": turn + 1, "orders": orders})
    assert stale.is_error and "stale_turn" in stale.content[0].text, stale

    while now["match"]["turn"] == turn and now["match"]["phase"] == "playing":
        if not now["ready"]:
            saved = await use("submit_orders", turn=turn, orders=orders)
            assert saved["refused"] == [], saved
        now = await use("wait", turn=turn, news=now["news"])
    letters = (await use("read_letters"))["letters"]
    print(f"Played {orders} as {seat} in turn {turn}. It is turn {now['match']['turn']}, with {len(letters)} letters.")


async def main() -> None:
    headers = {"Authorization": f"Bearer {os.environ['FOGBOUND_TOKEN']}"}
    async with httpx2.AsyncClient(headers=headers, timeout=60) as http:
        async with Client(streamable_http_client(f"{os.environ['FOGBOUND_URL']}/mcp", http_client=http)) as client:
            await play(client)


asyncio.run(main())
