"""A real server, under concurrent writers."""

import itertools
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.factories import document, tap
from tests.server import serving

KILLS = int(os.environ.get("TEST_KILLS", 5))


def client_for(site, key=None):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    cookies = {"muster_key": key} if key else {}
    return httpx.Client(
        base_url=site.url, headers=headers, cookies=cookies, timeout=60, verify=False
    )


def test_every_acknowledged_edit_survives_sigkill(database_url):
    dice, acknowledged, numbers = random.Random(1), {}, itertools.count(1)

    def write(client, link):
        for number in itertools.islice(numbers, 5000):
            try:
                response = client.put(f"/api/rosters/{link}", json=document(name=str(number)))
            except httpx.TransportError:
                return
            assert response.status_code == 200
            acknowledged[link] = number

    with serving(database_url) as site, client_for(site) as client:
        key = client.post("/api/rosters", json=document()).json()["key"]
        client.headers["Authorization"] = f"Bearer {key}"
        links = [client.post("/api/rosters", json=document()).json()["id"] for _ in range(8)]
    for kills_left in reversed(range(KILLS + 1)):
        with serving(database_url) as site, client_for(site, key) as client:
            for link, number in acknowledged.items():
                assert int(client.get(f"/api/rosters/{link}").json()["roster"]["name"]) >= number
            if kills_left:
                client.put(f"/api/rosters/{links[0]}", json=document(name=str(next(numbers))))
                with ThreadPoolExecutor(8) as pool:
                    writers = [pool.submit(write, client, link) for link in links]
                    time.sleep(dice.uniform(0.1, 0.4))
                    site.kill()
                for writer in writers:
                    writer.result()
    assert len(acknowledged) == 8


def test_32_writers_on_two_workers_all_get_through(database_url):
    with serving(database_url, "--workers", "2") as site, client_for(site) as client:
        made = client.post("/api/rosters", json=document([])).json()

        def write(writer):
            with client_for(site, made["key"]) as own:
                forms = [tap("rename", name=f"{writer}.{n}") for n in range(5)]
                return [own.post(f"/r/{made['id']}/edit", data=f).status_code for f in forms]

        with ThreadPoolExecutor(32) as pool:
            assert set(itertools.chain(*pool.map(write, range(32)))) == {303}
        assert client.get(f"/api/rosters/{made['id']}").headers["ETag"].startswith('"161-')
